//! Checks decorations and execution modes against the grammar, the target and each other.

use std::collections::{BTreeSet, hash_map};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirant_grammar::{Cursor, Entry, Kind};
use spirant_ir::{Error, Name, Names, Note, Operand, Result, Target};
use spirv::Decoration::{self, *};

use super::sites::Site;
use super::text;

/// A decoration or execution mode.
#[derive(Clone, PartialEq, Eq)]
pub struct Item {
    pub number: u32,
    pub operands: SmallVec<[Operand; 2]>,
}

impl Item {
    /// From its number and what follows that.
    pub fn of(operands: &[Operand]) -> Option<Self> {
        let [Operand::Word(number), ref rest @ ..] = *operands else { return None };
        Some(Self { number, operands: rest.into() })
    }

    pub fn is(&self, decoration: Decoration) -> bool {
        self.number == decoration as u32
    }

    fn is_cache_control(&self) -> bool {
        self.is(CacheControlLoadINTEL) || self.is(CacheControlStoreINTEL)
    }

    pub fn note(&self, op: spirv::Op, target: Operand) -> Note {
        let head = [target, Operand::Word(self.number)];
        Note { op, operands: head.into_iter().chain(self.operands.iter().copied()).collect() }
    }
}

/// Whether leaving it out changes no result and nothing that the host sees.
fn is_hint(kind: Kind, number: u32) -> bool {
    // After the core's come those of Intel's vector compute and of FPGAs.
    match kind {
        Kind::Decoration => matches!(number, 38 | 45 | 4469 | 4470 | 5599..=5628 | 5825..=6183),
        _ => matches!(number, 5618 | 5893..=5903 | 6154 | 6160 | 6417 | 6461..=6463),
    }
}

/// Whether only a shader can have it.
fn is_for_shaders(entry: &Entry) -> bool {
    use spirv::Capability as C;
    let of_shaders = [
        C::Matrix,
        C::Shader,
        C::Tessellation,
        C::SampleRateShading,
        C::InputAttachment,
        C::TransformFeedback,
        C::GeometryStreams,
    ];
    matches!(*entry.capabilities(), [only] if of_shaders.iter().any(|&it| it as u32 == only))
}

/// Gives an annotation of an annotated pointer the cache controls that it does not replace.
pub fn inherit(items: &mut Vec<Item>, inner: &[Item]) {
    let own: FxHashSet<_> =
        items.iter().map(|item| (item.number, item.operands.first().copied())).collect();
    let is_open = |item: &&Item| !own.contains(&(item.number, item.operands.first().copied()));
    // No device has more levels, and a chain of annotations must not make the work quadratic.
    items.extend(
        inner.iter().filter(|item| item.is_cache_control()).filter(is_open).take(16).cloned(),
    );
}

pub struct Rules {
    target: Target,
    extensions: FxHashMap<&'static str, bool>,
    host_names: FxHashSet<Name>,
    misplaced: BTreeSet<u32>,
    /// Where in the list at hand each item is, by what may not be repeated.
    places: FxHashMap<(u32, Option<Operand>), usize>,
}

impl Rules {
    pub fn new(target: Target) -> Self {
        Self {
            target,
            extensions: FxHashMap::default(),
            host_names: FxHashSet::default(),
            misplaced: BTreeSet::new(),
            places: FxHashMap::default(),
        }
    }

    /// Whether a version or extension that is allowed has the entry, or it names neither.
    fn provides(&mut self, entry: &Entry) -> bool {
        let Self { target, extensions, .. } = self;
        let allows =
            |name| *extensions.entry(name).or_insert_with(|| target.extensions.contains(name));
        match entry.first_version() {
            Some(first) if first <= target.latest_version => true,
            None if entry.extensions().next().is_none() => true,
            _ => entry.extensions().any(allows),
        }
    }

    fn allows(&mut self, entry: &Entry) -> bool {
        let mut capabilities =
            entry.capabilities().iter().filter_map(|&number| Kind::Capability.enumerant(number));
        self.provides(entry)
            && (entry.capabilities().is_empty() || capabilities.any(|found| self.provides(found)))
    }

    /// Checks the operands, and gives whether the target has the item.
    fn check(&mut self, kind: Kind, item: &Item) -> Result<bool> {
        let noun = if kind == Kind::Decoration { "decoration" } else { "execution mode" };
        let Some(entry) = kind.enumerant(item.number) else {
            return Err(Error::invalid(format!("the {noun} {} is unknown", item.number)));
        };
        let misfit =
            || Error::invalid(format!("the {noun} {} has the wrong operands", entry.name()));
        let (mut cursor, mut allowed) = (Cursor::new(entry.operands()), self.allows(entry));
        for operand in &item.operands {
            let (next, mut word) = (cursor.peek().ok_or_else(misfit)?, 0);
            match (next, *operand) {
                (Kind::LiteralString, Operand::Text(_)) => {}
                (Kind::LiteralString, _) => return Err(misfit()),
                (Kind::IdRef, _) if kind == Kind::Decoration => {
                    return Err(Error::unsupported(format!(
                        "the decoration {} needs an id",
                        entry.name()
                    )));
                }
                (_, Operand::Type(_) | Operand::Constant(..)) if next.is_id() => {}
                (_, Operand::Word(found)) => word = found,
                _ => return Err(misfit()),
            }
            for found in next.enumerants_in(word) {
                allowed &= self.allows(found.ok_or_else(misfit)?);
            }
            cursor.advance(word).map_err(|_| misfit())?;
        }
        if cursor.is_complete() { Ok(allowed) } else { Err(misfit()) }
    }

