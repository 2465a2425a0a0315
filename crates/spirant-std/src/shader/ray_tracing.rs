//! Tracing rays, through a pipeline's shaders or with a query in any stage.

use core::marker::PhantomData;

use super::entry::{Descriptors, Resource};
use super::instruction::{Class, Code, Operand, instruction, ray_query};
use crate::glam::{Vec2, Vec3};
use crate::matrix::Matrix4x3;

/// A scene that rays can be traced in.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct AccelerationStructure(*const ());

impl Resource for AccelerationStructure {
    const DESCRIPTORS: Descriptors = Descriptors::one(Class::AccelerationStructure as Code);
}

impl AccelerationStructure {
    #[inline(always)]
    fn handle(&self) -> Operand {
        Operand::at(Self::DESCRIPTORS.code, self.0)
    }

    /// Traces a ray, and runs the shaders that the binding table has for what it meets. `payload`
    /// is a `ray_payload` or `incoming_ray_payload` parameter of the entry.
    ///
    /// # Safety
    /// Those shaders take a payload of the same type, and the table has the entries.
    #[inline(always)]
    #[allow(clippy::too_many_arguments, reason = "they are the instruction's")]
    pub unsafe fn trace_ray<T>(
        &self,
        ray_flags: RayFlags,
        cull_mask: i32,
        sbt_offset: i32,
        sbt_stride: i32,
        miss_index: i32,
        ray_origin: Vec3,
        ray_tmin: f32,
        ray_direction: Vec3,
        ray_tmax: f32,
        payload: &mut T,
    ) {
        const TRACE_RAY: u32 = 4445;
        instruction!(
            TRACE_RAY,
            self.handle(),
            ray_flags.bits(),
            cull_mask,
            sbt_offset,
            sbt_stride,
            miss_index,
            ray_origin,
            ray_tmin,
            ray_direction,
            ray_tmax,
            Operand::variable(&raw mut *payload),
        )
    }
}

bitflags::bitflags! {
    /// How a ray treats what it meets.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct RayFlags: u32 {
        /// As the scene says.
        const NONE = 0;
        /// Everything is opaque.
        const OPAQUE = 1;
        /// Nothing is opaque.
        const NO_OPAQUE = 1 << 1;
        /// Any hit will do.
        const TERMINATE_ON_FIRST_HIT = 1 << 2;
        /// No closest-hit shader runs.
        const SKIP_CLOSEST_HIT_SHADER = 1 << 3;
        /// It passes through the backs of triangles.
        const CULL_BACK_FACING_TRIANGLES = 1 << 4;
        /// It passes through their fronts.
        const CULL_FRONT_FACING_TRIANGLES = 1 << 5;
        /// It passes through what is opaque.
        const CULL_OPAQUE = 1 << 6;
        /// It passes through what is not.
        const CULL_NO_OPAQUE = 1 << 7;
        /// It passes through triangles.
        const SKIP_TRIANGLES = 1 << 8;
        /// It passes through boxes.
        const SKIP_AABBS = 1 << 9;
    }
}

/// What a query has stopped at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u32)]
pub enum CandidateIntersection {
    /// A triangle that is not opaque.
    Triangle,
    /// A box.
    AABB,
}

/// The nearest hit that a query has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u32)]
pub enum CommittedIntersection {
    /// There is none.
    None,
    /// A triangle.
    Triangle,
    /// One that the shader made for a box.
    Generated,
}

/// The state of a ray that the shader traces step by step. [`ray_query!`](crate::ray_query) makes one.
pub struct RayQuery(PhantomData<*mut ()>);

/// `ray_query!(let mut query)` declares `query` as a `&mut RayQuery` that is yet to be initialised.
#[macro_export]
macro_rules! ray_query {
    (let $name:ident) => {
        let mut scope = ();
        let $name = &*$crate::ray_tracing::RayQuery::__within(&mut scope);
    };
    (let mut $name:ident) => {
        let mut scope = ();
        let $name = $crate::ray_tracing::RayQuery::__within(&mut scope);
    };
}

const CANDIDATE: u32 = 0;
const COMMITTED: u32 = 1;

