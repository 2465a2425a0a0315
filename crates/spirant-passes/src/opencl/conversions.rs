//! Conversions between numbers, with saturation and rounding.

use spirant_grammar::Kind;
use spirant_ir::{BinaryOp, CastOp, Compound, Float, Op, Operand, Type, TypeKind, UnaryOp, Value};
use spirv::{Decoration, FPRoundingMode as Mode, Op as Spirv};

use super::plan::Slot::Is;
use super::plan::{Call, Declaration, Found, Miss, Plan, ensure, numbers};

pub(super) fn rounding(word: &str) -> Option<Mode> {
    Some(match word {
        "rte" => Mode::RTE,
        "rtz" => Mode::RTZ,
        "rtp" => Mode::RTP,
        "rtn" => Mode::RTN,
        _ => return None,
    })
}

/// What a conversion does besides changing the type.
#[derive(Clone, Copy, Default)]
pub(super) struct Conversion {
    pub from_signed: bool,
    pub to_signed: bool,
    pub saturates: bool,
    pub rounding: Option<Mode>,
}

impl Conversion {
    /// Reads the words `sat` and `rte` and its kin, and ignores others.
    pub fn from_suffixes(suffixes: &str) -> Self {
        let saturates = suffixes.split('_').any(|word| word == "sat");
        Self { saturates, rounding: suffixes.split('_').find_map(rounding), ..Self::default() }
    }

    pub fn decorated(self, c: &mut Call<'_, '_>, op: Spirv, args: &[Value]) -> Value {
        let result = c.finish(Op::Spirv(op), args);
        if self.saturates {
            c.decorate(result, Decoration::SaturatedConversion, None);
        }
        if let Some(mode) = self.rounding {
            c.decorate(result, Decoration::FPRoundingMode, Some(mode as u32));
        }
        result
    }

    fn between_ints(self, c: &mut Call<'_, '_>, mut x: Value, is_physical: bool) -> Value {
        let (from, to) = (c.ty(x), c.ty);
        // The bits of the largest value.
        let from_bits = from.bits() - u32::from(self.from_signed);
        let to_bits = to.bits() - u32::from(self.to_signed);
        let cuts_top = self.saturates && to_bits < from_bits;
        let cuts_bottom = self.saturates && self.from_signed && (cuts_top || !self.to_signed);
        if is_physical && (cuts_top || cuts_bottom) {
            let (op, saturates) = match (self.from_signed, self.to_signed) {
                (true, false) => (Spirv::SatConvertSToU, false),
                (false, true) => (Spirv::SatConvertUToS, false),
                (true, true) => (Spirv::SConvert, true),
                (false, false) => (Spirv::UConvert, true),
            };
            return Self { saturates, ..Self::default() }.decorated(c, op, &[x]);
        }
        if cuts_bottom {
            let least = c.filled(from, if self.to_signed { u64::MAX << to_bits } else { 0 });
            x = c.binary(BinaryOp::SMax, x, least);
        }
        if cuts_top {
            let most = c.filled(from, (1 << to_bits) - 1);
            x = c.binary(if self.from_signed { BinaryOp::SMin } else { BinaryOp::UMin }, x, most);
        }
        if self.from_signed { c.resize_signed(to, x) } else { c.resize(to, x) }
    }

    fn float_to_int(self, c: &mut Call<'_, '_>, x: Value, is_physical: bool) -> Value {
        let round = match self.rounding {
            None | Some(Mode::RTZ) => None,
            Some(Mode::RTE) => Some(UnaryOp::RoundEven),
            Some(Mode::RTP) => Some(UnaryOp::Ceil),
            Some(Mode::RTN) => Some(UnaryOp::Floor),
        };
        if is_physical && (self.saturates || round.is_some()) {
            let op = if self.to_signed { Spirv::ConvertFToS } else { Spirv::ConvertFToU };
            return self.decorated(c, op, &[x]);
        }
        let whole = round.map_or(x, |op| c.unary(op, x));
        let op = match (self.to_signed, self.saturates) {
            (true, true) => CastOp::FpToSiSat,
            (true, false) => CastOp::FpToSi,
            (false, true) => CastOp::FpToUiSat,
            (false, false) => CastOp::FpToUi,
        };
        c.finish(Op::Cast(op), &[whole])
    }

