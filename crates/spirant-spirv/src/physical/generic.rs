//! Instructions that the IR names by their opcode. The grammar gives the kind of each operand, and
//! the capabilities; whoever made the instruction has checked its types.

use spirant_grammar::{Class, Entry, Kind};
use spirant_ir::{Compound, Error, Float, Inst, Op as Ir, Operand, Result, Type, Value};
use spirv::{Capability, Decoration, GroupOperation, Op, StorageClass};

use super::function::Writer;
use super::interface::Role;
use crate::binary::{Id, Words};
use crate::notes::grammar_of;
use crate::operands::{Piece, result_types, wrong_operands};

impl Writer<'_, '_> {
    pub fn generic(
        &mut self,
        value: Value,
        inst: &Inst,
        op: Op,
        following: &[Value],
    ) -> Result<Id> {
        let entry = grammar_of(op)?;
        match op {
            Op::Decorate | Op::DecorateId | Op::DecorateString => {
                return self.decoration(inst, op, entry);
            }
            Op::Nop if !inst.args.is_empty() => return self.numbered(inst),
            // It is written where the loop starts.
            Op::LoopControlINTEL => return Ok(0),
            // The length of a variable is declared ahead of its place.
            Op::SpecConstant if self.ids[value] != 0 => return Ok(self.ids[value]),
            Op::CopyObject if inst.ty.is_ptr() && inst.args.len() == 1 => {
                let pointee = self.wish(value)?;
                let pointer = self.view(inst.args[0], pointee)?;
                return Ok(self.emit_pointer(value, op, (pointer.class, pointee), &[pointer.id]));
            }
            _ => {}
        }
        let is_flag = |arg: &Value| self.body.ty(*arg) == Type::BOOL;
        if !entry.has_result() && inst.ty != Type::VOID
            || op == Op::AssumeTrueKHR && !inst.args.iter().all(is_flag)
        {
            return Err(wrong_operands(&format!("Op{op:?}")));
        }
        super::rules::check(self.body, inst, op, entry)?;
        self.require_by_use(inst, op, entry)?;
        let operands = self.operands(inst, op, entry)?;
        if !entry.has_result() {
            return Ok(self.emit_void(op, &operands));
        }
        if !entry.has_result_type() {
            return Ok(self.unit.out.declare_type(op, &operands));
        }
        if inst.ty.is_ptr() {
            let like = (self.result_class(inst, op)?, self.result_pointee(inst)?);
            return Ok(self.emit_pointer(value, op, like, &operands));
        }
        let results = result_types(self.body, inst, following);
        let ty = match inst.ty {
            Type::TUPLE => self.unit.tuple_of(&results)?,
            ty => self.unit.value_type(ty)?,
        };
        let id = if entry.class() == Class::ConstantCreation || op == Op::ConstantPipeStorage {
            self.declare_constant(value, inst, op, ty, &operands)?
        } else {
            self.emit_typed(op, ty, &operands)
        };
        if inst.ty == Type::TUPLE {
            self.results.clear();
            self.scatter_members(&results, id)?;
        }
        Ok(id)
    }

    /// An instruction that is named by its opcode, and whose operands are all ids.
    fn numbered(&mut self, inst: &Inst) -> Result<Id> {
        let opcode = self.body.as_const(inst.args[0]);
        let entry = opcode.and_then(|opcode| spirant_grammar::instruction(opcode as u32));
        let entry = entry.ok_or_else(|| wrong_operands("OpNop"))?;
        self.unit.out.needs.entry(entry, &format_args!("Op{}", entry.name()))?;
        let mut operands = self.values(&inst.args[1..])?;
        if entry.has_result() {
            let head = [self.unit.value_type(inst.ty)?, self.unit.out.id()];
            self.unit.out.code.push_numbered(entry.number(), &head, &operands);
            return Ok(head[1]);
        }
        let aborts = entry.name() == "AbortKHR";
        if let (true, &[_, ty, _]) = (aborts, &inst.args[..]) {
            operands[0] = self.unit.value_type(self.body.ty(ty))?;
        }
        self.unit.out.code.push_numbered(entry.number(), &operands, &[]);
        if aborts {
            // It ends a block, and the `OpUnreachable` after it needs one.
            let label = self.unit.out.id();
            self.emit_void(Op::Label, &[label]);
        }
        Ok(0)
    }

    fn result_class(&mut self, inst: &Inst, op: Op) -> Result<StorageClass> {
        let explicit = inst.args.get(1).and_then(|&class| self.body.as_const(class));
        match explicit.filter(|_| op == Op::GenericCastToPtrExplicit) {
            Some(class) => {
                StorageClass::from_u32(class as u32).ok_or_else(|| wrong_operands("a cast"))
            }
            None => self.class_of(inst.ty),
        }
    }

    /// An instruction that makes one pointer of another keeps the pointee.
    fn result_pointee(&mut self, inst: &Inst) -> Result<Id> {
        // But an access chain leads from a cooperative matrix to its component.
        if let (Ir::Spirv(Op::AccessChain), Some(&base)) = (inst.op, inst.args.first())
            && let Ir::Pointee(matrix) = self.body[base].op
            && let Some(Compound::Spirv(note)) = self.unit.module.compound(matrix)
            && let Some(&Operand::Type(component)) = note.operands.first()
        {
            return self.unit.ty(component);
        }
        match inst.args.iter().find(|&&arg| self.body.ty(arg).is_ptr()) {
            Some(&arg) => Ok(self.pointer(arg)?.pointee),
            None => self.unit.ty(Type::I8),
        }
    }

