//! Inputs and outputs: their locations, their decorations, and built-ins.
//!
//! The source's function works on the variable itself where that is laid out like its Rust type,
//! and otherwise on a copy.

use std::ops::Range;

use spirant_ir::{Access, Error, Global, Note, Op, Operand, Result, Type, Value};
use spirv::StorageClass::{self as Class, Input, Output};
use spirv::{BuiltIn, Capability, Decoration, ExecutionMode as Mode};

use super::builtins::Builtin;
use super::data::Data;
use super::descriptor::Param;
use super::parameters::{Interface, Marks, WORD};
use super::stage::{self, *};
use crate::shader;

/// A variable, and the part of a copy that holds its value.
struct Copied {
    global: Global,
    local: Value,
    start: u64,
    data: Data,
}

#[derive(Default)]
pub(super) struct Varyings {
    /// For inputs and for outputs, the location that the next gets unless it names one.
    next: [u32; 2],
    /// The locations in use, each with its class and its index for blending.
    taken: Vec<(Class, u32, Range<u32>)>,
    builtins: Vec<(Class, BuiltIn)>,
    copied_outputs: Vec<Copied>,
}

/// Whose value a variable holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rate {
    Own,
    Patch,
    /// It is an array, with an element for each.
    EachVertex,
    EachPrimitive,
}

fn decoration(decoration: Decoration, words: &[u32]) -> Note {
    Note::decorate(Operand::This, decoration, words)
}

