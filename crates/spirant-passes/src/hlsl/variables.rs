//! The variables that clang leaves for the back end to define.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Access, Block, Body, Builder, CastOp, Error, Func, Global, GlobalData, GlobalFlags, Inst,
    Module, Note, Op, Operand, Replacements, Result, Rewrite, Space, Symbol, Type, Value, rewrite,
};
use spirv::{Decoration, ExecutionModel, StorageClass};

use crate::common::{each_reference, reachable};
use crate::shader;

/// Where a variable is.
#[derive(Clone, Copy)]
enum Home {
    Variable(Global, Space),
    /// In the `cbuffer` whose handle is in a variable, at an offset.
    Member(Global, Space, u32),
}

/// The operand of a decoration.
fn decoration(data: &GlobalData, wanted: Decoration) -> Option<Operand> {
    let is_wanted = |note: &&Note| note.operands.get(1) == Some(&Operand::Word(wanted as u32));
    data.declared.notes.iter().find(is_wanted)?.operands.get(2).copied()
}

fn input_or_output(module: &mut Module, data: GlobalData, stage: ExecutionModel) -> Result<Global> {
    let (mut leaves, ty) = (Default::default(), data.declared.ty);
    let fits = module.flatten(ty, 1024, &mut leaves)
        && leaves.iter().all(|leaf| matches!(leaf.bits(), 32 | 64) && leaf.lanes() <= 4)
        && (ty.is_vector() || module.packed_words(ty) * 4 == data.size);
    let Some(leaf) = leaves.first().filter(|_| fits) else {
        let message = format!("the type of `{}` cannot pass between stages", data.name);
        return Err(Error::unsupported(message)
            .help("use numbers of 32 or 64 bits, and in an array no vectors of three"));
    };
    let class = if data.space == Space::INPUT { StorageClass::Input } else { StorageClass::Output };
    let mut notes = data.declared.notes;
    let flat = Note::decorate(Operand::This, Decoration::Flat, &[]);
    // Only single floats can be interpolated.
    if (stage, class) == (ExecutionModel::Fragment, StorageClass::Input)
        && leaf.element() != Type::F32
        && !notes.contains(&flat)
    {
        notes.push(flat);
    }
    Ok(shader::variable(module, &data.name, class, ty, notes))
}

fn member(module: &Module, data: &GlobalData, named: &FxHashMap<String, Global>) -> Result<Home> {
    let holder = match decoration(data, Decoration::UserSemantic) {
        Some(Operand::Text(name)) => named.get(&module[name]),
        _ => None,
    };
    let name = &data.name;
    match (holder, decoration(data, Decoration::Offset)) {
        (Some(&holder), Some(Operand::Word(offset))) => {
            Ok(Home::Member(holder, module[holder].space, offset))
        }
        (Some(_), _) => Err(Error::unsupported(format!(
            "clang gives `{name}` no consistent place in its cbuffer"
        ))
        .help("in a cbuffer's arrays and structs, make each vector of three a vector of four")),
        (None, _) => Err(Error::invalid(format!("`{name}` is in no cbuffer"))),
    }
}

fn relocate(body: &mut Body, homes: &FxHashMap<Global, Home>, size_type: Type) {
    let moved = |b: &mut Builder<'_>, value: Value| {
        let Op::Global(global) = b.body[value].op else { return value };
        let address = match homes.get(&global) {
            None => return value,
            Some(&Home::Variable(global, space)) => b.body.global(global, space),
            Some(&Home::Member(holder, space, offset)) => {
                let (holder, offset) =
                    (b.body.global(holder, space), b.constant(size_type, offset.into()));
                let buffer = b.load(Type::PTR, holder, Access::aligned(8));
                b.ptr_add(buffer, offset)
            }
        };
        b.cast(CastOp::SpaceCast, b.ty(value), address)
    };
    rewrite(body, |b, value| {
        let args = b.body[value].args.clone();
        b.body[value].args = args.into_iter().map(|arg| moved(b, arg)).collect();
        Rewrite::Keep
    });
    for block in reverse_postorder(body) {
        let mut term = std::mem::take(&mut body[block].term);
        term.uses_mut().for_each(|arg| *arg = moved(&mut Builder::new(body, block), *arg));
        body[block].term = term;
    }
}

/// Declares the inputs, outputs and push constants that the entry uses, and finds the members of
/// `cbuffer`s.
pub fn declare(module: &mut Module, stage: ExecutionModel) -> Result<()> {
    let named = module.globals.iter().map(|(global, data)| (data.name.clone(), global)).collect();
    let mut homes = FxHashMap::default();
    for symbol in reachable(module, &[Symbol::Func(module.entries[0].func)], false) {
        let Symbol::Global(global) = symbol else { continue };
        let data = &module[global];
        let home = match data.space {
            _ if !data.flags.contains(GlobalFlags::IMPORTED) => continue,
            Space::UNIFORM => member(module, data, &named)?,
            space @ (Space::INPUT | Space::OUTPUT) => {
                Home::Variable(input_or_output(module, data.clone(), stage)?, space)
            }
            space @ Space::PUSH_CONSTANT => {
                let (name, size) = (data.name.clone(), data.size);
                Home::Variable(shader::push_constants(module, &name, size), space)
            }
            _ => continue,
        };
        homes.insert(global, home);
    }
    let size_type = module.size_type();
    module.bodies_mut().for_each(|body| relocate(body, &homes, size_type));
    Ok(())
}

/// Makes locals of the variables that hold handles, where only the entry uses them. They are the
/// writable ones in address space 0, since `static` variables have a space of their own.
pub fn localise_handles(module: &mut Module, entry: Func) {
    let relocs = module.globals.values().flat_map(|data| &data.init).flat_map(|init| &init.relocs);
    let mut shared: BTreeSet<Symbol> = relocs.map(|reloc| reloc.target).collect();
    for (_, body) in module.bodies().filter(|&(func, _)| func != entry) {
        each_reference(body, |_, symbol, _| _ = shared.insert(symbol));
    }
    let Some(mut body) = module[entry].body.take() else { return };
    let (mut replaced, mut locals) = (Replacements::default(), Vec::new());
    for value in body.values.keys() {
        let Op::Global(global) = body[value].op else { continue };
        let GlobalData { space, size, access, ref init, flags, .. } = module[global];
        if (space, body.ty(value)) == (Space::FUNCTION, Type::PTR)
            && init.is_none()
            && flags.is_empty()
            && !shared.contains(&Symbol::Global(global))
        {
            let local = body.values.push(Inst::new(Op::Alloca { size, access }, Type::PTR, &[]));
            replaced.insert(value, local);
            locals.push(local);
        }
    }
    body[Block::ENTRY].insts.splice(..0, locals);
    replaced.apply(&mut body);
    module[entry].body = Some(body);
}
