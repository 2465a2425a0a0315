//! Lavapipe silently ignores conditions that are nested more than 80 deep, and Mesa nests all that
//! follows a conditional jump inside it. A long row of checks or of `continue`s is therefore deep.
//!
//! A block that would be too deep becomes a *relay*: it moves to the top of its loop or function,
//! after all that leads to it. The jumps before a relay end there, and go on as one.

use spirant_ir::{Block, Body, Table, Target};

use super::plan::Place;
use crate::control::graph::{Graph, has_barrier};
use crate::control::switches::LARGEST_SWITCH;

/// The levels that code may take. Each loop leaves a third of what remains to the loops inside it.
const LEVELS: u32 = 66;
/// What a loop has when the loops around it have taken nearly all.
const FEWEST_LEVELS: u32 = 4;
/// The levels that lavapipe follows.
pub const LAVAPIPE_LEVELS: u32 = 80;

#[derive(Clone, Copy, Default)]
struct Node {
    place: Option<Place>,
    /// The header of the loop that it is written in, if any.
    top: Option<Block>,
    /// How deep Mesa may nest it.
    depth: u32,
    /// The part of that which comes of being in arms, and is the most likely.
    arms: u32,
    /// How many joins follow its arms, and how many blocks its loop. A test may precede each.
    joins: u32,
    exits: u32,
    /// Whether a relay has left its subtree, so that the joins still to come must follow that.
    is_passed: bool,
}

/// Amends the places of blocks, which it is shown in reverse postorder.
pub struct Relays<'a> {
    body: &'a Body,
    graph: &'a Graph,
    nodes: Table<Block, Node>,
    /// The headers, and the entry, whose code must stay as it is.
    is_fixed: Table<Block, bool>,
    pub is_relay: Table<Block, bool>,
    /// The first block that is left too deep.
    pub too_deep: Option<Block>,
}

impl<'a> Relays<'a> {
    pub fn new(body: &'a Body, graph: &'a Graph, target: &Target) -> Self {
        // A browser would refuse a barrier after a relay, where uniform jumps have met the others.
        let mut is_fixed = Table::default();
        if target.wgsl_subset {
            is_fixed = graph.loops_holding(|block| has_barrier(body, block));
            is_fixed[Block::ENTRY] = graph.cfg.order.iter().any(|&block| has_barrier(body, block));
        }
        Self {
            body,
            graph,
            nodes: Table::default(),
            is_fixed,
            is_relay: Table::default(),
            too_deep: None,
        }
    }

    /// How much deeper than the block its arms may be.
    fn cost(&self, block: Block) -> u32 {
        self.body[block].term.edges.len().saturating_sub(1).min(LARGEST_SWITCH) as u32
    }

    pub fn amend(&mut self, block: Block, mut place: Place) -> Place {
        let parent = place.parent();
        let is_inside = self.graph.is_header[parent] && !matches!(place, Place::AfterLoop(_));
        let (parent_cost, node) = (self.cost(parent), &mut self.nodes[parent]);
        let (step, is_arm) = match place {
            Place::Arm(_) => (parent_cost, true),
            Place::Join(_) => (count(&mut node.joins), false),
            Place::AfterLoop(_) => (count(&mut node.exits), false),
        };
        let top = if is_inside { Some(parent) } else { node.top };
        let (mut depth, follows) = (node.depth + step, node.is_passed && !is_arm && !is_inside);
        let mut arms = node.arms + if is_arm { step } else { 0 };

        let root = top.unwrap_or(Block::ENTRY);
        let (base, cost) = (self.nodes[root].depth, self.cost(block));
        let levels = (LEVELS.saturating_sub(base) * 2 / 3).max(FEWEST_LEVELS);
        let is_deep = depth > base + 1 && depth + cost > base + levels && (cost > 0 || !is_arm);
        // A short way out of a loop is written in it, and stays there.
        if follows || is_deep && top == self.graph.outer[block] && !self.is_fixed[root] {
            self.pass(place, root);
            (place, depth, arms) = (Place::Join(root), base + 1, self.nodes[root].arms);
            (self.nodes[root].joins, self.is_relay[block]) = (1, true);
        }
        self.too_deep = self.too_deep.or((arms >= LAVAPIPE_LEVELS).then_some(block));
        self.nodes[block] = Node { place: Some(place), top, depth, arms, ..Node::default() };
        place
    }

    /// Marks the blocks between a place and the root.
    fn pass(&mut self, place: Place, root: Block) {
        let mut above = Some(place.parent());
        while let Some(block) = above.filter(|&it| it != root && !self.nodes[it].is_passed) {
            self.nodes[block].is_passed = true;
            above = self.nodes[block].place.map(Place::parent);
        }
    }
}

fn count(so_far: &mut u32) -> u32 {
    *so_far += 1;
    *so_far
}
