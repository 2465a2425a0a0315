//! Copies what the roots reach, and checks each use of a symbol against its definition.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Args, Block, Body, Builder, CastOp, Error, Func, FuncFlags, Function, Global, GlobalData, Inst,
    Linkage, Module, Op, ParamAttrs, Result, Signature, Symbol, Table, Type, TypeKind, Value,
};

use super::types::Mover;
use super::{Place, Program, has_address_spaces, linked_triple};

struct Copier<'a> {
    program: &'a Program,
    out: Module,
    movers: Vec<Mover<'a>>,
    symbols: FxHashMap<Place, Symbol>,
    /// What no input defines, by name and, for a function, by type.
    imports: FxHashMap<(&'a str, Option<Signature>), Symbol>,
    /// Definitions whose code or initial value is yet to be copied.
    pending: VecDeque<(Place, Symbol)>,
}

pub(super) fn copy(program: &Program, roots: &[Place]) -> Result<Module> {
    let modules = || program.units.iter().map(|unit| &unit.module);
    let mut out = Module::default();
    out.triple = linked_triple(modules().map(|module| &module.triple[..])).to_owned();
    out.pointer_bits = modules().next().map_or(out.pointer_bits, |module| module.pointer_bits);
    let mut movers: Vec<_> = modules().map(Mover::new).collect();
    let mut seen = FxHashSet::default();
    for mover in &mut movers {
        for note in &mover.from.notes {
            let note = mover.note(&mut out, note);
            out.notes.extend(seen.insert(note.clone()).then_some(note));
        }
    }
    let (symbols, imports, pending) = Default::default();
    let mut copier = Copier { program, out, movers, symbols, imports, pending };
    roots.iter().try_for_each(|&root| copier.symbol(root).map(drop))?;
    while let Some(((unit, old), new)) = copier.pending.pop_front() {
        copier.movers[unit].shift(&mut copier.out);
        match (old, new) {
            (Symbol::Func(old), Symbol::Func(new)) => {
                let body = program.units[unit].module[old].body.as_ref();
                copier.out[new].body = body.map(|body| copier.body(unit, body)).transpose()?;
            }
            (_, Symbol::Global(new)) => {
                let mut init = copier.out[new].init.take();
                for reloc in init.iter_mut().flat_map(|init| &mut init.relocs) {
                    reloc.target = copier.symbol((unit, reloc.target))?;
                }
                copier.out[new].init = init;
            }
            _ => {}
        }
    }
    Ok(copier.out)
}

