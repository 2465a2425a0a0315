//! `spirant devices`.

use spirant_runtime::{Device, DeviceInfo, DeviceKind, InterpreterOptions};

use crate::diagnostic::{Diagnostic, Emit};
use crate::failure::Result;
use crate::output;

pub fn list() -> Result<()> {
    let found = [spirant_runtime::vulkan_devices(), spirant_runtime::opencl_devices()];
    let found = found.map(|devices| {
        devices.inspect_err(|error| Diagnostic::new(error.to_string()).note()).unwrap_or_default()
    });
    let interpreter = Device::interpreter(&InterpreterOptions::default())?;
    output::stdout(|out| {
        for (api, devices) in ["vulkan", "opencl"].into_iter().zip(found) {
            for (index, info) in devices.iter().enumerate() {
                writeln!(out, "{api} {index}  {}", describe(info))?;
            }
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
    let version = info.vulkan_version.map(|it| ("Vulkan", it));
    let version = version.or(info.opencl_version.map(|it| ("OpenCL", it)));
    let version = version.map(|(api, (major, minor))| format!("{api} {major}.{minor}, "));
    let caveat = info.caveat.as_ref().map(|caveat| format!("; {caveat}"));
    let [version, caveat] = [version, caveat].map(Option::unwrap_or_default);
    format!("{}: {kind}{version}subgroups of {}{caveat}", info.name, info.subgroup_size)
}
