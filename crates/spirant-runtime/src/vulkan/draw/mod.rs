//! Makes one picture off screen with shaders of any stage, for `spirant render`, the tests and the
//! benchmarks. It is no graphics API: any version may change it.
//!
//! A picture has four `f32` for each pixel. Every step waits for the device.

mod bindings;
mod images;
mod objects;
mod raster;
mod rays;

use std::ffi::CString;
use std::sync::Arc;
use std::time::Duration;

use ash::vk;
use spirant_reflect::needs::Needs;
use spirant_reflect::{DescriptorKind, Shader, Stage};

use self::images::Image;
use self::objects::Objects;
use super::Gpu;
use crate::error::within;
use crate::scan::Scan;
use crate::{DeviceInfo, Error, Result, VulkanOptions};

/// A device that is open for drawing.
pub struct Painter(Arc<Gpu>);

/// What to draw. The stages decide how: by vertices, by meshes, by rays or by computing.
#[derive(Clone, Default)]
pub struct Scene<'a> {
    /// The picture's width and height.
    pub size: [u32; 2],
    /// Each shader's module and reflection. In a ray pipeline, each closest-hit shader starts a hit group,
    /// which takes in the any-hit and intersection shaders that follow it.
    pub stages: Vec<(&'a [u32], &'a Shader)>,
    /// What is at each set and binding. Several with one binding are an array.
    pub resources: Vec<([u32; 2], Resource<'a>)>,
    /// The push constants, from offset 0.
    pub push_constants: &'a [u8],
    /// The id and bits of specialisation constants.
    pub constants: Vec<(u32, u32)>,
    /// Each vertex's inputs, by location and with no padding.
    pub vertices: &'a [u8],
    /// What the vertices make.
    pub topology: Topology,
    /// Vertices and instances, or else workgroups along x and y. Rays have the picture's size.
    pub count: [u32; 2],
    /// Whether nearer fragments hide farther ones.
    pub depth: bool,
}

/// What vertices make.
#[derive(Clone, Copy, Default)]
pub enum Topology {
    /// A triangle of each three.
    #[default]
    Triangles,
    /// A point of each.
    Points,
    /// A patch of each so many.
    Patches(u32),
}

/// What is at one binding.
#[derive(Clone, Copy)]
pub enum Resource<'a> {
    /// A uniform or storage buffer.
    Buffer(&'a [u8]),
    /// An image of this size, with a byte each for red, green, blue and alpha. If it is combined
    /// with a sampler, that is linear.
    Texture([u32; 2], &'a [u8]),
    /// A sampler that repeats the image.
    Sampler {
        /// Whether it blends the nearest texels.
        is_linear: bool,
    },
    /// The picture, as a storage image.
    Picture,
    /// An acceleration structure with an instance of each shape. An instance's index is also that
    /// of its hit group.
    World(&'a [Shape<'a>]),
}

/// Something that rays can hit. None is opaque unless the ray says so.
#[derive(Clone, Copy)]
pub enum Shape<'a> {
    /// The corners of triangles.
    Triangles(&'a [[[f32; 3]; 3]]),
    /// The least and greatest corner of boxes.
    Boxes(&'a [[[f32; 3]; 2]]),
}

/// A scene that is ready on the device.
pub struct Drawing {
    objects: Objects,
    picture: Image,
    record: Record,
}

/// Records commands.
type Record = Box<dyn Fn(&ash::Device, vk::CommandBuffer)>;

/// What every kind of pipeline is made from.
struct Parts<'a> {
    scene: &'a Scene<'a>,
    shaders: &'a [Shader],
    stages: &'a [vk::PipelineShaderStageCreateInfo<'a>],
    layout: vk::PipelineLayout,
    picture: Image,
}

fn flag(stage: Stage) -> vk::ShaderStageFlags {
    use vk::ShaderStageFlags as F;
    match stage {
        Stage::Vertex => F::VERTEX,
        Stage::TessellationControl => F::TESSELLATION_CONTROL,
        Stage::TessellationEvaluation => F::TESSELLATION_EVALUATION,
        Stage::Geometry => F::GEOMETRY,
        Stage::Fragment => F::FRAGMENT,
        Stage::Task => F::TASK_EXT,
        Stage::Mesh => F::MESH_EXT,
        Stage::RayGeneration => F::RAYGEN_KHR,
        Stage::Intersection => F::INTERSECTION_KHR,
        Stage::AnyHit => F::ANY_HIT_KHR,
        Stage::ClosestHit => F::CLOSEST_HIT_KHR,
        Stage::Miss => F::MISS_KHR,
        Stage::Callable => F::CALLABLE_KHR,
        _ => F::COMPUTE,
    }
}

impl Painter {
    /// Opens a device with all that it has for drawing.
    pub fn open(options: &VulkanOptions) -> Result<Self> {
        let gpu = Gpu::open_for(options, true)?;
        match gpu.context.adapter.can_draw {
            true => Ok(Self(Arc::new(gpu))),
            false => Err(Error::Unsupported(format!("{} cannot draw", gpu.info().name))),
        }
    }

