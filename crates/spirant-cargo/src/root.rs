//! The generated root crate, whose fat LTO gives the bitcode.
//!
//! It is a workspace of its own with a copy of the user's lock file, so cargo writes nothing in
//! the user's tree. As a static library under `-Clinker-plugin-lto`, it needs no linker and no
//! host code is generated.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use cargo_metadata::Message;
use toml::toml;

use crate::cargo::{self, Cargo, Toolchain};
use crate::fresh::{Inputs, Ledger, Package, Sources, Start};
use crate::project::Project;
use crate::{Built, Error, Options, Result, Unit, files, recipe, shaders};

/// What rustc writes, before it is renamed so that no reader sees half of it.
const NEW_BITCODE: &str = "new.bc";

/// Says which of cargo's builds of the root the bitcode is from.
const ORIGIN: &str = "origin";

/// The root's lock file as a build last left it. Cargo writes the real one in place, so a full disk
/// or a signal can leave half of it.
const GOOD_LOCK: &str = "good.lock";

const SOURCE: &str = "#![no_std]\nextern crate kernel;\n";

/// Left out when the kernel crate links `std`, which has a handler of its own.
const PANIC_HANDLER: &str = r#"
#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "Rust" {
        #[link_name = "spirant.panic"]
        safe fn report(info: &core::panic::PanicInfo<'_>) -> !;
    }
    report(info)
}
"#;

pub struct Root<'a> {
    project: &'a Project,
    cargo: &'a Cargo,
    options: &'a Options,
    /// The package's name. Cargo would confuse two roots of one name in a shared target folder.
    name: String,
    folder: PathBuf,
}

/// What one run of cargo said.
#[derive(Default)]
struct Report {
    success: bool,
    fresh: bool,
    root_failed: bool,
    diagnostics: String,
    units: Vec<Unit>,
    /// Those of each unit but the root.
    inputs: Vec<Inputs>,
    messages: Vec<String>,
}

impl Report {
    /// What tells this build of the root from others: the size and the time of its library.
    fn origin(&self) -> Option<String> {
        let library = self.units.last()?.files.first()?.metadata().ok()?;
        Some(format!("{} {:?}", library.len(), library.modified().ok()?))
    }
}

impl<'a> Root<'a> {
    pub fn prepare(project: &'a Project, cargo: &'a Cargo, options: &'a Options) -> Result<Self> {
        let default_features = !options.no_default_features;
        let key = (&project.folder, &project.features, default_features, options.without_guard);
        let name = format!(
            "root-{}",
            files::digest((key, &options.rust_target, options.debug_info, &options.remap_paths))
        );
        let folder = project.work.path.join("roots").join(&name);

        let mut manifest = toml! {
            [workspace]
            [package]
            name = (name.as_str())
            edition = "2024"
            [lib]
            path = "root.rs"
            crate-type = ["staticlib"]
            [dependencies.kernel]
            package = (project.package.as_str())
            path = (files::text(&project.folder)?)
            default-features = default_features
            features = (project.features.clone())
        };
        manifest.extend(project.overrides.clone());
        let manifest = manifest.to_string();
        files::update(&folder.join("Cargo.toml"), &manifest)?;
        let profile = recipe::profile(&name, options.without_guard, options.debug_info);
        files::update(&folder.join("profile.toml"), &profile.to_string())?;

        // Cargo adds the root to our copy and drops what is not used, so a second copy tells
        // whether the user's has changed.
        let (lock_file, good) = (folder.join("Cargo.lock"), folder.join(GOOD_LOCK));
        if let Some(original) = &project.lock_file {
            let (text, seen) = (files::read(original)?, folder.join("original.lock"));
            let both = manifest + &text;
            if !good.exists() || files::read(&seen).ok().as_ref() != Some(&both) {
                files::update(&good, &text)?;
                files::update(&seen, &both)?;
            }
        }
        match files::read(&good) {
            Ok(text) => files::update(&lock_file, &text)?,
            Err(_) => _ = fs::remove_file(&lock_file),
        }
        if project.lone_file.is_some() && !lock_file.exists() {
            // Installing Spirant fetched these crates. If they are gone, the build fetches them.
            let mut command = cargo.command("generate-lockfile");
            command.env("CARGO_NET_OFFLINE", "true").arg("--manifest-path");
            let _ = cargo.ask(command.arg(folder.join("Cargo.toml")));
        }
        Ok(Self { project, cargo, options, name, folder })
    }

