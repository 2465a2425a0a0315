//! As much of the Itanium C++ ABI's mangling as tells the overloads of a built-in apart.
//!
//! The IR's types say nothing of signs or pointees, so those come from the name. Front ends that
//! write names by hand get the parameters wrong, so a name counts even when they cannot be read.

use smallvec::SmallVec;
use spirant_ir::{Float, Type};

/// Types nest no deeper than this in any built-in.
const MAX_DEPTH: u32 = 24;

/// A parameter's type, seen through pointers and qualifiers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Param<'a> {
    /// The number or vector, or void if it is neither.
    pub ty: Type,
    pub is_signed: bool,
    pub is_pointer: bool,
    /// The name of a class, enum or handle, less its namespaces.
    pub name: &'a str,
}

impl Param<'_> {
    /// Whether it is a type that the user defined.
    pub fn is_users(&self) -> bool {
        let own = ["ocl_", "memory_", "ndrange_t", "intel_sub_group_avc_", "__spirv_"];
        !self.name.is_empty() && !own.iter().any(|start| self.name.starts_with(start))
    }
}

pub(super) type Params<'a> = SmallVec<[Param<'a>; 6]>;

/// The name of a function at global scope, and its parameters up to the first that is unreadable.
pub(super) fn demangle(symbol: &str) -> Option<(&str, Params<'_>)> {
    let mut reader = Reader { rest: symbol.strip_prefix("_Z")?, ..Reader::default() };
    let name = reader.name()?;
    let mut params = Params::new();
    if reader.rest.starts_with('I') {
        // The template's name can be substituted, and the result's type follows its arguments.
        reader.seen.push(Param::default());
        let Some(arguments) = reader.arguments(0) else { return Some((name, params)) };
        reader.template = arguments;
        if reader.ty(0).is_none() {
            return Some((name, params));
        }
    }
    if reader.rest != "v" {
        params.extend(std::iter::from_fn(|| reader.ty(0)));
    }
    Some((name, params))
}

#[derive(Default)]
struct Reader<'a> {
    rest: &'a str,
    /// What `S_`, `S0_` and so on stand for.
    seen: SmallVec<[Param<'a>; 8]>,
    /// What `T_`, `T0_` and so on stand for.
    template: Params<'a>,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn number(&mut self) -> Option<usize> {
        let (digits, rest) =
            self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        digits.parse().ok()
    }

    fn name(&mut self) -> Option<&'a str> {
        let len = self.number()?;
        let (name, rest) = self.rest.split_at_checked(len)?;
        self.rest = rest;
        Some(name)
    }

    /// The end of `S2_` or `T2_`, counted from 0.
    fn index(&mut self, radix: u32) -> Option<usize> {
        let (digits, rest) = self.rest.split_once('_')?;
        self.rest = rest;
        if digits.is_empty() {
            return Some(0);
        }
        usize::from_str_radix(digits, radix).ok()?.checked_add(1)
    }

    fn arguments(&mut self, depth: u32) -> Option<Params<'a>> {
        let mut arguments = Params::new();
        if self.eat("I") {
            while !self.eat("E") {
                let is_literal = self.eat("L");
                arguments.push(self.ty(depth + 1)?);
                if is_literal {
                    self.rest = self.rest.split_once('E')?.1;
                }
            }
        }
        Some(arguments)
    }

    fn fundamental(&mut self) -> Option<Param<'a>> {
        const CODES: &[(&str, Type, bool)] = &[
            ("f", Type::F32, false),
            ("i", Type::I32, true),
            ("j", Type::I32, false),
            ("c", Type::I8, true),
            ("a", Type::I8, true),
            ("h", Type::I8, false),
            ("s", Type::I16, true),
            ("t", Type::I16, false),
            ("l", Type::I64, true),
            ("m", Type::I64, false),
            ("x", Type::I64, true),
            ("y", Type::I64, false),
            ("d", Type::F64, false),
            ("b", Type::BOOL, false),
            ("v", Type::VOID, false),
            ("Dh", Type::F16, false),
            ("DF16_", Type::F16, false),
            ("DF16b", Type::float(Float::BF16), false),
        ];
        let &(_, ty, is_signed) = CODES.iter().find(|(code, ..)| self.eat(code))?;
        Some(Param { ty, is_signed, ..Param::default() })
    }

    /// Skips `const`, `volatile`, `restrict` and an address space, in any order.
    fn qualifiers(&mut self) -> Option<bool> {
        let before = self.rest.len();
        loop {
            if !self.rest.starts_with("U7_Atomic") && self.eat("U") {
                self.name()?;
            } else if !(self.eat("K") || self.eat("V") || self.eat("r")) {
                return Some(self.rest.len() < before);
            }
        }
    }

    /// One step of a class's name, with its template arguments.
    fn class(&mut self, depth: u32) -> Option<Param<'a>> {
        let class = if !self.eat("St") && self.eat("S") {
            let index = self.index(36)?;
            *self.seen.get(index)?
        } else {
            let class = Param { name: self.name()?, ..Param::default() };
            self.seen.push(class);
            class
        };
        if !self.arguments(depth)?.is_empty() {
            self.seen.push(class);
        }
        Some(class)
    }

    fn ty(&mut self, depth: u32) -> Option<Param<'a>> {
        if depth > MAX_DEPTH {
            return None;
        }
        if let Some(fundamental) = self.fundamental() {
            return Some(fundamental);
        }
        let ty = if self.eat("P") || self.eat("R") {
            Param { is_pointer: true, ..self.ty(depth + 1)? }
        } else if self.eat("Dv") {
            let lanes = self.number().filter(|lanes| (1..=16).contains(lanes) && self.eat("_"))?;
            let lane = self.ty(depth + 1).filter(|lane| lane.ty != Type::VOID)?;
            Param { ty: lane.ty.with_lanes(lanes as u32), ..lane }
        } else if self.eat("U7_Atomic") || self.qualifiers()? {
            self.ty(depth + 1)?
        } else if self.eat("T") {
            let index = self.index(10)?;
            *self.template.get(index)?
        } else if self.eat("N") {
            let mut class = self.class(depth)?;
            while !self.eat("E") {
                class = self.class(depth)?;
            }
            return Some(class);
        } else {
            return self.class(depth);
        };
        self.seen.push(ty);
        Some(ty)
    }
}

