//! Finds the crate to build, and what its workspace says about dependencies.

use std::path::{Path, PathBuf};
use std::{env, io};

use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use toml::{Table, Value};

use crate::cargo::Cargo;
use crate::files::{self, WorkFolder};
use crate::shaders::{self, Copies};
use crate::{Error, Options, Result, lone_file};

pub struct Project {
    /// The crate's name.
    pub name: String,
    pub package: String,
    /// The folder of the package's manifest.
    pub folder: PathBuf,
    pub features: Vec<String>,
    /// The workspace's `[patch]` and `[replace]`, with absolute paths.
    pub overrides: Table,
    pub lock_file: Option<PathBuf>,
    /// What `cargo metadata` printed.
    pub metadata: Option<String>,
    /// The files that decide which packages are built, whether they exist or not.
    pub manifests: Vec<PathBuf>,
    /// The folder that a native build names files from.
    pub source_root: PathBuf,
    /// The file, if the input is just one.
    pub lone_file: Option<PathBuf>,
    pub has_shaders: bool,
    pub copies: Copies,
    pub work: WorkFolder,
}

impl Project {
    /// `known` is what `cargo metadata` printed for an earlier build, if that still holds.
    pub fn find(
        input: &Path,
        cargo: &Cargo,
        options: &Options,
        known: Option<String>,
    ) -> Result<Self> {
        let manifest = if input.is_dir() { input.join("Cargo.toml") } else { input.to_owned() };
        if manifest.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rs")) {
            let from_env = env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty());
            let target = options.target_dir.clone().or(from_env.map(PathBuf::from));
            let work = WorkFolder::lock(target.as_deref(), true, options)?;
            return lone_file::project(input, work, options);
        }
        if !manifest.ends_with("Cargo.toml") || !manifest.is_file() {
            let input = input.display();
            return Err(Error::Input(format!(
                "{input} is neither a folder with a Cargo.toml nor a .rs file"
            )));
        }

        files::text(&manifest)?;

        // Without dependencies, cargo resolves nothing and writes no lock file.
        let mut command = cargo.command("metadata");
        command.args(["--no-deps", "--format-version=1", "--manifest-path"]).arg(&manifest);
        let answer = known.map_or_else(|| cargo.ask(&mut command), Ok)?;
        let metadata = MetadataCommand::parse(&answer)
            .map_err(|error| Error::Cargo(io::Error::other(error)))?;
        if options.locked {
            let mut command = cargo.command("update");
            cargo
                .ask(command.args(["--workspace", "--locked", "--manifest-path"]).arg(&manifest))?;
        }

        let package = choose_package(&metadata, &manifest, options)?;
        let root = metadata.workspace_root.as_std_path();
        let target = options.target_dir.as_deref();
        let has_shaders = shaders::is_used_by(package);
        let name = library(package, has_shaders)?.name.replace('-', "_");
        let work = WorkFolder::lock(
            target.or(Some(metadata.target_directory.as_std_path())),
            target.is_some(),
            options,
        )?;
        let mut copies = Copies::default();
        let folder = match has_shaders {
            true => copies.folder_for(package, &metadata, &work.path)?,
            false => package.manifest_path.with_file_name("").into(),
        };
        let (overrides, patches) = overrides(root)?;
        let mut manifests = manifests(&metadata, patches);
        if options.package.is_none() && package.manifest_path != manifest {
            // It was chosen as the only member, and another may appear beside it.
            manifests.extend(package.manifest_path.ancestors().nth(2).map(PathBuf::from));
        }
        Ok(Self {
            name,
            package: package.name.to_string(),
            folder,
            features: choose_features(package, options)?,
            overrides,
            lock_file: Some(root.join("Cargo.lock")).filter(|path| path.is_file()),
            metadata: Some(answer),
            manifests,
            source_root: root.to_owned(),
            lone_file: None,
            has_shaders,
            copies,
            work,
        })
    }
}

