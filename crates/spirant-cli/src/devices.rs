//! `spirant devices`.

use spirant_runtime::{Device, DeviceInfo, DeviceKind, InterpreterOptions};

use crate::diagnostic::Diagnostic;
use crate::failure::Result;
use crate::output;

pub fn list() -> Result<()> {
    let vulkan = spirant_runtime::vulkan_devices().unwrap_or_else(|error| {
        Diagnostic::new(error.to_string()).note();
        Vec::new()
    });
    let interpreter = Device::interpreter(&InterpreterOptions::default())?;
    output::stdout(|out| {
        for (index, info) in vulkan.iter().enumerate() {
            writeln!(out, "vulkan {index}  {}", describe(info))?;
        }
        writeln!(out, "cpu       {}", describe(interpreter.info()))
    })
}

fn describe(info: &DeviceInfo) -> String {
    let kind = match info.kind {
        DeviceKind::Discrete => "discrete GPU, ",
        DeviceKind::Integrated => "integrated GPU, ",
        DeviceKind::Software => "software, ",
        _ => "",
    };
    let version = info.vulkan_version.map(|(major, minor)| format!("Vulkan {major}.{minor}, "));
    let caveat = info.caveat.map(|caveat| format!("; {caveat}"));
    let [version, caveat] = [version, caveat].map(Option::unwrap_or_default);
    format!("{}: {kind}{version}subgroups of {}{caveat}", info.name, info.subgroup_size)
}
