//! The rows of the generated tables, and how to find them.

use std::fmt;
use std::ops::Range;

use crate::generated::{CAPABILITIES, ENTRIES, INDEX, KINDS, NEEDS, OPERANDS, SETS, TEXT};
use crate::{Class, Kind, Set};

/// A major and a minor version of SPIR-V.
pub type Version = (u8, u8);

/// The start and length of a part of one of the tables. A slice would need a relocation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run(pub u16, pub u16);

impl Run {
    fn range(self) -> Range<usize> {
        usize::from(self.0)..usize::from(self.0) + usize::from(self.1)
    }

    fn text(self) -> &'static str {
        &TEXT[self.range()]
    }
}

/// How often an operand appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    /// Once.
    One,
    /// Once or not at all.
    Optional,
    /// Any number of times.
    Any,
}

/// An operand of an instruction, or a parameter of an enumerant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    /// What it is.
    pub kind: Kind,
    /// How often it appears.
    pub quantifier: Quantifier,
}

pub(crate) const fn operand(kind: Kind, quantifier: Quantifier) -> Operand {
    Operand { kind, quantifier }
}

/// First version, last version (both `(0, 0)` for none), capabilities and extensions.
pub(crate) struct Needs(pub Version, pub Version, pub Run, pub Run);

/// An instruction, an extended instruction or an enumerant.
pub struct Entry(
    pub(crate) u32,
    /// Names, with spaces between.
    pub(crate) Run,
    /// Operands.
    pub(crate) Run,
    /// An index into `NEEDS`.
    pub(crate) u16,
    pub(crate) Class,
);

impl Entry {
    /// Its opcode, value or bit.
    pub fn number(&self) -> u32 {
        self.0
    }

    /// The name that Khronos prefers. An instruction's has no `Op`.
    pub fn name(&self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    /// That name, then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.1.text().split_ascii_whitespace()
    }

    /// The class of a core instruction. Anything else is [`Class::Other`].
    pub fn class(&self) -> Class {
        self.4
    }

    /// All its operands, or an enumerant's parameters.
    pub fn operands(&self) -> &'static [Operand] {
        &OPERANDS[self.2.range()]
    }

    /// The operands after the result type and the result.
    pub fn inputs(&self) -> &'static [Operand] {
        &self.operands()[usize::from(self.has_result_type()) + usize::from(self.has_result())..]
    }

    /// Whether the first operand is the type of a result.
    pub fn has_result_type(&self) -> bool {
        self.operands().first().is_some_and(|operand| operand.kind == Kind::IdResultType)
    }

    /// Whether it defines an id.
    pub fn has_result(&self) -> bool {
        self.operands().iter().take(2).any(|operand| operand.kind == Kind::IdResult)
    }

    fn needs(&self) -> &'static Needs {
        &NEEDS[usize::from(self.3)]
    }

    /// The first version that has it without an extension.
    pub fn first_version(&self) -> Option<Version> {
        Some(self.needs().0).filter(|&version| version != (0, 0))
    }

    /// The last version that has it, if it was removed.
    pub fn last_version(&self) -> Option<Version> {
        Some(self.needs().1).filter(|&version| version != (0, 0))
    }

    /// Whether this version has it without an extension.
    pub fn is_core_in(&self, version: Version) -> bool {
        self.first_version().is_some_and(|first| first <= version)
            && self.last_version().is_none_or(|last| version <= last)
    }

    /// Any one of these enables it. A capability implies them all.
    pub fn capabilities(&self) -> &'static [u32] {
        &CAPABILITIES[self.needs().2.range()]
    }

    /// Any one of these provides it. Many entries list none, and leave that to their capability.
    pub fn extensions(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.needs().3.text().split_ascii_whitespace()
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The instructions of a set, or the enumerants of a kind.
#[derive(Clone, Copy, Debug)]
pub struct Table(
    /// Entries, sorted by number.
    pub(crate) Run,
    /// Their names and aliases in `INDEX`, sorted.
    pub(crate) Run,
);

impl Table {
    /// All entries, in order of number.
    pub fn entries(self) -> &'static [Entry] {
        &ENTRIES[self.0.range()]
    }

    /// The entry with this number.
    pub fn get(self, number: u32) -> Option<&'static Entry> {
        let entries = self.entries();
        // No two have the same number, so it is not past that index.
        let entries = entries.get(..=number as usize).unwrap_or(entries);
        entries.binary_search_by_key(&number, Entry::number).ok().map(|n| &entries[n])
    }

    /// The entry with this name or alias.
    pub fn named(self, name: &str) -> Option<&'static Entry> {
        let index = &INDEX[self.1.range()];
        let n = index.binary_search_by_key(&name, |(name, _)| name.text()).ok()?;
        Some(&ENTRIES[usize::from(index[n].1)])
    }
}

