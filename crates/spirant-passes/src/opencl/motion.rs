//! `cl_intel_device_side_avc_motion_estimation`, whose functions are named after their instructions.

use smallvec::SmallVec;
use spirant_ir::{Op, Operand, Type, Value};
use spirv::Op as Spirv;

use super::images::Image;
use super::instructions::passed;
use super::plan::Slot::{self, Handle};
use super::plan::{Declaration, Found, Miss, Plan, ensure};

/// The instruction whose name is `prefix`, these words with capitals, and `INTEL`.
fn named(prefix: &str, words: &str) -> Option<Spirv> {
    let mut name = prefix.to_owned();
    for word in words.split('_') {
        name.extend(word.chars().take(1).map(|first| first.to_ascii_uppercase()));
        name.extend(word.chars().skip(1));
    }
    Spirv::from_u32(spirant_grammar::instruction_named(&(name + "INTEL"))?.number())
}

/// The type that a mangled name such as `ocl_intel_sub_group_avc_ime_payload_t` stands for.
pub(super) fn type_named(d: &mut Declaration<'_>, name: &str) -> Option<Type> {
    let words = name.strip_prefix("ocl_intel_sub_group_avc_")?.strip_suffix("_t")?;
    Some(d.declare(named("TypeAvc", words)?, &[]))
}

/// The name of the instruction, where overloads or spelling make it differ from the function's.
fn respell(name: &str, count: usize) -> String {
    let references =
        if count == 2 { "streamout_single_reference" } else { "streamout_dual_reference" };
    match name {
        "sic_configure_ipe" if count > 8 => format!("{name}_luma_chroma"),
        "sic_configure_ipe" => format!("{name}_luma"),
        _ if name.ends_with("best_inter_distortion") => format!("{name}s"),
        _ if name.ends_with("multi_reference") && count > 4 => format!("{name}_interlaced"),
        _ if name.contains("get_streamout") => name.replace("streamout", references),
        _ => {
            name.replace("minor_shapes", "minor_shape").replace("set_skc_bilinear", "set_bilinear")
        }
    }
}

/// The types of the result and operands, for an instruction that takes `skipped` fewer of them.
fn slots(d: &mut Declaration<'_>, op: Spirv, skipped: usize) -> Found<Vec<Slot>> {
    let inputs = spirant_grammar::instruction(op as u32).map_or(0, |entry| entry.inputs().len());
    // Older IR has a pointer as the result, whose type no name tells.
    ensure(inputs + skipped == d.params.len() && d.results.len() == 1 && !d.result().is_ptr())?;
    let slots: Vec<Slot> = (0..d.params.len()).map(|n| passed(d, n)).collect();
    check(d, &slots).map(|()| slots)
}

/// Every one of these instructions takes and gives only integers and handles.
pub(super) fn check(d: &Declaration<'_>, slots: &[Slot]) -> Found<()> {
    let fits = |ty: Type| ty.is_int() || d.module.compound(ty).is_some();
    let mut params = slots.iter().zip(&d.params);
    ensure(fits(d.result()) && params.all(|(slot, &ty)| matches!(slot, Handle(_)) || fits(ty)))
}

/// An evaluation, which takes each image joined with the sampler.
fn evaluate(d: &mut Declaration<'_>, op: Spirv) -> Found {
    let (operands, sampler) = (slots(d, op, 1)?, d.handle(Spirv::TypeSampler));
    let at = operands.iter().position(|&slot| slot == sampler).ok_or(Miss::Types)?;
    let images = (0..at).map_while(|n| Image::param(d, n).ok()).collect::<Vec<_>>();
    let joined = |image: &Image| d.declare(Spirv::TypeVmeImageINTEL, &[Operand::Type(image.ty)]);
    let types: Vec<Type> = images.iter().map(joined).collect();
    Plan::new(Slot::Any, &operands, move |c, args| {
        let mut args = SmallVec::<[Value; 6]>::from_slice(args);
        let sampler = args.remove(at);
        for (arg, &ty) in args.iter_mut().zip(&types) {
            *arg = c.spirv(Spirv::VmeImageINTEL, ty, &[*arg, sampler]);
        }
        c.finish(Op::Spirv(op), &args)
    })
}

/// A function that all stages share. Its instruction works on their common type, `mce`.
fn shared(d: &mut Declaration<'_>, stage: &str, name: &str) -> Found {
    let kind = if name.starts_with("set_") { "payload" } else { "result" };
    let find = |prefix, words: String| named(prefix, &words).ok_or(Miss::Foreign);
    let op = find("SubgroupAvc", format!("mce_{name}"))?;
    let to_common = find("SubgroupAvc", format!("{stage}_convert_to_mce_{kind}"))?;
    let back = find("SubgroupAvc", format!("mce_convert_to_{stage}_{kind}"))?;
    let common = d.declare(find("TypeAvc", format!("mce_{kind}"))?, &[]);
    let own = d.declare(find("TypeAvc", format!("{stage}_{kind}"))?, &[]);
    let operands = slots(d, op, 0)?;
    ensure(operands.last() == Some(&Handle(own)) && (kind == "result" || d.result() == own))?;
    Plan::new(Slot::Any, &operands, move |c, args| {
        let (mut args, last) = (SmallVec::<[Value; 6]>::from_slice(args), args.len() - 1);
        args[last] = c.spirv(to_common, common, &[args[last]]);
        if kind == "result" {
            return c.finish(Op::Spirv(op), &args);
        }
        let changed = c.spirv(op, common, &args);
        c.spirv(back, own, &[changed])
    })
}

pub(super) fn library(d: &mut Declaration<'_>, name: &str) -> Found {
    let name = match name {
        "intel_sub_group_ime_ref_window_size" => "ime_ref_window_size",
        _ => name.strip_prefix("intel_sub_group_avc_").ok_or(Miss::Foreign)?,
    };
    let name = respell(name, d.params.len());
    match named("SubgroupAvc", &name) {
        Some(op) if name.contains("_evaluate_") => evaluate(d, op),
        Some(op) => Plan::core(op, Slot::Any, &slots(d, op, 0)?),
        None => {
            let (stage, name) = name.split_once('_').ok_or(Miss::Foreign)?;
            shared(d, stage, name)
        }
    }
}
