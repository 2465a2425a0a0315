//! What is said inside functions: the scope and line in force, and the values of variables.

use spirant_ir::debug::{Item, Kind, Level};
use spirant_ir::{Body, Func, Inst, Loc, Location, Name, Op as Ir, Result, Type};
use spirv::Op;

use super::Dbg;
use super::parts::Part;
use crate::binary::{Id, Words};
use crate::unit::Unit;

const SCOPES: &[Kind] = &[Kind::Function, Kind::Block];
const COMPILER: &str = concat!("Spirant ", env!("CARGO_PKG_VERSION"));

/// What is in force at the end of the code so far. All but the function lapse with the block.
#[derive(Default)]
pub(super) struct Cursor {
    /// The scope of code that has no location.
    function: Item,
    /// A scope, and the call that it was inlined into.
    scope: Option<(Item, Loc)>,
    line: Option<(Name, u32, u32)>,
}

/// The operand of a watch, as it was written.
#[derive(Clone, Copy)]
pub enum Watched {
    Unknown,
    /// A value, or for a variable in memory any pointer.
    Value(Id),
    /// An `OpVariable`.
    Variable(Id),
}

impl Unit<'_> {
    /// The item of the source function that a function came from.
    fn source_function(&self, func: Func) -> Item {
        let module = self.module;
        // A function that the compiler made round the source's has that one's code.
        let in_code = |body: &Body| {
            let insts = body.blocks.values().flat_map(|block| &block.insts);
            insts.map(|&value| body[value].loc).find(|&loc| loc != Loc::NONE)
        };
        let own = Some(module[func].loc).filter(|&loc| loc != Loc::NONE);
        let loc = own.or_else(|| in_code(module[func].body.as_ref()?)).unwrap_or_default();
        let calls = std::iter::successors(Some(loc), |&loc| Some(module[loc].inlined_at));
        let outermost = calls.take_while(|&loc| loc != Loc::NONE).last().unwrap_or_default();
        let scopes = std::iter::successors(Some(module[outermost].scope), |&scope| {
            Some(self.data(scope)?.parent)
        });
        let is_function = |&it: &Item| self.data(it).is_some_and(|it| it.kind == Kind::Function);
        scopes.take(module.debug.iter().len()).find(is_function).unwrap_or_default()
    }

    /// Starts the code of a function, after the variables of its first block.
    pub fn debug_function(&mut self, func: Func, id: Id) {
        self.debug.cursor = Cursor::default();
        if self.debug.level != Level::Full {
            return;
        }
        let item = self.source_function(func);
        let Some(function) = self.item(item, &[Kind::Function]) else { return };
        self.debug.cursor.function = item;
        if *self.out.debug.definitions.entry(function).or_insert(id) == id {
            self.enter_scope(item, Loc::NONE);
            self.say(Dbg::DebugFunctionDefinition, &[function, id]);
        }
    }

    /// Says that a function which has been written is an entry point.
    pub fn debug_entry(&mut self, func: Func, id: Id) {
        if self.debug.level != Level::Full {
            return;
        }
        let item = self.source_function(func);
        if let (Some(function), Some(data)) = (self.written(item, SCOPES), self.data(item))
            && self.out.debug.definitions.get(&function) == Some(&id)
            && self.out.debug.entries.insert(function)
        {
            let operands = [function, self.unit_of(data), self.text(COMPILER), self.text("")];
            self.declare(Dbg::DebugEntryPoint, &operands);
        }
    }

    /// Starts a block other than the first, after its phis.
    pub fn debug_block(&mut self) {
        (self.debug.cursor.scope, self.debug.cursor.line) = (None, None);
    }

    /// Comes before the code of an instruction.
    #[inline]
    pub fn debug_instruction(&mut self, inst: &Inst) {
        if !matches!(inst.op, Ir::Watch { .. }) {
            self.debug_location(inst.loc);
        }
    }

    /// Gives the code that follows a location. With none, it belongs to whatever came before it.
    #[inline]
    pub fn debug_location(&mut self, loc: Loc) {
        if self.debug.level != Level::None {
            self.locate(loc);
        }
    }

    fn locate(&mut self, loc: Loc) {
        let at = self.module[loc];
        if self.debug.level == Level::Full && !self.enter_scope(at.scope, at.inlined_at) {
            if self.debug.cursor.scope.is_none() {
                self.enter_scope(self.debug.cursor.function, Loc::NONE);
            }
        } else if loc != Loc::NONE {
            self.enter_line(at);
        }
    }

    /// Says whether there is such a scope.
    fn enter_scope(&mut self, scope: Item, call: Loc) -> bool {
        if self.debug.cursor.scope != Some((scope, call)) {
            let Some(id) = self.item(scope, SCOPES) else { return false };
            let operands: Words = [id].into_iter().chain(self.inlined_at(call)).collect();
            self.say(Dbg::DebugScope, &operands);
            self.debug.cursor.scope = Some((scope, call));
        }
        true
    }

    fn inlined_at(&mut self, call: Loc) -> Option<Id> {
        let module = self.module;
        let (mut next, mut missing) = (call, Vec::new());
        while next != Loc::NONE && self.debug.calls[next].is_none() {
            missing.push(next);
            next = module[next].inlined_at;
        }
        let mut outer = self.debug.calls[next];
        for loc in missing.into_iter().rev() {
            let Some(scope) = self.item(module[loc].scope, SCOPES) else { continue };
            let line = self.number(module[loc].line);
            let operands: Words = [line, scope].into_iter().chain(outer).collect();
            // Two calls on one line have variables of their own.
            outer = Some(self.declare_distinct(Dbg::DebugInlinedAt, &operands));
            self.debug.calls[loc] = outer;
        }
        outer
    }

    fn enter_line(&mut self, Location { file, line, column, .. }: Location) {
        if self.debug.cursor.line == Some((file, line, column)) {
            return;
        }
        let (source, shown, shown_column) = self.position(file, line, column);
        let before = std::mem::replace(
            &mut self.debug.cursor.line,
            (shown > 0).then_some((file, line, column)),
        );
        match (self.debug.level, shown) {
            (_, 0) if before.is_none() => {}
            (Level::Full, 0) => self.say(Dbg::DebugNoLine, &[]),
            (Level::Full, _) => {
                let [line, column] = [shown, shown_column].map(|it| self.number(it));
                self.say(Dbg::DebugLine, &[source, line, line, column, column]);
            }
            (_, 0) => self.out.code.push(Op::NoLine, &[], &[]),
            _ => self.out.code.push(Op::Line, &[source, line, column], &[]),
        }
    }

    /// Writes a watch. It changes the scope but not the line, since a debugger should not stop there.
    pub fn debug_watch(&mut self, inst: &Inst, operand: Watched) -> Result<()> {
        let (Ir::Watch { variable, offset, bits, in_memory }, Level::Full) =
            (inst.op, self.debug.level)
        else {
            return Ok(());
        };
        let (part, at) = (Part { variable, offset, bits }, self.module[inst.loc]);
        let Some(variable) = self.item(variable, &[Kind::Local]) else { return Ok(()) };
        let Some(mut rest) = self.value_operands(part) else { return Ok(()) };
        let (op, id) = match operand {
            Watched::Variable(id) if in_memory => (Dbg::DebugDeclare, id),
            Watched::Variable(id) | Watched::Value(id) => (Dbg::DebugValue, id),
            Watched::Unknown => {
                let word = self.out.ty(Type::I32)?;
                (Dbg::DebugValue, self.out.declare_constant(Op::Undef, word, &[]))
            }
        };
        if in_memory {
            rest = Words::from_elem(self.expression(part, op == Dbg::DebugValue), 1);
        }
        if self.enter_scope(at.scope, at.inlined_at) {
            rest.insert_from_slice(0, &[variable, id]);
            self.say(op, &rest);
        }
        Ok(())
    }
}