    fn declare_constant(
        &mut self,
        value: Value,
        inst: &Inst,
        op: Op,
        ty: Id,
        operands: &[Id],
    ) -> Result<Id> {
        if !inst.args.iter().all(|&arg| self.body[arg].op.is_constant() || self.is_constant[arg]) {
            return Err(Error::invalid(format!("the operands of Op{op:?} are not constant")));
        }
        self.is_constant[value] = true;
        Ok(self.unit.out.constant_instruction(op, ty, operands))
    }

    /// The words of an instruction's operands.
    fn operands(&mut self, inst: &Inst, op: Op, entry: &'static Entry) -> Result<Words> {
        let (body, mut words) = (self.body, Words::new());
        for (n, piece) in self.unit.pieces(body, op, &inst.args)?.into_iter().enumerate() {
            words.push(match piece {
                Piece::Word(word) => word,
                // The target of a decoration is not to be cast.
                Piece::Id(arg) if n == 0 && entry.class() == Class::Annotation => self.ids[arg],
                Piece::Id(arg) => match body[arg].op {
                    Ir::Func(func) if takes_function(op, entry) => {
                        let id = self.unit.callee(func, Role::Declared)?.id;
                        self.used.push(id);
                        id
                    }
                    // A variable stays one where the pointers of its space are generic.
                    _ if matches!(op, Op::LifetimeStart | Op::LifetimeStop) => {
                        self.pointer(arg)?.id
                    }
                    _ if body.ty(arg).is_ptr() => self.nominal(arg)?.id,
                    _ => self.value(arg)?,
                },
            });
        }
        Ok(words)
    }

    fn decoration(&mut self, inst: &Inst, op: Op, entry: &'static Entry) -> Result<Id> {
        let target = *inst.args.first().ok_or_else(|| wrong_operands("OpDecorate"))?;
        // Equal constants share an id, so none can have a decoration of its own.
        if self.body[target].op.is_constant() {
            return Ok(0);
        }
        let words = self.operands(inst, op, entry)?;
        let hints =
            [Decoration::CacheControlLoadINTEL as u32, Decoration::CacheControlStoreINTEL as u32];
        if hints.contains(&words[1]) {
            self.cache_controls.entry(words[0]).or_default().push(words[1..].into());
        }
        // The code has said more than a source's decoration can.
        let is_said = words[1] == Decoration::Alignment as u32
            && matches!(self.body[target].op, Ir::Alloca { .. });
        if !is_said {
            self.unit.decorate(op, &words)?;
        }
        Ok(0)
    }

    /// Declares what depends on the types or the values of the operands.
    fn require_by_use(&mut self, inst: &Inst, op: Op, entry: &'static Entry) -> Result<()> {
        let (body, what) = (self.body, &format_args!("Op{op:?}"));
        let kinds = entry.inputs().iter().map(|operand| operand.kind).zip(&inst.args);
        let literal =
            |wanted| kinds.clone().find(|it| it.0 == wanted).and_then(|it| body.as_const(*it.1));
        let needs = &mut self.unit.out.needs;
        match op {
            Op::AtomicFlagTestAndSet | Op::AtomicFlagClear => {}
            _ if entry.class() == Class::Atomic => {
                let last = inst.args.last().map_or(inst.ty, |&arg| body.ty(arg));
                self.require_atomic(op, if inst.ty == Type::VOID { last } else { inst.ty })?;
            }
            _ if entry.class() == Class::NonUniform && literal(Kind::GroupOperation).is_some() => {
                if literal(Kind::GroupOperation) == Some(GroupOperation::ClusteredReduce as u64) {
                    needs.capability(Capability::GroupNonUniformClustered, what)?;
                } else if entry
                    .capabilities()
                    .contains(&(Capability::GroupNonUniformArithmetic as u32))
                {
                    needs.capability(Capability::GroupNonUniformArithmetic, what)?;
                }
            }
            Op::SDot | Op::UDot | Op::SUDot | Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat => {
                let input = match inst.args.first().map(|&arg| body.ty(arg)) {
                    Some(Type::I32) => Capability::DotProductInput4x8BitPacked,
                    Some(ty) if ty == Type::I8.with_lanes(4) => Capability::DotProductInput4x8Bit,
                    _ => Capability::DotProductInputAll,
                };
                needs.capability(input, what)?;
            }
            Op::Dot if inst.ty == Type::float(Float::BF16) => {
                needs.capability(Capability::BFloat16DotProductKHR, what)?;
            }
            // Sampling always has a level, which is 0 without mipmaps.
            Op::ImageRead | Op::ImageWrite | Op::ImageSampleExplicitLod => {
                let has_level = literal(Kind::ImageOperands).is_some_and(|mask| mask & 6 != 0);
                let is_base =
                    inst.args.last().is_some_and(|&level| body.as_const(level) == Some(0));
                if has_level && !(is_base && op == Op::ImageSampleExplicitLod) {
                    needs.capability(Capability::ImageMipmap, what)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Whether a function as an operand is itself, and not its address.
fn takes_function(op: Op, entry: &Entry) -> bool {
    entry.class() == Class::DeviceSideEnqueue || op == Op::TaskSequenceCreateALTERA
}
