//! The types that functions and globals declare follow what becomes of their values.
//!
//! A parameter that is split is declared as an array of its parts, so that it stays one parameter
//! to the host, to other modules and to its decorations.

use rustc_hash::FxHashMap;
use spirant_ir::{Compound, Func, Module, Target, Type};

use super::signatures::passed_as;

pub fn fit(module: &mut Module, target: &Target) {
    let mut fitter = Fitter { module, target, done: FxHashMap::default() };
    for global in fitter.module.globals.keys() {
        let ty = fitter.module[global].declared.ty;
        if fitter.passed(ty) != ty {
            fitter.module[global].declared.ty = Type::VOID;
        }
    }
    fitter.module.funcs.keys().for_each(|func| fitter.function(func));
}

struct Fitter<'a> {
    module: &'a mut Module,
    target: &'a Target,
    done: FxHashMap<Type, Type>,
}

impl Fitter<'_> {
    fn function(&mut self, func: Func) {
        let function = &self.module[func];
        let (mut ty, signature) = (function.declared.ty, &function.signature);
        let mut types = signature.params.iter().chain(&signature.results);
        if ty == Type::VOID && types.any(|&ty| !self.target.has_type(ty)) {
            let (params, members) = (signature.params.clone(), signature.results.clone());
            let result = match signature.call_type() {
                Type::TUPLE => {
                    self.module.define_unnamed(Compound::Struct { members, packed: false })
                }
                only => only,
            };
            ty = self.module.define_unnamed(Compound::Function(result, params));
        }
        self.module[func].declared.ty = self.passed(ty);
    }

    /// The declared type whose leaves are the parts of this one's.
    fn passed(&mut self, ty: Type) -> Type {
        let Some(compound) = self.module.compound(ty) else {
            return self.leaf(passed_as(self.target, ty));
        };
        if let Some(&done) = self.done.get(&ty) {
            return done;
        }
        let mut new = compound.clone();
        match &mut new {
            Compound::Struct { members, .. } => {
                members.iter_mut().for_each(|ty| *ty = self.passed(*ty))
            }
            Compound::Array(element, _) => *element = self.passed(*element),
            Compound::Function(result, params) => {
                params.iter_mut().chain([result]).for_each(|ty| *ty = self.passed(*ty));
            }
            Compound::Pointer(_, pointee) => *pointee = self.pointee(*pointee),
            Compound::Spirv(_) => {}
        }
        let new = if self.module.compound(ty) == Some(&new) {
            ty
        } else {
            self.module.define_unnamed(new)
        };
        self.done.insert(ty, new);
        new
    }

    /// A pointee keeps its size where that is known, since it may be passed by copy.
    fn pointee(&mut self, ty: Type) -> Type {
        let new = self.passed(ty);
        match self.module.natural_layout(ty) {
            Some((size, _)) if new != ty => {
                self.module.define_unnamed(Compound::Array(Type::I8, size))
            }
            _ => new,
        }
    }

    fn leaf(&mut self, ty: Type) -> Type {
        let (part, count) = match ty {
            _ if self.target.has_type(ty) => return ty,
            _ if ty.is_vector() => (self.leaf(ty.element()), ty.lanes()),
            _ if ty.is_float() => return self.leaf(Type::int(ty.bits())),
            _ => (Type::I32, ty.bits().div_ceil(32)),
        };
        self.module.define_unnamed(Compound::Array(part, count.into()))
    }
}
