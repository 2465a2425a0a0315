//! Objects on a device have no distance between them.
//!
//! `llvm.load.relative` reads a table of 32-bit distances from the table's own address, so each such
//! table gets a twin of pointers.

use rustc_hash::FxHashMap;
use spirant_ir::{
    Access, BinaryOp, Builder, Func, Global, GlobalData, GlobalFlags, Init, Module, Op, Reloc,
    Result, Rewrite, Space, Type, Value, rewrite,
};

use super::expansion::Declared;
use crate::{Context, Pass};

const ENTRY_SIZE: u64 = 4;

pub fn is_load(d: &Declared<'_>) -> bool {
    d.name.starts_with("llvm.load.relative")
        && [Type::I32, Type::I64].iter().any(|&ty| d.has_type(&[Type::PTR, ty], &[Type::PTR]))
}

/// For a module that is translated whole, in which nothing else of a host's is rewritten.
pub const LOWER_RELATIVE: Pass = Pass { name: "lower-relative", run };

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let declared = |func| Declared::new(&module[func], module.size_type());
    let loads = module.funcs.keys().filter(|&func| declared(func).is_some_and(|it| is_load(&it)));
    let loads: Vec<Func> = loads.collect();
    if loads.is_empty() {
        return Ok(());
    }
    let mut tables = RelativeTables::default();
    module.edit_bodies(|module, _, body| {
        rewrite(body, |b, value| match b.body[value].op {
            Op::Call(callee) if loads.contains(&callee) => tables.load(module, b, value),
            _ => Rewrite::Keep,
        });
        Ok(())
    })
}

/// The twins that have been made.
#[derive(Default)]
pub struct RelativeTables(FxHashMap<Global, Option<Global>>);

impl RelativeTables {
    pub fn load(&mut self, module: &mut Module, b: &mut Builder<'_>, call: Value) -> Rewrite {
        let (table, offset) = (b.body[call].args[0], b.body[call].args[1]);
        let twin = match b.body[table].op {
            Op::Global(table) => *self.0.entry(table).or_insert_with(|| absolute(module, table)),
            _ => None,
        };
        let Some(twin) = twin else {
            let what = module.names.intern("a relative pointer outside a constant table");
            return Rewrite::Replace(b.emit(Op::Unsupported(what), Type::PTR, &[]));
        };
        let pointer_size = u64::from(module.pointer_bits / 8);
        let offset = b.resize_signed(module.size_type(), offset);
        let offset = b.binary_imm(BinaryOp::Mul, offset, pointer_size / ENTRY_SIZE);
        let start = b.body.global(twin, Space::FUNCTION);
        let place = b.ptr_add(start, offset);
        Rewrite::Replace(b.load(Type::PTR, place, Access::aligned(pointer_size)))
    }
}

/// Adds the twin of a table, if every entry of it is known.
fn absolute(module: &mut Module, table: Global) -> Option<Global> {
    let (data, pointer_size) = (&module[table], u64::from(module.pointer_bits / 8));
    let init = data.init.as_ref().filter(|_| data.flags.contains(GlobalFlags::READ_ONLY))?;
    if init.relocs.len() as u64 != data.size / ENTRY_SIZE {
        return None;
    }
    let entry = |(index, reloc): (u64, &Reloc)| {
        let is_entry = reloc.relative && reloc.offset == index * ENTRY_SIZE;
        is_entry.then_some(Reloc { offset: index * pointer_size, relative: false, ..*reloc })
    };
    let relocs: Vec<_> = (0..).zip(&init.relocs).map(entry).collect::<Option<_>>()?;
    let (name, size) = (format!("{}.absolute", data.name), relocs.len() as u64 * pointer_size);
    let twin = GlobalData {
        init: Some(Init { bytes: Vec::new(), relocs }),
        flags: GlobalFlags::READ_ONLY,
        ..GlobalData::new(name, data.space, size, pointer_size)
    };
    Some(module.globals.push(twin))
}
