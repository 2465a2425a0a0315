//! SPIR-V's `OpGroupNonUniform` instructions.
//!
//! A value that is read from an inactive lane is unspecified; here it is junk.

use spirant_ir::eval::{self, Bits};
use spirant_ir::{BinaryOp, CastOp, FloatCond, IntCond, Op, Type};
use spirv::{GroupOperation, Op as Spirv};

use crate::code::Other;
use crate::fault::Fault;
use crate::word::{JUNK, Operand, Word, lane_bits, lane_words};

/// One of the invocations that run an instruction together.
pub(crate) struct Member<'a> {
    /// Its lane in the subgroup. Members are in rising order of it.
    pub index: u32,
    pub regs: &'a mut [Word],
}

impl Member<'_> {
    fn get(&self, value: Operand) -> u64 {
        value.get(self.regs).bits
    }

    fn bits(&self, value: Operand) -> Bits {
        self.regs[value.range()].iter().map(|word| word.bits).collect()
    }

    /// A ballot, whether it is four 32-bit lanes or one integer.
    fn ballot(&self, value: Operand) -> u128 {
        let unit = lane_bits(value.ty).min(64);
        let words = self.regs[value.range()].iter().rev();
        words.fold(0, |all, word| all << unit | u128::from(word.bits))
    }

    /// Sets a scalar or a ballot.
    fn set(&mut self, result: Operand, mut bits: u128) {
        let unit = lane_bits(result.ty).min(64);
        for word in &mut self.regs[result.range()] {
            *word = Word::new(bits as u64 & u64::MAX >> (64 - unit));
            bits >>= unit;
        }
    }
}

