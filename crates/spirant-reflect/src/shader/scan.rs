//! One walk over a module, which gathers what its entry points declare and use.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use spirv::{BuiltIn, Decoration, Op, StorageClass};

use super::types::Type;
use crate::budget::Budget;
use crate::{Error, words};

/// An id, and a member of it if it is a struct.
pub type Target = (u32, Option<u32>);

pub struct Entry<'a> {
    pub model: u32,
    pub function: u32,
    pub name: String,
    interface: &'a [u32],
}

pub struct Constant<'a> {
    pub ty: u32,
    /// Its bits, or the ids of its parts.
    pub words: &'a [u32],
}

/// An execution mode and its operands, and whether those are ids.
type Mode<'a> = (u32, &'a [u32], bool);

#[derive(Default)]
pub struct Scan<'a> {
    pub entries: Vec<Entry<'a>>,
    /// By function.
    pub modes: HashMap<u32, Vec<Mode<'a>>>,
    /// The constant that overrides every entry's local size.
    pub workgroup_size: Option<u32>,
    pub types: HashMap<u32, Type<'a>>,
    pub constants: HashMap<u32, Constant<'a>>,
    /// Each global's pointee and storage class.
    pub variables: BTreeMap<u32, (u32, StorageClass)>,
    /// Each specialisation constant's `SpecId`.
    pub spec_ids: BTreeMap<u32, u32>,
    names: HashMap<Target, &'a [u32]>,
    decorations: HashMap<(Target, Decoration), u32>,
    /// By function: the globals, specialisation constants and functions that it names. Under 0 are
    /// the constants that other declarations name.
    uses: HashMap<u32, Vec<u32>>,
    function: u32,
    pub budget: Budget,
}

impl<'a> Scan<'a> {
    /// Stops early if none of the entry points is `wanted`.
    pub fn new(module: &'a [u32], wanted: impl Fn(&str) -> bool) -> Result<Self, Error> {
        let (mut scan, mut is_wanted) =
            (Self { budget: Budget::new(module), ..Self::default() }, false);
        for instruction in words::instructions(module) {
            let (opcode, operands) = instruction?;
            match (Op::from_u32(opcode), operands) {
                (Some(Op::EntryPoint), _) => {
                    scan.declare(Op::EntryPoint, operands)?;
                    is_wanted |= scan.entries.last().is_some_and(|entry| wanted(&entry.name));
                }
                _ if !is_wanted && !scan.entries.is_empty() => break,
                // A lone entry point has all that the module declares.
                (Some(Op::Function), _) if scan.entries.len() < 2 => break,
                (Some(Op::Function), &[_, id, ..]) => scan.function = id,
                (Some(op), _) if scan.function == 0 => scan.declare(op, operands)?,
                (Some(op), _) => scan.note_uses(op, operands),
                (None, _) => {}
            }
        }
        Ok(scan)
    }

