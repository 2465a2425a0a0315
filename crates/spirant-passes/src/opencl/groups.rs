//! The functions of work-groups and sub-groups, and the clocks.

use smallvec::smallvec;
use spirant_ir::{Args, Op, Space, Type};
use spirv::{GroupOperation, Op as Spirv, Scope};

use super::images;
use super::math::is_bfloat;
use super::plan::Slot::{self, Int, Is, Literal, Out, Pointer, Truth, Word};
use super::plan::{Declaration, Found, Miss, Plan, ensure, ints, numbers};

const SUBGROUP: Slot = Word(Scope::Subgroup as u32);
const LANE: Slot = Int(Type::I32);
const BALLOT: Slot = Is(Type::I32.with_lanes(4));
const INT2: Slot = Is(Type::I32.with_lanes(2));

/// Each operation's instruction for a whole group and for some of its lanes. The first letter says
/// what it takes: `f`loats, `s`igned, `u`nsigned or any `i`ntegers, or `b`ooleans.
const REDUCTIONS: &[(char, &str, Spirv, Spirv)] = &[
    ('i', "add", Spirv::GroupIAdd, Spirv::GroupNonUniformIAdd),
    ('f', "add", Spirv::GroupFAdd, Spirv::GroupNonUniformFAdd),
    ('i', "mul", Spirv::GroupIMulKHR, Spirv::GroupNonUniformIMul),
    ('f', "mul", Spirv::GroupFMulKHR, Spirv::GroupNonUniformFMul),
    ('s', "min", Spirv::GroupSMin, Spirv::GroupNonUniformSMin),
    ('u', "min", Spirv::GroupUMin, Spirv::GroupNonUniformUMin),
    ('f', "min", Spirv::GroupFMin, Spirv::GroupNonUniformFMin),
    ('s', "max", Spirv::GroupSMax, Spirv::GroupNonUniformSMax),
    ('u', "max", Spirv::GroupUMax, Spirv::GroupNonUniformUMax),
    ('f', "max", Spirv::GroupFMax, Spirv::GroupNonUniformFMax),
    ('i', "and", Spirv::GroupBitwiseAndKHR, Spirv::GroupNonUniformBitwiseAnd),
    ('i', "or", Spirv::GroupBitwiseOrKHR, Spirv::GroupNonUniformBitwiseOr),
    ('i', "xor", Spirv::GroupBitwiseXorKHR, Spirv::GroupNonUniformBitwiseXor),
    ('b', "logical_and", Spirv::GroupLogicalAndKHR, Spirv::GroupNonUniformLogicalAnd),
    ('b', "logical_or", Spirv::GroupLogicalOrKHR, Spirv::GroupNonUniformLogicalOr),
    ('b', "logical_xor", Spirv::GroupLogicalXorKHR, Spirv::GroupNonUniformLogicalXor),
];

fn reduced(takes: char, ty: Type) -> Found<Slot> {
    ensure(if takes == 'f' { ty.is_float() && !is_bfloat(ty) } else { ty.is_int() })?;
    if takes == 'b' { Ok(Truth(ty.lanes())) } else { numbers(ty).map(Is) }
}

/// `reduce_add`, `non_uniform_scan_inclusive_max`, `clustered_reduce_logical_or`.
fn reduction(d: &Declaration<'_>, scope: Slot, name: &str) -> Found {
    let (name, is_whole) = name.strip_prefix("non_uniform_").map_or((name, true), |n| (n, false));
    let operations = [
        ("reduce_", GroupOperation::Reduce),
        ("scan_inclusive_", GroupOperation::InclusiveScan),
        ("scan_exclusive_", GroupOperation::ExclusiveScan),
        ("clustered_reduce_", GroupOperation::ClusteredReduce),
    ];
    let found = operations.iter().find_map(|&(start, op)| Some((name.strip_prefix(start)?, op)));
    let (name, operation) = found.ok_or(Miss::Foreign)?;
    let (ty, is_clustered) = (d.result(), operation == GroupOperation::ClusteredReduce);
    let mut rows = REDUCTIONS.iter().filter(|row| row.1 == name).peekable();
    rows.peek().ok_or(Miss::Foreign)?;
    let other_sign = if d.is_signed(0)? { 'u' } else { 's' };
    let &(takes, _, whole, some) =
        rows.find(|row| row.0 != other_sign && reduced(row.0, ty).is_ok()).ok_or(Miss::Types)?;
    let value = reduced(takes, ty)?;
    let operands = [scope, Word(operation as u32), value, Literal];
    let op = if is_whole && !is_clustered { whole } else { some };
    Plan::core(op, value, &operands[..3 + usize::from(is_clustered)])
}

