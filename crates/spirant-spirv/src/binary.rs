//! The sections of a binary, and what they share: ids, types, constants and capabilities.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
pub use spirant_ir::limits::spirv as limit;
use spirant_ir::{Error, Result, Target, Type};
use spirv::{AddressingModel, Capability, Decoration, MemoryModel, Op, StorageClass};

use crate::needs::Needs;

pub type Id = u32;
pub type Words = SmallVec<[u32; 8]>;

/// Refuses a count that passes one of SPIR-V's limits.
pub fn check_limit(count: usize, limit: usize, what: &str) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::unsupported(format!("the kernel needs {count} {what}, and SPIR-V allows {limit}"))
        .help("split the kernel, or pass large tables in buffers"))
}

/// A run of instructions.
#[derive(Default)]
pub struct Section {
    pub words: Vec<u32>,
    longest: usize,
}

impl Section {
    #[inline]
    pub fn push(&mut self, op: Op, head: &[u32], tail: &[u32]) {
        self.push_numbered(op as u32, head, tail);
    }

    #[inline]
    pub fn push_numbered(&mut self, opcode: u32, head: &[u32], tail: &[u32]) {
        let len = 1 + head.len() + tail.len();
        self.longest = self.longest.max(len);
        self.words.push((len as u32) << 16 | opcode);
        self.words.extend_from_slice(head);
        self.words.extend_from_slice(tail);
    }
}

/// The words of a literal string, which must hold no NUL.
pub fn string(text: &str) -> Words {
    let mut words = Words::from_elem(0, text.len() / 4 + 1);
    for (n, byte) in text.bytes().enumerate() {
        words[n / 4] |= u32::from(byte) << (n % 4 * 8);
    }
    words
}

/// The words of a string that comes from the source.
pub fn literal(text: &str) -> Result<Words> {
    let is_long = text.len() / 4 + 16 > limit::INSTRUCTION_WORDS
        || text.chars().count() > limit::STRING_CHARACTERS;
    if text.contains('\0') || is_long {
        let start: String = text.chars().take(40).flat_map(char::escape_debug).collect();
        return Err(Error::unsupported(format!("SPIR-V cannot hold the string `{start}`")).help(
            format!("a string has no NUL, and at most {} characters", limit::STRING_CHARACTERS),
        ));
    }
    Ok(string(text))
}

/// A binary in the making.
pub struct Binary {
    pub target: Target,
    pub entry_points: Section,
    pub execution_modes: Section,
    pub strings: Section,
    pub sources: Section,
    pub names: Section,
    pub processes: Section,
    pub decorations: Section,
    pub declarations: Section,
    /// Functions with no body.
    pub imports: Section,
    pub code: Section,
    /// The widths of the float types asked for since it was last cleared, or'ed together.
    pub float_widths: u32,
    /// By their `SpecId` and default.
    pub spec_constants: FxHashMap<(u32, u32), Id>,
    /// The functions that each hold one instruction that ends an invocation.
    pub enders: FxHashMap<(Op, Words), Id>,
    /// Their code.
    pub appendix: Section,
    pub needs: Needs,
    /// The addressing model and the memory model.
    pub memory_model: [u32; 2],
    /// Types, constants and strings, by their definitions.
    pub declared: FxHashMap<(Op, Words), Id>,
    /// The decorations that came from the source.
    pub decorated: FxHashSet<Words>,
    pub debug: crate::debug::Shared,
    bound: Id,
    variables: usize,
    sets: Vec<(&'static str, Id)>,
    pub numbers: FxHashMap<Type, Id>,
    blocks: FxHashMap<(Id, u32), Id>,
}

impl Binary {
    pub fn new(target: Target) -> Self {
        Self {
            target,
            entry_points: Section::default(),
            execution_modes: Section::default(),
            strings: Section::default(),
            sources: Section::default(),
            names: Section::default(),
            processes: Section::default(),
            imports: Section::default(),
            decorations: Section::default(),
            declarations: Section::default(),
            code: Section::default(),
            float_widths: 0,
            spec_constants: FxHashMap::default(),
            enders: FxHashMap::default(),
            appendix: Section::default(),
            debug: Default::default(),
            bound: 1,
            variables: 0,
            needs: Needs::new(target),
            memory_model: [AddressingModel::Logical as u32, MemoryModel::GLSL450 as u32],
            decorated: FxHashSet::default(),
            sets: Vec::new(),
            numbers: FxHashMap::default(),
            declared: FxHashMap::default(),
            blocks: FxHashMap::default(),
        }
    }

    #[inline]
    pub fn id(&mut self) -> Id {
        self.bound += 1;
        self.bound - 1
    }

    /// Declares a capability, and its extension if this version needs it.
    pub fn require(&mut self, capability: Capability) -> Result<()> {
        self.needs.capability(capability, &format_args!("the capability {capability:?}"))
    }

    /// An instruction set that needs no extension.
    pub fn import(&mut self, name: &'static str) -> Id {
        if let Some(&(_, id)) = self.sets.iter().find(|set| set.0 == name) {
            return id;
        }
        let id = self.id();
        self.sets.push((name, id));
        id
    }

