//! Every other instruction stays what it is, and the writer finds what it needs of the target.

use spirant_grammar::{Class, Kind};
use spirant_ir::{Args, Compound, Error, Flags, Note, Op as Ir, Result, Type, Value};
use spirv::{ExecutionModel, Op};

use super::emit::{Emitter, Operation};
use super::parse::Arg;
use crate::dialect::check_stage;
use crate::shader;
use crate::signatures::types::{Node, Ty};

impl Emitter<'_, '_> {
    pub fn trusted(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.b.emit_with(Ir::Spirv(op), ty, args, Flags::SIDE_EFFECT)
    }

    fn text(&mut self, text: &str) -> Value {
        self.b.body.intern(Ir::Text(self.module.names.intern(text)), Type::TEXT)
    }

    /// The type as SPIR-V has it.
    fn whole_type(&mut self, ty: Ty) -> Result<Type> {
        let compound = match self.asm.types.node(ty).clone() {
            Node::Pointer(_) | Node::Handle(_) => {
                return Err(Error::unsupported(
                    "this instruction cannot give a pointer or a handle",
                ));
            }
            Node::Matrix(column, count) => {
                let (column, count) = (self.whole_type(column)?, self.asm.types.count(count));
                let count = count.filter(|count| *count > 1 && column.is_vector());
                let count =
                    count.ok_or_else(|| Error::invalid("a matrix must have columns of vectors"))?;
                return Ok(shader::matrix(self.module, column, count));
            }
            Node::Array(element, len) => Compound::Array(self.whole_type(element)?, len.into()),
            Node::Struct(members) => {
                let members = members.into_iter().map(|member| self.whole_type(member));
                Compound::Struct { members: members.collect::<Result<_>>()?, packed: false }
            }
            _ => return Ok(self.asm.types.value(ty).unwrap_or_default()),
        };
        Ok(self.module.define_unnamed(compound))
    }

    fn join(&mut self, ty: Ty, leaves: &mut &[Value]) -> Result<Value> {
        let whole = self.whole_type(ty)?;
        if self.asm.types.value(ty).is_some() {
            let none = || Error::invalid("a value of the type void cannot be an operand");
            return leaves.split_off_first().copied().ok_or_else(none);
        }
        let is_constant = |&leaf: &Value| {
            let inst = &self.b.body[leaf];
            let lanes = if inst.op == Ir::Vector { &inst.args[..] } else { &[leaf] };
            lanes.iter().all(|&lane| self.b.body.as_const(lane).is_some())
        };
        let op = if leaves.iter().all(is_constant) {
            Op::ConstantComposite
        } else {
            Op::CompositeConstruct
        };
        let parts = self.asm.types.parts(ty).into_iter().map(|(part, _)| self.join(part, leaves));
        let parts: Args = parts.collect::<Result<_>>()?;
        Ok(self.trusted(op, whole, &parts))
    }

    fn split(&mut self, ty: Ty, whole: Value, leaves: &mut Args) -> Result<()> {
        leaves.extend(self.asm.types.value(ty).filter(|&ty| ty != Type::VOID).map(|_| whole));
        for (index, (part, _)) in (0..).zip(self.asm.types.parts(ty)) {
            let (part_type, index) = (self.whole_type(part)?, self.b.word(index));
            let value = self.trusted(Op::CompositeExtract, part_type, &[whole, index]);
            self.split(part, value, leaves)?;
        }
        Ok(())
    }

    /// An operand that is a handle of any type that `kind` declares.
    fn handle(&mut self, kind: Op, handle: Value) -> Value {
        let any =
            self.module.define_unnamed(Compound::Spirv(Note { op: kind, operands: Vec::new() }));
        self.b.emit(Ir::Pointee(any), self.b.ty(handle), &[handle])
    }