/// The instructions that take a scope first, which has this slot.
pub(super) fn instruction(d: &Declaration<'_>, op: Spirv, scope: Slot) -> Found {
    use Spirv::*;
    let ty = d.result();
    let given = d.params.len() + usize::from(matches!(scope, Word(_)));
    let same = || ensure(ty.bits() > 0 && !is_bfloat(ty)).map(|()| Is(ty));
    if let Some(&(takes, ..)) = REDUCTIONS.iter().find(|row| row.2 == op || row.3 == op) {
        let value = reduced(takes, ty)?;
        // The size of a cluster, or the lanes of a partition.
        let part = if d.param(3).is_vector() { BALLOT } else { Literal };
        return Plan::core(op, value, &[scope, Literal, value, part][..given.clamp(3, 4)]);
    }
    let (result, operands): (_, &[Slot]) = match op {
        GroupAll | GroupAny | GroupNonUniformAll | GroupNonUniformAny => (Truth(1), &[Truth(1)]),
        GroupNonUniformElect => (Truth(1), &[]),
        GroupNonUniformAllEqual => {
            let value = d.params.last().filter(|ty| ty.is_int() || ty.is_float());
            (Truth(1), &[Is(*value.ok_or(Miss::Types)?)])
        }
        GroupBroadcast => {
            let id = d.params.last().filter(|id| id.is_int() && id.lanes() <= 3);
            (same()?, &[same()?, Is(*id.ok_or(Miss::Types)?)])
        }
        // Before SPIR-V 1.5, a broadcast takes only a constant lane.
        GroupNonUniformBroadcast if d.target.spirv_version < (1, 5) => {
            return Plan::new(same()?, &[scope, same()?, LANE], move |c, args| {
                let op = c.body.as_const(args[2]).map_or(GroupNonUniformShuffle, |_| op);
                c.finish(Op::Spirv(op), args)
            });
        }
        GroupNonUniformBroadcastFirst => (same()?, &[same()?]),
        GroupNonUniformBroadcast
        | GroupNonUniformQuadBroadcast
        | GroupNonUniformShuffle
        | GroupNonUniformShuffleXor
        | GroupNonUniformShuffleUp
        | GroupNonUniformShuffleDown => (same()?, &[same()?, LANE]),
        GroupNonUniformQuadSwap => (same()?, &[same()?, Literal]),
        GroupNonUniformRotateKHR => (same()?, &[same()?, LANE, Literal][..given.clamp(3, 4) - 1]),
        GroupNonUniformBallot => (BALLOT, &[Truth(1)]),
        GroupNonUniformInverseBallot => (Truth(1), &[BALLOT]),
        GroupNonUniformBallotBitExtract => (Truth(1), &[BALLOT, LANE]),
        GroupNonUniformBallotBitCount => (LANE, &[Literal, BALLOT]),
        GroupNonUniformBallotFindLSB | GroupNonUniformBallotFindMSB => (LANE, &[BALLOT]),
        ReadClockKHR => (if ty.is_vector() { INT2 } else { Is(Type::I64) }, &[]),
        _ => return Err(Miss::Foreign),
    };
    Plan::core(op, result, &[&[scope], operands].concat())
}

