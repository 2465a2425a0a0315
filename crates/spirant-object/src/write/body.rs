//! The code of a function.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Access, Block, Body, CastOp, Edge, Exit, Inst, Loc, Op, Result, Symbol, Table, Terminator,
    Type, Value,
};
use spirv::{MemoryAccess, Op as Spirv};

use super::{Section, Writer, too_late};
use crate::abort::Abort;
use crate::plain;
use crate::set::{Id, List, Own};

struct Code<'a, 'b> {
    writer: &'a mut Writer<'b>,
    body: &'a Body,
    /// 0 for a constant that has not been used.
    ids: Table<Value, u32>,
    labels: Table<Block, u32>,
}

impl Writer<'_> {
    pub(super) fn body(&mut self, body: &Body) -> Result<()> {
        let (ids, labels) = (Table::filled(body.values.len(), 0), Table::default());
        let mut code = Code { writer: self, body, ids, labels };
        let (order, mut incoming) = (reverse_postorder(body), Table::<_, Vec<_>>::default());
        for &block in &order {
            code.labels[block] = code.writer.out.id();
            for &value in body[block].params.iter().chain(&body[block].insts) {
                code.ids[value] = code.writer.out.id();
            }
            for edge in body[block].term.edges.iter().filter(|edge| !edge.args.is_empty()) {
                incoming[edge.to].push((block, edge));
            }
        }
        for &param in &body[Block::ENTRY].params {
            code.value(param, Spirv::FunctionParameter, []);
        }
        for block in order {
            code.emit(Spirv::Label, &[code.labels[block]]);
            if block != Block::ENTRY {
                code.phis(block, &incoming[block]);
            }
            let (insts, abort) = (&body[block].insts, Abort::of(code.writer.module, body, block));
            let others = insts.len() - abort.as_ref().map_or(0, |abort| abort.calls);
            insts[..others].iter().try_for_each(|&value| code.instruction(value))?;
            match abort {
                Some(abort) => code.abort(&abort, body[block].term.loc),
                None => code.terminator(&body[block].term),
            }
        }
        Ok(())
    }
}

fn aligned(access: Access) -> [u32; 2] {
    [MemoryAccess::ALIGNED.bits(), access.align().min(1 << 31) as u32]
}

impl Code<'_, '_> {
    fn emit(&mut self, op: Spirv, operands: &[u32]) {
        self.writer.out.core(Section::Code, op, operands);
    }

    /// Defines a value with an instruction of SPIR-V.
    fn value(&mut self, value: Value, op: Spirv, inputs: impl IntoIterator<Item = u32>) {
        let head = [self.writer.ty(self.body.ty(value)).0, self.ids[value]];
        let operands: smallvec::SmallVec<[u32; 8]> = head.into_iter().chain(inputs).collect();
        self.emit(op, &operands);
    }

    fn id(&mut self, value: Value) -> Id {
        if self.ids[value] == 0 {
            let (Inst { op, ty, .. }, writer) = (&self.body[value], &mut *self.writer);
            self.ids[value] = match (*op, self.body.const_words(value)) {
                (_, Some(bits)) => writer.number(*ty, bits),
                (Op::Global(global), _) => writer.address(*ty, Symbol::Global(global)),
                (Op::Func(func), _) => writer.address(*ty, Symbol::Func(func)),
                (Op::Text(text), _) => writer.string(text).0,
                _ => writer.undef(*ty),
            };
        }
        Id(self.ids[value])
    }

    /// A parent is listed once for each of its edges, which may pass different values.
    fn phis(&mut self, block: Block, incoming: &[(Block, &Edge)]) {
        for (n, &param) in self.body[block].params.iter().enumerate() {
            let pair =
                |&(from, edge): &(Block, &Edge)| [self.id(edge.args[n]).0, self.labels[from]];
            let pairs: Vec<u32> = incoming.iter().flat_map(pair).collect();
            self.value(param, Spirv::Phi, pairs);
        }
    }

    fn instruction(&mut self, value: Value) -> Result<()> {
        let &Inst { op, ty, ref args, flags, loc } = &self.body[value];
        let operands: List<Id> = args.iter().map(|&arg| self.id(arg)).collect();
        self.writer.locate(loc);
        if !flags.is_empty() {
            self.writer.out.own(Section::Code, &Own::Flags { flags });
        }
        let words = operands.iter().map(|id| id.0);
        let first = args.first().map_or(Type::VOID, |&arg| self.body.ty(arg));
        match (op, core_opcode(op, first, ty)) {
            (_, Some(opcode)) => self.value(value, opcode, words),
            (Op::Load(access), _) => self.value(value, Spirv::Load, words.chain(aligned(access))),
            (Op::Store(access), _) => {
                self.emit(Spirv::Store, &words.chain(aligned(access)).collect::<List<u32>>());
            }
            (Op::Call(callee), _) => {
                let callee = self.writer.symbol(Symbol::Func(callee)).0;
                self.value(value, Spirv::FunctionCall, [callee].into_iter().chain(words));
            }
            _ => {
                let (own, ty) = (self.own(op, operands)?, self.writer.ty(ty));
                self.writer.out.own_value(Section::Code, ty.0, self.ids[value], &own);
            }
        }
        Ok(())
    }

