//! Where values may be live, as one stretch of the reverse postorder each.
//!
//! It is coarser than [`super::waiting`], but its cost does not depend on how many values are live
//! at once.

use spirant_ir::analysis::{Cfg, Lists};
use spirant_ir::{Block, Body, Table, Value};

/// A value is live only in the blocks with these ranks, of which the first defines it.
pub(super) struct Span {
    pub value: Value,
    pub first: u32,
    pub last: u32,
}

/// The values that may be live at the start of a `resumed` block, definitions first. `users` has
/// the blocks other than its own that use each.
pub(super) fn waiting_spans(
    body: &Body,
    cfg: &Cfg,
    users: &Lists<Value, Block>,
    resumed: &Table<Block, bool>,
) -> Vec<Span> {
    let mut spans = Vec::new();
    // The ranks that the cycles after the block in hand cover, in disjoint runs, the last first.
    let mut cycles = Vec::<(u32, u32)>::new();
    let mut next_resumed = u32::MAX;
    for &block in cfg.order.iter().rev() {
        let first = cfg.rank(block);
        for &value in body[block].params.iter().chain(&body[block].insts).rev() {
            let Some(used) = users[value].iter().map(|&user| cfg.rank(user)).max() else {
                continue;
            };
            let around = cycles.get(cycles.partition_point(|cycle| cycle.0 > used));
            let last = around.map_or(used, |cycle| cycle.1.max(used));
            spans.extend((next_resumed <= last).then_some(Span { value, first, last }));
        }
        let latest = cfg.preds[block].iter().map(|pred| cfg.rank(pred.0)).max();
        if let Some(mut end) = latest.filter(|&end| end >= first) {
            while let Some(inner) = cycles.pop_if(|inner| inner.0 <= end) {
                end = end.max(inner.1);
            }
            cycles.push((first, end));
        }
        if resumed[block] {
            next_resumed = first;
        }
    }
    spans.reverse();
    spans
}

#[cfg(test)]
mod tests {
    use spirant_ir::analysis::Dominators;
    use spirant_ir::{Builder, Type};

    use super::super::waiting::{Waiting, foreign_users};
    use super::*;

    /// Any graph, each of whose blocks defines a value from that of a block above it.
    fn random_body(random: &mut fastrand::Rng) -> (Body, Cfg) {
        let mut body = Body::new(&[]);
        let blocks: Vec<Block> = (0..random.usize(2..16)).map(|_| body.add_block(&[])).collect();
        let mut b = Builder::new(&mut body, Block::ENTRY);
        b.jump(blocks[0], &[]);
        for (n, &block) in blocks.iter().enumerate() {
            b.block = block;
            let (cond, other) = (b.body.undef(Type::BOOL), blocks[random.usize(..blocks.len())]);
            match blocks.get(n + random.usize(1..3)) {
                Some(&next) if random.bool() => b.branch(cond, next, other),
                Some(&next) => b.jump(next, &[]),
                None => b.ret(&[]),
            }
        }
        let cfg = Cfg::new(&body);
        let dominators = Dominators::new(&cfg);
        for &block in &cfg.order {
            let above =
                std::iter::successors(dominators.parent(block), |&it| dominators.parent(it));
            let operand = random.choice(above.map(|it| body[it].insts[0]).collect::<Vec<_>>());
            let mut b = Builder::new(&mut body, block);
            let operand = operand.unwrap_or_else(|| b.word(1));
            b.add(operand, operand);
        }
        (body, cfg)
    }

    #[test]
    fn spans_cover_the_blocks_where_waiting_values_are_live() {
        let mut covered = 0;
        for seed in 0..2000 {
            let random = &mut fastrand::Rng::with_seed(seed);
            let (body, cfg) = random_body(random);
            let mut resumed = Table::default();
            cfg.order.iter().for_each(|&block| resumed[block] = random.u8(..4) == 0);
            let users = foreign_users(&body, &cfg);
            let exact = Waiting::new(&body, &cfg, &users, &resumed).unwrap();
            let spans = waiting_spans(&body, &cfg, &users, &resumed);
            let covers = |value, block| {
                let span = spans.iter().find(|span| span.value == value);
                span.is_some_and(|span| (span.first..=span.last).contains(&cfg.rank(block)))
            };
            for (value, home) in exact.values() {
                assert!(covers(value, home), "seed {seed}: {value:?} waits");
                for other in exact.live_at(home) {
                    assert!(covers(other, home), "seed {seed}: {other:?} is live in {home:?}");
                    covered += 1;
                }
            }
        }
        assert!(covered > 1000, "{covered}");
    }
}