    pub fn build(&self, toolchain: &Toolchain, start: Start) -> Result<(Built, Sources)> {
        let (source, bitcode) = (self.folder.join("root.rs"), self.folder.join("kernel.bc"));
        let write_source = |links_std: bool| {
            files::update(&source, &[SOURCE, if links_std { "" } else { PANIC_HANDLER }].concat())
        };
        let (new, origin) = (self.folder.join(NEW_BITCODE), self.folder.join(ORIGIN));
        let links_std = files::read(&source).is_ok_and(|text| text == SOURCE);
        write_source(links_std)?;
        // An interrupted build may have left one.
        files::remove(&new)?;

        let ledger = Ledger::open(&self.project.work.path)?;
        let mut report = self.run_cargo(toolchain)?;
        let is_kept = |it| bitcode.exists() && files::read(&origin).is_ok_and(|kept| kept == it);
        if report.success && !new.exists() && !report.origin().is_some_and(is_kept) {
            // Cargo keeps a build for each toolchain and set of dependencies, and has gone back to
            // an earlier one. It does not know of the bitcode, so it needs a reason to run rustc.
            files::remove(&source)?;
            write_source(links_std)?;
            report = self.run_cargo(toolchain)?;
        }
        if report.root_failed {
            // Only rustc knows whether anything links `std`: the root then has one panic handler
            // too many, or one too few.
            write_source(!links_std)?;
            let second = self.run_cargo(toolchain)?;
            if second.success {
                report = second;
            } else {
                write_source(links_std)?;
            }
        }
        let (name, made_from) = (self.project.name.clone(), report.origin());
        let Report { success, fresh, diagnostics, messages, units, inputs, .. } = report;
        let stamps = ledger.close(&inputs, start);
        let kept = if units.is_empty() { Ok(()) } else { self.keep_lock_file() };
        if !success {
            return Err(Error::Compile { name, diagnostics, messages });
        }
        let are_complete = inputs.iter().all(|step| step.is_complete);
        let sources = Sources { stamps: kept.and(stamps)?, are_complete };
        if new.exists() || !bitcode.exists() {
            files::remove(&origin)?;
            fs::rename(&new, &bitcode).map_err(files::error(&new))?;
            files::update(&origin, &made_from.unwrap_or_default())?;
        }
        let source_root = self.project.source_root.clone();
        let (warnings, mirrored) = (diagnostics, self.project.copies.mirrored.clone());
        let built =
            Built { bitcode, name, source_root, warnings, messages, fresh, units, mirrored };
        Ok((built, sources))
    }

    fn keep_lock_file(&self) -> Result<()> {
        files::update(&self.folder.join(GOOD_LOCK), &files::read(&self.folder.join("Cargo.lock"))?)
    }

    /// The flags, encoded for cargo.
    fn rustflags(&self, toolchain: &Toolchain) -> Result<String> {
        // Cargo gives rustc absolute paths outside our workspace. The flags that undo this are in
        // a file, so that projects which share a work folder also share their dependencies.
        let (from, to) = match &self.project.lone_file {
            Some(file) => (file, file.file_name().unwrap_or_default()),
            None => (&self.project.source_root, Default::default()),
        };
        let file = self.project.work.path.join("remap.args");
        files::update(&file, &recipe::remap(files::text(from)?, &to.to_string_lossy(), toolchain))?;
        let mut flags = recipe::flags(self.options.without_guard);
        flags.extend(recipe::baseline(&toolchain.host).map(String::from));
        if self.project.has_shaders {
            flags.extend(shaders::flags());
        }
        // These are not in the file, since cargo must see when they change.
        let remaps = self.options.remap_paths.iter().filter(|(_, to)| !to.contains('='));
        flags.extend(remaps.map(|(from, to)| format!("--remap-path-prefix={from}={to}")));
        flags.push(format!("@{}", files::text(&file)?));
        Ok(flags.join("\x1f"))
    }

