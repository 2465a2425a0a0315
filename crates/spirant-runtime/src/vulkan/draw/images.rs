//! Images and samplers. Every image with colours stays in the general layout.

use ash::vk::{self, ImageUsageFlags as Usage};

use super::objects::Objects;
use crate::error::within;
use crate::vulkan::Memory;
use crate::vulkan::memory::Home;
use crate::{Error, Result};

pub const GENERAL: vk::ImageLayout = vk::ImageLayout::GENERAL;

#[derive(Clone, Copy)]
pub struct Image {
    raw: vk::Image,
    pub view: vk::ImageView,
    pub format: vk::Format,
    pub extent: vk::Extent2D,
}

fn whole(aspect: vk::ImageAspectFlags) -> vk::ImageSubresourceRange {
    vk::ImageSubresourceRange::default().aspect_mask(aspect).level_count(1).layer_count(1)
}

impl Image {
    fn region(self) -> [vk::BufferImageCopy; 1] {
        let layers = vk::ImageSubresourceLayers::default().aspect_mask(vk::ImageAspectFlags::COLOR);
        let region = vk::BufferImageCopy::default().image_subresource(layers.layer_count(1));
        [region.image_extent(self.extent.into())]
    }

    /// Records its change to the general layout, for a transfer to fill it.
    fn start(self, device: &ash::Device, commands: vk::CommandBuffer) {
        use vk::PipelineStageFlags as Stage;
        let barrier = vk::ImageMemoryBarrier::default()
            .image(self.raw)
            .new_layout(GENERAL)
            .dst_access_mask(vk::AccessFlags::TRANSFER_WRITE)
            .subresource_range(whole(vk::ImageAspectFlags::COLOR));
        let (from, to, flags) = (Stage::TOP_OF_PIPE, Stage::TRANSFER, Default::default());
        // SAFETY: the commands are being recorded.
        unsafe { device.cmd_pipeline_barrier(commands, from, to, flags, &[], &[], &[barrier]) };
    }
}

impl Objects {
    pub fn image(
        &mut self,
        extent: vk::Extent2D,
        format: vk::Format,
        usage: Usage,
    ) -> Result<Image> {
        let (context, vk::Extent2D { width, height }) = (self.context.clone(), extent);
        let (device, adapter) = (&context.device, &context.adapter);
        let what = || format!("an image is {width} by {height}");
        let limit = adapter.limits.max_image_dimension2_d.into();
        within(width.max(height).into(), limit, "maxImageDimension2D", what)?;
        if width == 0 || height == 0 {
            return Err(Error::Argument(what()));
        }
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(format)
            .extent(extent.into())
            .mip_levels(1)
            .array_layers(1)
            .samples(vk::SampleCountFlags::TYPE_1)
            .usage(usage);
        let aspect = match usage.contains(Usage::DEPTH_STENCIL_ATTACHMENT) {
            true => vk::ImageAspectFlags::DEPTH,
            false => vk::ImageAspectFlags::COLOR,
        };
        // SAFETY: the size is within the limits, and the memory is of a type that the image takes.
        unsafe {
            let raw = self.own(
                "vkCreateImage",
                device.create_image(&info, None),
                ash::Device::destroy_image,
            )?;
            let needs = device.get_image_memory_requirements(raw);
            within(needs.size, adapter.max_allocation, "maxMemoryAllocationSize", || {
                format!("{} and has {} bytes", what(), needs.size)
            })?;
            let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size);
            let info = info.memory_type_index(needs.memory_type_bits.trailing_zeros());
            let memory = device.allocate_memory(&info, None);
            let memory = self.own("vkAllocateMemory", memory, ash::Device::free_memory)?;
            let info = vk::ImageViewCreateInfo::default()
                .image(raw)
                .view_type(vk::ImageViewType::TYPE_2D)
                .format(format)
                .subresource_range(whole(aspect));
            let view = device
                .bind_image_memory(raw, memory, 0)
                .and_then(|()| device.create_image_view(&info, None));
            let view = self.own("vkCreateImageView", view, ash::Device::destroy_image_view)?;
            Ok(Image { raw, view, format, extent })
        }
    }

    pub fn picture(&mut self, [width, height]: [u32; 2]) -> Result<Image> {
        let usage =
            Usage::COLOR_ATTACHMENT | Usage::STORAGE | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        let image =
            self.image(vk::Extent2D { width, height }, vk::Format::R32G32B32A32_SFLOAT, usage)?;
        self.run(|device, commands| {
            image.start(device, commands);
            let (zero, all) = (Default::default(), [whole(vk::ImageAspectFlags::COLOR)]);
            // SAFETY: the image is in that layout.
            unsafe { device.cmd_clear_color_image(commands, image.raw, GENERAL, &zero, &all) };
        })?;
        Ok(image)
    }

    pub fn texture(&mut self, [width, height]: [u32; 2], texels: &[u8]) -> Result<Image> {
        let usage = Usage::SAMPLED | Usage::TRANSFER_DST;
        let image =
            self.image(vk::Extent2D { width, height }, vk::Format::R8G8B8A8_UNORM, usage)?;
        let from =
            self.buffer(texels, 4 * u64::from(width) * u64::from(height), Default::default())?;
        self.run(|device, commands| {
            image.start(device, commands);
            // SAFETY: the buffer has a texel for each of the image's.
            unsafe {
                device.cmd_copy_buffer_to_image(
                    commands,
                    from.buffer,
                    image.raw,
                    GENERAL,
                    &image.region(),
                )
            };
        })?;
        Ok(image)
    }

    pub fn sampler(&mut self, is_linear: bool) -> Result<vk::Sampler> {
        let filter = if is_linear { vk::Filter::LINEAR } else { vk::Filter::NEAREST };
        let info = vk::SamplerCreateInfo::default().mag_filter(filter).min_filter(filter);
        // SAFETY: the description is valid.
        let made = unsafe { self.context.device.create_sampler(&info, None) };
        self.own("vkCreateSampler", made, ash::Device::destroy_sampler)
    }

    pub fn download(&self, picture: Image) -> Result<Vec<[f32; 4]>> {
        let size = 16 * u64::from(picture.extent.width) * u64::from(picture.extent.height);
        let to = Memory::new(&self.context, size, Home::Host)?;
        // SAFETY: the buffer has room for the picture.
        self.run(|device, commands| unsafe {
            device.cmd_copy_image_to_buffer(
                commands,
                picture.raw,
                GENERAL,
                to.buffer,
                &picture.region(),
            );
        })?;
        // SAFETY: the copy has ended, the mapping is aligned, and any bits are a float.
        Ok(unsafe { to.host_bytes().align_to().1 }.to_vec())
    }
}
