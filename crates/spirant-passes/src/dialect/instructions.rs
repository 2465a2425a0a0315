//! The calls by which `spirant-std` asks for an instruction. It describes them in
//! `shader/instruction.rs`.

use spirant_ir::{
    Access, Args, Body, Builder, CastOp, Error, Exit, Flags, Func, Module, Op, Result, Rewrite,
    Type, Value, try_rewrite,
};
use spirv::{ExecutionModel, StorageClass};

use super::handles::{Code, define};
use super::rules;
use crate::shader;

/// The arguments before the operands, and those of each operand.
const HEAD: usize = 3;
const FIELDS: usize = 6;

fn malformed() -> Error {
    Error::invalid("a call of `__spirant_instruction` is malformed")
        .help("use the same version of spirant-std as of Spirant")
}

fn code(body: &Body, value: Value) -> Result<Code> {
    Code::decode(body.as_const(value).ok_or_else(malformed)?)
}

fn text(module: &Module, body: &Body, start: Value, len: Value) -> Option<String> {
    let len = usize::try_from(body.as_const(len)?).ok()?;
    if len == 0 {
        return Some(String::new());
    }
    let Op::Global(global) = body[start].op else { return None };
    let bytes = &module[global].init.as_ref()?.bytes;
    Some(String::from_utf8_lossy(&bytes[..len.min(bytes.len())]).into_owned())
}

/// The value for one operand's fields, unless it is left out.
fn operand(module: &mut Module, b: &mut Builder<'_>, fields: &[Value]) -> Result<Option<Value>> {
    let (pointer, lanes) = (fields[1], &fields[2..]);
    if b.ty(pointer) != Type::PTR || lanes.iter().any(|&lane| b.ty(lane) != Type::I64) {
        return Err(malformed());
    }
    Ok(Some(match code(b.body, fields[0])? {
        Code::Nothing => return Ok(None),
        Code::Numbers { ty, .. } => {
            let lane = |&bits| match b.body.as_const(bits) {
                Some(bits) => b.constant(ty.element(), bits & u64::MAX >> (64 - ty.bits())),
                None => {
                    let bits = b.resize(Type::int(ty.bits()), bits);
                    b.cast(CastOp::Bitcast, ty.element(), bits)
                }
            };
            let lanes: Args = lanes[..ty.lanes() as usize].iter().map(lane).collect();
            b.vector(&lanes)
        }
        Code::Text => {
            let text = text(module, b.body, pointer, lanes[0]).ok_or_else(malformed)?;
            b.body.intern(Op::Text(module.names.intern(&text)), Type::TEXT)
        }
        handle => b.emit(Op::Pointee(handle.handle_type(module)), Type::PTR, &[pointer]),
    }))
}

/// Fills four columns of four 64-bit lanes.
fn store_columns(b: &mut Builder<'_>, place: Value, columns: &[Value]) {
    for index in 0..16 {
        let (column, lane) = (columns.get(index as usize / 4), index % 4);
        let bits = match column.filter(|&&column| lane < b.ty(column).lanes()) {
            Some(&column) => {
                let value = b.extract(column, lane);
                let bits = b.cast(CastOp::Bitcast, Type::int(b.ty(value).bits()), value);
                b.resize(Type::I64, bits)
            }
            None => b.constant(Type::I64, 0),
        };
        let offset = b.constant(Type::I64, u64::from(index) * 8);
        let at = b.ptr_add(place, offset);
        b.store(at, bits, Access::aligned(8));
    }
}

fn instruction(module: &mut Module, b: &mut Builder<'_>, args: &[Value]) -> Result<()> {
    let (&[opcode, result, place], rest) =
        args.split_first_chunk::<HEAD>().ok_or_else(malformed)?;
    let (all, []) = rest.as_chunks::<FIELDS>() else { return Err(malformed()) };
    let op = b.body.as_const(opcode).and_then(|number| spirv::Op::from_u32(number as u32));
    let op = op.filter(|_| b.ty(place) == Type::PTR).ok_or_else(malformed)?;
    if op == spirv::Op::Nop {
        return Ok(());
    }
    let mut operands = Args::new();
    for fields in all {
        operands.extend(operand(module, b, fields)?);
    }
    if let Some(Code::Image(image)) = all.first().map(|first| code(b.body, first[0])).transpose()? {
        rules::check_image(b.body, op, image, &operands)?;
    }
    let emit = |b: &mut Builder<'_>, op, ty, args: &[Value]| {
        b.emit_with(Op::Spirv(op), ty, args, Flags::SIDE_EFFECT)
    };
    let columns: Args = match code(b.body, result)? {
        Code::Numbers { ty, columns: 0 } => [emit(b, op, ty, &operands)].into_iter().collect(),
        Code::Numbers { ty, columns } => {
            let matrix = emit(b, op, shader::matrix(module, ty, columns), &operands);
            let column = |n| {
                let index = b.word(n);
                emit(b, spirv::Op::CompositeExtract, ty, &[matrix, index])
            };
            (0..columns).map(column).collect()
        }
        _ => {
            emit(b, op, Type::VOID, &operands);
            Args::new()
        }
    };
    store_columns(b, place, &columns);
    Ok(())
}

fn ray_query(module: &mut Module, b: &mut Builder<'_>) -> Value {
    let ty = define(module, spirv::Op::TypeRayQueryKHR, Vec::new());
    let global = shader::variable(module, "query", StorageClass::Private, ty, Vec::new());
    let address = b.body.global(global, module[global].space);
    b.cast(CastOp::SpaceCast, Type::PTR, address)
}

/// Lowers the calls, and refuses the instructions that the stage lacks.
pub(super) fn lower(module: &mut Module, stage: ExecutionModel) -> Result<()> {
    let declared = |name| module.find_func(name).filter(|&func| module[func].body.is_none());
    let Some(generic) = declared("__spirant_instruction") else { return Ok(()) };
    let (end, query) = (declared("__spirant_end"), declared("__spirant_ray_query"));
    let callee = |op| if let Op::Call(func) = op { Some::<Func>(func) } else { None };
    module.edit_bodies(|module, _, body| {
        for block in body.blocks.keys() {
            let last = body[block].insts.last().and_then(|&value| callee(body[value].op));
            if last.is_some() && last == end {
                body[block].insts.pop();
                (body[block].term.exit, body[block].term.args) = (Exit::Abort, Args::new());
                body[block].term.edges.clear();
            }
        }
        try_rewrite(body, |b, value| match callee(b.body[value].op) {
            Some(func) if func == generic && b.ty(value) == Type::VOID => {
                let (args, loc) = (b.body[value].args.clone(), b.loc);
                instruction(module, b, &args).map_err(|error| error.at(module, loc))?;
                Ok(Rewrite::Remove)
            }
            func @ Some(_) if func == query && b.ty(value) == Type::PTR => {
                Ok(Rewrite::Replace(ray_query(module, b)))
            }
            _ => Ok(Rewrite::Keep),
        })?;
        crate::common::instructions(body).try_for_each(|value| {
            let inst = &body[value];
            rules::check_stage(body, inst, stage).map_err(|error| error.at(module, inst.loc))
        })
    })
}
