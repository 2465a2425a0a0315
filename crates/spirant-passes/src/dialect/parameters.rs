//! Gives each parameter of a shader its variable.

use std::collections::BTreeMap;

use spirant_ir::limits::PARAMETER_BYTES;
use spirant_ir::{
    Access, Binding, Builder, CastOp, Compound, Error, Global, GlobalData, Module, Note, Op,
    Operand, Result, Space, Type, Value,
};
use spirv::{Decoration, Dim, StorageClass as Class};

use super::builtins::Builtin;
use super::data::{self, Data};
use super::descriptor::{Descriptors, Param, Shader};
use super::handles::Code;
use super::stage::{self, *};
use super::varyings::Varyings;
use crate::Context;
use crate::shader::{self, Buffer, Count};

pub(super) const WORD: Access = Access::aligned(4);

/// Each with the stages that can read it, and those that can write it too.
const CLASSES: &[(&str, Class, Stages, Stages)] = &[
    ("input", Class::Input, ALL, 0),
    ("output", Class::Output, ALL, ALL),
    ("uniform_constant", Class::UniformConstant, ALL, ALL),
    ("uniform", Class::Uniform, ALL, 0),
    ("storage_buffer", Class::StorageBuffer, ALL, ALL),
    ("push_constant", Class::PushConstant, ALL, 0),
    ("workgroup", Class::Workgroup, WORKGROUPS, WORKGROUPS),
    ("task_payload_workgroup_ext", Class::TaskPayloadWorkgroupEXT, TASK | MESH, TASK),
    ("ray_payload", Class::RayPayloadKHR, TRACERS, ALL),
    ("incoming_ray_payload", Class::IncomingRayPayloadKHR, ANY_HIT | CLOSEST_HIT | MISS, ALL),
    ("hit_attribute", Class::HitAttributeKHR, INTERSECTION | ANY_HIT | CLOSEST_HIT, INTERSECTION),
    ("callable_data", Class::CallableDataKHR, TRACERS | CALLABLE, ALL),
    ("incoming_callable_data", Class::IncomingCallableDataKHR, CALLABLE, ALL),
];

/// The other attributes, with the least and the most values that each takes.
const OPTIONS: &[(&str, usize, usize)] = &[
    ("descriptor_set", 1, 1),
    ("binding", 1, 1),
    ("input_attachment_index", 1, 1),
    ("spec_constant", 1, 2),
    ("location", 1, 1),
    ("index", 1, 1),
    ("flat", 0, 0),
    ("no_perspective", 0, 0),
    ("centroid", 0, 0),
    ("sample", 0, 0),
    ("invariant", 0, 0),
    ("patch", 0, 0),
    ("per_primitive_ext", 0, 0),
];

/// A parameter's attributes. Each is taken by whatever it has a meaning for.
#[derive(Default)]
pub(super) struct Marks {
    class: Option<&'static (&'static str, Class, Stages, Stages)>,
    pub builtin: Option<Builtin>,
    options: BTreeMap<&'static str, Vec<u32>>,
}

fn cells_in_read_only() -> Error {
    Error::invalid("it is read-only, and its type has cells or atomics")
        .help("make it a `storage_buffer`")
}

impl Marks {
    fn of(param: &Param) -> Result<Self> {
        let mut marks = Self::default();
        for attribute in &param.attributes {
            let name = &attribute.name;
            let is_repeat = if let Some(class) = CLASSES.iter().find(|class| class.0 == name) {
                attribute.words(0, 0)?;
                marks.class.replace(class).is_some()
            } else if let Some(builtin) = Builtin::named(name) {
                attribute.words(0, 0)?;
                marks.builtin.replace(builtin).is_some()
            } else if let Some(&(name, least, most)) = OPTIONS.iter().find(|it| it.0 == name) {
                marks.options.insert(name, attribute.words(least, most)?).is_some()
            } else {
                return Err(Error::invalid(format!("there is no attribute `{name}`")));
            };
            if is_repeat {
                return Err(Error::invalid(format!(
                    "`{name}` conflicts with an earlier attribute"
                )));
            }
        }
        Ok(marks)
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.options.remove(name).is_some()
    }

    pub fn number(&mut self, name: &str) -> Option<u32> {
        self.options.remove(name)?.first().copied()
    }

    fn binding(&mut self) -> Result<Binding> {
        match (self.number("descriptor_set"), self.number("binding")) {
            (Some(set), Some(binding)) => Ok(Binding { set, binding }),
            _ => Err(Error::invalid("it needs a `descriptor_set` and a `binding`")),
        }
    }
}

