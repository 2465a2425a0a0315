//! The static that `#[spirv]` exports. `spirant-std` has its layout, in `shader/entry.rs`.

use spirant_ir::debug::{Item, Kind};
use spirant_ir::{Error, Func, Global, Loc, Location, Module, Result, Symbol, Type};

use crate::common::Fields;
use crate::shader::Count;

/// How the symbol of a shader's descriptor starts. The number is the version of its layout.
const PREFIX: &str = "spirant.shader.1.";

/// The path of the function that a descriptor's symbol names, and the name of its entry point: the
/// one that the source gives, or else the path within the crate.
pub fn shader_name(symbol: &str) -> Option<(&str, &str)> {
    let rest = symbol.strip_prefix(PREFIX)?;
    rest.split_once('=').or_else(|| Some((rest, rest.split_once("::")?.1)))
}

/// `name`, `name = value` or `name(values)`.
pub(super) struct Attribute {
    pub name: String,
    pub values: Vec<u64>,
}

impl Attribute {
    /// Its values, which must be words, and `least` to `most` of them.
    pub fn words(&self, least: usize, most: usize) -> Result<Vec<u32>> {
        let words = self.values.iter().map(|&value| u32::try_from(value).ok());
        let words = words.collect::<Option<Vec<_>>>();
        words.filter(|words| (least..=most).contains(&words.len())).ok_or_else(|| {
            let wanted = match most {
                0 => "no value".into(),
                1 => format!("a `u32`, as in `{} = 1`", self.name),
                _ => format!("{least} to {most} values of type `u32`"),
            };
            Error::invalid(format!("`{}` takes {wanted}", self.name))
        })
    }
}

pub(super) struct Param {
    pub name: String,
    pub loc: Loc,
    pub attributes: Vec<Attribute>,
    pub is_mutable: bool,
    pub is_slice: bool,
    /// Of the value, or of one element of a slice.
    pub size: u64,
    pub align: u64,
    /// The type of the value or the element, if there is debug information.
    pub ty: Item,
    pub descriptors: Option<Descriptors>,
}

/// What a parameter binds, unless that is the contents of one buffer.
#[derive(Clone, Copy)]
pub(super) struct Descriptors {
    pub code: u64,
    pub count: Count,
    /// Of each, if they are buffers of a fixed size.
    pub size: u64,
}

pub(super) struct Shader {
    /// It takes the address of each parameter's variable.
    pub run: Func,
    pub loc: Loc,
    pub stage: String,
    pub modes: Vec<Attribute>,
    pub params: Vec<Param>,
}

/// The items of the list at `field`, each of `width` fields.
fn list<T>(
    fields: Fields<'_>,
    field: u64,
    width: u64,
    read: impl Fn(Fields<'_>) -> Option<T>,
) -> Option<Vec<T>> {
    (0..fields.number(field + 1)?).map(|n| read(fields.follow(field)?.skip(n * width)?)).collect()
}

fn attribute(fields: Fields<'_>) -> Option<Attribute> {
    Some(Attribute { name: fields.text(0)?, values: list(fields, 2, 1, |it| it.number(0))? })
}

/// A parameter with no place or type yet; its line and column; and whether it is a reference.
fn param(fields: Fields<'_>) -> Option<(Param, [u32; 2], bool)> {
    let (passing, code) = (fields.number(6).filter(|&passing| passing < 5)?, fields.number(9)?);
    let count = match fields.number(10)? {
        0 => Count::One,
        u64::MAX => Count::Runtime,
        count => Count::Fixed(count.try_into().ok()?),
    };
    let param = Param {
        name: fields.text(0)?,
        loc: Loc::NONE,
        attributes: list(fields, 4, 4, attribute)?,
        is_mutable: matches!(passing, 2 | 4),
        is_slice: passing >= 3,
        size: fields.number(7)?,
        align: fields.number(8).filter(|align| align.is_power_of_two())?,
        ty: Item::NONE,
        descriptors: (code != 0).then_some(Descriptors { code, count, size: fields.number(11)? }),
    };
    Some((param, [fields.number(2)? as u32, fields.number(3)? as u32], passing != 0))
}

/// The type of the data behind one of `run`'s parameters, which points to the source's.
fn data_type(module: &Module, pointer: Item, param: &Param, is_reference: bool) -> Option<Item> {
    let inner = |item| module.debug.get(item).map(|data| data.ty);
    let own = inner(pointer)?;
    match () {
        // A slice is a struct whose first member points to the elements.
        () if param.is_slice => inner(inner(*module.debug.get(own)?.children.first()?)?),
        () if is_reference => inner(own),
        () => Some(own),
    }
}

impl Shader {
    pub fn read(module: &mut Module, global: Global) -> Result<Self> {
        Self::parse(module, global).ok_or_else(|| {
            Error::invalid(format!("`{}` does not describe a shader", module[global].name))
                .help("use the same version of spirant-std as of Spirant, on a 64-bit host")
        })
    }

    fn parse(module: &mut Module, global: Global) -> Option<Self> {
        let fields = Fields::of(module, global);
        let (Symbol::Func(run), 0) = fields.pointer(0)? else { return None };
        let (stage, modes) = (fields.text(1)?, list(fields, 3, 4, attribute)?);
        let found = list(fields, 5, 12, param)?;
        let signature = &module[run].signature;
        if signature.params != vec![Type::PTR; found.len()] || !signature.results.is_empty() {
            return None;
        }
        let mut items = module.debug.iter().map(|(_, item)| item);
        let described =
            items.find(|it| it.kind == Kind::Function && module[it.symbol] == module[run].name);
        let types = described.map(|function| function.children.clone()).unwrap_or_default();
        drop(items);

        let path = shader_name(&module[global].name)?.0.to_owned();
        let function = module.names.intern(path.rsplit("::").next()?);
        let whole = Location { function, ..module[module[run].loc] };
        let mut params = Vec::new();
        for (index, (mut param, [line, column], is_reference)) in found.into_iter().enumerate() {
            param.loc = module.locations.push(Location { line, column, ..whole });
            let ty = types.get(index).and_then(|&it| data_type(module, it, &param, is_reference));
            params.push(Param { ty: ty.unwrap_or_default(), ..param });
        }
        Some(Self { run, loc: module.locations.push(whole), stage, modes, params })
    }
}
