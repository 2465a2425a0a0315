//! Entry points, and the functions that they reach.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use spirant_ir::analysis::{postorder, reverse_postorder};
use spirant_ir::{Entry, Error, Func, Module, Op as Ir, Properties, Result, Table, Target};
use spirv::{Capability, ExecutionMode, ExecutionModel, Op, StorageClass};

use crate::binary::{Binary, Id, string};
use crate::function::write_function;
use crate::variables::{Variable, Variables};

const NOTE_PREFIX: &str = "spirant.reflection:";
const NOTE_BYTES: usize = 60_000;

/// Writes the entry points of all the modules as one binary.
///
/// `notes` is embedded as consecutive `OpString`s, each `spirant.reflection:` and the next piece.
pub fn write(modules: &[Module], target: &Target, notes: &str) -> Result<Vec<u32>> {
    let mut names = FxHashSet::default();
    for entry in modules.iter().flat_map(|module| &module.entries) {
        check_entry(entry)?;
        if !names.insert(&entry.name) {
            return Err(Error::invalid(format!("two entry points are named `{}`", entry.name)));
        }
    }
    if names.is_empty() {
        return Err(Error::invalid(format!("a module for {} needs an entry point", target.name)));
    }
    let mut out = Binary::new(*target);
    out.require(Capability::Shader)?;
    if let Some(entry) = modules.iter().flat_map(|it| &it.entries).find(|it| it.resizable) {
        if names.len() > 1 {
            return Err(Error::bug("an entry with a resizable workgroup is not alone"));
        }
        out.resizable_workgroup(entry)?;
    }
    for module in modules {
        write_module(&mut out, module)?;
    }
    write_notes(&mut out, notes)?;
    out.finish()
}

fn check_entry(entry: &Entry) -> Result<()> {
    let name = entry.name.escape_debug();
    if entry.name.contains('\0') || entry.name.len() > NOTE_BYTES {
        return Err(Error::invalid(format!("SPIR-V cannot hold the entry point name `{name}`")));
    }
    let invocations = entry.workgroup_size.iter().try_fold(1u32, |all, &n| all.checked_mul(n));
    if matches!(invocations, None | Some(0)) {
        let size = entry.workgroup_size;
        return Err(Error::invalid(format!("`{name}` cannot have the workgroup size {size:?}")));
    }
    Ok(())
}

pub fn write_notes(out: &mut Binary, mut notes: &str) -> Result<()> {
    if notes.contains('\0') {
        return Err(Error::bug("the reflection text holds a NUL"));
    }
    while !notes.is_empty() {
        let cut = (0..=NOTE_BYTES).rev().find_map(|end| notes.split_at_checked(end));
        let (piece, rest) = cut.unwrap_or((notes, ""));
        let id = out.id();
        out.strings.push(Op::String, &[id], &string(&format!("{NOTE_PREFIX}{piece}")));
        notes = rest;
    }
    Ok(())
}

fn write_module(out: &mut Binary, module: &Module) -> Result<()> {
    if !module.properties.contains(Properties::STRUCTURED) {
        return Err(Error::bug("the writer was given unstructured control flow"));
    }
    let mut callees = Table::<Func, Vec<Func>>::default();
    for (func, body) in module.bodies() {
        for block in reverse_postorder(body) {
            for &value in &body[block].insts {
                if let Ir::Call(callee) = body[value].op {
                    callees[func].push(callee);
                }
            }
        }
    }
    let reached = |roots: &[Entry]| {
        let roots = roots.iter().map(|entry| entry.func);
        postorder(module.funcs.len(), roots, |func| callees[func].iter().copied())
    };

    out.float_widths = 0;
    let mut variables = Variables::default();
    let mut ids = Table::<Func, Option<Id>>::default();
    let mut used = Table::<Func, Vec<Variable>>::default();
    for func in reached(&module.entries) {
        let (id, variables) = write_function(out, &mut variables, module, func, &ids)?;
        (ids[func], used[func]) = (Some(id), variables);
    }
    variables.decorate_aliases(out, module);

    for entry in &module.entries {
        let (Some(id), true) = (ids[entry.func], module[entry.func].signature == <_>::default())
        else {
            return Err(Error::bug(format!(
                "the entry `{}` has parameters or results",
                entry.name
            )));
        };
        let lists_all = out.target.spirv_version >= (1, 4);
        let funcs = reached(std::slice::from_ref(entry));
        let interface: BTreeSet<Id> = (funcs.iter().flat_map(|&func| &used[func]))
            .filter(|variable| lists_all || variable.class == StorageClass::Input)
            .map(|variable| variable.id)
            .collect();
        let mut rest = string(&entry.name);
        rest.extend(interface);
        out.entry_points.push(Op::EntryPoint, &[ExecutionModel::GLCompute as u32, id], &rest);
        let local_size = [id, ExecutionMode::LocalSize as u32];
        out.execution_modes.push(Op::ExecutionMode, &local_size, &entry.workgroup_size);
        // Without this mode a driver may assume that no float is infinite, NaN or -0.
        for width in [32, 64] {
            if out.float_widths & width != 0 && !out.target.wgsl_subset {
                out.require(Capability::SignedZeroInfNanPreserve)?;
                let mode = ExecutionMode::SignedZeroInfNanPreserve as u32;
                out.execution_modes.push(Op::ExecutionMode, &[id, mode, width], &[]);
            }
        }
    }
    Ok(())
}
