//! Stages and their execution modes, under rust-gpu's names.

use spirant_ir::limits::WORKGROUP_INVOCATIONS;
use spirant_ir::{Error, Note, Operand, Result};
use spirv::ExecutionMode::{self as Mode, *};
use spirv::ExecutionModel as Model;

use super::descriptor::Shader;
use crate::Context;

/// A set of stages, with a bit for each of [`STAGES`].
pub(super) type Stages = u16;

pub(super) const VERTEX: Stages = 1;
pub(super) const CONTROL: Stages = 1 << 1;
pub(super) const EVALUATION: Stages = 1 << 2;
pub(super) const GEOMETRY: Stages = 1 << 3;
pub(super) const FRAGMENT: Stages = 1 << 4;
pub(super) const COMPUTE: Stages = 1 << 5;
pub(super) const TASK: Stages = 1 << 6;
pub(super) const MESH: Stages = 1 << 7;
pub(super) const RAY_GENERATION: Stages = 1 << 8;
pub(super) const INTERSECTION: Stages = 1 << 9;
pub(super) const ANY_HIT: Stages = 1 << 10;
pub(super) const CLOSEST_HIT: Stages = 1 << 11;
pub(super) const MISS: Stages = 1 << 12;
pub(super) const CALLABLE: Stages = 1 << 13;

pub(super) const ALL: Stages = (1 << STAGES.len()) - 1;
pub(super) const TESSELLATION: Stages = CONTROL | EVALUATION;
pub(super) const WORKGROUPS: Stages = COMPUTE | TASK | MESH;
/// The stages that can trace a ray.
pub(super) const TRACERS: Stages = RAY_GENERATION | CLOSEST_HIT | MISS;

const STAGES: [(&str, Model); 14] = [
    ("vertex", Model::Vertex),
    ("tessellation_control", Model::TessellationControl),
    ("tessellation_evaluation", Model::TessellationEvaluation),
    ("geometry", Model::Geometry),
    ("fragment", Model::Fragment),
    ("compute", Model::GLCompute),
    ("task_ext", Model::TaskEXT),
    ("mesh_ext", Model::MeshEXT),
    ("ray_generation", Model::RayGenerationKHR),
    ("intersection", Model::IntersectionKHR),
    ("any_hit", Model::AnyHitKHR),
    ("closest_hit", Model::ClosestHitKHR),
    ("miss", Model::MissKHR),
    ("callable", Model::CallableKHR),
];

/// The set that has just this stage.
pub(super) fn only(model: Model) -> Stages {
    STAGES.iter().position(|stage| stage.1 == model).map_or(0, |bit| 1 << bit)
}

fn listing<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

/// The names of some stages.
pub(super) fn names(stages: Stages) -> String {
    listing((0..).zip(STAGES).filter(|(bit, _)| stages >> bit & 1 != 0).map(|(_, stage)| stage.0))
}

/// Refuses `what`, a noun phrase, in a stage that is not among `allowed`.
pub(super) fn require(model: Model, allowed: Stages, what: &str) -> Result<()> {
    if only(model) & allowed != 0 {
        return Ok(());
    }
    let error = Error::invalid(format!("the stage {} cannot have {what}", names(only(model))));
    Err(if allowed == 0 { error } else { error.help(format!("that is for {}", names(allowed))) })
}

/// Modes of one group exclude each other. A stage among the first set needs one of them.
type Group = (Stages, &'static [(&'static str, Mode, Stages)]);

const MODES: &[Group] = &[
    (WORKGROUPS, &[("threads", LocalSize, WORKGROUPS)]),
    (0, &[("invocations", Invocations, GEOMETRY)]),
    (
        GEOMETRY,
        &[
            ("input_points", InputPoints, GEOMETRY),
            ("input_lines", InputLines, GEOMETRY),
            ("input_lines_adjacency", InputLinesAdjacency, GEOMETRY),
            ("triangles", Triangles, GEOMETRY | TESSELLATION),
            ("input_triangles_adjacency", InputTrianglesAdjacency, GEOMETRY),
            ("quads", Quads, TESSELLATION),
            ("isolines", Isolines, TESSELLATION),
        ],
    ),
    (
        GEOMETRY | MESH,
        &[
            ("output_points", OutputPoints, GEOMETRY | MESH),
            ("output_line_strip", OutputLineStrip, GEOMETRY),
            ("output_triangle_strip", OutputTriangleStrip, GEOMETRY),
            ("output_lines_ext", OutputLinesEXT, MESH),
            ("output_triangles_ext", OutputTrianglesEXT, MESH),
        ],
    ),
    (GEOMETRY | MESH, &[("output_vertices", OutputVertices, GEOMETRY | MESH | TESSELLATION)]),
    (MESH, &[("output_primitives_ext", OutputPrimitivesEXT, MESH)]),
    (
        0,
        &[
            ("spacing_equal", SpacingEqual, TESSELLATION),
            ("spacing_fraction_even", SpacingFractionalEven, TESSELLATION),
            ("spacing_fraction_odd", SpacingFractionalOdd, TESSELLATION),
        ],
    ),
    (
        0,
        &[
            ("vertex_order_cw", VertexOrderCw, TESSELLATION),
            ("vertex_order_ccw", VertexOrderCcw, TESSELLATION),
        ],
    ),
    (0, &[("point_mode", PointMode, TESSELLATION)]),
    (0, &[("origin_upper_left", OriginUpperLeft, FRAGMENT)]),
    (0, &[("early_fragment_tests", EarlyFragmentTests, FRAGMENT)]),
    (0, &[("post_depth_coverage", PostDepthCoverage, FRAGMENT)]),
    (0, &[("depth_replacing", DepthReplacing, FRAGMENT)]),
    (
        0,
        &[
            ("depth_greater", DepthGreater, FRAGMENT),
            ("depth_less", DepthLess, FRAGMENT),
            ("depth_unchanged", DepthUnchanged, FRAGMENT),
        ],
    ),
    (0, &[("stencil_ref_replacing_ext", StencilRefReplacingEXT, FRAGMENT)]),
];