#[cfg(test)]
mod tests {
    use super::demangle;

    const SYMBOLS: &[(&str, &str)] = &[
        ("_Z12get_work_dimv", "get_work_dim"),
        ("_Z5clampDv4_sS_S_", "clamp -i16x4 -i16x4 -i16x4"),
        ("_Z6remquoDv2_fS_PU3AS4Dv2_i", "remquo f32x2 f32x2 *-i32x2"),
        ("_Z4copyPU3AS3Dv8_hPU3AS1KS_m9ocl_event", "copy *i8x8 *i8x8 i64 ocl_event"),
        ("_Z3addPU3AS4VU7_Atomicjj12memory_order", "add *i32 i32 memory_order"),
        ("_Z3addPVU3AS4U7_AtomiclS_", "add *-i64 -i64"),
        ("_Z1m9ocl_queuePU3AS4K3clkPU3AS4S0_", "m ocl_queue *clk *clk"),
        ("_Z1fIDhLi4EEvN5__spv5Scope4FlagEPKT_S2_", "f Flag *f16 Flag"),
        ("_Z26__spirv_CompositeConstructFloat", "__spirv_CompositeConstruct"),
    ];

    #[test]
    fn reads_signs_pointees_and_substitutions() {
        for &(symbol, expected) in SYMBOLS {
            let (name, params) = demangle(symbol).unwrap();
            let params = params.iter().map(|param| {
                let pointer = if param.is_pointer { "*" } else { "" };
                let sign = if param.is_signed { "-" } else { "" };
                match param.name {
                    "" => format!(" {pointer}{sign}{:?}", param.ty),
                    name => format!(" {pointer}{name}"),
                }
            });
            assert_eq!(name.to_owned() + &params.collect::<String>(), expected);
        }
    }

    #[test]
    fn damaged_names_give_no_more_than_they_hold() {
        for (symbol, _) in SYMBOLS {
            for cut in 0..symbol.len() {
                for junk in ["", "é", "S99999999999999999999_", "Dv0_", "Dv2_v", "N", "I", "9"] {
                    let damaged = format!("{}{junk}{}", &symbol[..cut], &symbol[cut + 1..]);
                    assert!(demangle(&damaged).is_none_or(|(name, _)| damaged.contains(name)));
                }
            }
        }
        assert!(demangle(&format!("_Z1f{}i", "P".repeat(100_000))).unwrap().1.is_empty());
        assert!(demangle("_ZN4core3fmt5writeE").is_none());
    }
}
