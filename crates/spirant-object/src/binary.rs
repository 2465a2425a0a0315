//! Splits a module into instructions, and checks that an object is whole and of a known version.

use std::borrow::Cow;
use std::ops::Range;

use spirant_ir::{Error, Module, Result, limits};
use spirv::{AddressingModel, MAGIC_NUMBER, Op};

use crate::set::{self, Own, Reading};

const HEADER_WORDS: usize = 5;

/// The words of bytes that start as SPIR-V does, in either byte order.
pub fn words_of(bytes: &[u8]) -> Option<Result<Vec<u32>>> {
    let word = match *bytes.first_chunk()? {
        first if u32::from_le_bytes(first) == MAGIC_NUMBER => u32::from_le_bytes,
        first if u32::from_be_bytes(first) == MAGIC_NUMBER => u32::from_be_bytes,
        _ => return None,
    };
    Some(match bytes.as_chunks() {
        (words, []) => Ok(words.iter().copied().map(word).collect()),
        _ => Err(malformed("its length is not a multiple of 4 bytes")),
    })
}

/// Whether a module imports any version of Spirant's set.
pub fn is_object(words: &[u32]) -> bool {
    let found = split(words).map_while(Result::ok);
    let mut head = found.take_while(|&(_, opcode, _)| opcode != Op::MemoryModel as u32);
    head.any(|(_, opcode, operands)| own_import(opcode, operands).is_some())
}

pub(crate) fn malformed(why: impl std::fmt::Display) -> Error {
    Error::invalid(format!("malformed SPIR-V: {why}"))
}

pub(crate) fn text(words: &[u32]) -> String {
    String::from_utf8_lossy(&spirant_grammar::string(words)).into_owned()
}

/// The position, opcode and operands of each instruction. It ends at an error.
fn split(words: &[u32]) -> impl Iterator<Item = Result<(usize, u32, &[u32])>> {
    let mut next = HEADER_WORDS;
    std::iter::from_fn(move || {
        let (at, first) = (next, words.get(next)?);
        let operands = words.get(at + 1..at + (first >> 16) as usize);
        next = operands.map_or(words.len(), |operands| at + 1 + operands.len());
        let bad =
            || malformed(format_args!("the instruction at word {at} has an impossible length"));
        Some(operands.map(|operands| (at, first & 0xffff, operands)).ok_or_else(bad))
    })
}

fn own_import(opcode: u32, operands: &[u32]) -> Option<(u32, String)> {
    let (&id, name) = operands.split_first().filter(|_| opcode == Op::ExtInstImport as u32)?;
    Some((id, text(name))).filter(|(_, name)| name.starts_with(set::PREFIX))
}

pub(crate) struct Instruction<'a> {
    pub opcode: u32,
    pub operands: Cow<'a, [u32]>,
}

/// An object or an ordinary module, whose instructions are yet to be read.
pub struct Binary<'a> {
    instructions: Vec<Instruction<'a>>,
    /// Where each reading of an object starts.
    readings: Vec<(Reading, usize)>,
    triple: String,
    pointer_bits: u32,
}

impl<'a> Binary<'a> {
    /// Splits the words of a module.
    pub fn parse(words: &'a [u32]) -> Result<Self> {
        limits::check_input(size_of_val(words) as u64)?;
        if !matches!(words.first_chunk::<HEADER_WORDS>(), Some([MAGIC_NUMBER, ..])) {
            return Err(malformed("it has no header"));
        }
        let mut binary = Self {
            instructions: Vec::new(),
            readings: Vec::new(),
            triple: "spirv64-unknown-unknown".into(),
            pointer_bits: 64,
        };
        let (mut own_set, mut is_whole) = (None, false);
        for found in split(words) {
            let (at, opcode, operands) = found?;
            if let Some((id, name)) = own_import(opcode, operands) {
                check_version(&name)?;
                own_set = Some(id);
            } else if opcode == Op::MemoryModel as u32
                && operands.first() == Some(&(AddressingModel::Physical32 as u32))
            {
                (binary.triple, binary.pointer_bits) = ("spirv32-unknown-unknown".into(), 32);
            }
            // Those that frame an object have the lowest numbers.
            let frame = match *operands {
                [_, _, set, number @ 0..=2, ref rest @ ..]
                    if opcode == Op::ExtInst as u32 && Some(set) == own_set =>
                {
                    Own::decode(number, rest)
                }
                _ => None,
            };
            is_whole = false;
            match (frame, binary.instructions.last_mut()) {
                (Some(Own::More { words }), Some(last)) => last.operands.to_mut().extend(words),
                (Some(Own::Reading { reading, pointer_bits, triple }), _) => {
                    binary.readings.push((reading, binary.instructions.len()));
                    binary.triple = String::from_utf8_lossy(&triple.0).into_owned();
                    binary.pointer_bits = pointer_bits;
                }
                (Some(Own::End { checksum }), _) => {
                    is_whole = checksum == set::hash(words[..at].iter().copied());
                }
                _ => binary.instructions.push(Instruction { opcode, operands: operands.into() }),
            }
        }
        if own_set.is_some() && (!is_whole || binary.readings.is_empty()) {
            return Err(Error::invalid("the object is damaged or cut short").help("build it again"));
        }
        if !matches!(binary.pointer_bits, 32 | 64) {
            return Err(malformed("pointers have neither 32 nor 64 bits"));
        }
        Ok(binary)
    }

    /// The target triple of its source.
    pub fn triple(&self) -> &str {
        &self.triple
    }

    /// What all readings share, and then this one's own instructions.
    fn parts(&self, reading: Reading) -> Result<[Range<usize>; 2]> {
        let end = self.instructions.len();
        let Some(&(_, first)) = self.readings.first() else { return Ok([0..0, 0..end]) };
        let found = self.readings.iter().position(|it| it.0 == reading);
        let n = found.ok_or_else(|| malformed("the object lacks a reading of its source"))?;
        Ok([0..first, self.readings[n].1..self.readings.get(n + 1).map_or(end, |next| next.1)])
    }

    /// Translates all of it. The result is yet to be verified.
    pub fn read(&self, reading: Reading) -> Result<Module> {
        let (triple, pointer_bits) = (self.triple.clone(), self.pointer_bits);
        let module = Module { triple, pointer_bits, ..Module::default() };
        let parts = self.parts(reading)?.map(|range| &self.instructions[range]);
        crate::read::read(module, parts, reading)
    }
}

fn check_version(name: &str) -> Result<()> {
    if set::is_known(name) {
        return Ok(());
    }
    let message = format!(
        "the object's format is `{}`, which this release does not know; its own is `{}`",
        name.escape_debug(),
        set::name()
    );
    Err(Error::invalid(message).help("use the Spirant that wrote it, or build it again"))
}
