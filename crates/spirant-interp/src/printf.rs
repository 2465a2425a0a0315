//! `DebugPrintf`, with the conversions of C's `printf` for numbers.

use spirant_ir::{Entity, Name, Type};

use crate::MAX_MESSAGE_BYTES;
use crate::fault::Fault;
use crate::machine::{Machine, Thread};
use crate::word::{Operand, Word};

impl Machine<'_> {
    /// Runs an `OpExtInst`, of which only `DebugPrintf` is known.
    pub fn extended(
        &mut self,
        thread: &Thread,
        regs: &[Word],
        args: &[Operand],
    ) -> Result<(), Fault> {
        let module = self.module;
        let text = |n: usize| {
            let arg = args.get(n).filter(|arg| arg.ty == Type::TEXT)?;
            Some(&module[Name::new(arg.get(regs).bits as usize)])
        };
        let (Some("NonSemantic.DebugPrintf"), Some(format)) = (text(0), text(2)) else {
            let set = text(0).unwrap_or("an unknown set");
            return Err(Fault::unsupported(format_args!("an instruction of {set}")));
        };
        let text = || {
            expand(format, regs, &args[3..])
                .ok_or_else(|| Fault::unsupported(format_args!("the format {format:?} here")))
        };
        // In a report's writer, it is part of that report's message.
        if let Some((_, draft)) = self.draft.as_mut() {
            if draft.len() <= MAX_MESSAGE_BYTES {
                draft.extend(text()?.bytes());
            }
        } else if self.wants_message(false) {
            let text = text()?;
            let blank = self.blank_message(thread.who, thread.place(), false);
            self.keep(crate::Message { text, ..blank });
        }
        Ok(())
    }
}

/// Takes the leading characters that are among `allowed`.
fn take<'a>(text: &mut &'a str, allowed: &str) -> &'a str {
    let (taken, rest) = text.split_at(text.find(|c| !allowed.contains(c)).unwrap_or(text.len()));
    *text = rest;
    taken
}

fn take_number(text: &mut &str) -> usize {
    take(text, "0123456789").parse().unwrap_or(0).min(MAX_MESSAGE_BYTES / 2)
}

fn expand(mut format: &str, regs: &[Word], args: &[Operand]) -> Option<String> {
    let (mut out, mut args) = (String::new(), args.iter());
    while let Some((before, after)) = format.split_once('%') {
        out += before;
        format = after;
        let (flags, width) = (take(&mut format, "-+ #0"), take_number(&mut format));
        let precision = (!take(&mut format, ".").is_empty()).then(|| take_number(&mut format));
        take(&mut format, "v234l");
        let letter = format.chars().next()?;
        format = &format[letter.len_utf8()..];
        if letter == '%' {
            out.push('%');
            continue;
        }
        let (arg, conversion) = (args.next()?, Conversion { flags, width, precision, letter });
        let lanes = (0..arg.ty.lanes()).map(|n| arg.lane(n));
        let lanes = lanes.map(|lane| conversion.number(lane.ty, lane.get(regs).bits));
        out += &lanes.collect::<Option<Vec<_>>>()?.join(", ");
    }
    Some(out + format)
}

#[derive(Clone, Copy)]
struct Conversion<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    letter: char,
}

impl Conversion<'_> {
    fn number(self, ty: Type, bits: u64) -> Option<String> {
        let (letter, has) = (self.letter.to_ascii_lowercase(), |flag| self.flags.contains(flag));
        let is_negative = !"uox".contains(letter) && bits >> (ty.bits().clamp(1, 64) - 1) & 1 == 1;
        let float =
            if ty == Type::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) };
        let (prefix, digits, takes_zeros) = if matches!(ty, Type::F32 | Type::F64) {
            let prefix = if letter == 'a' && float.is_finite() { "0x" } else { "" };
            (prefix, self.float(letter, float.abs())?, float.is_finite())
        } else if matches!(ty, Type::I32 | Type::I64) {
            let size =
                if is_negative { bits.wrapping_neg() & u64::MAX >> (64 - ty.bits()) } else { bits };
            let least = self.precision.unwrap_or(1);
            let digits = match letter {
                _ if size == 0 && least == 0 => String::new(),
                'd' | 'i' | 'u' => format!("{size:0least$}"),
                'o' => format!("{size:0least$o}"),
                'x' => format!("{size:0least$x}"),
                _ => return None,
            };
            let prefix = match letter {
                'x' if has('#') && size != 0 => "0x",
                'o' if has('#') && !digits.starts_with('0') => "0",
                _ => "",
            };
            (prefix, digits, self.precision.is_none())
        } else {
            return None;
        };
        let signs = [("-", is_negative), ("+", has('+')), (" ", has(' '))];
        let sign =
            signs.iter().find(|sign| sign.1 && !"uox".contains(letter)).map_or("", |sign| sign.0);
        let (lead, width) = (format!("{sign}{prefix}"), self.width);
        let text = match () {
            () if has('-') => format!("{:<width$}", lead + &digits),
            () if has('0') && takes_zeros => {
                format!("{lead}{digits:0>0$}", width.saturating_sub(lead.len()))
            }
            () => format!("{:>width$}", lead + &digits),
        };
        Some(if self.letter.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text })
    }

    fn float(self, letter: char, size: f64) -> Option<String> {
        let (precision, keeps) = (self.precision.unwrap_or(6), self.flags.contains('#'));
        let scientific = |places: usize| {
            let text = format!("{size:.places$e}");
            let (digits, power) = text.split_once('e')?;
            Some((digits.to_owned(), power.parse::<i32>().ok()?))
        };
        let with_power = |(digits, power): (String, i32)| (digits, format!("e{power:+03}"));
        let fixed = |places: usize| (format!("{size:.places$}"), String::new());
        let (mut digits, suffix) = match letter {
            _ if !size.is_finite() => {
                return Some(if size.is_nan() { "nan" } else { "inf" }.into());
            }
            'f' => fixed(precision),
            'e' => with_power(scientific(precision)?),
            'g' => match scientific(precision.max(1) - 1)? {
                (_, power) if (-4..precision.max(1) as i32).contains(&power) => {
                    fixed((precision.max(1) as i32 - 1 - power) as usize)
                }
                parts => with_power(parts),
            },
            'a' => hexadecimal(size, self.precision),
            _ => return None,
        };
        if !digits.contains('.') {
            digits.push('.');
        }
        let is_shortest = letter == 'g' && !keeps || letter == 'a' && self.precision.is_none();
        let digits = if is_shortest { digits.trim_end_matches('0') } else { &digits };
        Some(format!("{}{suffix}", if keeps { digits } else { digits.trim_end_matches('.') }))
    }
}

/// The digits of `%a`, and its exponent.
fn hexadecimal(size: f64, precision: Option<usize>) -> (String, String) {
    let (field, places) = (size.to_bits() >> 52, precision.unwrap_or(13));
    let digits = size.to_bits() & u64::MAX >> 12 | u64::from(field != 0) << 52;
    let unit = 1 << (4 * 13usize.saturating_sub(places));
    let digits = if unit > 1 { digits + unit / 2 - 1 + ((digits / unit) & 1) } else { digits };
    let fraction = format!("{:013x}", digits & u64::MAX >> 12);
    let power = if size == 0.0 { 0 } else { field.max(1) as i64 - 1023 };
    (format!("{:x}.{fraction:0<places$.places$}", digits >> 52), format!("p{power:+}"))
}
