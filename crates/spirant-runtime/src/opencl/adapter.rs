//! Lists OpenCL's devices, and checks a module against one.

use opencl3::device::{
    CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU,
    CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, Device,
};
use opencl3::error_codes::{ClError, DLOPEN_RUNTIME_LOAD_FAILED};
use opencl3::platform::{Platform, get_platforms};
use spirant_reflect::Kernel;
use spirant_reflect::needs::{Cause, Needs, Support};

use crate::{DeviceInfo, DeviceKind, Error, Result};

/// What Rust's subgroup operations need. A device with only some may make every subgroup operation
/// a barrier for the workgroup, as PoCL does, and so run lanes that should be idle.
const SUBGROUP_EXTENSIONS: [&str; 5] = [
    "cl_khr_subgroup_non_uniform_vote",
    "cl_khr_subgroup_non_uniform_arithmetic",
    "cl_khr_subgroup_ballot",
    "cl_khr_subgroup_shuffle",
    "cl_khr_subgroup_shuffle_relative",
];

/// A device that is not yet open.
pub struct Adapter {
    pub raw: Device,
    pub info: DeviceInfo,
    extensions: Vec<String>,
    /// The latest version of SPIR-V that it takes.
    spirv_version: [u32; 2],
    pub memory: u64,
    pub max_allocation: u64,
    pub workgroup_bytes: u64,
    pub workgroup_sides: Vec<usize>,
    /// Whether a launch need not be a multiple of its workgroups.
    pub has_uneven_launches: bool,
    pub build_options: &'static str,
}

fn no_device(why: impl std::fmt::Display) -> Error {
    Error::NoDevice(format!("no OpenCL device: {why}"))
}

/// The devices that take SPIR-V, best first; never none.
pub fn adapters() -> Result<Vec<Adapter>> {
    // While one thread has PoCL start up, it tells the others that it has no device.
    static SEARCH: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _alone = crate::lock(&SEARCH);
    let platforms = get_platforms().map_err(|error| match error.0 {
        DLOPEN_RUNTIME_LOAD_FAILED => no_device("the loader is missing"),
        _ => no_device("no driver is installed"),
    })?;
    let (mut adapters, mut others) = (Vec::new(), Vec::new());
    for platform in platforms {
        for id in platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default() {
            match Adapter::new(&platform, Device::new(id)) {
                Ok(Some(adapter)) => adapters.push(adapter),
                _ => others.extend(Device::new(id).name()),
            }
        }
    }
    adapters.sort_by_key(|adapter| (adapter.info.kind, adapter.info.caveat.is_some()));
    match (&adapters[..], &others[..]) {
        ([], []) => Err(no_device("no driver has a device")),
        ([], _) => Err(no_device(format!("none of these takes SPIR-V: {}", others.join(", ")))),
        _ => Ok(adapters),
    }
}

fn caveat(platform: &Platform, kind: DeviceKind) -> Result<Option<&'static str>, ClError> {
    if kind != DeviceKind::Software || platform.name()? != "Portable Computing Language" {
        return Ok(None);
    } else if cfg!(unix) && !is_on_path("ld") {
        return Ok(Some("PoCL may silently run nothing, since `ld` is not on PATH"));
    }
    // Only the program can set it, since that is not safe once there are threads.
    let reloads = platform.version()?.contains("PoCL 7.")
        && std::env::var_os("POCL_PREGION_VALUE_REMAT").is_none_or(|value| value != "0");
    Ok(reloads.then_some("PoCL 7 may move a load past a store, unless POCL_PREGION_VALUE_REMAT=0"))
}

/// Reads `1.4`.
fn version(text: &str) -> Option<[u32; 2]> {
    let (major, minor) = text.split_once('.')?;
    Some([major.parse().ok()?, minor.parse().ok()?])
}

fn is_on_path(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

impl Adapter {
    fn new(platform: &Platform, raw: Device) -> Result<Option<Self>, ClError> {
        let languages = raw.il_version()?;
        let versions = languages.split_whitespace().filter_map(|it| it.strip_prefix("SPIR-V_"));
        let opencl = raw.version()?.split_whitespace().nth(1).and_then(version);
        let (Some(spirv_version), Some([major, minor]), true) =
            (versions.filter_map(version).max(), opencl, raw.available()? && raw.endian_little()?)
        else {
            return Ok(None);
        };
        let extensions: Vec<_> = raw.extensions()?.split_whitespace().map(String::from).collect();
        let ty = raw.dev_type()?;
        let kind = match () {
            () if ty & CL_DEVICE_TYPE_CPU != 0 => DeviceKind::Software,
            () if ty & CL_DEVICE_TYPE_GPU == 0 => DeviceKind::Other,
            () if raw.host_unified_memory().unwrap_or(false) => DeviceKind::Integrated,
            () => DeviceKind::Discrete,
        };
        let has_subgroups = SUBGROUP_EXTENSIONS.iter().all(|it| extensions.contains(&(*it).into()));
        let preferred = || raw.preferred_work_group_size_multiple().map_or(32, |it| it.max(2));
        let info = DeviceInfo {
            name: raw.name()?,
            kind,
            vulkan_version: None,
            opencl_version: Some((major, minor)),
            pointer_bits: Some(raw.address_bits()?),
            subgroup_size: if has_subgroups { preferred() as u32 } else { 1 },
            caveat: caveat(platform, kind)?.map(Into::into),
        };
        let rounds_correctly = raw.single_fp_config()? & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0;
        Ok(Some(Self {
            info,
            extensions,
            spirv_version,
            memory: raw.global_mem_size()?,
            max_allocation: raw.max_mem_alloc_size()?,
            workgroup_bytes: raw.local_mem_size()?,
            workgroup_sides: raw.max_work_item_sizes()?,
            has_uneven_launches: major == 2
                || raw.non_uniform_work_group_support().unwrap_or(false),
            build_options: match rounds_correctly {
                true => "-cl-fp32-correctly-rounded-divide-sqrt",
                false => "",
            },
            raw,
        }))
    }

    /// Names the first thing that the module needs and the device lacks.
    pub fn check(&self, needs: &Needs, kernel: &Kernel) -> Result<()> {
        let DeviceInfo { name: device, pointer_bits, subgroup_size, .. } = &self.info;
        let ([major, minor], [_, newest]) = (needs.version, self.spirv_version);
        let lacking = needs.list.iter().find_map(|(cause, support)| match (cause, support) {
            (Cause::Capability(name), _)
                if name.starts_with("GroupNonUniform") && *subgroup_size == 1 && !kernel.direct =>
            {
                let lacking = SUBGROUP_EXTENSIONS.into_iter().find(|it| !self.has(it));
                Some((cause, lacking?))
            }
            (_, &Support::Extension(name)) if !self.has(name) => Some((cause, name)),
            _ => None,
        });
        let why = if needs.pointer_bits != *pointer_bits {
            let bits = pointer_bits.unwrap_or_default();
            format!("{device} takes only OpenCL modules; build it for the target opencl{bits}")
        } else if needs.version > self.spirv_version {
            format!("the module is SPIR-V {major}.{minor}, but {device} takes at most 1.{newest}")
        } else if let Some((cause, name)) = lacking {
            format!("the module uses {cause}, which needs {name}, and {device} does not have that")
        } else {
            return Ok(());
        };
        Err(Error::Unsupported(why))
    }

    fn has(&self, extension: &str) -> bool {
        self.extensions.iter().any(|it| it == extension)
    }
}
