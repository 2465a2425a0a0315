//! Annotations. Each becomes a `UserSemantic` with its text, and its strings are left behind.

use spirant_ir::{CastOp, Operand, Result, Value};
use spirv::{Decoration, Op};

use super::note;
use crate::ast::{self, Def, MAX_DEPTH};
use crate::translate::function::{Translator, mismatch};
use crate::translate::values::Val;
use crate::translate::{Output, Values};

impl Values<'_> {
    /// The initial value of the variable whose start `pointer` is.
    fn behind(self, mut pointer: ast::Value) -> Option<ast::Value> {
        // With typed pointers, a string is the address of its first byte.
        if let (_, Def::Expr(ast::Op::Gep(_), _, list), pool) = self.get(pointer).ok()? {
            let (&base, indices) = list.of(&pool.operands).split_first()?;
            pointer =
                indices.iter().all(|&index| self.integer(index) == Some(0)).then_some(base)?;
        }
        self.initializer(self.symbol(pointer)?)
    }

    fn integer(self, value: ast::Value) -> Option<i64> {
        let (ty, def, _) = self.get(value).ok()?;
        match (&self.input.types[ty], def) {
            (ast::Type::Int(1), Def::Bits(bits)) => Some(bits & 1),
            (&ast::Type::Int(width @ 2..=64), Def::Bits(bits)) => {
                Some(bits << (64 - width) >> (64 - width))
            }
            (ast::Type::Int(_), Def::Zero) => Some(0),
            _ => None,
        }
    }

    /// The text, with the integers of the struct behind `extra` appended.
    fn annotation(self, text: ast::Value, extra: Option<ast::Value>) -> Option<String> {
        let (_, Def::Data(list), pool) = self.get(self.behind(text)?).ok()? else { return None };
        let bytes = list.of(&pool.bytes).split(|&byte| byte == 0).next()?;
        let mut text = String::from_utf8_lossy(bytes).into_owned();
        let Some(extra) = extra.and_then(|extra| self.behind(extra)) else { return Some(text) };
        let (ty, def, _) = self.get(extra).ok()?;
        let numbers: Vec<i64> = match (&self.input.types[ty], def) {
            (ast::Type::Struct { members, .. }, Def::Zero) => {
                let is_int = |&&ty: &&ast::Ty| matches!(self.input.types[ty], ast::Type::Int(_));
                members.iter().filter(is_int).map(|_| 0).collect()
            }
            _ => self.members(extra).iter().filter_map(|&member| self.integer(member)).collect(),
        };
        for (n, number) in numbers.into_iter().enumerate() {
            text += &format!("{} {number}", if n == 0 { ':' } else { ',' });
        }
        Some(text)
    }
}

impl Output {
    fn semantic(&mut self, text: &str) -> [Operand; 2] {
        [
            Operand::Word(Decoration::UserSemantic as u32),
            Operand::Text(self.module.names.intern(text)),
        ]
    }

    /// Takes what `llvm.global.annotations` says about the symbols that were translated.
    pub fn annotate_symbols(&mut self, input: &ast::Module) -> Result<()> {
        let values = Values { input, body: None };
        let list = input.symbols.iter().position(|symbol| symbol.name == "llvm.global.annotations");
        let Some(list) = list.and_then(|id| values.initializer(ast::SymbolId(id as u32))) else {
            return Ok(());
        };
        for &entry in values.members(list) {
            if let [target, text, ref rest @ ..] = *values.members(entry)
                && let Some(&symbol) = values.symbol(target).and_then(|id| self.symbols.get(&id))
                && let Some(text) = values.annotation(text, rest.get(2).copied())
            {
                self.budget.spend(text.len())?;
                let note = note(Op::Decorate, Operand::This, self.semantic(&text));
                self.module.declared_mut(symbol).notes.push(note);
            }
        }
        Ok(())
    }
}

impl Translator<'_> {
    /// `llvm.ptr.annotation`, or with `is_variable` `llvm.var.annotation`.
    pub(super) fn annotate(&mut self, operands: &[ast::Value], is_variable: bool) -> Result<Val> {
        let [pointer, text, ref rest @ ..] = *operands else { return Err(mismatch()) };
        let mut pointer = self.one(pointer)?;
        if let Some(text) = self.values.annotation(text, rest.get(2).copied()) {
            self.out.budget.spend(text.len())?;
            pointer = match self.variable(pointer).filter(|_| is_variable) {
                Some(variable) => variable,
                None => self.own_id(pointer),
            };
            let operands = self.out.semantic(&text);
            self.decorate(pointer, &operands)?;
        }
        Ok(if is_variable { Val::NOTHING } else { Val::One(pointer) })
    }

    /// The fixed `alloca` behind any casts.
    pub(super) fn variable(&self, mut pointer: Value) -> Option<Value> {
        for _ in 0..MAX_DEPTH {
            let inst = &self.b.body[pointer];
            match inst.op {
                spirant_ir::Op::Alloca { .. } if inst.args.is_empty() => return Some(pointer),
                spirant_ir::Op::Cast(CastOp::SpaceCast) => pointer = inst.args[0],
                _ => break,
            }
        }
        None
    }
}
