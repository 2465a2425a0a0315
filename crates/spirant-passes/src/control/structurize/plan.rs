//! Decides where each block goes.
//!
//! A block with one predecessor stands in that predecessor's arm. A join follows the code of its
//! immediate dominator, and a block that a loop leads out to follows the loop.

use spirant_ir::analysis::Lists;
use spirant_ir::{Block, Body, Exit, Module, Op, Space, Table, Target, Value};

use super::relays::Relays;
use crate::control::graph::{Graph, has_convergent};

/// A way out of a loop with more instructions than this runs after the loop, not in it.
const LONGEST_BREAK: u32 = 200;
/// One this short that touches no shared memory, such as a failed check, costs nothing in the loop.
const LIGHT_BREAK: u32 = 64;
/// Past this many switches within switches, the largest case follows its switch.
const NESTED_SWITCHES: u32 = 16;

/// A block's place in the tree.
#[derive(Clone, Copy)]
pub enum Place {
    /// In an arm of this block.
    Arm(Block),
    /// After the arms of this block.
    Join(Block),
    /// After the loop that this block heads.
    AfterLoop(Block),
}

impl Place {
    pub fn parent(self) -> Block {
        let (Self::Arm(parent) | Self::Join(parent) | Self::AfterLoop(parent)) = self;
        parent
    }
}

/// The tree of blocks.
pub struct Plan {
    /// Whether every block follows its loop's header, or the entry, in one row.
    pub is_flat: bool,
    /// The blocks that follow a block's arms, in order.
    pub joins: Lists<Block, Block>,
    /// The blocks that follow a header's loop, in order.
    pub after_loop: Lists<Block, Block>,
    /// The joins at which all earlier jumps end.
    pub is_relay: Table<Block, bool>,
    /// A block that lavapipe may not follow, since no relay could be put before it.
    pub too_deep: Option<Block>,
    /// The number of blocks in each subtree.
    pub sizes: Table<Block, u32>,
    /// Each block's number in a preorder walk.
    numbers: Table<Block, u32>,
    /// The numbers of each block's predecessors, rising.
    sources: Lists<Block, u32>,
}

impl Plan {
    pub fn nested(module: &Module, body: &Body, graph: &Graph, target: &Target) -> Self {
        let regions = Region::of_all(module, body, graph);
        let stays = breaks_kept_in_loops(body, graph, &regions);
        let mut switches = Table::<Block, u32>::default();
        let mut by_dominator = |block| {
            let parent = graph.doms.parent(block).unwrap_or(Block::ENTRY);
            let term = &body[parent].term;
            switches[block] = switches[parent];
            if graph.is_exit(parent, block) && !stays[block] {
                let around = std::iter::successors(graph.innermost(parent), |&h| graph.outer[h]);
                let left = around.take_while(|&header| Some(header) != graph.outer[block]);
                return Place::AfterLoop(left.last().unwrap_or(parent));
            }
            if graph.preds(block).any(|from| from != parent && !graph.is_back_edge(from, block)) {
                return Place::Join(parent);
            }
            if let Exit::Switch(_) = term.exit {
                // Invocations that reach a case by different values need not run it together.
                let is_shared = term.edges[0].to == block || graph.cfg.preds[block].len() > 1;
                let is_largest = regions[block].blocks > regions[parent].blocks / 2;
                if is_shared && regions[block].is_convergent
                    || is_largest && switches[parent] >= NESTED_SWITCHES
                {
                    return Place::Join(parent);
                }
                switches[block] += 1;
            }
            Place::Arm(parent)
        };
        let mut relays = Relays::new(body, graph, target);
        let plan = Self::new(graph, false, |block| relays.amend(block, by_dominator(block)));
        Self { is_relay: relays.is_relay, too_deep: relays.too_deep, ..plan }
    }

    pub fn flat(graph: &Graph) -> Self {
        Self::new(graph, true, |block| Place::Join(graph.outer[block].unwrap_or(Block::ENTRY)))
    }

    fn new(graph: &Graph, is_flat: bool, mut place: impl FnMut(Block) -> Place) -> Self {
        let order = &graph.cfg.order;
        let len = order.iter().max().map_or(0, |&last| spirant_ir::Entity::index(last) + 1);
        let (mut joins, mut after_loop, mut links) = (Vec::new(), Vec::new(), Vec::new());
        for &block in &order[1..] {
            let place = place(block);
            let parent = place.parent();
            links.push((parent, block));
            match place {
                Place::Arm(_) => {}
                Place::Join(_) => joins.push((parent, block)),
                Place::AfterLoop(_) => after_loop.push((parent, block)),
            }
        }
        let mut sizes = Table::filled(len, 1);
        links.iter().rev().for_each(|&(parent, block)| sizes[parent] += sizes[block]);
        let (mut numbers, mut taken) = (Table::filled(len, 0), Table::filled(len, 1));
        for &(parent, block) in &links {
            numbers[block] = numbers[parent] + taken[parent];
            taken[parent] += sizes[block];
        }
        let edges = order.iter().flat_map(|&to| graph.preds(to).map(move |from| (to, from)));
        let mut sources: Vec<_> = edges.map(|(to, from)| (to, numbers[from])).collect();
        sources.sort_unstable();
        Self {
            is_flat,
            is_relay: Table::default(),
            too_deep: None,
            joins: Lists::group(len, &joins),
            after_loop: Lists::group(len, &after_loop),
            sources: Lists::group(len, &sources),
            sizes,
            numbers,
        }
    }

