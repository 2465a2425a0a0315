//! Writes the blocks of a function.

use std::fmt::{self, Write};

use super::literal;
use super::print::{Printer, Quoted};
use crate::analysis::postorder;
use crate::{
    Block, Body, Edge, Entity, Exit, Func, Inst, Merge, Module, Op, Symbol, Table, Terminator,
    Type, Value,
};

/// A block of a defined function and one of its values, or else its terminator, as they print.
pub(crate) fn describe(module: &Module, func: Func, block: Block, value: Option<Value>) -> String {
    let mut printer = Printer::new(module);
    if let Some(body) = &module[func].body {
        // Writing to a string cannot fail.
        let _ = BodyPrinter::new(&mut printer, &module[func].signature.results, body)
            .place(block, value);
    }
    printer.out
}

pub(super) struct BodyPrinter<'a, 'p> {
    printer: &'p mut Printer<'a>,
    results: &'a [Type],
    body: &'a Body,
    /// The reachable blocks, and then the other targets of merges.
    order: Vec<Block>,
    reachable: usize,
    block_numbers: Table<Block, Option<u32>>,
    value_numbers: Table<Value, Option<u32>>,
}

impl Write for BodyPrinter<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.printer.out.write_str(text)
    }
}

impl<'a, 'p> BodyPrinter<'a, 'p> {
    pub fn new(printer: &'p mut Printer<'a>, results: &'a [Type], body: &'a Body) -> Self {
        let exists = |block: &Block| body.blocks.get(*block).is_some();
        let successors = |block: Block| body[block].term.successors().rev().filter(exists);
        let mut order = postorder(body.blocks.len(), Some(Block::ENTRY).filter(exists), successors);
        order.reverse();
        let reachable = order.len();
        let mut block_numbers = Table::filled(body.blocks.len(), None);
        (0..).zip(&order).for_each(|(number, &block)| block_numbers[block] = Some(number));

        let mut value_numbers = Table::filled(body.values.len(), None);
        let mut next = 0;
        for n in 0..reachable {
            let data = &body[order[n]];
            for &value in data.params.iter().chain(&data.insts) {
                if body.values.get(value).is_some_and(|inst| inst.ty != Type::VOID) {
                    value_numbers[value] = Some(next);
                    next += 1;
                }
            }
            let targets = match data.merge {
                Merge::None => [None, None],
                Merge::Selection(merge) => [Some(merge), None],
                Merge::Loop { merge, latch } => [Some(latch), Some(merge)],
            };
            for target in targets.into_iter().flatten().filter(exists) {
                if block_numbers[target].is_none() {
                    block_numbers[target] = Some(order.len() as u32);
                    order.push(target);
                }
            }
        }
        Self { printer, results, body, order, reachable, block_numbers, value_numbers }
    }

    fn place(&mut self, block: Block, value: Option<Value>) -> fmt::Result {
        self.block_name(block)?;
        self.write_str(", `")?;
        match value {
            Some(value) => self.instruction(value)?,
            None => self.terminator(&self.body[block].term)?,
        }
        self.write_str("`")
    }

    pub fn blocks(&mut self) -> fmt::Result {
        for n in 0..self.order.len() {
            let data = &self.body[self.order[n]];
            if n >= self.reachable {
                writeln!(self, "b{n}:\n  unreachable")?;
                continue;
            }
            if n > 0 {
                write!(self, "b{n}")?;
                for (n, &param) in data.params.iter().enumerate() {
                    self.write_str(if n == 0 { "(" } else { ", " })?;
                    self.definition(param)?;
                }
                self.write_str(if data.params.is_empty() { ":\n" } else { "):\n" })?;
            }
            for &value in &data.insts {
                self.write_str("  ")?;
                self.instruction(value)?;
                self.write_str("\n")?;
            }
            match data.merge {
                Merge::None => {}
                Merge::Selection(merge) => {
                    self.write_str("  selection_merge ")?;
                    self.block_name(merge)?;
                }
                Merge::Loop { merge, latch } => {
                    self.write_str("  loop_merge ")?;
                    self.block_name(merge)?;
                    self.write_str(", ")?;
                    self.block_name(latch)?;
                }
            }
            self.write_str(if data.merge == Merge::None { "  " } else { "\n  " })?;
            self.terminator(&data.term)?;
            self.write_str("\n")?;
        }
        Ok(())
    }