/// Runs an instruction for the members of a subgroup of `size` lanes.
pub(crate) fn run(other: &Other, members: &mut [Member<'_>], size: u32) -> Result<(), Fault> {
    let Op::Spirv(op) = other.op else { return Ok(()) };
    let done = match (op, &other.args[..]) {
        (Spirv::GroupNonUniformQuadAllKHR | Spirv::GroupNonUniformQuadAnyKHR, &[predicate]) => {
            let is_all = op == Spirv::GroupNonUniformQuadAllKHR;
            let op = if is_all { BinaryOp::And } else { BinaryOp::Or };
            combine(members, op, GroupOperation::Reduce, 4, predicate, other.result)
        }
        (_, &[scope, ref args @ ..]) if members[0].get(scope) == spirv::Scope::Subgroup as u64 => {
            vote(op, args, other.result, members, size)
                .or_else(|| shuffle(op, args, other.result, members, size))
                .or_else(|| arithmetic(op, args, other.result, members, size))
        }
        _ => None,
    };
    done.ok_or_else(|| Fault::unsupported(format_args!("Op{op:?} with these operands")))
}

/// The instructions that make or read a set of lanes.
fn vote(
    op: Spirv,
    args: &[Operand],
    result: Operand,
    members: &mut [Member<'_>],
    size: u32,
) -> Option<()> {
    let those = |test: &dyn Fn(&Member<'_>) -> bool| {
        members.iter().filter(|member| test(member)).fold(0u128, |set, m| set | 1 << m.index)
    };
    let common = match (op, args) {
        (Spirv::GroupNonUniformBallot, &[predicate]) => those(&|m| m.get(predicate) != 0),
        (Spirv::GroupNonUniformAny, &[predicate]) => {
            (those(&|m| m.get(predicate) != 0) != 0).into()
        }
        (Spirv::GroupNonUniformAll, &[predicate]) => {
            (those(&|m| m.get(predicate) == 0) == 0).into()
        }
        (Spirv::GroupNonUniformAllEqual, &[value]) => {
            (those(&|member| !are_equal(member, &members[0], value)) == 0).into()
        }
        _ => members[0].index.into(),
    };
    for member in members {
        let index = member.index;
        let ballot = |value| member.ballot(value) & u128::MAX >> (128 - size);
        let bits = match (op, args) {
            (Spirv::GroupNonUniformElect, []) => (common == index.into()).into(),
            (Spirv::GroupNonUniformBallot | Spirv::GroupNonUniformAllEqual, [_])
            | (Spirv::GroupNonUniformAny | Spirv::GroupNonUniformAll, [_]) => common,
            (Spirv::GroupNonUniformInverseBallot, &[value]) => ballot(value) >> index & 1,
            (Spirv::GroupNonUniformBallotBitExtract, &[value, bit]) => {
                ballot(value) >> (member.get(bit) % 128) & 1
            }
            (Spirv::GroupNonUniformBallotBitCount, &[operation, value]) => {
                let counted = match GroupOperation::from_u32(member.get(operation) as u32)? {
                    GroupOperation::Reduce => u128::MAX,
                    GroupOperation::InclusiveScan => u128::MAX >> (127 - index),
                    GroupOperation::ExclusiveScan => (1 << index) - 1,
                    _ => return None,
                };
                (ballot(value) & counted).count_ones().into()
            }
            (Spirv::GroupNonUniformBallotFindLSB, &[value]) => match ballot(value) {
                0 => u128::MAX,
                set => set.trailing_zeros().into(),
            },
            (Spirv::GroupNonUniformBallotFindMSB, &[value]) => {
                ballot(value).checked_ilog2().map_or(u128::MAX, u128::from)
            }
            _ => return None,
        };
        member.set(result, bits);
    }
    Some(())
}

fn are_equal(a: &Member<'_>, b: &Member<'_>, value: Operand) -> bool {
    let op = if value.ty.is_float() { Op::FCmp(FloatCond::Oeq) } else { Op::ICmp(IntCond::Eq) };
    (0..value.ty.lanes()).map(|n| value.lane(n)).all(|lane| {
        eval::scalar(op, Type::BOOL, lane.ty, &[&a.bits(lane), &b.bits(lane)])
            .is_some_and(|r| r[0] == 1)
    })
}

/// The instructions by which each member reads one other's value.
fn shuffle(
    op: Spirv,
    args: &[Operand],
    result: Operand,
    members: &mut [Member<'_>],
    size: u32,
) -> Option<()> {
    let (&value, rest) = args.split_first()?;
    for reader in 0..members.len() {
        let own = u64::from(members[reader].index);
        let arg = |n: usize| rest.get(n).map(|&arg| members[reader].get(arg));
        let source = match op {
            Spirv::GroupNonUniformBroadcastFirst => members[0].index.into(),
            Spirv::GroupNonUniformBroadcast | Spirv::GroupNonUniformShuffle => arg(0)?,
            Spirv::GroupNonUniformShuffleXor => own ^ arg(0)?,
            Spirv::GroupNonUniformShuffleUp => own.checked_sub(arg(0)?).unwrap_or(u64::MAX),
            Spirv::GroupNonUniformShuffleDown => own.saturating_add(arg(0)?),
            Spirv::GroupNonUniformQuadBroadcast => own & !3 | arg(0)? & 3,
            Spirv::GroupNonUniformQuadSwap => own ^ (arg(0)? % 3 + 1),
            Spirv::GroupNonUniformRotateKHR => {
                let within = arg(1).unwrap_or(size.into()).wrapping_sub(1);
                own & !within | own.wrapping_add(arg(0)?) & within
            }
            _ => return None,
        };
        let source = members.binary_search_by_key(&source, |m| m.index.into());
        let junk = Word::new(JUNK & u64::MAX >> (64 - lane_bits(result.ty).min(64)));
        for (to, from) in result.range().zip(value.range()) {
            members[reader].regs[to] = source.map_or(junk, |source| members[source].regs[from]);
        }
    }
    Some(())
}

fn arithmetic(
    op: Spirv,
    args: &[Operand],
    result: Operand,
    members: &mut [Member<'_>],
    size: u32,
) -> Option<()> {
    let op = match op {
        Spirv::GroupNonUniformIAdd => BinaryOp::Add,
        Spirv::GroupNonUniformFAdd => BinaryOp::FAdd,
        Spirv::GroupNonUniformIMul => BinaryOp::Mul,
        Spirv::GroupNonUniformFMul => BinaryOp::FMul,
        Spirv::GroupNonUniformSMin => BinaryOp::SMin,
        Spirv::GroupNonUniformUMin => BinaryOp::UMin,
        Spirv::GroupNonUniformFMin => BinaryOp::MinNum,
        Spirv::GroupNonUniformSMax => BinaryOp::SMax,
        Spirv::GroupNonUniformUMax => BinaryOp::UMax,
        Spirv::GroupNonUniformFMax => BinaryOp::MaxNum,
        Spirv::GroupNonUniformBitwiseAnd | Spirv::GroupNonUniformLogicalAnd => BinaryOp::And,
        Spirv::GroupNonUniformBitwiseOr | Spirv::GroupNonUniformLogicalOr => BinaryOp::Or,
        Spirv::GroupNonUniformBitwiseXor | Spirv::GroupNonUniformLogicalXor => BinaryOp::Xor,
        _ => return None,
    };
    let &[operation, value, ref cluster @ ..] = args else { return None };
    let (operation, cluster) = match GroupOperation::from_u32(members[0].get(operation) as u32)? {
        GroupOperation::ClusteredReduce => {
            (GroupOperation::Reduce, members[0].get(*cluster.first()?) as u32)
        }
        operation => (operation, size),
    };
    combine(members, op, operation, cluster.max(1), value, result)
}

/// Reduces or scans each cluster, from its lowest lane up.
fn combine(
    members: &mut [Member<'_>],
    op: BinaryOp,
    operation: GroupOperation,
    cluster: u32,
    value: Operand,
    result: Operand,
) -> Option<()> {
    let ty = value.ty.element();
    if lane_words(ty) != 1 || result.ty != value.ty {
        return None;
    }
    let apply = |a, b| eval::scalar(Op::Binary(op), ty, ty, &[&[a], &[b]]).map(|bits| bits[0]);
    let identity = Word::new(identity(op, ty)?);
    for cluster in members.chunk_by_mut(|a, b| a.index / cluster == b.index / cluster) {
        for lane in 0..value.ty.lanes() {
            let (from, to) = (value.lane(lane), result.lane(lane).slot as usize);
            let mut total: Option<Word> = None;
            for member in cluster.iter_mut() {
                let own = from.get(member.regs);
                let next = match total {
                    Some(sum) => {
                        Word::with_twin(apply(sum.bits, own.bits)?, apply(sum.twin(), own.twin())?)
                    }
                    None => own,
                };
                member.regs[to] = match operation {
                    GroupOperation::Reduce | GroupOperation::InclusiveScan => next,
                    GroupOperation::ExclusiveScan => total.unwrap_or(identity),
                    _ => return None,
                };
                total = Some(next);
            }
            if let (GroupOperation::Reduce, Some(total)) = (operation, total) {
                cluster.iter_mut().for_each(|member| member.regs[to] = total);
            }
        }
    }
    Some(())
}

fn identity(op: BinaryOp, ty: Type) -> Option<u64> {
    let ones = u64::MAX >> (64 - lane_bits(ty));
    let float = |value: f64| {
        eval::scalar(Op::Cast(CastOp::FpTrunc), ty, Type::F64, &[&[value.to_bits()]]).map(|r| r[0])
    };
    Some(match op {
        BinaryOp::Mul => 1,
        BinaryOp::And | BinaryOp::UMin => ones,
        BinaryOp::SMin => ones >> 1,
        BinaryOp::SMax => ones ^ ones >> 1,
        BinaryOp::FMul => float(1.0)?,
        BinaryOp::MinNum => float(f64::INFINITY)?,
        BinaryOp::MaxNum => float(f64::NEG_INFINITY)?,
        _ => 0,
    })
}
