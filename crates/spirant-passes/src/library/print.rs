//! `printf` becomes `DebugPrintf`, whose format is a constant and has only numbers.
//!
//! That prints only under a tool such as the validation layer. So a kernel also makes a report,
//! whose writer has the host run the same instruction.

use spirant_ir::{
    Args, Block, Body, Builder, CastOp, Error, Function, Inst, Module, Op, Result, Rewrite, Type,
    Value,
};

use super::site::{Site, lanes};
use crate::Settings;
use crate::common::is_constant;

/// The operands of `DebugPrintf`.
#[derive(Default)]
struct Message {
    format: String,
    /// The format in the part of C's syntax that the validation layer takes.
    for_tools: String,
    values: Args,
}

impl Message {
    fn push_text(&mut self, escaped: &str) {
        self.format += escaped;
        self.for_tools += escaped;
    }

    fn push_number(&mut self, layout: &str, letter: char, (value, ty): (Value, Type)) {
        let length = if ty == Type::I64 { "l" } else { "" };
        let letter = if letter == 'i' { 'd' } else { letter };
        self.format += &format!("%{layout}{length}{letter}");
        // The layer knows no flag but `0`, and no signed 64-bit conversion but a bare `%ld`.
        let layout = if (length, letter) == ("l", 'd') { "" } else { layout };
        self.for_tools += &format!("%{}{length}{letter}", layout.replace(['-', '+', ' ', '#'], ""));
        self.values.push(value);
    }
}

/// A conversion, such as `%-8.2v4hlf`.
struct Conversion<'a> {
    /// The flags, width and precision.
    layout: &'a str,
    lanes: Option<u32>,
    /// The width that `hh` or `h` gives an integer.
    bits: Option<u32>,
    letter: char,
}

impl<'a> Conversion<'a> {
    /// Takes one from the text after a `%`.
    fn take(text: &mut &'a str) -> Option<Self> {
        let mut span = |allowed: &str| {
            let length = text.len() - text.trim_start_matches(|c| allowed.contains(c)).len();
            let (taken, rest) = text.split_at(length);
            *text = rest;
            taken
        };
        let layout = span("-+ #.0123456789");
        let lanes = match span("v") {
            "" => None,
            "v" => Some(span("0123456789").parse().ok()?),
            _ => return None,
        };
        let bits = match span("hlzt") {
            "hh" => Some(8),
            "h" => Some(16),
            "" | "hl" | "l" | "ll" | "z" | "t" => None,
            _ => return None,
        };
        let letter = text.chars().next()?;
        *text = &text[letter.len_utf8()..];
        Some(Self { layout, lanes, bits, letter })
    }

    /// Text, cut and padded as the conversion asks, and escaped for a format.
    fn text(&self, text: &str) -> Option<String> {
        let sizes = self.layout.trim_start_matches(['-', '+', ' ', '#', '0']);
        let (width, most) = sizes.split_once('.').map_or((sizes, None), |(w, p)| (w, Some(p)));
        let number =
            |digits: &str| if digits.is_empty() { Some(0) } else { digits.parse::<u8>().ok() };
        let (width, most) = (number(width)?.into(), most.map_or(Some(u8::MAX), number)?.into());
        let text: String =
            if sizes.contains('.') { text.chars().take(most).collect() } else { text.into() };
        let padded = match self.layout.contains('-') {
            true => format!("{text:<width$}"),
            false => format!("{text:>width$}"),
        };
        Some(padded.replace('%', "%%"))
    }
}

/// The C string that a pointer leads to, if it is a constant.
fn literal(module: &Module, body: &Body, mut pointer: Value) -> Option<String> {
    let mut offset = 0u64;
    let data = loop {
        let Inst { op, ref args, .. } = body[pointer];
        match op {
            Op::Global(global) => break &module[global],
            Op::PtrAdd => offset = offset.checked_add_signed(body.as_signed(args[1])?)?,
            Op::Cast(CastOp::SpaceCast) => {}
            _ => return None,
        }
        pointer = args[0];
    };
    let bytes = &data.init.as_ref().filter(|_| is_constant(data) && offset < data.size)?.bytes;
    let text = bytes.get(offset as usize..).unwrap_or_default().split(|&byte| byte == 0).next()?;
    Some(String::from_utf8_lossy(text).into_owned())
}

