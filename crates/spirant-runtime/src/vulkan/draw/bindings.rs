//! Makes a scene's descriptor sets, from what its shaders declare.

use std::collections::BTreeMap;

use ash::vk;
use spirant_reflect::{Descriptor, DescriptorKind as Kind, Dimension, Shader};

use super::images::{GENERAL, Image};
use super::objects::Objects;
use super::{Resource, Scene, descriptor_type};
use crate::error::within;
use crate::vulkan::failed;
use crate::{Error, Result};

/// A binding, and what the scene has for it.
struct Binding<'a> {
    descriptor: &'a Descriptor,
    ty: vk::DescriptorType,
    resources: Vec<Resource<'a>>,
}

fn refuse(descriptor: &Descriptor, why: &str) -> Error {
    let Descriptor { name, kind, set, binding, .. } = descriptor;
    Error::Unsupported(format!("the {kind} `{name}` at set {set}, binding {binding} {why}"))
}

fn bindings<'a>(scene: &Scene<'a>, shaders: &'a [Shader]) -> Result<Vec<Binding<'a>>> {
    let mut all = BTreeMap::<_, &Descriptor>::new();
    for descriptor in shaders.iter().flat_map(|shader| &shader.descriptors) {
        let kept = all.entry([descriptor.set, descriptor.binding]).or_insert(descriptor);
        if kept.kind != descriptor.kind {
            return Err(refuse(descriptor, &format!("is a {} in another stage", kept.kind)));
        }
        if descriptor.size > kept.size {
            *kept = descriptor;
        }
    }
    let binding = |(place, descriptor): ([u32; 2], &'a Descriptor)| {
        let is_plain = descriptor.image.iter().all(|it| {
            let is_flat = it.dimension == Dimension::D2 && !it.arrayed && !it.multisampled;
            is_flat && it.scalar == "f32" && it.format.iter().all(|format| format == "Rgba32f")
        });
        let ty = descriptor_type(descriptor.kind).filter(|_| is_plain);
        let ty = ty.ok_or_else(|| refuse(descriptor, "is not a plain 2D image of floats"))?;
        let given = scene.resources.iter().filter(|it| it.0 == place);
        let resources: Vec<_> = given.map(|it| it.1).collect();
        match resources.len() < descriptor.count.unwrap_or(1) as usize {
            true => Err(refuse(descriptor, "is not given")),
            false => Ok(Binding { descriptor, ty, resources }),
        }
    };
    all.into_iter().map(binding).collect()
}

impl Objects {
    pub fn descriptor_sets(
        &mut self,
        scene: &Scene<'_>,
        shaders: &[Shader],
        stages: vk::ShaderStageFlags,
        picture: Image,
    ) -> Result<(Vec<vk::DescriptorSetLayout>, Vec<vk::DescriptorSet>)> {
        let (bindings, context) = (bindings(scene, shaders)?, self.context.clone());
        let Some(last) = bindings.last().map(|it| it.descriptor.set) else {
            return Ok(Default::default());
        };
        let (device, limit) = (&context.device, context.adapter.limits.max_bound_descriptor_sets);
        within(u64::from(last) + 1, limit.into(), "maxBoundDescriptorSets", || {
            format!("the shaders need descriptor sets up to number {last}")
        })?;
        let mut layouts = Vec::new();
        for set in 0..=last {
            let describe = |it: &Binding<'_>| {
                vk::DescriptorSetLayoutBinding::default()
                    .binding(it.descriptor.binding)
                    .descriptor_type(it.ty)
                    .descriptor_count(it.resources.len() as u32)
                    .stage_flags(stages)
            };
            let own: Vec<_> =
                bindings.iter().filter(|it| it.descriptor.set == set).map(describe).collect();
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&own);
            // SAFETY: the description is valid.
            let made = unsafe { device.create_descriptor_set_layout(&info, None) };
            layouts.push(self.own(
                "vkCreateDescriptorSetLayout",
                made,
                ash::Device::destroy_descriptor_set_layout,
            )?);
        }
        let size = |it: &Binding<'_>| vk::DescriptorPoolSize {
            ty: it.ty,
            descriptor_count: it.resources.len() as u32,
        };
        let sizes: Vec<_> = bindings.iter().map(size).collect();
        let info = vk::DescriptorPoolCreateInfo::default().max_sets(last + 1).pool_sizes(&sizes);
        // SAFETY: the pool has room for the layouts.
        let sets = unsafe {
            let made = device.create_descriptor_pool(&info, None);
            let pool =
                self.own("vkCreateDescriptorPool", made, ash::Device::destroy_descriptor_pool)?;
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool);
            device
                .allocate_descriptor_sets(&info.set_layouts(&layouts))
                .map_err(failed("vkAllocateDescriptorSets"))?
        };
        for Binding { descriptor, ty, resources } in bindings {
            let write = vk::WriteDescriptorSet::default()
                .dst_set(sets[descriptor.set as usize])
                .dst_binding(descriptor.binding)
                .descriptor_type(ty);
            for (element, resource) in (0..).zip(resources) {
                self.fill(write.dst_array_element(element), descriptor, resource, picture)?;
            }
        }
        Ok((layouts, sets))
    }

    fn fill(
        &mut self,
        write: vk::WriteDescriptorSet<'_>,
        descriptor: &Descriptor,
        resource: Resource<'_>,
        picture: Image,
    ) -> Result<()> {
        let context = self.context.clone();
        // SAFETY: each write below has the binding's type, and the set is not in use.
        let update = |write: vk::WriteDescriptorSet<'_>| unsafe {
            context.device.update_descriptor_sets(&[write], &[])
        };
        let image = vk::DescriptorImageInfo::default().image_layout(GENERAL);
        match (descriptor.kind, resource) {
            (Kind::StorageBuffer | Kind::UniformBuffer, Resource::Buffer(bytes)) => {
                let (limits, size) = (&context.adapter.limits, u64::from(descriptor.size));
                let (range, limit, name) = match descriptor.kind {
                    Kind::UniformBuffer => {
                        (size, limits.max_uniform_buffer_range, "maxUniformBufferRange")
                    }
                    _ => (
                        size.max(bytes.len() as u64),
                        limits.max_storage_buffer_range,
                        "maxStorageBufferRange",
                    ),
                };
                within(range, limit.into(), name, || {
                    format!("`{}` has {range} bytes", descriptor.name)
                })?;
                let (buffer, range) =
                    (self.buffer(bytes, size, Default::default())?.buffer, crate::padded(range));
                update(write.buffer_info(&[vk::DescriptorBufferInfo { buffer, offset: 0, range }]));
            }
            (Kind::SampledImage | Kind::CombinedImageSampler, Resource::Texture(size, texels)) => {
                let image = image.image_view(self.texture(size, texels)?.view);
                update(write.image_info(&[image.sampler(self.sampler(true)?)]));
            }
            (Kind::Sampler, Resource::Sampler { is_linear }) => {
                update(write.image_info(&[image.sampler(self.sampler(is_linear)?)]));
            }
            (Kind::StorageImage, Resource::Picture) => {
                update(write.image_info(&[image.image_view(picture.view)]))
            }
            (Kind::AccelerationStructure, Resource::World(shapes)) => {
                let world = [self.world(shapes)?];
                let mut world = vk::WriteDescriptorSetAccelerationStructureKHR::default()
                    .acceleration_structures(&world);
                update(write.descriptor_count(1).push_next(&mut world));
            }
            _ => return Err(refuse(descriptor, "is given something else")),
        }
        Ok(())
    }
}