    fn operand(&mut self, (leaves, ty): &(Args, Ty), args: &mut Args) -> Result<()> {
        match (self.asm.types.node(*ty), &leaves[..]) {
            (Node::Handle(_), &[image, sampler]) => {
                args.extend([
                    self.handle(Op::TypeImage, image),
                    self.handle(Op::TypeSampler, sampler),
                ]);
            }
            (&Node::Handle(kind), &[handle]) => args.push(self.handle(kind, handle)),
            (Node::Pointer(_), &[image, coordinate, sample]) => {
                args.extend([self.handle(Op::TypeImage, image), coordinate, sample]);
            }
            (Node::Pointer(_), &[variable]) => {
                args.push(self.b.emit(Ir::Pointee(Type::VOID), self.b.ty(variable), &[variable]));
            }
            (_, mut leaves) => args.push(self.join(*ty, &mut leaves)?),
        }
        Ok(())
    }

    /// Refuses the widths that the instruction lacks, or that are emulated in words.
    fn check_widths(&self, operation: &Operation<'_>) -> Result<()> {
        let statement = operation.statement;
        let types = operation.result.into_iter().chain(operation.operands.iter().map(|it| it.1));
        let is_transcendental = statement.glsl().is_some_and(|name| name.ends_with('h'));
        let is_odd = |&(ty, _): &(Type, u64)| match ty.bits() {
            0 | 1 | 32 => false,
            64 => {
                ty.is_int() && ty.is_vector()
                    || is_transcendental
                    || statement.entry.class() == Class::Derivative
            }
            _ => ty.is_vector() || statement.entry.class() != Class::NonUniform,
        };
        match types.flat_map(|ty| self.asm.types.leaves(ty)).find(is_odd) {
            Some((ty, _)) => {
                Err(Error::unsupported(format!("{statement} cannot have the type {ty:?}"))
                    .help("convert to numbers of 32 bits"))
            }
            None => Ok(()),
        }
    }

    /// `Modf` and `Frexp` store their second result. The next instruction in the set returns both.
    fn store_second(&mut self, operation: &Operation<'_>, args: &[Value]) -> Result<Args> {
        let [(_, first), (_, pointer)] = operation.operands[..] else { return Ok(Args::new()) };
        let second = self.asm.types.pointee(pointer).unwrap_or(pointer);
        let (pair, mut leaves) =
            (self.asm.types.add(Node::Struct(vec![first, second])), Args::new());
        let (number, ty) =
            (self.b.word(operation.statement.entry.number() + 1), self.whole_type(pair)?);
        let both = self.trusted(Op::ExtInst, ty, &[args[0], number, operation.one(0)?]);
        self.split(pair, both, &mut leaves)?;
        self.store(second, operation.one(1)?, &leaves[1..], Flags::empty())?;
        Ok(leaves[..1].into())
    }

    pub fn instruction(&mut self, operation: &Operation<'_>) -> Result<Args> {
        let (statement, mut args) = (operation.statement, Args::new());
        // These targets have no choice of either, and say so of the instruction that needs one.
        if matches!(statement.op, Op::Capability | Op::Extension)
            && (self.target.wgsl_subset || self.target.is_physical())
        {
            return Ok(args);
        }
        self.check_widths(operation)?;
        if let Some(set) = &statement.set {
            args.extend([self.text(set), self.b.word(statement.entry.number())]);
        }
        if let Some("Modf" | "Frexp") = statement.glsl() {
            return self.store_second(operation, &args);
        }
        let mut operands = operation.operands.iter();
        for (kind, arg) in &statement.args {
            match (kind, arg, self.asm.text(arg)) {
                (_, _, Some(text)) => args.push(self.text(text)),
                (_, Arg::Text(text), _) => args.push(self.text(text)),
                (Kind::IdRef, ..) => {
                    operands.next().into_iter().try_for_each(|it| self.operand(it, &mut args))?
                }
                _ => args.extend(self.value(arg)?),
            }
        }
        let ty = operation.result.map(|ty| self.whole_type(ty)).transpose()?.unwrap_or_default();
        let (whole, mut leaves) = (self.trusted(statement.op, ty, &args), Args::new());
        let stage =
            self.module.entries.first().map_or(ExecutionModel::GLCompute, |entry| entry.stage);
        check_stage(self.b.body, &self.b.body[whole], stage)?;
        operation.result.into_iter().try_for_each(|ty| self.split(ty, whole, &mut leaves))?;
        Ok(leaves)
    }
}
