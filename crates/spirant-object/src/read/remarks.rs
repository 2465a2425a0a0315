//! Names, decorations and entry points, which stand before what they describe.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirant_ir::{Error, Result};
use spirv::{Capability, Decoration, ExecutionModel, FunctionParameterAttribute, LinkageType, Op};

use super::misfit;
use crate::binary::{Instruction, text};

#[derive(Default)]
pub(super) struct Remarks<'a> {
    names: FxHashMap<u32, &'a [u32]>,
    /// The operands of a decoration, by its target, its number and any attribute that it names.
    decorations: FxHashMap<(u32, u32, Option<u32>), &'a [u32]>,
    groups: FxHashMap<u32, SmallVec<[u32; 2]>>,
    /// The name of each kernel, by its function.
    pub kernels: FxHashMap<u32, String>,
    /// The function of each kernel, by its name.
    pub kernel_ids: FxHashMap<String, u32>,
    /// Execution modes, each starting with its number.
    pub modes: FxHashMap<u32, Vec<&'a [u32]>>,
}

impl<'a> Remarks<'a> {
    pub fn gather(instructions: impl Iterator<Item = &'a Instruction<'a>>) -> Result<Self> {
        let (mut remarks, mut has_linkage) = (Self::default(), false);
        for found in instructions.take_while(|found| found.opcode != Op::Function as u32) {
            let Some(op) = Op::from_u32(found.opcode) else { continue };
            match (op, &found.operands[..]) {
                (Op::Capability, &[it]) => has_linkage |= it == Capability::Linkage as u32,
                (Op::Name, [id, name @ ..]) => _ = remarks.names.insert(*id, name),
                (Op::Decorate, &[id, number, ref rest @ ..]) => {
                    let is_attribute = number == Decoration::FuncParamAttr as u32;
                    let attribute = rest.first().copied().filter(|_| is_attribute);
                    remarks.decorations.insert((id, number, attribute), rest);
                }
                (Op::GroupDecorate, [group, targets @ ..]) => {
                    targets
                        .iter()
                        .for_each(|&id| remarks.groups.entry(id).or_default().push(*group));
                }
                (Op::EntryPoint, &[model, id, ref name @ ..])
                    if model == ExecutionModel::Kernel as u32 =>
                {
                    remarks.kernels.insert(id, text(name));
                    remarks.kernel_ids.insert(text(name), id);
                }
                (Op::ExecutionMode, [id, mode @ ..]) => {
                    remarks.modes.entry(*id).or_default().push(mode);
                }
                (Op::Name | Op::Decorate, _) => return Err(misfit(op)),
                _ => {}
            }
        }
        if !has_linkage && remarks.kernels.is_empty() {
            return Err(Error::invalid("it is SPIR-V with no linkage, and so is no library")
                .help("`spirant build -c` makes an object of its source"));
        }
        Ok(remarks)
    }

    pub fn name(&self, id: u32) -> String {
        self.names.get(&id).map(|words| text(words)).unwrap_or_default()
    }

    fn find(&self, id: u32, decoration: Decoration, attribute: Option<u32>) -> Option<&'a [u32]> {
        let mut targets = std::iter::once(&id).chain(self.groups.get(&id).into_iter().flatten());
        targets.find_map(|&id| self.decorations.get(&(id, decoration as u32, attribute)).copied())
    }

    pub fn has(&self, id: u32, decoration: Decoration) -> bool {
        self.find(id, decoration, None).is_some()
    }

    /// The first operand of a decoration.
    pub fn word(&self, id: u32, decoration: Decoration) -> Option<u32> {
        self.find(id, decoration, None)?.first().copied()
    }

    pub fn has_attribute(&self, id: u32, attribute: FunctionParameterAttribute) -> bool {
        self.find(id, Decoration::FuncParamAttr, Some(attribute as u32)).is_some()
    }

    /// The name and kind of a symbol's linkage. The kinds that vendors added are all weak.
    pub fn linkage(&self, id: u32) -> Option<(String, LinkageType)> {
        let (&kind, name) = self.find(id, Decoration::LinkageAttributes, None)?.split_last()?;
        Some((text(name), LinkageType::from_u32(kind).unwrap_or(LinkageType::LinkOnceODR)))
    }
}