/// How a kind of operand is encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// An id.
    Id,
    /// A number or a string.
    Literal,
    /// One enumerant, followed by its parameters.
    Value,
    /// A bit for each enumerant, followed by their parameters from the lowest bit up.
    Mask,
    /// Two operands.
    Pair,
}

/// A kind with its name, category, enumerants, and the halves of a pair.
pub(crate) struct KindRow(pub Kind, pub Run, pub Category, pub Table, pub Run);

impl Kind {
    fn row(self) -> &'static KindRow {
        &KINDS[self as usize]
    }

    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        KINDS.iter().map(|row| row.0)
    }

    /// The kind with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|kind| kind.name() == name)
    }

    /// Its name, which is that of the variant.
    pub fn name(self) -> &'static str {
        self.row().1.text()
    }

    /// How it is encoded.
    pub fn category(self) -> Category {
        self.row().2
    }

    /// Whether it is an id.
    pub fn is_id(self) -> bool {
        self.category() == Category::Id
    }

    /// Whether its enumerants are bits.
    pub fn is_mask(self) -> bool {
        self.category() == Category::Mask
    }

    /// Its enumerants.
    pub fn enumerants(self) -> Table {
        self.row().3
    }

    /// The enumerant with this value or bit.
    pub fn enumerant(self, value: u32) -> Option<&'static Entry> {
        self.enumerants().get(value)
    }

    /// The enumerant with this name or alias.
    pub fn enumerant_named(self, name: &str) -> Option<&'static Entry> {
        self.enumerants().named(name)
    }

    /// The enumerants that a word of this kind names, with `None` for an unknown value or bit.
    pub fn enumerants_in(self, word: u32) -> impl Iterator<Item = Option<&'static Entry>> {
        let value = (self.category() == Category::Value).then_some(word);
        let mut rest = if self.is_mask() { word } else { 0 };
        let bits = std::iter::from_fn(move || take_lowest_bit(&mut rest));
        value.into_iter().chain(bits).map(move |value| self.enumerant(value))
    }

    pub(crate) fn halves(self) -> &'static [Operand] {
        &OPERANDS[self.row().4.range()]
    }
}

pub(crate) fn take_lowest_bit(bits: &mut u32) -> Option<u32> {
    let bit = 1u32.checked_shl(bits.trailing_zeros())?;
    *bits ^= bit;
    Some(bit)
}

impl Set {
    /// Every set.
    pub fn all() -> impl Iterator<Item = Self> {
        SETS.iter().map(|row| row.0)
    }

    /// The set that `OpExtInstImport` means by this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|set| match name.strip_prefix(set.name()) {
            Some(version) if set.name().ends_with('.') => version.parse::<u32>().is_ok(),
            rest => rest == Some(""),
        })
    }

    /// The name to import. If it ends in a dot, a version number must follow.
    pub fn name(self) -> &'static str {
        SETS[self as usize].1.text()
    }

    /// Its instructions. Their operands are those that follow the number in `OpExtInst`.
    pub fn instructions(self) -> Table {
        SETS[self as usize].2
    }
}
