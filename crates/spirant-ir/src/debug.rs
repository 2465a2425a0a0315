//! What a debugger is told about the source: units, functions, blocks, types and variables.
//!
//! These are the items of one flat table. Code refers to it only through the scope of a
//! [`Location`](crate::Location) and through [`Op::Watch`], so passes keep it
//! right by keeping those. No reference in it is trusted: one may be missing, of the wrong kind or
//! part of a cycle.

use std::borrow::Cow;
use std::sync::Arc;

use crate::analysis::reverse_postorder;
pub use crate::entity::Item;
use crate::op::keywords;
use crate::{Entity, Func, Loc, Module, Name, Op};

/// How much debug information there is, or is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Locations serve only for errors.
    #[default]
    None,
    /// Files and lines.
    Lines,
    /// Also functions, scopes, types and variables.
    Full,
}

keywords! {
    /// What an item is. Each names the fields of [`ItemData`] that it has besides a name and a place.
    Kind {
        /// The name is the contents of the file.
        Source "source",
        /// The name is the compiler's. `code` is SPIR-V's number for the language, and `offset`
        /// the version of DWARF.
        Unit "unit",
        /// `parent` is the unit. `ty` is the result, `children` are the parameters' types, and
        /// `code` is the line where its body starts. It has a `symbol`.
        Function "function",
        /// `parent` is a block or function.
        Block "block",
        /// `parent` is a block or function. It has a `ty`, and `code` numbers a parameter from 1.
        Local "local",
        /// `parent` is a unit or function. It has a `ty` and a `symbol`.
        Global "global",
        /// `code` is SPIR-V's number for the encoding. It has `bits`, as do the kinds below.
        Basic "basic",
        /// To `ty`, in the address space `code`.
        Pointer "pointer",
        /// Of `offset` elements of `ty`.
        Array "array",
        /// Of `offset` lanes of `ty`.
        Vector "vector",
        /// Another name for `ty`.
        Alias "alias",
        /// `children` are members.
        Struct "struct",
        /// `children` are members, which may overlap.
        Union "union",
        /// A `ty` that starts `offset` bits into a struct or union.
        Member "member",
        /// `children` are the named values of `ty`.
        Enum "enum",
        /// The value is `offset`.
        Enumerator "enumerator",
    }
}

/// One item. [`Kind`] says what the fields mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemData {
    /// What it is.
    pub kind: Kind,
    /// Its name in the source, with the namespaces of a function or global.
    pub name: Name,
    /// Its name for a linker.
    pub symbol: Name,
    /// The file that declares it.
    pub file: Name,
    /// From 1; 0 when unknown.
    pub line: u32,
    /// From 1; 0 when unknown.
    pub column: u32,
    /// What holds it.
    pub parent: Item,
    /// Its type, or the type that it is made from.
    pub ty: Item,
    /// Its size.
    pub bits: u64,
    /// A position, count or value.
    pub offset: u64,
    /// A small number.
    pub code: u32,
    /// Its parts.
    pub children: Vec<Item>,
}

impl ItemData {
    /// An item with nothing but a kind.
    pub fn new(kind: Kind) -> Self {
        let (name, symbol, file, parent, ty, children) = Default::default();
        let (line, column, bits, offset, code) = Default::default();
        Self { kind, name, symbol, file, line, column, parent, ty, bits, offset, code, children }
    }
}

/// A module's debug information. Copies share the items until one changes them.
#[derive(Clone, Debug, Default)]
pub struct Info {
    /// How much of it a writer is to write.
    pub level: Level,
    /// Starts of paths, and what the output has in their place. It is an option, and has no text.
    pub remap: Vec<(String, String)>,
    items: Arc<Vec<ItemData>>,
}

impl Info {
    /// Adds an item.
    pub fn push(&mut self, data: ItemData) -> Item {
        Arc::make_mut(&mut self.items).push(data);
        Item::new(self.items.len())
    }

