//! How each LLVM type lies in memory, and which IR values stand for one of its values.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use spirant_ir::limits::{self, Budget};
use spirant_ir::{Access, Error, Result, Type};

use super::layout::Layout;
use super::{Output, hlsl, too_deep};
use crate::ast::{self, MAX_DEPTH, Ty, Types};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    /// One IR value.
    Leaf(Type),
    /// Its members' leaves, in order. Void, tokens and the like have none.
    Flat,
    /// An aggregate with too many leaves. Where it must be one value, that has an opaque type.
    Large,
}

#[derive(Clone, Copy)]
pub struct Shape {
    /// The distance between neighbours in an array.
    pub size: u64,
    pub access: Access,
    pub class: Class,
    /// It is or holds a type that the IR lacks. Such a leaf is opaque, and can only be passed on.
    pub foreign: bool,
    leaves: u64,
    depth: u32,
    /// Where a struct's members are in [`Shapes::members`].
    first_member: u32,
}

/// A part of an aggregate.
#[derive(Clone, Copy)]
pub struct Member {
    pub ty: Ty,
    pub offset: u64,
    /// How many leaves come before it.
    pub leaf: u64,
}

pub struct Shapes {
    layout: Layout,
    shapes: Vec<Option<Shape>>,
    members: Vec<Member>,
    leaves: FxHashMap<Ty, Rc<[(Type, u64)]>>,
}

impl Shapes {
    pub fn new(layout: Layout) -> Self {
        Self { layout, shapes: Vec::new(), members: Vec::new(), leaves: FxHashMap::default() }
    }
}

/// The limit that keeps an integer or a vector from being a type of the IR.
pub fn passed_limit(types: &Types, ty: Ty) -> Option<String> {
    let lanes = if let ast::Type::Vector(lanes, _) = types[ty] { lanes } else { 1 };
    let bits = if let ast::Type::Int(bits) = types[types.element(ty)] { bits } else { 1 };
    if bits > Type::MAX_BITS {
        Some(format!("{} bits", Type::MAX_BITS))
    } else if lanes > Type::MAX_LANES {
        Some(format!("{} lanes", Type::MAX_LANES))
    } else {
        let is_large = u64::from(lanes * bits) > limits::VECTOR_BITS;
        is_large.then(|| format!("{} bits in a vector", limits::VECTOR_BITS))
    }
}

/// Rounds a size up to an alignment.
fn padded(size: Option<u64>, access: Access) -> Result<u64> {
    let size = size.and_then(|size| size.checked_next_multiple_of(access.align()));
    size.filter(|&size| size < limits::TYPE_BYTES).ok_or_else(limits::too_large_a_type)
}

impl Output {
    #[inline]
    pub(super) fn shape(&mut self, types: &Types, ty: Ty) -> Result<Shape> {
        self.shape_at(types, ty, 0)
    }

    #[inline]
    pub(super) fn shape_at(&mut self, types: &Types, ty: Ty, depth: u32) -> Result<Shape> {
        match self.shapes.shapes.get(ty.0 as usize) {
            Some(&Some(shape)) => Ok(shape),
            _ => self.add_shape(types, ty, depth),
        }
    }

    fn add_shape(&mut self, types: &Types, ty: Ty, depth: u32) -> Result<Shape> {
        if depth > MAX_DEPTH {
            return Err(too_deep("type"));
        }
        let shape = match types[ty] {
            ast::Type::Array(..) | ast::Type::Struct { .. } => self.aggregate(types, ty, depth)?,
            _ => self.single(types, ty, depth)?,
        };
        if shape.depth > MAX_DEPTH {
            return Err(too_deep("type"));
        }
        let (shapes, index) = (&mut self.shapes.shapes, ty.0 as usize);
        shapes.resize(shapes.len().max(index + 1), None);
        shapes[index] = Some(shape);
        Ok(shape)
    }

    fn single(&mut self, types: &Types, ty: Ty, depth: u32) -> Result<Shape> {
        let layout = &self.shapes.layout;
        let (leaf, bits, access) = match types[ty] {
            ast::Type::Int(bits) => {
                let leaf = (1..=Type::MAX_BITS).contains(&bits).then(|| Type::int(bits));
                (leaf, bits.into(), layout.int(bits.into()))
            }
            ast::Type::Float(format) => {
                let bits = format.bits().into();
                (Some(Type::float(format)), bits, layout.other(b'f', bits))
            }
            ast::Type::Ptr(space) => {
                let (bits, access) = layout.pointer(space);
                let leaf = Type::ptr(self.flavour.space(space)?);
                ((bits == layout.pointer_bits()).then_some(leaf), bits.into(), access)
            }
            ast::Type::Vector(..) | ast::Type::Scalable(..) => self.vector(types, ty, depth)?,
            ast::Type::Target { ref name, .. } => {
                if let Some(size) = hlsl::padding(&types[ty]) {
                    return Ok(Shape { size, ..Shape::EMPTY });
                }
                let (bits, access) = layout.pointer(Default::default());
                let is_pointer = self.flavour.shader && hlsl::is_handle(name);
                let leaf = if is_pointer { Type::PTR } else { self.handle(types, ty, depth)? };
                (Some(leaf), bits.into(), access)
            }
            ast::Type::Foreign("x86_mmx") => (None, 64, Access::aligned(8)),
            ast::Type::Foreign(_) => (None, 128, Access::aligned(16)),
            _ => return Ok(Shape::EMPTY),
        };
        Ok(Shape {
            size: padded(Some(bits.div_ceil(8)), access)?,
            access,
            class: Class::Leaf(leaf.unwrap_or_else(|| self.opaque(types, ty))),
            foreign: leaf.is_none(),
            leaves: 1,
            ..Shape::EMPTY
        })
    }

