//! Asks rustc what the kernels' parameters are made of.
//!
//! No trait on stable Rust tells whether a type holds a pointer, or which of its bit patterns are
//! values. Full debug information does. A small crate instantiates, for each kernel, a function that
//! is generic over the kernel's signature; so the kernel crate needs no such information itself.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use rustc_hash::FxHashMap;
use spirant::reflect::{Param, ParamKind};
use spirant_cargo::Built;

use crate::debug_info::{DebugInfo, Node};
use crate::error::{Error, Place, Result};
use crate::types::{self, Field, Refusal, Types};
use crate::{Module, write};

const PREAMBLE: &str = "#![no_std]
extern crate kernel;
use spirant_std::__private::{Described, Key, key};
fn describe<K, Marker, const KEY: u128>() where Key<KEY>: Described<K> {
    <Key<KEY> as Described<K>>::probe::<Marker>()
}
";

pub struct Signatures {
    /// The parameters that the host supplies to each module's kernel.
    pub kernels: Vec<Vec<Parameter>>,
    /// See [`Types::rules`].
    pub rules: Vec<String>,
}

/// What reflection does not say of a parameter.
pub struct Parameter {
    /// Its place among all of the function's.
    pub index: usize,
    /// Of the value, or of an element; 0 for a primitive, whose type is checked instead.
    pub align: u64,
    pub facts: types::Facts,
    /// Reflection does not tell, on a target that takes constants as plain values.
    pub is_constant: bool,
    pub is_cells: bool,
    pub fields: Vec<Field>,
}

pub fn signatures(
    built: &Built,
    modules: &[Module],
    triple: Option<&str>,
    folder: &Path,
) -> Result<Signatures> {
    let text = run_rustc(built, modules, triple, folder)?;
    let info = DebugInfo::new(&text);
    let mut functions = FxHashMap::default();
    for function in info.nodes().filter(|node| node.kind() == "DISubprogram") {
        let name = function.name();
        let marker = template_arguments(function).next().map(Node::path);
        functions.insert((name.split('<').next().map(str::to_owned), marker), function);
    }

    let (mut types, mut kernels) = (Types::default(), Vec::new());
    for (number, module) in modules.iter().enumerate() {
        let find = |name: &str| {
            functions.get(&(Some(name.into()), Some(format!("probe::Marker{number}")))).copied()
        };
        let unreadable =
            || Error::new(format!("rustc's description of `{}` cannot be read", module.path()));
        let signature = find("signature").and_then(|it| template_arguments(it).nth(1));
        let signature = signature.and_then(|it| types::resolve(it).get("baseType"));
        let all = signature.ok_or_else(unreadable)?.list("types").map(types::resolve).enumerate();
        let is_supplied =
            |(_, ty): &(usize, Node)| !ty.path().starts_with("spirant_std::shared::Workgroup<");
        let supplied: Vec<_> = all.filter(is_supplied).collect();
        if supplied.len() != module.kernel().params.len() {
            return Err(unreadable());
        }
        let mut params = Vec::new();
        for (param, (index, ty)) in module.kernel().params.iter().zip(supplied) {
            let data =
                data_of(param, ty).filter(|data| data.bytes("size") == u64::from(param.size));
            let data = data.ok_or_else(unreadable)?;
            let refuse =
                |refusal| refuse(module, param, refusal, find("probe"), &built.source_root);
            let facts = types.facts(data).map_err(refuse)?;
            if let Some(refusal) = facts.unchecked.clone().filter(|_| is_written(param, &facts)) {
                return Err(refuse(refusal));
            }
            let (is_cells, fields) = (types::is_cells(data), types::public_fields(data));
            let (align, is_constant) = (data.bytes("align"), is_constant(ty));
            params.push(Parameter { index, align, facts, is_constant, is_cells, fields });
        }
        kernels.push(params);
    }
    Ok(Signatures { kernels, rules: types.rules })
}

