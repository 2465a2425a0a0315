//! Any instruction of a shader, where the front end that made it has checked its types.

use smallvec::SmallVec;
use spirant_grammar::Class;
use spirant_ir::{Args, Error, Extensions, Global, Inst, Op as Ir, Result, Space, Type, Value};
use spirv::Op;

use crate::binary::{Id, Words};
use crate::function::Writer;
use crate::image_rules;
use crate::images::{Image, kind_in, samples};
use crate::notes::grammar_of;
use crate::operands::{Piece, result_types, wrong_operands};

/// An instruction's operands, with one for each resource.
#[derive(Default)]
struct Operands {
    args: Args,
    /// The ids of those that are resources, in order.
    resources: SmallVec<[Id; 2]>,
    image: Option<Image>,
}

/// Whether an instruction must be the last of its block.
fn ends_block(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        Kill | TerminateInvocation | IgnoreIntersectionKHR | TerminateRayKHR | EmitMeshTasksEXT
    )
}

impl Writer<'_, '_> {
    pub fn trusted(&mut self, inst: &Inst, op: Op, following: &[Value]) -> Result<Id> {
        let entry = grammar_of(op)?;
        if let Op::Capability | Op::Extension = op {
            return self.declaration(inst, op).map(|()| 0);
        }
        if entry.class() == Class::Atomic {
            return self.texel_atomic(inst, op);
        }
        let Operands { mut args, resources, image } = self.resources(op, &inst.args)?;
        if let Some(image) = image.filter(|_| entry.class() == Class::Image) {
            image_rules::check(self.body, op, image, inst.ty, &args[1..])?;
        }
        if op == Op::ArrayLength && args.len() == 1 {
            return self.emit(op, inst.ty, &[resources.first().copied().unwrap_or(0), 0]);
        }
        // Its pointer operand is no value, and so cannot be passed to a function.
        let payload = resources.first().filter(|_| op == Op::EmitMeshTasksEXT).copied();
        args.truncate(args.len() - usize::from(payload.is_some()));
        let (mut words, mut resources) = (Words::new(), resources.into_iter());
        for piece in self.unit.pieces(self.body, op, &args)? {
            words.push(match piece {
                Piece::Word(word) => word,
                Piece::Id(arg) if self.resource(arg).is_some() => resources.next().unwrap_or(0),
                Piece::Id(arg) => self.value(arg)?,
            });
        }
        if ends_block(op) {
            return self.end(op, &words, payload);
        }
        if entry.class() == Class::Annotation {
            // Equal constants share an id, so none can have a decoration of its own.
            let is_shared = self.body[args[0]].op.is_constant() && self.resource(args[0]).is_none();
            return if is_shared { Ok(0) } else { self.unit.decorate(op, &words).map(|()| 0) };
        }
        if op == Op::ImageWrite
            && let Some(signed) = self.signed_texel(image, self.body.ty(args[2]))?
        {
            words[2] = self.emit_typed(Op::Bitcast, signed, &words[2..3]);
        }
        if !entry.has_result() {
            return Ok(self.emit_void(op, &words));
        }
        let gives_texel = samples(op) || matches!(op, Op::ImageFetch | Op::ImageRead);
        if let Some(signed) = self.signed_texel(image.filter(|_| gives_texel), inst.ty)? {
            let texel = self.emit_typed(op, signed, &words);
            return self.emit(Op::Bitcast, inst.ty, &[texel]);
        }
        let ty = match inst.ty {
            Type::TUPLE => self.unit.out.results_type(&result_types(self.body, inst, following))?,
            ty => self.unit.ty(ty)?,
        };
        Ok(match entry.class() {
            Class::ConstantCreation => self.unit.out.constant_instruction(op, ty, &words),
            _ => self.emit_typed(op, ty, &words),
        })
    }

    fn resource(&self, arg: Value) -> Option<Global> {
        if let Ir::Global(global) = self.body[arg].op { Some(global) } else { None }
    }

    /// Loads the handles among `args`, and finds the variables. Each comes with an offset.
    fn resources(&mut self, op: Op, mut args: &[Value]) -> Result<Operands> {
        let mut operands = Operands::default();
        while let Some(&arg) = args.split_off_first() {
            operands.args.push(arg);
            let Some(global) = self.resource(arg) else { continue };
            let offset =
                *args.split_off_first().ok_or_else(|| Error::bug("a resource has no offset"))?;
            if self.module[global].space != Space::UNIFORM_CONSTANT {
                operands.resources.push(self.variable_at(global, offset)?);
                continue;
            }
            let mut handle = self.handle(global, offset)?;
            if handle.kind == Op::TypeImage && samples(op) {
                let sampler = args.first().and_then(|&next| self.resource(next));
                let sampler = sampler.filter(|&it| kind_in(self.module, it) == Op::TypeSampler);
                let (Some(sampler), [_, offset, rest @ ..]) = (sampler, args) else {
                    return Err(Error::invalid(format!("Op{op:?} needs a sampler")));
                };
                let sampler = self.handle(sampler, *offset)?;
                (handle, args) = (self.combine(handle, sampler)?, rest);
            }
            operands.image = operands.image.or(handle.image);
            operands.resources.push(self.operand_for(op, handle)?);
        }
        Ok(operands)
    }

    fn declaration(&mut self, inst: &Inst, op: Op) -> Result<()> {
        let needs = &mut self.unit.out.needs;
        match (op, inst.args.first().map(|&arg| self.body[arg].op)) {
            (Op::Capability, Some(Ir::Const(number))) => {
                needs.numbered(number as u32, &"the capability")
            }
            (Op::Extension, Some(Ir::Text(name))) => {
                let name = &self.module[name];
                let known = Extensions::registered().find(|&known| known == name);
                needs.extension(
                    known.ok_or_else(|| {
                        Error::unsupported(format!("there is no extension {name}"))
                    })?,
                    &"the shader",
                )
            }
            _ => Err(wrong_operands(&format!("Op{op:?}"))),
        }
    }

    /// Calls a function that holds just this instruction, so that the block at hand can go on.
    fn end(&mut self, op: Op, words: &[Id], payload: Option<Id>) -> Result<Id> {
        let out = &mut self.unit.out;
        let (void, word) = (out.ty(Type::VOID)?, out.ty(Type::I32)?);
        let key = (op, payload.into_iter().collect());
        let function = match out.enders.get(&key) {
            Some(&function) => function,
            None => {
                let types: Words = [void].into_iter().chain(words.iter().map(|_| word)).collect();
                let (ty, function) = (out.declare_type(Op::TypeFunction, &types), out.id());
                out.appendix.push(Op::Function, &[void, function, 0, ty], &[]);
                let params: Words = words.iter().map(|_| out.id()).collect();
                params
                    .iter()
                    .for_each(|&id| out.appendix.push(Op::FunctionParameter, &[word, id], &[]));
                let label = out.id();
                out.appendix.push(Op::Label, &[label], &[]);
                out.appendix.push(op, &params, payload.as_slice());
                out.appendix.push(Op::FunctionEnd, &[], &[]);
                out.enders.insert(key, function);
                function
            }
        };
        self.emit_typed(Op::FunctionCall, void, &[&[function], words].concat());
        Ok(0)
    }
}
