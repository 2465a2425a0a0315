//! Copies the code of one body into another.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{Args, Block, Body, Inst, Loc, Op, Table, Value};

/// Appends the reachable blocks of `from` to `into`, passing each operation and location through
/// `map`. Gives the new blocks in reverse postorder, so the copy of the entry is first. With
/// `as_entry` that is the entry block of `into`, which must be empty.
pub(crate) fn splice(
    into: &mut Body,
    from: &Body,
    as_entry: bool,
    mut map: impl FnMut(Op, Loc) -> (Op, Loc),
) -> Vec<Block> {
    let order = reverse_postorder(from);
    let mut blocks = Table::filled(from.blocks.len(), Block::ENTRY);
    let mut values: Table<Value, Option<Value>> = Table::filled(from.values.len(), None);
    into.values.reserve(from.values.len());
    into.blocks.reserve(order.len());
    for &old in &order {
        if !(as_entry && old == Block::ENTRY) {
            blocks[old] = into.add_block(&[]);
        }
        for &param in &from[old].params {
            values[param] = Some(into.add_param(blocks[old], from.ty(param)));
        }
    }
    // Definitions come before uses in this order, so a value not yet seen is a constant.
    let mut operand = |into: &mut Body,
                       values: &mut Table<Value, Option<Value>>,
                       map: &mut dyn FnMut(Op, Loc) -> (Op, Loc),
                       old: Value| {
        *values[old].get_or_insert_with(|| match from[old].op {
            Op::WideConst(_) => into.import_constant(from, old),
            op => into.intern(map(op, Loc::NONE).0, from.ty(old)),
        })
    };
    let operand = &mut operand;
    for &old in &order {
        let mut insts = Vec::with_capacity(from[old].insts.len());
        for &value in &from[old].insts {
            let inst = &from[value];
            let mut args = Args::from_slice(&inst.args);
            args.iter_mut().for_each(|arg| *arg = operand(into, &mut values, &mut map, *arg));
            let (op, loc) = map(inst.op, inst.loc);
            let new = into.values.push(Inst { op, loc, args, ty: inst.ty, flags: inst.flags });
            values[value] = Some(new);
            insts.push(new);
        }
        let mut term = from[old].term.clone();
        term.uses_mut().for_each(|arg| *arg = operand(into, &mut values, &mut map, *arg));
        term.edges.iter_mut().for_each(|edge| edge.to = blocks[edge.to]);
        term.loc = map(Op::Undef, term.loc).1;
        into[blocks[old]].insts = insts;
        into[blocks[old]].term = term;
    }
    order.iter().map(|&old| blocks[old]).collect()
}
