//! Where a work-item stands. Vulkan's workgroups are all one size, and the invocations that lie
//! outside the launch do nothing. OpenCL's last workgroup along each axis is smaller instead.

use spirant_ir::{BinaryOp, Builder, Op, Rewrite, Type, Value};
use spirv::BuiltIn;

fn read(b: &mut Builder<'_>, builtin: BuiltIn, axis: u8) -> Value {
    b.emit(Op::Builtin(builtin, axis), Type::I32, &[])
}

/// The size of part number `index`, when `total` things are cut into parts of at most `most`.
fn part(b: &mut Builder<'_>, total: Value, index: Value, most: Value) -> Value {
    let before = b.mul(index, most);
    let left = b.sub(total, before);
    b.binary(BinaryOp::UMin, left, most)
}

fn side(b: &mut Builder<'_>, axis: u8) -> Value {
    let [total, index, most] =
        [BuiltIn::GlobalSize, BuiltIn::WorkgroupId, BuiltIn::EnqueuedWorkgroupSize]
            .map(|builtin| read(b, builtin, axis));
    part(b, total, index, most)
}

/// The work-items in this workgroup.
pub fn count(b: &mut Builder<'_>) -> Value {
    let [x, y, z] = [0, 1, 2].map(|axis| side(b, axis));
    let layer = b.mul(x, y);
    b.mul(layer, z)
}

/// The place in the workgroup of the work-item with these `i32` coordinates.
pub fn linear(b: &mut Builder<'_>, id: &[Value]) -> Value {
    let mut index = b.word(0);
    for (axis, &coordinate) in id.iter().enumerate().rev() {
        let side = side(b, axis as u8);
        let rows = b.mul(index, side);
        index = b.add(rows, coordinate);
    }
    index
}

/// This work-item's place in the workgroup.
pub fn index(b: &mut Builder<'_>) -> Value {
    let id = [0, 1, 2].map(|axis| read(b, BuiltIn::LocalInvocationId, axis));
    linear(b, &id)
}

pub fn lower(b: &mut Builder<'_>, builtin: BuiltIn, axis: u8, ty: Type) -> Rewrite {
    let word = match builtin {
        BuiltIn::WorkgroupSize if axis < 3 => side(b, axis),
        BuiltIn::LocalInvocationIndex => index(b),
        BuiltIn::SubgroupSize => {
            let total = count(b);
            let [index, most] =
                [BuiltIn::SubgroupId, BuiltIn::SubgroupMaxSize].map(|builtin| read(b, builtin, 0));
            part(b, total, index, most)
        }
        BuiltIn::NumSubgroups => {
            let (total, most) = (count(b), read(b, BuiltIn::SubgroupMaxSize, 0));
            let last = b.binary_imm(BinaryOp::Sub, total, 1);
            let last = b.binary(BinaryOp::UDiv, last, most);
            b.binary_imm(BinaryOp::Add, last, 1)
        }
        _ => return Rewrite::Keep,
    };
    Rewrite::Replace(b.resize(ty, word))
}
