//! Reads the input, by way of cargo for Rust.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::compile::Source;
use crate::failure::{Failure, Result};
use crate::link::{Code, OBJECT};
use crate::{binary, flags, messages, output, progress};

pub enum Input {
    Llvm(Source),
    Spirv(Vec<u32>),
}

impl Input {
    pub fn read(flags: &flags::Compile) -> Result<Self> {
        Self::read_noting(flags, &mut Vec::new())
    }

    /// Also adds to `sources` the other files and folders that the result or the error comes from.
    pub fn read_noting(flags: &flags::Compile, sources: &mut Vec<PathBuf>) -> Result<Self> {
        let path = &flags.input;
        let unreadable = |cause| Failure::file("read", path, cause);
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if is_crate(path)? {
            return build_crate(flags, sources).map(Self::Llvm);
        }
        if !["ll", "bc", OBJECT, "spv"].iter().any(|known| extension == *known) {
            let why = "is not a crate's folder, or a .rs, .ll, .bc, .spo or .spv file";
            return Err(Failure::usage(format!("`{}` {why}", path.display())));
        }
        refuse_cargo_flags(flags)?;
        let bytes = spirant_report::input::read(path).map_err(unreadable)?;
        let is_object = extension == OBJECT || spirant::link::is_object(&bytes);
        if extension == "spv" && !is_object {
            return binary::words(path, &bytes).map(Self::Spirv);
        }
        let name = path.file_stem().unwrap_or_default().to_owned();
        let code = Code::of(path, bytes, is_object);
        let path = if is_object { PathBuf::new() } else { path.clone() };
        let (root, time_passes) = (PathBuf::new(), flags.time_passes);
        Ok(Self::Llvm(Source { code, path, name, root, time_passes }))
    }
}

pub fn is_crate(path: &Path) -> Result<bool> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_folder = path.metadata().map_err(|cause| Failure::file("read", path, cause))?.is_dir();
    Ok(is_folder || extension == "rs" || extension == "toml")
}

pub fn refuse_cargo_flags(flags: &flags::Compile) -> Result<()> {
    let chooses_features = flags.all_features || flags.no_default_features;
    if chooses_features || flags.package.is_some() || !flags.features.is_empty() {
        return Err(Failure::usage("--package and the --features flags apply only to crates"));
    }
    Ok(())
}

fn build_crate(flags: &flags::Compile, sources: &mut Vec<PathBuf>) -> Result<Source> {
    let mut options = spirant_cargo::Options::default();
    (options.package, options.features) = (flags.package.clone(), flags.features.clone());
    (options.all_features, options.no_default_features) =
        (flags.all_features, flags.no_default_features);
    (options.offline, options.locked) = (flags.offline, flags.locked);
    (options.debug_info, options.remap_paths) = (flags.debug_info, flags.remap_path_prefix.clone());
    options.rust_target = flags.rust_target.clone();
    options.progress = progress::is_wanted();
    options.color = !messages::are_on()
        && anstream::AutoStream::choice(&std::io::stderr()) != anstream::ColorChoice::Never;

    let start = Instant::now();
    let built = spirant_cargo::build(&flags.input, &options).map_err(|error| match error {
        spirant_cargo::Error::Compile { name, diagnostics, messages, .. } => {
            let (summary, text) = (format!("could not compile `{name}`"), diagnostics.trim_end());
            if messages::are_on() && messages.is_empty() {
                return Failure::error(format!("{summary}\n{text}"));
            }
            sources.extend(messages.iter().flat_map(|json| places_named(json)));
            pass_on(&format!("{text}\n\n"), &messages);
            Failure::error(summary)
        }
        _ => Failure::error(error.to_string()),
    })?;
    pass_on(&built.warnings, &built.messages);
    sources.extend(built.sources().map_err(|error| Failure::error(error.to_string()))?);
    if flags.time_passes {
        output::time("cargo and rustc", start.elapsed());
    }
    let bytes =
        std::fs::read(&built.bitcode).map_err(|it| Failure::file("read", &built.bitcode, it))?;
    // The crate of a lone file has only the letters that cargo allows in its name.
    let is_lone = flags.input.extension().is_some_and(|it| it.eq_ignore_ascii_case("rs"));
    let stem = flags.input.file_stem().filter(|_| is_lone && flags.input.is_file());
    Ok(Source {
        code: Code::of(&flags.input, bytes, false),
        path: flags.input.clone(),
        name: stem.map_or_else(|| built.name.into(), OsString::from),
        root: built.source_root,
        time_passes: flags.time_passes,
    })
}

/// Shows what rustc said, in the form that was asked for.
fn pass_on(text: &str, json: &[String]) {
    if messages::are_on() { json.iter().for_each(messages::line) } else { output::stderr(text) }
}

/// The package and the files that one of rustc's messages is about.
fn places_named(json: &str) -> Vec<PathBuf> {
    let json: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
    let spans = json["message"]["spans"].as_array().into_iter().flatten();
    let files = spans.filter_map(|span| span["file_name"].as_str()).map(PathBuf::from);
    let package = json["manifest_path"].as_str().map(|it| Path::new(it).with_file_name(""));
    files.chain(package).collect()
}