    /// Adds an item, in the place of an earlier one with the same number and `key`. Gives that one.
    fn add(&mut self, list: &mut Vec<Item>, item: Item, key: Option<Operand>) -> Option<Item> {
        match self.places.entry((item.number, key)) {
            hash_map::Entry::Occupied(place) => {
                return Some(std::mem::replace(&mut list[*place.get()], item));
            }
            hash_map::Entry::Vacant(place) => place.insert(list.len()),
        };
        list.push(item);
        None
    }

    pub fn modes(&mut self, items: impl Iterator<Item = Item>) -> Result<Vec<Item>> {
        let mut list = Vec::new();
        self.places.clear();
        for item in items {
            if self.check(Kind::ExecutionMode, &item)? || !is_hint(Kind::ExecutionMode, item.number)
            {
                // Those about floats stand once for each width or type.
                let repeats = matches!(item.number, 4459..=4463 | 5620..=5623 | 6028);
                let key = item.operands.first().copied().filter(|_| repeats);
                self.add(&mut list, item, key);
            }
        }
        Ok(list)
    }

    pub fn decorations(
        &mut self,
        names: &mut Names,
        site: Site,
        items: impl Iterator<Item = Item>,
    ) -> Result<Vec<Item>> {
        let mut list = Vec::new();
        self.places.clear();
        for item in items {
            match self.spelled(names, &item) {
                Some(items) => items
                    .into_iter()
                    .try_for_each(|item| self.decoration(names, site, item, &mut list))?,
                None => self.decoration(names, site, item, &mut list)?,
            }
        }
        Ok(list)
    }

    /// The decorations that an annotation spells.
    fn spelled(&mut self, names: &mut Names, item: &Item) -> Option<Vec<Item>> {
        let ([Operand::Text(text)], true) = (&item.operands[..], item.is(UserSemantic)) else {
            return None;
        };
        let text = Some(&names[*text]).filter(|text| text.starts_with('{'))?.to_owned();
        if let Some(items) = text::numbered(&text, names) {
            return Some(items);
        }
        // Without their extension, the words of FPGAs are text like any other.
        let items = text::named(&text, names)?;
        items
            .iter()
            .all(|item| self.check(Kind::Decoration, item).unwrap_or(false))
            .then_some(items)
    }

    fn decoration(
        &mut self,
        names: &Names,
        site: Site,
        mut item: Item,
        list: &mut Vec<Item>,
    ) -> Result<()> {
        // Metadata has no ids, so these hold the number itself.
        if item.is(AlignmentId) || item.is(MaxByteOffsetId) {
            item.number -= AlignmentId as u32 - Alignment as u32;
        }
        // SYCL compilers still write the numbers of a draft.
        item.number = match item.number {
            6147 => HostAccessINTEL as u32,
            6148 => InitModeALTERA as u32,
            6149 => ImplementInRegisterMapALTERA as u32,
            number => number,
        };
        if Kind::Decoration.enumerant(item.number).is_some_and(is_for_shaders) {
            self.misplaced.insert(item.number);
            return Ok(());
        }
        if !self.check(Kind::Decoration, &item)? && is_hint(Kind::Decoration, item.number) {
            return Ok(());
        }
        self.demand(names, site, &item)?;
        if Decoration::from_u32(item.number).is_some_and(|decoration| !site.takes(decoration)) {
            self.misplaced.insert(item.number);
            return Ok(());
        }
        let is_control = item.is_cache_control();
        let repeats = is_control
            || [
                FuncParamAttr,
                UserSemantic,
                FunctionRoundingModeINTEL,
                FunctionDenormModeINTEL,
                FunctionFloatingPointModeINTEL,
            ]
            .iter()
            .any(|&decoration| item.is(decoration));
        let (key, last) =
            (item.operands.first().copied().filter(|_| repeats), item.operands.last().copied());
        match (self.add(list, item, key), key) {
            (Some(old), Some(Operand::Word(level)))
                if is_control && old.operands.last().copied() != last =>
            {
                Err(Error::invalid(format!(
                    "a pointer has two different controls for cache level {level}"
                )))
            }
            _ => Ok(()),
        }
    }

    /// Holds the decorations that concern the host, or a variable's placement, to their rules.
    fn demand(&mut self, names: &Names, site: Site, item: &Item) -> Result<()> {
        let fault = match (Decoration::from_u32(item.number), &item.operands[..], site) {
            (Some(Alignment), [Operand::Word(bytes)], _) if !bytes.is_power_of_two() => {
                "an alignment is not a power of two".into()
            }
            (Some(HostAccessINTEL), &[_, Operand::Text(name)], Site::Global { .. }) => {
                if self.host_names.insert(name) {
                    return Ok(());
                }
                format!("the host already knows a variable as `{}`", &names[name])
            }
            (Some(InitModeALTERA), _, Site::Global { has_value: false, .. }) => {
                "the decoration InitMode needs an initial value".into()
            }
            (_, _, Site::Global { .. }) => return Ok(()),
            (
                Some(found @ (HostAccessINTEL | InitModeALTERA | ImplementInRegisterMapALTERA)),
                ..,
            ) => {
                format!("the decoration {found:?} is only for global variables")
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(fault))
    }

    /// One for each kind of decoration that was dropped for where it stood.
    pub fn warnings(&self) -> impl Iterator<Item = Error> {
        let entries =
            self.misplaced.iter().filter_map(|&number| Kind::Decoration.enumerant(number));
        entries.map(|entry| {
            Error::invalid(format!(
                "the decoration {} is dropped where it has no meaning",
                entry.name()
            ))
        })
    }
}
