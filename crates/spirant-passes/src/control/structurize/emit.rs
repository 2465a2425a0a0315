//! Walks the tree of blocks and draws the edges, so that constructs nest by construction.
//!
//! The joins that are still to come form a stack of labels. An edge to the nearest one *falls* out
//! through the merge blocks of the selections around it, at no cost. Any other edge *escapes*: to the
//! innermost loop's merge block or latch if its label is not inside that loop, and otherwise to the
//! merge block of a switch. A one-case switch is put around the code only when a label turns out to
//! need one.

use rustc_hash::FxHashMap;
use smallvec::smallvec;
use spirant_ir::{
    Args, Block, Body, Builder, Edge, Exit, IntCond, Loc, Merge, Replacements, Table, Target,
    Terminator, Type, Value,
};

use super::plan::Plan;
use super::route::{Label, Open, Port, Route, gather};
use crate::control::graph::Graph;

/// Edges to a join with more predecessors than this break out rather than nest the code after them.
const CROWD: usize = 16;
/// A subtree with more blocks than this may be put off until the smaller joins around it are done.
const LARGE: u32 = 32;
/// How many joins it may be put off past.
const FURTHEST: usize = 16;

/// The parameters and terminators that the blocks had.
pub struct Source {
    params: Table<Block, Vec<Value>>,
    terms: Table<Block, Terminator>,
}

impl Source {
    pub fn take(body: &mut Body, graph: &Graph) -> Self {
        let mut source = Self { params: Table::default(), terms: Table::default() };
        for &block in &graph.cfg.order {
            source.terms[block] = std::mem::take(&mut body[block].term);
            if block != Block::ENTRY && !graph.is_header[block] {
                source.params[block] = std::mem::take(&mut body[block].params);
            } else {
                source.params[block].clone_from(&body[block].params);
            }
        }
        source
    }
}

/// Gives every block a terminator, and returns the values that stand for the old parameters.
pub fn emit(
    body: &mut Body,
    source: &Source,
    graph: &Graph,
    plan: &Plan,
    target: &Target,
) -> Replacements {
    let mut emitter = Emitter {
        body,
        source,
        graph,
        plan,
        merges_always: target.wgsl_subset,
        loc: Loc::NONE,
        replaced: Replacements::default(),
        tasks: Vec::new(),
        labels: Vec::new(),
        label_of: Table::default(),
        stretches: Vec::new(),
        loops: Vec::new(),
        breaks: Vec::new(),
        falling: None,
        arms: Vec::new(),
    };
    emitter.code(Block::ENTRY);
    while let Some(task) = emitter.tasks.pop() {
        emitter.run(task);
    }
    emitter.replaced
}

/// What an edge of a selection leads to.
enum Arm {
    /// A subtree, with the arguments of its root.
    Tree(Block, Args),
    Away(Route),
}

/// A step of the walk, which keeps its own stack.
enum Task {
    Follow(Port, Arm),
    /// Has the falling edge escape.
    Escape,
    /// Sets the falling edge aside for the selection's merge block.
    EndArm,
    /// Ends a selection, whose arms start at this index. A switch also takes the breaks from `breaks`.
    EndSelection {
        header: Block,
        arms: usize,
        breaks: Option<usize>,
    },
    /// Places the nearest label, and goes on until there are `labels` left and `stretches` are.
    NextLabel {
        labels: usize,
        stretches: usize,
    },
    EndLoop,
}

/// The code from one join to the next.
struct Stretch {
    /// An empty block at its start, which can become a one-case switch.
    start: Block,
    /// The number of breaks before it.
    breaks: usize,
}

struct Loop {
    header: Block,
    label: Label,
    exits: Vec<Open>,
    continues: Vec<Open>,
    /// How many relays are still to come. Until the last, an edge to the latch is a break.
    relays: usize,
}

struct Emitter<'a> {
    body: &'a mut Body,
    source: &'a Source,
    graph: &'a Graph,
    plan: &'a Plan,
    /// naga nests all that follows a branch with no merge block inside one of its arms.
    merges_always: bool,
    loc: Loc,
    replaced: Replacements,
    tasks: Vec<Task>,
    /// In pairs: a join or a loop's header, then room for a subtree that is put off until just before
    /// it. The first pair is the function's end, and has no block.
    labels: Vec<Option<Block>>,
    label_of: Table<Block, Option<Label>>,
    stretches: Vec<Stretch>,
    loops: Vec<Loop>,
    /// Edges that await a switch, each with the nearest label of any up to it.
    breaks: Vec<(Open, Label)>,
    /// The edge out of the code just written.
    falling: Option<Open>,
    arms: Vec<Open>,
}

