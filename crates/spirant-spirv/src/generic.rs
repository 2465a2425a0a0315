//! Instructions that the source names itself.
//!
//! The grammar gives their operand kinds, capabilities and extensions. It says nothing of types, so
//! those are in [`signature`], and an instruction that is not there is refused, unless the front end
//! that made it vouches for its types.

use spirant_grammar::{Kind, Quantifier};
use spirant_ir::{Error, Flags, Inst, Op as Ir, Result, Type, Value};
use spirv::{Capability, ExecutionModel, GroupOperation, MemorySemantics as Semantics, Op, Scope};

use crate::binary::{Id, Words};
use crate::function::Writer;
use crate::memory::{SHARED, semantics};

/// The types of an instruction's result and then of its plain operands, a letter each.
///
/// `T`, `I`, `F` and `L` all stand for one type, whose lanes are anything, integers, floats or
/// booleans; `P` is a pair of it, `e` one lane and `l` a boolean per lane. Besides: `v`oid, `b`oolean,
/// `w`ord, `B`allot and `t`ime.
fn signature(op: Op) -> Option<&'static str> {
    use Op::*;
    Some(match op {
        ControlBarrier | MemoryBarrier => "v",
        ReadClockKHR => "t",
        SNegate | Not => "II",
        IAdd | ISub | IMul | UDiv | SDiv | UMod | SRem | SMod => "III",
        BitwiseAnd | BitwiseOr | BitwiseXor => "III",
        ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic => "III",
        IAddCarry | ISubBorrow | UMulExtended | SMulExtended => "PII",
        BitReverse | BitCount => "ww",
        BitFieldSExtract | BitFieldUExtract => "wwww",
        BitFieldInsert => "wwwww",
        FNegate => "FF",
        FAdd | FSub | FMul | FDiv | FRem | FMod => "FFF",
        Dot => "eFF",
        IsNan | IsInf => "lF",
        _ => return subgroup_signature(op),
    })
}

/// The types of a subgroup instruction's result and ids, in letters that mean the same to the
/// writer and to the passes.
pub fn subgroup_signature(op: Op) -> Option<&'static str> {
    use Op::*;
    Some(match op {
        GroupNonUniformElect => "b",
        GroupNonUniformAll | GroupNonUniformAny => "bb",
        GroupNonUniformAllEqual => "bT",
        GroupNonUniformBroadcast | GroupNonUniformQuadBroadcast => "TTw",
        GroupNonUniformBroadcastFirst => "TT",
        GroupNonUniformBallot => "Bb",
        GroupNonUniformInverseBallot => "bB",
        GroupNonUniformBallotBitExtract => "bBw",
        GroupNonUniformBallotBitCount => "wB",
        GroupNonUniformBallotFindLSB | GroupNonUniformBallotFindMSB => "wB",
        GroupNonUniformShuffle | GroupNonUniformShuffleXor => "TTw",
        GroupNonUniformShuffleUp | GroupNonUniformShuffleDown => "TTw",
        GroupNonUniformRotateKHR => "TTww",
        GroupNonUniformQuadSwap => "TTw",
        GroupNonUniformIAdd | GroupNonUniformIMul | GroupNonUniformBitwiseXor => "IIw",
        GroupNonUniformSMin | GroupNonUniformUMin | GroupNonUniformBitwiseAnd => "IIw",
        GroupNonUniformSMax | GroupNonUniformUMax | GroupNonUniformBitwiseOr => "IIw",
        GroupNonUniformFAdd | GroupNonUniformFMul => "FFw",
        GroupNonUniformFMin | GroupNonUniformFMax => "FFw",
        GroupNonUniformLogicalAnd | GroupNonUniformLogicalOr | GroupNonUniformLogicalXor => "LLw",
        _ => return None,
    })
}

/// An operand as an `i`d, a `s`cope, a `g`roup operation, or `x` for anything else.
fn letter(kind: Kind) -> char {
    match kind {
        Kind::IdRef => 'i',
        Kind::IdScope => 's',
        Kind::GroupOperation => 'g',
        _ => 'x',
    }
}

