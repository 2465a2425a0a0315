//! LLVM's bitstream container: nested blocks of records, each a code and a list of numbers.
//!
//! Every count is checked against the bits that are left before anything is allocated for it.

use std::rc::Rc;

use spirant_ir::{Error, Result};

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED: u64 = 3;

const MAX_ABBREVIATION_FIELDS: u64 = 256;
/// Literal fields take no bits, so without a limit a few bits could stand for a huge record.
const MAX_LITERAL_FIELDS: usize = 32;
/// Abbreviations for blocks with higher numbers are dropped, since those blocks are never entered.
const KNOWN_BLOCKS: usize = 32;
const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// The error for a file that breaks the format.
#[cold]
pub fn malformed(what: &str) -> Error {
    Error::invalid(format!("malformed LLVM bitcode: {what}"))
}

#[cold]
fn cut_short() -> Error {
    malformed("it is cut short")
}

/// Reads numbers from bytes, lowest bit first. Past the end it reads zeros, which
/// [`Bits::check`] reports afterwards: that keeps errors out of the inner loops.
#[derive(Clone, Copy)]
pub struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    fn left(&self) -> u64 {
        (self.bytes.len() * 8).saturating_sub(self.position) as u64
    }

    pub fn check(&self) -> Result<()> {
        if self.position <= self.bytes.len() * 8 { Ok(()) } else { Err(cut_short()) }
    }

    /// At least the next 57 bits.
    #[inline(always)]
    fn peek(&self) -> u64 {
        let rest = self.bytes.get(self.position / 8..).unwrap_or_default();
        let word = match rest.first_chunk() {
            Some(word) => u64::from_le_bytes(*word),
            None => rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        word >> (self.position % 8)
    }

    /// A field of at most 32 bits.
    #[inline(always)]
    fn fixed(&mut self, width: u8) -> u64 {
        let value = self.peek() & ((1 << width) - 1);
        self.position += usize::from(width);
        value
    }

    /// A number in chunks of 1 to 32 bits, whose top bit says that another follows.
    #[inline(always)]
    pub fn vbr(&mut self, width: u8) -> u64 {
        let more = 1 << (width - 1);
        let (mut value, mut shift) = (0, 0);
        loop {
            let chunk = self.fixed(width);
            value |= (chunk & (more - 1)) << shift;
            shift += width - 1;
            if chunk & more == 0 || shift >= 64 {
                return value;
            }
        }
    }

    /// A count of things that each take at least `width` bits.
    fn count(&mut self, width: u8) -> Result<usize> {
        let count = self.vbr(6);
        if count.saturating_mul(width.into()) <= self.left() {
            Ok(count as usize)
        } else {
            Err(cut_short())
        }
    }

    /// The next `len` bytes, with the padding to 32 bits on both sides passed over.
    fn aligned_bytes(&mut self, len: usize) -> Result<&'a [u8]> {
        let start = self.position.next_multiple_of(32) / 8;
        let bytes = self.bytes.get(start..).and_then(|rest| rest.get(..len));
        let bytes = bytes.ok_or_else(cut_short)?;
        self.position = (start + len).next_multiple_of(4) * 8;
        Ok(bytes)
    }

    #[inline(always)]
    fn field(&mut self, field: Field) -> u64 {
        match field {
            Field::Literal(value) => value,
            Field::Fixed(width) => self.fixed(width),
            Field::Vbr(width) => self.vbr(width),
            Field::Char6 => CHAR6[self.fixed(6) as usize].into(),
        }
    }
}

#[derive(Clone, Copy)]
enum Field {
    Literal(u64),
    Fixed(u8),
    Vbr(u8),
    Char6,
}

#[derive(Clone, Copy)]
enum Tail {
    None,
    Array(Field),
    Blob,
    /// Zig defines such an abbreviation and never uses it, so only a use is an error.
    Invalid,
}

/// A compact encoding for records of one shape.
#[derive(Clone)]
struct Abbreviation {
    code: Field,
    fields: Vec<Field>,
    tail: Tail,
}

impl Abbreviation {
    fn read(bits: &mut Bits<'_>) -> Result<Self> {
        let bad = || malformed("an abbreviation is invalid");
        let count = bits.vbr(5);
        if count > MAX_ABBREVIATION_FIELDS {
            return Err(bad());
        }
        let (mut fields, mut tail, mut usable) = (Vec::new(), Tail::None, true);
        let mut array = false;
        for left in (0..count).rev() {
            if bits.fixed(1) == 1 {
                fields.push(Field::Literal(bits.vbr(8)));
                continue;
            }
            match bits.fixed(3) {
                encoding @ (1 | 2) => fields.push(match bits.vbr(5) {
                    0 => Field::Literal(0),
                    33.. => return Err(bad()),
                    width if encoding == 1 => Field::Fixed(width as u8),
                    width => Field::Vbr(width as u8),
                }),
                3 if left == 1 => array = true,
                4 => fields.push(Field::Char6),
                5 if left == 0 && !array => tail = Tail::Blob,
                3 | 5 => usable = false,
                _ => return Err(bad()),
            }
        }
        bits.check()?;
        if array {
            match fields.pop() {
                None | Some(Field::Literal(_)) => usable = false,
                Some(element) => tail = Tail::Array(element),
            }
        }
        let literals = fields.iter().filter(|field| matches!(field, Field::Literal(_))).count();
        if !usable || fields.is_empty() || literals > MAX_LITERAL_FIELDS {
            return Ok(Self { code: Field::Literal(0), fields, tail: Tail::Invalid });
        }
        Ok(Self { code: fields.remove(0), fields, tail })
    }
}

