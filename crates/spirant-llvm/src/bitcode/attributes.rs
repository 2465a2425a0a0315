//! The few attributes of functions and parameters that matter here.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirant_ir::limits::Budget;
use spirant_ir::{Access, Error, FuncFlags, Result};

use super::codes::attribute as key;
use super::stream::{Cursor, Fields, Record, malformed};
use super::types::TypeTable;
use crate::ast::{Mark, Marks, ParamAttrs, Setting, is_wanted_key};

/// The place of a group that concerns the function. The result is 0 and parameters follow.
const FUNCTION: u64 = u32::MAX as u64;

// How an attribute is laid out.
const KEY: u64 = 0;
const KEY_AND_NUMBER: u64 = 1;
const TEXT: u64 = 3;
const TWO_TEXTS: u64 = 4;
const KEY_WITHOUT_TYPE: u64 = 5;
const KEY_AND_TYPE: u64 = 6;
const KEY_AND_RANGE: u64 = 7;
const KEY_AND_RANGES: u64 = 8;

/// The attributes of one place.
#[derive(Default)]
struct Group {
    place: u64,
    flags: FuncFlags,
    /// Without its pointee, since types are read later.
    param: ParamAttrs,
    pointee: Option<u64>,
    settings: Vec<Setting>,
}

/// What a list says of a function or variable.
#[derive(Default)]
pub struct Resolved {
    pub flags: FuncFlags,
    pub params: Vec<ParamAttrs>,
    pub result: Marks,
    pub settings: Vec<Setting>,
}

/// Reads a text that ends in a zero.
fn text<'a>(fields: &mut Fields<'a>) -> Result<Fields<'a>> {
    let len = fields.0.iter().take_while(|&&byte| byte != 0).count();
    Ok(Fields(&fields.take(len as u64 + 1)?[..len]))
}

#[derive(Default)]
pub struct Attributes {
    groups: FxHashMap<u64, Group>,
    lists: Vec<Vec<u64>>,
    /// For each list, the alignments of the first two parameters.
    aligns: Vec<[Option<Access>; 2]>,
}

impl Attributes {
    pub fn read_lists(&mut self, mut cursor: Cursor<'_>) -> Result<()> {
        let mut record = Record::default();
        while cursor.next_record(&mut record)? {
            self.lists.push(record.fields.clone());
        }
        Ok(())
    }

    pub fn read_groups(&mut self, mut cursor: Cursor<'_>) -> Result<()> {
        let mut record = Record::default();
        while cursor.next_record(&mut record)? {
            let mut fields = record.read();
            self.groups.insert(fields.next()?, Group::parse(fields)?);
        }
        Ok(())
    }

    /// Works out what calls need, once all groups and lists have been read.
    pub fn finish(&mut self) {
        let align = |list: &[u64], place| {
            let mut groups = list.iter().filter_map(|number| self.groups.get(number));
            groups.find(|group| group.place == place)?.param.align
        };
        self.aligns = self.lists.iter().map(|list| [align(list, 1), align(list, 2)]).collect();
    }

    /// The alignments of the first two arguments of a call with this list.
    pub fn call_aligns(&self, number: u32) -> [Option<Access>; 2] {
        self.aligns.get(number.wrapping_sub(1) as usize).copied().unwrap_or_default()
    }

    /// The numbers of the groups in a list. Lists count from 1, and 0 is the empty one.
    pub fn list(&self, number: u32) -> Result<&[u64]> {
        let Some(index) = number.checked_sub(1) else { return Ok(&[]) };
        let list = self.lists.get(index as usize);
        Ok(list.ok_or_else(|| malformed("an attribute list is not defined"))?)
    }