/// Whether `ty` is what a letter of a [`signature`] asks for, given the type `t` of its `T`.
fn fits(letter: u8, ty: Type, t: Type) -> bool {
    match letter {
        b'T' => ty == t && ty.bits() > 0,
        b'I' => ty == t && ty.is_int() && ty.bits() > 1,
        b'F' => ty == t && ty.is_float(),
        b'L' => ty == t && ty.element() == Type::BOOL,
        b'P' => ty == Type::TUPLE,
        b'e' => ty == t.element() && t.is_vector(),
        b'l' => ty == Type::BOOL.with_lanes(t.lanes()),
        b'v' => ty == Type::VOID,
        b'b' => ty == Type::BOOL,
        b'B' => ty == Type::I32.with_lanes(4),
        b't' => ty == Type::I64 || ty == Type::I32.with_lanes(2),
        _ => ty == Type::I32,
    }
}

/// The nearest semantics that Vulkan allows to those of any environment.
fn vulkan_semantics(scope: u32, bits: u32) -> u32 {
    let asked = Semantics::from_bits_truncate(bits);
    let both = Semantics::ACQUIRE_RELEASE | Semantics::SEQUENTIALLY_CONSISTENT;
    let mut memory = asked & (SHARED | Semantics::IMAGE_MEMORY);
    if asked.contains(Semantics::CROSS_WORKGROUP_MEMORY) {
        memory |= Semantics::UNIFORM_MEMORY;
    }
    if scope == Scope::Invocation as u32 {
        return 0;
    }
    let acquire = asked.intersects(both | Semantics::ACQUIRE);
    semantics(acquire, asked.intersects(both | Semantics::RELEASE), memory)
}

impl Writer<'_, '_> {
    pub fn generic(&mut self, inst: &Inst, op: Op, following: &[Value]) -> Result<Id> {
        let is_checked = self.module.is_explicit() || inst.flags.contains(Flags::SIDE_EFFECT);
        let set = inst.args.first().map(|&set| self.body[set].op);
        let prints =
            matches!(set, Some(Ir::Text(set)) if &self.module[set] == "NonSemantic.DebugPrintf");
        if prints && self.unit.out.target.wgsl_subset {
            return Err(Error::unsupported("WebGPU cannot print"));
        }
        if signature(op).is_none() && (is_checked || prints) {
            return self.trusted(inst, op, following);
        }
        let (Some(row), Some(signature)) = (spirant_grammar::instruction(op as u32), signature(op))
        else {
            let target = self.unit.out.target.name;
            return Err(Error::unsupported(format!("Op{op:?} is not supported on {target}")));
        };
        let kinds: String = row.inputs().iter().map(|operand| letter(operand.kind)).collect();
        // Only the size of a cluster is optional.
        let optional =
            row.inputs().iter().filter(|it| it.quantifier == Quantifier::Optional).count();
        if !(kinds.len() - optional..=kinds.len()).contains(&inst.args.len()) {
            let (wanted, given) = (kinds.len() - optional, inst.args.len());
            return Err(Error::invalid(format!("Op{op:?} takes {wanted} operands, not {given}")));
        }
        let has_cluster = optional == 1 && inst.args.len() == kinds.len();
        let shared_type = self.check_types(inst, op, &kinds, signature, following)?;

        if let Op::ControlBarrier | Op::MemoryBarrier = op {
            return self.barrier(inst, op);
        }
        let mut capability =
            row.capabilities().iter().copied().find(|&it| it != Capability::Kernel as u32);
        let mut operands = Words::new();
        for (n, kind) in kinds.bytes().take(inst.args.len()).enumerate() {
            let before_1_5 = self.unit.out.target.spirv_version < (1, 5);
            let check =
                |what, allowed: &dyn Fn(u32) -> bool| self.literal(inst, op, n, what, allowed);
            match kind {
                b's' if op == Op::ReadClockKHR => {
                    check("the Device or Subgroup scope", &|scope| matches!(scope, 1 | 3))?
                }
                b's' => check("the Subgroup scope", &|scope| scope == Scope::Subgroup as u32)?,
                b'g' if has_cluster => {
                    let clustered = GroupOperation::ClusteredReduce as u32;
                    operands.push(check("ClusteredReduce", &|group| group == clustered)?);
                    capability = Some(Capability::GroupNonUniformClustered as u32);
                    continue;
                }
                b'g' => {
                    operands.push(check("a reduction or scan", &|group| group <= 2)?);
                    continue;
                }
                _ if n + 1 < kinds.len() => 0,
                _ => match op {
                    _ if has_cluster => check("a power of two", &u32::is_power_of_two)?,
                    Op::GroupNonUniformQuadSwap => check("0, 1 or 2", &|direction| direction <= 2)?,
                    Op::GroupNonUniformBroadcast | Op::GroupNonUniformQuadBroadcast
                        if before_1_5 =>
                    {
                        check("an invocation", &|_| true)?
                    }
                    _ => 0,
                },
            };
            operands.push(self.value(inst.args[n])?);
        }
        if let Some(capability) = capability {
            self.unit.out.needs.numbered(capability, &format_args!("Op{op:?}"))?;
        }
        let ty = match inst.ty {
            Type::TUPLE => self.unit.out.results_type(&[shared_type; 2])?,
            ty => self.unit.out.ty(ty)?,
        };
        Ok(self.emit_typed(op, ty, &operands))
    }

