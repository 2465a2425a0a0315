//! Translates LLVM IR to Spirant's, starting from the roots and following what they refer to.
//!
//! What is well formed but has no counterpart in the IR becomes `Op::Unsupported`, which is an error
//! only if an entry still reaches it after optimisation.

mod calls;
mod control;
mod function;
mod initializers;
mod intrinsics;
mod layout;
mod locations;
mod memory;
mod operations;
mod shapes;
mod values;

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use spirant_ir::{
    Block, Body, Builder, Error, Func, FuncFlags, Function, GlobalData, GlobalFlags, Linkage,
    Module, Result, Signature, Symbol,
};

use self::layout::Layout;
use self::locations::Locations;
use self::shapes::Shapes;
use crate::SymbolInfo;
use crate::ast::{self, Def, MAX_DEPTH, Pool, SymbolId, SymbolKind, Ty};

/// Translates the symbols that `root` accepts and all that they reach.
pub fn translate(
    mut input: ast::Module,
    source: &mut dyn ast::Source,
    root: &dyn Fn(&SymbolInfo<'_>) -> bool,
) -> Result<Module> {
    let layout = Layout::new(&input.layout, &input.triple)?;
    let (triple, pointer_bits) = (input.triple.clone(), layout.pointer_bits());
    let mut out = Output {
        module: Module { triple, pointer_bits, ..Module::default() },
        shapes: Shapes::new(layout),
        locations: Locations::default(),
        symbols: FxHashMap::default(),
        pending: VecDeque::new(),
        initial_bytes: 0,
    };
    let aliases = out.add_roots(&input, root)?;
    let roots = out.pending.len();
    for done in 0.. {
        let Some((id, symbol)) = out.pending.pop_front() else { break };
        match (symbol, &input.symbols[id.0 as usize].kind) {
            (Symbol::Func(func), SymbolKind::Function { defined: true, .. }) => {
                let body = source.body(&mut input, id)?;
                function::translate(&input, source, &mut out, (id, func), &body, done < roots)?;
            }
            (Symbol::Global(global), &SymbolKind::Variable { init: Some(init), .. }) => {
                let ty = input.symbols[id.0 as usize].ty;
                let done = out.initialize(Values { input: &input, body: None }, global, ty, init);
                done.map_err(|mut error| {
                    error.message += &format!(" in the value of `{}`", out.module[global].name);
                    error
                })?;
            }
            _ => {}
        }
    }
    for (alias, target) in aliases {
        out.add_thunk(&input.symbols[alias.0 as usize], target);
    }
    Ok(out.module)
}

/// The values in scope.
#[derive(Clone, Copy)]
struct Values<'a> {
    input: &'a ast::Module,
    body: Option<&'a Pool>,
}

impl<'a> Values<'a> {
    /// A value's type and definition, and the pool that holds its lists.
    fn get(self, value: ast::Value) -> Result<(Ty, Def, &'a Pool)> {
        let pool = self.body.filter(|body| value.0 >= body.first).unwrap_or(&self.input.pool);
        let (ty, def) = pool.get(value).ok_or_else(|| Error::invalid("a value is not defined"))?;
        Ok((ty, def, pool))
    }

    /// The function or variable behind any aliases and casts, if `value` is its very address.
    fn symbol(self, mut value: ast::Value) -> Option<SymbolId> {
        for _ in 0..MAX_DEPTH {
            value = match self.get(value).ok()? {
                (_, Def::Symbol(id), _) => match self.input.symbols[id.0 as usize].kind {
                    SymbolKind::Alias(target) => target,
                    _ => return Some(id),
                },
                (_, Def::Same(other), _) => other,
                (_, Def::Expr(ast::Op::Cast(op), _, list), pool) => {
                    use spirant_ir::CastOp::{Bitcast, SpaceCast};
                    *list
                        .of(&pool.operands)
                        .first()
                        .filter(|_| matches!(op, Bitcast | SpaceCast))?
                }
                _ => return None,
            };
        }
        None
    }
}

fn too_deep(what: &str) -> Error {
    Error::invalid(format!("a {what} contains itself or is nested more than {MAX_DEPTH} deep"))
}

/// A leading byte 1 only tells LLVM not to decorate the name.
fn plain_name(symbol: &ast::Symbol) -> &str {
    symbol.name.strip_prefix('\u{1}').unwrap_or(&symbol.name)
}

