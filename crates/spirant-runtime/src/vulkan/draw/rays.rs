//! Acceleration structures, and pipelines that trace rays.

use ash::khr;
use ash::vk::{self, AccelerationStructureTypeKHR as Level, BufferUsageFlags as Usage};
use spirant_reflect::Stage;

use super::objects::{ALIGNMENT, Objects};
use super::{Parts, Record, Shape};
use crate::vulkan::failed;
use crate::{Error, Result};

/// The bytes of a shader group's handle, on every device.
const HANDLE: usize = 32;
const INPUT: Usage = Usage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR;

fn bytes(corners: &[[f32; 3]]) -> Vec<u8> {
    corners.as_flattened().iter().flat_map(|it| it.to_ne_bytes()).collect()
}

fn at(device_address: u64) -> vk::DeviceOrHostAddressConstKHR {
    vk::DeviceOrHostAddressConstKHR { device_address }
}

impl Objects {
    fn structures(&self) -> Result<khr::acceleration_structure::Device> {
        let context = &self.context;
        if context.adapter.minor < 2
            || context.features.feature("accelerationStructure") != Some(true)
        {
            let name = &context.adapter.info.name;
            return Err(Error::Unsupported(format!("{name} has no acceleration structures")));
        }
        Ok(khr::acceleration_structure::Device::new(&context.instance.raw, &context.device))
    }

