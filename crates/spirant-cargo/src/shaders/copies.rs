//! rust-gpu asks for `crate-type = ["dylib"]`, which no other crate can take into its LTO. Such a
//! package is built from a copy of its manifest that names the same sources and has no crate type.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use cargo_metadata::{Dependency, DependencyKind, Metadata, Package, Target};
use toml::{Table, Value, toml};

use super::features;
use crate::{Error, Result, files};

/// The flag that gives copied sources their own names back. The wrapper looks for this file.
const REMAP: &str = "spirant-remap.args";

/// The packages that have been looked at.
#[derive(Default)]
pub struct Copies {
    /// For each manifest, the folder to build it from.
    folders: BTreeMap<PathBuf, PathBuf>,
    /// The folders of sources that rustc reads a copy of.
    pub mirrored: Vec<PathBuf>,
}

impl Copies {
    /// The user's manifest for one that cargo built.
    pub fn original(&self, manifest: PathBuf) -> PathBuf {
        let found = self.folders.iter().find(|(_, folder)| manifest.parent() == Some(folder));
        found.map_or(manifest, |(original, _)| original.clone())
    }

    /// The user's file for one that rustc read.
    pub fn original_source(&self, file: PathBuf) -> PathBuf {
        let original = self.folders.iter().find_map(|(manifest, folder)| {
            let within = file.strip_prefix(folder.join("package")).ok()?;
            Some(manifest.parent()?.join(within))
        });
        original.unwrap_or(file)
    }

    /// The package's own folder, unless it or a member of the workspace that it uses needs a copy.
    pub fn folder_for(
        &mut self,
        package: &Package,
        all: &Metadata,
        work: &Path,
    ) -> Result<PathBuf> {
        let manifest = package.manifest_path.as_std_path();
        if let Some(folder) = self.folders.get(manifest) {
            return Ok(folder.clone());
        }
        let own = manifest.with_file_name("");
        self.folders.insert(manifest.to_owned(), own.clone());

        let Some(library) = package.targets.iter().find(|target| is_library(target)) else {
            return Ok(own);
        };
        let mut root = library.src_path.clone().into_std_path_buf();
        let stable_root = files::read(&root).ok().and_then(|it| features::without_needless(&it));
        let mut needs_copy = library.is_dylib() || stable_root.is_some();
        let mut local = Vec::new();
        for dependency in &package.dependencies {
            let Some(path) = dependency.path.as_deref() else { continue };
            let member = all.packages.iter().find(|it| it.manifest_path.parent() == Some(path));
            let folder = match member.filter(|_| dependency.kind == DependencyKind::Normal) {
                Some(member) => self.folder_for(member, all, work)?,
                None => path.into(),
            };
            needs_copy |= folder != path;
            local.push((dependency, folder));
        }
        if !needs_copy {
            return Ok(own);
        }
        let folder = work.join("copies").join(files::digest(manifest));
        let remap = folder.join(REMAP);
        if let (Some(text), Ok(within)) = (stable_root, root.strip_prefix(&own)) {
            let (sources, copy) = (root.with_file_name(""), folder.join("package").join(within));
            let name = [Path::new(within.file_name().unwrap_or_default())];
            if within != name[0] {
                features::mirror(&own, &folder.join("package"), &[], false)?;
            }
            features::mirror(&sources, &copy.with_file_name(""), &name, true)?;
            files::update(&copy, &text)?;
            let (from, to) = (folder.join("package"), files::text(&own)?);
            files::update(&remap, &format!("--remap-path-prefix={}={to}", files::text(&from)?))?;
            self.mirrored.push(sources);
            root = copy;
        } else if remap.exists() {
            std::fs::remove_file(&remap).map_err(files::error(&remap))?;
        }
        let mut text = copy(package, all, &local)?;
        text.extend(toml! { [lib] name = (library.name.as_str()) path = (files::text(&root)?) });
        files::update(&folder.join("Cargo.toml"), &text.to_string())?;
        self.folders.insert(manifest.to_owned(), folder.clone());
        Ok(folder)
    }
}

fn is_library(target: &Target) -> bool {
    target.is_lib() || target.is_rlib() || target.is_dylib()
}

fn read(path: &Path) -> Result<Table> {
    let refuse = |error| Error::Input(format!("cannot read {}: {error}", path.display()));
    files::read(path)?.parse().map_err(refuse)
}

/// `local` has the folder of each dependency that is in one.
fn copy(package: &Package, all: &Metadata, local: &[(&Dependency, PathBuf)]) -> Result<Table> {
    let mut manifest = read(package.manifest_path.as_ref())?;
    let kept = ["package", "features", "lints", "target"];
    manifest.retain(|section, _| kept.contains(&section) || section.ends_with("dependencies"));
    relocate(&mut manifest, local)?;
    let targets = manifest.get_mut("target").and_then(Value::as_table_mut).into_iter().flatten();
    for table in targets.filter_map(|(_, table)| table.as_table_mut()) {
        relocate(table, local)?;
    }

    let mut about = match manifest.remove("package") {
        Some(Value::Table(about)) => about,
        _ => Table::new(),
    };
    about.remove("default-run");
    let root = &all.workspace_root;
    if read(root.join("Cargo.toml").as_ref())?.contains_key("workspace") {
        about.insert("workspace".into(), root.as_str().into());
    } else {
        manifest.insert("workspace".into(), Table::new().into());
    }
    if let Some(script) = package.targets.iter().find(|target| target.is_custom_build()) {
        about.insert("build".into(), script.src_path.as_str().into());
    }
    manifest.insert("package".into(), about.into());
    Ok(manifest)
}

/// Gives each local dependency in these tables its absolute path.
fn relocate(tables: &mut Table, local: &[(&Dependency, PathBuf)]) -> Result<()> {
    for (dependency, folder) in local {
        let section = match dependency.kind {
            DependencyKind::Build => "build-dependencies",
            DependencyKind::Development => "dev-dependencies",
            _ => "dependencies",
        };
        let name = dependency.rename.as_ref().unwrap_or(&dependency.name);
        let entry = tables.get_mut(section).and_then(|table| table.get_mut(name));
        let Some(Value::Table(entry)) = entry else { continue };
        if entry.remove("workspace").is_some() {
            entry.extend(toml! {
                package = (dependency.name.as_str())
                default-features = (dependency.uses_default_features)
                features = (dependency.features.clone())
            });
        }
        entry.insert("path".into(), files::text(folder)?.into());
    }
    Ok(())
}
