//! Metadata, which is parsed one node at a time when the translator asks for it.

use spirv::{Decoration, ExecutionMode};

use super::{Dwarf, SymbolId};

/// A node or string, numbered however its [`Source`](super::Source) likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Md(pub u32);

/// The kinds of attachment that have a meaning here. Parsers skip all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MdKind {
    Debug,
    NoUndef,
    NonTemporal,
    /// Hints for the loop that a branch closes.
    Loop,
    /// A list of decorations, each a number and its operands.
    Decorations,
    /// One such list for each parameter.
    ParamDecorations,
    /// Like `Decorations`, but each ends with the number of the operand that it is for.
    OperandDecorations,
    /// The operands of this execution mode.
    Mode(ExecutionMode),
    /// The operands of this decoration.
    Decoration(Decoration),
    /// The number of an execution mode, and its operands.
    AnyMode,
    /// One node for each parameter.
    PerParam(PerParam),
    /// The words that describe a kernel's interface on an FPGA.
    Interface,
    /// The second operand of `MathOpDSPModeALTERA`.
    PropagateDsp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerParam {
    Name,
    BaseType,
    Qualifiers,
    BufferLocation,
    RuntimeAligned,
}

impl MdKind {
    pub fn named(name: &[u8]) -> Option<Self> {
        use {Decoration::*, ExecutionMode::*};
        Some(match name {
            b"dbg" => Self::Debug,
            b"noundef" => Self::NoUndef,
            b"nontemporal" => Self::NonTemporal,
            b"llvm.loop" => Self::Loop,
            b"reqd_work_group_size" => Self::Mode(LocalSize),
            b"work_group_size_hint" => Self::Mode(LocalSizeHint),
            b"vec_type_hint" => Self::Mode(VecTypeHint),
            b"intel_reqd_sub_group_size" => Self::Mode(SubgroupSize),
            b"max_work_group_size" => Self::Mode(MaxWorkgroupSizeINTEL),
            b"max_global_work_dim" => Self::Mode(MaxWorkDimINTEL),
            b"no_global_work_offset" => Self::Mode(NoGlobalOffsetINTEL),
            b"num_simd_work_items" => Self::Mode(NumSIMDWorkitemsINTEL),
            b"scheduler_target_fmax_mhz" => Self::Mode(SchedulerTargetFmaxMhzINTEL),
            b"MaximumRegisters" => Self::Mode(MaximumRegistersINTEL),
            b"ip_interface" => Self::Interface,
            b"stall_enable" => Self::Decoration(StallEnableALTERA),
            b"stall_free" => Self::Decoration(StallFreeALTERA),
            b"loop_fuse" => Self::Decoration(FuseLoopsInFunctionALTERA),
            b"prefer_dsp" => Self::Decoration(MathOpDSPModeALTERA),
            b"propagate_dsp_preference" => Self::PropagateDsp,
            b"initiation_interval" => Self::Decoration(InitiationIntervalALTERA),
            b"max_concurrency" => Self::Decoration(MaxConcurrencyALTERA),
            b"pipeline_kernel" => Self::Decoration(PipelineEnableALTERA),
            b"io_pipe_id" => Self::Decoration(IOPipeStorageALTERA),
            b"kernel_arg_name" => Self::PerParam(PerParam::Name),
            b"kernel_arg_base_type" => Self::PerParam(PerParam::BaseType),
            b"kernel_arg_type_qual" => Self::PerParam(PerParam::Qualifiers),
            b"kernel_arg_buffer_location" => Self::PerParam(PerParam::BufferLocation),
            b"kernel_arg_runtime_aligned" => Self::PerParam(PerParam::RuntimeAligned),
            b"spirv.Decorations" => Self::Decorations,
            b"spirv.ParameterDecorations" => Self::ParamDecorations,
            b"spirv.DecorationCacheControlINTEL" => Self::OperandDecorations,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Attachment {
    /// An index into the body's instructions, or `None` for the function itself.
    pub inst: Option<u32>,
    pub kind: MdKind,
    pub node: Md,
}

/// Whether named metadata may have a meaning here.
pub fn is_wanted(name: &[u8]) -> bool {
    name.starts_with(b"opencl.")
        || name.starts_with(b"spirv.")
        || matches!(name, b"llvm.dbg.cu" | b"llvm.module.flags" | b"hlsl.cbs")
}

#[derive(Default)]
pub struct ModuleMetadata {
    pub named: Vec<(String, Vec<Md>)>,
    /// What variables and declared functions have.
    pub attached: Vec<(SymbolId, MdKind, Md)>,
}

/// A `DILocation`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: u32,
    pub column: u32,
    pub scope: Option<Md>,
    pub inlined_at: Option<Md>,
}

#[derive(Clone, Debug)]
pub enum Node {
    String(String),
    /// An integer constant, as in [`Def::Bits`](super::Def::Bits), except that `true` is 1. Or the
    /// bits of a `float`.
    Int(i64),
    /// An undefined number or vector, which stands for its type.
    Undef(spirant_ir::Type),
    /// The address of a function or variable.
    Symbol(SymbolId),
    Tuple(Vec<Option<Md>>),
    Location(Location),
    /// The operations of a `DIExpression`, each followed by its operands.
    Expression(Vec<u64>),
    Dwarf(Dwarf),
    /// Any other node or constant.
    Other,
}

impl Node {
    /// The node for an undefined value with this many lanes.
    pub fn undef(lane: &super::Type, lanes: u32) -> Self {
        use spirant_ir::Type;
        let lane = match *lane {
            _ if !(1..=Type::MAX_LANES).contains(&lanes) => return Self::Other,
            super::Type::Int(bits @ 1..=64) => Type::int(bits),
            super::Type::Float(format) => Type::float(format),
            _ => return Self::Other,
        };
        Self::Undef(lane.with_lanes(lanes))
    }
}
