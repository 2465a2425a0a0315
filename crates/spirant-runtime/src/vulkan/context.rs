//! The logical device, which every other object holds.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering};

use ash::prelude::VkResult;
use ash::vk;
use rustc_hash::FxHashMap;

use super::failed;
use super::features::Features;
use super::instance::{Adapter, Instance};
use super::queue::Slot;
use crate::{Error, Result, lock};

/// The binding and type of each descriptor in a set. Those of an array stand in a row.
pub type Bindings = Vec<(u32, vk::DescriptorType)>;

pub struct Context {
    pub device: ash::Device,
    pub adapter: Adapter,
    pub features: Features,
    /// What finished submissions left for the next ones.
    pub spare_slots: Mutex<Vec<Slot>>,
    /// Live memory objects, of which a device allows only so many.
    pub allocations: AtomicU32,
    /// Memory objects ever made.
    pub memories: AtomicU64,
    /// The number of a submission that has ended, as have all before it.
    pub finished: AtomicU64,
    /// A driver need say so only once. After that its fences may pass, and memory holds anything.
    is_lost: AtomicBool,
    /// Kernels share them, and so the sets that slots keep.
    set_layouts: Mutex<FxHashMap<Bindings, vk::DescriptorSetLayout>>,
    pub instance: Instance,
}

impl Context {
    pub fn new(instance: Instance, adapter: Adapter, mut features: Features) -> Result<Self> {
        let extensions: Vec<_> = features.extensions.iter().map(|name| name.as_ptr()).collect();
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(adapter.queue_family)
            .queue_priorities(&[1.0])];
        let mut chain = features.chain();
        let info = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_extension_names(&extensions)
            .push_next(&mut chain);
        // SAFETY: it asks only for what the device said it has.
        let device = unsafe { instance.raw.create_device(adapter.raw, &info, None) }
            .map_err(failed("vkCreateDevice"))?;
        let (spare_slots, allocations, memories, finished, set_layouts) = Default::default();
        let context = Self {
            device,
            adapter,
            features,
            spare_slots,
            allocations,
            memories,
            finished,
            is_lost: AtomicBool::new(false),
            set_layouts,
            instance,
        };
        context.instance.validated()?;
        Ok(context)
    }

    pub fn check_not_lost(&self) -> Result<()> {
        if self.is_lost.load(Ordering::Relaxed) { Err(Error::DeviceLost) } else { Ok(()) }
    }

    /// Takes the result of a `call` that can find the device lost.
    pub fn noting_loss<T>(&self, call: &'static str, result: VkResult<T>) -> Result<T> {
        if let Err(vk::Result::ERROR_DEVICE_LOST) = result {
            self.is_lost.store(true, Ordering::Relaxed);
        }
        result.map_err(failed(call))
    }

    /// The layout with these bindings, which are within the device's limits.
    pub fn set_layout(&self, bindings: &Bindings) -> Result<vk::DescriptorSetLayout> {
        let mut layouts = lock(&self.set_layouts);
        if let Some(&layout) = layouts.get(bindings) {
            return Ok(layout);
        }
        let describe = |array: &[(u32, vk::DescriptorType)]| {
            let (binding, ty) = array[0];
            let it = vk::DescriptorSetLayoutBinding::default().binding(binding).descriptor_type(ty);
            it.descriptor_count(array.len() as u32).stage_flags(vk::ShaderStageFlags::COMPUTE)
        };
        let described: Vec<_> = bindings.chunk_by(PartialEq::eq).map(describe).collect();
        let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&described);
        // SAFETY: the description is valid.
        let layout = unsafe { self.device.create_descriptor_set_layout(&info, None) }
            .map_err(failed("vkCreateDescriptorSetLayout"))?;
        layouts.insert(bindings.clone(), layout);
        Ok(layout)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: every other object and submission holds this context, so they are gone.
        unsafe {
            lock(&self.spare_slots).drain(..).for_each(|slot| slot.destroy(&self.device));
            for &layout in lock(&self.set_layouts).values() {
                self.device.destroy_descriptor_set_layout(layout, None);
            }
            self.device.destroy_device(None);
        }
    }
}
