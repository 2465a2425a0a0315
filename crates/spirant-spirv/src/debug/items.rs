//! Units, functions, blocks and variables, and the order in which items are written.

use smallvec::SmallVec;
use spirant_ir::debug::{Item, ItemData, Kind, Level};
use spirant_ir::{Global, Name};

use super::Dbg;
use crate::binary::{Id, Words};
use crate::unit::Unit;

/// The version of the set.
const FORMAT_VERSION: u32 = 100;
const USUAL_DWARF_VERSION: u64 = 4;
const IS_LOCAL: u32 = 0x04;
const IS_DEFINITION: u32 = 0x08;
/// The most parameters, members or named values of one item, which keeps it within one instruction.
pub(super) const MAX_CHILDREN: usize = 30_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Progress {
    #[default]
    Unseen,
    /// What it names is being written. If that names it, there is a cycle to cut.
    Open,
    Written(Id),
    LeftOut,
}

impl<'a> Unit<'a> {
    pub(super) fn data(&self, item: Item) -> Option<&'a ItemData> {
        self.module.debug.get(item)
    }

    /// Writes every unit, even one that has no code.
    pub fn debug_units(&mut self) {
        let (module, is_full) = (self.module, self.debug.level == Level::Full);
        for (unit, _) in module.debug.iter().filter(|(_, data)| is_full && data.kind == Kind::Unit)
        {
            self.item(unit, &[]);
        }
    }

    /// The unit for an item in this file that names none.
    pub(super) fn main_unit(&mut self, file: Name) -> Id {
        match self.debug.main_unit {
            Some((id, _)) => id,
            None => self.unit(&ItemData { file, ..ItemData::new(Kind::Unit) }),
        }
    }

    /// The id of an item of one of these kinds, which is written if it has not been.
    pub(super) fn item(&mut self, root: Item, kinds: &[Kind]) -> Option<Id> {
        let mut stack = SmallVec::<[_; 8]>::from_elem((root, false), 1);
        while let Some((item, is_ready)) = stack.pop() {
            let Some(data) = self.data(item) else { continue };
            if is_ready {
                let id = self.write_item(data);
                self.debug.items[item] = id.map_or(Progress::LeftOut, Progress::Written);
            } else if self.debug.items[item] == Progress::Unseen {
                self.debug.items[item] = Progress::Open;
                stack.push((item, true));
                let named = [data.parent, data.ty].into_iter().chain(data.children.iter().copied());
                stack.extend(named.rev().map(|next| (next, false)));
            }
        }
        self.written(root, kinds)
    }

    /// The id of an item, if it has one by now and is of one of these kinds.
    pub(super) fn written(&self, item: Item, kinds: &[Kind]) -> Option<Id> {
        let Progress::Written(id) = self.debug.items[item] else { return None };
        kinds.contains(&self.data(item)?.kind).then_some(id)
    }

    fn write_item(&mut self, data: &'a ItemData) -> Option<Id> {
        let scope = self.written(data.parent, &[Kind::Function, Kind::Block]);
        Some(match data.kind {
            Kind::Unit => self.unit(data),
            Kind::Function => self.function(data),
            Kind::Block => {
                let [source, line, column] = self.place(data);
                self.declare(Dbg::DebugLexicalBlock, &[source, line, column, scope?])
            }
            Kind::Local => {
                let mut operands = self.variable_operands(data, scope?);
                operands.push(self.number(IS_LOCAL));
                operands.extend((data.code > 0).then(|| self.number(data.code)));
                self.declare(Dbg::DebugLocalVariable, &operands)
            }
            Kind::Source | Kind::Global | Kind::Enumerator => return None,
            _ => return self.write_type(data),
        })
    }

    fn unit(&mut self, data: &ItemData) -> Id {
        let dwarf = if data.offset == 0 { USUAL_DWARF_VERSION } else { data.offset };
        let [version, dwarf, language] =
            [FORMAT_VERSION.into(), dwarf, data.code.into()].map(|it: u64| self.number(it));
        let (source, ..) = self.position(data.file, 0, 0);
        let id = self.declare(Dbg::DebugCompilationUnit, &[version, dwarf, source, language]);
        self.debug.main_unit.get_or_insert((id, data.file));
        id
    }

    pub(super) fn unit_of(&mut self, data: &ItemData) -> Id {
        self.written(data.parent, &[Kind::Unit]).unwrap_or_else(|| self.main_unit(data.file))
    }

    fn function(&mut self, data: &ItemData) -> Id {
        let result = if data.ty == Item::NONE { self.debug.head[0] } else { self.type_id(data.ty) };
        let mut signature = Words::from_slice(&[self.number(0u32), result]);
        let params = data.children.iter().take(MAX_CHILDREN).filter(|&&ty| ty != Item::NONE);
        signature.extend(params.map(|&ty| self.type_id(ty)));
        let ty = self.declare(Dbg::DebugTypeFunction, &signature);

        let (name, [source, line, column]) = (self.name(data.name), self.place(data));
        // Rust's symbols say no more than the name, and hold a hash of where the crate is.
        let unit = self.module.debug.get(data.parent);
        let is_rust = unit.is_some_and(|unit| unit.code == spirv::SourceLanguage::Rust as u32);
        let symbol = self.name(if is_rust { data.name } else { data.symbol });
        let (unit, flags) = (self.unit_of(data), self.number(IS_DEFINITION));
        let (_, body_line, _) = self.position(data.file, data.code.max(data.line), 0);
        let body_line = self.number(body_line);
        let operands = [name, ty, source, line, column, unit, symbol, flags, body_line];
        self.declare(Dbg::DebugFunction, &operands)
    }

    /// The operands that local and global variables start with.
    fn variable_operands(&mut self, data: &ItemData, parent: Id) -> Words {
        let (name, ty) = (self.name(data.name), self.type_id(data.ty));
        [name, ty].into_iter().chain(self.place(data)).chain([parent]).collect()
    }

    /// Describes the source's globals that are still variables of their own. `variable` gives the
    /// id of one that has been written.
    pub fn debug_globals(&mut self, variable: impl Fn(&Self, Global) -> Option<Id>) {
        if self.debug.level != Level::Full {
            return;
        }
        let module = self.module;
        let mut by_symbol = rustc_hash::FxHashMap::default();
        for (global, data) in module.globals.iter() {
            if let Some(id) = variable(self, global) {
                let found = Some((id, data.size));
                by_symbol.entry(&data.name[..]).and_modify(|both| *both = None).or_insert(found);
            }
        }
        for (item, data) in module.debug.iter().filter(|(_, data)| data.kind == Kind::Global) {
            let Some(&Some((id, bytes))) = by_symbol.get(&module[data.symbol]) else { continue };
            // A larger one holds other objects too.
            if data.line == 0 || bytes.div_ceil(4) != self.bits(data.ty).div_ceil(32) {
                continue;
            }
            self.item(item, &[]);
            let function = self.written(data.parent, &[Kind::Function]);
            let parent = function.unwrap_or_else(|| self.unit_of(data));
            let mut operands = self.variable_operands(data, parent);
            operands.extend([self.name(data.symbol), id, self.number(IS_DEFINITION)]);
            self.declare(Dbg::DebugGlobalVariable, &operands);
        }
    }
}
