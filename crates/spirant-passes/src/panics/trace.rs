//! A site knows the calls that it was inlined through, but not those that are still calls.
//!
//! With debug information, `trace-calls` has each call that may panic note its number in a private
//! array, which a panic's record then ends with. Needs logical code.

use spirant_ir::debug::Level;
use spirant_ir::{
    Args, BinaryOp, Builder, Exit, Func, GlobalData, Init, Loc, Module, Op, Result, Space, Table,
    Type, Value,
};

use crate::common::{Backing, CallGraph, Variable};
use crate::{Context, Pass};

/// See the module.
pub const TRACE_CALLS: Pass = Pass { name: "trace-calls", run };

/// How many calls are noted, from the outermost. Deeper ones share one more word.
const DEPTH: u32 = 32;

/// The calls that are under way.
pub(crate) struct Trace {
    /// The place of each call, by its number.
    pub calls: Vec<Loc>,
    depth: Variable,
    numbers: Backing,
}

impl Trace {
    /// The length of [`Self::load`]'s result.
    pub const WORDS: u32 = 1 + DEPTH;

    fn new(module: &mut Module) -> Self {
        let depth = Variable::new(module, "trace.depth");
        let array = GlobalData::new("trace.calls", Space::PRIVATE, u64::from(DEPTH + 1) * 4, 4);
        let global = module.globals.push(array);
        [depth.global, global].into_iter().for_each(|it| module[it].init = Some(Init::default()));
        Self { calls: Vec::new(), depth, numbers: Backing { global, space: Space::PRIVATE } }
    }

    fn enter(&mut self, b: &mut Builder<'_>) {
        let (depth, number) = (self.depth.load(b), b.word(self.calls.len() as u32));
        self.calls.push(b.loc);
        let index = b.binary_imm(BinaryOp::UMin, depth, DEPTH.into());
        self.numbers.store(b, index, number);
        let deeper = b.binary_imm(BinaryOp::Add, depth, 1);
        self.depth.store(b, deeper);
    }

    fn leave(&self, b: &mut Builder<'_>) {
        let depth = self.depth.load(b);
        let before = b.binary_imm(BinaryOp::Sub, depth, 1);
        self.depth.store(b, before);
    }

    /// The number of calls, and then the outermost of them.
    pub fn load(&self, b: &mut Builder<'_>) -> Args {
        let mut words = Args::from_elem(self.depth.load(b), 1);
        for index in 0..DEPTH {
            let index = b.word(index);
            words.push(self.numbers.load(b, index));
        }
        words
    }
}

/// The functions that can end in a panic. A recursive one can run out of stack.
fn may_panic(module: &Module) -> Table<Func, bool> {
    let (graph, mut found) = (CallGraph::new(module), Table::default());
    for func in graph.bottom_up() {
        let mut blocks = module[func].body.iter().flat_map(|body| body.blocks.values());
        found[func] = graph.recursive[func]
            || graph.callees[func].iter().any(|&callee| found[callee])
            || blocks.any(|block| block.term.exit == Exit::Abort);
    }
    found
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if module.debug.level == Level::None || context.settings.print_panics || module.is_explicit() {
        return Ok(());
    }
    let (may_panic, trace) = (may_panic(module), &mut context.recorder.trace);
    module.edit_bodies(|module, _, body| {
        for block in spirant_ir::analysis::reverse_postorder(body) {
            let mut insts = std::mem::take(&mut body[block].insts).into_iter().peekable();
            let mut b = Builder::new(body, block);
            while let Some(value) = insts.next() {
                if !matches!(b.body[value].op, Op::Call(callee) if may_panic[callee]) {
                    b.body[block].insts.push(value);
                    continue;
                }
                let trace = trace.get_or_insert_with(|| Trace::new(module));
                b.loc = b.body[value].loc;
                trace.enter(&mut b);
                b.body[block].insts.push(value);
                let is_tuple = b.ty(value) == Type::TUPLE;
                while let Some(result) = insts
                    .next_if(|&next: &Value| is_tuple && matches!(b.body[next].op, Op::Result(_)))
                {
                    b.body[block].insts.push(result);
                }
                trace.leave(&mut b);
            }
        }
        Ok(())
    })
}
