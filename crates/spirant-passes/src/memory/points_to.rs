//! Which objects each pointer can lead to.
//!
//! Pointers that flow into one another are merged into a class, in almost linear time. One class
//! has all that was stored to memory or turned into an integer, and all that came back from there,
//! so copies and arithmetic on addresses need no following. Beside its class, a pointer that stays
//! within one object is known by that object.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    AtomicOp, BinaryOp, Block, Body, CastOp, Entity, Exit, Func, Global, GlobalFlags, Module, Op,
    Symbol, Table, Type, Value,
};

use crate::common::instructions;
use crate::panics::Argument;

/// Something with an address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Symbol(Symbol),
    Alloca(Func, Value),
}

pub(super) struct Object {
    pub source: Source,
    pub read: bool,
    pub written: bool,
    /// Other invocations may be waiting for what is written to it.
    pub synchronised: bool,
    /// Some access to it has an offset that is not a constant.
    pub indexed: bool,
    node: u32,
}

/// What is known of a pointer by itself.
#[derive(Clone, Copy, Default, PartialEq)]
enum Known<T> {
    #[default]
    Unvisited,
    Is(T),
    Varies,
}

impl<T: Copy + PartialEq> Known<T> {
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unvisited, known) | (known, Self::Unvisited) => known,
            _ if self == other => self,
            _ => Self::Varies,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Fact {
    /// Unvisited, in the end, for null and the like.
    object: Known<u32>,
    /// The offset modulo 4.
    skew: Known<u8>,
}

impl Fact {
    const VARIES: Self = Self { object: Known::Varies, skew: Known::Varies };

    fn join(self, other: Self) -> Self {
        Self { object: self.object.join(other.object), skew: self.skew.join(other.skew) }
    }
}

/// What a pointer can lead to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Targets {
    Nothing,
    Object(u32),
    Class(u32),
}

/// The class of the pointers that passed through memory or an integer.
const ESCAPED: u32 = 0;

/// A walk takes a pointer along one more back edge. In the last, parameters have only their class.
const MAX_WALKS: usize = 32;

#[derive(Default)]
pub(super) struct PointsTo {
    pub objects: Vec<Object>,
    /// By class, the objects in it.
    members: rustc_hash::FxHashMap<u32, Vec<u32>>,
    /// The classes through which memory is accessed with no one object known.
    pub mixed: Vec<u32>,
    /// The classes that have a pointer to a constant, odd offset in an object.
    uneven: Vec<u32>,
    /// About how many words are accessed at offsets that are not constants.
    pub indexed_words: usize,
    index: rustc_hash::FxHashMap<Source, u32>,
    parents: Vec<u32>,
    /// The nodes of a function's values start here, and those of its results follow.
    first_node: Table<Func, (u32, u32)>,
    facts: Table<Func, Table<Value, Fact>>,
}

/// Whether an integer is a multiple of 4, by a shallow look.
pub(super) fn is_multiple_of_4(body: &Body, value: Value, depth: u32) -> bool {
    let inst = &body[value];
    let operand = |n: usize| depth > 0 && is_multiple_of_4(body, inst.args[n], depth - 1);
    match inst.op {
        Op::Const(bits) => bits % 4 == 0,
        Op::Binary(BinaryOp::Shl) => {
            body.as_const(inst.args[1]).is_some_and(|by| by >= 2) || operand(0)
        }
        Op::Binary(BinaryOp::Mul | BinaryOp::And) => operand(1) || operand(0),
        Op::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::Or | BinaryOp::Xor) => {
            operand(1) && operand(0)
        }
        Op::Cast(CastOp::ZExt | CastOp::SExt | CastOp::Trunc) => operand(0),
        Op::Select => operand(1) && operand(2),
        _ => false,
    }
}

/// Whether a pointer is a constant distance into an alloca or a global.
fn is_fixed(body: &Body, pointer: Value) -> bool {
    let base = match (body[pointer].op, &body[pointer].args[..]) {
        (Op::PtrAdd, &[base, offset]) if body.as_const(offset).is_some() => base,
        _ => pointer,
    };
    matches!(body[base].op, Op::Alloca { .. } | Op::Global(_))
}

