//! The kinds of operand that the table uses, and their words.

use smallvec::SmallVec;
use spirant_ir::debug::Item;
use spirant_ir::{Access, Entity, Space};

use super::Tag;

/// An operand as a printer gets it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    /// An id.
    Id(u32),
    /// Anything else.
    Text(String),
}

/// A kind of operand.
pub(crate) trait Field: Sized {
    /// Its name in the manual, which is part of the hash.
    fn kind() -> String;
    fn put(&self, out: &mut Vec<u32>);
    /// Takes it from the front of `words`.
    fn take(words: &mut &[u32]) -> Option<Self>;
    fn show(&self, out: &mut Vec<Shown>);
}

/// An id of SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(pub u32);

/// As many operands as there are words for.
pub type List<T> = SmallVec<[T; 4]>;

/// A count, then so many bytes, four to a word and lowest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bytes(pub Vec<u8>);

/// An operand of a note: a tag, then a literal or an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tagged(pub Tag, pub u32);

/// Kinds of one word: the name, the word, the value of a word, and the way to show it.
macro_rules! words {
    ($($ty:ty: $kind:literal, $put:expr, $take:expr, $show:expr;)*) => {$(
        impl Field for $ty {
            fn kind() -> String {
                $kind.into()
            }

            fn put(&self, out: &mut Vec<u32>) {
                let word: fn(Self) -> u32 = $put;
                out.push(word(*self));
            }

            fn take(words: &mut &[u32]) -> Option<Self> {
                let value: fn(u32) -> Option<Self> = $take;
                value(*words.split_off_first()?)
            }

            fn show(&self, out: &mut Vec<Shown>) {
                let shown: fn(Self) -> Shown = $show;
                out.push(shown(*self));
            }
        }
    )*};
}

fn debug(value: impl std::fmt::Debug) -> Shown {
    Shown::Text(format!("{value:?}"))
}

words! {
    u32: "word", |word| word, Some, debug;
    bool: "bool", u32::from, |word| (word < 2).then_some(word == 1), debug;
    Id: "id", |id| id.0, |word| Some(Id(word)), |id| Shown::Id(id.0);
    Space: "space", |space| space.0.into(), |word| word.try_into().ok().map(Space), |it| debug(it.0);
    Item: "item",
        |item| item.index() as u32,
        |word| Some(Item::new(word as usize)),
        |item| Shown::Text(format!("^{}", item.index()));
    Access: "log2",
        |access| access.align().ilog2(),
        |word| (word <= 32).then(|| Access::aligned(1 << word)),
        |access| debug(access.align());
    spirv::Op: "opcode", |op| op as u32, spirv::Op::from_u32, debug;
    spirv::BuiltIn: "BuiltIn", |builtin| builtin as u32, spirv::BuiltIn::from_u32, debug;
}

impl Field for u64 {
    fn kind() -> String {
        "long".into()
    }

    fn put(&self, out: &mut Vec<u32>) {
        out.extend([*self as u32, (self >> 32) as u32]);
    }

    fn take(words: &mut &[u32]) -> Option<Self> {
        let (low, high): (u32, u32) = Field::take(words)?;
        Some(u64::from(high) << 32 | u64::from(low))
    }

    fn show(&self, out: &mut Vec<Shown>) {
        out.push(debug(self));
    }
}

impl Field for Bytes {
    fn kind() -> String {
        "bytes".into()
    }

    fn put(&self, out: &mut Vec<u32>) {
        out.push(self.0.len() as u32);
        let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte));
        out.extend(self.0.chunks(4).map(word));
    }

    fn take(words: &mut &[u32]) -> Option<Self> {
        let len = u32::take(words)? as usize;
        let packed = words.split_off(..len.div_ceil(4))?;
        Some(Self(packed.iter().flat_map(|word| word.to_le_bytes()).take(len).collect()))
    }

    fn show(&self, out: &mut Vec<Shown>) {
        out.push(Shown::Text(format!("\"{}\"", self.0.escape_ascii())));
    }
}

impl Field for Tagged {
    fn kind() -> String {
        <(Tag, u32)>::kind()
    }

    fn put(&self, out: &mut Vec<u32>) {
        (self.0, self.1).put(out);
    }

    fn take(words: &mut &[u32]) -> Option<Self> {
        Field::take(words).map(|(tag, word)| Self(tag, word))
    }

    fn show(&self, out: &mut Vec<Shown>) {
        match self.0 {
            Tag::Word => self.1.show(out),
            Tag::This => self.0.show(out),
            Tag::Parameter => (self.0, self.1).show(out),
            _ => (self.0, Id(self.1)).show(out),
        }
    }
}

impl<A: Field, B: Field> Field for (A, B) {
    fn kind() -> String {
        format!("({}, {})", A::kind(), B::kind())
    }

    fn put(&self, out: &mut Vec<u32>) {
        self.0.put(out);
        self.1.put(out);
    }

    fn take(words: &mut &[u32]) -> Option<Self> {
        Some((A::take(words)?, B::take(words)?))
    }

    fn show(&self, out: &mut Vec<Shown>) {
        self.0.show(out);
        self.1.show(out);
    }
}

/// Only the last operand may be left out.
impl<T: Field> Field for Option<T> {
    fn kind() -> String {
        format!("{}?", T::kind())
    }

    fn put(&self, out: &mut Vec<u32>) {
        self.iter().for_each(|item| item.put(out));
    }

    fn take(words: &mut &[u32]) -> Option<Self> {
        if words.is_empty() { Some(None) } else { T::take(words).map(Some) }
    }

    fn show(&self, out: &mut Vec<Shown>) {
        self.iter().for_each(|item| item.show(out));
    }
}

impl<T: Field> Field for List<T> {
    fn kind() -> String {
        format!("{}...", T::kind())
    }

    fn put(&self, out: &mut Vec<u32>) {
        self.iter().for_each(|item| item.put(out));
    }

    fn take(words: &mut &[u32]) -> Option<Self> {
        std::iter::from_fn(|| (!words.is_empty()).then(|| T::take(words))).collect()
    }

    fn show(&self, out: &mut Vec<Shown>) {
        self.iter().for_each(|item| item.show(out));
    }
}
