//! What SPIR-V asks of the values of an instruction's operands, which its types do not settle.

use spirant_grammar::{Class, Cursor, Entry, Kind};
use spirant_ir::{Body, Error, Inst, Result, Type, Value};
use spirv::{GroupOperation, ImageOperands, MemoryAccess, MemorySemantics as Semantics, Op};

/// What a kernel may ask for besides one ordering.
const MEMORY: Semantics = Semantics::SUBGROUP_MEMORY
    .union(Semantics::WORKGROUP_MEMORY)
    .union(Semantics::CROSS_WORKGROUP_MEMORY)
    .union(Semantics::ATOMIC_COUNTER_MEMORY)
    .union(Semantics::IMAGE_MEMORY);

fn are_semantics(bits: u32) -> bool {
    let order = bits & !MEMORY.bits();
    matches!(order, 0 | 2 | 4 | 8 | 16)
}

/// `rest` follows the operation: the value, and then a cluster's size or a partition's lanes.
fn is_group_operation(body: &Body, entry: &Entry, operation: u32, rest: &[Value]) -> bool {
    use GroupOperation::*;
    match (GroupOperation::from_u32(operation), rest) {
        (Some(Reduce | InclusiveScan | ExclusiveScan), _) => rest.len() == 1,
        (Some(ClusteredReduce), &[_, size]) => {
            body.as_const(size).is_some_and(u64::is_power_of_two)
        }
        (_, &[_, lanes]) => entry.class() == Class::NonUniform && body.ty(lanes).is_vector(),
        _ => false,
    }
}

/// `rest` follows the mask.
fn are_image_operands(body: &Body, inst: &Inst, op: Op, mask: u32, rest: &[Value]) -> bool {
    let mask = ImageOperands::from_bits_retain(mask);
    let texel = if op == Op::ImageWrite { body.ty(inst.args[2]) } else { inst.ty };
    let extends = mask & (ImageOperands::SIGN_EXTEND | ImageOperands::ZERO_EXTEND);
    let types: Vec<Type> = rest.iter().map(|&arg| body.ty(arg)).collect();
    let samples = op == Op::ImageSampleExplicitLod;
    let fits = match mask - extends - ImageOperands::NONTEMPORAL {
        ImageOperands::LOD => types == [if samples { Type::F32 } else { Type::I32 }],
        ImageOperands::GRAD => samples && types.iter().all(|ty| ty.element() == Type::F32),
        ImageOperands::SAMPLE => !samples && types == [Type::I32],
        ImageOperands::NONE => !samples,
        _ => types.iter().all(|ty| ty.bits() == 32),
    };
    fits && (extends.is_empty() || texel.is_int() && extends.bits().is_power_of_two())
}

pub fn check(body: &Body, inst: &Inst, op: Op, entry: &'static Entry) -> Result<()> {
    if op == Op::ExtInst {
        return Ok(());
    }
    let mut cursor = Cursor::new(entry.inputs());
    for (n, &arg) in inst.args.iter().enumerate() {
        let (word, rest) = (body.as_const(arg).map(|bits| bits as u32), &inst.args[n + 1..]);
        let (what, fits) = match (cursor.peek(), word) {
            (Some(Kind::IdScope), Some(scope)) if entry.class() == Class::NonUniform => {
                ("scope", scope == 3)
            }
            (Some(Kind::IdScope), Some(scope)) => ("scope", scope <= 4),
            (Some(Kind::IdMemorySemantics), Some(bits)) => {
                ("memory semantics", are_semantics(bits))
            }
            (Some(Kind::GroupOperation), Some(operation)) => {
                ("group operation", is_group_operation(body, entry, operation, rest))
            }
            (Some(Kind::MemoryAccess), Some(mask)) if mask & MemoryAccess::ALIGNED.bits() != 0 => {
                let align = rest.first().and_then(|&align| body.as_const(align));
                ("memory operands", align.is_some_and(u64::is_power_of_two))
            }
            (Some(Kind::ImageOperands), Some(mask)) => {
                ("image operands", are_image_operands(body, inst, op, mask, rest))
            }
            _ => ("", true),
        };
        let word = word.unwrap_or(0);
        if !fits {
            return Err(Error::invalid(format!("Op{op:?} cannot have the {what} {word} here"))
                .help("call it as the SPIR-V specification says"));
        }
        // Operands that do not fit the grammar are reported as they are written.
        if cursor.advance(word).is_err() {
            break;
        }
    }
    Ok(())
}
