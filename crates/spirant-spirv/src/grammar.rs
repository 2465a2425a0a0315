//! What the Khronos grammar says about instructions, built-ins and capabilities.

use std::str::FromStr;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Capability, Op};

/// One instruction or enumerant.
#[derive(Clone, Copy)]
pub struct Row {
    /// The first version that has it without an extension.
    pub version: Option<(u8, u8)>,
    capabilities: &'static str,
    extensions: &'static str,
    /// A letter per operand: result `t`ype, `r`esult, `i`d, `s`cope, `m`emory semantics,
    /// `g`roup operation, `l`iteral word, or `x` for anything else.
    pub operands: &'static str,
}

impl Row {
    /// Any one of these enables an instruction or built-in. A capability implies them all.
    pub fn capabilities(&self) -> impl Iterator<Item = Capability> + use<> {
        self.capabilities.split(',').filter_map(|name| Capability::from_str(name).ok())
    }

    /// The extension that a module of this version needs in order to use it.
    pub fn extension(&self, version: (u8, u8)) -> Option<&'static str> {
        let is_core = self.version.is_some_and(|first| first <= version);
        self.extensions.split(',').next().filter(|&name| !is_core && name != "-")
    }
}

#[derive(Default)]
struct Grammar {
    rows: FxHashMap<(&'static str, u32), Row>,
    opcodes: FxHashMap<&'static str, u32>,
}

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let mut grammar = Grammar::default();
    for line in include_str!("grammar.txt").lines() {
        let mut fields = line.split(' ');
        let [kind, number, names, version, capabilities, extensions, operands] =
            std::array::from_fn(|_| fields.next().unwrap_or("-"));
        let Ok(number) = number.parse() else { continue };
        let version = version
            .split_once('.')
            .and_then(|(major, minor)| Some((major.parse().ok()?, minor.parse().ok()?)));
        let operands = operands.trim_start_matches('-');
        grammar.rows.insert((kind, number), Row { version, capabilities, extensions, operands });
        if kind == "op" {
            grammar.opcodes.extend(names.split(',').map(|name| (name, number)));
        }
    }
    grammar
});

pub fn instruction(op: Op) -> Option<Row> {
    GRAMMAR.rows.get(&("op", op as u32)).copied()
}

pub fn builtin(builtin: BuiltIn) -> Option<Row> {
    GRAMMAR.rows.get(&("builtin", builtin as u32)).copied()
}

pub fn capability(capability: Capability) -> Option<Row> {
    GRAMMAR.rows.get(&("capability", capability as u32)).copied()
}

/// The instruction with this name, less its `Op`: `"ControlBarrier"`.
pub fn opcode_named(name: &str) -> Option<Op> {
    Op::from_u32(*GRAMMAR.opcodes.get(name)?)
}

/// The built-in variable with this name: `"WorkgroupId"`.
pub fn builtin_named(name: &str) -> Option<BuiltIn> {
    BuiltIn::from_str(name).ok()
}
