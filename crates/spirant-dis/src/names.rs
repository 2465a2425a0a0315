//! Names for ids: the module's own, and those of plain types and constants.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_grammar::{Kind, string};
use spirant_object::set::Own;
use spirv::Op;

use crate::Instruction;

/// Longer names, such as Rust's mangled ones, are cut in the middle.
const LONGEST: usize = 48;

#[derive(Default)]
pub struct Names {
    of: FxHashMap<u32, String>,
    taken: FxHashSet<String>,
}

impl Names {
    pub fn get(&self, id: u32) -> Option<&str> {
        self.of.get(&id).map(String::as_str)
    }

    /// The first name that an id gets stays. One that is taken gets the id as a suffix.
    fn add(&mut self, id: u32, name: &str) {
        let plain = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '_' };
        let mut name: String = name.chars().map(plain).collect();
        if name.len() > LONGEST {
            name.replace_range(LONGEST / 4..name.len() - LONGEST * 3 / 4, "__");
        }
        if name.is_empty() || self.of.contains_key(&id) {
            return;
        } else if name.starts_with(|first: char| first.is_ascii_digit()) {
            name.insert(0, '_');
        }
        while !self.taken.insert(name.clone()) {
            name += &format!("_{id}");
        }
        self.of.insert(id, name);
    }

    /// Notes what an instruction names. `own` is its decoding, if it is one of Spirant's.
    pub fn learn(&mut self, found: &Instruction<'_>, own: Option<&Own>) {
        let text = |words| String::from_utf8_lossy(&string(words)).into_owned();
        let part = |id: &u32| self.get(*id).map_or_else(|| id.to_string(), str::to_owned);
        let (id, name) = match (Op::from_u32(found.opcode), found.operands, own) {
            (_, [_, id, ..], Some(Own::TypePointer { space })) => (id, format!("ptr{}", space.0)),
            (_, [_, id, ..], Some(Own::TypeTuple {})) => (id, "tuple".into()),
            (Some(Op::Name), [id, name @ ..], _) => (id, text(name)),
            (Some(Op::String), [id, words @ ..], _) => {
                let text = text(words);
                (
                    id,
                    text.rsplit(['/', '\\'])
                        .next()
                        .filter(|it| it.len() <= LONGEST)
                        .map(|it| format!("s_{it}"))
                        .unwrap_or_default(),
                )
            }
            (Some(Op::ExtInstImport), [id, name @ ..], _) => {
                let name = text(name);
                (
                    id,
                    name.split('.')
                        .rfind(|it| it.starts_with(char::is_uppercase))
                        .unwrap_or_default()
                        .into(),
                )
            }
            (Some(Op::TypeVoid), [id], _) => (id, "void".into()),
            (Some(Op::TypeBool), [id], _) => (id, "bool".into()),
            (Some(Op::TypeInt), [id, bits, 0], _) => (id, format!("u{bits}")),
            (Some(Op::TypeInt), [id, bits, _], _) => (id, format!("i{bits}")),
            (Some(Op::TypeFloat), [id, bits], _) => (id, format!("f{bits}")),
            (Some(Op::TypeVector), [id, lane, count], _) => (id, format!("{}x{count}", part(lane))),
            (Some(Op::TypePointer), [id, class, pointee], _) => {
                let class = Kind::StorageClass.enumerant(*class).map_or("ptr", |it| it.name());
                (id, format!("{class}_{}", part(pointee)))
            }
            (Some(Op::ConstantTrue), [_, id], _) => (id, "true".into()),
            (Some(Op::ConstantFalse), [_, id], _) => (id, "false".into()),
            (Some(Op::ConstantNull), [ty, id], _) => (id, format!("{}_null", part(ty))),
            (Some(Op::Constant), [ty, id, words @ ..], _) if words.len() <= 2 => {
                let bits = words.iter().rfold(0, |bits, &word| bits << 32 | u64::from(word));
                let number = match self.get(*ty) {
                    Some("f32") => format!("{:?}", f32::from_bits(bits as u32)),
                    Some("f64") => format!("{:?}", f64::from_bits(bits)),
                    Some("i32") => (bits as i32).to_string(),
                    _ => bits.to_string(),
                };
                (id, format!("{}_{}", part(ty), number.replace('-', "n")))
            }
            _ => return,
        };
        self.add(*id, &name);
    }
}