    /// Checks the types against a [`signature`], and gives its `T`.
    fn check_types(
        &self,
        inst: &Inst,
        op: Op,
        kinds: &str,
        signature: &str,
        following: &[Value],
    ) -> Result<Type> {
        let plain = kinds.bytes().zip(&inst.args).filter(|&(kind, _)| kind == b'i');
        let types = [inst.ty].into_iter().chain(plain.map(|(_, &arg)| self.body.ty(arg)));
        let mut pairs = signature.bytes().zip(types);
        let shared = pairs.clone().find(|(letter, _)| b"TIFL".contains(letter));
        let shared = shared.map_or(Type::VOID, |(_, ty)| ty);
        let results_fit = following.iter().map(|&value| &self.body[value]).map_while(|result| {
            let Ir::Result(n) = result.op else { return None };
            Some(n < 2 && result.ty == shared)
        });
        if pairs.all(|(letter, ty)| fits(letter, ty, shared)) && { results_fit }.all(|fits| fits) {
            return Ok(shared);
        }
        let args: Vec<Type> = inst.args.iter().map(|&arg| self.body.ty(arg)).collect();
        Err(Error::invalid(format!("Op{op:?} cannot take {args:?} and give {:?}", inst.ty))
            .help("declare it with the types that the SPIR-V specification gives"))
    }

    /// The value of an operand that must be a constant word.
    fn literal(
        &self,
        inst: &Inst,
        op: Op,
        n: usize,
        what: &str,
        allowed: &dyn Fn(u32) -> bool,
    ) -> Result<u32> {
        let (arg, place) = (inst.args[n], n + 1);
        match self.body.as_const(arg).filter(|_| self.body.ty(arg) == Type::I32) {
            Some(bits) if allowed(bits as u32) => Ok(bits as u32),
            Some(bits) => Err(Error::unsupported(format!(
                "operand {place} of Op{op:?} must be {what} on {}, not {bits}",
                self.unit.out.target.name
            ))),
            None => Err(Error::invalid(format!("operand {place} of Op{op:?} is not a constant"))
                .help(format!("pass {what} as a 32-bit constant"))),
        }
    }

    fn barrier(&mut self, inst: &Inst, op: Op) -> Result<Id> {
        let last = inst.args.len() - 1;
        let scope = self.literal(inst, op, last - 1, "a memory scope", &|scope| scope <= 5)?;
        // CrossDevice and QueueFamily: the memory model has nothing between or beyond Device.
        // Nor has it a scope for the invocations of a patch.
        let is_control = |it: &spirant_ir::Entry| it.stage == ExecutionModel::TessellationControl;
        let is_patch =
            scope == Scope::Workgroup as u32 && self.module.entries.iter().any(is_control);
        let scope = if matches!(scope, 0 | 5) || is_patch { Scope::Device as u32 } else { scope };
        let asked = self.literal(inst, op, last, "memory semantics", &|_| true)?;
        let orders_images = asked & Semantics::IMAGE_MEMORY.bits() != 0;
        self.variables.orders_images |= orders_images;
        // A kernel's images are buffers.
        let are_buffers = orders_images && !self.module.is_explicit();
        let buffers = if are_buffers { Semantics::UNIFORM_MEMORY.bits() } else { 0 };
        let semantics = vulkan_semantics(scope, asked | buffers);
        if op == Op::MemoryBarrier {
            return Ok(self.memory_barrier(scope, semantics));
        }
        let what = "the Workgroup or Subgroup scope";
        let execution = self.literal(inst, op, 0, what, &|scope| matches!(scope, 2 | 3))?;
        let operands = [execution, scope, semantics].map(|bits| self.unit.out.word(bits));
        Ok(self.emit_void(op, &operands))
    }
}