    fn declare(&mut self, op: Op, operands: &'a [u32]) -> Result<(), Error> {
        match (op, operands) {
            (Op::EntryPoint, &[model, function, ref rest @ ..]) => {
                let (name, interface) = words::string(rest)?;
                self.entries.push(Entry { model, function, name, interface });
            }
            (Op::ExecutionMode | Op::ExecutionModeId, &[function, mode, ref rest @ ..]) => {
                self.modes.entry(function).or_default().push((mode, rest, op != Op::ExecutionMode));
            }
            (Op::Name, &[id, ref name @ ..]) => _ = self.names.insert((id, None), name),
            (Op::MemberName, &[id, member, ref name @ ..]) => {
                self.names.insert((id, Some(member)), name);
            }
            (Op::Decorate, &[id, what, ref rest @ ..]) => self.decorate((id, None), what, rest),
            (Op::MemberDecorate, &[id, member, what, ref rest @ ..]) => {
                self.decorate((id, Some(member)), what, rest);
            }
            (
                Op::Constant | Op::SpecConstant | Op::ConstantComposite,
                &[ty, id, ref words @ ..],
            ) => {
                self.constants.insert(id, Constant { ty, words });
            }
            (Op::SpecConstantTrue | Op::SpecConstantFalse, &[ty, id]) => {
                let words: &[u32] = if op == Op::SpecConstantTrue { &[1] } else { &[0] };
                self.constants.insert(id, Constant { ty, words });
            }
            (Op::SpecConstantComposite, &[ty, id, ref words @ ..]) => {
                self.constants.insert(id, Constant { ty, words });
                self.note_uses(op, words);
            }
            (Op::SpecConstantOp, [_, _, _, rest @ ..]) => self.note_uses(op, rest),
            (Op::Variable, &[pointer, id, class, ..]) => {
                let class = StorageClass::from_u32(class)
                    .ok_or(Error::Spirv("a storage class is unknown"))?;
                let Some(&Type { op: Op::TypePointer, operands: &[_, pointee], .. }) =
                    self.types.get(&pointer)
                else {
                    return Err(Error::Spirv("a variable's type is not a pointer"));
                };
                self.variables.insert(id, (pointee, class));
            }
            (_, &[id, ref rest @ ..]) => {
                if op == Op::TypeArray {
                    self.note_uses(op, rest);
                }
                if let Some(ty) = self.measure(op, id, rest) {
                    // A second definition could close a cycle.
                    self.types.entry(id).or_insert(ty);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn decorate(&mut self, target: Target, what: u32, operands: &[u32]) {
        let value = operands.first().copied().unwrap_or(0);
        match Decoration::from_u32(what) {
            Some(Decoration::BuiltIn) if value == BuiltIn::WorkgroupSize as u32 => {
                self.workgroup_size = Some(target.0);
            }
            Some(Decoration::SpecId) => _ = self.spec_ids.insert(target.0, value),
            None | Some(Decoration::NoContraction | Decoration::RelaxedPrecision) => {}
            Some(decoration) => _ = self.decorations.insert((target, decoration), value),
        }
    }

    /// A literal may look like a constant's id, which does no harm. For variables it would, so only
    /// operands that can be pointers count.
    fn note_uses(&mut self, op: Op, operands: &[u32]) {
        let part = |range: std::ops::Range<usize>| operands.get(range).unwrap_or_default();
        let is_atomic = (Op::AtomicLoad as u32..=Op::AtomicXor as u32).contains(&(op as u32));
        let pointers = match op {
            Op::Store | Op::CopyMemory => part(0..2),
            Op::Load | Op::ArrayLength | Op::CopyObject | Op::ImageTexelPointer => part(2..3),
            Op::AccessChain | Op::InBoundsAccessChain | Op::PtrAccessChain => part(2..3),
            Op::FunctionCall | Op::Select | Op::Phi => part(2..operands.len()),
            _ if is_atomic => operands,
            _ => &[],
        };
        let is_debug = matches!(op, Op::Line | Op::Label);
        let constants = operands.iter().filter(|id| !is_debug && self.spec_ids.contains_key(id));
        let variables = pointers.iter().filter(|id| self.variables.contains_key(id));
        let callee = if op == Op::FunctionCall { part(2..3) } else { &[] };
        for &id in constants.chain(variables).chain(callee) {
            self.uses.entry(self.function).or_default().push(id);
        }
    }

    /// The globals and specialisation constants of an entry point, among other ids.
    pub fn reached(&self, entry: &Entry<'_>) -> BTreeSet<u32> {
        if self.entries.len() == 1 {
            return self.variables.keys().chain(self.spec_ids.keys()).copied().collect();
        }
        let mut reached: BTreeSet<u32> = entry.interface.iter().copied().collect();
        let modes = self.modes.get(&entry.function).into_iter().flatten();
        reached.extend(modes.filter(|mode| mode.2).flat_map(|mode| mode.1));
        let mut pending = vec![0, entry.function];
        while let Some(id) = pending.pop() {
            let used = self.uses.get(&id).map_or(&[][..], Vec::as_slice);
            self.budget.note(size_of_val(used));
            pending.extend(used.iter().filter(|&&id| reached.insert(id)));
        }
        reached
    }

    pub fn decoration(&self, target: Target, decoration: Decoration) -> Option<u32> {
        self.decorations.get(&(target, decoration)).copied()
    }

    /// The empty string if it has none.
    pub fn name(&self, target: Target) -> String {
        let name = self.names.get(&target).and_then(|name| words::string(name).ok());
        let name = name.map(|(name, _)| name).unwrap_or_default();
        self.budget.note(name.len());
        name
    }

    /// The low word of a constant, or of a specialisation constant's default.
    pub fn constant(&self, id: u32) -> Option<u32> {
        self.constants.get(&id)?.words.first().copied()
    }
}
