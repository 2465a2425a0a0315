//! Reads the blocks of a function.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::literal;
use super::parse::Parser;
use super::scan::Scanner;
use crate::{
    Access, Args, AtomicOp, BinaryOp, Block, Body, CastOp, Edge, Entity, Exit, FloatCond, Func,
    Inst, IntCond, Merge, Op, Order, OverflowOp, Result, Scope, Symbol, Terminator, TernaryOp,
    Type, UnaryOp, Value,
};

/// A constant with no suffix waits for the end of the function, where every type is known.
/// Meanwhile its handle is this plus its place in the queue.
const WAITING: usize = 1 << 31;

static OPCODES: LazyLock<FxHashMap<String, spirv::Op>> = LazyLock::new(|| {
    let opcodes = (0..=u16::MAX).filter_map(|code| spirv::Op::from_u32(code.into()));
    opcodes.map(|op| (format!("{op:?}"), op)).collect()
});

/// Names of one kind, which may be used before they are defined.
#[derive(Default)]
struct Labels<'a, K> {
    /// Each with whether it is defined.
    names: FxHashMap<&'a str, (K, bool)>,
    early_uses: Vec<(&'a str, Scanner<'a>)>,
}

impl<'a, K: Copy> Labels<'a, K> {
    fn get(&mut self, s: &mut Scanner<'a>, make: impl FnOnce() -> K) -> Result<K> {
        let (start, name) = (*s, s.word()?);
        let entry = self.names.entry(name).or_insert_with(|| {
            self.early_uses.push((name, start));
            (make(), false)
        });
        Ok(entry.0)
    }

    fn define(&mut self, s: &Scanner<'a>, name: &'a str, make: impl FnOnce() -> K) -> Result<K> {
        let (handle, defined) = self.names.entry(name).or_insert_with(|| (make(), false));
        if std::mem::replace(defined, true) {
            return Err(s.error(format_args!("`{name}` is defined twice")));
        }
        Ok(*handle)
    }

    fn finish(&self) -> Result<()> {
        match self.early_uses.iter().find(|(name, _)| !self.names[name].1) {
            Some((name, s)) => Err(s.error(format_args!("`{name}` is not defined"))),
            None => Ok(()),
        }
    }
}

struct BodyParser<'a, 'p> {
    parser: &'p mut Parser<'a>,
    body: Body,
    values: Labels<'a, Value>,
    blocks: Labels<'a, Block>,
    waiting: Vec<(Scanner<'a>, &'a str)>,
}

/// Reads from after `{` to after `}`.
pub(super) fn parse_body<'a>(
    parser: &mut Parser<'a>,
    s: &mut Scanner<'a>,
    func: Func,
    params: &[Option<&'a str>],
) -> Result<Body> {
    let body = Body::new(&parser.module[func].signature.params);
    let (values, blocks) = Default::default();
    let mut p = BodyParser { parser, body, values, blocks, waiting: Vec::new() };
    for (name, &param) in params.iter().zip(&p.body[Block::ENTRY].params) {
        if let Some(name) = name {
            p.values.define(s, name, || param)?;
        }
    }
    s.end_line()?;
    s.next_line();
    let mut ahead = *s;
    if let (Some(name), true) = (ahead.word_as(Some), ahead.eat(":")) {
        p.blocks.define(s, name, || Block::ENTRY)?;
        *s = ahead;
    }
    let mut block = Block::ENTRY;
    loop {
        p.block(s, block)?;
        s.end_line()?;
        s.next_line();
        if s.eat("}") {
            break;
        }
        block = p.label(s)?;
    }
    p.values.finish()?;
    p.blocks.finish()?;
    p.settle_constants(func)?;
    Ok(p.body)
}

fn placeholder(body: &mut Body) -> Value {
    body.values.push(Inst::new(Op::Param, Type::VOID, &[]))
}