/// The entry function, while it is being written.
pub(super) struct Interface<'a> {
    pub module: &'a mut Module,
    pub context: &'a mut Context,
    pub stage: &'a Stage,
    pub b: Builder<'a>,
    pub varyings: Varyings,
    /// The classes that have a variable, of those that can have only one.
    taken: Vec<Class>,
}

impl<'a> Interface<'a> {
    pub fn new(
        module: &'a mut Module,
        context: &'a mut Context,
        stage: &'a Stage,
        b: Builder<'a>,
    ) -> Self {
        Self { module, context, stage, b, varyings: Varyings::default(), taken: Vec::new() }
    }

    /// The address of a parameter's variable.
    pub fn bind(&mut self, param: &Param) -> Result<Value> {
        self.b.loc = param.loc;
        self.address(param).map_err(|mut error| {
            error.message = format!("parameter `{}`: {}", param.name, error.message);
            error.at(self.module, param.loc)
        })
    }

    /// Ends the function.
    pub fn call(mut self, shader: &Shader, args: &[Value]) {
        self.b.loc = shader.loc;
        self.b.call(shader.run, &[], args);
        self.write_outputs();
        self.b.ret(&[]);
    }

    fn address(&mut self, param: &Param) -> Result<Value> {
        let mut marks = Marks::of(param)?;
        let address = match marks.options.remove("spec_constant") {
            Some(values) if marks.class.is_none() => self.constant(param, &values)?,
            Some(_) => return Err(Error::invalid("a `spec_constant` has no storage class")),
            None => self.variable(param, &mut marks)?,
        };
        match marks.builtin.map(|builtin| builtin.name).or(marks.options.into_keys().next()) {
            Some(left) => Err(Error::invalid(format!("`{left}` has no meaning here"))),
            None => Ok(address),
        }
    }

    fn class(&mut self, param: &Param, marks: &Marks) -> Result<Class> {
        let Some(&(name, class, readers, writers)) = marks.class else {
            return match param.descriptors {
                Some(_) => Ok(Class::UniformConstant),
                None if marks.options.contains_key("binding") || param.is_slice => {
                    Err(Error::invalid("it does not say what kind of buffer it is")
                        .help("add `storage_buffer` or `uniform`"))
                }
                None => Ok(if param.is_mutable { Class::Output } else { Class::Input }),
            };
        };
        stage::require(self.stage.model, readers, &format!("`{name}`"))?;
        if param.is_mutable && !self.stage.is(writers) {
            let error = Error::invalid(format!("`{name}` is read-only here"));
            return Err(error.help("take `&T`, not `&mut T`"));
        }
        let is_single = matches!(class, Class::PushConstant | Class::TaskPayloadWorkgroupEXT)
            || class == Class::HitAttributeKHR
            || name.starts_with("incoming");
        if is_single && self.taken.contains(&class) {
            let error = Error::invalid(format!("a shader has only one `{name}`"));
            return Err(error.help("put them in one struct"));
        }
        self.taken.extend(is_single.then_some(class));
        Ok(class)
    }

    fn variable(&mut self, param: &Param, marks: &mut Marks) -> Result<Value> {
        let class = self.class(param, marks)?;
        let is_storage = class == Class::StorageBuffer;
        if param.descriptors.is_none() && !is_storage && (param.is_slice || param.size == 0) {
            return Err(Error::invalid("only a `storage_buffer` can be a slice, or have no size"));
        } else if param.descriptors.is_none() && param.size > PARAMETER_BYTES {
            return Err(Error::unsupported(format!(
                "its type is larger than {} MiB",
                PARAMETER_BYTES >> 20
            )));
        }
        let (name, module) = (&param.name, &mut *self.module);
        let global = match (param.descriptors, class) {
            (Some(descriptors), _) => self.descriptors(param, marks, descriptors, class)?,
            (_, Class::Input | Class::Output) => return self.varying(param, marks, class),
            (_, Class::UniformConstant) => {
                return Err(Error::invalid("only an image or the like is a `uniform_constant`"));
            }
            (_, Class::StorageBuffer) => {
                let writable = data::has_cells(module, param.ty)? || param.is_mutable;
                let kind = Buffer::Storage { writable };
                shader::buffer(module, name, marks.binding()?, kind, Count::One)
            }
            (_, Class::Uniform | Class::PushConstant) if data::has_cells(module, param.ty)? => {
                return Err(cells_in_read_only());
            }
            (_, Class::Uniform) => {
                let kind = Buffer::Uniform { size: param.size };
                shader::buffer(module, name, marks.binding()?, kind, Count::One)
            }
            (_, Class::PushConstant) => shader::push_constants(module, name, param.size),
            (_, Class::Workgroup) => {
                let (size, align) = (param.size.next_multiple_of(4), param.align.max(4));
                module.globals.push(GlobalData::new(name, Space::WORKGROUP, size, align))
            }
            (_, payload) => {
                // Only shaders see a payload, so a struct can be the words that it is to them.
                let ty = match Data::of(module, param.ty) {
                    Ok(data @ Data::Numbers(scalar, _))
                        if data.is_dense(param.size) && scalar.ty != Type::BOOL =>
                    {
                        data.ty(module)
                    }
                    _ => module.define_unnamed(Compound::Array(Type::I32, param.size.div_ceil(4))),
                };
                shader::variable(module, name, payload, ty, Vec::new())
            }
        };
        Ok(self.address_of(global))
    }

