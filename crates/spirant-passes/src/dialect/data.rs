//! The types of a shader's parameters, as debug information describes them.

use std::fmt;

use rustc_hash::FxHashSet;
use spirant_ir::debug::{Item, ItemData, Kind};
use spirant_ir::{Compound, Error, Module, Result, Type};

use crate::shader;

/// No device has nearly as many locations, or components in them.
const MAX_PARTS: u32 = 256;
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Scalar {
    pub ty: Type,
    pub is_signed: bool,
}

/// A type that can be an input or an output.
#[derive(Clone)]
pub(super) enum Data {
    /// A scalar, or a vector of this many lanes.
    Numbers(Scalar, u32),
    Array {
        element: Box<Data>,
        len: u32,
        stride: u64,
        is_matrix: bool,
    },
    /// The name, offset and type of each member, in the source's order.
    Struct(Vec<(String, u64, Data)>),
}

/// The lanes and the columns of the types that are vectors and matrices to a shader.
fn dimensions(name: &str) -> Option<(u32, u32)> {
    Some(match name.trim_start_matches(['D', 'I', 'U']).trim_end_matches('A') {
        "Vec2" => (2, 1),
        "Vec3" => (3, 1),
        "Vec4" | "Quat" => (4, 1),
        "Mat2" => (2, 2),
        "Mat3" => (3, 3),
        "Mat4" => (4, 4),
        "Matrix4x3" => (3, 4),
        _ => return None,
    })
}

struct Reader<'a> {
    module: &'a Module,
    /// Bounds the work, and so the depth too.
    parts_left: u32,
}

impl<'a> Reader<'a> {
    fn item(&self, item: Item) -> Result<&'a ItemData> {
        self.module.debug.get(item).ok_or_else(|| {
            Error::invalid("its type is not in the debug information")
                .help("build the crate with `spirant build`")
        })
    }

    fn read(&mut self, item: Item) -> Result<Data> {
        let data = self.item(item)?;
        let name = &self.module[data.name];
        self.parts_left = self.parts_left.saturating_sub(1);
        if self.parts_left == 0 || data.bits / 8 > MAX_BYTES || data.offset > MAX_BYTES {
            return Err(Error::unsupported("its type is too large to pass between stages"));
        }
        let scalar = |ty, is_signed| Ok(Data::Numbers(Scalar { ty, is_signed }, 1));
        match (data.kind, name) {
            (Kind::Basic, "bool") => scalar(Type::BOOL, false),
            (Kind::Basic, "f32") => scalar(Type::F32, false),
            (Kind::Basic, "f64") => scalar(Type::F64, false),
            (Kind::Basic, "u32" | "i32") => scalar(Type::I32, name == "i32"),
            (Kind::Basic, "u64" | "i64") => scalar(Type::I64, name == "i64"),
            (Kind::Alias | Kind::Enum, _) => self.read(data.ty),
            (Kind::Array | Kind::Vector, _) if data.offset > 0 => Ok(Data::Array {
                element: self.read(data.ty)?.into(),
                len: data.offset as u32,
                stride: data.bits / 8 / data.offset,
                is_matrix: false,
            }),
            (Kind::Struct, _) if data.bits > 0 => self.read_struct(data),
            _ => {
                let what = if name.is_empty() { "its type".into() } else { format!("`{name}`") };
                Err(Error::unsupported(format!("{what} cannot pass between stages"))
                    .help("use numbers of 32 or 64 bits, and vectors, arrays and structs of them"))
            }
        }
    }

    fn read_struct(&mut self, data: &ItemData) -> Result<Data> {
        let mut members = Vec::new();
        for &child in &data.children {
            let member = self.item(child)?;
            if self.item(member.ty)?.bits > 0 {
                let name = self.module[member.name].to_owned();
                members.push((name, member.offset / 8, self.read(member.ty)?));
            }
        }
        let whole = match &members[..] {
            [(_, 0, only)] => only.clone(),
            _ => Data::Struct(members),
        };
        // On the host, glam keeps its lanes in whatever suits the CPU.
        let mut scalars = Vec::new();
        whole.each_scalar(0, &mut |_, scalar| scalars.push(scalar));
        let (Some((lanes, columns)), Some(&scalar)) =
            (dimensions(&self.module[data.name]), scalars.first())
        else {
            return Ok(whole);
        };
        let count = scalars.len() as u32;
        if scalars.iter().any(|&other| other != scalar)
            || count != lanes * columns && count != lanes.next_power_of_two() * columns
            || data.bits != u64::from(count * scalar.ty.bits())
            || columns > 1 && !scalar.ty.is_float()
        {
            return Ok(whole);
        }
        let (column, stride) = (Data::Numbers(scalar, lanes), data.bits / 8 / u64::from(columns));
        Ok(match columns {
            1 => column,
            len => Data::Array { element: column.into(), len, stride, is_matrix: true },
        })
    }
}

impl Data {
    pub fn of(module: &Module, item: Item) -> Result<Self> {
        Reader { module, parts_left: MAX_PARTS }.read(item)
    }

    fn each_scalar(&self, start: u64, visit: &mut impl FnMut(u64, Scalar)) {
        match self {
            &Self::Numbers(scalar, lanes) => {
                let size = u64::from(scalar.ty.store_size(64));
                (0..lanes.into()).for_each(|lane: u64| visit(start + lane * size, scalar));
            }
            Self::Array { element, len, stride, .. } => {
                (0..u64::from(*len)).for_each(|n| element.each_scalar(start + n * stride, visit));
            }
            Self::Struct(members) => {
                members
                    .iter()
                    .for_each(|(_, offset, data)| data.each_scalar(start + offset, visit));
            }
        }
    }

