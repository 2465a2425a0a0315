//! Writing one function's text.
//!
//! Statements share nothing but variables in memory, so the reducer may delete any of them, or put
//! those within one in its place. LLVM's `mem2reg` makes SSA form of the result.

use std::fmt::Display;

use super::Generator;
use super::memory::{Object, Pointer};
use super::types::Type;

/// Adds an instruction, and gives its value's name.
macro_rules! value {
    ($generator:ident, $($text:tt)*) => {{
        let text = format!($($text)*);
        $generator.define(&text)
    }};
}

/// Adds an instruction that has no value.
macro_rules! emit {
    ($generator:ident, $($text:tt)*) => {{
        let text = format!($($text)*);
        $generator.function.code += &format!("  {text}\n");
    }};
}

pub(super) use {emit, value};

#[derive(Clone)]
pub struct Variable {
    pub ty: Type,
    pub slot: String,
}

/// A block that a nested statement may jump to.
#[derive(Clone)]
pub struct Exit {
    pub label: String,
    /// Whether the jump can skip a barrier, so that all must take it or none.
    pub is_uniform: bool,
}

/// What holds where the next statement goes.
#[derive(Clone, Default)]
pub struct Scope {
    /// Whether the living invocations of a workgroup are all here, so that they may meet.
    pub is_uniform: bool,
    /// Whether others may be reading this invocation's memory.
    pub is_read_only: bool,
    /// The most times that it runs in one call.
    pub trips: u32,
    pub depth: u32,
    pub exits: Vec<Exit>,
    /// Of the loops around it, each with whether it is uniform.
    pub counters: Vec<(Variable, bool)>,
}

#[derive(Default)]
pub struct Function {
    /// The kernel is 0.
    pub number: usize,
    pub entry: String,
    pub code: String,
    pub names: u32,
    pub statements_left: u32,
    pub variables: Vec<Variable>,
    /// A word that is the same in the whole workgroup.
    pub uniform: String,
    /// A word that starts with no value, and whether it has been given one.
    pub last: Option<[Variable; 2]>,
    pub objects: Vec<Object>,
    pub pointers: Vec<Pointer>,
    pub scope: Scope,
}

impl Generator {
    pub fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(0..count) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    pub fn any_type(&mut self) -> Type {
        self.mix.types[self.rng.usize(..self.mix.types.len())]
    }

    pub fn any_variable(&mut self) -> Variable {
        self.function.variables[self.rng.usize(..self.function.variables.len())].clone()
    }

    fn name(&mut self, prefix: &str) -> String {
        self.function.names += 1;
        format!("{prefix}{}", self.function.names)
    }

    pub fn define(&mut self, text: &str) -> String {
        let name = self.name("%v");
        self.function.code += &format!("  {name} = {text}\n");
        name
    }

    pub fn label(&mut self) -> String {
        self.name("b")
    }

    /// Starts a block, after the last has been ended.
    pub fn start(&mut self, label: &str) {
        self.function.code += &format!("{label}:\n");
    }

    /// Ends a block with a jump to `to`, and starts `next`.
    pub fn jump(&mut self, to: &str, next: &str) {
        emit!(self, "br label %{to}");
        self.start(next);
    }

    /// Jumps to `to` if `cond` holds, and otherwise goes on.
    pub fn jump_if(&mut self, cond: &str, to: &str) {
        let next = self.label();
        emit!(self, "br i1 {cond}, label %{to}, label %{next}");
        self.start(&next);
    }

    /// Memory for the whole call.
    pub fn slot(&mut self, ty: impl Display) -> String {
        let slot = self.name("%s");
        self.function.entry += &format!("  {slot} = alloca {ty}, align 16\n");
        slot
    }

    pub fn variable(&mut self, ty: Type) -> Variable {
        let slot = self.slot(ty);
        self.function.entry += &format!("  store {ty} zeroinitializer, ptr {slot}\n");
        Variable { ty, slot }
    }

    pub fn get(&mut self, Variable { ty, slot }: &Variable) -> String {
        value!(self, "load {ty}, ptr {slot}")
    }

    pub fn set(&mut self, Variable { ty, slot }: &Variable, value: &str) {
        emit!(self, "store {ty} {value}, ptr {slot}");
    }

    /// Calls an intrinsic whose arguments and result are of one type.
    pub fn intrinsic(&mut self, name: &str, ty: Type, args: &[&str]) -> String {
        let args = Vec::from_iter(args.iter().map(|arg| format!("{ty} {arg}"))).join(", ");
        value!(self, "call {ty} @llvm.{name}.{}({args})", ty.suffix())
    }

    pub fn select(&mut self, cond: &str, ty: Type, yes: &str, no: &str) -> String {
        value!(self, "select {} {cond}, {ty} {yes}, {ty} {no}", ty.as_bool())
    }

    /// Marks what `write` adds as something that the reducer may delete, and restores the scope.
    pub fn removable(&mut self, write: impl FnOnce(&mut Self)) {
        let scope = self.function.scope.clone();
        self.function.code += "; {\n";
        write(self);
        self.function.code += "; }\n";
        self.function.scope = scope;
    }
}
