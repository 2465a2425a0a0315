//! Vulkan has neither `OpenCL.std` nor the instructions of the `Kernel` capability, and its own
//! maths is looser than OpenCL allows.
//!
//! Needs the built-in functions as instructions, which `lower-builtins` makes of them. Afterwards
//! they are plain operations, subgroup operations or `DebugPrintf`; each large function is a routine
//! that exists once. Images wait for `supply-images`, and `OpGenericPtrMemSemantics` for memory to be
//! laid out. In a module from OpenCL C, division, partial workgroups and program-scope variables
//! have OpenCL's meaning.

mod conversions;
mod floats;
mod groups;
mod handles;
pub(crate) mod images;
mod integers;
mod items;
pub(crate) mod math;
mod print;
mod routines;
mod site;
mod vectors;

use rustc_hash::FxHashMap;
use spirant_ir::{
    BinaryOp, Body, Error, Global, GlobalFlags, Module, Op, Result, Rewrite, Space, Type, Value,
    try_rewrite,
};
use spirv::OpenclStd100Op as Std;

pub use self::images::SUPPLY_IMAGES;
use self::routines::Routines;
pub use self::routines::Written;
use self::site::Site;
use crate::common::is_opencl;
use crate::{Context, Pass};

/// Rewrites OpenCL's instructions in plain operations.
pub const SUPPLY_LIBRARY: Pass = Pass { name: "supply-library", run };

/// The passes of this module.
pub const PASSES: &[Pass] = &[SUPPLY_LIBRARY, SUPPLY_IMAGES];

/// What the instructions of a module share.
struct Library<'a> {
    context: &'a mut Context,
    is_opencl: bool,
    routines: Routines,
    /// The workgroup memory of collective functions.
    scratch: Option<Global>,
}

/// What other instructions say about one.
#[derive(Default)]
struct Remarks {
    roundings: FxHashMap<Value, u64>,
    /// The element of an asynchronous copy.
    elements: FxHashMap<Value, Type>,
}

/// None if the body has nothing to rewrite.
fn survey(body: &Body, is_opencl: bool) -> Option<Remarks> {
    let mut found: Option<Remarks> = None;
    for (value, inst) in body.values.iter() {
        let remarks = match inst.op {
            Op::Spirv(_) | Op::Pointee(_) => found.get_or_insert_default(),
            Op::Builtin(..) | Op::Binary(BinaryOp::FDiv) if is_opencl => {
                found.get_or_insert_default()
            }
            _ => continue,
        };
        match (inst.op, &inst.args[..]) {
            (Op::Spirv(spirv::Op::Decorate), &[target, decoration, mode])
                if body.as_const(decoration) == Some(spirv::Decoration::FPRoundingMode as u64) =>
            {
                remarks.roundings.extend(body.as_const(mode).map(|mode| (target, mode)));
            }
            (Op::Spirv(spirv::Op::GroupAsyncCopy), &[_, target, ..]) => {
                if let Op::Pointee(element) = body[target].op {
                    remarks.elements.insert(value, element);
                }
            }
            _ => {}
        }
    }
    found
}

impl Library<'_> {
    fn standard(&mut self, site: &mut Site<'_, '_>, op: Std) -> Result<Rewrite> {
        let done = match op {
            Std::printf => return print::lower(site, &self.context.settings),
            Std::prefetch => return Ok(Rewrite::Remove),
            _ if op as u32 <= Std::fast_normalize as u32 => {
                floats::lower(site, &mut self.routines, op)
            }
            _ => integers::lower(site, op).or_else(|| vectors::lower(site, op)),
        };
        done.ok_or_else(|| site.misuse(&format!("`{op:?}`")))
    }

    fn core(
        &mut self,
        site: &mut Site<'_, '_>,
        op: spirv::Op,
        value: Value,
        remarks: &Remarks,
    ) -> Result<Rewrite> {
        use spirv::Op::*;
        let done = match op {
            ExtInst => {
                return match site.standard_instruction()? {
                    Some(op) => self.standard(site, op),
                    None => Ok(Rewrite::Keep),
                };
            }
            IsNan | IsInf | IsFinite | IsNormal | SignBitSet => floats::classify(site, op),
            Dot => floats::dot(site),
            Any | All => vectors::reduce(site, op),
            ConvertSToF | ConvertUToF | FConvert => {
                conversions::lower(site, op, remarks.roundings.get(&value).copied())
            }
            Decorate if site.literal(1) == Some(spirv::Decoration::FPRoundingMode as u64) => {
                Some(Rewrite::Remove)
            }
            GroupAsyncCopy => {
                remarks.elements.get(&value).and_then(|&element| groups::copy(site, element))
            }
            GroupNonUniformAllEqual => Some(groups::all_equal(site)),
            GroupWaitEvents => Some(groups::wait(site)),
            GenericCastToPtrExplicit => handles::cast(site),
            GenericPtrMemSemantics => site.fits("wp", Type::VOID).then_some(Rewrite::Keep),
            RestoreMemoryINTEL => Some(Rewrite::Keep),
            ConstantNull if site.ty.is_int() => Some(Rewrite::Replace(site.b.constant(site.ty, 0))),
            _ => match groups::Collective::of(op) {
                Some(collective) => collective.lower(site, self.context, &mut self.scratch)?,
                None if self.is_opencl => {
                    return handles::refuse(op, &self.context.settings.target);
                }
                None => Some(Rewrite::Keep),
            },
        };
        done.ok_or_else(|| site.misuse(&format!("Op{op:?}")))
    }

    fn instruction(
        &mut self,
        module: &mut Module,
        b: &mut spirant_ir::Builder<'_>,
        value: Value,
        remarks: &Remarks,
    ) -> Result<Rewrite, Error> {
        Ok(match b.body[value].op {
            // A shader's resource stays marked until memory is lowered.
            Op::Pointee(ty) if module.is_explicit() && ty.bits() == 0 && !ty.is_ptr() => {
                Rewrite::Keep
            }
            Op::Pointee(_) => Rewrite::Replace(b.body[value].args[0]),
            // A Rust kernel has whole workgroups, also when it is linked with OpenCL C.
            Op::Builtin(builtin, axis)
                if self.is_opencl
                    && !matches!(self.context.root, Some(spirant_ir::Symbol::Global(_))) =>
            {
                items::lower(b, builtin, axis, b.ty(value))
            }
            Op::Binary(BinaryOp::FDiv) if self.is_opencl => {
                let has_f64 = self.context.settings.target.has_f64;
                floats::divide(&mut Site::new(module, b, value), &mut self.routines, has_f64)
            }
            Op::Spirv(op) => self.core(&mut Site::new(module, b, value), op, value, remarks)?,
            _ => Rewrite::Keep,
        })
    }
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let is_opencl = is_opencl(module);
    if is_opencl {
        handles::check_parameters(module, context)?;
        for data in module.globals.values_mut() {
            if data.space == Space::CROSS_WORKGROUP && !data.flags.contains(GlobalFlags::READ_ONLY)
            {
                data.flags |= GlobalFlags::COHERENT;
            }
        }
    }
    handles::number_events(module);
    let routines = Routines::new(&context.routines);
    let mut library = Library { context, is_opencl, routines, scratch: None };
    module.edit_bodies(|module, _, body| {
        let Some(remarks) = survey(body, is_opencl) else { return Ok(()) };
        try_rewrite(body, |b, value| {
            let loc = b.loc;
            library.instruction(module, b, value, &remarks).map_err(|error| error.at(module, loc))
        })
    })
}