impl Emitter<'_> {
    fn run(&mut self, task: Task) {
        match task {
            Task::Follow(port, Arm::Away(route)) => self.leave(Open { port, route }),
            Task::Follow(port, Arm::Tree(block, args)) => self.enter(port, block, args),
            Task::Escape => self.falling.take().into_iter().for_each(|open| self.escape(open)),
            Task::EndArm => self.arms.extend(self.falling.take()),
            Task::EndSelection { header, arms, breaks } => {
                let mut edges = self.arms.split_off(arms);
                let first = breaks.unwrap_or(self.breaks.len());
                edges.extend(self.breaks.drain(first..).map(|(open, _)| open));
                let (merge, open) = gather(self.body, edges, self.loc);
                self.body[header].merge = Merge::Selection(merge);
                match open {
                    Some(open) if breaks.is_some() => self.leave(open),
                    open => self.falling = open,
                }
            }
            Task::NextLabel { labels, stretches } => self.next_label(labels, stretches),
            Task::EndLoop => self.end_loop(),
        }
    }

    fn enter(&mut self, port: Port, block: Block, args: Args) {
        if let Some(label) = self.later_place(block) {
            self.labels[label as usize] = Some(block);
            self.falling = Some(Open { port, route: Route::to(self.body, label, &args) });
        } else if self.graph.is_header[block] {
            let port = self.open_labels(port, false, &self.plan.after_loop[block]);
            port.connect(self.body, block, args);
            self.code(block);
        } else {
            let params = self.source.params[block].iter();
            params.zip(args).for_each(|(&param, arg)| self.replaced.insert(param, arg));
            port.connect(self.body, block, Args::new());
            self.code(block);
        }
    }

    /// Where to put off a large subtree that does not lead to the nearest join. Otherwise each
    /// `assert!(a && b)` would nest the rest of the function one level deeper.
    fn later_place(&self, block: Block) -> Option<Label> {
        let (size, mut passed) = (self.plan.sizes[block], 0);
        if size <= LARGE || self.plan.is_flat {
            return None;
        }
        for label in (0..self.labels.len()).rev().skip(1).step_by(2).take(FURTHEST) {
            match self.labels[label] {
                Some(join) if !self.plan.reaches(block, join) => {
                    passed += self.plan.sizes[join];
                    if passed >= size || label == self.loop_label() as usize {
                        return None;
                    }
                }
                _ => {
                    let is_free = self.labels[label + 1].is_none();
                    return (passed > 0 && is_free).then_some(label as Label + 1);
                }
            }
        }
        None
    }

    /// Pushes labels for `joins`, which follow the code that the returned edge leads to.
    /// `after_end` takes the pair below them, an end that has no code, into the same row.
    fn open_labels(&mut self, port: Port, after_end: bool, joins: &[Block]) -> Port {
        if joins.is_empty() && !after_end {
            return port;
        }
        let labels = self.labels.len() - 2 * usize::from(after_end);
        self.tasks.push(Task::NextLabel { labels, stretches: self.stretches.len() });
        joins.iter().rev().for_each(|&join| self.push_label(Some(join)));
        self.start_stretch(port)
    }

    fn push_label(&mut self, block: Option<Block>) {
        if let Some(block) = block {
            self.label_of[block] = Some(self.labels.len() as Label);
        }
        self.labels.extend([block, None]);
    }

    fn start_stretch(&mut self, port: Port) -> Port {
        let port = port.extend(self.body);
        self.stretches.push(Stretch { start: port.from, breaks: self.breaks.len() });
        port
    }

    /// Writes what follows a block's instructions.
    fn code(&mut self, mut block: Block) {
        let (term, joins) = (&self.source.terms[block], &self.plan.joins[block]);
        let is_header = self.graph.is_header[block];
        let has_end = is_header || block == Block::ENTRY;
        self.loc = term.loc;
        self.body[block].merge = Merge::None;
        if is_header {
            let label = self.labels.len() as Label;
            let relays = joins.iter().filter(|&&join| self.plan.is_relay[join]).count();
            self.loops.push(Loop {
                header: block,
                label,
                exits: vec![],
                continues: vec![],
                relays,
            });
            self.tasks.push(Task::EndLoop);
        }
        if has_end {
            self.push_label(is_header.then_some(block));
        }
        if has_end || !joins.is_empty() {
            let port = Port::jump(self.body, block, self.loc);
            block = self.open_labels(port, has_end, joins).block(self.body);
        }
        match term.exit {
            Exit::Jump => {
                let (port, arm) =
                    (Port::jump(self.body, block, self.loc), self.arm(&term.edges[0]));
                self.tasks.push(Task::Follow(port, arm));
            }
            Exit::Branch => {
                let arms = [self.arm(&term.edges[0]), self.arm(&term.edges[1])];
                self.branch(block, term.args[0], arms);
            }
            Exit::Switch(_) => self.switch(block, term),
            Exit::Return | Exit::Abort | Exit::Unreachable => self.body[block].term = term.clone(),
        }
    }

    fn arm(&mut self, edge: &Edge) -> Arm {
        match self.label_of[edge.to] {
            Some(label) => Arm::Away(Route::to(self.body, label, &edge.args)),
            None => Arm::Tree(edge.to, edge.args.clone()),
        }
    }

    fn nearest_label(&self) -> Label {
        self.labels.len() as Label - 2
    }

    /// The label of the innermost loop's header, or else of the function's end.
    fn loop_label(&self) -> Label {
        self.loops.last().map_or(0, |innermost| innermost.label)
    }

    fn falls(&self, route: &Route) -> bool {
        route.nearest() >= if self.plan.is_flat { self.loop_label() } else { self.nearest_label() }
    }

    /// Whether some on the route leave the innermost loop and others do not.
    fn is_torn(&self, route: &Route) -> bool {
        route.labels[0] < self.loop_label() && route.nearest() >= self.loop_label()
    }

    fn branch(&mut self, header: Block, cond: Value, arms: [Arm; 2]) {
        Builder { body: self.body, block: header, loc: self.loc }.branch(cond, header, header);
        let join = self.labels[self.nearest_label() as usize];
        let falls = arms.each_ref().map(|arm| match *arm {
            Arm::Away(ref route) => self.falls(route),
            Arm::Tree(block, _) => {
                self.plan.is_flat
                    || join.is_some_and(|join| self.plan.reaches(block, join))
                    || self.later_place(block).is_some()
            }
        });
        let sizes = arms.each_ref().map(|arm| match *arm {
            Arm::Away(_) => 0,
            Arm::Tree(block, _) => self.plan.sizes[block],
        });
        let is_crowded = join.is_some_and(|join| self.plan.source_count(join) > CROWD);
        let [yes, no] = arms;
        let mut arms =
            [(Port { from: header, edge: 0 }, yes), (Port { from: header, edge: 1 }, no)];
        if falls == [true; 2] && (self.plan.is_flat || !is_crowded) {
            self.tasks.push(Task::EndSelection { header, arms: self.arms.len(), breaks: None });
            for (port, arm) in arms.into_iter().rev() {
                self.tasks.extend([Task::EndArm, Task::Follow(port, arm)]);
            }
            return;
        }

        // One arm escapes, and the other goes on after the selection rather than inside it.
        if (falls[0], sizes[0]) > (falls[1], sizes[1]) {
            arms.swap(0, 1);
        }
        let [(port, escaping), (onward_port, onward)] = arms;
        let onward_port = onward_port.extend(self.body);
        if self.merges_always || !matches!(&escaping, Arm::Away(route) if !self.is_torn(route)) {
            self.body[header].merge = Merge::Selection(onward_port.from);
        }
        self.tasks.push(Task::Follow(onward_port, onward));
        self.tasks.extend([Task::Escape, Task::Follow(port, escaping)]);
    }

    fn switch(&mut self, header: Block, term: &Terminator) {
        let breaks = Some(self.breaks.len());
        self.tasks.push(Task::EndSelection { header, arms: self.arms.len(), breaks });
        let mut cases = FxHashMap::<Block, Block>::default();
        let mut new = term.clone();
        for edge in new.edges.iter_mut().rev() {
            let case = *cases.entry(edge.to).or_insert_with(|| {
                let case = self.body.add_block(&[]);
                let (port, arm) = (Port::jump(self.body, case, self.loc), self.arm(edge));
                self.tasks.extend([Task::EndArm, Task::Follow(port, arm)]);
                case
            });
            *edge = Edge::from(case);
        }
        self.body[header].term = new;
    }

    fn leave(&mut self, open: Open) {
        if self.falls(&open.route) { self.falling = Some(open) } else { self.escape(open) }
    }

    fn escape(&mut self, mut open: Open) {
        let label = self.loop_label();
        if self.is_torn(&open.route) {
            let (block, route) = (open.port.block(self.body), &mut open.route);
            let mut b = Builder { body: self.body, block, loc: self.loc };
            let leaves = b.icmp_imm(IntCond::Ult, route.selector, label.into());
            b.branch(leaves, block, block);
            let labels = route.labels.drain(..route.labels.partition_point(|&other| other < label));
            let mut outward = Route {
                labels: labels.collect(),
                selector: route.selector,
                slots: route.slots.clone(),
            };
            self.trim(&mut outward);
            self.trim(route);
            self.escape(Open { port: Port { from: block, edge: 0 }, route: outward });
            open.port = Port { from: block, edge: 1 }.extend(self.body);
            if self.merges_always {
                self.body[block].merge = Merge::Selection(open.port.from);
            }
        }
        let nearest = open.route.nearest();
        match self.loops.last_mut() {
            Some(innermost) if nearest < label => innermost.exits.push(open),
            Some(innermost) if nearest == label && innermost.relays == 0 => {
                innermost.continues.push(open)
            }
            _ => {
                let before = self.breaks.last().map_or(0, |&(_, nearest)| nearest);
                self.breaks.push((open, nearest.max(before)));
            }
        }
    }

    /// Has a route that is left with one destination carry no more than that needs.
    fn trim(&mut self, route: &mut Route) {
        if let [label] = route.labels[..]
            && let Some(&Some(block)) = self.labels.get(label as usize)
        {
            let args = route.slots.arguments(self.body, &self.source.params[block]);
            *route = Route::to(self.body, label, &args);
        }
    }

    fn next_label(&mut self, labels: usize, stretches: usize) {
        let is_put_off = self.labels[self.labels.len() - 1].is_some();
        let label = self.nearest_label() + Label::from(is_put_off);
        let block = self.labels[label as usize].filter(|_| label != self.loop_label());
        let Some(block) = block else {
            self.labels.truncate(labels);
            self.stretches.truncate(stretches);
            return;
        };
        if self.plan.is_relay[block] && !is_put_off {
            self.catch_breaks(self.stretches[stretches].breaks);
            self.loops.last_mut().into_iter().for_each(|innermost| innermost.relays -= 1);
        } else {
            self.catch_breaks(self.breaks.partition_point(|&(_, nearest)| nearest < label));
        }
        if is_put_off {
            self.labels[label as usize] = None;
        } else {
            self.labels.truncate(label as usize);
        }
        let Open { mut port, mut route } =
            self.falling.take().expect("an edge leads to each label");
        if self.labels.len() > labels {
            self.tasks.push(Task::NextLabel { labels, stretches });
            port = self.start_stretch(port);
        } else {
            self.stretches.truncate(stretches);
        }

        let arm = Arm::Tree(block, route.slots.arguments(self.body, &self.source.params[block]));
        route.labels.pop();
        if route.labels.is_empty() {
            return self.tasks.push(Task::Follow(port, arm));
        }
        let header = port.block(self.body);
        let mut b = Builder { body: self.body, block: header, loc: self.loc };
        let arrives = b.icmp_imm(IntCond::Eq, route.selector, label.into());
        self.trim(&mut route);
        self.branch(header, arrives, [arm, Arm::Away(route)]);
    }

    /// Puts a one-case switch around the stretches with the breaks from `first` on, if there are any.
    fn catch_breaks(&mut self, first: usize) {
        if first == self.breaks.len() {
            return;
        }
        let outermost = self.stretches.partition_point(|stretch| stretch.breaks <= first) - 1;
        let Stretch { start, breaks } = self.stretches[outermost];
        self.stretches.truncate(outermost);
        let caught = self.breaks.drain(breaks..).map(|(open, _)| open);
        let edges = caught.chain(self.falling.take()).collect();
        let (merge, open) = gather(self.body, edges, self.loc);
        self.falling = open;
        let zero = self.body.constant(Type::I32, 0);
        let header = &mut self.body[start];
        (header.term.exit, header.term.args) = (Exit::Switch(Vec::new()), smallvec![zero]);
        header.merge = Merge::Selection(merge);
    }

    fn end_loop(&mut self) {
        self.run(Task::Escape);
        let Some(Loop { header, exits, continues, .. }) = self.loops.pop() else { return };
        let (latch, back) = gather(self.body, continues, self.loc);
        if let Some(Open { port, route }) = back {
            let args = route.slots.arguments(self.body, &self.source.params[header]);
            port.connect(self.body, header, args);
        }
        let (merge, onward) = gather(self.body, exits, self.loc);
        self.body[header].merge = Merge::Loop { merge, latch };
        onward.into_iter().for_each(|open| self.leave(open));
    }
}
