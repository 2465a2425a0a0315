//! `--save`: checked before the run, and written after it.

use std::ffi::OsStr;
use std::path::PathBuf;

use png::ColorType;
use spirant_runtime::reflect::Kernel;

use super::arguments::split_at;
use crate::data::{Array, npy};
use crate::failure::{Failure, Result};
use crate::output;

pub struct Save {
    pub index: usize,
    path: PathBuf,
    format: Format,
}

enum Format {
    Npy,
    Raw,
    Png { width: u32, height: u32, color: ColorType },
}

impl Save {
    pub fn parse(
        spec: &OsStr,
        kernel: &Kernel,
        arrays: &[Array],
        threads: [u32; 3],
    ) -> Result<Self> {
        let wrong = |why: String| Failure::usage(format!("wrong --save {}: {why}", spec.display()));
        let (name, path) = split_at(spec, '=').ok_or_else(|| wrong("write PARAM=FILE".into()))?;
        let names: Vec<_> = kernel.params.iter().map(|param| &*param.name).collect();
        let index = (names.iter().position(|it| *it == name))
            .or_else(|| name.parse().ok().filter(|&index| index < names.len()))
            .ok_or_else(|| wrong(format!("the parameters, from 0, are {}", names.join(", "))))?;
        let array = &arrays[index];
        let extension = path.extension().map(OsStr::to_ascii_lowercase).unwrap_or_default();
        let format = match extension.to_str() {
            Some("npy") => npy::dtype(array.scalar).map(|_| Format::Npy),
            Some("bin") => Ok(Format::Raw),
            Some("png") => picture(array, threads),
            _ => Err("the file's name must end in .npy, .bin or .png".into()),
        };
        Ok(Self { index, path, format: format.map_err(wrong)? })
    }

    fn encode(&self, array: &Array) -> Result<Vec<u8>, String> {
        match self.format {
            Format::Npy => npy::write(array),
            Format::Raw => Ok(array.bytes.clone()),
            Format::Png { width, height, color } => {
                encode_png([width, height], color, &array.bytes)
            }
        }
    }
}

pub fn encode_png(
    [width, height]: [u32; 2],
    color: ColorType,
    bytes: &[u8],
) -> Result<Vec<u8>, String> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(color);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(bytes)?;
        writer.finish()
    });
    written.map(|()| file).map_err(|error| error.to_string())
}

/// A picture has the launch's size, or else the argument's shape.
fn picture(array: &Array, threads: [u32; 3]) -> Result<Format, String> {
    let (width, height) = match (threads, &array.shape[..]) {
        ([width, height @ (2..), 1], _) => (width, height),
        (_, &[height, width] | &[height, width, _]) if !array.bytes.is_empty() => {
            (width as u32, height as u32)
        }
        _ => return Err("a picture needs `--threads WIDTH,HEIGHT`, or a shape".into()),
    };
    let (pixels, bytes) = (u64::from(width) * u64::from(height), array.bytes.len() as u64);
    let color = [ColorType::Grayscale, ColorType::Rgb, ColorType::Rgba]
        .into_iter()
        .find(|color| pixels > 0 && pixels.checked_mul(color.samples() as u64) == Some(bytes))
        .ok_or(format!("{bytes} bytes are not {width} by {height} pixels of 1, 3 or 4 bytes"))?;
    Ok(Format::Png { width, height, color })
}

pub fn write_all(saves: &[Save], arrays: &[Array]) -> Result<()> {
    let mut files = Vec::new();
    for save in saves {
        let bytes = save.encode(&arrays[save.index]);
        files.push((&*save.path, bytes.map_err(|why| Failure::file("write", &save.path, why))?));
    }
    output::replace_files(&files)
}