    fn block_name(&mut self, block: Block) -> fmt::Result {
        match self.block_numbers[block] {
            Some(number) => write!(self, "b{number}"),
            None => write!(self, "b?{}", block.index()),
        }
    }

    fn value_name(&mut self, value: Value) -> fmt::Result {
        match self.value_numbers[value] {
            Some(number) => write!(self, "%{number}"),
            None => write!(self, "%?{}", value.index()),
        }
    }

    fn definition(&mut self, value: Value) -> fmt::Result {
        self.value_name(value)?;
        self.write_str(": ")?;
        self.printer.ty(self.body.values.get(value).map_or(Type::VOID, |inst| inst.ty))
    }

    /// Writes a use. A constant gets a suffix unless it has the type `implied`.
    fn operand(&mut self, value: Value, implied: Type) -> fmt::Result {
        let Some(inst) = self.body.values.get(value) else { return self.value_name(value) };
        let implied = match (inst.op, self.body.const_words(value)) {
            (_, Some(words)) => {
                literal::write(&mut self.printer.out, inst.ty, words)?;
                if inst.ty == Type::BOOL { Type::BOOL } else { implied }
            }
            (Op::Text(text), _) => {
                return write!(self.printer.out, "{}", Quoted(&self.printer.module[text]));
            }
            (Op::Undef, _) => self.write_str("undef").map(|()| implied)?,
            (Op::Func(func), _) => self.printer.symbol(Symbol::Func(func)).map(|()| Type::PTR)?,
            (Op::Global(global), _) => {
                self.printer.symbol(Symbol::Global(global))?;
                self.printer.module.globals.get(global).map_or(inst.ty, |g| Type::ptr(g.space))
            }
            _ => return self.value_name(value),
        };
        if inst.ty != implied {
            self.write_str(":")?;
            self.printer.ty(inst.ty)?;
        }
        Ok(())
    }

    fn instruction(&mut self, value: Value) -> fmt::Result {
        let Some(inst) = self.body.values.get(value) else { return self.value_name(value) };
        if inst.ty != Type::VOID {
            self.definition(value)?;
            self.write_str(" = ")?;
        }
        self.op(inst.op)?;
        self.printer.flags(inst.flags);
        // Where the parentheses open, if there are any.
        let open = match inst.op {
            Op::Call(func) | Op::Report { writer: func, .. } => {
                self.write_str(" ")?;
                self.printer.symbol(Symbol::Func(func))?;
                Some(0)
            }
            Op::CallIndirect => Some(1),
            _ => None,
        };
        for (n, &arg) in inst.args.iter().enumerate() {
            self.write_str(if open == Some(n) { "(" } else { [", ", " "][usize::from(n == 0)] })?;
            self.operand(arg, self.implied(inst, n))?;
        }
        if let Some(open) = open {
            self.write_str(if open < inst.args.len() { ")" } else { "()" })?;
        }
        match inst.op {
            Op::Load(access) | Op::Store(access) | Op::Fill(access) | Op::Alloca { access, .. }
                if access.align() > 1 =>
            {
                write!(self, " align {}", access.align())?
            }
            Op::Copy { to, from, .. } if to.max(from).align() > 1 => {
                write!(self, " align {} {}", to.align(), from.align())?
            }
            _ => {}
        }
        self.printer.loc(inst.loc)
    }

    fn implied(&self, inst: &Inst, index: usize) -> Type {
        let is_literal =
            |&arg: &Value| self.body.values.get(arg).is_some_and(|arg| literal::is_literal(arg.op));
        // Two constants that are compared cannot both take the other's type.
        let compares = matches!(inst.op, Op::ICmp(_) | Op::FCmp(_) | Op::Overflows(_));
        if compares && index == 0 && inst.args.iter().all(is_literal) {
            return Type::VOID;
        }
        literal::operand_type(self.printer.module, self.body, inst, index)
    }

