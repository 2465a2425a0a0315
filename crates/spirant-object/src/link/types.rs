//! Moves the handles that are not symbols into the linked module: names, types and locations.

use rustc_hash::FxHashMap;
use spirant_ir::debug::Shift;
use spirant_ir::{
    Compound, Declared, Loc, Location, Module, Name, Note, Operand, Signature, Table, Type,
    TypeKind,
};

/// What has been moved from one module.
pub(super) struct Mover<'a> {
    pub from: &'a Module,
    /// Known once something needs its debug information.
    shift: Option<Shift>,
    names: Table<Name, Option<Name>>,
    types: FxHashMap<Type, Type>,
    locs: Table<Loc, Loc>,
}

impl<'a> Mover<'a> {
    pub fn new(from: &'a Module) -> Self {
        let (names, types, locs) = Default::default();
        Self { from, shift: None, names, types, locs }
    }

    pub fn shift(&mut self, out: &mut Module) -> Shift {
        *self.shift.get_or_insert_with(|| out.append_debug(self.from))
    }

    pub fn name(&mut self, out: &mut Module, name: Name) -> Name {
        *self.names[name].get_or_insert_with(|| out.names.intern(&self.from[name]))
    }

    pub fn loc(&mut self, out: &mut Module, loc: Loc) -> Loc {
        let from = self.from;
        let chain = std::iter::successors(Some(loc), |&loc| Some(from[loc].inlined_at));
        let missing = chain.take_while(|&loc| loc != Loc::NONE && self.locs[loc] == Loc::NONE);
        for old in missing.collect::<Vec<_>>().into_iter().rev() {
            let Location { file, line, column, function, inlined_at, scope } = from[old];
            let (file, function) = (self.name(out, file), self.name(out, function));
            let (inlined_at, scope) = (self.locs[inlined_at], self.shift(out).of(scope));
            let new = Location { file, line, column, function, inlined_at, scope };
            self.locs[old] = out.locations.push(new);
        }
        self.locs[loc]
    }

    /// Equal compounds become one. It recurses as deep as they are, which every reader bounds.
    pub fn ty(&mut self, out: &mut Module, ty: Type) -> Type {
        let TypeKind::Opaque(name) = ty.kind() else { return ty };
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        let (from, name) = (self.from, self.name(out, name));
        let new = match from.compound(ty) {
            None => Type::opaque(name),
            Some(compound) => {
                let is_structural = from.unnamed.get(compound) == Some(&ty);
                let compound = self.compound(out, compound);
                match (out.unnamed.get(&compound), out.compounds.get(&name)) {
                    (Some(&same), _) if is_structural => same,
                    (_, Some(taken)) if is_structural || *taken != compound => {
                        out.define_unnamed(compound)
                    }
                    _ => {
                        let structure = is_structural.then(|| compound.clone());
                        out.unnamed.extend(structure.map(|it| (it, Type::opaque(name))));
                        out.add_compound(name, compound);
                        Type::opaque(name)
                    }
                }
            }
        };
        self.types.insert(ty, new);
        new
    }

    fn all(&mut self, out: &mut Module, types: &[Type]) -> Vec<Type> {
        types.iter().map(|&ty| self.ty(out, ty)).collect()
    }

    fn compound(&mut self, out: &mut Module, compound: &Compound) -> Compound {
        match *compound {
            Compound::Struct { ref members, packed } => {
                Compound::Struct { members: self.all(out, members), packed }
            }
            Compound::Array(element, len) => Compound::Array(self.ty(out, element), len),
            Compound::Pointer(space, pointee) => Compound::Pointer(space, self.ty(out, pointee)),
            Compound::Function(result, ref params) => {
                Compound::Function(self.ty(out, result), self.all(out, params))
            }
            Compound::Spirv(ref note) => Compound::Spirv(self.note(out, note)),
        }
    }

    pub fn note(&mut self, out: &mut Module, note: &Note) -> Note {
        let operand = |&operand: &Operand| match operand {
            Operand::Text(text) => Operand::Text(self.name(out, text)),
            Operand::String(text) => Operand::String(self.name(out, text)),
            Operand::Type(ty) => Operand::Type(self.ty(out, ty)),
            Operand::Constant(ty, bits) => Operand::Constant(self.ty(out, ty), bits),
            Operand::Word(_) | Operand::This | Operand::Param(_) => operand,
        };
        Note { op: note.op, operands: note.operands.iter().map(operand).collect() }
    }

    pub fn declared(&mut self, out: &mut Module, declared: &Declared) -> Declared {
        let notes = declared.notes.iter().map(|note| self.note(out, note)).collect();
        Declared { ty: self.ty(out, declared.ty), notes }
    }

    pub fn signature(&mut self, out: &mut Module, signature: &Signature) -> Signature {
        Signature {
            params: self.all(out, &signature.params),
            results: self.all(out, &signature.results),
        }
    }
}