    /// What a list says of a function with this many parameters.
    pub fn resolve(
        &self,
        list: &[u64],
        count: usize,
        types: &TypeTable,
        budget: &Budget,
    ) -> Result<Resolved> {
        budget.spend_on(list.len() + count, Budget::PART)?;
        let mut found = Resolved::default();
        for group in list.iter().filter_map(|number| self.groups.get(number)) {
            if group.place == FUNCTION {
                found.flags |= group.flags;
                for (key, value) in &group.settings {
                    budget.spend(size_of::<Setting>() + key.len() + value.len())?;
                }
                found.settings.clone_from(&group.settings);
            } else if group.place == 0 {
                found.result = group.param.marks;
            } else if (1..=count as u64).contains(&group.place) {
                found.params.resize(count, ParamAttrs::default());
                let pointee = group.pointee.map(|ty| types.get(ty)).transpose()?;
                found.params[group.place as usize - 1] = ParamAttrs { pointee, ..group.param };
            }
        }
        Ok(found)
    }
}

impl Group {
    fn parse(mut fields: Fields<'_>) -> Result<Self> {
        let mut group = Self { place: fields.next()?, ..Self::default() };
        while let Some(layout) = fields.optional() {
            match layout {
                KEY | KEY_WITHOUT_TYPE => group.add(fields.word()?, None)?,
                KEY_AND_NUMBER | KEY_AND_TYPE => group.add(fields.word()?, Some(fields.next()?))?,
                TEXT | TWO_TEXTS => {
                    let key = text(&mut fields)?;
                    let value = if layout == TEXT { Fields(&[]) } else { text(&mut fields)? };
                    if is_wanted_key(&key.bytes().collect::<SmallVec<[u8; 32]>>()) {
                        group.settings.push((key.text(), value.text()));
                    }
                }
                KEY_AND_RANGE | KEY_AND_RANGES => {
                    fields.next()?;
                    let count = if layout == KEY_AND_RANGES { fields.next()? } else { 1 };
                    let width = fields.next()?;
                    (0..count).try_for_each(|_| fields.skip_range(width))?;
                }
                // Its length is unknown. New layouts sort after those of the keys that matter.
                _ => break,
            }
        }
        Ok(group)
    }

    fn add(&mut self, key: u32, argument: Option<u64>) -> Result<()> {
        let marks = &mut self.param.marks;
        match (key, argument) {
            (key::ALWAYS_INLINE, _) => self.flags |= FuncFlags::INLINE,
            (key::NO_INLINE, _) => self.flags |= FuncFlags::NO_INLINE,
            (key::COLD, _) => self.flags |= FuncFlags::COLD,
            (key::NO_RETURN, _) => self.flags |= FuncFlags::NO_RETURN,
            (key::READ_ONLY, _) => marks.insert(Mark::NoWrite),
            (key::READ_NONE, _) => marks.insert(Mark::NoReadWrite),
            (key::ZERO_EXTEND, _) => marks.insert(Mark::Zext),
            (key::SIGN_EXTEND, _) => marks.insert(Mark::Sext),
            (key::NO_ALIAS, _) => marks.insert(Mark::NoAlias),
            (key::NO_CAPTURE, _) | (key::CAPTURES, Some(0)) => marks.insert(Mark::NoCapture),
            (key::DEREFERENCEABLE, Some(bytes)) => {
                self.param.dereferenceable = bytes.try_into().unwrap_or(0);
            }
            (key::ALIGN, Some(bytes)) if bytes.is_power_of_two() && bytes <= 1 << 32 => {
                self.param.align = Some(Access::aligned(bytes));
            }
            (key::BY_VALUE | key::STRUCT_RESULT, Some(_)) => {
                marks.insert(if key == key::BY_VALUE { Mark::ByVal } else { Mark::Sret });
                self.pointee = argument;
            }
            (key::BY_VALUE, None) => return Err(too_old()),
            _ => {}
        }
        Ok(())
    }
}

/// The error for a form that LLVM no longer writes.
pub fn too_old() -> Error {
    Error::unsupported("the bitcode is from a version of LLVM before 9")
        .help("update it with a newer LLVM: `opt old.bc -o new.bc`")
}
