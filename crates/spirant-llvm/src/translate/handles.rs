//! The SPIR-V types that `target("spirv.*")` stands for.

use spirant_ir::{Compound, Error, Note, Operand, Result, Type};
use spirv::Op;

use super::Output;
use super::shapes::Class;
use crate::ast::{self, Ty, Types};

/// Each name and its instruction, with a letter for each operand: `t` for a type, `w` a literal
/// and `c` a constant. Those after a space may be left out together.
const TYPES: &[(&str, Op, &str)] = &[
    ("Image", Op::TypeImage, IMAGE),
    ("SignedImage", Op::TypeImage, IMAGE),
    ("SampledImage", Op::TypeSampledImage, IMAGE),
    ("VmeImageINTEL", Op::TypeVmeImageINTEL, IMAGE),
    ("Sampler", Op::TypeSampler, ""),
    ("Event", Op::TypeEvent, ""),
    ("DeviceEvent", Op::TypeDeviceEvent, ""),
    ("Queue", Op::TypeQueue, ""),
    ("ReserveId", Op::TypeReserveId, ""),
    ("Pipe", Op::TypePipe, "w"),
    ("PipeStorage", Op::TypePipeStorage, ""),
    ("NamedBarrier", Op::TypeNamedBarrier, ""),
    ("CooperativeMatrixKHR", Op::TypeCooperativeMatrixKHR, "tcccc"),
    ("CooperativeMatrixNV", Op::TypeCooperativeMatrixNV, "tccc"),
    ("RayQueryKHR", Op::TypeRayQueryKHR, ""),
    ("AccelerationStructureKHR", Op::TypeAccelerationStructureKHR, ""),
    ("BufferSurfaceINTEL", Op::TypeBufferSurfaceINTEL, "w"),
    ("TaskSequenceINTEL", Op::TypeTaskSequenceALTERA, ""),
    ("TaskSequenceALTERA", Op::TypeTaskSequenceALTERA, ""),
    ("AvcMcePayloadINTEL", Op::TypeAvcMcePayloadINTEL, ""),
    ("AvcImePayloadINTEL", Op::TypeAvcImePayloadINTEL, ""),
    ("AvcRefPayloadINTEL", Op::TypeAvcRefPayloadINTEL, ""),
    ("AvcSicPayloadINTEL", Op::TypeAvcSicPayloadINTEL, ""),
    ("AvcMceResultINTEL", Op::TypeAvcMceResultINTEL, ""),
    ("AvcImeResultINTEL", Op::TypeAvcImeResultINTEL, ""),
    ("AvcRefResultINTEL", Op::TypeAvcRefResultINTEL, ""),
    ("AvcSicResultINTEL", Op::TypeAvcSicResultINTEL, ""),
    (
        "AvcImeResultSingleReferenceStreamoutINTEL",
        Op::TypeAvcImeResultSingleReferenceStreamoutINTEL,
        "",
    ),
    (
        "AvcImeResultDualReferenceStreamoutINTEL",
        Op::TypeAvcImeResultDualReferenceStreamoutINTEL,
        "",
    ),
    ("AvcImeSingleReferenceStreaminINTEL", Op::TypeAvcImeSingleReferenceStreaminINTEL, ""),
    ("AvcImeDualReferenceStreaminINTEL", Op::TypeAvcImeDualReferenceStreaminINTEL, ""),
];

/// A shader's images have no access qualifier.
const IMAGE: &str = "twwwwww w";

impl Output {
    /// The IR type for a target type. One that is not in the table stays undefined.
    pub(super) fn handle(&mut self, types: &Types, ty: Ty, depth: u32) -> Result<Type> {
        let ast::Type::Target { name, types: inner, numbers } = &types[ty] else {
            return Err(Error::bug("a handle has no target type"));
        };
        let spelling = types.spell(ty);
        let misfit = || Error::invalid(format!("`{spelling}` has the wrong parameters"));
        let name = name.strip_prefix("spirv.").unwrap_or_default();
        let note = if name == "Type" {
            let op = numbers.first().and_then(|&opcode| Op::from_u32(opcode)).ok_or_else(misfit)?;
            let operands = inner.iter().map(|&ty| self.type_operand(types, ty, depth));
            Note { op, operands: operands.collect::<Result<_>>()? }
        } else if let Some(&(_, op, letters)) = TYPES.iter().find(|row| row.0 == name) {
            let (needed, optional) = letters.split_once(' ').unwrap_or((letters, ""));
            let count = inner.len() + numbers.len();
            if inner.len() != needed.matches('t').count()
                || count != needed.len() && count != needed.len() + optional.len()
            {
                return Err(misfit());
            }
            // Its depth, arrayedness, multisampling and use with a sampler.
            if letters == IMAGE
                && numbers[1..].iter().zip([2, 1, 1, 2]).any(|(&it, most)| it > most)
            {
                return Err(misfit());
            }
            if letters.contains('c') && !matches!(numbers[0], 2 | 3) {
                let message = format!("`{spelling}` has a scope other than workgroup or subgroup");
                return Err(Error::invalid(message));
            }
            let operands = inner.iter().map(|&ty| self.type_operand(types, ty, depth));
            let mut operands: Vec<Operand> = operands.collect::<Result<_>>()?;
            operands.extend(numbers.iter().map(|&number| match letters.contains('c') {
                true => Operand::Constant(Type::I32, number.into()),
                false => Operand::Word(number),
            }));
            if letters == IMAGE && op != Op::TypeImage {
                let image = Compound::Spirv(Note { op: Op::TypeImage, operands });
                let name = spelling.replacen(name, "Image", 1);
                operands = vec![Operand::Type(self.define_once(&name, image))];
            }
            Note { op, operands }
        } else {
            return Ok(Type::opaque(self.module.names.intern(&spelling)));
        };
        Ok(self.define_once(&spelling, Compound::Spirv(note)))
    }

    /// Equal compounds must be one type, whoever defines them. The name is for messages.
    fn define_once(&mut self, name: &str, compound: Compound) -> Type {
        if let Some(&ty) = self.module.unnamed.get(&compound) {
            return ty;
        }
        let ty = self.define_named(name, compound.clone());
        self.module.unnamed.insert(compound, ty);
        ty
    }

    fn type_operand(&mut self, types: &Types, ty: Ty, depth: u32) -> Result<Operand> {
        if let ast::Type::Target { name, types: inner, numbers } = &types[ty] {
            match (&name[..], &inner[..], &numbers[..]) {
                ("spirv.Literal", [], &[word]) => return Ok(Operand::Word(word)),
                ("spirv.IntegralConstant", &[ty], words) if words.len() <= 2 => {
                    let bits = words.iter().rfold(0, |bits, &word| bits << 32 | u64::from(word));
                    if let ast::Type::Int(width @ 1..=64) = types[ty] {
                        return Ok(Operand::Constant(Type::int(width), bits));
                    }
                }
                _ => {}
            }
        }
        let found = match self.shape_at(types, ty, depth + 1)?.class {
            _ if ty == Ty::VOID => Some(Type::VOID),
            Class::Leaf(leaf) => Some(leaf),
            _ => self.declared_value(types, ty)?,
        };
        let what = || format!("`{}` as the parameter of a type", types.spell(ty));
        found.map(Operand::Type).ok_or_else(|| Error::unsupported(what()))
    }
}