/// Even a package that is not built has a say in the versions of those that are.
fn manifests(all: &Metadata, mut folders: Vec<PathBuf>) -> Vec<PathBuf> {
    let dependencies = all.packages.iter().flat_map(|package| &package.dependencies);
    folders.extend(dependencies.filter_map(|it| it.path.clone()).map(PathBuf::from));
    let members = all.packages.iter().map(|package| package.manifest_path.clone());
    let own = ["Cargo.toml", "Cargo.lock"].map(|name| all.workspace_root.join(name));
    let others = folders.iter().map(|folder| folder.join("Cargo.toml"));
    members.chain(own).map(PathBuf::from).chain(others).collect()
}

fn choose_package<'a>(
    all: &'a Metadata,
    manifest: &Path,
    options: &Options,
) -> Result<&'a Package> {
    let chosen = match (&options.package, &all.packages[..]) {
        (Some(name), packages) => packages.iter().find(|package| *package.name == *name),
        (None, [only]) => Some(only),
        (None, packages) => packages.iter().find(|package| package.manifest_path == *manifest),
    };
    chosen.ok_or_else(|| {
        let mut names: Vec<_> = all.packages.iter().map(|package| package.name.as_str()).collect();
        names.sort_unstable();
        let (root, names) = (&all.workspace_root, names.join(", "));
        Error::Input(match &options.package {
            Some(name) => format!("{root} has no package `{name}`; its packages are: {names}"),
            None => format!("{root} is a workspace; choose one with --package: {names}"),
        })
    })
}

fn library(package: &Package, has_shaders: bool) -> Result<&Target> {
    let is_library =
        |target: &&Target| target.is_lib() || target.is_rlib() || has_shaders && target.is_dylib();
    package.targets.iter().find(is_library).ok_or_else(|| {
        Error::Input(format!(
            "`{}` has no Rust library; put kernels in src/lib.rs, with no `crate-type`",
            package.name
        ))
    })
}

fn choose_features(package: &Package, options: &Options) -> Result<Vec<String>> {
    let mut features = Vec::new();
    if options.all_features {
        features.extend(package.features.keys().cloned());
    }
    let own_prefix = format!("{}/", package.name);
    let asked = options.features.iter().flat_map(|list| list.split([',', ' ']));
    for feature in asked.filter(|feature| !feature.is_empty()) {
        let feature = feature.strip_prefix(&own_prefix).unwrap_or(feature);
        if !package.features.contains_key(feature) {
            let known: Vec<_> = package.features.keys().map(String::as_str).collect();
            let known = if known.is_empty() { "none".into() } else { known.join(", ") };
            let name = &package.name;
            return Err(Error::Input(format!(
                "`{name}` has no feature `{feature}`; it has {known}"
            )));
        }
        features.push(feature.to_owned());
    }
    features.sort_unstable();
    features.dedup();
    Ok(features)
}

/// Cargo reads these sections from the root manifest only, and the root will be ours. With them
/// come the folders that they name.
fn overrides(root: &Path) -> Result<(Table, Vec<PathBuf>)> {
    let path = root.join("Cargo.toml");
    let mut manifest: Table = files::read(&path)?
        .parse()
        .map_err(|error| Error::Input(format!("cannot read {}: {error}", path.display())))?;
    manifest.retain(|section, _| section == "patch" || section == "replace");
    let mut folders = Vec::new();
    for (section, value) in &mut manifest {
        let lists = if section == "patch" { values(value).collect() } else { vec![value] };
        for dependency in lists.into_iter().flat_map(values) {
            if let Some(Value::String(path)) = dependency.get_mut("path") {
                *path = files::text(&root.join(&*path))?.to_owned();
                folders.push(path.as_str().into());
            }
        }
    }
    Ok((manifest, folders))
}

fn values(table: &mut Value) -> impl Iterator<Item = &mut Value> {
    table.as_table_mut().into_iter().flatten().map(|(_, value)| value)
}
