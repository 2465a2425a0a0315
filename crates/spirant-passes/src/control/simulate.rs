//! Runs the little arithmetic that a branch depends on, to learn what the branch does.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirant_ir::{Block, Body, Exit, Inst, Op, Table, Value, eval};

use super::graph::Graph;

/// The most values that one iteration may involve. It also bounds the recursion.
const MOST_VALUES: usize = 96;

/// Gives the bits of an instruction that is not arithmetic, if they are known.
pub type Inputs<'a> = &'a dyn Fn(&Inst) -> Option<u64>;

pub struct Simulator<'a> {
    body: &'a Body,
    graph: &'a Graph,
    places: Table<Value, Option<(Block, usize)>>,
}

/// The values of one iteration.
struct Run<'a> {
    inputs: Inputs<'a>,
    bits: FxHashMap<Value, u64>,
    steps: usize,
    /// The block whose choice is wanted.
    block: Block,
    /// The parameters that have been met, in order.
    params: Vec<Value>,
}

impl<'a> Run<'a> {
    fn new(block: Block, inputs: Inputs<'a>) -> Self {
        Self { inputs, bits: FxHashMap::default(), steps: 0, block, params: Vec::new() }
    }
}

impl<'a> Simulator<'a> {
    pub fn new(body: &'a Body, graph: &'a Graph) -> Self {
        Self { body, graph, places: graph.param_places(body) }
    }

    /// Where the block goes when every loop around it is in its first iteration.
    pub fn target(&self, block: Block, inputs: Inputs<'_>) -> Option<Block> {
        self.choose(&mut Run::new(block, inputs))
    }

    /// The iteration in which the block would leave its loop, or `limit` if that is later.
    /// It is unknown if it depends on the iteration of an outer loop.
    pub fn trips(&self, block: Block, limit: u32, inputs: Inputs<'_>) -> Option<u32> {
        let header = self.graph.innermost(block)?;
        let mut run = Run::new(block, inputs);
        let mut carried = Vec::new();
        for trip in 0..limit {
            let leaves = self.graph.is_exit(block, self.choose(&mut run)?);
            let mut done = 0;
            while let Some(&param) = run.params.get(done) {
                let home = self.places[param]?.0;
                if home == header {
                    carried.push((param, self.value(self.incoming(param, true)?, &mut run)?));
                } else if self.graph.is_header[home] {
                    return None;
                }
                done += 1;
            }
            if leaves {
                return Some(trip);
            }
            run.steps = 0;
            run.params.splice(.., carried.iter().map(|&(param, _)| param));
            run.bits.clear();
            run.bits.extend(carried.drain(..));
        }
        Some(limit)
    }

    fn choose(&self, run: &mut Run<'_>) -> Option<Block> {
        let term = &self.body[run.block].term;
        let bits = self.value(*term.args.first()?, run)?;
        let edge = match &term.exit {
            Exit::Switch(cases) => cases.iter().position(|&case| case == bits).map_or(0, |n| n + 1),
            _ => usize::from(bits == 0),
        };
        Some(term.edges.get(edge)?.to)
    }

    /// The one value that all the back edges, or all the others, pass to a parameter.
    fn incoming(&self, param: Value, back: bool) -> Option<Value> {
        let (block, n) = self.places[param]?;
        let edges = self.graph.cfg.preds[block].iter();
        let mut args = edges
            .filter(|&&(from, _)| self.graph.is_back_edge(from, block) == back)
            .map(|&(from, edge)| self.body[from].term.edges[edge as usize].args[n]);
        args.next().filter(|&first| args.all(|arg| arg == first))
    }

    fn value(&self, value: Value, run: &mut Run<'_>) -> Option<u64> {
        if let Some(bits) = self.body.as_const(value).or_else(|| run.bits.get(&value).copied()) {
            return Some(bits);
        }
        let inst = &self.body[value];
        run.steps += 1;
        if run.steps > MOST_VALUES || inst.ty.is_vector() || inst.ty.bits() > 64 {
            return None;
        }
        let bits = match inst.op {
            Op::Param => {
                // What an earlier loop left behind is not its first value.
                let (home, graph) = (self.places[value]?.0, self.graph);
                let mut around =
                    std::iter::successors(graph.innermost(run.block), |&h| graph.outer[h]);
                if graph.is_header[home] && !around.any(|header| header == home) {
                    return None;
                }
                run.params.push(value);
                self.value(self.incoming(value, false)?, run)?
            }
            Op::Builtin(..) | Op::SpecConstant(_) | Op::Load(_) => (run.inputs)(inst)?,
            op => {
                let args = inst.args.iter().map(|&arg| self.value(arg, run));
                let args = args.collect::<Option<SmallVec<[u64; 3]>>>()?;
                let words: SmallVec<[&[u64]; 3]> = args.iter().map(std::slice::from_ref).collect();
                let operand_ty = self.body.ty(*inst.args.first()?);
                eval::scalar(op, inst.ty, operand_ty, &words)?.first().copied().unwrap_or(0)
            }
        };
        run.bits.insert(value, bits);
        Some(bits)
    }
}
