//! Types.

use smallvec::SmallVec;
use spirant_ir::{Float, Result, Space};

use super::lexer::{Kind, Token, decimal};
use super::{Named, Parser};
use crate::ast::{Ty, Type};

/// The type that one word names.
pub fn simple_type(word: &[u8]) -> Option<Type> {
    Some(match word {
        // A byte type is an integer that may hold a pointer, as any may here.
        [b'i' | b'b', digits @ ..] if word != b"bfloat" => {
            Type::Int(decimal(digits)?.try_into().ok()?)
        }
        b"void" => Type::Void,
        b"half" => Type::Float(Float::F16),
        b"bfloat" => Type::Float(Float::BF16),
        b"float" => Type::Float(Float::F32),
        b"double" => Type::Float(Float::F64),
        b"x86_fp80" => Type::Float(Float::F80),
        b"fp128" => Type::Float(Float::F128),
        b"label" => Type::Label,
        b"metadata" => Type::Metadata,
        b"token" => Type::Token,
        b"ppc_fp128" => Type::Foreign("ppc_fp128"),
        b"x86_amx" => Type::Foreign("x86_amx"),
        b"x86_mmx" => Type::Foreign("x86_mmx"),
        _ => return None,
    })
}

pub fn starts_type(word: &[u8]) -> bool {
    matches!(word, b"ptr" | b"target") || simple_type(word).is_some()
}

impl<'a> Parser<'a, '_> {
    pub(super) fn ty(&mut self) -> Result<Ty> {
        let mut ty = self.base_type()?;
        loop {
            let outer = if self.lex.is(b'(') {
                self.nested(|parser| parser.function_type(ty))?
            } else if self.lex.is(b'*') || self.lex.word() == b"addrspace" {
                let space = self.space()?.unwrap_or_default();
                self.lex.expect(b'*')?;
                self.module.types.pointer_to(ty, space)
            } else {
                return Ok(ty);
            };
            ty = self.module.types.intern(outer);
        }
    }

    fn base_type(&mut self) -> Result<Ty> {
        if let Some(name) = self.lex.take(Kind::Local) {
            return self.named_type(name);
        }
        let word = self.lex.word();
        let ty = if self.lex.eat_word("ptr") {
            Type::Ptr(self.space()?.unwrap_or_default())
        } else if let Some(ty) = simple_type(word) {
            if ty == Type::Int(0) {
                return Err(self.lex.error("an integer has at least one bit"));
            }
            self.lex.bump();
            ty
        } else {
            self.nested(Self::compound_type)?
        };
        Ok(self.module.types.intern(ty))
    }

    fn named_type(&mut self, name: Token<'a>) -> Result<Ty> {
        let (in_body, types) = (self.in_body, &mut self.module.types);
        let fresh = || Named { item: types.declare(name.name()), undefined_at: Some(name.offset) };
        let named = *self.index.types.entry(name.key()).or_insert_with(fresh);
        if in_body && named.undefined_at.is_some() {
            return Err(self.lex.name_error(name.offset, "not a defined type"));
        }
        Ok(named.item)
    }

    fn compound_type(&mut self) -> Result<Type> {
        if self.lex.eat_word("target") {
            return self.target_type();
        }
        let close = match self.lex.token.kind {
            Kind::Punct(b'{') => return self.struct_type(false),
            Kind::Punct(b'[') => b']',
            Kind::Punct(b'<') => b'>',
            _ => return Err(self.lex.expected("a type")),
        };
        let start = self.lex.bump().offset;
        if close == b'>' && self.lex.is(b'{') {
            return self.struct_type(true);
        }
        let scalable = close == b'>' && self.lex.eat_word("vscale") && self.lex.eat_word("x");
        let len: u64 = self.lex.number()?;
        self.lex.expect_word("x")?;
        let element = self.ty()?;
        self.lex.expect(close)?;
        match u32::try_from(len) {
            _ if close == b']' => Ok(Type::Array(len, element)),
            Ok(lanes @ 1..) if scalable => Ok(Type::Scalable(lanes, element)),
            Ok(lanes @ 1..) => Ok(Type::Vector(lanes, element)),
            _ => Err(self.lex.error_at(start, format!("a vector cannot have {len} lanes"))),
        }
    }

    fn struct_type(&mut self, packed: bool) -> Result<Type> {
        self.lex.expect(b'{')?;
        let (mut members, mut first) = (SmallVec::new(), true);
        while self.lex.more(&mut first, b'}')? {
            members.push(self.ty()?);
        }
        if packed {
            self.lex.expect(b'>')?;
        }
        Ok(Type::Struct { members, packed })
    }

    fn function_type(&mut self, result: Ty) -> Result<Type> {
        let list = self.parameters()?;
        Ok(Type::Function { result, params: list.types, variadic: list.variadic })
    }

    fn target_type(&mut self) -> Result<Type> {
        self.lex.expect(b'(')?;
        let name = self.lex.need(Kind::String, "the type's name")?.string().into();
        let (mut types, mut numbers) = (Vec::new(), Vec::new());
        while self.lex.more(&mut false, b')')? {
            match decimal(self.lex.word()) {
                Some(_) => numbers.push(self.lex.number()?),
                None => types.push(self.ty()?),
            }
        }
        Ok(Type::Target { name, types: types.into(), numbers: numbers.into() })
    }

    /// Reads `addrspace(n)` if it is next.
    pub(super) fn space(&mut self) -> Result<Option<Space>> {
        if !self.lex.eat_word("addrspace") {
            return Ok(None);
        }
        self.lex.expect(b'(')?;
        let space = match self.lex.take(Kind::String) {
            Some(letter) => self.layout_space(&letter.string()),
            None => Space(self.lex.number()?),
        };
        self.lex.expect(b')')?;
        Ok(Some(space))
    }

    /// The space that the data layout gives allocas (`A`), globals (`G`) or functions (`P`).
    pub(super) fn layout_space(&self, letter: &str) -> Space {
        let mut parts = self.module.layout.split('-').take(64);
        Space(parts.find_map(|part| part.strip_prefix(letter)?.parse().ok()).unwrap_or(0))
    }

    /// `%name = type ...`
    pub(super) fn type_definition(&mut self) -> Result<()> {
        let name = self.lex.bump();
        self.lex.expect(b'=')?;
        self.lex.expect_word("type")?;
        let ty = if self.lex.eat_word("opaque") { None } else { Some(self.ty()?) };
        let body = ty.map_or(Type::Opaque, |ty| self.module.types[ty].clone());
        if let Type::Struct { members, .. } = &body {
            self.module.budget.spend_on(members.len(), size_of::<Ty>())?;
        }
        let earlier = self.index.types.get(&name.key()).copied();
        let is_struct = matches!(body, Type::Struct { .. } | Type::Opaque);
        let item = match (earlier, ty) {
            (Some(Named { undefined_at: None, .. }), _) => {
                return Err(self.lex.name_error(name.offset, "defined twice"));
            }
            (Some(_), _) if !is_struct => {
                return Err(self.lex.name_error(name.offset, "used before it is defined"));
            }
            (None, Some(alias)) if !is_struct => alias,
            _ => {
                let declare = || self.module.types.declare(name.name());
                let item = earlier.map_or_else(declare, |named| named.item);
                self.module.types.define(item, body);
                item
            }
        };
        self.index.types.insert(name.key(), Named { item, undefined_at: None });
        Ok(())
    }
}
