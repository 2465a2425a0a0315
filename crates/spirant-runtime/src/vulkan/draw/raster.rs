//! Pipelines that draw vertices or meshes.

use ash::{ext, vk};
use spirant_reflect::{Shader, Stage, Variable};

use super::images::{GENERAL, Image};
use super::objects::Objects;
use super::{Parts, Record, Topology};
use crate::{Error, Result};

/// A vertex shader's inputs, and the bytes of one vertex.
fn attributes(shader: &Shader) -> Result<(Vec<vk::VertexInputAttributeDescription>, u32)> {
    use vk::Format as F;
    let (mut attributes, mut offset) = (Vec::new(), 0);
    for Variable { name, ty, location, .. } in &shader.inputs {
        let Some(first) = *location else { continue };
        let formats = match &*ty.scalar {
            "f32" => [F::R32_SFLOAT, F::R32G32_SFLOAT, F::R32G32B32_SFLOAT, F::R32G32B32A32_SFLOAT],
            "u32" => [F::R32_UINT, F::R32G32_UINT, F::R32G32B32_UINT, F::R32G32B32A32_UINT],
            "i32" => [F::R32_SINT, F::R32G32_SINT, F::R32G32B32_SINT, F::R32G32B32A32_SINT],
            _ => return Err(Error::Unsupported(format!("the vertex input `{name}` is a `{ty}`"))),
        };
        let format = formats[ty.lanes as usize - 1];
        for location in first..first + ty.columns * ty.lengths.iter().product::<u32>() {
            attributes.push(vk::VertexInputAttributeDescription {
                location,
                binding: 0,
                format,
                offset,
            });
            offset += 4 * ty.lanes;
        }
    }
    Ok((attributes, offset))
}

impl Objects {
    /// A pass that clears the picture and any depths, and draws into them.
    fn pass(
        &mut self,
        picture: Image,
        depth: Option<Image>,
    ) -> Result<(vk::RenderPass, vk::Framebuffer)> {
        let images: Vec<_> = [picture].into_iter().chain(depth).collect();
        let describe = |image: &Image| {
            vk::AttachmentDescription::default()
                .format(image.format)
                .samples(vk::SampleCountFlags::TYPE_1)
                .load_op(vk::AttachmentLoadOp::CLEAR)
                .stencil_load_op(vk::AttachmentLoadOp::DONT_CARE)
                .final_layout(GENERAL)
        };
        let attachments: Vec<_> = images.iter().map(describe).collect();
        let [color, depths] =
            [0, 1].map(|attachment| [vk::AttachmentReference { attachment, layout: GENERAL }]);
        let subpass = vk::SubpassDescription::default().color_attachments(&color);
        let subpass = [depth.map_or(subpass, |_| subpass.depth_stencil_attachment(&depths[0]))];
        let views: Vec<_> = images.iter().map(|image| image.view).collect();
        let (context, vk::Extent2D { width, height }) = (self.context.clone(), picture.extent);
        // SAFETY: the images were made to be attachments, and have one size.
        unsafe {
            let info =
                vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpass);
            let made = context.device.create_render_pass(&info, None);
            let pass = self.own("vkCreateRenderPass", made, ash::Device::destroy_render_pass)?;
            let info = vk::FramebufferCreateInfo::default().render_pass(pass).attachments(&views);
            let made = context
                .device
                .create_framebuffer(&info.width(width).height(height).layers(1), None);
            Ok((pass, self.own("vkCreateFramebuffer", made, ash::Device::destroy_framebuffer)?))
        }
    }

    pub fn raster_pipeline(&mut self, parts: &Parts<'_>) -> Result<(vk::Pipeline, Record)> {
        let (scene, extent) = (parts.scene, parts.picture.extent);
        let usage = vk::ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT;
        let depths = scene.depth.then(|| self.image(extent, vk::Format::D32_SFLOAT, usage));
        let (pass, framebuffer) = self.pass(parts.picture, depths.transpose()?)?;

        let vertex = parts.shaders.iter().find(|shader| shader.stage == Stage::Vertex);
        let (attributes, stride) = vertex.map(attributes).transpose()?.unwrap_or_default();
        let binding = [vk::VertexInputBindingDescription::default().stride(stride)];
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&binding)
            .vertex_attribute_descriptions(&attributes);
        let (topology, points) = match scene.topology {
            Topology::Triangles => (vk::PrimitiveTopology::TRIANGLE_LIST, 1),
            Topology::Points => (vk::PrimitiveTopology::POINT_LIST, 1),
            Topology::Patches(points) => (vk::PrimitiveTopology::PATCH_LIST, points),
        };
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(topology);
        let patches =
            vk::PipelineTessellationStateCreateInfo::default().patch_control_points(points);
        let viewport =
            vk::Viewport::default().width(extent.width as f32).height(extent.height as f32);
        let (viewport, area) = ([viewport.max_depth(1.0)], [vk::Rect2D::from(extent)]);
        let view =
            vk::PipelineViewportStateCreateInfo::default().viewports(&viewport).scissors(&area);
        let raster = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let samples = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(scene.depth)
            .depth_write_enable(scene.depth)
            .depth_compare_op(vk::CompareOp::LESS);
        let channels = [vk::PipelineColorBlendAttachmentState::default()
            .color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&channels);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(parts.stages)
            .vertex_input_state(&input)
            .input_assembly_state(&assembly)
            .tessellation_state(&patches)
            .viewport_state(&view)
            .rasterization_state(&raster)
            .multisample_state(&samples)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .layout(parts.layout)
            .render_pass(pass);
        let context = self.context.clone();
        // SAFETY: the caller of `prepare` vouched that the stages fit together.
        let made =
            unsafe { context.device.create_graphics_pipelines(Default::default(), &[info], None) };
        let pipeline = self.own_pipeline(made)?;

        let [x, y] = scene.count;
        let size = u64::from(stride) * u64::from(x);
        let vertices =
            self.buffer(scene.vertices, size, vk::BufferUsageFlags::VERTEX_BUFFER)?.buffer;
        let meshes = vertex
            .is_none()
            .then(|| ext::mesh_shader::Device::new(&context.instance.raw, &context.device));
        let record: Record = Box::new(move |device, commands| {
            let far = vk::ClearDepthStencilValue { depth: 1.0, stencil: 0 };
            let clear = [vk::ClearValue::default(), vk::ClearValue { depth_stencil: far }];
            let begin = vk::RenderPassBeginInfo::default()
                .render_pass(pass)
                .framebuffer(framebuffer)
                .render_area(area[0])
                .clear_values(&clear);
            // SAFETY: the pipeline and its sets are bound before this, and the buffer has every vertex.
            unsafe {
                device.cmd_begin_render_pass(commands, &begin, vk::SubpassContents::INLINE);
                device.cmd_bind_vertex_buffers(commands, 0, &[vertices], &[0]);
                match &meshes {
                    Some(meshes) => meshes.cmd_draw_mesh_tasks(commands, x, y, 1),
                    None => device.cmd_draw(commands, x, y, 0, 0),
                }
                device.cmd_end_render_pass(commands);
            }
        });
        Ok((pipeline, record))
    }
}
