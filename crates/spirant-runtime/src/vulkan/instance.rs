//! Loads Vulkan, lists its devices and listens to the validation layer.

use std::ffi::{CStr, c_void};
use std::sync::{Arc, Mutex};

use ash::{ext, khr, vk};

use super::failed;
use crate::{DeviceInfo, DeviceKind, Error, Result, lock};

/// The newest Vulkan 1.x that this code knows.
const NEWEST_MINOR: u32 = 4;
const LAYER: &CStr = c"VK_LAYER_KHRONOS_validation";
const MAX_COMPLAINTS: usize = 8;

type Complaints = Mutex<Vec<String>>;

pub struct Instance {
    pub raw: ash::Instance,
    messenger: Option<(ext::debug_utils::Instance, vk::DebugUtilsMessengerEXT)>,
    complaints: Arc<Complaints>,
    /// Keeps the library loaded.
    _entry: ash::Entry,
}

/// A device that is not yet open.
pub struct Adapter {
    pub raw: vk::PhysicalDevice,
    pub info: DeviceInfo,
    /// The Vulkan 1.x to use.
    pub minor: u32,
    pub limits: vk::PhysicalDeviceLimits,
    pub memory: vk::PhysicalDeviceMemoryProperties,
    pub max_allocation: u64,
    pub subgroup_operations: vk::SubgroupFeatureFlags,
    pub queue_family: u32,
    pub can_draw: bool,
    pub timestamp_bits: u32,
}

fn no_device(why: impl std::fmt::Display) -> Error {
    Error::NoDevice(format!("no Vulkan device: {why}"))
}

impl Instance {
    pub fn new(validate: bool) -> Result<Self> {
        // SAFETY: the system's Vulkan loader is trusted, and `_entry` outlives all use of it.
        let entry = unsafe { ash::Entry::load() }
            .map_err(|error| no_device(format!("the loader is missing ({error})")))?;
        // SAFETY: these queries need nothing but the loader.
        let (version, offered) = unsafe {
            (
                entry.try_enumerate_instance_version(),
                entry.enumerate_instance_extension_properties(None),
            )
        };
        if version.ok().flatten().is_none_or(|version| version < vk::API_VERSION_1_1) {
            return Err(no_device("the loader is older than Vulkan 1.1"));
        }

        let application = vk::ApplicationInfo::default()
            .engine_name(c"Spirant")
            .api_version(vk::make_api_version(0, 1, NEWEST_MINOR, 0));
        let mut info = vk::InstanceCreateInfo::default().application_info(&application);
        let mut extensions = Vec::new();
        // Without it the loader hides drivers that are layered on Metal.
        let portability = khr::portability_enumeration::NAME;
        if offered.iter().flatten().any(|it| it.extension_name_as_c_str() == Ok(portability)) {
            extensions.push(portability.as_ptr());
            info = info.flags(vk::InstanceCreateFlags::ENUMERATE_PORTABILITY_KHR);
        }
        let layers = [LAYER.as_ptr()];
        let settings = [
            setting(c"validate_sync", &vk::TRUE),
            setting(c"syncval_shader_accesses_heuristic", &vk::TRUE),
            setting(c"check_shaders_caching", &vk::FALSE),
        ];
        let mut settings = vk::LayerSettingsCreateInfoEXT::default().settings(&settings);
        if validate {
            extensions
                .extend([ext::debug_utils::NAME.as_ptr(), ext::layer_settings::NAME.as_ptr()]);
            info = info.enabled_layer_names(&layers).push_next(&mut settings);
        }
        // SAFETY: all that `info` points to is alive.
        let raw =
            unsafe { entry.create_instance(&info.enabled_extension_names(&extensions), None) }
                .map_err(|result| match result {
                    vk::Result::ERROR_LAYER_NOT_PRESENT
                    | vk::Result::ERROR_EXTENSION_NOT_PRESENT => {
                        Error::Validation(format!("a recent {} is needed", LAYER.to_string_lossy()))
                    }
                    vk::Result::ERROR_INCOMPATIBLE_DRIVER => no_device("no driver is installed"),
                    _ => no_device(format!("vkCreateInstance gave {result:?}")),
                })?;
        let utils = validate.then(|| ext::debug_utils::Instance::new(&entry, &raw));
        let mut instance = Self { raw, messenger: None, complaints: Arc::default(), _entry: entry };
        if let Some(utils) = utils {
            instance.listen(utils)?;
        }
        Ok(instance)
    }

    fn listen(&mut self, utils: ext::debug_utils::Instance) -> Result<()> {
        use vk::{
            DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Type,
        };
        let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(Severity::WARNING | Severity::ERROR)
            .message_type(Type::GENERAL | Type::VALIDATION | Type::PERFORMANCE)
            .pfn_user_callback(Some(on_message))
            .user_data(Arc::as_ptr(&self.complaints).cast_mut().cast());
        // SAFETY: `complaints` outlives the messenger.
        let messenger = unsafe { utils.create_debug_utils_messenger(&info, None) };
        self.messenger =
            Some((utils, messenger.map_err(failed("vkCreateDebugUtilsMessengerEXT"))?));
        Ok(())
    }