    /// The item, unless the handle is [`Item::NONE`] or out of range.
    pub fn get(&self, item: Item) -> Option<&ItemData> {
        self.items.get(item.index().checked_sub(1)?)
    }

    /// The item, to change.
    pub fn get_mut(&mut self, item: Item) -> Option<&mut ItemData> {
        Arc::make_mut(&mut self.items).get_mut(item.index().checked_sub(1)?)
    }

    /// Removes every item.
    pub fn clear(&mut self) {
        self.items = Arc::default();
    }

    /// A path as the output has it. As in rustc, the last rule that matches whole components counts.
    pub fn shown_path<'a>(&self, path: &'a str) -> Cow<'a, str> {
        const SLASHES: [char; 2] = ['/', '\\'];
        let replace = |(from, to): &(String, String)| {
            let rest = path.strip_prefix(from.trim_end_matches(SLASHES))?;
            match rest.strip_prefix(SLASHES) {
                None => rest.is_empty().then(|| to.clone()),
                Some(relative) if to.is_empty() => Some(relative.to_owned()),
                Some(_) => Some(format!("{}{rest}", to.trim_end_matches(SLASHES))),
            }
        };
        self.remap.iter().rev().find_map(replace).map_or(path.into(), Cow::Owned)
    }

    /// Handles with their items.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Item, &ItemData)> {
        self.items.iter().enumerate().map(|(n, data)| (Item::new(n + 1), data))
    }
}

/// How far [`Module::append_debug`] moved some items.
#[derive(Clone, Copy, Debug)]
pub struct Shift(usize);

impl Shift {
    /// The new handle of an item.
    pub fn of(self, item: Item) -> Item {
        if item == Item::NONE { item } else { Item::new(item.index().saturating_add(self.0)) }
    }
}

impl Module {
    /// Takes in the items of another module, unless the two share them.
    pub fn append_debug(&mut self, from: &Self) -> Shift {
        self.debug.level = self.debug.level.max(from.debug.level);
        if Arc::ptr_eq(&self.debug.items, &from.debug.items) {
            return Shift(0);
        }
        let shift = Shift(self.debug.items.len());
        for data in from.debug.items.iter() {
            let [name, symbol, file] =
                [data.name, data.symbol, data.file].map(|name| self.names.intern(&from[name]));
            let (parent, ty) = (shift.of(data.parent), shift.of(data.ty));
            let children = data.children.iter().map(|&child| shift.of(child)).collect();
            self.debug.push(ItemData { name, symbol, file, parent, ty, children, ..*data });
        }
        shift
    }

    /// The calls by which the writer of a report goes on to panic, outermost first, as far as there
    /// is only one way. The locations are those of `located`; Rust's own library has none that help.
    pub fn way_to_panic(&self, mut writer: Func, located: &Self) -> Vec<Loc> {
        const MAX_CALLS: usize = 16;
        let mut way = Vec::new();
        for _ in 0..MAX_CALLS {
            let own = self[writer].loc;
            let Some(body) = &self[writer].body else { break };
            if is_standard_library(&located[located[own].file]) {
                break;
            }
            let insts = reverse_postorder(body).into_iter().flat_map(|block| &body[block].insts);
            let mut onward = insts.filter_map(|&value| match body[value].op {
                Op::Report { writer, panic: true } => Some((writer, body[value].loc)),
                // A function that the compiler made only passes the report on.
                Op::Call(callee) if own == Loc::NONE => Some((callee, Loc::NONE)),
                _ => None,
            });
            let (Some((next, loc)), None) = (onward.next(), onward.next()) else { break };
            way.extend((loc != Loc::NONE).then_some(loc));
            writer = next;
        }
        way
    }
}

/// Whether a file is part of Rust's standard library, wherever that is installed.
pub fn is_standard_library(path: &str) -> bool {
    let installed = ["/rustlib/src/rust/library/", r"\rustlib\src\rust\library\"];
    path.starts_with("/rustc/") || installed.iter().any(|folder| path.contains(folder))
}