/// The abbreviations that every block of a kind starts with.
#[derive(Default)]
pub struct BlockInfo([Rc<Vec<Abbreviation>>; KNOWN_BLOCKS]);

impl BlockInfo {
    /// Reads a `BLOCKINFO` block, which replaces any earlier one.
    pub fn read(mut cursor: Cursor<'_>) -> Result<Self> {
        const SET_BLOCK: u32 = 1;
        let mut lists: [Vec<Abbreviation>; KNOWN_BLOCKS] = Default::default();
        let (mut record, mut kind) = (Record::default(), usize::MAX);
        loop {
            let more = cursor.next_record(&mut record)?;
            let defined = cursor.own.drain(..);
            if let Some(list) = lists.get_mut(kind) {
                list.extend(defined);
            }
            if !more {
                return Ok(Self(lists.map(Rc::new)));
            } else if record.code == SET_BLOCK {
                kind = record.read().word()? as usize;
            }
        }
    }
}

/// A block that has been passed over, and can be entered at any time.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub kind: u32,
    id_width: u64,
    bytes: &'a [u8],
}

impl<'a> Block<'a> {
    /// The blocks that follow the magic number.
    pub fn top_level(bytes: &'a [u8]) -> Result<Vec<Self>> {
        let (mut bits, mut blocks) = (Bits::new(bytes), Vec::new());
        // Archivers and linkers pad the file.
        while bits.left() >= 64 && bits.fixed(2) == ENTER_BLOCK {
            blocks.push(Self::read(&mut bits)?);
        }
        Ok(blocks)
    }

    fn read(bits: &mut Bits<'a>) -> Result<Self> {
        let (kind, id_width) = (bits.vbr(8).min(u32::MAX.into()) as u32, bits.vbr(4));
        let words = Bits::new(bits.aligned_bytes(4)?).fixed(32) as usize;
        Ok(Self { kind, id_width, bytes: bits.aligned_bytes(words.saturating_mul(4))? })
    }

    pub fn size(self) -> usize {
        self.bytes.len()
    }

    pub fn enter(self, info: &BlockInfo) -> Result<Cursor<'a>> {
        if !(1..=32).contains(&self.id_width) {
            return Err(malformed("a block has an invalid header"));
        }
        Ok(Cursor {
            bits: Bits::new(self.bytes),
            id_width: self.id_width as u8,
            shared: info.0.get(self.kind as usize).cloned().unwrap_or_default(),
            own: Vec::new(),
        })
    }
}

/// A record. One is filled again and again, so that reading allocates nothing.
#[derive(Default)]
pub struct Record<'a> {
    pub code: u32,
    pub fields: Vec<u64>,
    pub blob: &'a [u8],
}

impl Record<'_> {
    pub fn read(&self) -> Fields<'_> {
        Fields(&self.fields)
    }
}

/// The fields of a record that are yet to be read.
pub struct Fields<'a>(pub &'a [u64]);

impl<'a> Fields<'a> {
    #[inline]
    pub fn optional(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    #[inline]
    pub fn next(&mut self) -> Result<u64> {
        self.optional().ok_or_else(too_short)
    }

    /// A field that has 32 bits at most.
    #[inline]
    pub fn word(&mut self) -> Result<u32> {
        word(self.next()?)
    }

    pub fn take(&mut self, count: u64) -> Result<&'a [u64]> {
        self.0.split_off(..usize::try_from(count).unwrap_or(usize::MAX)).ok_or_else(too_short)
    }

    /// The remaining fields, each as a byte.
    pub fn bytes(&self) -> impl Iterator<Item = u8> + use<'a> {
        self.0.iter().map(|&byte| byte as u8)
    }

    /// The remaining fields as text.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes().collect::<Vec<_>>()).into_owned()
    }

    /// Passes over the bounds of a range of integers of this width.
    pub fn skip_range(&mut self, width: u64) -> Result<()> {
        let words =
            if width > 64 { self.next().map(|n| (n & 0xffff_ffff) + (n >> 32))? } else { 2 };
        self.take(words).map(drop)
    }
}

#[cold]
fn too_short() -> Error {
    malformed("a record has too few fields")
}

