//! What a module asks of a device, read from its instructions. The runtime checks a device against
//! the same list. Not a stable interface.
//!
//! The tables follow the specifications of the SPIR-V environments of Vulkan and OpenCL.

use std::collections::BTreeSet;

use spirv::{AddressingModel, Capability, ExecutionMode, MemoryModel, Op, Scope, StorageClass};

use crate::{Error, Requirements, shader, words};

/// What a module asks of a device.
#[derive(Debug, Default)]
pub struct Needs {
    /// The major and minor version of SPIR-V.
    pub version: [u32; 2],
    /// The width of its pointers, if it is for OpenCL.
    pub pointer_bits: Option<u32>,
    /// In the module's order, without repeats.
    pub list: Vec<(Cause, Support)>,
}

/// Something in a module.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// A capability, by name or else by number.
    Capability(String),
    /// An extension of SPIR-V.
    Extension(String),
    /// Anything else, as a phrase.
    Other(String),
}

impl std::fmt::Display for Cause {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Capability(name) => write!(f, "the capability {name}"),
            Self::Extension(name) => write!(f, "the extension {name}"),
            Self::Other(phrase) => f.write_str(phrase),
        }
    }
}

/// What allows it in the module's API.
#[derive(Clone, Debug, PartialEq)]
pub enum Support {
    /// Every Vulkan 1.1 device. For OpenCL, nothing that a host need check.
    Always,
    /// A feature, a property or a subgroup flag.
    Feature(String),
    /// A device extension.
    Extension(&'static str),
    /// Nothing that is known here.
    Unknown,
}

impl Needs {
    /// Reads the part of a module before its functions, and the rest if what it declares leaves a doubt.
    pub fn of(module: &[u32]) -> Result<Self, Error> {
        let pointer_bits = pointer_bits(module)?;
        let is_vulkan = pointer_bits.is_none();
        let (mut list, mut has_stages) = (Vec::new(), false);
        let mut seen = BTreeSet::new();
        for instruction in words::instructions(module) {
            let (opcode, operands) = instruction?;
            let need = match (Op::from_u32(opcode), operands) {
                (Some(Op::Function), _) => break,
                (Some(Op::Capability), &[number]) if !is_vulkan => {
                    let it = Capability::from_u32(number);
                    let name = it.map_or(number.to_string(), |it| format!("{it:?}"));
                    let extension = it.and_then(opencl_extension);
                    (Cause::Capability(name), extension.map_or(Support::Always, Support::Extension))
                }
                (Some(Op::Extension), _) if !is_vulkan => {
                    (Cause::Extension(words::string(operands)?.0), Support::Always)
                }
                _ if !is_vulkan => continue,
                (Some(Op::EntryPoint), &[model, ..]) => {
                    has_stages |= shader::needs::has_own_needs(model);
                    continue;
                }
                (Some(Op::Capability), &[number]) => match Capability::from_u32(number) {
                    Some(it) => {
                        let support = match capability(it) {
                            Support::Unknown => shader::needs::capability(it),
                            known => known,
                        };
                        (Cause::Capability(format!("{it:?}")), support)
                    }
                    None => (Cause::Capability(number.to_string()), Support::Unknown),
                },
                (Some(Op::Extension), _) => {
                    let name = words::string(operands)?.0;
                    let mut known = EXTENSIONS.iter().chain(shader::needs::EXTENSIONS);
                    let known = known.find(|(allowed, _)| *allowed == name);
                    let support = known.map_or(Support::Unknown, |it| Support::Extension(it.1));
                    (Cause::Extension(name), support)
                }
                (Some(Op::ExecutionMode | Op::ExecutionModeId), &[_, number, ref rest @ ..]) => {
                    let it = ExecutionMode::from_u32(number)
                        .ok_or(Error::Spirv("an execution mode is unknown"))?;
                    let Some(feature) = mode(it, rest.first().copied().unwrap_or(0)) else {
                        continue;
                    };
                    (Cause::Other(format!("the execution mode {it:?}")), Support::Feature(feature))
                }
                (Some(Op::Variable), &[_, _, class, _])
                    if class == StorageClass::Workgroup as u32 =>
                {
                    let feature = Support::Feature("shaderZeroInitializeWorkgroupMemory".into());
                    (Cause::Other("initialized workgroup memory".into()), feature)
                }
                _ => continue,
            };
            if seen.insert(format!("{need:?}")) {
                list.push(need);
            }
        }
        if list.iter().any(|(_, support)| *support == capability(Capability::ShaderClockKHR)) {
            list.extend(clocks(module)?);
        }
        if is_vulkan && has_extended_group_types(module, &list)? {
            let cause = Cause::Other("a subgroup operation on 8, 16 or 64 bits".into());
            list.push((cause, Support::Feature("shaderSubgroupExtendedTypes".into())));
        }
        if has_stages {
            list.extend(shader::needs::of_stages(module)?);
        }
        Ok(Self { version: [module[1] >> 16 & 0xff, module[1] >> 8 & 0xff], pointer_bits, list })
    }
}

pub(crate) fn pointer_bits(module: &[u32]) -> Result<Option<u32>, Error> {
    const MEMORY_MODEL: u32 = Op::MemoryModel as u32;
    for instruction in words::instructions(module) {
        if let (MEMORY_MODEL, &[addressing, model]) = instruction? {
            let bits = if addressing == AddressingModel::Physical32 as u32 { 32 } else { 64 };
            return Ok((model == MemoryModel::OpenCL as u32).then_some(bits));
        }
    }
    Ok(None)
}

/// Vulkan has a feature for each scope of the clock.
fn clocks(module: &[u32]) -> Result<impl Iterator<Item = (Cause, Support)>, Error> {
    const DEVICE: u32 = Scope::Device as u32;
    let (mut device_scopes, mut is_read) = (std::collections::HashSet::new(), [false; 2]);
    for instruction in words::instructions(module) {
        let (opcode, operands) = instruction?;
        match (Op::from_u32(opcode), operands) {
            (Some(Op::Constant), &[_, id, DEVICE]) => _ = device_scopes.insert(id),
            (Some(Op::ReadClockKHR), [_, _, scope]) => {
                is_read[usize::from(device_scopes.contains(scope))] = true;
            }
            _ => {}
        }
    }
    let all = [("subgroup", "shaderSubgroupClock"), ("device", "shaderDeviceClock")];
    Ok(all.into_iter().zip(is_read).filter(|it| it.1).map(|((scope, feature), _)| {
        (Cause::Other(format!("the {scope}'s clock")), Support::Feature(feature.into()))
    }))
}

/// Whether a subgroup operation works on `f16`, or on integers that do not have 32 bits.
fn has_extended_group_types(module: &[u32], list: &[(Cause, Support)]) -> Result<bool, Error> {
    use Capability::{Float16, Int8, Int16, Int64};
    let widths = [Float16, Int8, Int16, Int64].map(capability);
    if !list.iter().any(|(_, support)| widths.contains(support)) {
        return Ok(false);
    }
    let group = Op::GroupNonUniformElect as u32..=Op::GroupNonUniformQuadSwap as u32;
    // Such types, and the values that have them.
    let (mut types, mut values) = (BTreeSet::new(), BTreeSet::new());
    for instruction in words::instructions(module) {
        let (opcode, operands) = instruction?;
        match (Op::from_u32(opcode), operands) {
            (Some(Op::TypeInt), &[id, 8 | 16 | 64, _]) | (Some(Op::TypeFloat), &[id, 16, ..]) => {
                types.insert(id);
            }
            (Some(Op::TypeVector), &[id, lane, _]) if types.contains(&lane) => _ = types.insert(id),
            (Some(Op::GroupNonUniformAllEqual), [.., value]) if values.contains(value) => {
                return Ok(true);
            }
            (op, &[ty, id, ..]) if types.contains(&ty) => {
                if group.contains(&opcode) || op == Some(Op::GroupNonUniformRotateKHR) {
                    return Ok(true);
                }
                values.insert(id);
            }
            _ => {}
        }
    }
    Ok(false)
}

/// The extension of OpenCL that allows a capability, for those that kernels commonly have.
fn opencl_extension(capability: Capability) -> Option<&'static str> {
    use Capability as C;
    Some(match capability {
        C::Float16 => "cl_khr_fp16",
        C::Float64 => "cl_khr_fp64",
        C::Int64Atomics => "cl_khr_int64_base_atomics",
        C::ShaderClockKHR => "cl_khr_kernel_clock",
        C::GroupNonUniformVote => "cl_khr_subgroup_non_uniform_vote",
        C::GroupNonUniformBallot => "cl_khr_subgroup_ballot",
        C::GroupNonUniformArithmetic => "cl_khr_subgroup_non_uniform_arithmetic",
        C::GroupNonUniformShuffle => "cl_khr_subgroup_shuffle",
        C::GroupNonUniformShuffleRelative => "cl_khr_subgroup_shuffle_relative",
        C::GroupNonUniformClustered => "cl_khr_subgroup_clustered_reduce",
        C::GroupNonUniformRotateKHR => "cl_khr_subgroup_rotate",
        C::SubgroupShuffleINTEL | C::SubgroupBufferBlockIOINTEL => "cl_intel_subgroups",
        C::AtomicFloat32AddEXT | C::AtomicFloat32MinMaxEXT => "cl_ext_float_atomics",
        C::AtomicFloat64AddEXT | C::AtomicFloat64MinMaxEXT => "cl_ext_float_atomics",
        C::DotProduct => "cl_khr_integer_dot_product",
        _ => return None,
    })
}

