//! The built-in variables, under rust-gpu's names, with the types and stages that Vulkan gives them.

use spirv::BuiltIn::{self, *};

use super::stage::*;

pub(super) struct Builtin {
    pub name: &'static str,
    pub which: BuiltIn,
    /// As `Data` spells it, with `_` for any length.
    pub ty: &'static str,
    pub inputs: Stages,
    pub outputs: Stages,
}

impl Builtin {
    pub fn named(name: &str) -> Option<Self> {
        let &(name, which, ty, inputs, outputs) = BUILTINS.iter().find(|row| row.0 == name)?;
        Some(Self { name, which, ty, inputs, outputs })
    }

    /// Whether each vertex has its own.
    pub fn is_per_vertex(&self) -> bool {
        matches!(self.which, Position | PointSize | ClipDistance | CullDistance)
    }

    /// Whether its value may change while a shader of this stage runs.
    pub fn can_change(&self, stage: &Stage) -> bool {
        // A device may regroup the invocations whenever one shader calls another.
        self.name.starts_with("subgroup") && stage.is(LAUNCHES)
            || self.which == RayTmaxKHR && stage.is(INTERSECTION)
    }

    /// Whether it lists a mesh's primitives.
    pub fn is_indices(&self) -> bool {
        self.name.ends_with("_indices_ext")
    }
}

const AFTER_VERTEX: Stages = TESSELLATION | GEOMETRY;
const VERTICES: Stages = VERTEX | AFTER_VERTEX | MESH;
const LAST: Stages = VERTICES & !CONTROL;
const DRAWS: Stages = VERTEX | TASK | MESH;
const HITS: Stages = INTERSECTION | ANY_HIT | CLOSEST_HIT;
const RAYS: Stages = HITS | MISS;
const LAUNCHES: Stages = RAYS | RAY_GENERATION | CALLABLE;