pub fn is_written(param: &Param, facts: &types::Facts) -> bool {
    param.kind == ParamKind::Element || facts.has_cells
}

fn template_arguments(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.list("templateParams").filter_map(|param| param.get("type"))
}

fn is_constant(ty: Node<'_>) -> bool {
    ty.path().starts_with("spirant_std::constant::Constant<")
}

/// The type of the value, or of an element.
fn data_of<'a>(param: &Param, ty: Node<'a>) -> Option<Node<'a>> {
    let data = match param.kind {
        ParamKind::Value if is_constant(ty) => template_arguments(ty).next(),
        ParamKind::Value => Some(ty),
        ParamKind::Slice => ty.list("elements").next()?.get("baseType")?.get("baseType"),
        _ => ty.get("baseType"),
    };
    data.map(types::resolve)
}

fn refuse(
    module: &Module,
    param: &Param,
    refusal: Refusal,
    at: Option<Node>,
    root: &Path,
) -> Error {
    let Refusal { field, ty, why, help } = refusal;
    let (name, kernel) = (&param.name, module.path());
    let each = if param.kind == ParamKind::Slice { "[_]" } else { "" };
    let message = format!(
        "parameter `{name}` of `{kernel}` cannot cross to a device: `{name}{each}{field}` is a `{ty}`, {why}"
    );
    let file = at.and_then(|at| at.get("file"));
    let file = file.map(|it| root.join(it.string("directory")).join(it.string("filename")));
    let line = at.and_then(|at| at.number("line")).unwrap_or(0) as u32;
    Error::at(file.as_deref().map(|file| Place { file, line, column: 0 }), &message, help)
}

fn run_rustc(
    built: &Built,
    modules: &[Module],
    triple: Option<&str>,
    folder: &Path,
) -> Result<String> {
    let mut source = PREAMBLE.to_owned();
    for (number, module) in modules.iter().enumerate() {
        let (marker, path) = (format!("Marker{number}"), module.path());
        source += &format!(
            "pub struct {marker};\n#[unsafe(no_mangle)]\n\
             pub fn probe{number}() {{ describe::<_, {marker}, {{ key({path:?}) }}>() }}\n"
        );
    }
    write(&folder.join("probe.rs"), source)?;

    let mut command = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    command.arg(folder.join("probe.rs")).arg("--out-dir").arg(folder);
    command.args(["--crate-type=lib", "--edition=2024", "--emit=llvm-ir", "--cap-lints=allow"]);
    command.args(["-Cdebuginfo=2", "-Ccodegen-units=1", "-Cpanic=abort"]);
    command.args(triple.map(|triple| format!("--target={triple}")));
    let mut add = |flag: &str, prefix: &str, path: &Path| {
        let mut value = std::ffi::OsString::from(prefix);
        value.push(path);
        command.arg(flag).arg(value);
    };
    for (name, crate_name) in [("kernel=", &built.name[..]), ("spirant_std=", "spirant_std")] {
        let is_it =
            |it: &&spirant_cargo::Unit| it.on_device && it.name.replace('-', "_") == crate_name;
        let files = built.units.iter().rfind(is_it).map_or(&[][..], |unit| &unit.files);
        files.iter().for_each(|file| add("--extern", name, file));
    }
    let files = built.units.iter().flat_map(|unit| &unit.files);
    let folders = files.filter(|file| file.is_file()).filter_map(|file| file.parent());
    let folders: std::collections::BTreeSet<PathBuf> = folders.map(Path::to_owned).collect();
    folders.iter().for_each(|folder| add("-L", "dependency=", folder));

    let output =
        command.output().map_err(|cause| Error::new(format!("cannot run rustc: {cause}")))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(Error::new(format!("rustc cannot describe the kernels' types:\n{said}")));
    }
    let path = folder.join("probe.ll");
    fs::read_to_string(&path).map_err(Error::file(&path))
}