    pub fn has_scalar(&self, test: impl Fn(Type) -> bool) -> bool {
        let mut found = false;
        self.each_scalar(0, &mut |_, scalar| found |= test(scalar.ty));
        found
    }

    /// For each word of its variable, the offset and the type of that in the source's value.
    pub fn words(&self) -> Vec<(u64, Type)> {
        let mut words = Vec::new();
        self.each_scalar(0, &mut |offset, scalar| match scalar.ty.bits() {
            1 => words.push((offset, Type::I8)),
            32 => words.push((offset, Type::I32)),
            _ => words.extend([(offset, Type::I32), (offset + 4, Type::I32)]),
        });
        words
    }

    /// Whether a value of `size` bytes lies just as its variable does.
    pub fn is_dense(&self, size: u64) -> bool {
        let words = self.words();
        size.div_ceil(4) == words.len() as u64
            && (0..).step_by(4).zip(words).all(|(at, (offset, _))| at == offset)
    }

    pub fn locations(&self) -> u32 {
        match self {
            Self::Numbers(scalar, lanes) => (scalar.ty.bits() * lanes).div_ceil(128),
            Self::Array { element, len, .. } => element.locations() * len,
            Self::Struct(members) => members.iter().map(|member| member.2.locations()).sum(),
        }
    }

    pub fn has_struct(&self) -> bool {
        match self {
            Self::Numbers(..) => false,
            Self::Array { element, .. } => element.has_struct(),
            Self::Struct(_) => true,
        }
    }

    /// Appends its scalars and vectors, each with a name and an offset.
    pub fn flatten(&self, name: &str, start: u64, parts: &mut Vec<(String, u64, Data)>) {
        match self {
            Self::Numbers(..) => parts.push((name.to_owned(), start, self.clone())),
            Self::Array { element, len, stride, .. } => (0..u64::from(*len))
                .for_each(|n| element.flatten(&format!("{name}_{n}"), start + n * stride, parts)),
            Self::Struct(members) => members.iter().for_each(|(member, offset, data)| {
                data.flatten(&format!("{name}_{member}"), start + offset, parts)
            }),
        }
    }

    pub fn ty(&self, module: &mut Module) -> Type {
        match self {
            &Self::Numbers(Scalar { ty, is_signed: true }, lanes) => {
                shader::signed(module, ty.with_lanes(lanes))
            }
            &Self::Numbers(scalar, lanes) => scalar.ty.with_lanes(lanes),
            Self::Array { element, len, is_matrix, .. } => match (element.ty(module), is_matrix) {
                (column, true) => shader::matrix(module, column, *len),
                (element, false) => module.define_unnamed(Compound::Array(element, (*len).into())),
            },
            Self::Struct(members) => {
                let members = members.iter().map(|member| member.2.ty(module)).collect();
                module.define_unnamed(Compound::Struct { members, packed: false })
            }
        }
    }
}

/// As Rust would spell it, but with every integer unsigned, since a built-in may be either.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            &Self::Numbers(Scalar { ty, .. }, lanes) => {
                let (scalar, prefix) = match ty {
                    Type::BOOL => ("bool", "B"),
                    Type::F32 => ("f32", ""),
                    Type::F64 => ("f64", "D"),
                    Type::I32 => ("u32", "U"),
                    _ => ("u64", "U64"),
                };
                if lanes == 1 { f.write_str(scalar) } else { write!(f, "{prefix}Vec{lanes}") }
            }
            Self::Array { element, len, is_matrix, .. } => match **element {
                Self::Numbers(Scalar { ty: Type::F32, .. }, rows) if *is_matrix => {
                    write!(f, "Matrix{len}x{rows}")
                }
                _ => write!(f, "[{element}; {len}]"),
            },
            Self::Struct(_) => f.write_str("a struct"),
        }
    }
}

/// What a `TypedBuffer` holds. Its member is an empty array of pointers to that, thin or fat.
fn pointee(module: &Module, member: Item) -> Option<Item> {
    let inner = |data: &&ItemData| module.debug.get(*data.children.first().unwrap_or(&data.ty));
    let mut steps = std::iter::successors(module.debug.get(member), inner).take(8);
    steps.find(|data| data.kind == Kind::Pointer).map(|pointer| pointer.ty)
}

/// Whether data that the host supplies has cells, which a shared reference can write. Refuses what
/// has another size here than under rust-gpu, which is what that host was written for.
pub(super) fn has_cells(module: &Module, ty: Item) -> Result<bool> {
    let (mut pending, mut seen, mut has_cells) = (vec![(ty, "")], FxHashSet::default(), false);
    while let Some((item, field)) = pending.pop() {
        let Some(data) = module.debug.get(item).filter(|_| seen.insert(item)) else { continue };
        let name = &module[data.name];
        let (what, help) = match data.kind {
            Kind::Member if name == "spirant_contents" => {
                pending.extend(pointee(module, item).map(|it| (it, "")));
                continue;
            }
            Kind::Pointer => ("a pointer, which no host can fill in", "keep an index instead"),
            Kind::Basic if matches!(name, "usize" | "isize") => (
                "as wide as a pointer: 8 bytes here, and 4 under rust-gpu",
                "use an integer of a fixed width, such as `u32`",
            ),
            kind => {
                has_cells |= name.starts_with("UnsafeCell<");
                let field = if kind == Kind::Member { name } else { field };
                pending.extend(data.children.iter().chain([&data.ty]).map(|&it| (it, field)));
                continue;
            }
        };
        let place =
            if field.is_empty() { "its data".into() } else { format!("the field `{field}`") };
        return Err(Error::unsupported(format!("{place} is {what}")).help(help));
    }
    Ok(has_cells)
}
