//! Draws the scene through wgpu. Nothing here is particular to Spirant.

use mesh_shaders::View;
use wgpu::util::DeviceExt;
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use crate::Result;
use crate::scene::{Scene, TEXELS, Vertex};

const COLOR: TextureFormat = TextureFormat::Rgba8Unorm;
const DEPTH: TextureFormat = TextureFormat::Depth32Float;

pub fn draw(source: wgpu::ShaderSource<'_>, scene: &Scene, side: u32) -> Result<Vec<[u8; 4]>> {
    let adapter =
        pollster::block_on(wgpu::Instance::default().request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
    let pipeline = pipeline(&device, source);
    let bindings = bindings(&device, &queue, &pipeline, scene);
    let vertices = buffer(&device, bytemuck::cast_slice(&scene.triangles), BufferUsages::VERTEX);
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
    let [picture, depths] =
        [COLOR, DEPTH].map(|format| device.create_texture(&square(side, format, usage)));

    let mut commands = device.create_command_encoder(&Default::default());
    let mut pass = commands.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &picture.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &depths.create_view(&Default::default()),
            depth_ops: Some(wgpu::Operations {
                load: wgpu::LoadOp::Clear(1.0),
                ..Default::default()
            }),
            stencil_ops: None,
        }),
        ..Default::default()
    });
    pass.set_pipeline(&pipeline);
    pass.set_bind_group(0, &bindings, &[]);
    pass.set_vertex_buffer(0, vertices.slice(..));
    pass.draw(0..3 * scene.triangles.len() as u32, 0..1);
    drop(pass);

    let row = (4 * side).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let zeros = vec![0; row as usize * side as usize];
    let staging = buffer(&device, &zeros, BufferUsages::COPY_DST | BufferUsages::MAP_READ);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row), ..Default::default() };
    let to = wgpu::TexelCopyBufferInfo { buffer: &staging, layout };
    commands.copy_texture_to_buffer(picture.as_image_copy(), to, picture.size());
    queue.submit([commands.finish()]);
    staging.map_async(wgpu::MapMode::Read, .., drop);
    device.poll(wgpu::PollType::wait_indefinitely())?;
    let bytes = staging.get_mapped_range(..)?;
    Ok(bytes
        .chunks(row as usize)
        .flat_map(|row| &row.as_chunks().0[..side as usize])
        .copied()
        .collect())
}

fn pipeline(device: &wgpu::Device, source: wgpu::ShaderSource<'_>) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("place"),
            compilation_options: Default::default(),
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Vertex>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2],
            })],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some("paint"),
            compilation_options: Default::default(),
            targets: &[Some(COLOR.into())],
        }),
        depth_stencil: Some(wgpu::DepthStencilState {
            format: DEPTH,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::Less),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        primitive: Default::default(),
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn bindings(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    pipeline: &wgpu::RenderPipeline,
    scene: &Scene,
) -> wgpu::BindGroup {
    let View { world_to_clip, eye, lamp } = scene.view;
    let view = [&world_to_clip.to_cols_array()[..], &eye.to_array(), &lamp.to_array()].concat();
    let view = buffer(device, bytemuck::cast_slice(&view), BufferUsages::UNIFORM);
    let texture = square(TEXELS as u32, COLOR, TextureUsages::TEXTURE_BINDING);
    let texels = bytemuck::bytes_of(&scene.texture);
    let texture = device.create_texture_with_data(queue, &texture, Default::default(), texels);
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: wgpu::AddressMode::Repeat,
        address_mode_v: wgpu::AddressMode::Repeat,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
    let texture = texture.create_view(&Default::default());
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            entry(0, view.as_entire_binding()),
            entry(1, wgpu::BindingResource::TextureView(&texture)),
            entry(2, wgpu::BindingResource::Sampler(&sampler)),
        ],
    })
}

fn buffer(device: &wgpu::Device, contents: &[u8], usage: BufferUsages) -> wgpu::Buffer {
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
}

fn square(
    side: u32,
    format: TextureFormat,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}