/// `work_group_broadcast`, whose id may come as up to three arguments.
fn broadcast(d: &Declaration<'_>, scope: Slot) -> Found {
    let same = Is(numbers(d.result())?);
    let operands = [scope, same, d.size(), d.size(), d.size()];
    Plan::new(same, &operands[..=d.params.len().clamp(2, 4)], |c, args| {
        let id = c.vector(&args[2..]);
        c.finish(Op::Spirv(Spirv::GroupBroadcast), &[args[0], args[1], id])
    })
}

/// Intel's shuffles and block accesses.
pub(super) fn intel_instruction(d: &mut Declaration<'_>, op: Spirv) -> Found {
    use Spirv::*;
    let same = numbers(d.result()).map(Is);
    let last = d.params.last().copied().unwrap_or_default();
    match op {
        SubgroupShuffleINTEL | SubgroupShuffleXorINTEL => Plan::core(op, same?, &[same?, LANE]),
        SubgroupShuffleUpINTEL | SubgroupShuffleDownINTEL => {
            Plan::core(op, same?, &[same?, same?, LANE])
        }
        SubgroupBlockReadINTEL => Plan::core(op, same?, &[Pointer(d.result().element())]),
        SubgroupBlockWriteINTEL => {
            Plan::core(op, Slot::VOID, &[Out(numbers(last)?.element()), Is(last)])
        }
        SubgroupImageBlockReadINTEL => {
            Plan::core(op, same?, &[images::Image::param(d, 0)?.slot(), INT2])
        }
        SubgroupImageBlockWriteINTEL => Plan::core(
            op,
            Slot::VOID,
            &[images::Image::param(d, 0)?.slot(), INT2, Is(numbers(last)?)],
        ),
        _ => Err(Miss::Foreign),
    }
}

fn intel(d: &mut Declaration<'_>, name: &str) -> Found {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let lanes = name[stem.len()..].parse().unwrap_or(1u8);
    let widths = [("_uc", 8), ("_us", 16), ("_ui", 32), ("_ul", 64), ("", 32)];
    let (stem, bits) = widths
        .iter()
        .find_map(|&(end, bits)| Some((stem.strip_suffix(end)?, bits)))
        .unwrap_or_default();
    let count = d.params.len();
    let op = match stem {
        "shuffle" => Spirv::SubgroupShuffleINTEL,
        "shuffle_xor" => Spirv::SubgroupShuffleXorINTEL,
        "shuffle_up" => Spirv::SubgroupShuffleUpINTEL,
        "shuffle_down" => Spirv::SubgroupShuffleDownINTEL,
        "block_read" if count == 1 => Spirv::SubgroupBlockReadINTEL,
        "block_read" => Spirv::SubgroupImageBlockReadINTEL,
        "block_write" if count == 2 => Spirv::SubgroupBlockWriteINTEL,
        "block_write" => Spirv::SubgroupImageBlockWriteINTEL,
        "block_prefetch" => {
            ensure(d.param(0) == Type::ptr(Space::CROSS_WORKGROUP))?;
            let operands = [Pointer(Type::int(bits)), Word(bits / 8 * u32::from(lanes))];
            return Plan::core(Spirv::SubgroupBlockPrefetchINTEL, Slot::VOID, &operands);
        }
        "media_block_read" | "media_block_write" => {
            let mut operands = vec![INT2, Slot::I32, Slot::I32];
            let (op, result) = if stem.ends_with("read") {
                (Spirv::SubgroupImageMediaBlockReadINTEL, ints(d.result())?)
            } else {
                operands.push(Is(ints(d.param(3))?));
                (Spirv::SubgroupImageMediaBlockWriteINTEL, Type::VOID)
            };
            operands.push(images::Image::param(d, operands.len())?.slot());
            return Plan::general(Is(result), &operands, move |c, args| {
                let mut args = Args::from_slice(args);
                args.rotate_right(1);
                Ok(smallvec![c.finish(Op::Spirv(op), &args)])
            });
        }
        _ => return collective(d, SUBGROUP, name),
    };
    intel_instruction(d, op)
}

