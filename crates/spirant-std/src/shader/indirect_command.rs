//! The structs that Vulkan's indirect commands read, for shaders that write them.

use crate::glam::UVec3;

macro_rules! commands {
    ($($name:ident { $($field:ident: $ty:ty),* })*) => {$(
        #[doc = concat!("`Vk", stringify!($name), "`.")]
        #[derive(Clone, Copy, Debug, Default)]
        #[repr(C)]
        #[allow(missing_docs, reason = "the fields are Vulkan's")]
        pub struct $name {
            $(pub $field: $ty,)*
        }

        // SAFETY: it has only words.
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: as above.
        unsafe impl bytemuck::Pod for $name {}
    )*};
}

macro_rules! grids {
    ($($name:ident { $x:ident, $y:ident, $z:ident })*) => {$(
        commands!($name { $x: u32, $y: u32, $z: u32 });

        impl From<UVec3> for $name {
            #[inline]
            fn from(size: UVec3) -> Self {
                Self { $x: size.x, $y: size.y, $z: size.z }
            }
        }

        impl From<$name> for UVec3 {
            #[inline]
            fn from(command: $name) -> Self {
                Self::new(command.$x, command.$y, command.$z)
            }
        }
    )*};
}

commands! {
    DrawIndirectCommand {
        vertex_count: u32, instance_count: u32, first_vertex: u32, first_instance: u32
    }
    DrawIndexedIndirectCommand {
        index_count: u32, instance_count: u32, first_index: u32, vertex_offset: i32,
        first_instance: u32
    }
}

grids! {
    DispatchIndirectCommand { x, y, z }
    DrawMeshTasksIndirectCommandEXT { group_count_x, group_count_y, group_count_z }
    TraceRaysIndirectCommandKHR { width, height, depth }
}