    /// Whether a block in the subtree of `root` has an edge to `target`.
    pub fn reaches(&self, root: Block, target: Block) -> bool {
        let (sources, first) = (&self.sources[target], self.numbers[root]);
        let next = sources.get(sources.partition_point(|&source| source < first));
        next.is_some_and(|&source| source < first + self.sizes[root])
    }

    /// The number of blocks with an edge to this one.
    pub fn source_count(&self, block: Block) -> usize {
        self.sources[block].len()
    }
}

/// A summary of all that a block dominates.
#[derive(Clone, Copy, Default)]
struct Region {
    blocks: u32,
    insts: u32,
    /// The number of edges that lead out.
    exits: usize,
    /// The latest block that an edge from it leads to.
    end: Option<Block>,
    has_back_edge: bool,
    is_convergent: bool,
    touches_shared: bool,
}

impl Region {
    fn of_all(module: &Module, body: &Body, graph: &Graph) -> Table<Block, Self> {
        let mut regions = Table::filled(body.blocks.len(), Self::default());
        let latest = |&block: &Block| graph.cfg.rank(block);
        for &block in graph.cfg.order.iter().rev() {
            let data = &body[block];
            let mut operands = data.insts.iter().flat_map(|&value| &body[value].args);
            let mut region = Self {
                blocks: 1,
                insts: data.insts.len() as u32,
                exits: data.term.edges.len(),
                end: data.term.successors().max_by_key(latest),
                has_back_edge: data.term.successors().any(|to| graph.is_back_edge(block, to)),
                is_convergent: has_convergent(body, block),
                touches_shared: operands.any(|&value| is_shared(module, body, value)),
            };
            let children = &graph.doms.children[block];
            for inner in children.iter().map(|&child| regions[child]) {
                region.blocks += inner.blocks;
                region.insts += inner.insts;
                region.exits += inner.exits;
                region.end = region.end.into_iter().chain(inner.end).max_by_key(latest);
                region.has_back_edge |= inner.has_back_edge;
                region.is_convergent |= inner.is_convergent;
                region.touches_shared |= inner.touches_shared;
            }
            region.exits -= children.iter().map(|&to| graph.cfg.preds[to].len()).sum::<usize>();
            regions[block] = region;
        }
        regions
    }

    fn is_light(self) -> bool {
        self.insts <= LIGHT_BREAK && !self.touches_shared
    }
}

/// Whether the value is an address in a buffer or in workgroup memory.
fn is_shared(module: &Module, body: &Body, value: Value) -> bool {
    let Op::Element(_) = body[value].op else { return false };
    let Op::Global(global) = body[body[value].args[0]].op else { return false };
    module[global].binding.is_some() || module[global].space == Space::WORKGROUP
}

/// The blocks outside a loop that are written inside it, before a `break`.
///
/// That spares a selector when they share a destination. The loop's own end stays outside if it
/// can, since inside it would run once for each iteration at which some invocation leaves.
fn breaks_kept_in_loops(
    body: &Body,
    graph: &Graph,
    regions: &Table<Block, Region>,
) -> Table<Block, bool> {
    let mut stays = Table::<Block, bool>::default();
    let mut exits = Vec::new();
    for &from in &graph.cfg.order {
        let Some(header) = graph.innermost(from) else { continue };
        let is_latch = body[from].term.successors().any(|to| to == header);
        for to in body[from].term.successors().filter(|&to| graph.is_exit(from, to)) {
            let region = regions[to];
            stays[to] = graph.preds(to).all(|other| other == from)
                && !(region.has_back_edge || region.is_convergent)
                && region.exits <= 1
                && region.insts <= LONGEST_BREAK;
            exits.push((header, is_latch, to));
        }
    }
    exits.sort_by_key(|&(header, ..)| header);
    for exits in exits.chunk_by(|a, b| a.0 == b.0) {
        let is_light = |to| stays[to] && regions[to].is_light();
        let end = |to| if stays[to] { regions[to].end } else { Some(to) };
        let own_end = exits.iter().min_by_key(|&&(_, is_latch, to)| (!is_latch, is_light(to)));
        let Some(&(.., own_end)) = own_end else { continue };
        let mut others = exits.iter().map(|exit| exit.2).filter(|&to| to != own_end);
        if !others.any(|to| end(to) == end(own_end) && (is_light(own_end) || !is_light(to))) {
            stays[own_end] = false;
        }
    }
    stays
}
