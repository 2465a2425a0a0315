//! A shader that draws, and that never looks for an infinity or a NaN, leaves them to the device as
//! GLSL does. Keeping them costs a tenth of some shaders' time, and not every device can.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{Body, FloatCond, Inst, Module, Op as Ir, Result, Type, Value};
use spirv::{ExecutionMode, ExecutionModel, GlslStd450Op as Glsl, Op};

use crate::binary::Id;
use crate::function::Writer;
use crate::notes::has_mode;

/// Whether the device may take all the module's floats to be finite.
pub fn may_assume_finite(module: &Module) -> bool {
    let draws = module.entries.iter().all(|entry| {
        let asks = has_mode(&module[entry.func].declared, ExecutionMode::SignedZeroInfNanPreserve);
        entry.is_explicit && entry.stage != ExecutionModel::GLCompute && !asks
    });
    draws && !module.bodies().any(|(_, body)| looks_for_special(body))
}

fn looks_for_special(body: &Body) -> bool {
    let is_special = |value: Value| match (body.ty(value), body.as_const(value)) {
        (Type::F32, Some(bits)) => !f32::from_bits(bits as u32).is_finite(),
        (Type::F64, Some(bits)) => !f64::from_bits(bits).is_finite(),
        _ => false,
    };
    let is_test = |&value: &Value| match body[value].op {
        Ir::FCmp(FloatCond::Uno | FloatCond::Ord) | Ir::Spirv(Op::IsNan | Op::IsInf) => true,
        _ => body[value].args.iter().copied().any(is_special),
    };
    let mut blocks = reverse_postorder(body).into_iter().map(|block| &body[block]);
    blocks.any(|block| block.insts.iter().any(is_test) || block.term.uses().any(is_special))
}

impl Writer<'_, '_> {
    /// Writes a choice between a finite float and a bound as one instruction, if it is that.
    pub fn bounded(&mut self, inst: &Inst) -> Result<Option<Id>> {
        let (Ir::Select, &[condition, yes, no]) = (inst.op, &inst.args[..]) else {
            return Ok(None);
        };
        let test = &self.body[condition];
        let is_less = match test.op {
            Ir::FCmp(FloatCond::Olt | FloatCond::Ole) => true,
            Ir::FCmp(FloatCond::Ogt | FloatCond::Oge) => false,
            _ => return Ok(None),
        };
        let has_bound = [yes, no].iter().any(|&it| self.body.as_const(it).is_some());
        if !has_bound || test.args[..] != [yes, no] && test.args[..] != [no, yes] {
            return Ok(None);
        }
        let op = if is_less == (test.args[0] == yes) { Glsl::FMin } else { Glsl::FMax };
        let operands = self.values(&[yes, no])?;
        self.glsl(op, inst.ty, &operands).map(Some)
    }
}