    fn run_cargo(&self, toolchain: &Toolchain) -> Result<Report> {
        let target = self.project.work.path.join("target");
        let format = if self.options.color { "json-diagnostic-rendered-ansi" } else { "json" };
        let mut command = self.cargo.command("rustc");
        command.arg("--manifest-path").arg(self.folder.join("Cargo.toml"));
        command.arg("--config").arg(self.folder.join("profile.toml"));
        command.arg("--target-dir").arg(&target);
        // This setting has no way to escape a brace. Its default is the target folder.
        if !files::text(&target)?.contains(['{', '}']) {
            command.env("CARGO_BUILD_BUILD_DIR", &target);
        }
        // Naming the target keeps our flags from build scripts and procedural macros.
        command.args(["--target", &toolchain.host, "--profile", recipe::PROFILE]);
        command.env("CARGO_ENCODED_RUSTFLAGS", self.rustflags(toolchain)?);
        if self.project.has_shaders {
            command.env("RUSTC_WRAPPER", shaders::wrapper(&self.project.work.path, self.cargo)?);
        }
        command.args(["--lib", "--message-format", format]);
        if self.options.progress {
            command.stderr(Stdio::inherit());
        } else {
            command.arg("--quiet");
        }
        command.args(["--", "-Clinker-plugin-lto", &format!("--emit=llvm-bc={NEW_BITCODE}")]);
        let output = command.output().map_err(Error::Cargo)?;

        let success = output.status.success();
        let mut report = Report { success, fresh: true, ..Report::default() };
        let root = self.name.replace('-', "_");
        let device_files = target.join(&toolchain.host);
        let level = recipe::opt_level(self.options.without_guard).to_string();
        let (mut rustc_failed, mut packages) = (false, BTreeMap::new());
        let stdout = String::from_utf8_lossy(&output.stdout);
        for (message, json) in Message::parse_stream(stdout.as_bytes()).zip(stdout.lines()) {
            match message.map_err(Error::Cargo)? {
                Message::CompilerMessage(message) => {
                    use cargo_metadata::diagnostic::DiagnosticLevel::{Error, Ice};
                    let is_error = matches!(message.message.level, Error | Ice);
                    rustc_failed |= is_error;
                    report.root_failed |= is_error && message.target.name == root;
                    report.diagnostics.extend(message.message.rendered);
                    report.messages.push(json.to_owned());
                }
                Message::CompilerArtifact(artifact) => {
                    report.fresh &= artifact.fresh;
                    let name = &artifact.target.name;
                    let on_device = artifact.filenames.iter().any(|f| f.starts_with(&device_files));
                    if on_device && *name != root && artifact.profile.opt_level != level {
                        return Err(Error::Input(format!(
                            "cargo's configuration sets an opt-level for `{name}`, with which \
                             rustc can break barriers; move that setting to Cargo.toml"
                        )));
                    }
                    let package = Package {
                        folder: artifact.manifest_path.with_file_name("").into(),
                        is_local: artifact.package_id.repr.starts_with("path+"),
                    };
                    let mut unit = Unit {
                        name: name.clone(),
                        manifest: self.project.copies.original(artifact.manifest_path.into()),
                        files: artifact.filenames.into_iter().map(Into::into).collect(),
                        on_device,
                        variables: Vec::new(),
                        is_local: package.is_local,
                    };
                    if *name != root {
                        let is_script = artifact.target.is_custom_build();
                        let inputs = Inputs::of_crate(&unit, is_script, &package, self.project);
                        unit.variables.clone_from(&inputs.variables);
                        report.inputs.push(inputs);
                    }
                    report.units.push(unit);
                    packages.insert(artifact.package_id, package);
                }
                Message::BuildScriptExecuted(run) => {
                    let inputs = packages.get(&run.package_id).map_or_else(Inputs::default, |it| {
                        Inputs::of_script_run(run.out_dir.as_ref(), it, self.project)
                    });
                    let (files, variables) = (vec![run.out_dir.into()], inputs.variables.clone());
                    report.units.push(Unit { files, variables, ..Unit::default() });
                    report.inputs.push(inputs);
                }
                _ => {}
            }
        }
        if !success && !rustc_failed {
            report.messages.clear();
            report.diagnostics.push_str(&cargo::complaint(&command, output.status, &output.stderr));
        }
        Ok(report)
    }
}
