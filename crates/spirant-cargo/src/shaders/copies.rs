//! rust-gpu asks for `crate-type = ["dylib"]`, which no other crate can take into its LTO. Such a
//! package is built from a copy of its manifest that names the same sources and has no crate type.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use cargo_metadata::{Dependency, DependencyKind, Metadata, Package};
use toml::{Table, Value, toml};

use crate::{Error, Result, files};

/// For each manifest that has been looked at, the folder to build it from.
#[derive(Default)]
pub struct Copies(BTreeMap<PathBuf, PathBuf>);

impl Copies {
    /// The user's manifest for one that cargo built.
    pub fn original(&self, manifest: PathBuf) -> PathBuf {
        let found = self.0.iter().find(|(_, folder)| manifest.parent() == Some(folder));
        found.map_or(manifest, |(original, _)| original.clone())
    }

    /// The package's own folder, unless it or a member of the workspace that it uses is a `dylib`.
    pub fn folder_for(
        &mut self,
        package: &Package,
        all: &Metadata,
        work: &Path,
    ) -> Result<PathBuf> {
        let manifest = package.manifest_path.as_std_path();
        if let Some(folder) = self.0.get(manifest) {
            return Ok(folder.clone());
        }
        let own = manifest.with_file_name("");
        self.0.insert(manifest.to_owned(), own.clone());

        let mut needs_copy = package.targets.iter().any(|target| target.is_dylib());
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
        files::update(&folder.join("Cargo.toml"), &copy(package, all, &local)?.to_string())?;
        self.0.insert(manifest.to_owned(), folder.clone());
        Ok(folder)
    }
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
    for target in &package.targets {
        let (name, path) = (target.name.as_str(), target.src_path.as_str());
        if target.is_custom_build() {
            about.insert("build".into(), path.into());
        } else if target.is_lib() || target.is_rlib() || target.is_dylib() {
            manifest.extend(toml! { [lib] name = name path = path });
        }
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
