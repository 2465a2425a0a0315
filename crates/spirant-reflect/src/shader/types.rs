//! Sizes and descriptions of types. Each is measured when it is declared, so nothing recurses.

use spirv::{Decoration, Dim, ImageFormat, Op};

use super::scan::Scan;
use super::{DataType, Dimension, Image};
use crate::budget::ITEM;

#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub op: Op,
    /// Those after its id.
    pub operands: &'a [u32],
    /// By its explicit layout, or else without padding. An array of any length counts as empty.
    pub size: u32,
    /// How many it takes as an input or output.
    pub locations: u32,
}

const UNKNOWN: Type<'static> = Type { op: Op::TypeVoid, operands: &[], size: 0, locations: 0 };

impl<'a> Scan<'a> {
    pub fn ty(&self, id: u32) -> Type<'a> {
        self.types.get(&id).copied().unwrap_or(UNKNOWN)
    }

    /// The type that an instruction declares, if it does.
    pub fn measure(&self, op: Op, id: u32, operands: &'a [u32]) -> Option<Type<'a>> {
        let repeat = |element: u32, count: u32, stride: Option<u32>| {
            let &Type { size, locations, .. } = self.types.get(&element)?;
            Some((stride.unwrap_or(size).saturating_mul(count), locations.saturating_mul(count)))
        };
        let (size, locations) = match (op, operands) {
            (Op::TypeBool, _) => (4, 1),
            (Op::TypeInt | Op::TypeFloat, &[bits, ..]) => (bits / 8, 1),
            (Op::TypeVector, &[lane, count]) => {
                let (size, _) = repeat(lane, count, None)?;
                (size, size.div_ceil(16))
            }
            (Op::TypeMatrix, &[column, count]) => repeat(column, count, None)?,
            (Op::TypeArray, &[element, count]) => {
                let stride = self.decoration((id, None), Decoration::ArrayStride);
                repeat(element, self.constant(count).unwrap_or(1), stride)?
            }
            (Op::TypeRuntimeArray, &[element]) => repeat(element, 0, None)?,
            (Op::TypeStruct, members) => {
                let (mut size, mut locations) = (0u32, 0u32);
                for (index, &member) in (0..).zip(members) {
                    let offset = self.decoration((id, Some(index)), Decoration::Offset);
                    let own = self.member_size(id, index, self.ty(member));
                    size = size.max(offset.unwrap_or(size).saturating_add(own));
                    locations = locations.saturating_add(self.ty(member).locations);
                }
                (size, locations)
            }
            (Op::TypePointer, _) => (8, 1),
            (Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage, _) => (0, 0),
            (Op::TypeAccelerationStructureKHR, _) => (0, 0),
            _ => return None,
        };
        Some(Type { op, operands, size, locations })
    }

    /// A matrix gets its layout from the struct that holds it.
    fn member_size(&self, id: u32, index: u32, member: Type<'_>) -> u32 {
        let decoration = |what| self.decoration((id, Some(index)), what);
        match (member.op, member.operands, decoration(Decoration::MatrixStride)) {
            (Op::TypeMatrix, &[column, columns], Some(stride)) => {
                let rows = self.ty(column).operands.get(1).copied().unwrap_or(1);
                let is_row_major = decoration(Decoration::RowMajor).is_some();
                stride.saturating_mul(if is_row_major { rows } else { columns })
            }
            _ => member.size,
        }
    }

    /// The type inside any arrays, and their lengths from the outside in.
    pub fn peel(&self, mut id: u32) -> (u32, Vec<Option<u32>>) {
        let mut lengths = Vec::new();
        while let Type { op: Op::TypeArray | Op::TypeRuntimeArray, operands, .. } = self.ty(id) {
            lengths.push(operands.get(1).map(|&count| self.constant(count).unwrap_or(1)));
            id = operands[0];
        }
        self.budget.note(lengths.len() * ITEM);
        (id, lengths)
    }

    pub fn scalar(&self, id: u32) -> String {
        let Type { op, operands, .. } = self.ty(id);
        match (op, operands) {
            (Op::TypeBool, _) => "bool".into(),
            (Op::TypeInt, &[bits, 0]) => format!("u{bits}"),
            (Op::TypeInt, &[bits, _]) => format!("i{bits}"),
            (Op::TypeFloat, &[bits, ..]) => format!("f{bits}"),
            _ => "struct".into(),
        }
    }

    pub fn data_type(&self, id: u32) -> DataType {
        let (mut id, lengths) = self.peel(id);
        let [columns, lanes] = [Op::TypeMatrix, Op::TypeVector].map(|wanted| match self.ty(id) {
            Type { op, operands: &[element, count], .. } if op == wanted => {
                id = element;
                count
            }
            _ => 1,
        });
        let lengths = lengths.into_iter().map(Option::unwrap_or_default).collect();
        DataType { scalar: self.scalar(id), lanes, columns, lengths }
    }

    /// An image type, and whether it is for storage.
    pub fn image(&self, id: u32) -> Option<(Image, bool)> {
        let Type { op: Op::TypeImage, operands, .. } = self.ty(id) else { return None };
        let &[scalar, dim, depth, arrayed, multisampled, sampled, format] =
            operands.first_chunk()?;
        let dimension = match Dim::from_u32(dim)? {
            Dim::Dim1D => Dimension::D1,
            Dim::Dim2D | Dim::DimRect => Dimension::D2,
            Dim::Dim3D => Dimension::D3,
            Dim::DimCube => Dimension::Cube,
            Dim::DimBuffer => Dimension::Buffer,
            Dim::DimSubpassData => Dimension::Subpass,
            Dim::DimTileImageDataEXT => return None,
        };
        let format = Some(ImageFormat::from_u32(format)?).filter(|&it| it != ImageFormat::Unknown);
        let image = Image {
            dimension,
            scalar: self.scalar(scalar),
            arrayed: arrayed == 1,
            multisampled: multisampled == 1,
            depth: depth == 1,
            format: format.map(|format| format!("{format:?}")),
            attachment_index: None,
        };
        Some((image, sampled == 2))
    }
}