impl<'a> BodyParser<'a, '_> {
    fn ty(&mut self, s: &mut Scanner<'a>) -> Result<Type> {
        s.ty(&mut self.parser.module.names)
    }

    fn suffix(&mut self, s: &mut Scanner<'a>) -> Result<Option<Type>> {
        s.eat(":").then(|| self.ty(s)).transpose()
    }

    fn label(&mut self, s: &mut Scanner<'a>) -> Result<Block> {
        let (start, name) = (*s, s.expect_as("a label or `}`", Some)?);
        let block = self.blocks.define(&start, name, || self.body.add_block(&[]))?;
        if s.peek() == b'(' {
            s.list(|s| {
                s.expect("%")?;
                let (start, name) = (*s, s.word()?);
                let param = self.values.define(&start, name, || placeholder(&mut self.body))?;
                s.expect(":")?;
                self.body[param].ty = self.ty(s)?;
                self.body[block].params.push(param);
                Ok(())
            })?;
        }
        s.expect(":")?;
        Ok(block)
    }

    fn block(&mut self, s: &mut Scanner<'a>, block: Block) -> Result<()> {
        loop {
            s.next_line();
            if let Some(exit) = s.word_as(exit_named) {
                self.body[block].term = self.terminator(s, exit)?;
                return Ok(());
            } else if s.keyword("selection_merge") {
                self.body[block].merge = Merge::Selection(self.target(s)?);
            } else if s.keyword("loop_merge") {
                let merge = self.target(s)?;
                s.expect(",")?;
                self.body[block].merge = Merge::Loop { merge, latch: self.target(s)? };
            } else {
                let value = self.instruction(s)?;
                self.body[block].insts.push(value);
            }
            s.end_line()?;
        }
    }

    fn target(&mut self, s: &mut Scanner<'a>) -> Result<Block> {
        self.blocks.get(s, || self.body.add_block(&[]))
    }

    fn edge(&mut self, s: &mut Scanner<'a>) -> Result<Edge> {
        let mut edge = Edge::from(self.target(s)?);
        if s.peek() == b'(' {
            self.arguments(s, &mut edge.args)?;
        }
        Ok(edge)
    }

    fn terminator(&mut self, s: &mut Scanner<'a>, mut exit: Exit) -> Result<Terminator> {
        let (mut args, mut edges) = (Args::new(), SmallVec::new());
        match &mut exit {
            Exit::Jump => edges.push(self.edge(s)?),
            Exit::Branch => {
                args.push(self.operand(s)?);
                for _ in 0..2 {
                    s.expect(",")?;
                    edges.push(self.edge(s)?);
                }
            }
            Exit::Switch(cases) => {
                args.push(self.operand(s)?);
                s.expect(",")?;
                edges.push(self.edge(s)?);
                while s.eat(",") {
                    cases.push(s.number()?);
                    s.expect("->")?;
                    edges.push(self.edge(s)?);
                }
            }
            Exit::Return => self.operands(s, &mut args)?,
            Exit::Abort | Exit::Unreachable => {}
        }
        Ok(Terminator { exit, args, edges, loc: self.parser.loc(s)? })
    }

    fn operand(&mut self, s: &mut Scanner<'a>) -> Result<Value> {
        if s.eat("%") {
            return self.values.get(s, || placeholder(&mut self.body));
        }
        if s.peek() == b'"' {
            return Ok(self.body.intern(Op::Text(self.parser.name(s)?), Type::TEXT));
        }
        if s.peek() == b'@' {
            let (op, ty) = match self.parser.symbol(s)? {
                Symbol::Func(func) => (Op::Func(func), Type::PTR),
                Symbol::Global(g) => (Op::Global(g), Type::ptr(self.parser.module[g].space)),
            };
            let ty = self.suffix(s)?.unwrap_or(ty);
            return Ok(self.body.intern(op, ty));
        }
        let literal = (*s, s.literal()?);
        match self.suffix(s)?.or(matches!(literal.1, "true" | "false").then_some(Type::BOOL)) {
            Some(ty) => self.constant(literal, ty),
            None => {
                self.waiting.push(literal);
                Ok(Value::new(WAITING + self.waiting.len() - 1))
            }
        }
    }

    fn constant(&mut self, (s, text): (Scanner<'a>, &str), ty: Type) -> Result<Value> {
        let ty = if text == "null" && !ty.is_ptr() { Type::PTR } else { ty };
        literal::read(&mut self.body, ty, text)
            .ok_or_else(|| s.error(format_args!("`{text}` is not a constant of type {ty:?}")))
    }

    /// Reads `a, b`, if any operand is next.
    fn operands(&mut self, s: &mut Scanner<'a>, args: &mut Args) -> Result<()> {
        let mut more = !matches!(s.peek(), b'\n' | b'!') && !s.clone().keyword("align");
        while more {
            args.push(self.operand(s)?);
            more = s.eat(",");
        }
        Ok(())
    }

    /// Reads `(a, b)`.
    fn arguments(&mut self, s: &mut Scanner<'a>, args: &mut Args) -> Result<()> {
        s.list(|s| self.operand(s).map(|arg| args.push(arg)))
    }

    fn instruction(&mut self, s: &mut Scanner<'a>) -> Result<Value> {
        let start = *s;
        let (mut name, mut ty) = (None, None);
        if s.eat("%") {
            (name, ty) = (Some(s.word()?), self.suffix(s)?);
            s.expect("=")?;
        }
        let mut inst = Inst::new(self.op(s)?, Type::VOID, &[]);
        inst.flags = s.flags();
        match &mut inst.op {
            Op::Call(func) | Op::Report { writer: func, .. } => {
                *func = self.parser.func(s)?;
                self.arguments(s, &mut inst.args)?;
            }
            Op::CallIndirect => {
                inst.args.push(self.operand(s)?);
                self.arguments(s, &mut inst.args)?;
            }
            _ => self.operands(s, &mut inst.args)?,
        }
        match &mut inst.op {
            Op::Load(access) | Op::Store(access) | Op::Fill(access) | Op::Alloca { access, .. }
                if s.keyword("align") =>
            {
                *access = s.access()?
            }
            Op::Copy { to, from, .. } if s.keyword("align") => {
                (*to, *from) = (s.access()?, s.access()?)
            }
            _ => {}
        }
        inst.loc = self.parser.loc(s)?;
        inst.ty = match ty.or_else(|| self.infer(&inst)) {
            Some(ty) => ty,
            None if name.is_none() => Type::VOID,
            None => return Err(start.error("the result needs a type, as in `%x: i32 =`")),
        };
        let Some(name) = name else { return Ok(self.body.values.push(inst)) };
        let value = self.values.define(&start, name, || placeholder(&mut self.body))?;
        self.body[value] = inst;
        Ok(value)
    }

    /// An operation, with the parts that come before its flags.
    fn op(&mut self, s: &mut Scanner<'a>) -> Result<Op> {
        const BYTE: Access = Access::aligned(1);
        let order = |s: &mut Scanner<'a>| s.expect_as("an ordering", Order::from_keyword);
        let scope = |s: &mut Scanner<'a>| s.expect_as("a scope", Scope::from_keyword);
        let unknown = |s: &Scanner<'a>| s.expected("an instruction or a terminator");
        let start = *s;
        Ok(match s.word_as(Some).ok_or_else(|| unknown(&start))? {
            "overflows" => Op::Overflows(s.expect_as("an operation", OverflowOp::from_keyword)?),
            "icmp" => Op::ICmp(s.expect_as("a condition", IntCond::from_keyword)?),
            "fcmp" => Op::FCmp(s.expect_as("a condition", FloatCond::from_keyword)?),
            "select" => Op::Select,
            "ldexp" => Op::Ldexp,
            "vector" => Op::Vector,
            "extract" => Op::Extract,
            "insert" => Op::Insert,
            "alloca" => Op::Alloca { size: s.number()?, access: BYTE },
            "ptradd" => Op::PtrAdd,
            "pointee" => Op::Pointee(self.ty(s)?),
            "element" => Op::Element(self.ty(s)?),
            "load" => Op::Load(BYTE),
            "store" => Op::Store(BYTE),
            "copy" => Op::Copy { to: BYTE, from: BYTE, overlap: s.keyword("overlap") },
            "fill" => Op::Fill(BYTE),
            "atomic" => {
                let op = s.expect_as("an atomic operation", AtomicOp::from_keyword)?;
                Op::Atomic(op, order(s)?, scope(s)?)
            }
            "fence" => Op::Fence(order(s)?, scope(s)?),
            "call" => Op::Call(Func::default()),
            "call_indirect" => Op::CallIndirect,
            "result" => Op::Result(s.number()?),
            "report" => Op::Report { writer: Func::default(), panic: s.keyword("panic") },
            "builtin" => {
                let builtin = s.expect_as("a built-in", |word| word.parse().ok())?;
                Op::Builtin(builtin, if s.peek().is_ascii_digit() { s.number()? } else { 0 })
            }
            "watch" => Op::Watch {
                in_memory: s.keyword("memory"),
                variable: s.item()?,
                offset: s.number()?,
                bits: s.number()?,
            },
            "spec_constant" => Op::SpecConstant(s.number()?),
            "spirv" => Op::Spirv(s.expect_as("an opcode", opcode_named)?),
            "asm" => Op::Asm { text: self.parser.name(s)?, constraints: self.parser.name(s)? },
            "unsupported" => Op::Unsupported(self.parser.name(s)?),
            word => (BinaryOp::from_keyword(word).map(Op::Binary))
                .or_else(|| CastOp::from_keyword(word).map(Op::Cast))
                .or_else(|| UnaryOp::from_keyword(word).map(Op::Unary))
                .or_else(|| TernaryOp::from_keyword(word).map(Op::Ternary))
                .ok_or_else(|| unknown(&start))?,
        })
    }

    /// The result's type, as far as the lines so far settle it.
    fn infer(&self, inst: &Inst) -> Option<Type> {
        let module = &self.parser.module;
        let arg = |n: usize| self.body.values.get(*inst.args.get(n)?);
        let known = |n| arg(n).map(|arg| arg.ty).filter(|&ty| ty != Type::VOID);
        let any_from = |first| (first..inst.args.len()).find_map(known);
        match inst.op {
            Op::Unary(_) | Op::Binary(_) | Op::Ternary(_) => any_from(0),
            Op::Select => any_from(1),
            Op::ICmp(_) | Op::FCmp(_) | Op::Overflows(_) => {
                Some(Type::BOOL.with_lanes(any_from(0).map_or(1, Type::lanes)))
            }
            Op::Ldexp | Op::Insert | Op::PtrAdd | Op::Element(_) | Op::Pointee(_) => known(0),
            Op::Extract => known(0).map(Type::element),
            Op::Alloca { .. } | Op::Cast(CastOp::IntToPtr) => Some(Type::PTR),
            Op::Cast(CastOp::PtrToInt) => Some(module.size_type()),
            Op::Builtin(..) | Op::SpecConstant(_) => Some(Type::I32),
            Op::Call(func) => Some(module[func].signature.call_type()),
            Op::Result(n) => match arg(0)?.op {
                Op::Call(func) => module[func].signature.results.get(n as usize).copied(),
                _ => None,
            },
            _ => None,
        }
    }

    fn settle_constants(&mut self, func: Func) -> Result<()> {
        let results = self.parser.module[func].signature.results.clone();
        for value in self.body.values.keys() {
            for n in 0..self.body[value].args.len() {
                self.body[value].args[n] = self.settle(self.body[value].args[n], |p| {
                    literal::operand_type(&p.parser.module, &p.body, &p.body[value], n)
                })?;
            }
        }
        for block in self.body.blocks.keys() {
            let mut term = std::mem::take(&mut self.body[block].term);
            for n in 0..term.args.len() {
                term.args[n] =
                    self.settle(term.args[n], |_| literal::exit_type(&term, &results, n))?;
            }
            for edge in &mut term.edges {
                for n in 0..edge.args.len() {
                    edge.args[n] =
                        self.settle(edge.args[n], |p| literal::edge_type(&p.body, edge, n))?;
                }
            }
            self.body[block].term = term;
        }
        Ok(())
    }

    fn settle(&mut self, value: Value, ty: impl FnOnce(&Self) -> Type) -> Result<Value> {
        match value.index().checked_sub(WAITING) {
            Some(place) => self.constant(self.waiting[place], ty(self)),
            None => Ok(value),
        }
    }
}

fn exit_named(word: &str) -> Option<Exit> {
    Some(match word {
        "jump" => Exit::Jump,
        "br" => Exit::Branch,
        "switch" => Exit::Switch(Vec::new()),
        "ret" => Exit::Return,
        "abort" => Exit::Abort,
        "unreachable" => Exit::Unreachable,
        _ => return None,
    })
}

pub(super) fn opcode_named(word: &str) -> Option<spirv::Op> {
    OPCODES.get(word).copied()
}
