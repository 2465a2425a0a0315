//! A walk over a SPIR-V module's instructions, shared with the runtime. Not a stable interface.

use crate::Error;

/// The first word of every module.
pub const MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;

/// Each instruction's opcode and operands. It ends after the first error.
pub fn instructions(module: &[u32]) -> impl Iterator<Item = Result<(u32, &[u32]), Error>> {
    let mut rest = Some(match module {
        [MAGIC, ..] => module.get(HEADER_WORDS..).ok_or("the header is cut short"),
        _ => Err("it does not start with the magic number"),
    });
    std::iter::from_fn(move || {
        let words = match rest.take()? {
            Ok(words) => words,
            Err(why) => return Some(Err(Error::Spirv(why))),
        };
        let first = *words.first()?;
        Some(match words.split_at_checked((first >> 16) as usize) {
            None => Err(Error::Spirv("the last instruction is cut short")),
            Some(([], _)) => Err(Error::Spirv("an instruction has a length of 0")),
            Some(([_, operands @ ..], after)) => {
                rest = Some(Ok(after));
                Ok((first & 0xffff, operands))
            }
        })
    })
}

/// The literal string that `operands` start with, and the operands after it.
pub fn string(operands: &[u32]) -> Result<(String, &[u32]), Error> {
    let bytes = operands.iter().flat_map(|word| word.to_le_bytes());
    let bytes: Vec<u8> = bytes.take_while(|&byte| byte != 0).collect();
    let rest = operands.get(bytes.len() / 4 + 1..).ok_or(Error::Spirv("a string has no end"))?;
    let text = String::from_utf8(bytes).map_err(|_| Error::Spirv("a string is not UTF-8"))?;
    Ok((text, rest))
}
