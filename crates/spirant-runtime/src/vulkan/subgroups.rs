//! Asks a device for the subgroups that the interpreter has.
//!
//! Unasked, a driver may report more lanes than it runs, and need not bring them together again after
//! a branch unless the whole workgroup was there. Not every device can be asked, so modules do not.

use ash::vk;
use rustc_hash::{FxHashMap, FxHashSet};
use spirant_reflect::needs::{Cause, Needs};
use spirant_reflect::words;
use spirv::{ExecutionMode, ExecutionModel, Op};

use super::features::Features;
use crate::program::Spirv;
use crate::split::volume;

const HEADER_WORDS: usize = 5;

/// Strongest first: a mode, its extension, and the feature that allows it.
const MODES: [(ExecutionMode, &str, &str); 2] = [
    (
        ExecutionMode::MaximallyReconvergesKHR,
        "SPV_KHR_maximal_reconvergence",
        "shaderMaximalReconvergence",
    ),
    (
        ExecutionMode::SubgroupUniformControlFlowKHR,
        "SPV_KHR_subgroup_uniform_control_flow",
        "shaderSubgroupUniformControlFlow",
    ),
];

/// What to ask of a pipeline's subgroups.
#[derive(Debug, Default, PartialEq)]
pub struct Lanes {
    /// How many each has.
    pub count: Option<u32>,
    /// Whether all of them start active.
    pub are_full: bool,
}

fn has_subgroups(needs: &Needs) -> bool {
    let mut causes = needs.list.iter().map(|(cause, _)| cause);
    causes.any(|it| matches!(it, Cause::Capability(name) if name.starts_with("GroupNonUniform")))
}

impl Lanes {
    /// `usual` is the number that the device reports, and `size` is a workgroup's.
    pub fn new(features: &Features, needs: &Needs, usual: u32, size: [u32; 3]) -> Self {
        if !has_subgroups(needs) {
            return Self::default();
        }
        let sizes = &features.subgroup_sizes;
        let can_fix = features.feature("subgroupSizeControl") == Some(true)
            && sizes.required_subgroup_size_stages.contains(vk::ShaderStageFlags::COMPUTE)
            && (sizes.min_subgroup_size..=sizes.max_subgroup_size).contains(&usual)
            && volume(size) <= u64::from(usual) * u64::from(sizes.max_compute_workgroup_subgroups);
        // SPIR-V 1.6 has full subgroups unasked, of a size that may be another.
        let are_full = features.feature("computeFullSubgroups") == Some(true)
            && needs.version < [1, 6]
            && size[0].is_multiple_of(usual);
        Self { count: can_fix.then_some(usual), are_full }
    }
}

/// The module with the strongest mode of reconvergence that the device has for this entry point.
/// None if it needs no change.
pub fn reconverging(features: &Features, code: &Spirv, entry: &str) -> Option<Vec<u32>> {
    let is_chosen = |(cause, _): &(Cause, _)| {
        MODES.iter().any(|mode| matches!(cause, Cause::Extension(name) if name == mode.1))
    };
    if !has_subgroups(&code.needs) || code.needs.list.iter().any(is_chosen) {
        return None;
    }
    let (mode, extension, _) = MODES.into_iter().find(|&(mode, _, feature)| {
        features.feature(feature) == Some(true)
            && (mode != ExecutionMode::MaximallyReconvergesKHR || joins_are_declared(&code.words))
    })?;

    let (mut at, mut after_capabilities, mut after_entries) = (HEADER_WORDS, 0, 0);
    let mut function = None;
    for (op, operands) in instructions(&code.words) {
        at += 1 + operands.len();
        match (op, operands) {
            (Some(Op::Capability), _) => after_capabilities = at,
            (Some(Op::EntryPoint), &[model, id, ref name @ ..]) => {
                after_entries = at;
                if model == ExecutionModel::GLCompute as u32 && words::string(name).ok()?.0 == entry
                {
                    function = Some(id);
                }
            }
            _ => {}
        }
    }
    let mut name = extension.as_bytes().to_vec();
    name.resize(name.len() / 4 * 4 + 4, 0);
    let name: Vec<_> = name.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let mut module = code.words.clone();
    insert(&mut module, after_entries, Op::ExecutionMode, &[function?, mode as u32]);
    insert(&mut module, after_capabilities, Op::Extension, &name);
    Some(module)
}

fn instructions(module: &[u32]) -> impl Iterator<Item = (Option<Op>, &[u32])> {
    words::instructions(module).flatten().map(|(opcode, operands)| (Op::from_u32(opcode), operands))
}

fn insert(module: &mut Vec<u32>, at: usize, op: Op, operands: &[u32]) {
    let first = (operands.len() as u32 + 1) << 16 | op as u32;
    module.splice(at..at, [first].into_iter().chain(operands.iter().copied()));
}

/// Whether branches meet only where maximal reconvergence allows. Spirant's own do.
fn joins_are_declared(module: &[u32]) -> bool {
    let (mut declared, mut arrivals) = (FxHashSet::default(), FxHashMap::<u32, u32>::default());
    let mut block = 0;
    for instruction in instructions(module) {
        match instruction {
            (Some(Op::Label), &[label]) => block = label,
            (Some(Op::SelectionMerge), &[merge, ..]) => declared.extend([merge]),
            (Some(Op::LoopMerge), &[merge, latch, ..]) => declared.extend([block, merge, latch]),
            (Some(Op::Branch), &[to]) => *arrivals.entry(to).or_default() += 1,
            (Some(Op::BranchConditional), &[_, yes, no, ..]) if yes == no => return false,
            (Some(Op::BranchConditional), &[_, yes, no, ..]) => {
                [yes, no].into_iter().for_each(|to| *arrivals.entry(to).or_default() += 1);
            }
            _ => {}
        }
    }
    arrivals.iter().all(|(label, &count)| count == 1 || declared.contains(label))
}
