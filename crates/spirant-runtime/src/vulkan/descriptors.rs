//! The descriptor sets of one slot. Each is made once, and written only when its buffers change.

use std::sync::Arc;

use ash::vk;

use super::context::Bindings;
use super::{Memory, failed};
use crate::Result;

/// One for each number and layout that the slot has met.
#[derive(Default)]
pub struct Sets(Vec<Set>);

struct Set {
    number: usize,
    layout: vk::DescriptorSetLayout,
    pool: vk::DescriptorPool,
    raw: vk::DescriptorSet,
    /// The ids of what it holds.
    buffers: Vec<u64>,
}

impl Sets {
    /// A set that holds one of the buffers at each binding.
    ///
    /// # Safety
    ///
    /// No set is in use, and the layout has these bindings and outlives the sets.
    pub unsafe fn get(
        &mut self,
        device: &ash::Device,
        (number, layout): (usize, vk::DescriptorSetLayout),
        bindings: &Bindings,
        buffers: &[Arc<Memory>],
    ) -> Result<vk::DescriptorSet> {
        let index = self.0.iter().position(|set| (set.number, set.layout) == (number, layout));
        let index = index.unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push(Set::new(device, number, layout, bindings)?);
        }
        let (set, ids) = (&mut self.0[index], buffers.iter().map(|memory| memory.id));
        if !ids.clone().eq(set.buffers.iter().copied()) {
            let range = |it: &Arc<Memory>| {
                [vk::DescriptorBufferInfo { buffer: it.buffer, offset: 0, range: it.size }]
            };
            let ranges: Vec<_> = buffers.iter().map(range).collect();
            let write = vk::WriteDescriptorSet::default().dst_set(set.raw);
            let elements = bindings.chunk_by(PartialEq::eq).flat_map(|array| (0..).zip(array));
            let writes = elements.zip(&ranges).map(|((element, &(at, ty)), range)| {
                write
                    .dst_binding(at)
                    .dst_array_element(element)
                    .descriptor_type(ty)
                    .buffer_info(range)
            });
            // SAFETY: the caller vouches for it.
            unsafe { device.update_descriptor_sets(&writes.collect::<Vec<_>>(), &[]) };
            set.buffers.clear();
            set.buffers.extend(ids);
        }
        Ok(set.raw)
    }

    /// # Safety
    ///
    /// The sets are this device's, and are not in use.
    pub unsafe fn destroy(self, device: &ash::Device) {
        // SAFETY: the caller vouches for it.
        self.0.iter().for_each(|set| unsafe { device.destroy_descriptor_pool(set.pool, None) });
    }
}

impl Set {
    fn new(
        device: &ash::Device,
        number: usize,
        layout: vk::DescriptorSetLayout,
        bindings: &Bindings,
    ) -> Result<Self> {
        let size = |&(_, ty): &_| vk::DescriptorPoolSize { ty, descriptor_count: 1 };
        let sizes: Vec<_> = bindings.iter().map(size).collect();
        let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
        // SAFETY: the pool has room for the layout, and is destroyed only if it gives no set.
        unsafe {
            let pool = (device.create_descriptor_pool(&info, None))
                .map_err(failed("vkCreateDescriptorPool"))?;
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool);
            let sets = (device.allocate_descriptor_sets(&info.set_layouts(&[layout])))
                .inspect_err(|_| device.destroy_descriptor_pool(pool, None))
                .map_err(failed("vkAllocateDescriptorSets"))?;
            Ok(Self { number, layout, pool, raw: sets[0], buffers: Vec::new() })
        }
    }
}