    pub fn world(&mut self, shapes: &[Shape<'_>]) -> Result<vk::AccelerationStructureKHR> {
        let (structures, mut instances) = (self.structures()?, Vec::new());
        for (index, &shape) in (0u32..).zip(shapes) {
            let info = vk::AccelerationStructureDeviceAddressInfoKHR::default()
                .acceleration_structure(self.shape(shape)?);
            // SAFETY: the structure is alive.
            let address = unsafe { structures.get_acceleration_structure_device_address(&info) };
            // A `VkAccelerationStructureInstanceKHR` that stays in place, and that every mask sees.
            instances.extend(bytes(&[[1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0; 3], [0.0, 1.0, 0.0]]));
            instances.extend([index | 0xff << 24, index].map(u32::to_ne_bytes).as_flattened());
            instances.extend(address.to_ne_bytes());
        }
        let instances = vk::AccelerationStructureGeometryInstancesDataKHR::default()
            .data(at(self.addressed(&instances, 0, INPUT)?));
        let data = vk::AccelerationStructureGeometryDataKHR { instances };
        self.build(vk::GeometryTypeKHR::INSTANCES, data, shapes.len())
    }

    fn shape(&mut self, shape: Shape<'_>) -> Result<vk::AccelerationStructureKHR> {
        use vk::AccelerationStructureGeometryDataKHR as Data;
        match shape {
            Shape::Triangles(all) => {
                let triangles = vk::AccelerationStructureGeometryTrianglesDataKHR::default()
                    .vertex_format(vk::Format::R32G32B32_SFLOAT)
                    .vertex_data(at(self.addressed(&bytes(all.as_flattened()), 0, INPUT)?))
                    .vertex_stride(12)
                    .max_vertex((3 * all.len() as u32).saturating_sub(1))
                    .index_type(vk::IndexType::NONE_KHR);
                self.build(vk::GeometryTypeKHR::TRIANGLES, Data { triangles }, all.len())
            }
            Shape::Boxes(all) => {
                let aabbs = vk::AccelerationStructureGeometryAabbsDataKHR::default()
                    .data(at(self.addressed(&bytes(all.as_flattened()), 0, INPUT)?))
                    .stride(24);
                self.build(vk::GeometryTypeKHR::AABBS, Data { aabbs }, all.len())
            }
        }
    }

    fn build(
        &mut self,
        ty: vk::GeometryTypeKHR,
        data: vk::AccelerationStructureGeometryDataKHR<'_>,
        count: usize,
    ) -> Result<vk::AccelerationStructureKHR> {
        let (structures, count) = (self.structures()?, count as u32);
        let level = if ty == vk::GeometryTypeKHR::INSTANCES {
            Level::TOP_LEVEL
        } else {
            Level::BOTTOM_LEVEL
        };
        let geometry =
            [vk::AccelerationStructureGeometryKHR::default().geometry_type(ty).geometry(data)];
        let build = vk::AccelerationStructureBuildGeometryInfoKHR::default()
            .ty(level)
            .geometries(&geometry);
        let mut sizes = vk::AccelerationStructureBuildSizesInfoKHR::default();
        let on_device = vk::AccelerationStructureBuildTypeKHR::DEVICE;
        // SAFETY: the data has that type and count, and the buffers have the sizes that the device asks for.
        unsafe {
            structures.get_acceleration_structure_build_sizes(
                on_device,
                &build,
                &[count],
                &mut sizes,
            );
            let size = sizes.acceleration_structure_size;
            let usage = Usage::ACCELERATION_STRUCTURE_STORAGE_KHR | Usage::SHADER_DEVICE_ADDRESS;
            let info = vk::AccelerationStructureCreateInfoKHR::default().ty(level).size(size);
            let info = info.buffer(self.buffer(&[], size, usage)?.buffer);
            let made = structures
                .create_acceleration_structure(&info, None)
                .map_err(failed("vkCreateAccelerationStructureKHR"))?;
            let owner = structures.clone();
            self.endings.push(Box::new(move |_| owner.destroy_acceleration_structure(made, None)));
            let device_address = self.addressed(&[], sizes.build_scratch_size, Usage::empty())?;
            let build = build
                .dst_acceleration_structure(made)
                .scratch_data(vk::DeviceOrHostAddressKHR { device_address });
            let range =
                [vk::AccelerationStructureBuildRangeInfoKHR::default().primitive_count(count)];
            self.run(|_, commands| {
                structures.cmd_build_acceleration_structures(commands, &[build], &[&range])
            })?;
            Ok(made)
        }
    }

    pub fn ray_pipeline(&mut self, parts: &Parts<'_>) -> Result<(vk::Pipeline, Record)> {
        use vk::RayTracingShaderGroupTypeKHR as Kind;
        let context = self.context.clone();
        // It checks that the device has addresses.
        self.structures()?;
        let rays = khr::ray_tracing_pipeline::Device::new(&context.instance.raw, &context.device);
        let empty = vk::RayTracingShaderGroupCreateInfoKHR::default()
            .general_shader(vk::SHADER_UNUSED_KHR)
            .closest_hit_shader(vk::SHADER_UNUSED_KHR)
            .any_hit_shader(vk::SHADER_UNUSED_KHR)
            .intersection_shader(vk::SHADER_UNUSED_KHR);
        // Generation, misses, hits and callables.
        let mut tables: [Vec<vk::RayTracingShaderGroupCreateInfoKHR<'_>>; 4] = Default::default();
        for (index, shader) in (0..).zip(parts.shaders) {
            match (shader.stage, tables[2].last_mut()) {
                (Stage::RayGeneration, _) => tables[0].push(empty.general_shader(index)),
                (Stage::Miss, _) => tables[1].push(empty.general_shader(index)),
                (Stage::Callable, _) => tables[3].push(empty.general_shader(index)),
                (Stage::ClosestHit, _) => {
                    tables[2].push(empty.ty(Kind::TRIANGLES_HIT_GROUP).closest_hit_shader(index))
                }
                (Stage::AnyHit, Some(group)) => group.any_hit_shader = index,
                (Stage::Intersection, Some(group)) => {
                    *group = group.ty(Kind::PROCEDURAL_HIT_GROUP).intersection_shader(index)
                }
                _ => {
                    return Err(Error::Argument(format!(
                        "`{}` is in no shader group",
                        shader.name
                    )));
                }
            }
        }
        let groups = tables.concat();
        let info = vk::RayTracingPipelineCreateInfoKHR::default()
            .stages(parts.stages)
            .groups(&groups)
            .max_pipeline_ray_recursion_depth(1)
            .layout(parts.layout);
        // SAFETY: the caller of `prepare` vouched that the stages fit together.
        let (pipeline, handles) = unsafe {
            let made = rays.create_ray_tracing_pipelines(
                Default::default(),
                Default::default(),
                &[info],
                None,
            );
            let (pipeline, count) = (self.own_pipeline(made)?, groups.len());
            let handles = rays.get_ray_tracing_shader_group_handles(
                pipeline,
                0,
                count as u32,
                count * HANDLE,
            );
            (pipeline, handles.map_err(failed("vkGetRayTracingShaderGroupHandlesKHR"))?)
        };
        let pad = |handle: &[u8]| [handle, &[0; ALIGNMENT as usize - HANDLE]].concat();
        let records: Vec<u8> = handles.chunks(HANDLE).flat_map(pad).collect();
        let mut next = self.addressed(&records, 0, Usage::SHADER_BINDING_TABLE_KHR)?;
        let [generation, misses, hits, callables] = tables.map(|table| {
            let (device_address, size) = (next, ALIGNMENT * table.len() as u64);
            next += size;
            let region =
                vk::StridedDeviceAddressRegionKHR { device_address, stride: ALIGNMENT, size };
            if size == 0 { Default::default() } else { region }
        });
        let [width, height] = parts.scene.size;
        // SAFETY: the pipeline and its sets are bound before this, and the tables hold its handles.
        let record: Record = Box::new(move |_, commands| unsafe {
            rays.cmd_trace_rays(
                commands,
                &generation,
                &misses,
                &hits,
                &callables,
                width,
                height,
                1,
            );
        });
        Ok((pipeline, record))
    }
}
