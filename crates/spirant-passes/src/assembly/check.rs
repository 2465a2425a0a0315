//! Finds what each name is, and the type of each value.

use rustc_hash::FxHashMap;
use spirant_grammar::{Class, Kind};
use spirant_ir::{Compound, Error, Loc, Module, Note, Operand, Result, Type};
use spirv::Op;

use super::Located;
use super::parse::{self, Arg, Id, Statement};
use super::registers::Register;
use crate::signatures::Instance;
use crate::signatures::types::{ANY, Node, Ty, Types};

#[derive(Clone, Copy)]
pub enum Local {
    Type(Ty),
    Value(Ty),
    Label,
    /// An `OpString` or an instruction set.
    Other,
}

/// One `asm!`.
pub struct Assembly<'a> {
    pub statements: &'a [Statement<'a>],
    pub registers: Vec<Register>,
    pub types: Types,
    /// What each name is, and the statement that defines it.
    pub locals: FxHashMap<&'a str, (Local, usize)>,
    /// The type of each statement's result, if that is a value.
    pub results: Vec<Option<Ty>>,
}

/// What an instruction is that has no place in a function's body, or that nothing here stands for.
fn refusal(statement: &Statement<'_>) -> Option<&'static str> {
    use Op::*;
    Some(match statement.op {
        Return | ReturnValue => "return in Rust, since the function may have been inlined",
        Function | FunctionParameter | FunctionEnd | FunctionCall | TypeFunction => {
            "define and call functions in Rust"
        }
        EntryPoint | ExecutionMode | ExecutionModeId | MemoryModel => {
            "say it in the entry's attribute"
        }
        ArrayLength => "take the length of the slice",
        SpecConstantOp | SpecConstantComposite => "use the ordinary instruction",
        MemberDecorate | MemberDecorateString | DecorationGroup | GroupDecorate
        | GroupMemberDecorate | TypeForwardPointer => {
            "types in assembly are laid out as `#[repr(C)]`"
        }
        ConvertPtrToU | ConvertUToPtr | PtrDiff | CopyMemorySized => {
            "compute with pointers in Rust"
        }
        _ => return None,
    })
}

/// Whether its operands are not values: it names, decorates or declares.
pub fn is_declaration(statement: &Statement<'_>) -> bool {
    use Class::*;
    statement.entry.name().starts_with("Type")
        || matches!(statement.entry.class(), Debug | Annotation)
        || matches!(statement.op, Op::ExtInstImport | Op::Label | Op::Nop)
}

impl<'a> Assembly<'a> {
    fn register(&self, number: usize) -> Result<&Register> {
        let missing = || Error::invalid(format!("the assembly has no operand {number}"));
        self.registers.get(number).ok_or_else(missing)
    }

    pub fn local(&self, name: &str) -> Result<(Local, usize)> {
        let undefined = || Error::invalid(format!("`{name}` is not defined"));
        self.locals.get(name).copied().ok_or_else(undefined)
    }

    /// The type of a value.
    pub fn type_of(&self, arg: &Arg<'_>) -> Result<Ty> {
        match *arg {
            Arg::Id(Id::Register(number)) => Ok(self.register(number)?.ty),
            Arg::Id(Id::Local(name)) => match self.local(name)?.0 {
                Local::Value(ty) => Ok(ty),
                _ => Err(Error::invalid(format!("`{name}` is not a value"))),
            },
            _ => Err(Error::invalid("a type stands where a value must")),
        }
    }

    /// The type that an operand names.
    fn named_type(&mut self, arg: &Arg<'_>) -> Result<Ty> {
        match *arg {
            Arg::Infer => Ok(self.types.add(Node::Free)),
            Arg::TypeOf(number) => Ok(self.register(number)?.ty),
            Arg::PointeeOf(number) => {
                let (ty, pointer) = (self.register(number)?.ty, self.types.known(Type::PTR));
                self.expect(ty, pointer, format_args!("the operand of `typeof*`"))?;
                Ok(self.types.pointee(pointer).unwrap_or(pointer))
            }
            Arg::Id(Id::Local(name)) => match self.local(name)?.0 {
                Local::Type(ty) => Ok(ty),
                _ => Err(Error::invalid(format!("`{name}` is not a type"))),
            },
            _ => {
                Err(Error::invalid("a value stands where a type must").help("write `typeof{...}`"))
            }
        }
    }

    /// The value of an `OpConstant` that is written as an integer.
    pub fn integer(&self, arg: &Arg<'_>) -> Option<u32> {
        let Arg::Id(Id::Local(name)) = arg else { return None };
        let statement = &self.statements[self.locals.get(name)?.1];
        match (statement.op, &statement.args[..]) {
            (Op::Constant, [(_, Arg::Number(text))]) => parse::integer(text)?.try_into().ok(),
            _ => None,
        }
    }

    pub fn expect(&mut self, found: Ty, wanted: Ty, what: std::fmt::Arguments<'_>) -> Result<()> {
        if self.types.unify(found, wanted) {
            return Ok(());
        }
        let [found, wanted] = [found, wanted].map(|ty| self.types.describe(ty));
        Err(Error::invalid(format!("{what} has the wrong type: expected {wanted}, found {found}")))
    }

    fn declare_type(&mut self, module: &mut Module, statement: &Statement<'_>) -> Result<Ty> {
        use Op::*;
        let misfit = || Error::invalid(format!("{statement} has no such form"));
        let args: Vec<&Arg<'_>> = statement.args.iter().map(|(_, arg)| arg).collect();
        let node = match (statement.op, &args[..]) {
            (TypeVoid, _) => Node::Opaque(Type::VOID),
            (TypeBool, _) => return Ok(self.types.known(Type::BOOL)),
            (TypeInt, [Arg::Word(bits @ (8 | 16 | 32 | 64)), Arg::Word(0 | 1)]) => {
                return Ok(self.types.known(Type::int(*bits)));
            }
            (TypeFloat, [Arg::Word(bits)]) => {
                let ty =
                    [Type::F16, Type::F32, Type::F64].into_iter().find(|ty| ty.bits() == *bits);
                return Ok(self.types.known(ty.ok_or_else(misfit)?));
            }
            (TypeVector | TypeMatrix, [part, Arg::Word(count @ 2..=4)]) => {
                let is_vector = statement.op == TypeVector;
                let (signature, part) = (if is_vector { "E" } else { "F" }, self.named_type(part)?);
                let instance = Instance::new(&mut self.types, signature);
                let wanted = instance.ty(&mut self.types, if is_vector { 'E' } else { 'F' });
                self.expect(part, wanted, format_args!("the part of {statement}"))?;
                let count = self.types.add(Node::Count(*count));
                match *self.types.node(wanted) {
                    Node::Numbers(lane, _) if is_vector => Node::Numbers(lane, count),
                    _ => Node::Matrix(part, count),
                }
            }
            (TypeInt | TypeFloat | TypeVector | TypeMatrix, _) => return Err(misfit()),
            (TypeArray, [element, len]) => {
                let element = self.named_type(element)?;
                let not_constant =
                    || Error::invalid("an array's length must be a positive OpConstant");
                let len = self.integer(len).filter(|&len| len > 0).ok_or_else(not_constant)?;
                return Ok(self.types.array(element, len));
            }
            (TypeRuntimeArray, [element]) => Node::Array(self.named_type(element)?, 0),
            (TypeStruct, _) => {
                Node::Struct(args.iter().map(|arg| self.named_type(arg)).collect::<Result<_>>()?)
            }
            (TypePointer, [_, pointee]) => Node::Pointer(self.named_type(pointee)?),
            // The descriptor that a handle comes from says the rest.
            (TypeImage | TypeSampledImage | TypeSampler | TypeAccelerationStructureKHR, _) => {
                args.iter().take(1).try_for_each(|arg| self.named_type(arg).map(drop))?;
                Node::Handle(statement.op)
            }
            (op, _) => {
                let operands = args.iter().map(|arg| match (arg, self.integer(arg)) {
                    (Arg::Word(word), _) => Ok(Operand::Word(*word)),
                    (_, Some(number)) => Ok(Operand::Constant(Type::I32, number.into())),
                    _ => {
                        let ty = self.named_type(arg)?;
                        self.types.value(ty).map(Operand::Type).ok_or_else(misfit)
                    }
                });
                let operands = operands.collect::<Result<_>>()?;
                Node::Opaque(module.define_unnamed(Compound::Spirv(Note { op, operands })))
            }
        };
        Ok(self.types.add(node))
    }

    fn define(&mut self, module: &mut Module, statement: &Statement<'a>) -> Result<()> {
        if let Some(help) = refusal(statement) {
            return Err(
                Error::unsupported(format!("{statement} cannot be used in `asm!`")).help(help)
            );
        }
        let ty = statement.ty.as_ref().map(|arg| self.named_type(arg)).transpose()?;
        let local = match (ty, statement.op) {
            (Some(ty), _) => Local::Value(ty),
            (_, Op::Label) => Local::Label,
            _ if statement.entry.name().starts_with("Type") => {
                Local::Type(self.declare_type(module, statement)?)
            }
            _ => Local::Other,
        };
        match (statement.result, ty) {
            (Some(Id::Local(name)), _) => {
                if self.locals.insert(name, (local, self.results.len())).is_some() {
                    return Err(Error::invalid(format!("`{name}` is defined twice")));
                }
            }
            (Some(Id::Register(number)), Some(ty)) if self.register(number)?.is_written => self
                .expect(self.registers[number].ty, ty, format_args!("the output of {statement}"))?,
            (Some(_), Some(_)) => {
                return Err(Error::invalid("an input cannot be given a value")
                    .help("make it `out` or `inout`"));
            }
            (Some(_), None) => return Err(Error::invalid(format!("{statement} gives no value"))),
            (None, _) => {}
        }
        self.results.push(ty);
        Ok(())
    }

    /// The operands that are values, apart from scopes and memory semantics.
    pub fn values<'s>(&self, statement: &'s Statement<'a>) -> Vec<&'s Arg<'a>> {
        let ids = statement.args.iter().filter(|arg| arg.0 == Kind::IdRef).map(|arg| &arg.1);
        match statement.op {
            Op::Branch | Op::SelectionMerge | Op::LoopMerge => Vec::new(),
            Op::BranchConditional | Op::Switch => ids.take(1).collect(),
            Op::Phi => ids.step_by(2).collect(),
            _ if is_declaration(statement) => Vec::new(),
            _ if statement.set.is_none() || statement.glsl().is_some() => ids.collect(),
            _ => ids.filter(|arg| self.text(arg).is_none()).collect(),
        }
    }

    /// What an `OpString` holds.
    pub fn text(&self, arg: &Arg<'_>) -> Option<&'a str> {
        let Arg::Id(Id::Local(name)) = arg else { return None };
        let statement = &self.statements[self.locals.get(name)?.1];
        match (statement.op, &statement.args[..]) {
            (Op::String, [(_, Arg::Text(text))]) => Some(text),
            _ => None,
        }
    }

    fn constrain(&mut self, statement: &Statement<'a>, result: Option<Ty>) -> Result<()> {
        for (kind, arg) in &statement.args {
            match (kind, arg) {
                (Kind::IdScope | Kind::IdMemorySemantics, Arg::Word(_)) => {}
                (Kind::IdScope | Kind::IdMemorySemantics, _) if !is_declaration(statement) => {
                    let (ty, word) = (self.type_of(arg)?, self.types.known(Type::I32));
                    self.expect(ty, word, format_args!("a scope or semantics of {statement}"))?;
                }
                (_, Arg::Id(Id::Local(name))) => self.local(name).map(drop)?,
                _ => {}
            }
        }
        let values = self.values(statement);
        let types: Vec<Ty> =
            values.into_iter().map(|arg| self.type_of(arg)).collect::<Result<_>>()?;
        let signature = match statement.op {
            Op::Phi => "A".repeat(types.len() + 1),
            Op::VectorShuffle => return self.shuffle(statement, result.into_iter().chain(types)),
            Op::AccessChain
            | Op::InBoundsAccessChain
            | Op::PtrAccessChain
            | Op::InBoundsPtrAccessChain => {
                format!("rr{}", "k".repeat(types.len()))
            }
            Op::CompositeInsert => "A?A".into(),
            _ => statement.signature().unwrap_or_default(),
        };
        let instance = Instance::new(&mut self.types, &signature);
        let mut letters = signature.chars();
        let result = letters.next().zip(result);
        for (n, (letter, ty)) in (1..).zip(letters.zip(types)) {
            let wanted = instance.ty(&mut self.types, letter);
            self.expect(ty, wanted, format_args!("operand {n} of {statement}"))?;
        }
        result.into_iter().try_for_each(|(letter, ty)| {
            let wanted = instance.ty(&mut self.types, letter);
            self.expect(ty, wanted, format_args!("the result of {statement}"))
        })
    }

    /// The result and both operands have the same lanes, and each its own count.
    fn shuffle(
        &mut self,
        statement: &Statement<'_>,
        types: impl Iterator<Item = Ty>,
    ) -> Result<()> {
        let len = statement.words(0).len() as u32;
        if !(2..=4).contains(&len) {
            return Err(Error::invalid("OpVectorShuffle must choose 2, 3 or 4 components"));
        }
        let lane = self.types.add(Node::Lanes(ANY));
        for (n, ty) in types.enumerate() {
            let count = self.types.add(if n == 0 { Node::Count(len) } else { Node::Free });
            let wanted = self.types.add(Node::Numbers(lane, count));
            self.expect(ty, wanted, format_args!("a vector of {statement}"))?;
        }
        Ok(())
    }

    /// A warning for each instruction of an extension that takes or gives values of any type.
    pub fn unchecked(&self) -> impl Iterator<Item = (Error, Loc)> {
        let unchecked = self.statements.iter().filter(|&statement| {
            (statement.set.is_some() || statement.entry.first_version().is_none())
                && (statement.ty.is_some() || !self.values(statement).is_empty())
                && statement.signature().is_none()
        });
        unchecked.map(|statement| {
            let warning = Error::unsupported(format!("the types in {statement} are not checked"));
            (warning.help("run `spirv-val` on the module"), statement.loc)
        })
    }

    /// Checks all that follows from each instruction by itself.
    pub fn new(
        module: &mut Module,
        statements: &'a [Statement<'a>],
        registers: Vec<Register>,
        types: Types,
    ) -> Located<Self> {
        let mut this =
            Self { statements, registers, types, locals: Default::default(), results: Vec::new() };
        for statement in statements {
            this.define(module, statement).map_err(|error| (error, statement.loc))?;
        }
        for (n, statement) in statements.iter().enumerate() {
            this.constrain(statement, this.results[n]).map_err(|error| (error, statement.loc))?;
        }
        Ok(this)
    }
}
