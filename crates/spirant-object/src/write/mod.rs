//! Writes objects.

mod body;
mod lines;
mod types;

use rustc_hash::FxHashMap;
use spirant_ir::{
    Declared, Entity, Error, Func, Function, Global, GlobalData, GlobalFlags, Linkage, Module,
    Name, Result, Symbol, Type,
};
use spirv::{AddressingModel, Capability, Decoration, LinkageType, MemoryModel, Op};

use self::lines::Lines;
use crate::set::{self, Bytes, Id, Own, Reading};

const VERSION_1_6: u32 = 0x0001_0600;
const MAX_WORDS: usize = 0xffff;

// The ids that all readings share.
const SET: u32 = 1;
const VOID: u32 = 2;

/// The object that holds these readings of one source, each as a reader gave it.
pub fn write(readings: &[(Reading, &Module)]) -> Result<Vec<u32>> {
    let mut out = Output { sections: Default::default(), bound: VOID + 1, scratch: Vec::new() };
    let is_narrow = readings.iter().any(|(_, module)| module.pointer_bits == 32);
    let model = if is_narrow { AddressingModel::Physical32 } else { AddressingModel::Physical64 };
    for capability in [Capability::Addresses, Capability::Linkage, Capability::Kernel] {
        out.core(Section::Done, Op::Capability, &[capability as u32]);
    }
    out.core(Section::Done, Op::ExtInstImport, &with_text(&[SET], set::name()));
    out.core(Section::Done, Op::MemoryModel, &[model as u32, MemoryModel::OpenCL as u32]);
    out.core(Section::Done, Op::TypeVoid, &[VOID]);

    for &(reading, module) in readings {
        let (pointer_bits, triple) = (module.pointer_bits, Bytes(module.triple.clone().into()));
        out.own(Section::Done, &Own::Reading { reading, pointer_bits, triple });
        Writer::new(module, &mut out).module()?;
        let [done, rest @ ..] = &mut out.sections;
        rest.iter_mut().for_each(|section| done.append(section));
    }
    // The last instruction has an id too.
    let header = [spirv::MAGIC_NUMBER, VERSION_1_6, 0, out.bound + 1, 0];
    let done = &mut out.sections[Section::Done as usize];
    done.splice(..0, header);
    let checksum = set::hash(done.iter().copied());
    out.own(Section::Done, &Own::End { checksum });
    let [done, ..] = out.sections;
    Ok(done)
}

/// `words`, then a literal string.
fn with_text(words: &[u32], text: &str) -> Vec<u32> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize((text.len() / 4 + 1) * 4, 0);
    let packed = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes);
    words.iter().copied().chain(packed).collect()
}

/// What only passes make, which run after linking.
fn too_late(what: &str) -> Error {
    Error::bug(format!("an object cannot hold {what}"))
}

#[derive(Clone, Copy)]
enum Section {
    /// The start, and the readings that are finished.
    Done,
    Names,
    Decorations,
    Globals,
    Code,
}

struct Output {
    sections: [Vec<u32>; 5],
    bound: u32,
    scratch: Vec<u32>,
}

impl Output {
    fn id(&mut self) -> u32 {
        self.bound += 1;
        self.bound - 1
    }

    fn core(&mut self, section: Section, op: Op, operands: &[u32]) {
        let (first, rest) = operands.split_at(operands.len().min(MAX_WORDS - 1));
        let words = &mut self.sections[section as usize];
        words.push((first.len() as u32 + 1) << 16 | op as u32);
        words.extend_from_slice(first);
        for more in rest.chunks(MAX_WORDS - 5) {
            self.own(section, &Own::More { words: more.into() });
        }
    }

    /// Appends an instruction of the set that has no value, and gives its id.
    fn own(&mut self, section: Section, own: &Own) -> u32 {
        let id = self.id();
        self.own_value(section, VOID, id, own);
        id
    }

    fn own_value(&mut self, section: Section, ty: u32, id: u32, own: &Own) {
        let mut words = std::mem::take(&mut self.scratch);
        words.clear();
        words.extend([ty, id, SET]);
        own.encode(&mut words);
        self.core(section, Op::ExtInst, &words);
        self.scratch = words;
    }
}

/// Writes one reading.
struct Writer<'a> {
    module: &'a Module,
    out: &'a mut Output,
    /// The id of the first global. The other globals follow it, and then the functions.
    first_symbol: u32,
    strings: FxHashMap<Name, u32>,
    types: FxHashMap<Type, u32>,
    /// Constants and the types of functions, by opcode and operands.
    shared: FxHashMap<(Op, Vec<u32>), u32>,
    lines: Lines,
}

impl<'a> Writer<'a> {
    fn new(module: &'a Module, out: &'a mut Output) -> Self {
        let first_symbol = out.bound;
        out.bound += (module.globals.len() + module.funcs.len()) as u32;
        let (strings, types, shared) = Default::default();
        Self { module, out, first_symbol, strings, types, shared, lines: Lines::new(module) }
    }