pub(super) struct Stage {
    pub model: Model,
    pub threads: [u32; 3],
    pub modes: Vec<Note>,
}

impl Stage {
    pub fn new(shader: &Shader, context: &Context) -> Result<Self> {
        let Some(&(_, model)) = STAGES.iter().find(|stage| stage.0 == shader.stage) else {
            let error = Error::invalid(format!("there is no stage `{}`", shader.stage));
            return Err(error.help(format!("the stages are {}", names(ALL))));
        };
        let mut stage = Self { model, threads: [1; 3], modes: Vec::new() };
        let own = |group: &'static Group| group.1.iter().filter(|mode| mode.2 & only(model) != 0);
        let (mut chosen, mut strip_length) = ([None; MODES.len()], None);
        for attribute in &shader.modes {
            let name = &attribute.name;
            let Some((group, mode)) = (MODES.iter().enumerate())
                .find_map(|(n, group)| Some((n, own(group).find(|mode| mode.0 == name)?.1)))
            else {
                let known = listing(MODES.iter().flat_map(own).map(|mode| mode.0));
                let error = format!("the stage `{}` has no mode `{name}`", shader.stage);
                let help = if known.is_empty() { "none".into() } else { known };
                return Err(Error::invalid(error).help(format!("it has {help}")));
            };
            if let Some(other) = chosen[group].replace(name) {
                return Err(Error::invalid(format!("`{name}` cannot follow `{other}`")));
            }
            match mode {
                LocalSize => stage.set_threads(&attribute.words(1, 3)?, context)?,
                Invocations | OutputVertices | OutputPrimitivesEXT => {
                    stage.add(mode, &attribute.words(1, 1)?);
                }
                // rust-gpu lets any mode have a value, and sources give a strip's length that way.
                OutputPoints | OutputLineStrip | OutputTriangleStrip => {
                    strip_length = attribute.words(0, 1)?.first().copied();
                    stage.add(mode, &[]);
                }
                _ => stage.add(mode, &[]),
            }
        }
        for (mode, default) in [(OutputVertices, strip_length), (Invocations, Some(1))] {
            if let (Model::Geometry, None, Some(value)) = (model, stage.value(mode), default) {
                stage.add(mode, &[value]);
            }
        }
        for (group, chosen) in MODES.iter().zip(chosen) {
            let is_given = chosen.is_some() || stage.value(group.1[0].1).is_some();
            if group.0 & only(model) != 0 && !is_given {
                let choices = listing(own(group).map(|mode| mode.0));
                let what = if choices.contains(',') { "one of the modes" } else { "the mode" };
                let message = format!("the stage `{}` needs {what} {choices}", shader.stage);
                return Err(Error::invalid(message));
            }
        }
        Ok(stage)
    }

    fn add(&mut self, mode: Mode, words: &[u32]) {
        let words = [mode as u32].into_iter().chain(words.iter().copied()).map(Operand::Word);
        let operands = [Operand::This].into_iter().chain(words).collect();
        self.modes.push(Note { op: spirv::Op::ExecutionMode, operands });
    }

    fn set_threads(&mut self, sides: &[u32], context: &Context) -> Result<()> {
        self.threads[..sides.len()].copy_from_slice(sides);
        let count = sides.iter().fold(1u64, |count, &side| count.saturating_mul(side.into()));
        if !(1..=WORKGROUP_INVOCATIONS).contains(&count) {
            let message =
                format!("a workgroup needs 1 to {WORKGROUP_INVOCATIONS} threads, not {count}");
            return Err(Error::invalid(message));
        }
        if context.settings.workgroup_size.is_some_and(|asked| asked != self.threads) {
            let error = Error::invalid("a shader's workgroup size is the one in its source");
            return Err(error.help("change `threads(...)`"));
        }
        Ok(())
    }

    /// The value of a mode that the stage has, which is 0 if it takes none.
    pub fn value(&self, mode: Mode) -> Option<u32> {
        let note = self.modes.iter().find(|note| note.operands[1] == Operand::Word(mode as u32))?;
        Some(if let Some(&Operand::Word(value)) = note.operands.get(2) { value } else { 0 })
    }

    pub fn is(&self, stages: Stages) -> bool {
        only(self.model) & stages != 0
    }
}