macro_rules! steps {
    ($($(#[$doc:meta])* $name:ident($($arg:ident: $ty:ty),*) -> $result:ty = $opcode:literal;)*) => {$(
        $(#[$doc])*
        ///
        /// # Safety
        /// The query is initialised, and in a state that allows this.
        #[inline(always)]
        pub unsafe fn $name(&self $(, $arg: $ty)*) -> $result {
            instruction!($opcode, Operand::variable(self) $(, $arg)*)
        }
    )*};
}

macro_rules! facts {
    ($($what:literal $candidate:ident $committed:ident -> $result:ty = $opcode:literal;)*) => {$(
        #[doc = concat!("Of the candidate, ", $what, ".")]
        ///
        /// # Safety
        /// There is a candidate that has this.
        #[inline(always)]
        pub unsafe fn $candidate(&self) -> $result {
            instruction!($opcode, Operand::variable(self), CANDIDATE)
        }

        #[doc = concat!("Of the nearest accepted hit, ", $what, ".")]
        ///
        /// # Safety
        /// There is an accepted hit that has this.
        #[inline(always)]
        pub unsafe fn $committed(&self) -> $result {
            instruction!($opcode, Operand::variable(self), COMMITTED)
        }
    )*};
}

impl RayQuery {
    #[doc(hidden)]
    #[inline(always)]
    pub fn __within(_: &mut ()) -> &mut Self {
        // SAFETY: the variable is this call's own, and the reference ends with the caller's block.
        unsafe { &mut *ray_query().cast() }
    }

    /// Starts a ray, which [`proceed`](Self::proceed) then moves.
    ///
    /// # Safety
    /// The ray is finite, `0 <= ray_tmin <= ray_tmax`, and the flags do not contradict each other.
    #[inline(always)]
    #[allow(clippy::too_many_arguments, reason = "they are the instruction's")]
    pub unsafe fn initialize(
        &mut self,
        acceleration_structure: &AccelerationStructure,
        ray_flags: RayFlags,
        cull_mask: u32,
        ray_origin: Vec3,
        ray_tmin: f32,
        ray_direction: Vec3,
        ray_tmax: f32,
    ) {
        const INITIALIZE: u32 = 4473;
        instruction!(
            INITIALIZE,
            Operand::variable(self),
            acceleration_structure.handle(),
            ray_flags.bits(),
            cull_mask,
            ray_origin,
            ray_tmin,
            ray_direction,
            ray_tmax,
        )
    }

    steps! {
        /// Ends the search.
        terminate() -> () = 4474;
        /// Accepts a hit at distance `t` in the candidate, which is a box.
        generate_intersection(t: f32) -> () = 4475;
        /// Accepts the candidate, which is a triangle.
        confirm_intersection() -> () = 4476;
        /// Goes on to the next candidate, and gives whether there is one.
        proceed() -> bool = 4477;
        /// The distance at which the ray starts.
        get_ray_t_min() -> f32 = 6016;
        /// Whether the candidate, which is a box, is opaque.
        get_intersection_candidate_aabb_opaque() -> bool = 6026;
        /// The ray's direction.
        get_world_ray_direction() -> Vec3 = 6029;
        /// The ray's origin.
        get_world_ray_origin() -> Vec3 = 6030;
    }

    /// The ray's flags.
    ///
    /// # Safety
    /// The query is initialised.
    #[inline(always)]
    pub unsafe fn get_ray_flags(&self) -> RayFlags {
        const GET_RAY_FLAGS: u32 = 6017;
        RayFlags::from_bits_retain(instruction!(GET_RAY_FLAGS, Operand::variable(self)))
    }

    #[inline(always)]
    fn intersection_type(&self, which: u32) -> u32 {
        const GET_INTERSECTION_TYPE: u32 = 4479;
        instruction!(GET_INTERSECTION_TYPE, Operand::variable(self), which)
    }

    /// What the candidate is.
    ///
    /// # Safety
    /// There is a candidate.
    #[inline(always)]
    pub unsafe fn get_candidate_intersection_type(&self) -> CandidateIntersection {
        match self.intersection_type(CANDIDATE) {
            0 => CandidateIntersection::Triangle,
            _ => CandidateIntersection::AABB,
        }
    }

    /// What the nearest accepted hit is.
    ///
    /// # Safety
    /// The query has proceeded.
    #[inline(always)]
    pub unsafe fn get_committed_intersection_type(&self) -> CommittedIntersection {
        match self.intersection_type(COMMITTED) {
            0 => CommittedIntersection::None,
            1 => CommittedIntersection::Triangle,
            _ => CommittedIntersection::Generated,
        }
    }

    facts! {
        "the distance along the ray"
        get_candidate_intersection_t get_committed_intersection_t -> f32 = 6018;
        "the number that the host gave its instance"
        get_candidate_intersection_instance_custom_index
        get_committed_intersection_instance_custom_index -> u32 = 6019;
        "the index of its instance"
        get_candidate_intersection_instance_id get_committed_intersection_instance_id -> u32 = 6020;
        "its instance's offset in the binding table"
        get_candidate_intersection_shader_binding_table_record_offset
        get_committed_intersection_shader_binding_table_record_offset -> u32 = 6021;
        "the index of its geometry"
        get_candidate_intersection_geometry_index
        get_committed_intersection_geometry_index -> u32 = 6022;
        "the index of its primitive"
        get_candidate_intersection_primitive_index
        get_committed_intersection_primitive_index -> u32 = 6023;
        "the weights of the triangle's second and third vertices"
        get_candidate_intersection_barycentrics
        get_committed_intersection_barycentrics -> Vec2 = 6024;
        "whether it is the front of the triangle"
        get_candidate_intersection_front_face get_committed_intersection_front_face -> bool = 6025;
        "the ray's direction in the object's space"
        get_candidate_intersection_object_ray_direction
        get_committed_intersection_object_ray_direction -> Vec3 = 6027;
        "the ray's origin in the object's space"
        get_candidate_intersection_object_ray_origin
        get_committed_intersection_object_ray_origin -> Vec3 = 6028;
        "the transform from the object's space"
        get_candidate_intersection_object_to_world
        get_committed_intersection_object_to_world -> Matrix4x3 = 6031;
        "the transform to the object's space"
        get_candidate_intersection_world_to_object
        get_committed_intersection_world_to_object -> Matrix4x3 = 6032;
    }
}
