//! Drops garbage, so that later passes size their tables by what is left.

use spirant_ir::{Block, Body, Entity, Inst, Merge, Table, Value};

/// Keeps only the reachable blocks, renumbered in this order, and their values.
pub(super) fn rebuild(body: &mut Body, order: &[Block]) {
    let mut new = Body::default();
    // With room for constants, and for what the next pass adds.
    let size: usize = order.iter().map(|&block| body[block].insts.len() + 1).sum();
    new.values.reserve(size * 2);
    new.blocks.reserve(order.len());
    let mut blocks = Table::filled(body.blocks.len(), Block::ENTRY);
    order.iter().enumerate().for_each(|(n, &block)| blocks[block] = Block::new(n));
    let mut values = Table::<Value, Option<Value>>::filled(body.values.len(), None);
    // Definitions come before uses, so an operand that is not mapped yet is a constant.
    let map =
        |values: &mut Table<Value, Option<Value>>, new: &mut Body, body: &Body, arg: &mut Value| {
            *arg = *values[*arg].get_or_insert_with(|| new.import_constant(body, *arg));
        };
    for &block in order {
        let mut data = std::mem::take(&mut body[block]);
        for value in data.params.iter_mut().chain(&mut data.insts) {
            let mut inst = Inst { args: std::mem::take(&mut body[*value].args), ..body[*value] };
            inst.args.iter_mut().for_each(|arg| map(&mut values, &mut new, body, arg));
            *value = *values[*value].insert(new.values.push(inst));
        }
        data.term.uses_mut().for_each(|arg| map(&mut values, &mut new, body, arg));
        data.term.edges.iter_mut().for_each(|edge| edge.to = blocks[edge.to]);
        data.merge = Merge::None;
        new.blocks.push(data);
    }
    *body = new;
}
