//! The vertex shader that stands in when a fragment shader comes alone.

use spirv::{
    AddressingModel, BuiltIn, Capability, Decoration, ExecutionModel, MemoryModel, Op, StorageClass,
};

/// A triangle that covers the picture. Each vertex has a position, and coordinates that go from 0
/// to 1 across the picture.
const VERTICES: [[f32; 6]; 3] = [
    [-1.0, -1.0, 0.0, 1.0, 0.0, 0.0],
    [3.0, -1.0, 0.0, 1.0, 2.0, 0.0],
    [-1.0, 3.0, 0.0, 1.0, 0.0, 2.0],
];

/// The module and its vertices. It copies the position, and the coordinates to location 0 if they
/// are wanted.
pub fn shader(has_coordinates: bool) -> (Vec<u32>, Vec<u8>) {
    let (count, floats) = if has_coordinates { (2, 6) } else { (1, 4) };
    let [void, signature, float, main, label] = [1, 2, 3, 4, 5];
    // Each copy has the ids of its type, two pointers, two variables and its value.
    let copies = (0..count).map(|index| (index, [0, 1, 2, 3, 4, 5].map(|id| 6 + 6 * index + id)));
    let mut words = vec![spirv::MAGIC_NUMBER, 0x1_0000, 0, 6 + 6 * count, 0];
    let mut put = |op: Op, operands: &[u32]| {
        words.push((operands.len() as u32 + 1) << 16 | op as u32);
        words.extend(operands);
    };

    put(Op::Capability, &[Capability::Shader as u32]);
    put(Op::MemoryModel, &[AddressingModel::Logical as u32, MemoryModel::GLSL450 as u32]);
    let mut entry = vec![ExecutionModel::Vertex as u32, main, u32::from_le_bytes(*b"main"), 0];
    entry.extend(copies.clone().flat_map(|(_, [.., from, to, _])| [from, to]));
    put(Op::EntryPoint, &entry);
    for (index, [.., from, to, _]) in copies.clone() {
        put(Op::Decorate, &[from, Decoration::Location as u32, index]);
        match index {
            0 => put(Op::Decorate, &[to, Decoration::BuiltIn as u32, BuiltIn::Position as u32]),
            _ => put(Op::Decorate, &[to, Decoration::Location as u32, 0]),
        }
    }
    put(Op::TypeVoid, &[void]);
    put(Op::TypeFunction, &[signature, void]);
    put(Op::TypeFloat, &[float, 32]);
    for (index, [vector, input, output, from, to, _]) in copies.clone() {
        put(Op::TypeVector, &[vector, float, 4 >> index]);
        for (pointer, variable, class) in
            [(input, from, StorageClass::Input), (output, to, StorageClass::Output)]
        {
            put(Op::TypePointer, &[pointer, class as u32, vector]);
            put(Op::Variable, &[pointer, variable, class as u32]);
        }
    }
    put(Op::Function, &[void, main, 0, signature]);
    put(Op::Label, &[label]);
    for (_, [vector, _, _, from, to, value]) in copies {
        put(Op::Load, &[vector, value, from]);
        put(Op::Store, &[to, value]);
    }
    put(Op::Return, &[]);
    put(Op::FunctionEnd, &[]);
    (words, VERTICES.iter().flat_map(|it| &it[..floats]).flat_map(|it| it.to_ne_bytes()).collect())
}
