//! Named metadata, and the metadata that stands apart from the symbol that it describes.

use spirant_ir::{Note, Operand, Result};
use spirv::{Op, SourceLanguage};

use super::{Describer, Members};
use crate::ast::{Md, MdKind, Node, SymbolId};

impl Describer<'_> {
    /// Gives whether the module allows all floating-point operations to be fused. Without real
    /// pointers only the language matters.
    pub fn module(&mut self) -> Result<bool> {
        let found = self.source.module_metadata()?;
        let named =
            |name: &str| found.named.iter().find(|named| named.0 == name).map(|named| &named.1[..]);
        let list = |name: &str| named(name).unwrap_or_default();
        let firsts = ["spirv.Source", "opencl.cxx.version", "opencl.ocl.version"];
        self.language(firsts.map(|name| list(name).first().copied()))?;
        if !self.out.flavour.physical {
            return Ok(false);
        }
        for &(symbol, kind, node) in found.attached.iter().filter(|it| it.1 != MdKind::Debug) {
            let members = self.members(Some(node))?;
            self.attach(symbol, kind, members);
        }
        for &node in list("spirv.ExecutionMode") {
            if let Some((symbol, rest)) = self.about_symbol(node)? {
                self.attach(symbol, MdKind::AnyMode, rest);
            }
        }
        for &node in list("opencl.kernels") {
            self.old_kernel(node)?;
        }
        let mut extensions = Vec::new();
        for &node in list("opencl.used.extensions").iter().chain(list("spirv.SourceExtension")) {
            for member in self.members(Some(node))? {
                extensions.extend(Some(self.text(member)?).filter(|name| !name.is_empty()));
            }
        }
        extensions.sort_unstable();
        extensions.dedup();
        for name in extensions {
            let operands = vec![Operand::Text(self.out.module.names.intern(&name))];
            self.out.module.notes.push(Note { op: Op::SourceExtension, operands });
        }
        Ok(named("opencl.enable.FP_CONTRACT").is_some())
    }

    fn attach(&mut self, symbol: SymbolId, kind: MdKind, members: Members) {
        self.out.attached.entry(symbol).or_default().push((kind, members));
    }

    /// The symbol that a tuple starts with, and its other members.
    fn about_symbol(&mut self, node: Md) -> Result<Option<(SymbolId, Members)>> {
        let members = self.members(Some(node))?;
        Ok(match self.node(members.first().copied().flatten())? {
            Node::Symbol(symbol) => Some((symbol, members[1..].to_vec())),
            _ => None,
        })
    }

    /// SPIR 1.2 lists a kernel's metadata after it, each tuple starting with its kind.
    fn old_kernel(&mut self, node: Md) -> Result<()> {
        let Some((symbol, tuples)) = self.about_symbol(node)? else { return Ok(()) };
        for tuple in tuples {
            if let [name, ref rest @ ..] = self.members(tuple)?[..]
                && let Some(kind) = MdKind::named(self.text(name)?.as_bytes())
            {
                self.attach(symbol, kind, rest.to_vec());
            }
        }
        Ok(())
    }

    fn pair(&mut self, node: Option<Md>) -> Result<Option<[u32; 2]>> {
        let [first, second, ..] = self.members(node)?[..] else { return Ok(None) };
        Ok(match (self.node(first)?, self.node(second)?) {
            (Node::Int(first), Node::Int(second)) => Some([first as u32, second as u32]),
            _ => None,
        })
    }

    fn language(&mut self, [source, cxx, opencl]: [Option<Md>; 3]) -> Result<()> {
        let version = |language: SourceLanguage, [major, minor]: [u32; 2]| {
            let number = major.checked_mul(100)?.checked_add(minor)?.checked_mul(1000)?;
            (number > 0).then_some([language as u32, number])
        };
        let found = [
            self.pair(source)?.filter(|pair| SourceLanguage::from_u32(pair[0]).is_some()),
            self.pair(cxx)?.and_then(|pair| version(SourceLanguage::CPP_for_OpenCL, pair)),
            self.pair(opencl)?.and_then(|pair| version(SourceLanguage::OpenCL_C, pair)),
        ];
        if let Some(words) = found.into_iter().flatten().next() {
            let operands = words.map(Operand::Word).into();
            self.out.module.notes.push(Note { op: Op::Source, operands });
        }
        Ok(())
    }
}