#[inline]
pub fn word(field: u64) -> Result<u32> {
    u32::try_from(field).map_err(|_| malformed("a number is out of range"))
}

/// A number that is stored as its magnitude, with the sign in bit 0.
#[inline]
pub fn signed(field: u64) -> i64 {
    match field {
        1 => i64::MIN,
        _ if field & 1 == 0 => (field >> 1) as i64,
        _ => -((field >> 1) as i64),
    }
}

/// What comes next in a block.
pub enum Item<'a> {
    Record,
    Block(Block<'a>),
    End,
}

/// A position inside one block.
#[derive(Clone)]
pub struct Cursor<'a> {
    bits: Bits<'a>,
    id_width: u8,
    shared: Rc<Vec<Abbreviation>>,
    own: Vec<Abbreviation>,
}

impl<'a> Cursor<'a> {
    /// The next item. A record is left in `record`, and a block is passed over.
    pub fn next(&mut self, record: &mut Record<'a>) -> Result<Item<'a>> {
        loop {
            match self.bits.fixed(self.id_width) {
                END_BLOCK => return self.bits.check().map(|()| Item::End),
                ENTER_BLOCK => return Block::read(&mut self.bits).map(Item::Block),
                DEFINE_ABBREVIATION => self.own.push(Abbreviation::read(&mut self.bits)?),
                id => {
                    self.bits = self.read_record(self.bits, id, record)?;
                    return Ok(Item::Record);
                }
            }
        }
    }

    /// Reads the next record, passing over blocks. At the end of this block it gives `false`.
    pub fn next_record(&mut self, record: &mut Record<'a>) -> Result<bool> {
        loop {
            match self.next(record)? {
                Item::Record => return Ok(true),
                Item::End => return Ok(false),
                Item::Block(_) => {}
            }
        }
    }

    /// Bits from the start of the block.
    pub fn position(&self) -> usize {
        self.bits.position
    }

    /// Passes over bits that define no abbreviation.
    pub fn skip(&mut self, bits: u64) -> Result<()> {
        if bits > self.bits.left() {
            return Err(cut_short());
        }
        self.bits.position += bits as usize;
        Ok(())
    }

    /// Reads a record that this cursor has already passed.
    pub fn record_at(&self, position: usize, record: &mut Record<'a>) -> Result<()> {
        let mut bits = Bits { position, ..self.bits };
        bits.check()?;
        loop {
            match bits.fixed(self.id_width) {
                END_BLOCK => return Err(malformed("a record is missing")),
                ENTER_BLOCK => drop(Block::read(&mut bits)?),
                DEFINE_ABBREVIATION => drop(Abbreviation::read(&mut bits)?),
                id => return self.read_record(bits, id, record).map(drop),
            }
        }
    }

    #[inline]
    fn read_record(
        &self,
        mut bits: Bits<'a>,
        id: u64,
        record: &mut Record<'a>,
    ) -> Result<Bits<'a>> {
        let fields = &mut record.fields;
        fields.clear();
        record.blob = &[];
        let code;
        if id == UNABBREVIATED {
            code = bits.vbr(6);
            fields.extend((0..bits.count(6)?).map(|_| bits.vbr(6)));
        } else {
            let index = (id - UNABBREVIATED - 1) as usize;
            let shape = self.shared.get(index).or_else(|| self.own.get(index - self.shared.len()));
            let shape = shape.ok_or_else(|| malformed("a record has an unknown abbreviation"))?;
            code = bits.field(shape.code);
            fields.extend(shape.fields.iter().map(|&field| bits.field(field)));
            match shape.tail {
                Tail::None => {}
                Tail::Invalid => return Err(malformed("an abbreviation is invalid")),
                Tail::Array(field) => fields.extend((0..bits.count(1)?).map(|_| bits.field(field))),
                Tail::Blob => {
                    let len = bits.count(8)?;
                    record.blob = bits.aligned_bytes(len)?;
                }
            }
        }
        record.code = code.min(u32::MAX.into()) as u32;
        bits.check().map(|()| bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The definition of an abbreviation with this many fields, each the literal 0.
    fn literals(count: usize) -> Abbreviation {
        // The count is in two chunks of 5 bits. A field is a set bit and a chunk of 8.
        let head = (count % 16 + 16) | (count / 16) << 5;
        let fields = (0..count * 9).map(|n| n % 9 == 0);
        let bits = Vec::from_iter((0..10).map(|n| head >> n & 1 == 1).chain(fields));
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        Abbreviation::read(&mut Bits::new(&Vec::from_iter(bits.chunks(8).map(byte)))).unwrap()
    }

    #[test]
    fn a_record_cannot_have_many_fields_that_take_no_bits() {
        let most = literals(MAX_LITERAL_FIELDS);
        assert!(matches!(most.tail, Tail::None) && most.fields.len() + 1 == MAX_LITERAL_FIELDS);
        assert!(matches!(literals(MAX_LITERAL_FIELDS + 1).tail, Tail::Invalid));
    }
}