impl PointsTo {
    /// `exposed` are globals that the host's code reads without the device passing their address.
    pub fn new(module: &Module, exposed: &[Global]) -> Self {
        let mut this = Self::default();
        let mut nodes = ESCAPED + 1;
        for (func, body) in module.bodies() {
            let results = nodes + body.values.len() as u32;
            this.first_node[func] = (nodes, results);
            nodes = results + module[func].signature.results.len() as u32;
        }
        this.parents = (0..nodes).collect();
        for (func, body) in module.bodies() {
            this.trace(module, func, body);
            this.unify(module, func, body);
        }
        for &global in exposed {
            if let Some(object) = this.object_of(Source::Symbol(Symbol::Global(global))) {
                this.merge(this.objects[object as usize].node, ESCAPED);
            }
        }
        let mut next = 0;
        while let Some(object) = this.objects.get(next) {
            next += 1;
            let Source::Symbol(Symbol::Global(global)) = object.source else { continue };
            for reloc in module[global].init.iter().flat_map(|init| &init.relocs) {
                let target = this.intern(Source::Symbol(reloc.target));
                this.uneven.extend((reloc.addend % 4 != 0).then_some(ESCAPED));
                this.merge(this.objects[target as usize].node, ESCAPED);
            }
        }
        for node in 0..this.parents.len() as u32 {
            this.parents[node as usize] = this.find(node);
        }
        for (index, object) in (0..).zip(&this.objects) {
            this.members.entry(this.parents[object.node as usize]).or_default().push(index);
        }
        this.uneven.iter_mut().for_each(|node| *node = this.parents[*node as usize]);
        this.uneven.sort_unstable();
        this.note_accesses(module);
        this
    }

    fn intern(&mut self, source: Source) -> u32 {
        *self.index.entry(source).or_insert_with(|| {
            let node = self.parents.len() as u32;
            self.parents.push(node);
            self.objects.push(Object {
                source,
                read: false,
                written: false,
                synchronised: false,
                indexed: false,
                node,
            });
            self.objects.len() as u32 - 1
        })
    }

    fn find(&mut self, mut node: u32) -> u32 {
        while self.parents[node as usize] != node {
            let grandparent = self.parents[self.parents[node as usize] as usize];
            self.parents[node as usize] = grandparent;
            node = grandparent;
        }
        node
    }

