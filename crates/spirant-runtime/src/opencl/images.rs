//! Images and samplers. An image lasts for one launch, and its pixels live in a buffer.

use std::ptr::{null, null_mut};

use opencl3::command_queue::{CommandQueue, enqueue_copy_image_to_buffer};
use opencl3::event::Event;
use opencl3::memory::{self as cl, ClMem, Sampler};
use spirant_reflect::Param;

use super::{Gpu, Memory, failed};
use crate::Result;
use crate::arguments::{Pixels, wrong};
use crate::split::volume;

/// An image with a copy of a buffer's pixels.
pub struct Image<'a> {
    pub raw: cl::Image,
    home: &'a Memory,
    region: [usize; 3],
}

impl<'a> Image<'a> {
    /// Queues the copy. `bytes` is the length that the buffer's owner gave it.
    pub fn new(
        gpu: &Gpu,
        queue: &CommandQueue,
        param: &Param,
        (home, bytes): (&'a Memory, u64),
        Pixels { size, channel_order, channel_type }: Pixels,
    ) -> Result<Self> {
        let region @ [x, y, z] = size.map(|side| side as usize);
        let (image_type, image_array_size, is_flat) = match &*param.type_name {
            "image1d_t" => (cl::CL_MEM_OBJECT_IMAGE1D, 0, y == 1 && z == 1),
            "image1d_array_t" => (cl::CL_MEM_OBJECT_IMAGE1D_ARRAY, y, z == 1),
            "image2d_t" => (cl::CL_MEM_OBJECT_IMAGE2D, 0, z == 1),
            "image2d_array_t" => (cl::CL_MEM_OBJECT_IMAGE2D_ARRAY, z, true),
            _ => (cl::CL_MEM_OBJECT_IMAGE3D, 0, true),
        };
        if !is_flat || size.contains(&0) {
            return Err(wrong(param, format!("cannot have the size {x},{y},{z}")));
        }
        let format = cl::cl_image_format {
            image_channel_order: channel_order,
            image_channel_data_type: channel_type,
        };
        let description = cl::cl_image_desc {
            image_type,
            image_width: x,
            image_height: y,
            image_depth: z,
            image_array_size,
            image_row_pitch: 0,
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: null_mut(),
        };
        // SAFETY: there is no host memory to go with it, and the driver checks the rest.
        let raw = unsafe {
            cl::Image::create(
                &gpu.context,
                cl::CL_MEM_READ_WRITE,
                &format,
                &description,
                null_mut(),
            )
        };
        let mut raw =
            raw.map_err(|error| wrong(param, format!("cannot be such an image: {error}")))?;
        let pixel = raw.element_size().map_err(failed("clGetImageInfo"))?;
        let wanted = volume(size).saturating_mul(pixel as u64);
        if wanted != bytes {
            return Err(wrong(
                param,
                format!("has {wanted} bytes of pixels, but its buffer has {bytes}"),
            ));
        }
        // SAFETY: the arrays have three sides, and the buffer has every pixel.
        unsafe {
            queue.enqueue_copy_buffer_to_image(
                &home.raw,
                &mut raw,
                0,
                [0; 3].as_ptr(),
                region.as_ptr(),
                &[],
            )
        }
        .map_err(failed("clEnqueueCopyBufferToImage"))?;
        Ok(Self { raw, home, region })
    }

    /// Queues the copy of its pixels back to the buffer.
    pub fn store(&self, queue: &CommandQueue) -> Result<Event> {
        let (from, to, region) = (self.raw.get(), self.home.raw.get(), self.region.as_ptr());
        // SAFETY: as for the copy that filled it.
        unsafe {
            enqueue_copy_image_to_buffer(
                queue.get(),
                from,
                to,
                [0; 3].as_ptr(),
                region,
                0,
                0,
                null(),
            )
        }
        .map(Event::new)
        .map_err(|code| failed("clEnqueueCopyImageToBuffer")(code.into()))
    }
}

/// The sampler for OpenCL C's `CLK_` flags.
pub fn sampler(gpu: &Gpu, param: &Param, flags: u32) -> Result<Sampler> {
    let (normalized, addressing, filter) = (flags & 1, flags >> 1 & 7, flags >> 4);
    let filter = if filter == 2 { cl::CL_FILTER_LINEAR } else { cl::CL_FILTER_NEAREST };
    Sampler::create(&gpu.context, normalized, cl::CL_ADDRESS_NONE + addressing, filter)
        .map_err(|error| wrong(param, format!("cannot be such a sampler: {error}")))
}
