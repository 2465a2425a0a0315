//! Edges that are yet to be drawn, and the merge blocks that gather them.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{Args, Block, Body, Edge, Loc, Op, Terminator, Type, Value};

use crate::control::slots::{Layout, Slots};

/// A destination, by its place on the stack of destinations: the nearer, the higher.
pub type Label = u32;

/// One edge of a block's terminator.
#[derive(Clone, Copy)]
pub struct Port {
    pub from: Block,
    pub edge: usize,
}

impl Port {
    /// Ends the block with a jump, and gives its edge.
    pub fn jump(body: &mut Body, from: Block, loc: Loc) -> Self {
        body[from].term = Terminator::jump(from, loc);
        Self { from, edge: 0 }
    }

    pub fn connect(self, body: &mut Body, to: Block, args: Args) {
        body[self.from].term.edges[self.edge] = Edge { to, args };
    }

    /// Leads the edge to a new block.
    pub fn block(self, body: &mut Body) -> Block {
        let block = body.add_block(&[]);
        self.connect(body, block, Args::new());
        block
    }

    /// Leads the edge through a new block, and gives the edge out of that.
    pub fn extend(self, body: &mut Body) -> Self {
        let (block, loc) = (self.block(body), body[self.from].term.loc);
        Self::jump(body, block, loc)
    }
}

/// Where the invocations on an edge are going, and what they carry.
pub struct Route {
    /// The destinations that they may have, rising. There is at least one.
    pub labels: SmallVec<[Label; 4]>,
    /// Holds the destination of each.
    pub selector: Value,
    pub slots: Slots,
}

impl Route {
    pub fn to(body: &mut Body, label: Label, args: &[Value]) -> Self {
        let selector = body.constant(Type::I32, label.into());
        Self { labels: smallvec![label], selector, slots: Slots::new(body, args) }
    }

    pub fn nearest(&self) -> Label {
        self.labels[self.labels.len() - 1]
    }
}

/// An edge whose target is not yet known.
pub struct Open {
    pub port: Port,
    pub route: Route,
}

/// Leads the edges to a new block. Gives it, and the way on from it unless there were none.
pub fn gather(body: &mut Body, mut edges: Vec<Open>, loc: Loc) -> (Block, Option<Open>) {
    // Only the two edges of an empty `if` can come from one block.
    if let [a, b] = &mut edges[..]
        && a.port.from == b.port.from
    {
        b.port = b.port.extend(body);
    }
    let merge = body.add_block(&[]);
    let Some(widest) = edges.iter_mut().max_by_key(|open| open.route.labels.len()) else {
        return (merge, None);
    };
    let mut labels = std::mem::take(&mut widest.route.labels);
    let mut more: Vec<Label> = edges.iter().flat_map(|open| &open.route.labels).copied().collect();
    more.sort_unstable();
    for label in more {
        if let Err(at) = labels.binary_search(&label) {
            labels.insert(at, label);
        }
    }

    let mut layout = Layout::new();
    edges.iter().for_each(|open| open.route.slots.widen(body, &mut layout));
    let mut rows = Vec::with_capacity(edges.len());
    for open in &edges {
        let mut row = open.route.slots.fill(body, &layout);
        row.push(open.route.selector);
        rows.push(row);
        open.port.connect(body, merge, Args::new());
    }
    layout.push(Type::I32);
    let mut values = Args::new();
    for (n, &ty) in layout.iter().enumerate() {
        // A lone value needs no parameter here. If it does not dominate, the repair adds one.
        let mut given = rows.iter().map(|row| row[n]).filter(|&arg| body[arg].op != Op::Undef);
        let first = given.next().unwrap_or(rows[0][n]);
        if given.all(|arg| arg == first) {
            values.push(first);
            continue;
        }
        values.push(body.add_param(merge, ty));
        for (open, row) in edges.iter().zip(&rows) {
            body[open.port.from].term.edges[open.port.edge].args.push(row[n]);
        }
    }
    let (slots, selector) = values.split_at(values.len() - 1);
    let route = Route { labels, selector: selector[0], slots: Slots::new(body, slots) };
    (merge, Some(Open { port: Port::jump(body, merge, loc), route }))
}
