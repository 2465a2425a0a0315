//! Instructions, and the constant expressions that share their syntax.

use smallvec::SmallVec;
use spirant_ir::{
    Access, AtomicOp, BinaryOp, CastOp, Flags, FloatCond, IntCond, Order, Result, Scope, Space,
};

use super::Parser;
use super::constants::starts_constant;
use super::lexer::{Kind, Token};
use super::types::starts_type;
use crate::ast::{Atomic, DebugLoc, Def, Inst, List, Op, Ty, Type, Value, fast_math, scope_named};

pub type Operands = SmallVec<[Value; 8]>;

/// The operation that a word starts. What follows the word replaces the placeholders in it.
pub fn opcode(word: &[u8]) -> Option<Op> {
    use {BinaryOp::*, CastOp::*};
    const ATOMIC: Atomic = (Order::SeqCst, Scope::System);
    Some(match word {
        b"add" => Op::Binary(Add),
        b"sub" => Op::Binary(Sub),
        b"mul" => Op::Binary(Mul),
        b"udiv" => Op::Binary(UDiv),
        b"sdiv" => Op::Binary(SDiv),
        b"urem" => Op::Binary(URem),
        b"srem" => Op::Binary(SRem),
        b"and" => Op::Binary(And),
        b"or" => Op::Binary(Or),
        b"xor" => Op::Binary(Xor),
        b"shl" => Op::Binary(Shl),
        b"lshr" => Op::Binary(LShr),
        b"ashr" => Op::Binary(AShr),
        b"fadd" => Op::Binary(FAdd),
        b"fsub" => Op::Binary(FSub),
        b"fmul" => Op::Binary(FMul),
        b"fdiv" => Op::Binary(FDiv),
        b"frem" => Op::Binary(FRem),
        b"fneg" => Op::FNeg,
        b"trunc" => Op::Cast(Trunc),
        b"zext" => Op::Cast(ZExt),
        b"sext" => Op::Cast(SExt),
        b"fptrunc" => Op::Cast(FpTrunc),
        b"fpext" => Op::Cast(FpExt),
        b"fptoui" => Op::Cast(FpToUi),
        b"fptosi" => Op::Cast(FpToSi),
        b"uitofp" => Op::Cast(UiToFp),
        b"sitofp" => Op::Cast(SiToFp),
        b"ptrtoint" | b"ptrtoaddr" => Op::Cast(PtrToInt),
        b"inttoptr" => Op::Cast(IntToPtr),
        b"bitcast" => Op::Cast(Bitcast),
        b"addrspacecast" => Op::Cast(SpaceCast),
        b"icmp" => Op::ICmp(IntCond::Eq),
        b"fcmp" => Op::FCmp(FloatCond::Oeq),
        b"select" => Op::Select,
        b"freeze" => Op::Freeze,
        b"getelementptr" => Op::Gep(Ty::VOID),
        b"extractvalue" => Op::ExtractValue,
        b"insertvalue" => Op::InsertValue,
        b"extractelement" => Op::ExtractElement,
        b"insertelement" => Op::InsertElement,
        b"shufflevector" => Op::Shuffle,
        b"phi" => Op::Phi,
        b"alloca" => Op::Alloca(Ty::VOID, None),
        b"load" => Op::Load(None, None),
        b"store" => Op::Store(None, None),
        b"atomicrmw" => Op::Rmw(AtomicOp::Add, ATOMIC),
        b"cmpxchg" => Op::CmpXchg(ATOMIC, Order::SeqCst),
        b"fence" => Op::Fence(ATOMIC),
        b"call" | b"tail" | b"musttail" | b"notail" => Op::Call(Ty::VOID, [None; 2]),
        b"va_arg" => Op::VaArg,
        b"landingpad" | b"catchpad" | b"cleanuppad" => Op::Pad,
        b"ret" => Op::Ret,
        b"br" => Op::Br,
        b"switch" => Op::Switch,
        b"indirectbr" => Op::IndirectBr,
        b"invoke" => Op::Invoke(Ty::VOID),
        b"callbr" => Op::CallBr,
        b"resume" | b"catchswitch" | b"catchret" | b"cleanupret" => Op::Unwind,
        b"unreachable" => Op::Unreachable,
        _ => return None,
    })
}