impl Interface<'_> {
    pub fn varying(&mut self, param: &Param, marks: &mut Marks, class: Class) -> Result<Value> {
        let (data, builtin) = (Data::of(self.module, param.ty)?, marks.builtin.take());
        if class == Output && !param.is_mutable {
            return Err(Error::invalid("an output must be `&mut T`"));
        }
        self.check_stage(builtin.as_ref(), class)?;
        let rate = self.rate(builtin.as_ref(), marks, class);
        let single = self.element(&data, rate, class)?;
        let mut notes = self.decorations(marks, builtin.as_ref(), single, rate, class);

        let mut parts = vec![(param.name.clone(), 0, data.clone())];
        let mut location = None;
        if let Some(builtin) = &builtin {
            self.add_builtin(builtin, single, class)?;
            if builtin.inputs & COMPUTE != 0 && self.stage.is(WORKGROUPS) {
                return Ok(self.launch_builtin(param, builtin.which));
            }
            notes.push(decoration(Decoration::BuiltIn, &[builtin.which as u32]));
        } else {
            location = Some(self.locate(marks, single, class, &mut notes)?);
            // A host knows only vectors, and so does WGSL.
            let faces_host = self.stage.is(if class == Input { VERTEX } else { FRAGMENT });
            if self.context.settings.target.wgsl_subset || faces_host && data.has_struct() {
                parts.clear();
                data.flatten(&param.name, 0, &mut parts);
            }
        }

        // These are shared, or read before the function ends.
        let is_live = class == Output && self.stage.is(CONTROL | GEOMETRY | MESH);
        // A struct in a variable cannot be indexed at run time, and one in a copy can.
        let is_direct =
            parts.len() == 1 && data.is_dense(param.size) && (is_live || !data.has_struct());
        if is_live && !is_direct {
            return Err(Error::unsupported("its type has padding, or fields out of order")
                .help("in this stage, use `#[repr(C)]` and fields of 32 bits that leave no gap"));
        }
        let local = (!is_direct).then(|| self.local(param));
        let mut address = local;
        for (name, start, data) in parts {
            let mut notes = notes.clone();
            if let Some(location) = &mut location {
                notes.push(decoration(Decoration::Location, &[*location]));
                *location = location.saturating_add(data.locations());
            }
            let ty = data.ty(self.module);
            let global = shader::variable(self.module, &name, class, ty, notes);
            match local.map(|local| Copied { global, local, start, data }) {
                None => address = Some(self.address_of(global)),
                Some(copied) if class == Input => self.copy(&copied, class),
                Some(copied) => self.varyings.copied_outputs.push(copied),
            }
        }
        address.ok_or_else(|| Error::bug("a parameter has no variable"))
    }

    pub fn write_outputs(&mut self) {
        for copied in std::mem::take(&mut self.varyings.copied_outputs) {
            self.copy(&copied, Output);
        }
    }

    fn copy(&mut self, copied: &Copied, class: Class) {
        let variable = self.address_of(copied.global);
        for (at, (offset, ty)) in (0..).step_by(4).zip(copied.data.words()) {
            let outer = (self.offset(variable, at), WORD);
            let inner = (self.offset(copied.local, copied.start + offset), Access::aligned(1));
            let (from, to) = if class == Input { (outer, inner) } else { (inner, outer) };
            let value = self.b.load(ty, from.0, from.1);
            self.b.store(to.0, value, to.1);
        }
    }

    fn check_stage(&self, builtin: Option<&Builtin>, class: Class) -> Result<()> {
        let direction = if class == Input { "input" } else { "output" };
        let Some(builtin) = builtin else {
            let drawing = VERTEX | TESSELLATION | GEOMETRY | FRAGMENT;
            let allowed = if class == Input { drawing } else { drawing | MESH };
            return stage::require(self.stage.model, allowed, &format!("a plain {direction}"))
                .map_err(|error| error.help("name a built-in or a storage class in `#[spirv()]`"));
        };
        let (allowed, other, advice) = match class {
            Input => (builtin.inputs, builtin.outputs, "it is an output here: take `&mut T`"),
            _ => (builtin.outputs, builtin.inputs, "it is an input here: take it by value"),
        };
        stage::require(self.stage.model, allowed, &format!("the {direction} `{}`", builtin.name))
            .map_err(|error| if self.stage.is(other) { error.help(advice) } else { error })
    }

    fn rate(&self, builtin: Option<&Builtin>, marks: &mut Marks, class: Class) -> Rate {
        let is = |inputs, outputs| self.stage.is(if class == Input { inputs } else { outputs });
        let is_level = builtin.is_some_and(|builtin| builtin.name.starts_with("tess_level"));
        let has_vertices = builtin.is_none_or(Builtin::is_per_vertex);
        let mut is_marked = |name| builtin.is_none() && marks.flag(name);
        if is(EVALUATION, CONTROL) && (is_level || is_marked("patch")) {
            return Rate::Patch;
        } else if is(0, MESH) && !has_vertices {
            // rust-gpu wants it written on these built-ins.
            marks.flag("per_primitive_ext");
            return Rate::EachPrimitive;
        } else if is(0, MESH) && is_marked("per_primitive_ext") {
            return Rate::EachPrimitive;
        }
        match has_vertices && is(TESSELLATION | GEOMETRY, CONTROL | MESH) {
            true => Rate::EachVertex,
            false => Rate::Own,
        }
    }

    /// The type of one vertex's or one primitive's value.
    fn element<'d>(&self, data: &'d Data, rate: Rate, class: Class) -> Result<&'d Data> {
        let (what, mode) = match rate {
            Rate::Own | Rate::Patch => return Ok(data),
            Rate::EachVertex => ("vertex", Mode::OutputVertices),
            Rate::EachPrimitive => ("primitive", Mode::OutputPrimitivesEXT),
        };
        let count = self.stage.value(mode).filter(|_| class == Output);
        match data {
            Data::Array { element, len, is_matrix: false, .. }
                if count.is_none_or(|count| count == *len) =>
            {
                Ok(element)
            }
            _ => {
                let count = count.map_or(String::new(), |count| format!(" of {count}"));
                let message =
                    format!("it must be an array{count}, with an element for each {what}");
                Err(Error::invalid(message))
            }
        }
    }

    fn decorations(
        &self,
        marks: &mut Marks,
        builtin: Option<&Builtin>,
        data: &Data,
        rate: Rate,
        class: Class,
    ) -> Vec<Note> {
        let is_interpolated = class == Input && self.stage.is(FRAGMENT);
        let between =
            TESSELLATION | GEOMETRY | if class == Input { FRAGMENT } else { VERTEX | MESH };
        let is_between = self.stage.is(between);
        // Only floats of 32 bits can be interpolated.
        let must_be_flat =
            is_interpolated && data.has_scalar(|ty| ty != Type::F32 && ty != Type::BOOL);
        // A built-in's interpolation is fixed, though rust-gpu wants `flat` written on some.
        let is_flat = is_between && marks.flag("flat") && builtin.is_none() || must_be_flat;
        let mut plain = |name| is_between && builtin.is_none() && marks.flag(name);
        let wanted = [
            (Decoration::Flat, is_flat),
            (Decoration::NoPerspective, !is_flat && plain("no_perspective")),
            (Decoration::Centroid, plain("centroid")),
            (Decoration::Sample, plain("sample")),
            (Decoration::PerPrimitiveEXT, is_interpolated && plain("per_primitive_ext")),
            (Decoration::Invariant, class == Output && marks.flag("invariant")),
            (Decoration::Volatile, builtin.is_some_and(|it| it.can_change(self.stage))),
            (Decoration::Patch, rate == Rate::Patch),
            (
                Decoration::PerPrimitiveEXT,
                rate == Rate::EachPrimitive && !builtin.is_some_and(Builtin::is_indices),
            ),
        ];
        wanted.into_iter().filter(|it| it.1).map(|it| decoration(it.0, &[])).collect()
    }

    fn locate(
        &mut self,
        marks: &mut Marks,
        data: &Data,
        class: Class,
        notes: &mut Vec<Note>,
    ) -> Result<u32> {
        if data.has_scalar(|ty| ty == Type::BOOL) {
            return Err(Error::invalid("a `bool` cannot pass between stages").help("use a `u32`"));
        }
        let blends = class == Output && self.stage.is(FRAGMENT);
        let index = if blends { marks.number("index") } else { None };
        notes.extend(index.map(|index| decoration(Decoration::Index, &[index])));
        let Varyings { next, taken, .. } = &mut self.varyings;
        let next = &mut next[usize::from(class == Output)];
        let first = marks.number("location").unwrap_or(*next);
        let own = (class, index.unwrap_or(0), first..first.saturating_add(data.locations()));
        if own.2.end > 1 << 12 || own.1 > 1 {
            return Err(Error::invalid("no device has so many locations, or such an index"));
        }
        let overlaps = |other: &Range<u32>| other.start < own.2.end && own.2.start < other.end;
        if let Some(other) =
            taken.iter().find(|it| (it.0, it.1) == (own.0, own.1) && overlaps(&it.2))
        {
            let shared = first.max(other.2.start);
            return Err(Error::invalid(format!("an earlier parameter has location {shared}")));
        }
        *next = own.2.end;
        taken.push(own);
        Ok(first)
    }

    fn add_builtin(&mut self, builtin: &Builtin, data: &Data, class: Class) -> Result<()> {
        let (name, wanted, found) = (builtin.name, builtin.ty, data.to_string());
        let any_length = wanted.strip_suffix("_]");
        if !any_length.map_or(found == wanted, |start| found.starts_with(start)) {
            return Err(Error::invalid(format!("`{name}` has the type `{wanted}`")));
        } else if self.varyings.builtins.contains(&(class, builtin.which)) {
            return Err(Error::invalid(format!("an earlier parameter is `{name}`")));
        }
        self.varyings.builtins.push((class, builtin.which));
        let topology = match builtin.which {
            BuiltIn::PrimitivePointIndicesEXT => Some(Mode::OutputPoints),
            BuiltIn::PrimitiveLineIndicesEXT => Some(Mode::OutputLinesEXT),
            BuiltIn::PrimitiveTriangleIndicesEXT => Some(Mode::OutputTrianglesEXT),
            _ => None,
        };
        if topology.is_some_and(|mode| self.stage.value(mode).is_none()) {
            return Err(Error::invalid(format!("`{name}` is for another kind of primitive")));
        }
        // The grammar does not say that the need depends on the stage.
        let capability = match builtin.which {
            BuiltIn::Layer | BuiltIn::ViewportIndex if self.stage.is(VERTEX | EVALUATION) => {
                Capability::ShaderViewportIndexLayerEXT
            }
            _ if builtin.name.starts_with("subgroup") && wanted == "UVec4" => {
                Capability::GroupNonUniformBallot
            }
            _ => return Ok(()),
        };
        let operands = vec![Operand::Word(capability as u32)];
        self.module.notes.push(Note { op: spirv::Op::Capability, operands });
        Ok(())
    }

    /// A copy of one of the built-ins that the analyses of barriers know.
    fn launch_builtin(&mut self, param: &Param, which: BuiltIn) -> Value {
        let local = self.local(param);
        for lane in 0..(param.size / 4) as u8 {
            let word = self.b.emit(Op::Builtin(which, lane), Type::I32, &[]);
            let at = self.offset(local, u64::from(lane) * 4);
            self.b.store(at, word, WORD);
        }
        local
    }
}