    fn descriptors(
        &mut self,
        param: &Param,
        marks: &mut Marks,
        Descriptors { code, count, size }: Descriptors,
        class: Class,
    ) -> Result<Global> {
        let (code, binding) = (Code::decode(code)?, marks.binding()?);
        let has_cells = matches!(code, Code::Variable) && data::has_cells(self.module, param.ty)?;
        let kind = match (code, class) {
            (Code::Variable, Class::StorageBuffer) => {
                Buffer::Storage { writable: has_cells || param.is_mutable }
            }
            (Code::Variable, Class::Uniform) if has_cells => return Err(cells_in_read_only()),
            (Code::Variable, Class::Uniform) if size > 0 => Buffer::Uniform { size },
            (Code::Variable, _) => {
                let rule = "a `TypedBuffer` is a `storage_buffer`, or a `uniform` of a fixed size";
                return Err(Error::invalid(rule));
            }
            (_, Class::UniformConstant) => {
                let notes = self.handle_notes(code, marks)?;
                let ty = code.handle_type(self.module);
                return Ok(shader::descriptor(self.module, &param.name, binding, ty, count, notes));
            }
            _ => {
                let error = Error::invalid("an image or the like has no storage class");
                return Err(error.help("give just its `descriptor_set` and `binding`"));
            }
        };
        Ok(shader::buffer(self.module, &param.name, binding, kind, count))
    }

    fn handle_notes(&self, code: Code, marks: &mut Marks) -> Result<Vec<Note>> {
        let Code::Image(image) = code else { return Ok(Vec::new()) };
        image.check()?;
        if image.dim != Dim::DimSubpassData {
            return Ok(Vec::new());
        }
        stage::require(self.stage.model, FRAGMENT, "a `subpass` image")?;
        let index = marks.number("input_attachment_index");
        let index = index.ok_or_else(|| Error::invalid("it needs an `input_attachment_index`"))?;
        Ok(vec![Note::decorate(Operand::This, Decoration::InputAttachmentIndex, &[index])])
    }

    /// A word, or an array of words whose ids follow each other.
    fn constant(&mut self, param: &Param, values: &[u32]) -> Result<Value> {
        let is_words = match Data::of(self.module, param.ty) {
            Ok(data) => !data.has_struct() && !data.has_scalar(|ty| ty != Type::I32),
            Err(_) => false,
        };
        let (id, count) = (values[0], (param.size / 4) as u32);
        if !is_words || param.is_mutable || param.is_slice || id.checked_add(count - 1).is_none() {
            return Err(Error::invalid("a `spec_constant` is a `u32`, or an array of them")
                .help("make a float from its bits, with `f32::from_bits`"));
        }
        let (local, default) = (self.local(param), self.b.word(*values.get(1).unwrap_or(&0)));
        for n in 0..count {
            let word = self.b.emit(Op::SpecConstant(id + n), Type::I32, &[default]);
            let at = self.offset(local, u64::from(n) * 4);
            self.b.store(at, word, WORD);
        }
        Ok(local)
    }

    pub fn address_of(&mut self, global: Global) -> Value {
        let address = self.b.body.global(global, self.module[global].space);
        self.b.cast(CastOp::SpaceCast, Type::PTR, address)
    }

    /// Room for a copy of the parameter.
    pub fn local(&mut self, param: &Param) -> Value {
        let (size, access) = (param.size, Access::aligned(param.align.max(4)));
        self.b.emit(Op::Alloca { size, access }, Type::PTR, &[])
    }

    pub fn offset(&mut self, start: Value, bytes: u64) -> Value {
        let bytes = self.b.constant(self.module.size_type(), bytes);
        self.b.ptr_add(start, bytes)
    }
}
