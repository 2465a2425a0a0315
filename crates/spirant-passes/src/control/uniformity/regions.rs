//! A region is code that invocations enter together: it starts at a point, at an arm of a decision,
//! or where several regions meet.

use rustc_hash::FxHashMap;
use spirant_ir::{Args, Block, Body, Builder, Table, Value};

use crate::control::aborts::funnel;
use crate::control::skeleton::{Role, Skeleton};

/// Edges, each as a block and its place in that block's terminator.
pub type Edges = Vec<(Block, u32)>;

pub struct Regions<'a> {
    skeleton: &'a Skeleton,
    /// The first block of each block's region.
    starts: Table<Block, Block>,
}

/// What every one of the edges passes as its `n`th argument, if they agree.
pub fn agreed(body: &Body, edges: &[(Block, u32)], n: usize) -> Option<Value> {
    let mut args = edges.iter().map(|&(from, edge)| body[from].term.edges[edge as usize].args[n]);
    args.next().filter(|&first| args.all(|arg| arg == first))
}

impl<'a> Regions<'a> {
    pub fn new(skeleton: &'a Skeleton) -> Self {
        let (graph, roles) = (&skeleton.graph, &skeleton.roles);
        let mut starts = Table::default();
        for &block in &graph.cfg.order {
            let forward = graph.preds(block).filter(|&from| !graph.is_back_edge(from, block));
            let mut above =
                forward.map(|from| (roles[from] != Role::Decision).then(|| starts[from]));
            let shared = above.next().flatten().filter(|&first| above.all(|it| it == Some(first)));
            starts[block] = shared.filter(|_| !roles[block].is_point()).unwrap_or(block);
        }
        Self { skeleton, starts }
    }

    /// The edges into a block, as a list for each other region that they come from.
    pub fn arrivals(&self, block: Block) -> Vec<Edges> {
        let (mut places, mut lists) = (FxHashMap::default(), Vec::<Edges>::new());
        let is_point = self.skeleton.roles[block].is_point();
        for &edge in &self.skeleton.graph.cfg.preds[block] {
            if is_point || self.starts[edge.0] != self.starts[block] {
                let place = *places.entry(self.starts[edge.0]).or_insert(lists.len());
                lists.resize_with(lists.len().max(place + 1), Vec::new);
                lists[place].push(edge);
            }
        }
        lists
    }

    /// Where a region may or may not go on to code that it shares with others, has all of them enter
    /// that code by one switch, so that each has one way out. Returns whether SSA needs repair.
    pub fn merge_shared_tails(&self, body: &mut Body) -> bool {
        let (graph, roles) = (&self.skeleton.graph, &self.skeleton.roles);
        let is_between = |block: Block| matches!(roles[block], Role::Segment | Role::Past);
        let mut is_shared = Table::<Block, bool>::default();
        for &block in &graph.cfg.order {
            let (start, mut forward) = (
                self.starts[block],
                graph.preds(block).filter(|&from| !graph.is_back_edge(from, block)),
            );
            let first = forward.next();
            let meets = start == block && forward.any(|from| Some(from) != first);
            is_shared[block] = is_between(block) && (meets || is_shared[start]);
        }

        let (mut is_seen, mut changed) = (Table::<Block, bool>::default(), false);
        for &first in graph.cfg.order.iter().filter(|&&block| is_shared[block]) {
            // The edges into the shared code that is connected with `first`, and those that pass it by.
            let (mut work, mut edges, mut is_torn) = (vec![first], Edges::new(), false);
            let mut ways_out = FxHashMap::default();
            while let Some(block) = work.pop() {
                if !is_between(block) || std::mem::replace(&mut is_seen[block], true) {
                    continue;
                }
                work.extend(body[block].term.successors().chain(graph.preds(block)));
                if is_shared[block] {
                    edges.extend(graph.cfg.preds[block].iter().filter(|it| roles[it.0].is_point()));
                }
                for (n, to) in (0..).zip(body[block].term.successors()) {
                    if roles[to].is_point()
                        || is_between(to) && self.starts[to] != self.starts[block]
                    {
                        is_torn |= *ways_out.entry(self.starts[block]).or_insert(to) != to;
                        edges.extend((!is_shared[block]).then_some((block, n)));
                    }
                }
            }
            if is_torn {
                funnel(body, &edges, body[first].term.loc);
                changed = true;
            }
        }
        changed
    }

    /// Without these, an `if` at the end of a loop could become a `continue` that only some take.
    pub fn add_joins(&self, body: &mut Body) {
        for &block in &self.skeleton.graph.cfg.order {
            for edges in self.arrivals(block) {
                if edges.len() > 1 && self.skeleton.roles[edges[0].0] != Role::Decision {
                    add_join(body, &edges, block);
                }
            }
        }
    }
}

fn add_join(body: &mut Body, edges: &[(Block, u32)], to: Block) {
    let (join, params) = (body.add_block(&[]), body[to].params.clone());
    let same: Vec<_> = (0..params.len()).map(|n| agreed(body, edges, n)).collect();
    let mut onward = Args::new();
    for (&param, same) in params.iter().zip(&same) {
        onward.push(same.unwrap_or_else(|| body.add_param(join, body.ty(param))));
    }
    for &(from, edge) in edges {
        let (edge, mut same) = (&mut body[from].term.edges[edge as usize], same.iter());
        edge.args.retain(|_| same.next() == Some(&None));
        edge.to = join;
    }
    Builder::new(body, join).jump(to, &onward);
}