    fn vector(&mut self, types: &Types, ty: Ty, depth: u32) -> Result<(Option<Type>, u64, Access)> {
        use ast::Type::{Float, Foreign, Int, Ptr, Scalable, Vector};
        let (lanes, lane_bits) = match (&types[ty], &types[types.element(ty)]) {
            (&(Vector(lanes @ 1.., _) | Scalable(lanes @ 1.., _)), element) => match *element {
                Int(bits) => (lanes, bits),
                Float(format) => (lanes, format.bits()),
                Ptr(space) => (lanes, self.shapes.layout.pointer(space).0),
                Foreign(_) => (lanes, 128),
                _ => return Err(Error::invalid(format!("`{}` is no type", types.spell(ty)))),
            },
            _ => return Err(Error::invalid("a vector has no lanes")),
        };
        let lane = self.shape_at(types, types.element(ty), depth + 1)?;
        let (layout, bits) = (&self.shapes.layout, u64::from(lanes) * u64::from(lane_bits));
        let is_short = lanes <= Type::MAX_LANES && bits <= limits::VECTOR_BITS;
        let fits = matches!(types[ty], Vector(..)) && !lane.foreign && is_short;
        let leaf = lane.leaf().filter(|_| fits).map(|lane| lane.with_lanes(lanes));
        Ok((leaf, bits, if layout.lane_aligned { lane.access } else { layout.other(b'v', bits) }))
    }

    fn aggregate(&mut self, types: &Types, ty: Ty, depth: u32) -> Result<Shape> {
        let mut shape = Shape::EMPTY;
        if let ast::Type::Array(len, element) = types[ty] {
            shape = self.shape_at(types, element, depth + 1)?;
            shape.size = padded(shape.size.checked_mul(len), shape.access)?;
            shape.leaves = shape.leaves.saturating_mul(len);
        } else if let ast::Type::Struct { members, packed } = &types[ty] {
            let mut placed = Vec::with_capacity(members.len());
            for &ty in members {
                let member = self.shape_at(types, ty, depth + 1)?;
                let access = if *packed { Access::aligned(1) } else { member.access };
                let offset = padded(Some(shape.size), access)?;
                placed.push(Member { ty, offset, leaf: shape.leaves });
                shape.size = offset + member.size;
                shape.access = shape.access.max(access);
                shape.foreign |= member.foreign;
                shape.leaves = shape.leaves.saturating_add(member.leaves);
                shape.depth = shape.depth.max(member.depth);
            }
            shape.size = padded(Some(shape.size), shape.access)?;
            if !packed {
                shape.access = shape.access.max(self.shapes.layout.other(b'a', 0));
            }
            shape.first_member = self.shapes.members.len() as u32;
            self.shapes.members.append(&mut placed);
        }
        shape.depth += 1;
        shape.class = if shape.leaves > limits::LEAVES { Class::Large } else { Class::Flat };
        Ok(shape)
    }

    fn opaque(&mut self, types: &Types, ty: Ty) -> Type {
        Type::opaque(self.module.names.intern(&types.spell(ty)))
    }

    /// One member of a struct or array.
    pub(super) fn member(&mut self, types: &Types, ty: Ty, index: u64) -> Result<Member> {
        let shape = self.shape(types, ty)?;
        match types[ty] {
            ast::Type::Struct { ref members, .. } if index < members.len() as u64 => {
                Ok(self.shapes.members[shape.first_member as usize + index as usize])
            }
            ast::Type::Array(len, ty) if index < len => {
                let Shape { size, leaves, .. } = self.shape(types, ty)?;
                Ok(Member { ty, offset: size * index, leaf: leaves.saturating_mul(index) })
            }
            _ => Err(Error::invalid(format!("`{}` has no member {index}", types.spell(ty)))),
        }
    }

    /// The type and offset of each value that stands for one of `ty`.
    pub(super) fn leaves(&mut self, types: &Types, ty: Ty) -> Result<Rc<[(Type, u64)]>> {
        if let Some(leaves) = self.shapes.leaves.get(&ty) {
            self.budget.spend_on(leaves.len(), Budget::PART)?;
            return Ok(leaves.clone());
        }
        let (shape, mut leaves) = (self.shape(types, ty)?, Vec::new());
        match shape.class {
            Class::Leaf(leaf) => leaves.push((leaf, 0)),
            Class::Large => leaves.push((self.opaque(types, ty), 0)),
            Class::Flat => {
                let mut index = 0;
                while (leaves.len() as u64) < shape.leaves {
                    let member = self.member(types, ty, index)?;
                    let inner = self.leaves(types, member.ty)?;
                    leaves.extend(inner.iter().map(|&(ty, offset)| (ty, member.offset + offset)));
                    index += 1;
                }
                self.budget.spend_on(leaves.len(), Budget::PART)?;
            }
        }
        Ok(self.shapes.leaves.entry(ty).or_insert(leaves.into()).clone())
    }

    pub(super) fn leaf_types(&mut self, types: &Types, ty: Ty) -> Result<SmallVec<[Type; 4]>> {
        Ok(match self.shape(types, ty)?.leaf() {
            Some(leaf) => smallvec![leaf],
            None => self.leaves(types, ty)?.iter().map(|leaf| leaf.0).collect(),
        })
    }
}

impl Shape {
    const EMPTY: Self = Self {
        size: 0,
        access: Access::aligned(1),
        class: Class::Flat,
        foreign: false,
        leaves: 0,
        depth: 0,
        first_member: 0,
    };

    pub fn leaf(&self) -> Option<Type> {
        if let Class::Leaf(ty) = self.class { Some(ty) } else { None }
    }

    /// How many scalars and vectors it holds.
    pub fn leaf_count(&self) -> u64 {
        self.leaves
    }
}