const BUILTINS: &[(&str, BuiltIn, &str, Stages, Stages)] = &[
    ("position", Position, "Vec4", AFTER_VERTEX, VERTICES),
    ("point_size", PointSize, "f32", AFTER_VERTEX, VERTICES),
    ("clip_distance", ClipDistance, "[f32; _]", AFTER_VERTEX | FRAGMENT, VERTICES),
    ("cull_distance", CullDistance, "[f32; _]", AFTER_VERTEX | FRAGMENT, VERTICES),
    ("vertex_index", VertexIndex, "u32", VERTEX, 0),
    ("instance_index", InstanceIndex, "u32", VERTEX, 0),
    ("base_vertex", BaseVertex, "u32", VERTEX, 0),
    ("base_instance", BaseInstance, "u32", VERTEX, 0),
    ("draw_index", DrawIndex, "u32", DRAWS, 0),
    ("device_index", DeviceIndex, "u32", ALL, 0),
    ("view_index", ViewIndex, "u32", VERTICES | FRAGMENT, 0),
    ("primitive_id", PrimitiveId, "u32", AFTER_VERTEX | FRAGMENT | HITS, GEOMETRY | MESH),
    ("invocation_id", InvocationId, "u32", CONTROL | GEOMETRY, 0),
    ("layer", Layer, "u32", FRAGMENT, LAST),
    ("viewport_index", ViewportIndex, "u32", FRAGMENT, LAST),
    ("tess_level_outer", TessLevelOuter, "[f32; 4]", EVALUATION, CONTROL),
    ("tess_level_inner", TessLevelInner, "[f32; 2]", EVALUATION, CONTROL),
    ("tess_coord", TessCoord, "Vec3", EVALUATION, 0),
    ("patch_vertices", PatchVertices, "u32", TESSELLATION, 0),
    ("frag_coord", FragCoord, "Vec4", FRAGMENT, 0),
    ("point_coord", PointCoord, "Vec2", FRAGMENT, 0),
    ("front_facing", FrontFacing, "bool", FRAGMENT, 0),
    ("sample_id", SampleId, "u32", FRAGMENT, 0),
    ("sample_position", SamplePosition, "Vec2", FRAGMENT, 0),
    ("sample_mask", SampleMask, "[u32; _]", FRAGMENT, FRAGMENT),
    ("frag_depth", FragDepth, "f32", 0, FRAGMENT),
    ("helper_invocation", HelperInvocation, "bool", FRAGMENT, 0),
    ("bary_coord", BaryCoordKHR, "Vec3", FRAGMENT, 0),
    ("bary_coord_no_persp", BaryCoordNoPerspKHR, "Vec3", FRAGMENT, 0),
    ("frag_stencil_ref_ext", FragStencilRefEXT, "u32", 0, FRAGMENT),
    ("fully_covered_ext", FullyCoveredEXT, "bool", FRAGMENT, 0),
    ("frag_size_ext", FragSizeEXT, "UVec2", FRAGMENT, 0),
    ("frag_invocation_count_ext", FragInvocationCountEXT, "u32", FRAGMENT, 0),
    ("num_workgroups", NumWorkgroups, "UVec3", WORKGROUPS, 0),
    ("workgroup_id", WorkgroupId, "UVec3", WORKGROUPS, 0),
    ("local_invocation_id", LocalInvocationId, "UVec3", WORKGROUPS, 0),
    ("global_invocation_id", GlobalInvocationId, "UVec3", WORKGROUPS, 0),
    ("local_invocation_index", LocalInvocationIndex, "u32", WORKGROUPS, 0),
    ("num_subgroups", NumSubgroups, "u32", WORKGROUPS, 0),
    ("subgroup_id", SubgroupId, "u32", WORKGROUPS, 0),
    ("subgroup_size", SubgroupSize, "u32", ALL, 0),
    ("subgroup_local_invocation_id", SubgroupLocalInvocationId, "u32", ALL, 0),
    ("subgroup_eq_mask", SubgroupEqMask, "UVec4", ALL, 0),
    ("subgroup_ge_mask", SubgroupGeMask, "UVec4", ALL, 0),
    ("subgroup_gt_mask", SubgroupGtMask, "UVec4", ALL, 0),
    ("subgroup_le_mask", SubgroupLeMask, "UVec4", ALL, 0),
    ("subgroup_lt_mask", SubgroupLtMask, "UVec4", ALL, 0),
    ("primitive_point_indices_ext", PrimitivePointIndicesEXT, "u32", 0, MESH),
    ("primitive_line_indices_ext", PrimitiveLineIndicesEXT, "UVec2", 0, MESH),
    ("primitive_triangle_indices_ext", PrimitiveTriangleIndicesEXT, "UVec3", 0, MESH),
    ("cull_primitive_ext", CullPrimitiveEXT, "bool", 0, MESH),
    ("launch_id", LaunchIdKHR, "UVec3", LAUNCHES, 0),
    ("launch_size", LaunchSizeKHR, "UVec3", LAUNCHES, 0),
    ("instance_id", InstanceId, "u32", HITS, 0),
    ("instance_custom_index", InstanceCustomIndexKHR, "u32", HITS, 0),
    ("ray_geometry_index", RayGeometryIndexKHR, "u32", HITS, 0),
    ("world_ray_origin", WorldRayOriginKHR, "Vec3", RAYS, 0),
    ("world_ray_direction", WorldRayDirectionKHR, "Vec3", RAYS, 0),
    ("object_ray_origin", ObjectRayOriginKHR, "Vec3", HITS, 0),
    ("object_ray_direction", ObjectRayDirectionKHR, "Vec3", HITS, 0),
    ("ray_tmin", RayTminKHR, "f32", RAYS, 0),
    ("ray_tmax", RayTmaxKHR, "f32", RAYS, 0),
    ("object_to_world", ObjectToWorldKHR, "Matrix4x3", HITS, 0),
    ("world_to_object", WorldToObjectKHR, "Matrix4x3", HITS, 0),
    ("hit_kind", HitKindKHR, "u32", ANY_HIT | CLOSEST_HIT, 0),
    ("incoming_ray_flags", IncomingRayFlagsKHR, "u32", RAYS, 0),
];
