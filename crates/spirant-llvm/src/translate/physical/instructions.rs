//! Decorations on the results and operands of instructions.

use spirant_ir::{Args, Entity, Error, Op, Operand, Result, Type, Value};

use super::Describer;
use crate::ast::{self, Attachment, Inst, MdKind};
use crate::translate::function::Translator;
use crate::translate::values::Val;

impl<'a> Translator<'a> {
    /// The metadata on the instruction at an index.
    pub fn attachments(&self, index: usize) -> &'a [Attachment] {
        let (all, index) = (&self.body.attachments, Some(index as u32));
        let rest = &all[all.partition_point(|found| found.inst < index)..];
        &rest[..rest.partition_point(|found| found.inst == index)]
    }

    fn decorations(&mut self, attached: &[Attachment], kind: MdKind) -> Result<Vec<Vec<Operand>>> {
        let mut describer =
            Describer { out: self.out, input: self.values.input, source: self.source };
        let node = attached.iter().find(|found| found.kind == kind).map(|found| found.node);
        let list = describer.members(node)?;
        describer.decorations(&list)
    }

    /// Translates an instruction that has metadata.
    pub fn decorated(&mut self, inst: &Inst, attached: &[Attachment]) -> Result<Val> {
        if let Some(found) = attached.iter().find(|found| found.kind == MdKind::Loop) {
            self.loop_hints(inst, found.node)?;
        }
        let originals = self.decorate_operands(inst, attached)?;
        let (decorations, fresh) =
            (self.decorations(attached, MdKind::Decorations)?, self.b.body.values.len());
        let val = self.instruction(inst);
        for (operand, original) in originals {
            self.remember(operand, Val::One(original));
        }
        let (Val::One(mut value), false) = (val.clone()?, decorations.is_empty()) else {
            return val;
        };
        // An address that moves by nothing is its base, which other instructions see as well.
        if value.index() < fresh || self.b.body[value].op.is_constant() {
            value = self.own_id(value);
        }
        for operands in decorations {
            self.decorate(value, &operands)?;
        }
        Ok(Val::One(value))
    }

    /// Puts decorated copies in the place of some operands, and gives what they were.
    fn decorate_operands(
        &mut self,
        inst: &Inst,
        attached: &[Attachment],
    ) -> Result<Vec<(ast::Value, Value)>> {
        let operands = inst.operands.of(&self.body.pool.operands);
        // LLVM counts a call's arguments from 0.
        let operands =
            operands.get(matches!(inst.op, ast::Op::Call(..)).into()..).unwrap_or_default();
        let mut originals: Vec<(ast::Value, Value)> = Vec::new();
        for mut decoration in self.decorations(attached, MdKind::OperandDecorations)? {
            let operand = match decoration.pop() {
                Some(Operand::Word(n)) if !decoration.is_empty() => operands.get(n as usize),
                _ => None,
            };
            let &operand =
                operand.ok_or_else(|| Error::invalid("a cache control names no operand"))?;
            let mut value = self.one(operand)?;
            if !originals.iter().any(|found| found.0 == operand) {
                originals.push((operand, value));
                value = self.own_id(value);
                self.remember(operand, Val::One(value));
            }
            self.decorate(value, &decoration)?;
        }
        Ok(originals)
    }

    /// A copy of a value, to be decorated apart from it.
    pub fn own_id(&mut self, value: Value) -> Value {
        self.b.emit(Op::Spirv(spirv::Op::CopyObject), self.b.ty(value), &[value])
    }

    /// `operands` are the decoration's number and what follows it.
    pub fn decorate(&mut self, target: Value, operands: &[Operand]) -> Result<()> {
        let mut args = Args::from_slice(&[target]);
        for operand in operands {
            args.push(match *operand {
                Operand::Word(word) => self.b.word(word),
                Operand::Text(text) => self.b.body.intern(Op::Text(text), Type::TEXT),
                _ => return Err(Error::invalid("a decoration has a type as an operand")),
            });
        }
        let decoration = self.b.emit(Op::Spirv(spirv::Op::Decorate), Type::VOID, &args);
        if self.b.ty(target).is_ptr() && !matches!(self.b.body[target].op, Op::Alloca { .. }) {
            self.hinted.entry(target).or_default().push(decoration);
        }
        Ok(())
    }

    /// Repeats the cache controls of an aggregate's address on that of one member.
    pub fn pass_hints(&mut self, whole: Value, member: Value) {
        use spirv::Decoration::{CacheControlLoadINTEL, CacheControlStoreINTEL, UserSemantic};
        for &decoration in self.hinted.get(&whole).filter(|_| member != whole).into_iter().flatten()
        {
            let mut args = self.b.body[decoration].args.clone();
            let number = self.b.body.as_const(args[1]).unwrap_or_default() as u32;
            let is_hint = match (spirv::Decoration::from_u32(number), &args[2..]) {
                (Some(CacheControlLoadINTEL | CacheControlStoreINTEL), _) => true,
                (Some(UserSemantic), &[text]) => {
                    matches!(self.b.body[text].op, Op::Text(text) if self.out.module[text].starts_with("{644"))
                }
                _ => false,
            };
            if is_hint {
                args[0] = member;
                self.b.emit(Op::Spirv(spirv::Op::Decorate), Type::VOID, &args);
            }
        }
    }
}
