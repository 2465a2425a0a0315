//! The operands of an `asm!`, and what is known of their types.
//!
//! LLVM gives the types of scalars, and nothing of what a pointer leads to. `spirant_std::asm!`
//! passes every operand in memory, through a call of [`MARKER`] that names its type.

use spirant_ir::{Body, Error, Module, Op, Result, Type, Value};

use crate::signatures::types::{Node, Ty, Types};

/// Takes an address, whether it is read and whether written, the name of its type with its length,
/// its size, and the size of its pointee or 0. Gives the address.
pub const MARKER: &str = "__spirant_asm_operand";

/// How many types may be nested in a name.
const MAX_DEPTH: u32 = 8;

/// Memory of which only the size is known.
#[derive(Clone, Copy)]
pub struct Extent {
    pub ty: Ty,
    pub size: u64,
    /// The variable that a pointer leads to, if the size is only taken to be that variable's.
    pub variable: Option<Value>,
}

#[derive(Clone)]
pub struct Register {
    pub ty: Ty,
    pub input: Option<Value>,
    /// Its type as a result of the `asm`.
    pub output: Option<Type>,
    /// Where the value is, if it was passed in memory.
    pub address: Option<Value>,
    pub is_read: bool,
    pub is_written: bool,
    /// An output that nothing takes. It may be `out(reg) _`, which has no type of its own.
    pub is_discarded: bool,
    pub extent: Option<Extent>,
}

pub fn is_marker(module: &Module, body: &Body, value: Value) -> bool {
    let inst = &body[value];
    matches!(inst.op, Op::Call(callee) if module[callee].name == MARKER)
        && inst.args.len() == 7
        && [inst.ty, body.ty(inst.args[0])] == [Type::PTR; 2]
}

fn scalar(name: &str) -> Option<Type> {
    Some(match name {
        "bool" => Type::BOOL,
        "u8" | "i8" => Type::I8,
        "u16" | "i16" => Type::I16,
        "u32" | "i32" | "char" => Type::I32,
        "u64" | "i64" | "usize" | "isize" => Type::I64,
        "f32" => Type::F32,
        "f64" => Type::F64,
        _ => return None,
    })
}

/// One of glam's vectors or matrices. Those with padding are known only `at_top`, where their size
/// does not matter.
fn glam(types: &mut Types, name: &str, at_top: bool) -> Option<Ty> {
    let name = name.strip_prefix("glam::")?.rsplit("::").next()?;
    let (start, size) = match name.strip_suffix("Quat") {
        Some(start) => (start, "4"),
        None => name.split_once("Vec").or(name.split_once("Mat"))?,
    };
    let lane = match start {
        "" => Type::F32,
        "D" => Type::F64,
        "B" => Type::BOOL,
        "I" | "U" => Type::I32,
        _ => scalar(&start.to_lowercase())?,
    };
    let count = if name == "Vec3A" && at_top { 3 } else { size.parse().ok()? };
    let vector = types.known((2..=4).contains(&count).then(|| lane.with_lanes(count))?);
    let columns = types.add(Node::Count(count));
    Some(if name.contains("Mat") { types.add(Node::Matrix(vector, columns)) } else { vector })
}

fn pointee_name(name: &str) -> Option<&str> {
    ["&mut ", "&", "*const ", "*mut "].iter().find_map(|start| name.strip_prefix(start))
}

/// The type that Rust calls `name`, if its layout is known.
fn named(types: &mut Types, name: &str, depth: u32) -> Option<Ty> {
    if let Some(array) = name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        let (element, len) = match array.rsplit_once("; ").filter(|it| !it.1.ends_with(']')) {
            Some((element, len)) => (element, len.parse().ok()?),
            None => (array, 0),
        };
        let element = named(types, element, Some(depth + 1).filter(|&it| it < MAX_DEPTH)?)?;
        return Some(types.array(element, len));
    }
    match name.strip_prefix("core::sync::atomic::Atomic") {
        Some(held) => scalar(&held.trim_matches(['<', '>']).to_lowercase()),
        None => scalar(name),
    }
    .map(|ty| types.known(ty))
    .or_else(|| glam(types, name, depth == 0))
}