fn rmw_op(word: &str) -> Option<AtomicOp> {
    use AtomicOp::*;
    Some(match word {
        "xchg" => Exchange,
        "max" => SMax,
        "min" => SMin,
        "fmaximumnum" => FMax,
        "fminimumnum" => FMin,
        "uinc_wrap" => UIncWrap,
        "udec_wrap" => UDecWrap,
        "usub_cond" => USubCond,
        "usub_sat" => USubSat,
        "load" | "store" | "cmpxchg" => return None,
        _ => return AtomicOp::from_keyword(word),
    })
}

fn order(word: &str) -> Option<Order> {
    Some(match word {
        "unordered" | "monotonic" => Order::Relaxed,
        "acquire" => Order::Acquire,
        "release" => Order::Release,
        "acq_rel" => Order::AcqRel,
        "seq_cst" => Order::SeqCst,
        _ => return None,
    })
}

impl<'a> Parser<'a, '_> {
    /// Parses an instruction, without its name and attachments.
    pub(super) fn instruction(&mut self) -> Result<Inst> {
        let (word, start) = (self.lex.word(), self.pool.numbers.len());
        let (mut inst, atomic) = self.opening()?;
        let mut operands = Operands::new();
        match inst.op {
            Op::Phi => self.phi(&mut inst, &mut operands)?,
            Op::ExtractValue | Op::InsertValue => self.member_access(&mut inst, &mut operands)?,
            Op::Alloca(..) => self.alloca(&mut inst, &mut operands)?,
            Op::Load(..) | Op::Store(..) | Op::Rmw(..) | Op::CmpXchg(..) | Op::Fence(_) => {
                self.memory_access(&mut inst, atomic, &mut operands)?;
            }
            Op::Call(..) | Op::Invoke(_) | Op::CallBr => self.call(&mut inst, &mut operands)?,
            Op::VaArg => {
                operands.push(self.typed()?);
                self.lex.expect(b',')?;
                inst.ty = self.ty()?;
            }
            Op::Pad | Op::Unwind => inst.ty = self.exception_handling(word)?,
            op if op.is_terminator() => self.terminator(op, &mut operands)?,
            _ => self.operation(&mut inst, &mut operands)?,
        }
        inst.operands = List::push(&mut self.pool.operands, operands);
        inst.numbers = List::since(&self.pool.numbers, start);
        Ok(inst)
    }

    pub(super) fn bracketed_operation(&mut self) -> Result<(Inst, Operands)> {
        let (mut inst, _) = self.opening()?;
        let mut operands = Operands::new();
        self.lex.expect(b'(')?;
        self.operation(&mut inst, &mut operands)?;
        self.lex.expect(b')')?;
        Ok((inst, operands))
    }

    /// Reads the opcode, flags and predicate. Also gives whether `atomic` was among them.
    fn opening(&mut self) -> Result<(Inst, bool)> {
        let mut op = opcode(self.lex.word()).ok_or_else(|| self.lex.expected("an instruction"))?;
        if self.lex.bump().text.ends_with(b"tail") {
            self.lex.expect_word("call")?;
        }
        let (mut flags, mut math, mut atomic) = (Flags::empty(), 0, false);
        loop {
            match self.lex.word() {
                b"nuw" => flags |= Flags::NUW,
                b"nsw" | b"nusw" => flags |= Flags::NSW,
                b"exact" => flags |= Flags::EXACT,
                b"disjoint" => flags |= Flags::DISJOINT,
                b"inbounds" => flags |= Flags::INBOUNDS,
                b"volatile" => flags |= Flags::VOLATILE,
                b"atomic" => atomic = true,
                b"fast" => math |= 1,
                b"nnan" => math |= 1 << 1,
                b"ninf" => math |= 1 << 2,
                b"nsz" => math |= 1 << 3,
                b"arcp" => math |= 1 << 4,
                b"contract" => math |= 1 << 5,
                b"afn" => math |= 1 << 6,
                b"reassoc" => math |= 1 << 7,
                b"nneg" | b"samesign" | b"weak" | b"elementwise" | b"inalloca" | b"swifterror" => {}
                b"inrange" => {
                    self.lex.bump();
                    self.lex.skip_group()?;
                    continue;
                }
                _ => break,
            }
            self.lex.bump();
        }
        op = match op {
            Op::ICmp(_) => Op::ICmp(self.lex.keyword("a condition", IntCond::from_keyword)?),
            Op::FCmp(_) => self.lex.keyword("a condition", |word| match word.parse() {
                Ok(always) => Some(Op::FCmpAlways(always)),
                Err(_) => FloatCond::from_keyword(word).map(Op::FCmp),
            })?,
            Op::Rmw(_, atomic) => Op::Rmw(self.lex.keyword("an atomic operation", rmw_op)?, atomic),
            op => op,
        };
        let (none, flags, loc) = (List::default(), flags | fast_math(math), DebugLoc::None);
        let inst =
            Inst { op, ty: Ty::VOID, result: None, operands: none, numbers: none, flags, loc };
        Ok((inst, atomic))
    }

    /// Reads a comma, unless an attachment follows it.
    fn comma(&mut self) -> bool {
        self.lex.is(b',') && self.lex.peek().kind != Kind::Metadata && self.lex.eat(b',')
    }

    /// Reads `count` typed values with commas between, and gives the last one's type.
    fn operands(&mut self, count: usize, operands: &mut Operands) -> Result<Ty> {
        let mut ty = Ty::VOID;
        for n in 0..count {
            if n > 0 {
                self.lex.expect(b',')?;
            }
            ty = self.ty()?;
            operands.push(self.value(ty)?);
        }
        Ok(ty)
    }

    /// The operands of an operation that can also be a constant expression.
    fn operation(&mut self, inst: &mut Inst, operands: &mut Operands) -> Result<()> {
        inst.ty = match inst.op {
            Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) | Op::FCmpAlways(_) => {
                let ty = self.operands(1, operands)?;
                self.lex.expect(b',')?;
                operands.push(if self.depth > 0 { self.typed() } else { self.value(ty) }?);
                let is_binary = matches!(inst.op, Op::Binary(_));
                if is_binary { ty } else { self.module.types.shaped(ty, Ty::BOOL) }
            }
            Op::FNeg | Op::Freeze => self.operands(1, operands)?,
            Op::Cast(_) => {
                self.operands(1, operands)?;
                self.lex.expect_word("to")?;
                self.ty()?
            }
            Op::Select => self.operands(3, operands)?,
            Op::Gep(_) => {
                inst.op = Op::Gep(self.ty()?);
                self.lex.expect(b',')?;
                let mut ty = self.operands(1, operands)?;
                while self.comma() {
                    self.lex.eat_word("inrange");
                    let index = self.operands(1, operands)?;
                    if self.module.types.element(ty) == ty {
                        ty = self.module.types.shaped(index, ty);
                    }
                }
                ty
            }
            Op::ExtractElement => {
                self.operands(2, operands)?;
                self.module.types.element(self.type_of(operands[0]))
            }
            Op::InsertElement => {
                self.operands(3, operands)?;
                self.type_of(operands[0])
            }
            Op::Shuffle => {
                let mask = self.operands(3, operands)?;
                let element = self.module.types.element(self.type_of(operands[0]));
                self.module.types.shaped(mask, element)
            }
            _ => return Err(self.lex.error("this instruction cannot be a constant")),
        };
        Ok(())
    }

    fn phi(&mut self, inst: &mut Inst, operands: &mut Operands) -> Result<()> {
        inst.ty = self.ty()?;
        let mut more = self.lex.is(b'[');
        while more {
            self.lex.expect(b'[')?;
            operands.push(self.value(inst.ty)?);
            self.lex.expect(b',')?;
            self.block_name()?;
            self.lex.expect(b']')?;
            more = self.comma();
        }
        Ok(())
    }

    fn member_access(&mut self, inst: &mut Inst, operands: &mut Operands) -> Result<()> {
        let inserts = inst.op == Op::InsertValue;
        self.operands(1 + usize::from(inserts), operands)?;
        let whole = self.type_of(operands[0]);
        let mut part = whole;
        while self.comma() {
            let (start, index) = (self.lex.token.offset, self.lex.number()?);
            self.pool.numbers.push(index);
            part = self.module.types.member(part, index).ok_or_else(|| {
                let message = format!("`{}` has no member {index}", self.module.types.spell(part));
                self.lex.error_at(start, message)
            })?;
        }
        inst.ty = if inserts { whole } else { part };
        Ok(())
    }

    fn alloca(&mut self, inst: &mut Inst, operands: &mut Operands) -> Result<()> {
        let ty = self.ty()?;
        let (mut count, mut align, mut space) = (None, None, Space::FUNCTION);
        while self.comma() {
            if self.lex.eat_word("align") {
                align = Some(self.alignment()?);
            } else if let Some(found) = self.space()? {
                space = found;
            } else {
                count = Some(self.typed()?);
            }
        }
        operands.push(count.unwrap_or_else(|| self.constant(Ty::I32, Def::Bits(1))));
        (inst.op, inst.ty) = (Op::Alloca(ty, align), self.module.types.intern(Type::Ptr(space)));
        Ok(())
    }

    fn memory_access(&mut self, inst: &mut Inst, atomic: bool, args: &mut Operands) -> Result<()> {
        inst.op = match inst.op {
            Op::Load(..) => {
                inst.ty = self.ty()?;
                self.lex.expect(b',')?;
                self.operands(1, args)?;
                let atomic = atomic.then(|| self.ordering()).transpose()?;
                Op::Load(self.trailing_alignment()?, atomic)
            }
            Op::Store(..) => {
                self.operands(2, args)?;
                let atomic = atomic.then(|| self.ordering()).transpose()?;
                Op::Store(self.trailing_alignment()?, atomic)
            }
            Op::Rmw(op, _) => {
                inst.ty = self.operands(2, args)?;
                Op::Rmw(op, self.ordering()?)
            }
            Op::CmpXchg(..) => {
                let ty = self.operands(3, args)?;
                inst.ty = self.module.types.with_flag(ty);
                Op::CmpXchg(self.ordering()?, self.lex.keyword("an ordering", order)?)
            }
            _ => Op::Fence(self.ordering()?),
        };
        if matches!(inst.op, Op::Rmw(..) | Op::CmpXchg(..)) {
            self.trailing_alignment()?;
        }
        Ok(())
    }

    fn trailing_alignment(&mut self) -> Result<Option<Access>> {
        if !self.comma() {
            return Ok(None);
        }
        self.lex.expect_word("align")?;
        self.alignment().map(Some)
    }

    fn ordering(&mut self) -> Result<Atomic> {
        let mut scope = Scope::System;
        if self.lex.eat_word("syncscope") {
            self.lex.expect(b'(')?;
            scope = scope_named(self.lex.need(Kind::String, "a scope")?.text);
            self.lex.expect(b')')?;
        }
        Ok((self.lex.keyword("an ordering", order)?, scope))
    }

    fn call(&mut self, inst: &mut Inst, operands: &mut Operands) -> Result<()> {
        let space = self.attributes(|token| starts_type(token.text))?.space;
        let written = self.ty()?;
        // A name is looked up once the arguments have given the function's type.
        let name = self.lex.take(Kind::Global);
        operands.push(match name {
            Some(_) => Value(0),
            None if self.lex.word() == b"asm" => self.inline_asm()?,
            None => {
                let pointer = Type::Ptr(space.unwrap_or_else(|| self.layout_space("P")));
                let pointer = self.module.types.intern(pointer);
                self.value(pointer)?
            }
        });
        let aligns = self.arguments(operands)?;
        let (ty, result) = match self.module.types[written] {
            Type::Function { result, .. } => (written, result),
            _ => {
                let params = operands[1..].iter().map(|&arg| self.type_of(arg)).collect();
                let ty = Type::Function { result: written, params, variadic: false };
                (self.module.types.intern(ty), written)
            }
        };
        inst.ty = result;
        if let Some(name) = name {
            operands[0] = self.callee(name, ty)?;
        }
        let ends = |word: &Token<'_>| word.text == b"to" || opcode(word.text).is_some();
        self.attributes(|word| word.starts_line || ends(word))?;
        if self.lex.is(b'[') {
            self.lex.skip_group()?;
        }
        if let Op::Call(..) = inst.op {
            inst.op = Op::Call(ty, aligns);
            return Ok(());
        }
        self.lex.expect_word("to")?;
        self.label()?;
        if inst.op == Op::CallBr {
            return self.label_list();
        }
        inst.op = Op::Invoke(ty);
        self.lex.expect_word("unwind")?;
        self.label()?;
        self.pool.numbers.pop();
        Ok(())
    }

    /// Reads a call's arguments, and gives the alignments of the first two.
    fn arguments(&mut self, operands: &mut Operands) -> Result<[Option<Access>; 2]> {
        self.lex.expect(b'(')?;
        let (mut aligns, mut first) = ([None; 2], true);
        while self.lex.more(&mut first, b')')? {
            if self.lex.eat_word("...") {
                continue;
            }
            let ty = self.ty()?;
            if matches!(self.module.types[ty], Type::Metadata | Type::Label) {
                let is_string = self.lex.is(b'!') && self.lex.peek().kind == Kind::String;
                let is_watched = self.module.wants_watches && self.module.types[ty] != Type::Label;
                let def = if is_string || is_watched && self.lex.token.kind == Kind::Metadata {
                    let node = self.index.handle(&self.lex)?;
                    self.lex.skip_item().map(|()| Def::Metadata(node))?
                } else if is_watched {
                    self.watched_value()?.map_or(Def::Undef, Def::Same)
                } else {
                    self.lex.skip_item().map(|()| Def::Undef)?
                };
                operands.push(self.constant(ty, def));
                continue;
            }
            if self.lex.token.kind != Kind::Local {
                let attrs = self.attributes(|token| starts_constant(token.text))?;
                if let Some(align) = aligns.get_mut(operands.len() - 1) {
                    *align = attrs.param.align;
                }
                if attrs.param.marks.contains(crate::ast::Mark::ByVal) {
                    let place = (self.locals.offsets.len().saturating_sub(1), operands.len() - 1);
                    self.locals.by_value.push((place, attrs.param));
                }
            }
            operands.push(self.value(ty)?);
        }
        Ok(aligns)
    }

    fn label(&mut self) -> Result<()> {
        self.lex.expect_word("label")?;
        self.block_name()
    }

    fn label_list(&mut self) -> Result<()> {
        self.lex.expect(b'[')?;
        let mut first = true;
        while self.lex.more(&mut first, b']')? {
            self.label()?;
        }
        Ok(())
    }

    fn terminator(&mut self, op: Op, operands: &mut Operands) -> Result<()> {
        match op {
            Op::Unreachable => return Ok(()),
            Op::Ret if self.lex.eat_word("void") => return Ok(()),
            Op::Ret => return self.operands(1, operands).map(drop),
            Op::Br if self.lex.word() == b"label" => return self.label(),
            _ => {}
        }
        self.operands(1, operands)?;
        self.lex.expect(b',')?;
        if op == Op::IndirectBr {
            return self.label_list();
        }
        self.label()?;
        if op == Op::Br {
            self.lex.expect(b',')?;
            return self.label();
        }
        self.lex.expect(b'[')?;
        while !self.lex.eat(b']') {
            self.operands(1, operands)?;
            self.lex.expect(b',')?;
            self.label()?;
        }
        Ok(())
    }

    /// Reads an instruction that only unwinding reaches, and gives its type.
    fn exception_handling(&mut self, word: &[u8]) -> Result<Ty> {
        if word == b"resume" {
            return self.typed().map(|_| Ty::VOID);
        }
        if word == b"landingpad" {
            let ty = self.ty()?;
            self.lex.eat_word("cleanup");
            while self.lex.eat_word("catch") || self.lex.eat_word("filter") {
                self.typed()?;
            }
            return Ok(ty);
        }
        let token = self.module.types.intern(Type::Token);
        let leaves = word.ends_with(b"ret");
        self.lex.expect_word(if leaves { "from" } else { "within" })?;
        self.value(token)?;
        if self.lex.is(b'[') {
            self.lex.skip_group()?;
        }
        if !word.ends_with(b"pad") {
            self.lex.eat_word("unwind");
            self.lex.eat_word("to");
            if !self.lex.eat_word("caller") {
                self.label()?;
                self.pool.numbers.pop();
            }
        }
        Ok(if leaves { Ty::VOID } else { token })
    }
}
