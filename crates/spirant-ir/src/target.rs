//! What each target allows. Passes ask this table, and never the target's name.

/// The API whose rules a module follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    /// Vulkan 1.`minor`.
    Vulkan {
        /// 1 to 4.
        minor: u8,
    },
}

/// A target environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its API.
    pub api: Api,
    /// The major and minor version of SPIR-V to write.
    pub spirv_version: (u8, u8),
    /// The integer widths that arithmetic may have. Others become 32-bit words.
    pub int_widths: &'static [u32],
    /// Bytes of push constants that every device has.
    pub push_constant_bytes: u32,
}

impl Target {
    /// The target when none is named.
    pub const DEFAULT: Self = Self::ALL[1];

    /// Every target.
    pub const ALL: &[Self] = &[
        Self::vulkan("vulkan1.1", 1, 3),
        Self::vulkan("vulkan1.2", 2, 5),
        Self::vulkan("vulkan1.3", 3, 6),
        Self::vulkan("vulkan1.4", 4, 6),
    ];

    const fn vulkan(name: &'static str, minor: u8, spirv_minor: u8) -> Self {
        Self {
            name,
            api: Api::Vulkan { minor },
            spirv_version: (1, spirv_minor),
            int_widths: &[32],
            push_constant_bytes: 128,
        }
    }

    /// The target with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|target| target.name == name).copied()
    }
}
