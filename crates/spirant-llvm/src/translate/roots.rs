//! Where the translation starts.

use spirant_ir::{Block, Body, Builder, Func, Function, Result, Symbol};

use super::{Output, Values, plain_name};
use crate::SymbolInfo;
use crate::ast::{self, Linkage, SymbolId, SymbolKind};

#[derive(Clone, Copy)]
pub enum Roots<'a> {
    Chosen(&'a dyn Fn(&SymbolInfo<'_>) -> bool),
    /// All that another module or the host may use.
    All,
}

/// Names the definitions that have only a number after it, for messages and debuggers. No other
/// module could link to them.
pub fn number_unnamed(input: &mut ast::Module) {
    let mut unnamed: Vec<_> =
        input.symbols.iter_mut().filter(|symbol| symbol.name.is_empty()).collect();
    // LLVM numbers functions last.
    unnamed.sort_by_key(|symbol| match symbol.kind {
        SymbolKind::Variable { .. } => 0,
        SymbolKind::Function { .. } => 2,
        _ => 1,
    });
    for (number, symbol) in
        unnamed.into_iter().enumerate().filter(|(_, symbol)| symbol.is_defined())
    {
        (symbol.name, symbol.linkage) = (number.to_string(), Linkage::Internal);
    }
}

impl Output {
    /// Declares the roots, and gives those that are aliases of functions.
    pub(super) fn add_roots(
        &mut self,
        input: &ast::Module,
        roots: Roots<'_>,
    ) -> Result<Vec<(SymbolId, Func)>> {
        // Text may mix the kinds, and bitcode has them in this order.
        let mut ids: Vec<SymbolId> = (0..input.symbols.len() as u32).map(SymbolId).collect();
        ids.sort_by_key(|id| match input.symbols[id.0 as usize].kind {
            SymbolKind::Variable { .. } => 0,
            SymbolKind::Function { .. } => 1,
            SymbolKind::Alias(_) => 2,
            SymbolKind::IFunc => 3,
        });
        let mut aliases = Vec::new();
        for id in ids {
            let symbol = &input.symbols[id.0 as usize];
            let target = match symbol.kind {
                SymbolKind::Alias(value) => Values { input, body: None }.symbol(value),
                _ => Some(id),
            };
            let Some(target) = target else { continue };
            let (is_function, is_defined) = match input.symbols[target.0 as usize].kind {
                SymbolKind::Function { defined, .. } => (true, defined),
                SymbolKind::Variable { init, .. } => (false, init.is_some()),
                _ => (true, false),
            };
            let (name, is_kernel) =
                (plain_name(symbol), input.symbols[target.0 as usize].is_kernel());
            let is_exported = is_defined && symbol.linkage != Linkage::Internal;
            let is_root = match (roots, name.strip_prefix("llvm.")) {
                (Roots::All, Some("used" | "compiler.used")) => {
                    self.add_used(input, id)?;
                    false
                }
                (Roots::All, Some("global_ctors" | "global_dtors")) => {
                    self.flavour.function_pointers
                }
                // The rest are notes to the linker, and intrinsics are operations.
                (_, Some(_)) => false,
                (Roots::Chosen(accepts), _) => {
                    accepts(&SymbolInfo { name, is_function, is_defined, is_kernel, is_exported })
                }
                (Roots::All, _) if !is_defined || symbol.linkage == Linkage::Available => false,
                // A decoration may open a variable to the host.
                (Roots::All, _) => {
                    is_exported || is_kernel && target == id || self.attached.contains_key(&id)
                }
            };
            if is_root
                && let Symbol::Func(func) = self.symbol(input, target)?
                && target != id
            {
                aliases.push((id, func));
            }
        }
        Ok(aliases)
    }

    fn add_used(&mut self, input: &ast::Module, list: SymbolId) -> Result<()> {
        let values = Values { input, body: None };
        let members = values.initializer(list).map_or(&[][..], |list| values.members(list));
        for id in members.iter().filter_map(|&member| values.symbol(member)) {
            self.symbol(input, id)?;
        }
        Ok(())
    }

    /// Gives an alias a function of its own, so that it can be found by name.
    pub(super) fn add_thunk(&mut self, alias: &ast::Symbol, target: Func) {
        let Function { signature, param_attrs, flags, workgroup_size, declared, .. } =
            &self.module[target];
        let mut body = Body::new(&signature.params);
        let mut b = Builder::new(&mut body, Block::ENTRY);
        let args = b.enter(Block::ENTRY);
        let results = b.call(target, &signature.results, &args);
        b.ret(&results);
        let mut declared = declared.clone();
        declared.notes.retain(|note| !super::physical::is_linkage(note));
        let thunk = Function {
            name: plain_name(alias).to_owned(),
            signature: signature.clone(),
            param_attrs: param_attrs.clone(),
            linkage: self.linkage(alias),
            flags: *flags,
            workgroup_size: *workgroup_size,
            declared,
            body: Some(body),
            ..Function::default()
        };
        self.module.funcs.push(thunk);
    }
}
