//! The runtime by itself, with shaders from glslang and handwritten IR in place of the compiler.

mod foreign;
#[path = "../../src/vulkan/glsl.rs"]
mod glsl;
mod interpreter;
mod launches;
mod reports;

use spirant_runtime::reflect::{Kernel, Param, ParamKind, Reflection};
use spirant_runtime::{Buffer, Device, Program, Result, VulkanOptions};

use crate::glsl::glsl;

fn vulkan_with(change: impl FnOnce(&mut VulkanOptions)) -> Device {
    let mut options = VulkanOptions::default();
    options.validate = true;
    change(&mut options);
    Device::vulkan(&options).unwrap()
}

fn vulkan() -> Device {
    vulkan_with(|_| {})
}

#[allow(unsafe_code)] // The boundary with the driver.
fn program(words: Vec<u32>) -> Result<Program> {
    // SAFETY: glslang wrote the modules, and those that tests damage never reach a driver.
    unsafe { Program::from_spirv(words) }
}

/// The shader with `kernel` as its reflection.
fn reflected(source: &str, kernel: Kernel) -> Result<Program> {
    const OP_SOURCE: u32 = 3;
    const OP_STRING: u32 = 7;
    let json = Reflection::new("vulkan1.1", vec![kernel]).to_json();
    let text = words(format!("spirant.reflection:{json}\0\0\0\0").as_bytes());
    let mut module = glsl(source);
    let mut at = 5;
    while module[at] & 0xffff != OP_SOURCE {
        at += module[at] as usize >> 16;
    }
    let head = [(text.len() as u32 + 2) << 16 | OP_STRING, module[3]];
    module[3] += 1;
    module.splice(at..at, head.into_iter().chain(text));
    program(module)
}

fn kernel(workgroup_size: [u32; 3], push_constant_bytes: u32, params: Vec<Param>) -> Kernel {
    let mut kernel = Kernel::default();
    (kernel.name, kernel.params) = ("main".into(), params);
    (kernel.workgroup_size, kernel.push_constant_bytes) = (workgroup_size, push_constant_bytes);
    kernel
}

/// A parameter of 4-byte elements.
fn param(name: &str, kind: ParamKind, binding: Option<u32>, push_offset: Option<u32>) -> Param {
    let mut param = Param::default();
    (param.name, param.kind, param.size) = (name.into(), kind, 4);
    (param.binding, param.push_offset) = (binding, push_offset);
    param.writable = kind == ParamKind::Element;
    param
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

fn upload(device: &Device, words: impl IntoIterator<Item = u32>) -> Buffer {
    device.buffer(&words.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>()).unwrap()
}

fn download(buffer: &Buffer) -> Vec<u32> {
    words(&buffer.read().unwrap())
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, named: &str) {
    let error = result.err().expect("it is refused").to_string();
    assert!(error.contains(named), "`{named}` is not in: {error}");
}