impl Requirements {
    /// What a module from any compiler asks of a device.
    pub fn of(module: &[u32]) -> Result<Self, Error> {
        Needs::of(module).map(Self::from)
    }
}

#[doc(hidden)]
impl From<Needs> for Requirements {
    fn from(Needs { version, pointer_bits, list }: Needs) -> Self {
        let mut all = Self { spirv_version: version, ..Self::default() };
        for (cause, support) in list {
            match cause {
                Cause::Capability(name) => all.capabilities.push(name),
                Cause::Extension(name) => all.extensions.push(name),
                Cause::Other(_) => {}
            }
            match support {
                Support::Feature(name) => all.vulkan_features.push(name),
                Support::Extension(name) if pointer_bits.is_some() => {
                    all.opencl_extensions.push(name.into());
                }
                Support::Extension(name) => all.vulkan_extensions.push(name.into()),
                Support::Always | Support::Unknown => {}
            }
        }
        for names in [
            &mut all.capabilities,
            &mut all.extensions,
            &mut all.vulkan_features,
            &mut all.vulkan_extensions,
            &mut all.opencl_extensions,
        ] {
            names.sort_unstable();
            names.dedup();
        }
        all
    }
}

/// Each extension of SPIR-V, and the extension of Vulkan that allows it.
pub const EXTENSIONS: &[(&str, &str)] = &[
    ("SPV_EXT_shader_atomic_float16_add", "VK_EXT_shader_atomic_float2"),
    ("SPV_EXT_shader_atomic_float_add", "VK_EXT_shader_atomic_float"),
    ("SPV_EXT_shader_atomic_float_min_max", "VK_EXT_shader_atomic_float2"),
    ("SPV_GOOGLE_decorate_string", "VK_GOOGLE_decorate_string"),
    ("SPV_GOOGLE_hlsl_functionality1", "VK_GOOGLE_hlsl_functionality1"),
    ("SPV_GOOGLE_user_type", "VK_GOOGLE_user_type"),
    ("SPV_KHR_16bit_storage", "VK_KHR_16bit_storage"),
    ("SPV_KHR_8bit_storage", "VK_KHR_8bit_storage"),
    ("SPV_KHR_expect_assume", "VK_KHR_shader_expect_assume"),
    ("SPV_KHR_float_controls", "VK_KHR_shader_float_controls"),
    ("SPV_KHR_float_controls2", "VK_KHR_shader_float_controls2"),
    ("SPV_KHR_integer_dot_product", "VK_KHR_shader_integer_dot_product"),
    ("SPV_KHR_maximal_reconvergence", "VK_KHR_shader_maximal_reconvergence"),
    ("SPV_KHR_non_semantic_info", "VK_KHR_shader_non_semantic_info"),
    ("SPV_KHR_shader_clock", "VK_KHR_shader_clock"),
    ("SPV_KHR_storage_buffer_storage_class", "VK_KHR_storage_buffer_storage_class"),
    ("SPV_KHR_subgroup_rotate", "VK_KHR_shader_subgroup_rotate"),
    ("SPV_KHR_subgroup_uniform_control_flow", "VK_KHR_shader_subgroup_uniform_control_flow"),
    ("SPV_KHR_variable_pointers", "VK_KHR_variable_pointers"),
    ("SPV_KHR_vulkan_memory_model", "VK_KHR_vulkan_memory_model"),
    ("SPV_KHR_workgroup_memory_explicit_layout", "VK_KHR_workgroup_memory_explicit_layout"),
];

