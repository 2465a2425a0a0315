//! The calls that make handles become the addresses of descriptors.
//!
//! Only a resource that the shader uses is declared. One with no register takes the lowest binding
//! that is free in its set, in the order of the source.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    BinaryOp, Binding, Body, CastOp, Compound, Error, Func, Global, Module, Op, Result, Rewrite,
    Space, Table, Type, Value, rewrite,
};

use super::resources::element_size;
use crate::common::instructions;
use crate::shader::{self, BUFFER_STRIDE, Buffer, Count};

/// Where a resource is in its set. Those with a register sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slot {
    Register(u32),
    /// Its place among those with none.
    Implicit(u32),
}

/// A call that makes a handle.
#[derive(Clone)]
struct Site {
    key: (Slot, u32),
    name: String,
    count: Count,
    index: Value,
    /// The intrinsic, which has the type.
    callee: Func,
}

/// What follows `resource.`, if the value is made by a call that gives a handle.
fn maker<'a>(module: &'a Module, body: &Body, value: Value) -> Option<(&'a str, Func)> {
    let Op::Call(callee) = body[value].op else { return None };
    let name = super::stem(&module[callee].name)?.strip_prefix("resource.")?;
    (name.contains("handlefrom") && body.ty(value) == Type::PTR).then_some((name, callee))
}

fn text(module: &Module, body: &Body, pointer: Value) -> Option<String> {
    let Op::Global(global) = body[pointer].op else { return None };
    let bytes = module[global].init.as_ref()?.bytes.split(|&byte| byte == 0).next()?;
    Some(String::from_utf8_lossy(bytes).into_owned())
}

fn site(module: &Module, body: &Body, call: Value, may_count: bool) -> Option<Site> {
    let ((name, callee), args) = (maker(module, body, call)?, &body[call].args[..]);
    let word = |value: Value| body.as_const(value).map(|bits| bits as u32);
    let key = |first, second| match name.ends_with("implicitbinding") {
        true => Some((Slot::Implicit(word(first)?), word(second)?)),
        false => Some((Slot::Register(word(second)?), word(first)?)),
    };
    match (name.starts_with("counter"), args) {
        (true, &[buffer, first, second]) if may_count => {
            let buffer = site(module, body, buffer, false)?;
            Some(Site {
                key: key(first, second)?,
                name: buffer.name + ".counter",
                callee,
                ..buffer
            })
        }
        (false, &[first, second, count, index, name]) if body.ty(index) == Type::I32 => {
            let count = match word(count)? {
                1 => Count::One,
                0 | u32::MAX => Count::Runtime,
                count => Count::Fixed(count),
            };
            let name = text(module, body, name).unwrap_or_default();
            Some(Site { key: key(first, second)?, name, count, index, callee })
        }
        _ => None,
    }
}

/// The calls whose handles are used, other than to make the handle of a counter.
fn sites(module: &Module, body: &Body) -> Result<Vec<(Value, Site)>> {
    let mut used = Table::filled(body.values.len(), false);
    let users = instructions(body).filter(|&value| maker(module, body, value).is_none());
    users.flat_map(|value| &body[value].args).for_each(|&arg| used[arg] = true);
    let ends = reverse_postorder(body).into_iter().flat_map(|block| body[block].term.uses());
    ends.for_each(|arg| used[arg] = true);
    let calls =
        instructions(body).filter(|&call| used[call] && maker(module, body, call).is_some());
    let found = calls.map(|call| match site(module, body, call, true) {
        Some(site) => Ok((call, site)),
        None => Err(Error::invalid("the binding of a resource is not a constant")
            .at(module, body[call].loc)),
    });
    found.collect()
}

fn resource(module: &mut Module, site: &Site, binding: Binding) -> Result<Global> {
    let (Site { name, count, callee, .. }, declared) = (site, &module[site.callee].declared);
    let (ty, writable) = (declared.ty, declared.notes.is_empty());
    let kind = match (module.compound(ty), element_size(module, *callee)) {
        (Some(Compound::Pointer(Space::UNIFORM, _)), Some(size)) => Buffer::Uniform { size },
        (Some(Compound::Pointer(Space::STORAGE_BUFFER, _)), _) => Buffer::Storage { writable },
        (Some(Compound::Spirv(_)), _) => {
            return Ok(shader::descriptor(module, name, binding, ty, *count, Vec::new()));
        }
        _ => return Err(Error::unsupported(format!("the kind of resource that `{name}` is"))),
    };
    Ok(shader::buffer(module, name, binding, kind, *count))
}

/// Declares each resource once, and gives its variable.
fn assign<'a>(
    module: &mut Module,
    sites: impl Iterator<Item = &'a Site>,
) -> Result<BTreeMap<(Slot, u32), Global>> {
    let mut resources = BTreeMap::new();
    for site in sites {
        let first: &Site = resources.entry(site.key).or_insert(site);
        if (&first.name, first.count, first.callee) != (&site.name, site.count, site.callee) {
            let message = format!("`{}` and `{}` have the same binding", first.name, site.name);
            return Err(Error::invalid(message)
                .help("in Vulkan, `b`, `t` and `u` registers with one number are one binding"));
        }
    }
    let (mut taken, mut next) = (BTreeSet::new(), BTreeMap::<u32, u32>::new());
    let declared = resources.into_iter().map(|((slot, set), site)| {
        let binding = match slot {
            Slot::Register(binding) => binding,
            Slot::Implicit(_) => {
                let next = next.entry(set).or_default();
                while taken.contains(&(set, *next)) {
                    *next += 1;
                }
                *next
            }
        };
        taken.insert((set, binding));
        Ok(((slot, set), resource(module, site, Binding { set, binding })?))
    });
    declared.collect()
}

/// Declares the resources, and replaces the calls that make handles.
pub fn declare(module: &mut Module) -> Result<()> {
    let mut found = Vec::new();
    for (func, body) in module.bodies() {
        found.extend(sites(module, body)?.into_iter().map(|(call, site)| ((func, call), site)));
    }
    let globals = assign(module, found.iter().map(|(_, site)| site))?;
    let found: FxHashMap<_, _> = found.into_iter().collect();
    module.edit_bodies(|module, func, body| {
        rewrite(body, |b, value| {
            let Some(site) = found.get(&(func, value)) else {
                let is_unused = maker(module, b.body, value).is_some();
                return if is_unused {
                    Rewrite::Replace(b.body.undef(Type::PTR))
                } else {
                    Rewrite::Keep
                };
            };
            let (global, space) = (globals[&site.key], module[globals[&site.key]].space);
            let mut address = b.body.global(global, space);
            if site.count != Count::One {
                let stride = if space == Space::UNIFORM_CONSTANT { 8 } else { BUFFER_STRIDE };
                let index = b.resize(module.size_type(), site.index);
                let offset = b.binary_imm(BinaryOp::Mul, index, stride);
                address = b.ptr_add(address, offset);
            }
            Rewrite::Replace(b.cast(CastOp::SpaceCast, Type::PTR, address))
        });
        Ok(())
    })
}
