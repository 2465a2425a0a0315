//! The logical device, which every other object holds.

use std::sync::Mutex;
use std::sync::atomic::AtomicU32;

use ash::vk;

use super::failed;
use super::features::Features;
use super::instance::{Adapter, Instance};
use super::queue::Slot;
use crate::{Result, lock};

pub struct Context {
    pub device: ash::Device,
    pub adapter: Adapter,
    pub features: Features,
    /// What finished submissions left for the next ones.
    pub spare_slots: Mutex<Vec<Slot>>,
    /// Live memory objects, of which a device allows only so many.
    pub allocations: AtomicU32,
    pub instance: Instance,
}

impl Context {
    pub fn new(instance: Instance, adapter: Adapter, robust: bool) -> Result<Self> {
        let mut features = Features::of(&instance, &adapter, robust)?;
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
        let (spare_slots, allocations) = Default::default();
        let context = Self { device, adapter, features, spare_slots, allocations, instance };
        context.instance.validated()?;
        Ok(context)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: every other object and submission holds this context, so they are gone.
        unsafe {
            lock(&self.spare_slots).drain(..).for_each(|slot| slot.destroy(&self.device));
            self.device.destroy_device(None);
        }
    }
}
