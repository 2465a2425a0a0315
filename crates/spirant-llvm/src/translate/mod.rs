//! Translates LLVM IR to Spirant's, starting from the roots and following what they refer to.
//!
//! What is well formed but has no counterpart in the IR becomes `Op::Unsupported`, which is an error
//! only if an entry still reaches it after optimisation.

mod calls;
mod constructors;
mod control;
mod debug;
mod declared;
mod flavour;
mod function;
mod handles;
mod hlsl;
mod initializers;
mod intrinsics;
mod layout;
mod memory;
mod operations;
mod physical;
mod roots;
mod shapes;
mod values;
mod varargs;

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::debug::Level;
use spirant_ir::limits::Budget;
use spirant_ir::{
    Error, FuncFlags, Function, GlobalData, GlobalFlags, Linkage, Module, Result, Signature, Space,
    Symbol, Target,
};

use self::declared::Described;
use self::flavour::Flavour;
use self::layout::Layout;
use self::physical::{Attached, Describer};
pub use self::roots::Roots;
use self::shapes::Shapes;
use crate::ast::{self, Def, MAX_DEPTH, Pool, SymbolId, SymbolKind, Ty};

/// Translates the roots and all that they reach.
pub fn translate(
    mut input: ast::Module,
    source: &mut dyn ast::Source,
    target: &Target,
    roots: Roots<'_>,
    level: Level,
) -> Result<Module> {
    let layout = Layout::new(&input.layout, &input.triple)?;
    let (triple, pointer_bits) = (input.triple.clone(), layout.pointer_bits());
    let flavour = Flavour::new(target, &triple);
    let mut out = Output {
        module: Module { triple, pointer_bits, ..Module::default() },
        flavour,
        shapes: Shapes::new(layout),
        debug: debug::State::default(),
        symbols: FxHashMap::default(),
        attached: FxHashMap::default(),
        described: FxHashMap::default(),
        pending: VecDeque::new(),
        initial_bytes: 0,
        defined_types: None,
        budget: Budget::new(input.input_bytes),
    };
    (out.module.debug.level, input.wants_watches) = (level, level == Level::Full);
    if level == Level::Full {
        debug::Reader { out: &mut out, input: &input, source }.module(flavour.physical)?;
    }
    let may_fuse =
        flavour.spirv_spaces && Describer { out: &mut out, input: &input, source }.module()?;
    if flavour.physical {
        roots::number_unnamed(&mut input);
    }
    let mut shader_notes = flavour
        .shader
        .then(|| Describer { out: &mut out, input: &input, source }.shader_notes())
        .transpose()?;
    let aliases = out.add_roots(&input, roots)?;
    let has_loader = matches!(roots, Roots::All);
    let (roots, root_funcs) = (out.pending.len(), out.module.funcs.keys().collect::<Vec<_>>());
    let mut constructors = None;
    for done in 0.. {
        if out.pending.is_empty() && constructors.is_none() {
            constructors = Some(out.constructors(&input, has_loader)?);
        }
        let Some((id, symbol)) = out.pending.pop_front() else { break };
        let mut attachments = Vec::new();
        match (symbol, &input.symbols[id.0 as usize].kind) {
            (Symbol::Func(func), SymbolKind::Function { defined: true, .. }) => {
                let body = source.body(&mut input, id)?;
                function::translate(&input, source, &mut out, (id, func), &body, done < roots)?;
                attachments = body.attachments;
            }
            (Symbol::Global(global), &SymbolKind::Variable { init: Some(init), .. })
                if !out.module[global].flags.contains(GlobalFlags::IMPORTED) =>
            {
                let ty = input.symbols[id.0 as usize].ty;
                let done = out.initialize(Values { input: &input, body: None }, global, ty, init);
                done.map_err(|mut error| {
                    error.message += &format!(" in the value of `{}`", out.module[global].name);
                    error
                })?;
                debug::Reader { out: &mut out, input: &input, source }.global(id, global)?;
            }
            _ => {}
        }
        if let Some(notes) = &mut shader_notes {
            out.describe_for_shader(&input, id, symbol, notes)?;
        }
        if flavour.physical {
            Describer { out: &mut out, input: &input, source }.symbol(id, symbol, &attachments)?;
        }
    }
    if let Some(constructors) = constructors {
        constructors.place(&mut out.module, &root_funcs, flavour.physical);
    }
    for (alias, target) in aliases {
        out.add_thunk(&input.symbols[alias.0 as usize], target);
    }
    if flavour.physical {
        out.annotate_symbols(&input)?;
        if !may_fuse {
            physical::forbid_contraction(&mut out.module);
        }
    }
    // Metadata that cannot be read may have been passed over.
    input.budget.spend(0).and(out.budget.spend(0))?;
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

    fn initializer(self, symbol: SymbolId) -> Option<ast::Value> {
        match self.input.symbols[symbol.0 as usize].kind {
            SymbolKind::Variable { init, .. } => init,
            _ => None,
        }
    }

    /// The members of a constant that lists them.
    fn members(self, value: ast::Value) -> &'a [ast::Value] {
        match self.get(value) {
            Ok((_, Def::Aggregate(list), pool)) => list.of(&pool.operands),
            _ => &[],
        }
    }
}