    fn op(&mut self, op: Op) -> fmt::Result {
        let module = self.printer.module;
        match op {
            Op::Param => self.write_str("param"),
            Op::Const(_)
            | Op::WideConst(_)
            | Op::Undef
            | Op::Global(_)
            | Op::Func(_)
            | Op::Text(_) => self.write_str("constant"),
            Op::Unary(op) => self.write_str(op.keyword()),
            Op::Binary(op) => self.write_str(op.keyword()),
            Op::Ternary(op) => self.write_str(op.keyword()),
            Op::Cast(op) => self.write_str(op.keyword()),
            Op::Overflows(op) => write!(self, "overflows {}", op.keyword()),
            Op::ICmp(cond) => write!(self, "icmp {}", cond.keyword()),
            Op::FCmp(cond) => write!(self, "fcmp {}", cond.keyword()),
            Op::Select => self.write_str("select"),
            Op::Ldexp => self.write_str("ldexp"),
            Op::Vector => self.write_str("vector"),
            Op::Extract => self.write_str("extract"),
            Op::Insert => self.write_str("insert"),
            Op::Alloca { size, .. } => write!(self, "alloca {size}"),
            Op::PtrAdd => self.write_str("ptradd"),
            Op::Pointee(ty) => self.write_str("pointee ").and_then(|()| self.printer.ty(ty)),
            Op::Element(view) => self.write_str("element ").and_then(|()| self.printer.ty(view)),
            Op::Load(_) => self.write_str("load"),
            Op::Store(_) => self.write_str("store"),
            Op::Copy { overlap, .. } => {
                self.write_str(if overlap { "copy overlap" } else { "copy" })
            }
            Op::Fill(_) => self.write_str("fill"),
            Op::Atomic(op, order, scope) => {
                write!(self, "atomic {} {} {}", op.keyword(), order.keyword(), scope.keyword())
            }
            Op::Fence(order, scope) => {
                write!(self, "fence {} {}", order.keyword(), scope.keyword())
            }
            Op::Call(_) => self.write_str("call"),
            Op::CallIndirect => self.write_str("call_indirect"),
            Op::Result(n) => write!(self, "result {n}"),
            Op::Report { panic, .. } => {
                self.write_str(if panic { "report panic" } else { "report" })
            }
            Op::Watch { variable, offset, bits, in_memory } => {
                let memory = if in_memory { "memory " } else { "" };
                write!(self, "watch {memory}{variable:?} {offset} {bits}")
            }
            Op::SpecConstant(id) => write!(self, "spec_constant {id}"),
            Op::Builtin(builtin, component) => write!(self, "builtin {builtin:?} {component}"),
            Op::Spirv(op) => write!(self, "spirv {op:?}"),
            Op::Asm { text, constraints } => {
                write!(self, "asm {} {}", Quoted(&module[text]), Quoted(&module[constraints]))
            }
            Op::Unsupported(what) => write!(self, "unsupported {}", Quoted(&module[what])),
        }
    }

    fn terminator(&mut self, term: &Terminator) -> fmt::Result {
        let (word, cases): (_, &[u64]) = match &term.exit {
            Exit::Jump => ("jump", &[]),
            Exit::Branch => ("br", &[]),
            Exit::Switch(cases) => ("switch", cases),
            Exit::Return => ("ret", &[]),
            Exit::Abort => ("abort", &[]),
            Exit::Unreachable => ("unreachable", &[]),
        };
        self.write_str(word)?;
        let mut separator = " ";
        for (n, &arg) in term.args.iter().enumerate() {
            self.write_str(std::mem::replace(&mut separator, ", "))?;
            self.operand(arg, literal::exit_type(term, self.results, n))?;
        }
        for (n, edge) in term.edges.iter().enumerate() {
            self.write_str(std::mem::replace(&mut separator, ", "))?;
            if let Some(case) = cases.get(n.wrapping_sub(1)) {
                write!(self, "{case} -> ")?;
            }
            self.edge(edge)?;
        }
        self.printer.loc(term.loc)
    }

    fn edge(&mut self, edge: &Edge) -> fmt::Result {
        self.block_name(edge.to)?;
        for (n, &arg) in edge.args.iter().enumerate() {
            self.write_str(if n == 0 { "(" } else { ", " })?;
            self.operand(arg, literal::edge_type(self.body, edge, n))?;
        }
        self.write_str(if edge.args.is_empty() { "" } else { ")" })
    }
}
