//! What a kernel takes, read from the static that `#[kernel]` exports or from a function's type.

use spirant_ir::{Error, Func, Global, Module, Result, Space, Symbol, Type, TypeKind};
use spirant_reflect::ParamKind;

use super::{Shape, is_sampler};
use crate::Context;

/// How the symbol of a kernel's descriptor starts. The number is the version of its layout.
const KERNEL_PREFIX: &str = "spirant.kernel.1.";

pub(crate) const DEFAULT_WORKGROUP_SIZE: [u32; 3] = [64, 1, 1];

/// The path of the Rust function that a descriptor's symbol names, and its last segment.
pub fn kernel_name(symbol: &str) -> Option<(&str, &str)> {
    let path = symbol.strip_prefix(KERNEL_PREFIX)?;
    Some((path, path.rsplit("::").next()?.trim_start_matches("r#")))
}

/// How the kernel's function receives a parameter.
#[derive(Clone, Copy)]
pub(crate) enum Passing {
    /// As an address and a count.
    Pair,
    /// As an address of this type.
    Address(Type),
    /// As a value of this type.
    Loaded(Type),
    /// As an image or a sampler of this type.
    Handle(Type),
}

pub(crate) struct Parameter {
    pub name: String,
    pub type_name: String,
    /// None for workgroup memory, which the host does not supply.
    pub kind: Option<ParamKind>,
    /// Whether the value is a specialisation constant.
    pub is_constant: bool,
    pub size: u64,
    pub align: u64,
    pub read_only: bool,
    pub passing: Passing,
}

pub(crate) struct Descriptor {
    pub run: Func,
    pub workgroup_size: Option<[u32; 3]>,
    pub params: Vec<Parameter>,
}

/// A place in constant data, as a sequence of 8-byte fields.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a> {
    module: &'a Module,
    global: Global,
    start: u64,
}

impl<'a> Fields<'a> {
    pub fn of(module: &'a Module, global: Global) -> Self {
        Self { module, global, start: 0 }
    }

    pub fn skip(self, fields: u64) -> Option<Self> {
        Some(Self { start: self.start.checked_add(fields.checked_mul(8)?)?, ..self })
    }

    fn bytes(self, offset: u64, len: u64) -> Option<Vec<u8>> {
        let data = &self.module[self.global];
        let start = self.start.checked_add(offset)?;
        let range = start..start.checked_add(len).filter(|&end| end <= data.size)?;
        let bytes = &data.init.as_ref().filter(|_| len <= 1 << 16)?.bytes;
        Some(range.map(|at| bytes.get(at as usize).copied().unwrap_or(0)).collect())
    }

    pub fn number(self, field: u64) -> Option<u64> {
        Some(u64::from_le_bytes(self.bytes(field * 8, 8)?.try_into().ok()?))
    }

    pub fn pointer(self, field: u64) -> Option<(Symbol, i64)> {
        let relocs = &self.module[self.global].init.as_ref()?.relocs;
        let at = self.start.checked_add(field * 8)?;
        let reloc = &relocs[relocs.binary_search_by_key(&at, |reloc| reloc.offset).ok()?];
        Some((reloc.target, reloc.addend))
    }

    pub fn follow(self, field: u64) -> Option<Fields<'a>> {
        let (Symbol::Global(global), addend) = self.pointer(field)? else { return None };
        Some(Self { global, start: addend.try_into().ok()?, ..self })
    }

    pub fn text(self, field: u64) -> Option<String> {
        match self.number(field + 1)? {
            0 => Some(String::new()),
            len => String::from_utf8(self.follow(field)?.bytes(0, len)?).ok(),
        }
    }

    fn parameter(self, index: u64) -> Option<Parameter> {
        use ParamKind::{Element, Single, Slice, Value};
        let first = index * 8;
        let kinds = [Some(Value), Some(Slice), Some(Element), Some(Single), None, Some(Value)];
        let kind = self.number(first + 4)? as usize;
        Some(Parameter {
            name: self.text(first)?,
            type_name: self.text(first + 2)?,
            kind: *kinds.get(kind)?,
            is_constant: kind == 5,
            size: self.number(first + 5)?,
            align: self.number(first + 6).filter(|align| align.is_power_of_two())?,
            read_only: self.number(first + 7)? != 0,
            passing: Passing::Pair,
        })
    }

    fn descriptor(self) -> Option<Descriptor> {
        let (Symbol::Func(run), 0) = self.pointer(0)? else { return None };
        let side = |axis: u64| u32::try_from(self.number(1 + axis)?).ok();
        let size = [side(0)?, side(1)?, side(2)?];
        let params = (0..self.number(5)?).map(|index| self.follow(4)?.parameter(index));
        let params: Vec<_> = params.collect::<Option<_>>()?;
        let signature = &self.module[run].signature;
        (signature.params == [Type::PTR, Type::I64].repeat(params.len())).then(|| Descriptor {
            run,
            workgroup_size: (size != [0; 3]).then_some(size),
            params,
        })
    }
}