    /// Any instruction set.
    pub fn import_checked(&mut self, name: &'static str) -> Result<Id> {
        if name.starts_with("NonSemantic.") && self.target.spirv_version < (1, 6) {
            self.needs.extension("SPV_KHR_non_semantic_info", &name)?;
        }
        Ok(self.import(name))
    }

    /// The one `OpString` with these words.
    pub fn string(&mut self, words: Words) -> Id {
        *self.declared.entry((Op::String, words)).or_insert_with_key(|(_, words)| {
            self.strings.push(Op::String, &[self.bound], words);
            self.bound += 1;
            self.bound - 1
        })
    }

    /// Gives a debug name, less what a literal string cannot hold.
    pub fn name(&mut self, id: Id, name: &str) {
        const LONGEST: usize = 4096;
        let name: String = name.chars().filter(|&c| c != '\0').take(LONGEST).collect();
        if !name.is_empty() {
            self.names.push(Op::Name, &[id], &string(&name));
        }
    }

    pub fn decorate(&mut self, id: Id, decoration: Decoration, operands: &[u32]) {
        self.decorations.push(Op::Decorate, &[id, decoration as u32], operands);
    }

    /// The one type with this definition.
    pub fn declare_type(&mut self, op: Op, operands: &[u32]) -> Id {
        *self.declared.entry((op, operands.into())).or_insert_with(|| {
            self.declarations.push(op, &[self.bound], operands);
            self.bound += 1;
            self.bound - 1
        })
    }

    /// The one constant with this definition.
    pub fn declare_constant(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let key = operands.iter().copied().chain([ty]).collect();
        *self.declared.entry((op, key)).or_insert_with(|| {
            self.declarations.push(op, &[ty, self.bound], operands);
            self.bound += 1;
            self.bound - 1
        })
    }

    /// The type that holds any number of results.
    pub fn results_type(&mut self, results: &[Type]) -> Result<Id> {
        match *results {
            [] => self.ty(Type::VOID),
            [ty] => self.ty(ty),
            _ => {
                check_limit(results.len(), limit::STRUCT_MEMBERS, "results of one function")?;
                let members = results.iter().map(|&ty| self.ty(ty)).collect::<Result<Words>>()?;
                Ok(self.declare_type(Op::TypeStruct, &members))
            }
        }
    }

    pub fn pointer_type(&mut self, class: StorageClass, pointee: Id) -> Id {
        self.declare_type(Op::TypePointer, &[class as u32, pointee])
    }

    /// The block that holds a runtime array of `view`.
    pub fn buffer_type(&mut self, view: Type, stride: u32) -> Result<Id> {
        let element = self.ty(view)?;
        let bound = self.bound;
        let array = self.declare_type(Op::TypeRuntimeArray, &[element]);
        if array >= bound {
            self.decorate(array, Decoration::ArrayStride, &[stride]);
        }
        Ok(self.block_type(array, 1))
    }

    /// The block of `count` members, a word apart. No plain struct shares its decorated type.
    pub fn block_type(&mut self, member: Id, count: u32) -> Id {
        if let Some(&id) = self.blocks.get(&(member, count)) {
            return id;
        }
        let id = self.id();
        self.declarations.push(Op::TypeStruct, &[id], &vec![member; count as usize]);
        self.decorate(id, Decoration::Block, &[]);
        for n in 0..count {
            self.decorations.push(
                Op::MemberDecorate,
                &[id, n, Decoration::Offset as u32],
                &[n * 4],
            );
        }
        self.blocks.insert((member, count), id);
        id
    }

    pub fn word(&mut self, bits: u32) -> Id {
        let ty = self.declare_type(Op::TypeInt, &[32, 0]);
        self.declare_constant(Op::Constant, ty, &[bits])
    }

    pub fn variable(&mut self, class: StorageClass, pointee: Id, init: Option<Id>) -> Id {
        let (ty, id) = (self.pointer_type(class, pointee), self.id());
        self.declarations.push(Op::Variable, &[ty, id, class as u32], init.as_slice());
        self.variables += 1;
        id
    }

    /// Joins the sections.
    pub fn finish(self) -> Result<Vec<u32>> {
        check_limit(self.bound as usize, limit::ID_BOUND, "ids")?;
        check_limit(self.variables, limit::GLOBAL_VARIABLES, "global variables")?;
        let mut head = Section::default();
        let (major, minor) = self.needs.version;
        let version = u32::from(major) << 16 | u32::from(minor) << 8;
        head.words.extend([spirv::MAGIC_NUMBER, version, 0, self.bound, 0]);
        for &capability in &self.needs.capabilities {
            head.push(Op::Capability, &[capability], &[]);
        }
        for extension in &self.needs.extensions {
            head.push(Op::Extension, &[], &string(extension));
        }
        for &(name, id) in &self.sets {
            head.push(Op::ExtInstImport, &[id], &string(name));
        }
        head.push(Op::MemoryModel, &self.memory_model, &[]);

        let sections = [
            head,
            self.entry_points,
            self.execution_modes,
            self.strings,
            self.sources,
            self.names,
            self.processes,
            self.decorations,
            self.declarations,
            self.imports,
            self.code,
            self.appendix,
        ];
        for section in &sections {
            check_limit(section.longest, limit::INSTRUCTION_WORDS, "words in one instruction")?;
        }
        Ok(sections.map(|section| section.words).concat())
    }
}
