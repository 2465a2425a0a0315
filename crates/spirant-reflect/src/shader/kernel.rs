//! A compute shader as something that can be launched.

use super::{Descriptor, DescriptorKind, Shader, Stage};
use crate::{Kernel, Param, ParamKind};

/// More buffers than any device binds to a stage without descriptor indexing.
pub const LONGEST_ARRAY: u32 = 1 << 12;

impl Shader {
    /// If it is a compute shader, the kernel that a runtime launches it as. That has a parameter for
    /// each descriptor, by set and binding, and then one for the push constants.
    pub fn to_kernel(&self) -> Option<Kernel> {
        let workgroup_size = self.workgroup_size.filter(|_| self.stage == Stage::Compute)?;
        let mut kernel = Kernel {
            name: self.name.clone(),
            explicit: true,
            workgroup_size,
            workgroup_bytes: self.workgroup_bytes,
            params: self.descriptors.iter().flat_map(params).collect(),
            ..Kernel::default()
        };
        if let Some(block) = &self.push_constants {
            kernel.push_constant_bytes = block.offset.saturating_add(block.size);
            kernel.params.push(Param {
                name: if block.name.is_empty() { "constants".into() } else { block.name.clone() },
                size: block.size,
                push_offset: Some(block.offset),
                ..Param::default()
            });
        }
        Some(kernel)
    }
}

fn params(descriptor: &Descriptor) -> Vec<Param> {
    let &Descriptor { set, binding, kind, count, writable, size, .. } = descriptor;
    let name = match &*descriptor.name {
        "" => format!("binding{binding}"),
        name => name.to_owned(),
    };
    let param = Param { name, set, binding: Some(binding), writable, ..Param::default() };
    let handle = |type_name| vec![Param { kind: ParamKind::Handle, type_name, ..param.clone() }];
    let (kind, size) = match kind {
        DescriptorKind::StorageBuffer => (ParamKind::Pointer, 0),
        DescriptorKind::UniformBuffer => (ParamKind::Uniform, size),
        _ => return handle(kind.to_string()),
    };
    match count {
        Some(1) => vec![Param { kind, size, ..param }],
        Some(count @ ..=LONGEST_ARRAY) => {
            let name = |index| format!("{}[{index}]", param.name);
            (0..count).map(|at| Param { name: name(at), kind, size, ..param.clone() }).collect()
        }
        Some(count) => handle(format!("array of {count} buffers")),
        None => handle("array of any number of buffers".into()),
    }
}
