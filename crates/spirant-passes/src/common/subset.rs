//! Copies part of a module into a module of its own.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{Body, Entity, Func, Global, Loc, Location, Module, Op, Symbol, Table};

/// The symbols that an operation names.
#[inline]
pub(crate) fn symbol_of(op: Op) -> Option<Symbol> {
    match op {
        Op::Func(func) | Op::Call(func) | Op::Report { writer: func, .. } => {
            Some(Symbol::Func(func))
        }
        Op::Global(global) => Some(Symbol::Global(global)),
        _ => None,
    }
}

/// A module with the `roots` and all that they refer to, and the roots' handles in it.
pub fn subset(module: &Module, roots: &[Symbol], locations: bool) -> (Module, Vec<Symbol>) {
    let out = Module {
        names: module.names.clone(),
        triple: module.triple.clone(),
        pointer_bits: module.pointer_bits,
        compounds: module.compounds.clone(),
        layouts: module.layouts.clone(),
        unnamed: module.unnamed.clone(),
        notes: module.notes.clone(),
        debug: module.debug.clone(),
        ..Module::default()
    };
    let mut copier = Copier {
        from: module,
        out,
        symbols: FxHashMap::default(),
        pending: Vec::new(),
        locs: locations.then(FxHashMap::default),
    };
    let roots = roots.iter().map(|&root| copier.symbol(root)).collect();
    while let Some(pair) = copier.pending.pop() {
        match pair {
            (Symbol::Func(old), Symbol::Func(new)) => copier.fill_function(old, new),
            (_, Symbol::Global(new)) => copier.fill_global(new),
            _ => {}
        }
    }
    (copier.out, roots)
}

struct Copier<'a> {
    from: &'a Module,
    out: Module,
    symbols: FxHashMap<Symbol, Symbol>,
    pending: Vec<(Symbol, Symbol)>,
    locs: Option<FxHashMap<Loc, Loc>>,
}

impl Copier<'_> {
    fn symbol(&mut self, old: Symbol) -> Symbol {
        *self.symbols.entry(old).or_insert_with(|| {
            let new = match old {
                Symbol::Func(_) => Symbol::Func(self.out.funcs.push(Default::default())),
                Symbol::Global(old) => {
                    Symbol::Global(self.out.globals.push(self.from[old].clone()))
                }
            };
            self.pending.push((old, new));
            new
        })
    }

    fn op(&mut self, op: Op) -> Op {
        match (op, symbol_of(op).map(|symbol| self.symbol(symbol))) {
            (Op::Func(_), Some(Symbol::Func(func))) => Op::Func(func),
            (Op::Call(_), Some(Symbol::Func(func))) => Op::Call(func),
            (Op::Report { panic, .. }, Some(Symbol::Func(writer))) => Op::Report { writer, panic },
            (_, Some(Symbol::Global(global))) => Op::Global(global),
            _ => op,
        }
    }

    fn loc(&mut self, loc: Loc) -> Loc {
        let Some(locs) = &mut self.locs else { return Loc::NONE };
        let chain = std::iter::successors(Some(loc), |&loc| Some(self.from[loc].inlined_at));
        let missing: Vec<_> =
            chain.take_while(|loc| *loc != Loc::NONE && !locs.contains_key(loc)).collect();
        for &old in missing.iter().rev() {
            let inlined_at = locs.get(&self.from[old].inlined_at).copied().unwrap_or_default();
            locs.insert(old, self.out.locations.push(Location { inlined_at, ..self.from[old] }));
        }
        locs.get(&loc).copied().unwrap_or_default()
    }

    fn fill_global(&mut self, global: Global) {
        let mut init = self.out[global].init.take();
        for reloc in init.iter_mut().flat_map(|init| &mut init.relocs) {
            reloc.target = self.symbol(reloc.target);
        }
        self.out[global].init = init;
    }

    fn fill_function(&mut self, old: Func, new: Func) {
        let from = &self.from[old];
        self.out[new] = spirant_ir::Function {
            name: from.name.clone(),
            signature: from.signature.clone(),
            param_attrs: from.param_attrs.clone(),
            declared: from.declared.clone(),
            loc: self.loc(from.loc),
            body: from.body.as_ref().map(|body| self.body(body)),
            ..*from
        };
    }

    fn body(&mut self, from: &Body) -> Body {
        let mut body = Body::new(&[]);
        let entry = super::splice(&mut body, from, true, |op, loc| (self.op(op), self.loc(loc)));
        debug_assert_eq!(entry[0].index(), 0);
        body
    }
}

/// Calls `visit` with each symbol that the reachable code of a body names, and whether the host
/// alone needs it: it writes a report or is only passed to one.
pub(crate) fn each_reference(body: &Body, mut visit: impl FnMut(Op, Symbol, bool)) {
    let mut seen = Table::filled(body.values.len(), false);
    for block in reverse_postorder(body) {
        for &value in &body[block].insts {
            let inst = &body[value];
            let for_host = matches!(inst.op, Op::Report { .. });
            if let Some(symbol) = symbol_of(inst.op) {
                visit(inst.op, symbol, for_host);
            }
            for &arg in &inst.args {
                if (for_host || !std::mem::replace(&mut seen[arg], true))
                    && let op @ (Op::Func(_) | Op::Global(_)) = body[arg].op
                    && let Some(symbol) = symbol_of(op)
                {
                    visit(op, symbol, for_host);
                }
            }
        }
        for arg in body[block].term.uses().filter(|&arg| body[arg].op.is_constant()) {
            if let Some(symbol) = symbol_of(body[arg].op) {
                visit(body[arg].op, symbol, false);
            }
        }
    }
}

/// The symbols that `roots` lead to, in the order found. Those that only the host needs are
/// followed only with `for_host`.
pub(crate) fn reachable(module: &Module, roots: &[Symbol], for_host: bool) -> Vec<Symbol> {
    let mut seen = FxHashSet::default();
    let mut found: Vec<Symbol> = roots.iter().copied().filter(|&root| seen.insert(root)).collect();
    let mut next = 0;
    while let Some(&symbol) = found.get(next) {
        next += 1;
        let mut add = |symbol| found.extend(seen.insert(symbol).then_some(symbol));
        match symbol {
            Symbol::Func(func) => {
                let Some(body) = &module[func].body else { continue };
                each_reference(body, |_, symbol, host_only| {
                    if for_host || !host_only {
                        add(symbol);
                    }
                });
            }
            Symbol::Global(global) => {
                let relocs = module[global].init.iter().flat_map(|init| &init.relocs);
                relocs.for_each(|reloc| add(reloc.target));
            }
        }
    }
    found
}

/// Takes the bodies from the functions that no entry reaches on the device.
pub(crate) fn drop_unreached(module: &mut Module, roots: &[Symbol]) {
    let live: FxHashSet<Symbol> = reachable(module, roots, false).into_iter().collect();
    for func in module.funcs.keys().filter(|&func| !live.contains(&Symbol::Func(func))) {
        module[func].body = None;
    }
}