/// What both kinds of group have.
fn collective(d: &Declaration<'_>, scope: Slot, name: &str) -> Found {
    match name {
        "all" => instruction(d, Spirv::GroupAll, scope),
        "any" => instruction(d, Spirv::GroupAny, scope),
        "broadcast" if scope == SUBGROUP => instruction(d, Spirv::GroupBroadcast, scope),
        "broadcast" => broadcast(d, scope),
        _ => reduction(d, scope, name),
    }
}

fn sub_group(d: &Declaration<'_>, name: &str) -> Found {
    let count = |operation: GroupOperation| {
        let operands = [SUBGROUP, Word(operation as u32), BALLOT];
        Plan::core(Spirv::GroupNonUniformBallotBitCount, LANE, &operands)
    };
    let op = match name {
        "elect" => Spirv::GroupNonUniformElect,
        "non_uniform_all" => Spirv::GroupNonUniformAll,
        "non_uniform_any" => Spirv::GroupNonUniformAny,
        "non_uniform_all_equal" => Spirv::GroupNonUniformAllEqual,
        "non_uniform_broadcast" => Spirv::GroupNonUniformBroadcast,
        "broadcast_first" => Spirv::GroupNonUniformBroadcastFirst,
        "ballot" => Spirv::GroupNonUniformBallot,
        "inverse_ballot" => Spirv::GroupNonUniformInverseBallot,
        "ballot_bit_extract" => Spirv::GroupNonUniformBallotBitExtract,
        "ballot_bit_count" => return count(GroupOperation::Reduce),
        "ballot_inclusive_scan" => return count(GroupOperation::InclusiveScan),
        "ballot_exclusive_scan" => return count(GroupOperation::ExclusiveScan),
        "ballot_find_lsb" => Spirv::GroupNonUniformBallotFindLSB,
        "ballot_find_msb" => Spirv::GroupNonUniformBallotFindMSB,
        "shuffle" => Spirv::GroupNonUniformShuffle,
        "shuffle_xor" => Spirv::GroupNonUniformShuffleXor,
        "shuffle_up" => Spirv::GroupNonUniformShuffleUp,
        "shuffle_down" => Spirv::GroupNonUniformShuffleDown,
        "rotate" | "clustered_rotate" => Spirv::GroupNonUniformRotateKHR,
        _ => return collective(d, SUBGROUP, name),
    };
    instruction(d, op, SUBGROUP)
}

/// LLVM's own names for the clocks.
pub(super) fn intrinsic(d: &mut Declaration<'_>, name: &str) -> Found {
    let scope = match name {
        "llvm.readcyclecounter" => Scope::Subgroup,
        "llvm.readsteadycounter" => Scope::Device,
        _ => return Err(Miss::Foreign),
    };
    instruction(d, Spirv::ReadClockKHR, Word(scope as u32))
}

pub(super) fn library(d: &mut Declaration<'_>, name: &str) -> Found {
    if let Some(name) = name.strip_prefix("work_group_") {
        collective(d, Word(Scope::Workgroup as u32), name)
    } else if let Some(name) = name.strip_prefix("sub_group_") {
        sub_group(d, name)
    } else if let Some(name) = name.strip_prefix("intel_sub_group_") {
        intel(d, name)
    } else {
        let name = name.strip_prefix("clock_read_").ok_or(Miss::Foreign)?;
        let scope = match name.strip_prefix("hilo_").unwrap_or(name) {
            "device" => Scope::Device,
            "work_group" => Scope::Workgroup,
            "sub_group" => Scope::Subgroup,
            _ => return Err(Miss::Foreign),
        };
        ensure(d.result().is_vector() == name.starts_with("hilo_"))?;
        instruction(d, Spirv::ReadClockKHR, Word(scope as u32))
    }
}