    /// The device's description.
    pub fn info(&self) -> &DeviceInfo {
        self.0.info()
    }

    /// Has the driver compile a scene's shaders, and gives it the resources.
    ///
    /// # Safety
    ///
    /// Drivers trust their input: the modules must be valid, their reflection true, and the stages
    /// must make a pipeline.
    pub unsafe fn prepare(&self, scene: &Scene<'_>) -> Result<Drawing> {
        for (module, _) in &scene.stages {
            Scan::new(module)?;
            self.0.context.features.check(&Needs::of(module)?, &self.info().name)?;
        }
        let shaders: Vec<_> = scene.stages.iter().map(|it| it.1.clone()).collect();
        let mut objects = Objects::new(&self.0);
        let picture = objects.picture(scene.size)?;
        let all = shaders.iter().fold(Default::default(), |all, it| flag(it.stage) | all);
        let (layouts, sets) = objects.descriptor_sets(scene, &shaders, all, picture)?;
        let push_constants = self.push_constants(scene, &shaders)?;
        let layout = objects.pipeline_layout(&layouts, all, push_constants.len() as u32)?;

        let entry = |(&(constant_id, _), offset)| vk::SpecializationMapEntry {
            constant_id,
            offset,
            size: 4,
        };
        let entries: Vec<_> = scene.constants.iter().zip((0..).step_by(4)).map(entry).collect();
        let values: Vec<_> = scene.constants.iter().flat_map(|it| it.1.to_ne_bytes()).collect();
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&values);
        // A name from a module has no NUL.
        let names: Vec<_> = shaders.iter().flat_map(|it| CString::new(&*it.name)).collect();
        let mut stages = Vec::new();
        for ((&(module, _), shader), name) in scene.stages.iter().zip(&shaders).zip(&names) {
            let stage = vk::PipelineShaderStageCreateInfo::default().stage(flag(shader.stage));
            stages.push(
                stage.module(objects.module(module)?).name(name).specialization_info(&constants),
            );
        }

        let parts = Parts { scene, shaders: &shaders, stages: &stages, layout, picture };
        let (point, (pipeline, work)) = if all.contains(vk::ShaderStageFlags::RAYGEN_KHR) {
            (vk::PipelineBindPoint::RAY_TRACING_KHR, objects.ray_pipeline(&parts)?)
        } else if all == vk::ShaderStageFlags::COMPUTE {
            (vk::PipelineBindPoint::COMPUTE, objects.compute_pipeline(&parts)?)
        } else {
            (vk::PipelineBindPoint::GRAPHICS, objects.raster_pipeline(&parts)?)
        };
        // SAFETY: the sets and the constants are those of the pipeline's layout.
        let record: Record = Box::new(move |device, commands| unsafe {
            device.cmd_bind_pipeline(commands, point, pipeline);
            if !sets.is_empty() {
                device.cmd_bind_descriptor_sets(commands, point, layout, 0, &sets, &[]);
            }
            if !push_constants.is_empty() {
                device.cmd_push_constants(commands, layout, all, 0, &push_constants);
            }
            work(device, commands);
        });
        Ok(Drawing { objects, picture, record })
    }

    /// Padded to what the shaders declare.
    fn push_constants(&self, scene: &Scene<'_>, shaders: &[Shader]) -> Result<Vec<u8>> {
        let blocks = shaders.iter().filter_map(|shader| shader.push_constants.as_ref());
        let size = blocks.map(|it| u64::from(it.offset) + u64::from(it.size)).max().unwrap_or(0);
        let limit = self.0.context.adapter.limits.max_push_constants_size.into();
        within(size, limit, "maxPushConstantsSize", || {
            format!("the push constants have {size} bytes")
        })?;
        let mut bytes = scene.push_constants.to_vec();
        bytes.resize(size.next_multiple_of(4) as usize, 0);
        Ok(bytes)
    }
}

impl Drawing {
    /// Makes the picture, and gives the time that the device took if it can tell.
    pub fn draw(&self) -> Result<Option<Duration>> {
        self.objects.run(&self.record)
    }

    /// The picture, in rows from the top. What was never drawn is zero.
    pub fn pixels(&self) -> Result<Vec<[f32; 4]>> {
        self.objects.download(self.picture)
    }
}

fn descriptor_type(kind: DescriptorKind) -> Option<vk::DescriptorType> {
    use vk::DescriptorType as T;
    Some(match kind {
        DescriptorKind::StorageBuffer => T::STORAGE_BUFFER,
        DescriptorKind::UniformBuffer => T::UNIFORM_BUFFER,
        DescriptorKind::StorageImage => T::STORAGE_IMAGE,
        DescriptorKind::SampledImage => T::SAMPLED_IMAGE,
        DescriptorKind::CombinedImageSampler => T::COMBINED_IMAGE_SAMPLER,
        DescriptorKind::Sampler => T::SAMPLER,
        DescriptorKind::AccelerationStructure => T::ACCELERATION_STRUCTURE_KHR,
        _ => return None,
    })
}
