//! `llvm.global_ctors`: the functions that give variables their values before a program starts.
//!
//! A device has no loader to call them. An invocation has its own copy of an ordinary variable, so
//! it runs them when it enters the module, if it may come to use a variable that they do. They
//! cannot run that way for a variable that invocations share. Destructors never run.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::{
    Access, Block, Builder, Func, Function, GlobalData, GlobalFlags, Init, IntCond, Module, Op,
    Result, Signature, Space, Symbol, Type,
};

use super::{Output, Values};
use crate::ast::{self, Def, SymbolId};

/// The constructors of a module, in the order in which they run.
pub struct Constructors {
    funcs: Vec<Func>,
    /// How many functions there were before them.
    needed: usize,
}

fn is_variable(data: &GlobalData) -> bool {
    !data.flags.intersects(GlobalFlags::READ_ONLY | GlobalFlags::IMPORTED)
}

impl Output {
    /// Declares the constructors, once all else is translated. Without `has_loader`, nobody else
    /// can be left to run any.
    pub(super) fn constructors(
        &mut self,
        input: &ast::Module,
        has_loader: bool,
    ) -> Result<Constructors> {
        let mut found = Constructors { funcs: Vec::new(), needed: self.module.funcs.len() };
        let is_exported = has_loader && self.flavour.function_pointers;
        if is_exported || self.flavour.shader || !self.module.globals.values().any(is_variable) {
            return Ok(found);
        }
        let values = Values { input, body: None };
        let list = input.symbols.iter().position(|symbol| symbol.name == "llvm.global_ctors");
        let list = list.and_then(|list| values.initializer(SymbolId(list as u32)));
        let entry = |&entry: &ast::Value| {
            let &[priority, function, ..] = values.members(entry) else { return None };
            let Ok((_, Def::Bits(priority), _)) = values.get(priority) else {
                return Some((0, values.symbol(function)?));
            };
            Some((priority as u32, values.symbol(function)?))
        };
        let entries = list.map_or(&[][..], |list| values.members(list));
        let mut entries: Vec<_> = entries.iter().filter_map(entry).collect();
        entries.sort_by_key(|entry| entry.0);
        for (_, id) in entries {
            // C++ for OpenCL has its host enqueue them.
            if !(has_loader && input.symbols[id.0 as usize].is_kernel())
                && let Symbol::Func(func) = self.symbol(input, id)?
            {
                found.funcs.push(func);
            }
        }
        Ok(found)
    }
}

/// Each pair is a symbol and one that it names.
fn references(module: &Module) -> Vec<(Symbol, Symbol)> {
    let in_code = module.bodies().flat_map(|(func, body)| {
        body.values.values().filter_map(move |inst| match inst.op {
            Op::Call(to) | Op::Func(to) => Some((Symbol::Func(func), Symbol::Func(to))),
            Op::Global(to) => Some((Symbol::Func(func), Symbol::Global(to))),
            _ => None,
        })
    });
    let in_data = module.globals.iter().flat_map(|(global, data)| {
        let relocs = data.init.iter().flat_map(|init| &init.relocs);
        relocs.map(move |reloc| (Symbol::Global(global), reloc.target))
    });
    in_code.chain(in_data).collect()
}

fn reach(
    edges: impl Iterator<Item = (Symbol, Symbol)>,
    mut pending: Vec<Symbol>,
) -> FxHashSet<Symbol> {
    let (mut next, mut seen) = (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
    edges.for_each(|(from, to)| next.entry(from).or_default().push(to));
    while let Some(symbol) = pending.pop() {
        seen.insert(symbol);
        pending.extend(next.remove(&symbol).unwrap_or_default());
    }
    seen
}

impl Constructors {
    /// Has those of the `roots` that depend on the constructors start with them.
    pub fn place(self, module: &mut Module, roots: &[Func], is_physical: bool) {
        if self.funcs.is_empty() {
            return;
        }
        let edges = references(module);
        let starts = self.funcs.iter().copied().map(Symbol::Func).collect();
        let reached = reach(edges.iter().copied(), starts);
        let variables = module.globals.keys().filter(|&global| {
            is_variable(&module[global]) && reached.contains(&Symbol::Global(global))
        });
        let variables: Vec<_> = variables.collect();
        let starts = variables.iter().copied().map(Symbol::Global).collect();
        let mut users = reach(edges.iter().map(|&(from, to)| (to, from)), starts);
        self.funcs.iter().for_each(|&func| _ = users.remove(&Symbol::Func(func)));
        let users = roots.iter().copied().filter(|&root| users.contains(&Symbol::Func(root)));
        let users: Vec<_> = users.collect();

        let is_own = |space| matches!(space, Space::FUNCTION | Space::PRIVATE) && !is_physical;
        let is_plain = |&func: &Func| module[func].signature == Signature::default();
        let shared = variables.iter().find(|&&global| !is_own(module[global].space));
        let start = match shared.or(variables.first().filter(|_| !self.funcs.iter().all(is_plain)))
        {
            None if !users.is_empty() => Op::Call(self.run_once(module)),
            shared => {
                module.funcs.values_mut().skip(self.needed).for_each(|it| it.body = None);
                let name = shared.map_or("", |&global| &module[global].name);
                let what = format!("a global constructor, which uses `{name}`,");
                Op::Unsupported(module.names.intern(&what))
            }
        };
        for user in users {
            let Function { body: Some(body), loc, .. } = &mut module[user] else { continue };
            Builder { body, block: Block::ENTRY, loc: *loc }.emit(start, Type::VOID, &[]);
            body[Block::ENTRY].insts.rotate_right(1);
        }
    }

    /// A function that calls them all, the first time that it is called.
    fn run_once(&self, module: &mut Module) -> Func {
        const WORD: Access = Access::aligned(4);
        let mut done = GlobalData::new("constructed", Space::FUNCTION, 4, 4);
        done.init = Some(Init::default());
        let mut function = Function::new("construct", &[], &[]);
        let mut b = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
        let done = b.body.global(module.globals.push(done), Space::FUNCTION);
        let state = b.load(Type::I32, done, WORD);
        let is_first = b.icmp_imm(IntCond::Eq, state, 0);
        b.when(is_first, |b| {
            let yes = b.word(1);
            b.store(done, yes, WORD);
            self.funcs.iter().for_each(|&func| _ = b.call(func, &[], &[]));
        });
        b.ret(&[]);
        module.funcs.push(function)
    }
}