impl Register {
    fn new(ty: Ty) -> Self {
        Self {
            ty,
            input: None,
            output: None,
            address: None,
            is_read: false,
            is_written: false,
            is_discarded: false,
            extent: None,
        }
    }

    fn marked(module: &Module, body: &Body, types: &mut Types, args: &[Value]) -> Option<Self> {
        let number = |n: usize| body.as_const(args[n]);
        let Op::Global(text) = body[args[3]].op else { return None };
        let name = module[text].init.as_ref()?.bytes.get(..number(4)? as usize)?;
        let name = std::str::from_utf8(name).ok()?;
        let (inner, size) =
            pointee_name(name).map_or((name, number(5)?), |it| (it, number(6).unwrap_or(0)));
        let known = named(types, inner, 0);
        let held = known.unwrap_or_else(|| types.add(Node::Free));
        Some(Self {
            address: Some(args[0]),
            is_read: number(1)? != 0,
            is_written: number(2)? != 0,
            extent: (known.is_none() && size > 0).then_some(Extent {
                ty: held,
                size,
                variable: None,
            }),
            ..Self::new(if inner == name { held } else { types.add(Node::Pointer(held)) })
        })
    }

    fn input(module: &Module, body: &Body, types: &mut Types, value: Value) -> Result<Self> {
        if is_marker(module, body, value) {
            return Self::marked(module, body, types, &body[value].args)
                .ok_or_else(|| Error::invalid("the description of an operand is not a constant"));
        }
        let ty = types.known(body.ty(value));
        let size = match body[value].op {
            Op::Alloca { size, .. } if body[value].args.is_empty() => Some(size),
            Op::Global(global) if !module[global].is_interface() => Some(module[global].size),
            _ => None,
        };
        let extent = types.pointee(ty).zip(size);
        Ok(Self {
            input: Some(value),
            is_read: true,
            extent: extent.map(|(ty, size)| Extent { ty, size, variable: Some(value) }),
            ..Self::new(ty)
        })
    }
}

/// The operands, as the template numbers them. `results` has each type, and whether it is used.
pub fn read(
    module: &Module,
    body: &Body,
    types: &mut Types,
    asm: Value,
    results: &[(Type, bool)],
) -> Result<Vec<Register>> {
    let Op::Asm { constraints, .. } = body[asm].op else { return Ok(Vec::new()) };
    let misfit = || Error::invalid("the constraints of the assembly do not fit its operands");
    let (mut args, mut results, mut all) = (body[asm].args.iter(), results.iter(), Vec::new());
    for constraint in
        module[constraints].split(',').filter(|it| !it.is_empty() && !it.starts_with('~'))
    {
        if constraint.contains('*') {
            return Err(Error::unsupported("SPIR-V assembly cannot have an operand in memory"));
        } else if constraint.starts_with('=') {
            let &(ty, is_used) = results.next().ok_or_else(misfit)?;
            let is_discarded = !is_used && ty == Type::I32;
            let held = if is_discarded { types.add(Node::Free) } else { types.known(ty) };
            all.push(Register {
                output: Some(ty),
                is_written: true,
                is_discarded,
                ..Register::new(held)
            });
            continue;
        }
        let input = Register::input(module, body, types, *args.next().ok_or_else(misfit)?)?;
        if let Ok(tied) = constraint.parse::<usize>() {
            let output = all.get_mut(tied).filter(|output| types.unify(output.ty, input.ty));
            let output = output.ok_or_else(misfit)?;
            (output.input, output.is_read) = (input.input, true);
        }
        all.push(input);
    }
    if args.len() + results.len() == 0 { Ok(all) } else { Err(misfit()) }
}