    /// Fails with what the validation layer has said since the last call.
    pub fn validated(&self) -> Result<()> {
        if self.messenger.is_none() {
            return Ok(());
        }
        match std::mem::take(&mut *lock(&self.complaints)) {
            complaints if complaints.is_empty() => Ok(()),
            complaints => Err(Error::Validation(complaints.join("\n"))),
        }
    }

    /// The usable devices, best first; never none.
    pub fn adapters(&self) -> Result<Vec<Adapter>> {
        // SAFETY: the instance is alive.
        let all = unsafe { self.raw.enumerate_physical_devices() }.unwrap_or_default();
        let mut adapters: Vec<_> = all.into_iter().filter_map(|raw| self.adapter(raw)).collect();
        adapters.sort_by_key(|adapter| (adapter.info.kind, adapter.info.caveat.is_some()));
        if adapters.is_empty() {
            return Err(no_device("no driver has a device with Vulkan 1.1"));
        }
        Ok(adapters)
    }

    fn adapter(&self, raw: vk::PhysicalDevice) -> Option<Adapter> {
        // SAFETY: `raw` is a device of this instance.
        let (properties, memory, families) = unsafe {
            (
                self.raw.get_physical_device_properties(raw),
                self.raw.get_physical_device_memory_properties(raw),
                self.raw.get_physical_device_queue_family_properties(raw),
            )
        };
        let family =
            families.iter().position(|it| it.queue_flags.contains(vk::QueueFlags::COMPUTE))?;
        let minor = vk::api_version_minor(properties.api_version);
        if properties.api_version < vk::API_VERSION_1_1 {
            return None;
        }
        let mut subgroup = vk::PhysicalDeviceSubgroupProperties::default();
        let mut sizes = vk::PhysicalDeviceMaintenance3Properties::default();
        let mut query =
            vk::PhysicalDeviceProperties2::default().push_next(&mut subgroup).push_next(&mut sizes);
        // SAFETY: both structures are part of Vulkan 1.1.
        unsafe { self.raw.get_physical_device_properties2(raw, &mut query) };

        let kind = match properties.device_type {
            vk::PhysicalDeviceType::DISCRETE_GPU => DeviceKind::Discrete,
            vk::PhysicalDeviceType::INTEGRATED_GPU => DeviceKind::Integrated,
            vk::PhysicalDeviceType::CPU => DeviceKind::Software,
            _ => DeviceKind::Other,
        };
        let is_old_lavapipe = kind == DeviceKind::Software
            && properties.vendor_id == vk::VendorId::MESA.as_raw() as u32
            && vk::api_version_major(properties.driver_version) < 26;
        let info = DeviceInfo {
            name: properties.device_name_as_c_str().ok()?.to_string_lossy().into_owned(),
            kind,
            vulkan_version: Some((1, minor)),
            opencl_version: None,
            pointer_bits: None,
            subgroup_size: subgroup.subgroup_size,
            caveat: is_old_lavapipe.then(|| {
                "lavapipe before version 26 may silently end loops after 65,535 rounds".into()
            }),
        };
        Some(Adapter {
            raw,
            info,
            minor: minor.min(NEWEST_MINOR),
            limits: properties.limits,
            memory,
            max_allocation: sizes.max_memory_allocation_size,
            subgroup_operations: subgroup.supported_operations,
            queue_family: family as u32,
            can_draw: families[family].queue_flags.contains(vk::QueueFlags::GRAPHICS),
            timestamp_bits: families[family].timestamp_valid_bits,
        })
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: a device holds its instance, so none is left.
        unsafe {
            if let Some((utils, messenger)) = &self.messenger {
                utils.destroy_debug_utils_messenger(*messenger, None);
            }
            self.raw.destroy_instance(None);
        }
    }
}

fn setting(name: &'static CStr, value: &'static vk::Bool32) -> vk::LayerSettingEXT<'static> {
    vk::LayerSettingEXT {
        value_count: 1,
        p_values: std::ptr::from_ref(value).cast(),
        ..vk::LayerSettingEXT::default()
            .layer_name(LAYER)
            .setting_name(name)
            .ty(vk::LayerSettingTypeEXT::BOOL32)
    }
}

unsafe extern "system" fn on_message(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    complaints: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: Vulkan passes valid data, and the pointer that `listen` gave it.
    let (id, message, complaints) = unsafe {
        let complaints = &*complaints.cast::<Complaints>();
        ((*data).message_id_name_as_c_str(), (*data).message_as_c_str(), complaints)
    };
    let mut complaints = lock(complaints);
    // The loader's own remarks are about how the machine is set up.
    if id != Some(c"Loader Message") && complaints.len() < MAX_COMPLAINTS {
        let [id, message] = [id, message].map(|text| text.unwrap_or_default().to_string_lossy());
        complaints.push(format!("{id}: {message}"));
    }
    vk::FALSE
}
