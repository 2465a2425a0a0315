//! Turns checked assembly into IR, statement by statement.

use rustc_hash::FxHashMap;
use spirant_grammar::Class;
use spirant_ir::{Args, Builder, CastOp, Error, Global, Module, Name, Result, Target, Type, Value};
use spirv::Op;

use super::Located;
use super::check::{Assembly, is_declaration};
use super::flow::Flow;
use super::parse::{Arg, Id, Statement};
use crate::signatures::types::Ty;

/// What outlasts one `asm!`.
#[derive(Default)]
pub struct Shared {
    /// Those that the function at hand needs in its entry block.
    pub allocas: Vec<Value>,
    /// The variables of each template, by name. Its copies share them.
    pub globals: FxHashMap<(Name, String), Global>,
}

pub struct Emitter<'a, 'b> {
    pub module: &'a mut Module,
    pub b: &'a mut Builder<'b>,
    pub target: &'a Target,
    pub shared: &'a mut Shared,
    pub template: Name,
    pub asm: Assembly<'a>,
    pub flow: Flow<'a>,
    /// The leaves of each name so far, and its block in `flow`.
    pub values: FxHashMap<&'a str, (Args, usize)>,
}

/// An instruction with its operands at hand.
pub struct Operation<'s> {
    pub statement: &'s Statement<'s>,
    pub result: Option<Ty>,
    /// The leaves and type of each operand that is a value, apart from scopes and semantics.
    pub operands: Vec<(Args, Ty)>,
}

impl Operation<'_> {
    /// An operand that is one value of the IR.
    pub fn one(&self, n: usize) -> Result<Value> {
        match self.operands.get(n).map(|operand| &operand.0[..]) {
            Some(&[value]) => Ok(value),
            _ => {
                Err(Error::invalid(format!("{} cannot take its operand {}", self.statement, n + 1)))
            }
        }
    }

    pub fn all(&self) -> Result<Args> {
        (0..self.operands.len()).map(|n| self.one(n)).collect()
    }
}

impl<'a> Emitter<'a, '_> {
    /// The IR's type for a result that is one value; else void.
    pub fn result_type(&self, operation: &Operation<'_>) -> Type {
        operation.result.and_then(|ty| self.asm.types.value(ty)).unwrap_or_default()
    }

    /// The leaves of an operand.
    pub fn value(&mut self, arg: &Arg<'_>) -> Result<Args> {
        match *arg {
            Arg::Word(word) => Ok([self.b.word(word)][..].into()),
            Arg::Id(Id::Local(name)) => match self.values.get(name) {
                Some((leaves, block)) if self.flow.dominates(*block) => Ok(leaves.clone()),
                _ => Err(Error::invalid(format!("`{name}` is not defined on every way here"))
                    .help("define it first, and join values from several blocks with OpPhi")),
            },
            Arg::Id(Id::Register(number)) => {
                let register = self.asm.registers[number].clone();
                let is_assigned = |it: &Statement<'_>| it.result == Some(Id::Register(number));
                if !register.is_read && !self.flow.done(self.asm.statements).iter().any(is_assigned)
                {
                    return Err(Error::invalid("an output is read before it is given a value")
                        .help("make it `inout`"));
                }
                match register.address {
                    Some(address) => self.load(register.ty, address, Default::default()),
                    None => Ok(register.input.into_iter().collect()),
                }
            }
            _ => self.asm.type_of(arg).map(|_| Args::new()),
        }
    }

    pub fn assign(&mut self, statement: &Statement<'a>, leaves: Args) -> Result<()> {
        match statement.result {
            Some(Id::Local(name)) => _ = self.values.insert(name, (leaves, self.flow.current)),
            Some(Id::Register(number)) => {
                let register = self.asm.registers[number].clone();
                let address =
                    register.address.ok_or_else(|| Error::bug("an output has no place"))?;
                self.store(register.ty, address, &leaves, Default::default())?;
            }
            None => {}
        }
        Ok(())
    }

    fn operation(&mut self, n: usize) -> Result<()> {
        let (statement, result) = (&self.asm.statements[n], self.asm.results[n]);
        let mut operation = Operation { statement, result, operands: Vec::new() };
        for arg in self.asm.values(statement) {
            operation.operands.push((self.value(arg)?, self.asm.type_of(arg)?));
        }
        type Family<E> = fn(&mut E, &Operation<'_>) -> Result<Option<Args>>;
        let families: [Family<Self>; 5] =
            [Self::constant, Self::memory, Self::composite, Self::matrix, Self::arithmetic];
        let found = families.iter().find_map(|family| family(self, &operation).transpose());
        let leaves = found.unwrap_or_else(|| self.instruction(&operation))?;
        self.assign(statement, leaves)
    }

    /// Runs `each` at the location of every statement.
    fn each(&mut self, mut each: impl FnMut(&mut Self, usize) -> Result<()>) -> Located<()> {
        for (n, statement) in self.asm.statements.iter().enumerate() {
            (self.b.loc, self.flow.position) = (statement.loc, n);
            each(self, n).map_err(|error| (error, statement.loc))?;
        }
        Ok(())
    }

    /// Gives each output a place in memory, since any block may assign to it.
    fn place_outputs(&mut self) -> Result<()> {
        for (n, register) in self.asm.registers.clone().into_iter().enumerate() {
            let is_assigned =
                self.asm.statements.iter().any(|it| it.result == Some(Id::Register(n)));
            if !is_assigned && !register.is_read && !register.is_discarded {
                return Err(Error::invalid("an output of the assembly is never given a value"));
            }
            if is_assigned && register.address.is_none() {
                let address = self.alloca(register.ty);
                self.asm.registers[n].address = Some(address);
                if let Some(input) = register.input {
                    self.store(register.ty, address, &[input], Default::default())?;
                }
            }
        }
        Ok(())
    }

    /// Gives the results of the `asm`.
    pub fn run(mut self, is_noreturn: bool) -> Located<Args> {
        let whole = self.b.loc;
        self.place_outputs().map_err(|error| (error, whole))?;
        self.each(Self::check_decoration)?;
        // Constants and variables belong to no block.
        let statements = self.asm.statements;
        let is_global = |n: usize| {
            let Statement { op, entry, result, args, .. } = &statements[n];
            matches!(result, Some(Id::Local(_)))
                && (entry.class() == Class::ConstantCreation
                    || *op == Op::Variable && args.len() == 1)
        };
        self.each(|this, n| if is_global(n) { this.operation(n) } else { Ok(()) })?;
        self.each(|this, n| {
            let statement = &statements[n];
            if is_global(n) || this.control(statement)? || is_declaration(statement) {
                return Ok(());
            }
            this.operation(n)?;
            this.after(statement);
            Ok(())
        })?;
        self.b.loc = whole;
        self.finish(is_noreturn).and_then(|()| self.outputs()).map_err(|error| (error, whole))
    }

    fn outputs(&mut self) -> Result<Args> {
        let mut results = Args::new();
        for register in self.asm.registers.clone() {
            let Some(ty) = register.output else { continue };
            results.push(match register.address.filter(|_| !register.is_discarded) {
                Some(address) => {
                    let value = self.load(register.ty, address, Default::default())?[0];
                    self.b.cast(CastOp::SpaceCast, ty, value)
                }
                None => register.input.unwrap_or_else(|| self.b.body.undef(ty)),
            });
        }
        Ok(results)
    }
}
