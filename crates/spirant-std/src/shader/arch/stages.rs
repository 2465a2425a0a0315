//! What only some stages can do. The compiler refuses a call from any other.

use crate::ScalarOrVector;
use crate::glam::{Vec2, Vec3, Vec3A, Vec4};
use crate::shader::instruction::{Operand, end, instruction};

/// Discards the fragment, and ends the invocation.
#[inline(always)]
pub fn kill() -> ! {
    const KILL: u32 = 252;
    let () = instruction!(KILL);
    end()
}

/// Discards the fragment. The invocation goes on, so that its neighbours have derivatives.
#[inline(always)]
pub fn demote_to_helper_invocation() {
    const DEMOTE: u32 = 5380;
    instruction!(DEMOTE)
}

/// Whether the invocation runs only so that its neighbours have derivatives.
#[inline(always)]
pub fn is_helper_invocation() -> bool {
    const IS_HELPER: u32 = 5381;
    instruction!(IS_HELPER)
}

macro_rules! derivatives {
    ($($what:literal $name:ident = $opcode:literal;)*) => {$(
        #[doc = $what]
        #[inline(always)]
        fn $name(self) -> Self {
            instruction!($opcode, self)
        }
    )*};
}

/// How a value changes between neighbouring fragments, which must all make the call.
pub trait Derivative: ScalarOrVector<Scalar = f32> {
    derivatives! {
        "The change along x." dfdx = 207;
        "The change along y." dfdy = 208;
        "The sum of the sizes of both changes." fwidth = 209;
        "The change along x, in this fragment's own row." dfdx_fine = 210;
        "The change along y, in this fragment's own column." dfdy_fine = 211;
        "The sum of the sizes of both fine changes." fwidth_fine = 212;
        "The change along x, which four fragments may share." dfdx_coarse = 213;
        "The change along y, which four fragments may share." dfdy_coarse = 214;
        "The sum of the sizes of both coarse changes." fwidth_coarse = 215;
    }
}

impl Derivative for f32 {}
impl Derivative for Vec2 {}
impl Derivative for Vec3 {}
impl Derivative for Vec3A {}
impl Derivative for Vec4 {}

/// Adds a geometry shader's outputs to its primitive, as a vertex.
///
/// # Safety
/// The outputs are undefined afterwards, and must be written before they are read.
#[inline(always)]
pub unsafe fn emit_vertex() {
    const EMIT_VERTEX: u32 = 218;
    instruction!(EMIT_VERTEX)
}

/// Ends a geometry shader's strip.
///
/// # Safety
/// The shader has one stream.
#[inline(always)]
pub unsafe fn end_primitive() {
    const END_PRIMITIVE: u32 = 219;
    instruction!(END_PRIMITIVE)
}

/// As [`emit_vertex`], for one of several streams.
///
/// # Safety
/// As for [`emit_vertex`].
#[inline(always)]
pub unsafe fn emit_stream_vertex<const STREAM: i64>() {
    const EMIT_STREAM_VERTEX: u32 = 220;
    instruction!(EMIT_STREAM_VERTEX, STREAM as u32)
}

/// As [`end_primitive`], for one of several streams.
///
/// # Safety
/// The device has the stream.
#[inline(always)]
pub unsafe fn end_stream_primitive<const STREAM: i64>() {
    const END_STREAM_PRIMITIVE: u32 = 221;
    instruction!(END_STREAM_PRIMITIVE, STREAM as u32)
}

/// Says how many vertices and primitives a mesh shader's workgroup gives.
///
/// # Safety
/// The whole workgroup calls it once with the same counts, before it writes any output.
#[inline(always)]
pub unsafe fn set_mesh_outputs_ext(vertex_count: u32, primitive_count: u32) {
    const SET_MESH_OUTPUTS: u32 = 5295;
    instruction!(SET_MESH_OUTPUTS, vertex_count, primitive_count)
}

const EMIT_MESH_TASKS: u32 = 5294;

/// Ends a task shader, and starts this many workgroups of the mesh shader.
///
/// # Safety
/// The whole workgroup calls it with the same counts, which are within the device's limits.
#[inline(always)]
pub unsafe fn emit_mesh_tasks_ext(x: u32, y: u32, z: u32) -> ! {
    let () = instruction!(EMIT_MESH_TASKS, x, y, z);
    end()
}

/// The same, with the entry's `task_payload_workgroup_ext` parameter for them to read.
///
/// # Safety
/// As for [`emit_mesh_tasks_ext`]; and the mesh shader takes a payload of the same type.
#[inline(always)]
pub unsafe fn emit_mesh_tasks_ext_payload<T>(x: u32, y: u32, z: u32, payload: &mut T) -> ! {
    let () = instruction!(EMIT_MESH_TASKS, x, y, z, Operand::variable(&raw mut *payload));
    end()
}

/// Reports a hit from an intersection shader, and gives whether it was accepted.
///
/// # Safety
/// `hit_kind` is below 128.
#[inline(always)]
pub unsafe fn report_intersection(hit: f32, hit_kind: u32) -> bool {
    const REPORT_INTERSECTION: u32 = 5334;
    instruction!(REPORT_INTERSECTION, hit, hit_kind)
}

/// Ends an any-hit shader, and rejects the hit.
///
/// # Safety
/// Nothing is dropped.
#[inline(always)]
pub unsafe fn ignore_intersection() -> ! {
    const IGNORE_INTERSECTION: u32 = 4448;
    let () = instruction!(IGNORE_INTERSECTION);
    end()
}

/// Ends an any-hit shader, and the search with this hit.
///
/// # Safety
/// Nothing is dropped.
#[inline(always)]
pub unsafe fn terminate_ray() -> ! {
    const TERMINATE_RAY: u32 = 4449;
    let () = instruction!(TERMINATE_RAY);
    end()
}

/// Runs entry `ID` of the table of callable shaders, on the entry's `callable_data` parameter.
///
/// # Safety
/// That shader exists and takes the same type. It may write the data.
#[inline(always)]
pub unsafe fn execute_callable<T, const ID: usize>(data: &T) {
    const EXECUTE_CALLABLE: u32 = 4446;
    instruction!(EXECUTE_CALLABLE, ID as u32, Operand::variable(data))
}