/// A number in the narrowest type that `DebugPrintf` takes and that holds it. C passes a `float` as a
/// `double`, which a device need not have.
fn operand(site: &mut Site<'_, '_>, conversion: &Conversion<'_>, x: Value) -> Option<Value> {
    let (ty, b) = (site.b.ty(x), &mut *site.b);
    match conversion.letter {
        'd' | 'i' | 'u' | 'o' | 'x' | 'X' if ty.is_int() && ty.bits() <= 64 => {
            let x = conversion.bits.map_or(x, |bits| b.resize(Type::int(bits), x));
            let wide = if b.ty(x).bits() > 32 { Type::I64 } else { Type::I32 };
            let is_signed = matches!(conversion.letter, 'd' | 'i');
            Some(if is_signed { b.resize_signed(wide, x) } else { b.resize(wide, x) })
        }
        'f' | 'F' | 'e' | 'E' | 'g' | 'G' | 'a' | 'A' if ty.is_float() && ty.bits() <= 64 => {
            let x = match b.body[x].op {
                Op::Cast(CastOp::FpExt) => b.body[x].args[0],
                Op::Const(bits) if ty == Type::F64 => {
                    let single = f64::from_bits(bits) as f32;
                    let is_exact = f64::from(single).to_bits() == bits;
                    if is_exact { b.constant(Type::F32, single.to_bits().into()) } else { x }
                }
                _ => x,
            };
            Some(if b.ty(x) == Type::F64 { x } else { b.cast(CastOp::FpExt, Type::F32, x) })
        }
        _ => None,
    }
}

/// Appends a conversion of `x`; none if it cannot be made.
fn convert(
    site: &mut Site<'_, '_>,
    conversion: &Conversion<'_>,
    x: Value,
    out: &mut Message,
) -> Option<()> {
    (conversion.lanes.unwrap_or(1) == site.b.ty(x).lanes()).then_some(())?;
    match conversion.letter {
        's' => out.push_text(&conversion.text(&literal(site.module, site.b.body, x)?)?),
        'c' => {
            let byte = site.b.body.as_const(x).map(|code| code as u8);
            let byte = byte.filter(|byte| (1..0x80).contains(byte))?;
            out.push_text(&conversion.text(&char::from(byte).to_string())?);
        }
        letter => {
            for (n, lane) in lanes(site.b, x).into_iter().enumerate() {
                let value = operand(site, conversion, lane)?;
                out.push_text(if n > 0 { "," } else { "" });
                out.push_number(conversion.layout, letter, (value, site.b.ty(value)));
            }
        }
    }
    Some(())
}

fn debug_printf(module: &mut Module, b: &mut Builder<'_>, format: &str, values: &[Value]) {
    let [set, format] = ["NonSemantic.DebugPrintf", format]
        .map(|text| b.body.intern(Op::Text(module.names.intern(text)), Type::TEXT));
    let operands = [&[set, b.word(1), format][..], values].concat();
    b.emit(Op::Spirv(spirv::Op::ExtInst), Type::VOID, &operands);
}

fn report(site: &mut Site<'_, '_>, message: &Message) {
    let params: Vec<Type> = message.values.iter().map(|&value| site.b.ty(value)).collect();
    let name = format!("opencl.printf.{}", site.module.funcs.len());
    let mut function = Function::new(name, &params, &[]);
    let mut b = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
    let values = b.enter(Block::ENTRY);
    debug_printf(site.module, &mut b, &message.format, &values);
    b.ret(&[]);
    let writer = site.module.funcs.push(function);
    site.b.emit(Op::Report { writer, panic: false }, Type::VOID, &message.values);
}

pub fn lower(site: &mut Site<'_, '_>, settings: &Settings) -> Result<Rewrite> {
    let refuse = |message: String, help: &str| Error::unsupported(message).help(help);
    let target = &settings.target;
    if !site.ty.is_int() && site.ty != Type::VOID || site.ty.is_vector() {
        return Err(site.misuse("`printf`"));
    }
    let mut args = site.args.clone().into_iter();
    let source = args.next().and_then(|format| literal(site.module, site.b.body, format));
    let source = source.ok_or_else(|| {
        refuse("the format of `printf` is not a constant".into(), "pass a string literal")
    })?;
    let (mut rest, mut out) = (&source[..], Message::default());
    while let Some((before, after)) = rest.split_once('%') {
        out.push_text(before);
        rest = after;
        let conversion = Conversion::take(&mut rest);
        let spelling = &after[..after.len() - rest.len()];
        if spelling == "%" {
            out.push_text("%%");
            continue;
        }
        let Some(x) = args.next() else {
            return Err(Error::invalid(format!("`printf` has no argument for `%{spelling}`")));
        };
        conversion.and_then(|it| convert(site, &it, x, &mut out)).ok_or_else(|| {
            let (ty, target) = (site.b.ty(x), target.name);
            refuse(
                format!("`printf` cannot print this {ty:?} as `%{spelling}` on {target}"),
                "it prints numbers and their vectors; `%s` and `%c` take only literals",
            )
        })?;
    }
    out.push_text(rest);
    // A shader has no buffer for reports, and the layer rejects an empty format.
    let (is_shader, is_vulkan) =
        (site.module.is_explicit(), !target.wgsl_subset && !target.is_physical());
    if !is_shader {
        report(site, &out);
    }
    if (is_shader || is_vulkan && !settings.is_interpreted) && !out.for_tools.is_empty() {
        debug_printf(site.module, site.b, &out.for_tools, &out.values);
    }
    Ok(if site.ty.is_int() {
        Rewrite::Replace(site.b.constant(site.ty, 0))
    } else {
        Rewrite::Remove
    })
}
