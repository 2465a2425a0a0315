//! Sets a kernel's arguments, and queues what runs it.

use std::ffi::c_void;
use std::ptr::null;

use opencl3::command_queue::CommandQueue;
use opencl3::event::Event;
use opencl3::kernel::set_kernel_arg;
use opencl3::memory::{ClMem, Sampler};
use spirant_reflect::Kernel;

use super::images::{self, Image};
use super::ranges::{Range, ranges};
use super::{Gpu, Memory, failed};
use crate::arguments::{Bound, Resource, Special};
use crate::buffer::{Contents, Storage};
use crate::program::bindings;
use crate::split::Split;
use crate::{Error, Result};

/// The commands of one launch.
pub struct Commands<'a> {
    gpu: &'a Gpu,
    queue: &'a CommandQueue,
    kernel: &'a opencl3::kernel::Kernel,
    /// The first that runs the kernel, if there are several.
    pub first: Option<Event>,
    pub last: Option<Event>,
    pub samplers: Vec<Sampler>,
}

fn memory(contents: &Contents) -> &Memory {
    match &contents.storage {
        Storage::OpenCl(_, memory) => memory,
        _ => unreachable!("the buffer is this device's"),
    }
}

impl<'a> Commands<'a> {
    pub fn new(gpu: &'a Gpu, queue: &'a CommandQueue, kernel: &'a opencl3::kernel::Kernel) -> Self {
        Self { gpu, queue, kernel, first: None, last: None, samplers: Vec::new() }
    }

    /// Launches a kernel that has a launch block, and whose hidden buffers are set.
    pub fn lowered(&mut self, kernel: &Kernel, bound: &mut Bound, split: &Split) -> Result<()> {
        for (binding, resource) in &bound.resources {
            if let Resource::Buffer { contents, .. } = resource {
                self.set_buffer(*binding, memory(contents))?;
            }
        }
        let (first, size) = (bindings(kernel).count() as u32, bound.specialization.workgroup_size);
        split.for_each(&mut bound.push_constants, |block, groups| {
            (first..).zip(block.chunks(4)).try_for_each(|(index, word)| self.set(index, word))?;
            let global = [0, 1, 2].map(|axis| groups[axis] as usize * size[axis] as usize);
            self.run(Range { offset: [0; 3], global, local: Some(size), dimensions: 3 })
        })
    }

    /// Launches a kernel that has only its source's parameters.
    pub fn direct(&mut self, kernel: &Kernel, bound: &Bound, sees_launch: bool) -> Result<()> {
        let ranges = ranges(kernel, bound, self.gpu.adapter.has_uneven_launches, sees_launch)?;
        let mut images = Vec::new();
        for (index, param) in (0..).zip(&kernel.params) {
            let resource = bound.resources.iter().find(|it| it.0 == index).map(|it| &it.1);
            let special = bound.specials.iter().find(|it| it.0 == index as usize).map(|it| it.1);
            match (special, resource) {
                (Some(Special::Workgroup(bytes)), _) => {
                    // SAFETY: the reflection says that the parameter points to workgroup memory.
                    unsafe { self.kernel.set_arg_local_buffer(index, bytes.max(1) as usize) }
                        .map_err(failed("clSetKernelArg"))?;
                }
                (Some(Special::Sampler(flags)), _) => {
                    let sampler = images::sampler(self.gpu, param, flags)?;
                    self.set_object(index, sampler.get())?;
                    self.samplers.push(sampler);
                }
                (Some(Special::Image(pixels)), Some(Resource::Buffer { contents, .. })) => {
                    let home = (memory(contents), contents.bytes);
                    let image = Image::new(self.gpu, self.queue, param, home, pixels)?;
                    self.set_object(index, image.raw.get())?;
                    images.push((image, param.writable));
                }
                (None, Some(Resource::Buffer { contents, .. })) => {
                    self.set_buffer(index, memory(contents))?;
                }
                (None, Some(Resource::Value(value))) => {
                    self.set(index, &value[..param.size as usize])?;
                }
                _ => return Err(Error::Program(format!("`{}` has no argument", param.name))),
            }
        }
        ranges.into_iter().try_for_each(|range| self.run(range))?;
        for (image, _) in images.iter().filter(|(_, is_writable)| *is_writable) {
            let event = image.store(self.queue)?;
            self.add(event);
        }
        Ok(())
    }

    fn add(&mut self, event: Event) {
        let before = self.last.replace(event);
        self.first = self.first.take().or(before);
    }

    /// `bytes` are a value of the parameter's type.
    fn set(&self, index: u32, bytes: &[u8]) -> Result<()> {
        // SAFETY: the driver copies that many bytes, and checks their number against the parameter.
        unsafe { set_kernel_arg(self.kernel.get(), index, bytes.len(), bytes.as_ptr().cast()) }
            .map_err(|code| failed("clSetKernelArg")(code.into()))
    }

    fn set_object(&self, index: u32, handle: *mut c_void) -> Result<()> {
        // SAFETY: the object is alive, and the reflection says that the parameter takes its kind.
        unsafe { self.kernel.set_arg(index, &handle) }.map_err(failed("clSetKernelArg"))
    }

    pub fn set_buffer(&self, index: u32, memory: &Memory) -> Result<()> {
        self.set_object(index, memory.raw.get())
    }

    fn run(&mut self, Range { offset, global, local, dimensions }: Range) -> Result<()> {
        let local = local.map(|size| size.map(|side| side as usize));
        let (kernel, local) = (self.kernel.get(), local.as_ref().map_or(null(), |it| it.as_ptr()));
        // SAFETY: each array has three sides, every argument is set, and the maker of the program
        // vouched for what the kernel does with them.
        let event = unsafe {
            let (offset, global) = (offset.as_ptr(), global.as_ptr());
            self.queue.enqueue_nd_range_kernel(kernel, dimensions, offset, global, local, &[])
        };
        self.add(event.map_err(failed("clEnqueueNDRangeKernel"))?);
        Ok(())
    }
}