    fn into_float(self, c: &mut Call<'_, '_>, mut x: Value) -> Value {
        let (mut from, to) = (c.ty(x), c.ty);
        if from.is_float() && from != to && from.bits() == to.bits() {
            // Neither of the 16-bit formats holds the other.
            from = Type::F32.with_lanes(to.lanes());
            x = c.cast(CastOp::FpExt, from, x);
        }
        let digits = match to.kind() {
            TypeKind::Float(Float::BF16) => 8,
            TypeKind::Float(Float::F16) => 11,
            TypeKind::Float(Float::F32) => 24,
            _ => 53,
        };
        let (cast, op, is_exact) = match (from.is_float(), self.from_signed) {
            (true, _) if from.bits() <= to.bits() => (CastOp::FpExt, Spirv::FConvert, true),
            (true, _) => (CastOp::FpTrunc, Spirv::FConvert, false),
            (false, true) => (CastOp::SiToFp, Spirv::ConvertSToF, from.bits() <= digits),
            (false, false) => (CastOp::UiToFp, Spirv::ConvertUToF, from.bits() <= digits),
        };
        if is_exact || self.rounding.is_none() {
            c.cast(cast, to, x)
        } else {
            self.decorated(c, op, &[x])
        }
    }

    /// Converts the one parameter to the result.
    pub fn plan(self, d: &Declaration<'_>) -> Found {
        let (from, to) = (numbers(d.param(0))?, numbers(d.result())?);
        ensure(from.lanes() == to.lanes() && !(self.saturates && to.is_float()))?;
        let is_physical = d.target.is_physical();
        Plan::new(Is(to), &[Is(from)], move |c, args| match (from.is_int(), to.is_int()) {
            (true, true) => self.between_ints(c, args[0], is_physical),
            (false, true) => self.float_to_int(c, args[0], is_physical),
            (_, false) => self.into_float(c, args[0]),
        })
    }
}

/// A type as OpenCL C spells it, and whether it is signed.
fn type_named(name: &str) -> Option<(Type, bool)> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let lanes = match &name[stem.len()..] {
        "" => 1,
        digits => digits.parse().ok().filter(|lanes| matches!(lanes, 2..=4 | 8 | 16))?,
    };
    let ty = match stem {
        "char" | "uchar" => Type::I8,
        "short" | "ushort" => Type::I16,
        "int" | "uint" => Type::I32,
        "long" | "ulong" => Type::I64,
        "half" => Type::F16,
        "float" => Type::F32,
        "double" => Type::F64,
        _ => return None,
    };
    Some((ty.with_lanes(lanes), !stem.starts_with('u')))
}

/// `convert_uchar4_sat_rte`, `as_float2`, and Intel's conversions of `bfloat16`.
pub(super) fn convert(d: &mut Declaration<'_>, name: &str) -> Found {
    let (from, to) = (d.param(0), d.result());
    if let Some(name) = name.strip_prefix("convert_") {
        let (ty, suffixes) = name.split_once('_').unwrap_or((name, ""));
        let (ty, to_signed) = type_named(ty).ok_or(Miss::Foreign)?;
        let mode = suffixes.strip_prefix("sat_").unwrap_or(suffixes);
        if !(matches!(suffixes, "" | "sat") || rounding(mode).is_some()) {
            return Err(Miss::Foreign);
        }
        ensure(to == ty)?;
        let from_signed = d.is_signed(0)?;
        return Conversion { from_signed, to_signed, ..Conversion::from_suffixes(suffixes) }
            .plan(d);
    }
    if let Some((ty, _)) = name.strip_prefix("as_").and_then(type_named) {
        ensure(numbers(from)?.bits() * from.lanes() == ty.bits() * ty.lanes())?;
        return Plan::new(Is(ty), &[Is(from)], move |c, a| c.cast(CastOp::Bitcast, ty, a[0]));
    }
    let (wide, narrow) = (Type::F32.with_lanes(to.lanes()), Type::I16.with_lanes(to.lanes()));
    if name.starts_with("intel_convert_bfloat16") {
        Plan::core(Spirv::ConvertFToBF16INTEL, Is(narrow), &[Is(wide)])
    } else if name.starts_with("intel_convert_as_bfloat16") {
        Plan::core(Spirv::ConvertBF16ToFINTEL, Is(wide), &[Is(narrow)])
    } else {
        Err(Miss::Foreign)
    }
}

