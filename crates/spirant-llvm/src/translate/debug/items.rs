//! Units, functions, blocks and variables. An item gets its handle when it is first named and is
//! filled later, so that neither cycles nor depth matter.

use spirant_ir::debug::{Item, ItemData, Kind, is_standard_library};
use spirant_ir::{Global, Name, Result};
use spirv::SourceLanguage;

use super::{MAX_STEPS, Reader, types};
use crate::ast::{Dwarf, DwarfKind, Md, MdKind, Node, SymbolId, language};

fn language(number: i64) -> SourceLanguage {
    match number {
        language::OPENCL => SourceLanguage::OpenCL_C,
        language::RUST => SourceLanguage::Rust,
        language::ZIG => SourceLanguage::Zig,
        language::GLSL => SourceLanguage::GLSL,
        language::HLSL => SourceLanguage::HLSL,
        language::OPENCL_CPP => SourceLanguage::OpenCL_CPP,
        language::CPP_FOR_OPENCL => SourceLanguage::CPP_for_OpenCL,
        language::SYCL => SourceLanguage::SYCL,
        _ => SourceLanguage::Unknown,
    }
}

impl Reader<'_> {
    /// Reads what is said of the whole module. With `all_units`, even those that have no code.
    pub fn module(&mut self, all_units: bool) -> Result<()> {
        let found = self.source.module_metadata()?;
        let list = |name| found.named.iter().filter(move |it| it.0 == name).flat_map(|it| &it.1);
        for &flag in list("llvm.module.flags") {
            if let [_, key, value] = self.members(Some(flag))?[..]
                && self.string(key)? == "Dwarf Version"
                && let Node::Int(version) = self.node(value)?
            {
                self.out.debug.dwarf_version = version as u64;
            }
        }
        for &(symbol, _, node) in found.attached.iter().filter(|it| it.1 == MdKind::Debug) {
            self.out.debug.globals.entry(symbol).or_default().push(node);
        }
        for &unit in list("llvm.dbg.cu").filter(|_| all_units) {
            self.filled_item(unit)?;
        }
        Ok(())
    }

    /// Reads what is said of a variable that has been reached.
    pub fn global(&mut self, id: SymbolId, global: Global) -> Result<()> {
        for node in self.out.debug.globals.remove(&id).unwrap_or_default() {
            let item = self.filled_item(node)?;
            let module = &mut self.out.module;
            let symbol = module.names.intern(&module.globals[global].name);
            if let Some(data) = module.debug.get_mut(item).filter(|it| it.kind == Kind::Global) {
                data.symbol = symbol;
            }
        }
        Ok(())
    }

    /// The item for a node, with all that it leads to.
    pub fn filled_item(&mut self, node: Md) -> Result<Item> {
        let item = self.item(Some(node))?;
        while let Some((item, node)) = self.out.debug.pending.pop() {
            let data = self.describe(&node)?;
            if let Some(slot) = self.out.module.debug.get_mut(item) {
                *slot = data;
            }
        }
        Ok(item)
    }

    /// The handle for a node. One that only wraps another, as `const` does, has that one's.
    pub(super) fn item(&mut self, first: Option<Md>) -> Result<Item> {
        let (mut next, mut item) = (first, Item::NONE);
        for _ in 0..MAX_STEPS {
            let Some(md) = next else { break };
            if let Some(&known) = self.cache(md).items.get(&md) {
                item = known;
                break;
            }
            let Some(node) = self.dwarf(next)? else { break };
            next = match (kind(&node), node.kind) {
                (Some(kind), _) if !self.is_left_out(&node)? => {
                    item = self.out.module.debug.push(ItemData::new(kind));
                    self.out.debug.pending.push((item, node));
                    self.cache(md).items.insert(md, item);
                    break;
                }
                (_, DwarfKind::BlockFile) => node.scope,
                (_, DwarfKind::Derived | DwarfKind::GlobalExpression) => node.ty,
                _ => None,
            };
        }
        if let Some(md) = first {
            self.cache(md).items.insert(md, item);
        }
        Ok(item)
    }

    /// Most variables in optimised Rust are those of the standard library's smallest functions.
    /// They would cost several times what the rest does, and their source is not at hand.
    fn is_left_out(&mut self, node: &Dwarf) -> Result<bool> {
        Ok(matches!(node.kind, DwarfKind::Local | DwarfKind::Global) && self.is_in_library(node)?)
    }

    fn is_in_library(&mut self, node: &Dwarf) -> Result<bool> {
        let file = self.file(node.file)?;
        Ok(is_standard_library(&self.out.module[file]))
    }

    fn describe(&mut self, node: &Dwarf) -> Result<ItemData> {
        let mut data = ItemData::new(kind(node).unwrap_or(Kind::Basic));
        (data.file, data.line, data.column) = (self.file(node.file)?, node.line, node.column);
        (data.name, data.code) = (self.name(node.name)?, node.number as u32);
        // So rustc says that it does not record where types are declared.
        if &self.out.module[data.file] == "<unknown>" {
            data.file = Name::default();
        }
        match data.kind {
            Kind::Unit => {
                (data.code, data.offset) =
                    (language(node.number) as u32, self.out.debug.dwarf_version);
                // rustc appends the name of its unit of code generation.
                if let Some((file, _)) = self.out.module[data.file].split_once("/@/") {
                    let file = file.to_owned();
                    data.file = self.out.module.names.intern(&file);
                }
            }
            Kind::Function => self.function(node, &mut data)?,
            Kind::Block => data.parent = self.item(node.scope)?,
            Kind::Local => (data.parent, data.ty) = (self.item(node.scope)?, self.item(node.ty)?),
            Kind::Global => {
                (data.name, data.ty) = (self.full_name(node)?, self.item(node.ty)?);
                let scope = self.dwarf(node.scope)?.map(|scope| scope.kind);
                if matches!(scope, Some(DwarfKind::Unit | DwarfKind::Subprogram)) {
                    data.parent = self.item(node.scope)?;
                }
            }
            _ => self.describe_type(node, &mut data)?,
        }
        Ok(data)
    }

    fn function(&mut self, node: &Dwarf, data: &mut ItemData) -> Result<()> {
        data.name = self.full_name(node)?;
        // Its unit is whichever crate happened to use it first.
        if self.is_in_library(node)? {
            return Ok(());
        }
        (data.parent, data.symbol) = (self.item(node.unit)?, self.name(node.linkage_name)?);
        let signature = self.dwarf(node.ty)?.and_then(|signature| signature.elements);
        if let Some((&result, params)) = self.members(signature)?.split_first() {
            data.ty = self.item(result)?;
            data.children = params.iter().map(|&ty| self.item(ty)).collect::<Result<_>>()?;
        }
        Ok(())
    }
}

fn kind(node: &Dwarf) -> Option<Kind> {
    Some(match node.kind {
        DwarfKind::Unit => Kind::Unit,
        DwarfKind::Subprogram => Kind::Function,
        DwarfKind::Block => Kind::Block,
        DwarfKind::Local => Kind::Local,
        DwarfKind::Global => Kind::Global,
        _ => return types::kind(node),
    })
}