    fn own(&mut self, op: Op, operands: List<Id>) -> Result<Own> {
        let writer = &mut *self.writer;
        Ok(match (op, &operands[..]) {
            (Op::Unary(op), &[a]) => Own::Unary { op, a },
            (Op::Binary(op), &[a, b]) => Own::Binary { op, a, b },
            (Op::Ternary(op), &[a, b, c]) => Own::Ternary { op, a, b, c },
            (Op::Overflows(op), &[a, b]) => Own::Overflows { op, a, b },
            (Op::ICmp(condition), &[a, b]) => Own::Compare { condition, a, b },
            (Op::Cast(op), &[a]) => Own::Cast { op, a },
            (Op::Ldexp, &[a, exponent]) => Own::Ldexp { a, exponent },
            (Op::Alloca { size, access }, count) => {
                Own::Alloca { size, align: access, count: count.first().copied() }
            }
            (Op::PtrAdd, &[pointer, bytes]) => Own::PointerAdd { pointer, bytes },
            (Op::Pointee(ty), &[pointer]) => Own::Pointee { pointee: writer.ty(ty), pointer },
            (Op::Copy { to: to_align, from: from_align, overlap }, &[to, from, length]) => {
                Own::Copy { to_align, from_align, overlap, to, from, length }
            }
            (Op::Fill(align), &[to, byte, length]) => Own::Fill { align, to, byte, length },
            (Op::Atomic(op, order, scope), _) => Own::Atomic { op, order, scope, operands },
            (Op::Fence(order, scope), _) => Own::Fence { order, scope },
            (Op::CallIndirect, _) => Own::CallIndirect { operands },
            (Op::Result(index), &[tuple]) => Own::Result { index, tuple },
            (Op::Watch { variable, offset, bits, in_memory }, value) => {
                Own::Watch { variable, offset, bits, in_memory, value: value.first().copied() }
            }
            (Op::Builtin(builtin, n), _) => Own::BuiltIn { builtin, component: n.into() },
            (Op::SpecConstant(id), default) => {
                Own::SpecConstant { id, default: default.first().copied() }
            }
            (Op::Spirv(opcode), _) => Own::Instruction { opcode, operands },
            (Op::Asm { text, constraints }, _) => {
                let (text, constraints) = (writer.string(text), writer.string(constraints));
                Own::Assembly { text, constraints, operands }
            }
            (Op::Unsupported(what), _) => Own::Unsupported { what: writer.string(what), operands },
            _ => return Err(too_late(&format!("the operation {op:?}"))),
        })
    }

    fn end(&mut self, own: &Own) {
        self.writer.out.own(Section::Code, own);
    }

    fn abort(&mut self, abort: &Abort<'_>, loc: Loc) {
        let message = abort.message.iter().map(|&value| self.id(value)).collect();
        self.writer.locate(loc);
        self.end(&Own::Abort { kind: abort.kind, message });
    }

    fn terminator(&mut self, term: &Terminator) {
        let values: List<Id> = term.args.iter().map(|&arg| self.id(arg)).collect();
        self.writer.locate(term.loc);
        let mut operands: Vec<u32> = values.iter().map(|id| id.0).collect();
        let labels: List<u32> = term.successors().map(|to| self.labels[to]).collect();
        let mut labels = labels.into_iter();
        let op = match &term.exit {
            Exit::Jump => Spirv::Branch,
            Exit::Branch => Spirv::BranchConditional,
            Exit::Switch(cases) => {
                let words = self.body.ty(term.args[0]).bits().div_ceil(32) as usize;
                operands.extend(labels.next());
                for (&case, label) in cases.iter().zip(&mut labels) {
                    operands.extend(&[case as u32, (case >> 32) as u32][..words]);
                    operands.push(label);
                }
                Spirv::Switch
            }
            Exit::Return if values.is_empty() => Spirv::Return,
            Exit::Return if values.len() == 1 => Spirv::ReturnValue,
            Exit::Return => return self.end(&Own::Return { values }),
            Exit::Abort => unreachable!("it is an instruction of its own"),
            Exit::Unreachable => Spirv::Unreachable,
        };
        operands.extend(labels);
        self.writer.out.core(Section::Code, op, &operands);
    }
}

/// The instruction of SPIR-V that takes an operation's operands as they are.
fn core_opcode(op: Op, first: Type, result: Type) -> Option<Spirv> {
    let is_number = |ty: Type| ty.bits() > 1;
    match op {
        Op::Select => Some(Spirv::Select),
        Op::Vector => Some(Spirv::CompositeConstruct),
        Op::Extract | Op::Insert => plain::opcode(op),
        _ if !is_number(first) => None,
        Op::Cast(_) if !is_number(result) || first == result => None,
        Op::Cast(CastOp::Trunc | CastOp::ZExt) => Some(Spirv::UConvert),
        Op::Cast(CastOp::SExt) => Some(Spirv::SConvert),
        Op::Cast(CastOp::FpTrunc | CastOp::FpExt) => Some(Spirv::FConvert),
        Op::Cast(CastOp::Bitcast) => Some(Spirv::Bitcast),
        _ => plain::opcode(op),
    }
}