/// The type that `bits` is the bits of, when they hold numbers in a format; its element; and its
/// lanes.
fn in_format(d: &mut Declaration<'_>, format: &str, bits: Type) -> Found<(Type, Type, u32)> {
    let (element, width) = match format {
        "FP16" => (Type::F16, 16),
        "BF16" => (Type::float(Float::BF16), 16),
        "Int4" => (Type::int(4), 4),
        _ => {
            let width = if format == "E2M1" { 4 } else { 8 };
            let encoding = Kind::FPEncoding.enumerant_named(&format!("Float{width}{format}EXT"));
            let operands = [width, encoding.ok_or(Miss::Unknown)?.number()];
            (d.declare(Spirv::TypeFloat, &operands.map(Operand::Word)), width)
        }
    };
    if let Some(Compound::Spirv(note)) = d.module.compound(bits)
        && note.op == Spirv::TypeCooperativeMatrixKHR
    {
        let mut operands = note.operands.clone();
        ensure(matches!(operands.first(), Some(Operand::Type(ty)) if ty.bits() == width))?;
        operands[0] = Operand::Type(element);
        return Ok((d.declare(Spirv::TypeCooperativeMatrixKHR, &operands), element, 0));
    }
    let total = bits.bits() * bits.lanes();
    let lanes = total / width;
    ensure(lanes * width == total && matches!(lanes, 1..=4 | 8 | 16))?;
    let ty = match element.kind() {
        TypeKind::Opaque(_) if lanes > 1 => {
            d.declare(Spirv::TypeVector, &[Operand::Type(element), Operand::Word(lanes)])
        }
        _ => element.with_lanes(lanes),
    };
    Ok((ty, element, lanes))
}

/// `ConvertE4M3ToFP16EXT` and its kin, for the formats that LLVM has only as the bits of integers.
pub(super) fn small_float(d: &mut Declaration<'_>, name: &str) -> Found {
    let formats = name.strip_suffix("EXT").or(name.strip_suffix("INTEL"));
    let formats = formats.and_then(|name| name.split_once("Convert"));
    let Some((prefix @ ("" | "Clamp"), formats)) = formats else { return Err(Miss::Unknown) };
    let (from, to) = formats.split_once("To").ok_or(Miss::Unknown)?;
    if formats.contains("E2M1") && name.ends_with("INTEL") {
        // Intel has an encoding of its own for that format.
        return Err(Miss::Unknown);
    }
    let (from_bits, to_bits) = (d.param(0), d.result());
    let (from, from_element, lanes) = in_format(d, from, from_bits)?;
    let (to, to_element, to_lanes) = in_format(d, to, to_bits)?;
    ensure(lanes == to_lanes && from != to && (prefix.is_empty() || !to_element.is_float()))?;
    let (op, clamp) = match (from_element.is_int(), to_element.is_int()) {
        (_, true) => (Spirv::ConvertFToS, Decoration::SaturatedConversion),
        (is_int, false) => (
            if is_int { Spirv::ConvertSToF } else { Spirv::FConvert },
            Decoration::SaturatedToLargestFloat8NormalConversionEXT,
        ),
    };
    let clamp = (prefix == "Clamp").then_some(clamp);
    Plan::new(Is(to_bits), &[Is(from_bits)], move |c, args| {
        let recast = |c: &mut Call<'_, '_>, ty, x| {
            if c.ty(x) == ty { x } else { c.spirv(Spirv::Bitcast, ty, &[x]) }
        };
        let x = recast(c, from, args[0]);
        let result = c.spirv(op, to, &[x]);
        if let Some(clamp) = clamp {
            c.decorate(result, clamp, None);
        }
        recast(c, to_bits, result)
    })
}