impl<'a> Copier<'a> {
    fn module(&self, unit: usize) -> &'a Module {
        &self.program.units[unit].module
    }

    /// What a unit's symbol is in the linked module. A function stays one, and so does a variable.
    fn symbol(&mut self, place: Place) -> Result<Symbol> {
        if let Some(&known) = self.symbols.get(&place) {
            return Ok(known);
        }
        let facts = self.program.facts(place);
        let new = match self.program.exports.get(facts.name) {
            Some(&chosen) if chosen != place && facts.is_visible() => self.bind(place, chosen)?,
            _ if !facts.is_defined => self.import(place),
            hiding => {
                let mut name = facts.name.to_owned();
                // Later steps find entries by name.
                if hiding.is_some_and(|&chosen| chosen != place) {
                    name += &format!(".{}", place.0);
                }
                let new = self.declare(place, name);
                self.pending.push_back((place, new));
                new
            }
        };
        self.symbols.insert(place, new);
        Ok(new)
    }

    fn import(&mut self, place @ (unit, symbol): Place) -> Symbol {
        let (mut name, from) = (self.program.facts(place).name, self.module(unit));
        // In code for a host, `printf` would be taken for that of its C library.
        if name == "printf"
            && has_address_spaces(&from.triple)
            && !has_address_spaces(&self.out.triple)
        {
            name = "__spirv_ocl_printf";
        }
        let signature = match symbol {
            Symbol::Func(func) => {
                Some(self.movers[unit].signature(&mut self.out, &from[func].signature))
            }
            // Front ends disagree on the size of a built-in variable.
            Symbol::Global(_) if name.starts_with("__spirv_") => {
                return self.declare(place, name.into());
            }
            Symbol::Global(_) => None,
        };
        let key = (name, signature);
        let new =
            self.imports.get(&key).copied().unwrap_or_else(|| self.declare(place, name.into()));
        self.imports.insert(key, new);
        new
    }

    /// Copies all of a symbol but its code.
    fn declare(&mut self, (unit, symbol): Place, name: String) -> Symbol {
        let (from, mover, out) = (self.module(unit), &mut self.movers[unit], &mut self.out);
        match symbol {
            Symbol::Global(global) => {
                let declared = mover.declared(out, &from[global].declared);
                Symbol::Global(out.globals.push(GlobalData {
                    name,
                    declared,
                    ..from[global].clone()
                }))
            }
            Symbol::Func(func) => {
                let old = &from[func];
                let attrs =
                    |attrs: &ParamAttrs| ParamAttrs { name: mover.name(out, attrs.name), ..*attrs };
                let function = Function {
                    name,
                    param_attrs: old.param_attrs.iter().map(attrs).collect(),
                    signature: mover.signature(out, &old.signature),
                    declared: mover.declared(out, &old.declared),
                    loc: mover.loc(out, old.loc),
                    body: None,
                    ..*old
                };
                Symbol::Func(out.funcs.push(function))
            }
        }
    }

    /// Stands the `chosen` definition in the place of an import, or of a weaker definition.
    fn bind(&mut self, place: Place, chosen: Place) -> Result<Symbol> {
        let [ours, theirs] = [place.0, chosen.0].map(|unit| self.module(unit));
        // Where one side has no address spaces, the module is lowered, and they are only hints.
        let is_strict = has_address_spaces(&ours.triple) && has_address_spaces(&theirs.triple);
        let agree = |a: Type, b: Type| {
            a == b || !is_strict && a.is_ptr() && b.is_ptr() && a.lanes() == b.lanes()
        };
        let new = self.symbol(chosen)?;
        match (place.1, new) {
            (Symbol::Func(func), Symbol::Func(new)) => {
                let wanted = self.movers[place.0].signature(&mut self.out, &ours[func].signature);
                let found = &self.out[new].signature;
                let all_agree = |a: &[Type], b: &[Type]| {
                    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| agree(a, b))
                };
                let is_variadic = |it: &Function| it.flags.contains(FuncFlags::VARIADIC);
                if is_variadic(&ours[func]) == is_variadic(&self.out[new]) {
                    if wanted == *found {
                        return Ok(Symbol::Func(new));
                    } else if all_agree(&wanted.params, &found.params)
                        && all_agree(&wanted.results, &found.results)
                        && !is_variadic(&ours[func])
                    {
                        return Ok(Symbol::Func(self.adapter(wanted, new)));
                    }
                }
            }
            (Symbol::Global(global), Symbol::Global(found)) => {
                let (wanted, found) = (&ours[global], &self.out[found]);
                // An array may be declared with no length.
                if [0, found.size].contains(&wanted.size)
                    && agree(Type::ptr(wanted.space), Type::ptr(found.space))
                {
                    return Ok(new);
                }
            }
            _ => {}
        }
        Err(self.mismatch(place, chosen))
    }

    fn mismatch(&self, place: Place, chosen: Place) -> Error {
        let [ours, theirs] = [place, chosen].map(|(unit, symbol)| {
            let (module, file) = (self.module(unit), &self.program.units[unit].name);
            let what = match symbol {
                Symbol::Func(func) => describe_function(module, func),
                Symbol::Global(global) => describe_variable(module, global),
            };
            format!("{what} in `{file}`")
        });
        let name = self.program.facts(place).name;
        Error::invalid(format!("`{name}` is declared as {ours}, but is defined as {theirs}"))
            .help("make the two agree; between languages, pass only numbers and pointers")
    }

    /// A function that calls `callee`, with pointers cast to and from its spaces.
    fn adapter(&mut self, signature: Signature, callee: Func) -> Func {
        let Function { name, signature: found, .. } = &self.out[callee];
        let mut body = Body::new(&signature.params);
        let mut b = Builder::new(&mut body, Block::ENTRY);
        let cast = |b: &mut Builder<'_>, values: Args, types: &[Type]| -> Args {
            values.iter().zip(types).map(|(&it, &ty)| b.cast(CastOp::SpaceCast, ty, it)).collect()
        };
        let params = b.enter(Block::ENTRY);
        let args = cast(&mut b, params, &found.params);
        let results = b.call(callee, &found.results, &args);
        let results = cast(&mut b, results, &signature.results);
        b.ret(&results);
        let function = Function {
            name: format!("{name}.adapter"),
            signature,
            linkage: Linkage::Internal,
            flags: FuncFlags::INLINE,
            body: Some(body),
            ..Function::default()
        };
        self.out.funcs.push(function)
    }

    fn op(&mut self, unit: usize, op: Op) -> Result<Op> {
        let (mover, out) = (&mut self.movers[unit], &mut self.out);
        let named = match op {
            Op::Text(text) => return Ok(Op::Text(mover.name(out, text))),
            Op::Unsupported(what) => return Ok(Op::Unsupported(mover.name(out, what))),
            Op::Asm { text, constraints } => {
                let [text, constraints] = [text, constraints].map(|name| mover.name(out, name));
                return Ok(Op::Asm { text, constraints });
            }
            Op::Pointee(ty) => return Ok(Op::Pointee(mover.ty(out, ty))),
            Op::Watch { variable, offset, bits, in_memory } => {
                return Ok(Op::Watch {
                    variable: mover.shift(out).of(variable),
                    offset,
                    bits,
                    in_memory,
                });
            }
            Op::Func(func) | Op::Call(func) => Symbol::Func(func),
            Op::Global(global) => Symbol::Global(global),
            _ => return Ok(op),
        };
        Ok(match (op, self.symbol((unit, named))?) {
            (Op::Call(_), Symbol::Func(func)) => Op::Call(func),
            (_, Symbol::Func(func)) => Op::Func(func),
            (_, Symbol::Global(global)) => Op::Global(global),
        })
    }

    fn body(&mut self, unit: usize, from: &Body) -> Result<Body> {
        let (order, mut body) = (reverse_postorder(from), Body::default());
        let mut blocks = Table::filled(from.blocks.len(), Block::ENTRY);
        let mut values: Table<Value, Option<Value>> = Table::filled(from.values.len(), None);
        for &old in &order {
            blocks[old] = body.add_block(&[]);
            for &param in &from[old].params {
                let ty = self.movers[unit].ty(&mut self.out, from.ty(param));
                values[param] = Some(body.add_param(blocks[old], ty));
            }
        }
        // Definitions come before uses in this order, so a value not yet seen is a constant.
        let operand = |this: &mut Self, body: &mut Body, new: &mut Option<Value>, old: Value| {
            if new.is_none() {
                let ty = this.movers[unit].ty(&mut this.out, from.ty(old));
                *new = Some(match from[old].op {
                    Op::WideConst(_) => body.import_constant(from, old),
                    op => body.intern(this.op(unit, op)?, ty),
                });
            }
            Ok::<_, Error>(new.unwrap_or_default())
        };
        for &old in &order {
            for &value in &from[old].insts {
                let &Inst { op, ty, ref args, flags, loc } = &from[value];
                let args = args.iter().map(|&arg| operand(self, &mut body, &mut values[arg], arg));
                let (args, op) = (args.collect::<Result<_>>()?, self.op(unit, op)?);
                let (mover, out) = (&mut self.movers[unit], &mut self.out);
                let (ty, loc) = (mover.ty(out, ty), mover.loc(out, loc));
                let new = body.values.push(Inst { op, ty, args, flags, loc });
                body[blocks[old]].insts.push(new);
                values[value] = Some(new);
            }
            let mut term = from[old].term.clone();
            for arg in term.uses_mut() {
                *arg = operand(self, &mut body, &mut values[*arg], *arg)?;
            }
            term.edges.iter_mut().for_each(|edge| edge.to = blocks[edge.to]);
            term.loc = self.movers[unit].loc(&mut self.out, term.loc);
            body[blocks[old]].term = term;
        }
        Ok(body)
    }
}

fn describe_function(module: &Module, func: Func) -> String {
    let spell = |&ty: &Type| match ty.kind() {
        TypeKind::Opaque(name) => module[name].to_owned(),
        TypeKind::Ptr(space) if space.0 > 0 && !ty.is_vector() => {
            format!("ptr addrspace({})", space.0)
        }
        _ => format!("{ty:?}"),
    };
    let Function { signature, flags, .. } = &module[func];
    let mut params: Vec<_> = signature.params.iter().map(spell).collect();
    params.extend(flags.contains(FuncFlags::VARIADIC).then(|| "...".into()));
    let results: Vec<_> = signature.results.iter().map(spell).collect();
    let arrow = if results.is_empty() { "" } else { " -> " };
    format!("`fn({}){arrow}{}`", params.join(", "), results.join(", "))
}

fn describe_variable(module: &Module, global: Global) -> String {
    let GlobalData { size, space, .. } = module[global];
    format!("a variable of {size} bytes and address space {}", space.0)
}