impl Descriptor {
    pub fn of(module: &Module, root: Symbol) -> Result<Self> {
        match root {
            Symbol::Func(func) => Self::of_function(module, func),
            Symbol::Global(global) => Fields::of(module, global).descriptor().ok_or_else(|| {
                Error::invalid(format!("`{}` does not describe a kernel", module[global].name))
                    .help("use the same version of spirant-std as of Spirant, on a 64-bit host")
            }),
        }
    }

    fn of_function(module: &Module, run: Func) -> Result<Self> {
        let function = &module[run];
        let params = function.signature.params.iter().enumerate().map(|(index, &ty)| {
            let attrs = function.param_attrs.get(index).cloned().unwrap_or_default();
            let name = match &module[attrs.name] {
                "" => format!("arg{index}"),
                name => name.to_owned(),
            };
            let refuse = |what: &str| {
                let message = format!("parameter `{name}` of `{}` is {what}", function.name);
                Err(Error::unsupported(message).at(module, function.loc))
            };
            let (mut type_name, mut read_only) = (format!("{ty:?}"), attrs.read_only);
            let (kind, size, align, passing) = match (ty.kind(), attrs.by_value) {
                (TypeKind::Ptr(_), Some((size, access))) => {
                    (ParamKind::Value, size, access.align(), Passing::Address(ty))
                }
                (TypeKind::Ptr(Space::WORKGROUP), _) => {
                    (ParamKind::Workgroup, 0, 16, Passing::Address(ty))
                }
                (TypeKind::Ptr(_), _) if !ty.is_vector() => {
                    (ParamKind::Pointer, 1, 1, Passing::Address(ty))
                }
                (TypeKind::Int(_) | TypeKind::Float(_), _) => {
                    // OpenCL C gives three lanes the room of four.
                    let room = if ty.lanes() == 3 { ty.with_lanes(4) } else { ty };
                    (ParamKind::Value, room.store_size(64).into(), 4, Passing::Loaded(ty))
                }
                _ if is_sampler(module, ty) => {
                    type_name = "sampler_t".into();
                    (ParamKind::Sampler, 4, 4, Passing::Handle(ty))
                }
                (TypeKind::Opaque(_), _) => {
                    let Some(shape) = Shape::of(module, ty) else {
                        return refuse("an object that only OpenCL can pass");
                    };
                    (type_name, read_only) = (shape.name(), shape.is_read_only);
                    (ParamKind::Image, 4 * shape.sides() as u64, 4, Passing::Handle(ty))
                }
                _ => return refuse("of a type that a host cannot pass"),
            };
            let (kind, is_constant) = (Some(kind), kind == ParamKind::Sampler);
            Ok(Parameter { name, type_name, kind, is_constant, size, align, read_only, passing })
        });
        let params = params.collect::<Result<_>>()?;
        Ok(Self { run, workgroup_size: function.workgroup_size, params })
    }
}

pub(crate) fn root(context: &Context) -> Result<Symbol> {
    context.root.ok_or_else(|| Error::bug("no kernel was chosen"))
}

/// The size that the entry's workgroups will have, unless the host may change it.
pub(crate) fn workgroup_size(module: &Module, context: &Context) -> Result<[u32; 3]> {
    let own = Descriptor::of(module, root(context)?)?.workgroup_size;
    Ok(context.settings.workgroup_size.or(own).unwrap_or(DEFAULT_WORKGROUP_SIZE))
}
