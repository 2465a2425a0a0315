//! Matches each `--arg` of `spirant render` to a binding.

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::io::Cursor;
use std::path::Path;

use png::ColorType;
use spirant::reflect::{Descriptor, DescriptorKind, Param, ParamKind, Shader};
use spirant_runtime::draw::Resource;

use crate::failure::{Failure, Result};
use crate::run::{argument, split_at};

/// What the shaders get.
#[derive(Default)]
pub struct Bindings {
    given: Vec<([u32; 2], Given)>,
    pub push_constants: Vec<u8>,
}

enum Given {
    Buffer(Vec<u8>),
    Texture([u32; 2], Vec<u8>),
    Sampler,
}

impl Bindings {
    pub fn parse(shaders: &[&Shader], specs: &[OsString]) -> Result<Self> {
        let mut descriptors: Vec<_> = shaders.iter().flat_map(|it| &it.descriptors).collect();
        descriptors.sort_by_key(|it| (it.set, it.binding, std::cmp::Reverse(it.size)));
        descriptors.dedup_by_key(|it| (it.set, it.binding));
        descriptors.iter().try_for_each(|it| check(it))?;
        let blocks = shaders.iter().filter_map(|shader| shader.push_constants.as_ref());
        let block = blocks.max_by_key(|it| it.offset.saturating_add(it.size));

        let taking = descriptors.iter().filter(|it| it.kind != DescriptorKind::Sampler);
        let mut names: Vec<_> = taking.map(|it| format!("the {} `{}`", it.kind, it.name)).collect();
        names.extend(block.map(|it| format!("the push constants `{}`", it.name)));
        if names.len() != specs.len() {
            let failure = Failure::usage(format!(
                "the picture takes {} --arg, not {}",
                names.len(),
                specs.len()
            ));
            return Err(match &names[..] {
                [] => failure,
                _ => failure.help(format!("they are, in order: {}", names.join(", "))),
            });
        }

        let (mut bindings, mut specs) = (Self::default(), specs.iter());
        let mut next = || specs.next().map_or(OsStr::new(""), OsString::as_os_str);
        for Descriptor { name, set, binding, kind, size, .. } in descriptors {
            let given = match kind {
                DescriptorKind::Sampler => Given::Sampler,
                DescriptorKind::StorageBuffer => {
                    Given::Buffer(bytes(name, ParamKind::Pointer, 0, next())?)
                }
                DescriptorKind::UniformBuffer => {
                    Given::Buffer(bytes(name, ParamKind::Uniform, *size, next())?)
                }
                _ => texture(name, next())?,
            };
            bindings.given.push(([*set, *binding], given));
        }
        if let Some(block) = block {
            let size = block.offset.saturating_add(block.size);
            bindings.push_constants = bytes(&block.name, ParamKind::Value, size, next())?;
        }
        Ok(bindings)
    }

    pub fn resources(&self) -> Vec<([u32; 2], Resource<'_>)> {
        let resources = self.given.iter().map(|(place, given)| match given {
            Given::Buffer(bytes) => (*place, Resource::Buffer(bytes)),
            Given::Texture(size, texels) => (*place, Resource::Texture(*size, texels)),
            Given::Sampler => (*place, Resource::Sampler { is_linear: true }),
        });
        resources.collect()
    }
}

fn check(Descriptor { name, kind, count, .. }: &Descriptor) -> Result<()> {
    use DescriptorKind::*;
    let what = match kind {
        _ if *count != Some(1) => "array",
        StorageBuffer | UniformBuffer | SampledImage | CombinedImageSampler | Sampler => {
            return Ok(());
        }
        _ => &kind.to_string(),
    };
    Err(Failure::error(format!("the {what} `{name}` cannot be given"))
        .help("`spirant render` binds single buffers, sampled 2D images and samplers"))
}

fn bytes(name: &str, kind: ParamKind, size: u32, spec: &OsStr) -> Result<Vec<u8>> {
    let mut param = Param::default();
    (param.name, param.kind, param.size) = (name.to_owned(), kind, size);
    Ok(argument(&param, spec, true)?.bytes)
}

fn texture(name: &str, spec: &OsStr) -> Result<Given> {
    match split_at(spec, '@') {
        Some((before, path)) if before.is_empty() => {
            read_png(&path).map_err(|why| Failure::file("read", &path, why))
        }
        _ => Err(Failure::usage(format!("wrong --arg for `{name}`: it is an image"))
            .help("it takes `@file.png`")),
    }
}

fn read_png(path: &Path) -> Result<Given, Box<dyn Error>> {
    let mut decoder = png::Decoder::new(Cursor::new(spirant_report::input::read(path)?));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let size = reader.output_buffer_size().filter(|&size| size < 1 << 30);
    let mut bytes = vec![0; size.ok_or("it is too large")?];
    let frame = reader.next_frame(&mut bytes)?;
    let texels =
        bytes[..frame.buffer_size()].chunks(frame.color_type.samples()).flat_map(|it| match frame
            .color_type
        {
            ColorType::Rgba => [it[0], it[1], it[2], it[3]],
            ColorType::Rgb => [it[0], it[1], it[2], 255],
            ColorType::GrayscaleAlpha => [it[0], it[0], it[0], it[1]],
            _ => [it[0], it[0], it[0], 255],
        });
    Ok(Given::Texture([frame.width, frame.height], texels.collect()))
}
