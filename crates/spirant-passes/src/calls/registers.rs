//! Chooses the private variables in which values wait while a call runs.

use spirant_ir::analysis::{Cfg, Lists};
use spirant_ir::{Block, Body, Op, Table, Type, Value};

/// How many words hold a value of a legal type.
pub(super) fn words(ty: Type) -> u32 {
    ty.bits().div_ceil(32) * ty.lanes()
}

/// The values of one body that are live across a call, and the first register of each.
pub(super) struct Registers {
    pub of: Table<Value, Option<u32>>,
    pub count: u32,
}

/// Whether an instruction is cheaper to repeat at each use than to keep.
pub(super) fn is_repeatable(body: &Body, value: Value) -> bool {
    matches!(body[value].op, Op::Builtin(..) | Op::Element(_))
}

impl Registers {
    /// `resumed` marks the blocks that only a returning call leads to. The results of the call are
    /// such a block's parameters, and the call is the jump to it.
    pub fn new(body: &Body, resumed: &Table<Block, bool>) -> Self {
        let cfg = Cfg::new(body);
        let (mut defined_in, mut uses) = (Table::default(), Vec::new());
        for &block in &cfg.order {
            let data = &body[block];
            data.params
                .iter()
                .chain(&data.insts)
                .for_each(|&value| defined_in[value] = Some(block));
            let args = data.insts.iter().flat_map(|&value| &body[value].args).copied();
            let foreign = args
                .chain(data.term.uses())
                .filter(|&arg| defined_in[arg].is_some_and(|at| at != block));
            uses.extend(foreign.map(|arg| (arg, block)));
        }
        let uses = Lists::group(body.values.len(), &uses);

        // A register is busy in every block where its value is live, which is coarse but quick.
        let mut busy: Table<Block, Vec<u32>> = Table::default();
        let (mut visited, mut live, mut taken) = (Table::default(), Vec::new(), Vec::new());
        let mut this = Self { of: Table::default(), count: 0 };
        for &home in &cfg.order {
            for &value in body[home].params.iter().chain(&body[home].insts) {
                live.clear();
                let mut visit = |live: &mut Vec<Block>, block: Block| {
                    if block != home && Option::replace(&mut visited[block], value) != Some(value) {
                        live.push(block);
                    }
                };
                uses[value].iter().for_each(|&block| visit(&mut live, block));
                let mut next = 0;
                while let Some(&block) = live.get(next) {
                    next += 1;
                    cfg.preds[block].iter().for_each(|&(pred, _)| visit(&mut live, pred));
                }
                if !live.iter().any(|&block| resumed[block]) {
                    continue;
                }
                live.push(home);
                let width = words(body.ty(value)) as usize;
                taken.clear();
                taken.resize(this.count as usize + width, false);
                live.iter()
                    .flat_map(|&block| &busy[block])
                    .for_each(|&register| taken[register as usize] = true);
                let first =
                    taken.windows(width).position(|run| !run.contains(&true)).unwrap_or_default()
                        as u32;
                live.iter().for_each(|&block| busy[block].extend(first..first + width as u32));
                this.of[value] = Some(first);
                this.count = this.count.max(first + width as u32);
            }
        }
        this
    }
}
