//! Entry points, and the functions that they reach.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use spirant_grammar::Kind;
use spirant_ir::analysis::{postorder, reverse_postorder};
use spirant_ir::{
    Entry, Error, Func, Module, Note, Op as Ir, Operand, Properties, Result, Table, Target,
};
use spirv::{BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, Op, StorageClass};

use crate::binary::{Binary, Id, string};
use crate::function::write_function;
use crate::notes::{has_mode, is_mode};
use crate::unit::Unit;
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
        if !names.insert((&entry.name, entry.stage)) {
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
        let mut unit = Unit::new(module, out);
        write_module(&mut unit)?;
        out = unit.out;
    }
    write_notes(&mut out, notes)?;
    out.finish()
}

fn check_entry(entry: &Entry) -> Result<()> {
    let name = entry.name.escape_debug();
    if entry.name.contains('\0') || entry.name.len() > NOTE_BYTES {
        return Err(Error::invalid(format!("SPIR-V cannot hold the entry point name `{name}`")));
    }
    check_workgroup(&entry.name, entry.workgroup_size)
}

/// Its invocations must be a number of 32 bits, and not 0.
pub fn check_workgroup(name: &str, size: [u32; 3]) -> Result<()> {
    if matches!(size.into_iter().try_fold(1, u32::checked_mul), None | Some(0)) {
        let name = name.escape_debug();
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

fn write_module(unit: &mut Unit<'_>) -> Result<()> {
    let module = unit.module;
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

    unit.out.float_widths = 0;
    unit.assumes_finite = crate::finite::may_assume_finite(module);
    unit.start_debug()?;
    let mut variables = Variables::default();
    // The stage comes first, since its capability settles those of its variables.
    for entry in &module.entries {
        unit.out.needs.operand(Kind::ExecutionModel, entry.stage as u32)?;
        if entry.stage as u32 > ExecutionModel::Kernel as u32 {
            unit.out.needs.version((1, 4), &format_args!("the stage {:?}", entry.stage))?;
        }
    }
    let interface = module.globals.iter().filter(|(_, data)| data.is_interface());
    let interface = interface
        .map(|(global, _)| variables.declared(unit, global))
        .collect::<Result<Vec<_>>>()?;
    let mut ids = Table::<Func, Option<Id>>::default();
    let mut used = Table::<Func, Vec<Variable>>::default();
    for func in reached(&module.entries) {
        let (id, variables) = write_function(unit, &mut variables, func, &ids)?;
        (ids[func], used[func]) = (Some(id), variables);
    }
    variables.decorate_aliases(&mut unit.out, module);
    variables.decorate_images(&mut unit.out, module);
    unit.debug_globals(|_, global| variables.first(global));

    for entry in &module.entries {
        let (Some(id), true) = (ids[entry.func], module[entry.func].signature == <_>::default())
        else {
            return Err(Error::bug(format!(
                "the entry `{}` has parameters or results",
                entry.name
            )));
        };
        let lists_all = unit.out.needs.version >= (1, 4);
        let funcs = reached(std::slice::from_ref(entry));
        let listed: BTreeSet<Id> = (funcs.iter().flat_map(|&func| &used[func]).chain(&interface))
            .filter(|it| {
                lists_all || matches!(it.class, StorageClass::Input | StorageClass::Output)
            })
            .map(|variable| variable.id)
            .collect();
        let mut rest = string(&entry.name);
        rest.extend(listed);
        unit.out.entry_points.push(Op::EntryPoint, &[entry.stage as u32, id], &rest);
        unit.debug_entry(entry.func, id);
        write_modes(unit, entry, id).map_err(|error| error.at(module, module[entry.func].loc))?;
    }
    Ok(())
}

/// Writes the modes that the source gives, and those that Vulkan wants besides.
fn write_modes(unit: &mut Unit<'_>, entry: &Entry, id: Id) -> Result<()> {
    let module = unit.module;
    let declared = &module[entry.func].declared;
    for note in declared.notes.iter().filter(|note| is_mode(note)) {
        unit.note(note, id, &[])?;
    }
    let depth = Note::decorate(Operand::This, Decoration::BuiltIn, &[BuiltIn::FragDepth as u32]);
    let implied = [
        (ExecutionMode::LocalSize, entry.has_workgroups(), &entry.workgroup_size[..]),
        (ExecutionMode::OriginUpperLeft, entry.stage == ExecutionModel::Fragment, &[]),
        (
            ExecutionMode::DepthReplacing,
            module.globals.values().any(|it| it.declared.notes.contains(&depth)),
            &[],
        ),
    ];
    let out = &mut unit.out;
    for (mode, applies, operands) in implied {
        if applies && !has_mode(declared, mode) {
            out.execution_modes.push(Op::ExecutionMode, &[id, mode as u32], operands);
        }
    }
    // Without this mode a driver may assume that no float is infinite, NaN or -0.
    let preserve = ExecutionMode::SignedZeroInfNanPreserve;
    for width in [32, 64].into_iter().filter(|_| !unit.assumes_finite) {
        if out.float_widths & width != 0 && !out.target.wgsl_subset && !has_mode(declared, preserve)
        {
            out.require(Capability::SignedZeroInfNanPreserve)?;
            out.execution_modes.push(Op::ExecutionMode, &[id, preserve as u32, width], &[]);
        }
    }
    Ok(())
}