/// The sides in `"hlsl.numthreads"="8,8,1"`.
fn threads(text: &str) -> Result<[u32; 3]> {
    let sides = text.split(',').map(|side| side.trim().parse().ok().filter(|&side| side > 0));
    let sides = sides.collect::<Option<Vec<u32>>>().and_then(|sides| sides.try_into().ok());
    sides.ok_or_else(|| Error::invalid("`hlsl.numthreads` is not three positive numbers"))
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
    flavour: Flavour,
    shapes: Shapes,
    debug: debug::State,
    symbols: FxHashMap<SymbolId, Symbol>,
    /// The metadata that stands apart from its symbol, until that is described.
    attached: FxHashMap<SymbolId, Attached>,
    described: FxHashMap<Ty, Option<Described>>,
    /// Declared symbols whose body or value is yet to be translated.
    pending: VecDeque<(SymbolId, Symbol)>,
    /// The bytes of all initial values so far.
    initial_bytes: u64,
    /// The types of the symbols that are defined, once they are asked for.
    defined_types: Option<FxHashSet<Ty>>,
    budget: Budget,
}

impl Output {
    fn linkage(&self, symbol: &ast::Symbol) -> Linkage {
        let is_shared_state = matches!(symbol.kind, SymbolKind::Variable { constant: false, .. });
        match symbol.linkage {
            ast::Linkage::Internal => Linkage::Internal,
            // A copy is as good as the original, which may never be linked in.
            ast::Linkage::Available if self.flavour.physical && !is_shared_state => {
                Linkage::Internal
            }
            ast::Linkage::External => Linkage::External,
            _ => Linkage::Weak,
        }
    }

    /// The counterpart of a symbol that is no alias.
    fn symbol(&mut self, input: &ast::Module, id: SymbolId) -> Result<Symbol> {
        if let Some(&symbol) = self.symbols.get(&id) {
            return Ok(symbol);
        }
        let source = &input.symbols[id.0 as usize];
        let symbol = match source.kind {
            SymbolKind::Variable { .. } => self.variable(&input.types, source),
            _ => self.function(&input.types, source),
        };
        let symbol = symbol.map_err(|mut error| {
            error.message += &format!(" in the declaration of `{}`", plain_name(source));
            error
        })?;
        self.symbols.insert(id, symbol);
        self.pending.push_back((id, symbol));
        Ok(symbol)
    }

    fn variable(&mut self, types: &ast::Types, source: &ast::Symbol) -> Result<Symbol> {
        let SymbolKind::Variable { init, constant, align } = source.kind else {
            return Err(Error::bug("a function was taken for a variable"));
        };
        let (shape, linkage) = (self.shape(types, source.ty)?, self.linkage(source));
        let mut space = self.flavour.space(source.space)?;
        if self.flavour.physical && space == Space::GENERIC {
            if linkage != Linkage::Internal {
                return Err(Error::unsupported("a linked variable in the generic address space 4")
                    .help("put it in address space 1"));
            }
            space = Space::CROSS_WORKGROUP;
        }
        let align = align.unwrap_or(shape.access).align();
        let mut data = GlobalData::new(plain_name(source), space, shape.size, align);
        let is_elsewhere = source.linkage == ast::Linkage::Available && !constant;
        data.linkage = linkage;
        data.flags.set(GlobalFlags::READ_ONLY, constant);
        data.flags
            .set(GlobalFlags::IMPORTED, init.is_none() || is_elsewhere && self.flavour.physical);
        Ok(Symbol::Global(self.module.globals.push(data)))
    }

    fn function(&mut self, types: &ast::Types, source: &ast::Symbol) -> Result<Symbol> {
        let (mut signature, variadic) = self.signature(types, source.ty)?;
        if variadic && source.is_defined() && self.flavour.varargs.is_some() {
            signature.params.push(spirant_ir::Type::PTR);
        }
        let mut flags = match source.kind {
            SymbolKind::Function { flags, .. } => flags,
            _ => FuncFlags::empty(),
        };
        flags.set(FuncFlags::VARIADIC, variadic);
        flags.set(FuncFlags::KERNEL, source.is_kernel());
        let workgroup_size = source.setting("hlsl.numthreads").map(threads).transpose()?;
        let (name, linkage) = (plain_name(source).to_owned(), self.linkage(source));
        let function =
            Function { name, signature, linkage, flags, workgroup_size, ..Function::default() };
        Ok(Symbol::Func(self.module.funcs.push(function)))
    }

    /// A function type's signature, and whether it is variadic.
    fn signature(&mut self, types: &ast::Types, ty: Ty) -> Result<(Signature, bool)> {
        let ast::Type::Function { result, params, variadic } = &types[ty] else {
            return Err(Error::invalid("a function has a type that is not a function's"));
        };
        let mut signature = Signature::default();
        for &param in params {
            if matches!(types[param], ast::Type::Void | ast::Type::Function { .. }) {
                return Err(Error::invalid(format!(
                    "a parameter has the type `{}`",
                    types.spell(param)
                )));
            }
            signature.params.extend(self.leaf_types(types, param)?);
        }
        signature.results.extend(self.leaf_types(types, *result)?);
        self.budget.spend_on(signature.params.len(), Budget::VALUE)?;
        Ok((signature, *variadic))
    }
}