    fn module(&mut self) -> Result<()> {
        let Module {
            funcs,
            globals,
            entries,
            properties,
            compounds,
            notes,
            debug,
            layouts: _,
            // These are written where they are used.
            names: _,
            locations: _,
            unnamed: _,
            triple: _,
            pointer_bits: _,
        } = self.module;
        if !entries.is_empty() || !properties.is_empty() {
            return Err(too_late("entry points or properties"));
        }
        let mut defined: Vec<Name> = compounds.keys().copied().collect();
        defined.sort_unstable_by_key(|&name| &self.module[name]);
        defined.into_iter().for_each(|name| _ = self.ty(Type::opaque(name)));
        for note in notes {
            let operands = self.note_operands(note);
            self.out.own(Section::Globals, &Own::ModuleNote { opcode: note.op, operands });
        }
        self.debug(debug);
        globals.keys().try_for_each(|global| self.global(global))?;
        globals.keys().for_each(|global| self.initial_value(global));
        funcs.keys().try_for_each(|func| self.function(func))
    }

    fn symbol(&self, symbol: Symbol) -> Id {
        let index = match symbol {
            Symbol::Global(global) => global.index(),
            Symbol::Func(func) => self.module.globals.len() + func.index(),
        };
        Id(self.first_symbol + index as u32)
    }

    fn name(&mut self, Id(id): Id, name: &str, linkage: Linkage, is_import: bool) {
        self.out.core(Section::Names, Op::Name, &with_text(&[id], name));
        let kind = match linkage {
            Linkage::Internal => return,
            Linkage::External if is_import => LinkageType::Import,
            Linkage::External => LinkageType::Export,
            Linkage::Weak => LinkageType::LinkOnceODR,
        };
        let mut operands = with_text(&[id, Decoration::LinkageAttributes as u32], name);
        operands.push(kind as u32);
        self.out.core(Section::Decorations, Op::Decorate, &operands);
    }

    fn notes(&mut self, symbol: Id, declared: &Declared) {
        for note in &declared.notes {
            let operands = self.note_operands(note);
            self.out.own(Section::Globals, &Own::SymbolNote { symbol, opcode: note.op, operands });
        }
    }

    fn global(&mut self, global: Global) -> Result<()> {
        let &GlobalData {
            ref name,
            space,
            size,
            access,
            init: _,
            binding,
            linkage,
            flags,
            address,
            ref declared,
        } = &self.module[global];
        if binding.is_some() || address.is_some() {
            return Err(too_late("a binding or an address"));
        }
        let id = self.symbol(Symbol::Global(global));
        self.name(id, name, linkage, flags.contains(GlobalFlags::IMPORTED));
        let own = Own::Variable { size, align: access, flags, declared: self.ty(declared.ty) };
        let ty = self.ty(Type::ptr(space));
        self.out.own_value(Section::Globals, ty.0, id.0, &own);
        self.notes(id, declared);
        Ok(())
    }

    fn initial_value(&mut self, global: Global) {
        let Some(init) = &self.module[global].init else { return };
        let variable = self.symbol(Symbol::Global(global));
        let bytes = Bytes(init.bytes.clone());
        self.out.own(Section::Globals, &Own::Initialize { variable, bytes });
        for &spirant_ir::Reloc { offset, target, addend, relative } in &init.relocs {
            let (target, addend) = (self.symbol(target), addend as u64);
            let own = Own::Relocate { variable, offset, target, addend, relative };
            self.out.own(Section::Globals, &own);
        }
    }

    fn function(&mut self, func: Func) -> Result<()> {
        let &Function {
            ref name,
            ref signature,
            ref param_attrs,
            linkage,
            flags,
            workgroup_size,
            address,
            ref declared,
            loc,
            ref body,
        } = &self.module[func];
        if address.is_some() {
            return Err(too_late("an address"));
        }
        let function = self.symbol(Symbol::Func(func));
        self.name(function, name, linkage, body.is_none());
        if !flags.is_empty() || declared.ty != Type::VOID {
            let own = Own::Function { function, flags, declared: self.ty(declared.ty) };
            self.out.own(Section::Globals, &own);
        }
        if let Some([x, y, z]) = workgroup_size {
            self.out.own(Section::Globals, &Own::WorkgroupSize { function, x, y, z });
        }
        for &spirant_ir::ParamAttrs { name, read_only, by_value } in param_attrs {
            let name = self.string(name);
            let own = Own::Parameter { function, name, read_only, copied: by_value };
            self.out.own(Section::Globals, &own);
        }
        self.notes(function, declared);

        let (result, ty) = self.signature(signature);
        self.locate(loc);
        self.out.core(Section::Code, Op::Function, &[result, function.0, 0, ty]);
        self.lines.reset();
        match body {
            Some(body) => self.body(body)?,
            None => {
                for &param in &signature.params {
                    let operands = [self.ty(param).0, self.out.id()];
                    self.out.core(Section::Code, Op::FunctionParameter, &operands);
                }
            }
        }
        self.out.core(Section::Code, Op::FunctionEnd, &[]);
        self.lines.reset();
        Ok(())
    }
}