/// The module being built.
struct Output {
    module: Module,
    shapes: Shapes,
    locations: Locations,
    symbols: FxHashMap<SymbolId, Symbol>,
    /// Declared symbols whose body or value is yet to be translated.
    pending: VecDeque<(SymbolId, Symbol)>,
    /// The bytes of all initial values so far.
    initial_bytes: u64,
}

impl Output {
    /// Declares the roots, and gives those that are aliases of functions.
    fn add_roots(
        &mut self,
        input: &ast::Module,
        root: &dyn Fn(&SymbolInfo<'_>) -> bool,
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
            let (is_function, is_defined, is_kernel) = match input.symbols[target.0 as usize].kind {
                SymbolKind::Function { defined, flags, .. } => {
                    (true, defined, flags.contains(FuncFlags::KERNEL))
                }
                SymbolKind::Variable { init, .. } => (false, init.is_some(), false),
                _ => (true, false, false),
            };
            let name = plain_name(symbol);
            let is_exported = is_defined && symbol.linkage != Linkage::Internal;
            // The likes of `llvm.used` are notes to the linker, and intrinsics are operations.
            if !name.starts_with("llvm.")
                && root(&SymbolInfo { name, is_function, is_defined, is_kernel, is_exported })
                && let Symbol::Func(func) = self.symbol(input, target)?
                && target != id
            {
                aliases.push((id, func));
            }
        }
        Ok(aliases)
    }

    /// Gives an alias a function of its own, so that it can be found by name.
    fn add_thunk(&mut self, alias: &ast::Symbol, target: Func) {
        let Function { signature, param_attrs, flags, workgroup_size, .. } = &self.module[target];
        let mut body = Body::new(&signature.params);
        let mut b = Builder::new(&mut body, Block::ENTRY);
        let args = b.enter(Block::ENTRY);
        let results = b.call(target, &signature.results, &args);
        b.ret(&results);
        let thunk = Function {
            name: plain_name(alias).to_owned(),
            signature: signature.clone(),
            param_attrs: param_attrs.clone(),
            linkage: alias.linkage,
            flags: *flags,
            workgroup_size: *workgroup_size,
            body: Some(body),
            ..Function::default()
        };
        self.module.funcs.push(thunk);
    }

    /// The counterpart of a symbol that is no alias.
    fn symbol(&mut self, input: &ast::Module, id: SymbolId) -> Result<Symbol> {
        if let Some(&symbol) = self.symbols.get(&id) {
            return Ok(symbol);
        }
        let source = &input.symbols[id.0 as usize];
        let (name, linkage) = (plain_name(source).to_owned(), source.linkage);
        let symbol = if let SymbolKind::Variable { init, constant, align } = source.kind {
            let shape = self.shape(&input.types, source.ty)?;
            let align = align.unwrap_or(shape.access).align();
            let mut data = GlobalData::new(name, source.space, shape.size, align);
            data.linkage = linkage;
            data.flags.set(GlobalFlags::READ_ONLY, constant);
            data.flags.set(GlobalFlags::IMPORTED, init.is_none());
            Symbol::Global(self.module.globals.push(data))
        } else {
            let (signature, variadic) = self.signature(&input.types, source.ty)?;
            let mut flags = match source.kind {
                SymbolKind::Function { flags, .. } => flags,
                _ => FuncFlags::empty(),
            };
            flags.set(FuncFlags::VARIADIC, variadic);
            let function = Function { name, signature, linkage, flags, ..Function::default() };
            Symbol::Func(self.module.funcs.push(function))
        };
        self.symbols.insert(id, symbol);
        self.pending.push_back((id, symbol));
        Ok(symbol)
    }

    /// A function type's signature, and whether it is variadic.
    fn signature(&mut self, types: &ast::Types, ty: Ty) -> Result<(Signature, bool)> {
        let ast::Type::Function { result, params, variadic } = &types[ty] else {
            return Err(Error::invalid("a function has a type that is not a function's"));
        };
        let mut signature = Signature::default();
        for &param in params {
            signature.params.extend(self.leaf_types(types, param)?);
        }
        signature.results.extend(self.leaf_types(types, *result)?);
        Ok((signature, *variadic))
    }
}
