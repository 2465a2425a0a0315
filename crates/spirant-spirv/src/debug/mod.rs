//! Debug information, for both writers: `OpLine`, or else `NonSemantic.Shader.DebugInfo.100`.
//!
//! An item is written when code first needs it, after all that it names. Equal instructions are
//! written once, so the modules of a binary share their units, sources and types. What the set
//! cannot say is left out, and never makes the output invalid.

mod code;
mod items;
mod parts;
mod sources;
mod types;

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::debug::{Item, Level};
use spirant_ir::{Loc, Module, Name, Result, Table, Type};
use spirv::{NonsemanticShaderDebuginfo100Op as Dbg, Op};

pub use self::code::Watched;
use self::items::Progress;
use self::sources::Source;
use crate::binary::{Id, Words, string};
use crate::unit::Unit;

const SET: &str = "NonSemantic.Shader.DebugInfo.100";
/// The most bytes of a name that are kept. Those of Rust's generic types can be very long.
const LONGEST_NAME: usize = 4096;

/// What the modules of one binary share.
#[derive(Default)]
pub struct Shared {
    /// By the path that is shown.
    sources: FxHashMap<String, Source>,
    /// Each `DebugFunction` that has its one definition, and that `OpFunction`.
    definitions: FxHashMap<Id, Id>,
    /// The `DebugFunction`s that are entry points.
    entries: FxHashSet<Id>,
    /// The ids of the small numbers, which most operands are.
    numbers: Vec<Id>,
}

/// What has been written of one module's debug information.
#[derive(Default)]
pub struct State {
    level: Level,
    /// The start of every instruction: `void` and the set.
    head: [Id; 2],
    items: Table<Item, Progress>,
    /// The text of each file that has some.
    texts: FxHashMap<Name, Name>,
    files: FxHashMap<Name, Source>,
    /// The first unit that was written and its file, for whatever names none.
    main_unit: Option<(Id, Name)>,
    /// The `DebugInlinedAt` of each call.
    calls: Table<Loc, Option<Id>>,
    /// The expression and indices for each part of a variable.
    parts: FxHashMap<(Item, u32, u32), Option<Words>>,
    cursor: code::Cursor,
}

impl State {
    pub fn new(module: &Module) -> Self {
        let has_nothing = module.debug.level == Level::Full && module.debug.iter().len() == 0;
        let level = if has_nothing { Level::None } else { module.debug.level };
        Self { level, ..Self::default() }
    }
}

impl Unit<'_> {
    /// Starts the module's debug information.
    pub fn start_debug(&mut self) -> Result<()> {
        if self.debug.level == Level::Full {
            self.debug.head = [self.out.ty(Type::VOID)?, self.out.import_checked(SET)?];
            self.start_sources();
        }
        Ok(())
    }

    /// The one instruction outside functions with these operands.
    fn declare(&mut self, op: Dbg, operands: &[Id]) -> Id {
        let [void, set] = self.debug.head;
        let all = [set, op as u32].into_iter().chain(operands.iter().copied());
        self.out.declare_constant(Op::ExtInst, void, &all.collect::<Words>())
    }

    /// A new instruction outside functions.
    fn declare_distinct(&mut self, op: Dbg, operands: &[Id]) -> Id {
        let ([void, set], id) = (self.debug.head, self.out.id());
        self.out.declarations.push(Op::ExtInst, &[void, id, set, op as u32], operands);
        id
    }

    /// Appends an instruction to the block at hand.
    fn say(&mut self, op: Dbg, operands: &[Id]) {
        let ([void, set], id) = (self.debug.head, self.out.id());
        self.out.code.push(Op::ExtInst, &[void, id, set, op as u32], operands);
    }

    /// A number as an operand. The set has none above 32 bits.
    fn number(&mut self, number: impl Into<u64>) -> Id {
        const SMALL: usize = 1 << 12;
        let number = u32::try_from(number.into()).unwrap_or(u32::MAX);
        self.out.debug.numbers.resize(SMALL, 0);
        match self.out.debug.numbers.get(number as usize) {
            None => self.out.word(number),
            Some(0) => {
                let id = self.out.word(number);
                self.out.debug.numbers[number as usize] = id;
                id
            }
            Some(&id) => id,
        }
    }

    /// A name or path as an operand, less what a literal string cannot hold.
    fn text(&mut self, text: &str) -> Id {
        let text = text.split('\0').next().unwrap_or_default();
        self.out.string(string(split_within(text, LONGEST_NAME).0))
    }

    fn name(&mut self, name: Name) -> Id {
        let module = self.module;
        self.text(&module[name])
    }
}

/// Cuts a text after at most `bytes`, between two characters.
fn split_within(text: &str, bytes: usize) -> (&str, &str) {
    let mut ends = (0..=bytes.min(text.len())).rev();
    ends.find_map(|end| text.split_at_checked(end)).unwrap_or((text, ""))
}