    /// The lower root stays one, so [`ESCAPED`] always names its class.
    fn merge(&mut self, a: u32, b: u32) {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    fn fact(&mut self, body: &Body, facts: &Table<Value, Fact>, value: Value) -> Fact {
        let mut start_of = |symbol| Fact {
            object: Known::Is(self.intern(Source::Symbol(symbol))),
            skew: Known::Is(0),
        };
        match body[value].op {
            Op::Global(global) => start_of(Symbol::Global(global)),
            Op::Func(func) => start_of(Symbol::Func(func)),
            _ => facts[value],
        }
    }

    /// Whether a pointer leads to a handle, which is its own address.
    fn holds_itself(&self, module: &Module, pointer: Fact) -> bool {
        let Known::Is(object) = pointer.object else { return false };
        matches!(self.objects[object as usize].source, Source::Symbol(Symbol::Global(global))
            if super::resources::is_descriptor(&module[global]))
    }

    /// Finds the one object and the skew of each pointer that has them.
    fn trace(&mut self, module: &Module, func: Func, body: &Body) {
        let order = reverse_postorder(body);
        let mut facts = Table::filled(body.values.len(), Fact::default());
        body[Block::ENTRY].params.iter().for_each(|&param| facts[param] = Fact::VARIES);
        let (mut changed, mut walks) = (true, 0);
        while std::mem::take(&mut changed) {
            walks += 1;
            if walks == MAX_WALKS {
                let params = order.iter().flat_map(|&block| &body[block].params);
                params.for_each(|&param| facts[param] = Fact::VARIES);
            }
            for &block in &order {
                for &value in body[block].insts.iter().filter(|&&value| body.ty(value).is_ptr()) {
                    let args = &body[value].args;
                    facts[value] = match body[value].op {
                        Op::Alloca { .. } => {
                            let object = self.intern(Source::Alloca(func, value));
                            Fact { object: Known::Is(object), skew: Known::Is(0) }
                        }
                        Op::PtrAdd => {
                            let base = self.fact(body, &facts, args[0]);
                            let skew = match (base.skew, body.as_const(args[1])) {
                                (Known::Is(skew), Some(bytes)) => {
                                    Known::Is((skew + (bytes % 4) as u8) % 4)
                                }
                                (Known::Is(_), None) if !is_multiple_of_4(body, args[1], 5) => {
                                    Known::Varies
                                }
                                (skew, _) => skew,
                            };
                            Fact { skew, ..base }
                        }
                        Op::Cast(CastOp::SpaceCast) | Op::Pointee(_) => {
                            self.fact(body, &facts, args[0])
                        }
                        Op::Select => {
                            self.fact(body, &facts, args[1]).join(self.fact(body, &facts, args[2]))
                        }
                        Op::Load(_) => {
                            let from = self.fact(body, &facts, args[0]);
                            if self.holds_itself(module, from) { from } else { Fact::VARIES }
                        }
                        _ => Fact::VARIES,
                    };
                }
                for edge in &body[block].term.edges {
                    let pairs = body[edge.to].params.iter().zip(&edge.args);
                    for (&param, &arg) in pairs.filter(|(_, arg)| body.ty(**arg).is_ptr()) {
                        let joined = facts[param].join(self.fact(body, &facts, arg));
                        changed |= std::mem::replace(&mut facts[param], joined) != joined;
                    }
                }
            }
        }
        self.facts[func] = facts;
    }

    /// A value's node; none for what is no pointer, or points to nothing.
    fn node(&mut self, func: Func, body: &Body, value: Value) -> Option<u32> {
        let source = match body[value].op {
            _ if !body.ty(value).is_ptr() => return None,
            Op::Const(_) | Op::Undef => return None,
            Op::Global(global) => Source::Symbol(Symbol::Global(global)),
            Op::Func(func) => Source::Symbol(Symbol::Func(func)),
            Op::Alloca { .. } => Source::Alloca(func, value),
            _ => return Some(self.first_node[func].0 + value.index() as u32),
        };
        let object = self.intern(source);
        Some(self.objects[object as usize].node)
    }

    fn flow(&mut self, func: Func, body: &Body, value: Value, into: u32) {
        if let Some(node) = self.node(func, body, value) {
            self.merge(node, into);
            let derived = into
                .checked_sub(self.first_node[func].0)
                .and_then(|n| body.values.get(Value::new(n as usize)));
            if matches!(self.facts[func][value].skew, Known::Is(1..))
                && derived.is_none_or(|inst| inst.op != Op::PtrAdd)
            {
                self.uneven.push(node);
            }
        }
    }

    /// Whether no pointer can be made from what `user` computes with the address `address`.
    fn forgets_address(&self, func: Func, body: &Body, user: Value, address: Value) -> bool {
        let inst = &body[user];
        let object = |value: Value| match (body[value].op, body[value].args.first()) {
            (Op::Cast(CastOp::PtrToInt), Some(&pointer)) => {
                self.targets(func, body, pointer, false)
            }
            _ => Targets::Nothing,
        };
        match inst.op {
            // A 32-bit address tells objects apart only if they have escaped.
            Op::ICmp(_) => inst.args.iter().all(|&arg| body.ty(arg) == Type::I64),
            Op::Binary(BinaryOp::And) => {
                body.as_const(inst.args[1]).is_some_and(|mask| mask < 1 << 16)
            }
            Op::Binary(BinaryOp::Sub) => {
                matches!(object(address), Targets::Object(_))
                    && object(inst.args[0]) == object(inst.args[1])
            }
            _ => false,
        }
    }

    fn unify(&mut self, module: &Module, func: Func, body: &Body) {
        let (first, results) = self.first_node[func];
        let own = |value: Value| first + value.index() as u32;
        let address_of = |value: Value| {
            (body[value].op == Op::Cast(CastOp::PtrToInt)).then(|| body[value].args[0])
        };
        for block in reverse_postorder(body) {
            for &value in &body[block].insts {
                let inst = &body[value];
                for &arg in &inst.args {
                    match address_of(arg) {
                        Some(pointer) if !self.forgets_address(func, body, value, arg) => {
                            self.flow(func, body, pointer, ESCAPED);
                        }
                        // The host has its own copy of a constant that a report names.
                        _ if matches!(inst.op, Op::Report { .. })
                            && Argument::of(module, body, arg) != Argument::Recorded => {}
                        _ => _ = self.node(func, body, arg),
                    }
                }
                match inst.op {
                    Op::PtrAdd | Op::Select | Op::Cast(CastOp::SpaceCast) | Op::Pointee(_) => {
                        inst.args.iter().for_each(|&arg| self.flow(func, body, arg, own(value)));
                    }
                    Op::Store(_) | Op::Atomic(..) => {
                        inst.args[1..].iter().for_each(|&arg| self.flow(func, body, arg, ESCAPED));
                        self.flow(func, body, value, ESCAPED);
                    }
                    Op::Call(callee) => {
                        let (first, results) = self.first_node[callee];
                        let params =
                            module[callee].body.iter().flat_map(|body| &body[Block::ENTRY].params);
                        for (param, &arg) in params.zip(&inst.args) {
                            self.flow(func, body, arg, first + param.index() as u32);
                        }
                        self.flow(func, body, value, results);
                    }
                    Op::Result(n) => match body[inst.args[0]].op {
                        Op::Call(callee) => {
                            self.flow(func, body, value, self.first_node[callee].1 + n)
                        }
                        _ => self.flow(func, body, value, ESCAPED),
                    },
                    Op::Alloca { .. } => _ = self.node(func, body, value),
                    _ => self.flow(func, body, value, ESCAPED),
                }
            }
            let term = &body[block].term;
            for pointer in term.uses().filter_map(address_of) {
                self.flow(func, body, pointer, ESCAPED);
            }
            for edge in &term.edges {
                for (&param, &arg) in body[edge.to].params.iter().zip(&edge.args) {
                    self.flow(func, body, arg, own(param));
                }
            }
            for (n, &arg) in (0..).zip(&term.args).filter(|_| term.exit == Exit::Return) {
                self.flow(func, body, arg, results + n);
            }
        }
    }

    fn note_accesses(&mut self, module: &Module) {
        // Each kind of access to each set of targets is spread over the objects only once.
        let mut seen = rustc_hash::FxHashSet::default();
        for (func, body) in module.bodies() {
            for value in instructions(body) {
                let inst = &body[value];
                let kinds: &[(bool, bool)] = match inst.op {
                    Op::Load(_) | Op::Atomic(AtomicOp::Load, ..) => &[(true, false)],
                    Op::Store(_) | Op::Fill(_) => &[(false, true)],
                    // Only an object with storage has an address that tells where it is.
                    Op::Spirv(spirv::Op::GenericPtrMemSemantics) => &[(true, false)],
                    Op::Atomic(..) => &[(true, true)],
                    Op::Copy { .. } => &[(false, true), (true, false)],
                    _ => continue,
                };
                let synchronised = inst.flags.contains(spirant_ir::Flags::VOLATILE);
                for (&pointer, &(reads, writes)) in inst.args.iter().zip(kinds) {
                    let targets = self.targets(func, body, pointer, true);
                    let indexed = !is_fixed(body, pointer);
                    let ty = inst.args.get(1).map_or(inst.ty, |&value| body.ty(value));
                    self.indexed_words +=
                        usize::from(indexed) * ty.store_size(64).div_ceil(4) as usize;
                    if !seen.insert((targets, reads, writes, synchronised, indexed)) {
                        continue;
                    }
                    if let Targets::Class(class) = targets {
                        self.mixed.push(class);
                    }
                    for index in self.objects_of(targets) {
                        let object = &mut self.objects[index as usize];
                        let writable = match object.source {
                            Source::Symbol(Symbol::Func(_)) => continue,
                            Source::Symbol(Symbol::Global(global)) => {
                                !module[global].flags.contains(GlobalFlags::READ_ONLY)
                                    && !super::resources::is_descriptor(&module[global])
                            }
                            Source::Alloca(..) => true,
                        };
                        // An object that nothing reads gets no storage, so a store that may go
                        // to it or to another would land in the other.
                        object.read |=
                            reads || synchronised || matches!(targets, Targets::Class(_));
                        object.written |= writes && writable;
                        object.synchronised |= synchronised;
                        object.indexed |=
                            indexed || matches!(inst.op, Op::Copy { .. } | Op::Fill(_));
                    }
                }
            }
        }
        self.mixed.sort_unstable();
        self.mixed.dedup();
    }

    /// What a pointer can lead to. Classes are final only once all is `unified`.
    pub fn targets(&self, func: Func, body: &Body, pointer: Value, unified: bool) -> Targets {
        let symbol = |symbol| {
            self.object_of(Source::Symbol(symbol)).map_or(Targets::Nothing, Targets::Object)
        };
        match (body[pointer].op, self.facts[func][pointer].object) {
            (Op::Global(global), _) => symbol(Symbol::Global(global)),
            (Op::Func(func), _) => symbol(Symbol::Func(func)),
            (_, Known::Is(object)) => Targets::Object(object),
            (_, Known::Varies) if unified => {
                Targets::Class(self.parents[self.first_node[func].0 as usize + pointer.index()])
            }
            _ => Targets::Nothing,
        }
    }

    /// A pointer's offset modulo 4, if it is always the same.
    pub fn skew(&self, func: Func, body: &Body, pointer: Value) -> Option<u8> {
        match (body[pointer].op, self.facts[func][pointer].skew) {
            (Op::Global(_), _) => Some(0),
            (_, Known::Is(skew)) => Some(skew),
            _ => None,
        }
    }

    /// Whether the pointer may be the address of a member of a packed struct.
    pub fn may_be_packed(&self, func: Func, pointer: Value) -> bool {
        let class = self.parents[self.first_node[func].0 as usize + pointer.index()];
        self.facts[func][pointer].skew == Known::Varies && self.uneven.binary_search(&class).is_ok()
    }

    pub fn object_of(&self, source: Source) -> Option<u32> {
        self.index.get(&source).copied()
    }

    pub fn objects_of(&self, targets: Targets) -> Vec<u32> {
        match targets {
            Targets::Nothing => Vec::new(),
            Targets::Object(object) => vec![object],
            Targets::Class(class) => self.members.get(&class).cloned().unwrap_or_default(),
        }
    }

    /// What a pointer that was in memory can lead to.
    pub fn escaped() -> Targets {
        Targets::Class(ESCAPED)
    }
}