/// What allows a capability that a kernel may have.
pub fn capability(capability: Capability) -> Support {
    use Capability as C;
    let feature = match capability {
        C::Matrix | C::Shader | C::DeviceGroup => return Support::Always,
        // Each comes with an execution mode, which gives the width that it is needed for.
        C::DenormPreserve
        | C::DenormFlushToZero
        | C::SignedZeroInfNanPreserve
        | C::RoundingModeRTE
        | C::RoundingModeRTZ => return Support::Always,
        C::ShaderClockKHR => return Support::Extension("VK_KHR_shader_clock"),
        C::Float64 => "shaderFloat64",
        C::Int64 => "shaderInt64",
        C::Int16 => "shaderInt16",
        C::Int8 => "shaderInt8",
        C::Float16 => "shaderFloat16",
        C::Int64Atomics => "shaderBufferInt64Atomics",
        C::StorageBuffer16BitAccess => "storageBuffer16BitAccess",
        C::UniformAndStorageBuffer16BitAccess => "uniformAndStorageBuffer16BitAccess",
        C::StoragePushConstant16 => "storagePushConstant16",
        C::StorageBuffer8BitAccess => "storageBuffer8BitAccess",
        C::UniformAndStorageBuffer8BitAccess => "uniformAndStorageBuffer8BitAccess",
        C::StoragePushConstant8 => "storagePushConstant8",
        C::VariablePointersStorageBuffer => "variablePointersStorageBuffer",
        C::VariablePointers => "variablePointers",
        C::VulkanMemoryModel => "vulkanMemoryModel",
        C::VulkanMemoryModelDeviceScope => "vulkanMemoryModelDeviceScope",
        C::GroupNonUniform => "VK_SUBGROUP_FEATURE_BASIC_BIT",
        C::GroupNonUniformVote => "VK_SUBGROUP_FEATURE_VOTE_BIT",
        C::GroupNonUniformArithmetic => "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT",
        C::GroupNonUniformBallot => "VK_SUBGROUP_FEATURE_BALLOT_BIT",
        C::GroupNonUniformShuffle => "VK_SUBGROUP_FEATURE_SHUFFLE_BIT",
        C::GroupNonUniformShuffleRelative => "VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT",
        C::GroupNonUniformClustered => "VK_SUBGROUP_FEATURE_CLUSTERED_BIT",
        C::GroupNonUniformQuad => "VK_SUBGROUP_FEATURE_QUAD_BIT",
        C::GroupNonUniformRotateKHR => "shaderSubgroupRotate",
        C::DotProduct
        | C::DotProductInputAll
        | C::DotProductInput4x8Bit
        | C::DotProductInput4x8BitPacked => "shaderIntegerDotProduct",
        C::ExpectAssumeKHR => "shaderExpectAssume",
        C::FloatControls2 => "shaderFloatControls2",
        C::AtomicFloat16AddEXT => "shaderBufferFloat16AtomicAdd",
        C::AtomicFloat32AddEXT => "shaderBufferFloat32AtomicAdd",
        C::AtomicFloat64AddEXT => "shaderBufferFloat64AtomicAdd",
        C::AtomicFloat16MinMaxEXT => "shaderBufferFloat16AtomicMinMax",
        C::AtomicFloat32MinMaxEXT => "shaderBufferFloat32AtomicMinMax",
        C::AtomicFloat64MinMaxEXT => "shaderBufferFloat64AtomicMinMax",
        C::WorkgroupMemoryExplicitLayoutKHR => "workgroupMemoryExplicitLayout",
        C::WorkgroupMemoryExplicitLayout8BitAccessKHR => "workgroupMemoryExplicitLayout8BitAccess",
        C::WorkgroupMemoryExplicitLayout16BitAccessKHR => {
            "workgroupMemoryExplicitLayout16BitAccess"
        }
        _ => return Support::Unknown,
    };
    Support::Feature(feature.into())
}

/// The feature that an execution mode with this first operand needs, if any.
pub fn mode(mode: ExecutionMode, operand: u32) -> Option<String> {
    use ExecutionMode as M;
    Some(match mode {
        M::LocalSizeId => "maintenance4".into(),
        M::MaximallyReconvergesKHR => "shaderMaximalReconvergence".into(),
        M::SubgroupUniformControlFlowKHR => "shaderSubgroupUniformControlFlow".into(),
        M::SignedZeroInfNanPreserve
        | M::DenormPreserve
        | M::DenormFlushToZero
        | M::RoundingModeRTE
        | M::RoundingModeRTZ => format!("shader{mode:?}Float{operand}"),
        _ => return None,
    })
}
