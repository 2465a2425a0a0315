//! Operands: named values and constants.

use smallvec::SmallVec;
use spirant_ir::Result;

use super::instructions::{Operands, opcode};
use super::lexer::Kind;
use super::{BlockAddress, Parser, literals};
use crate::ast::{Def, List, Ty, Type, Value};

/// Whether a word is the start of a constant, and so no attribute.
pub fn starts_constant(word: &[u8]) -> bool {
    matches!(word, [b'0'..=b'9' | b'-' | b'+', ..] | [b'u' | b's' | b'f', b'0', b'x', ..])
        || matches!(word, b"true" | b"false" | b"null" | b"none" | b"undef" | b"poison")
        || matches!(word, b"zeroinitializer" | b"c" | b"splat" | b"blockaddress" | b"asm")
        || matches!(word, b"dso_local_equivalent" | b"no_cfi" | b"ptrauth")
        || opcode(word).is_some()
}

impl Parser<'_, '_> {
    /// A type and a value.
    pub(super) fn typed(&mut self) -> Result<Value> {
        let ty = self.ty()?;
        self.value(ty)
    }

    pub(super) fn value(&mut self, ty: Ty) -> Result<Value> {
        let def = match (self.lex.token.kind, self.lex.word()) {
            (Kind::Local, _) if self.in_body && self.depth == 0 => return self.local(ty),
            (Kind::Global, _) => {
                let name = self.lex.bump();
                return self.global_value(name, ty);
            }
            (_, b"undef" | b"poison") => Def::Undef,
            (_, b"zeroinitializer") => Def::Zero,
            (_, b"null") if matches!(self.module.types[ty], Type::Ptr(_) | Type::Target { .. }) => {
                Def::Zero
            }
            (_, b"none") if self.module.types[ty] == Type::Token => Def::Zero,
            (_, b"true") if ty == Ty::BOOL => Def::Bits(-1),
            (_, b"false") if ty == Ty::BOOL => Def::Bits(0),
            (_, [b'0'..=b'9' | b'-' | b'+', ..] | [_, b'0', b'x', ..]) => return self.literal(ty),
            _ => return self.nested(|parser| parser.compound(ty)),
        };
        self.lex.bump();
        Ok(self.constant(ty, def))
    }

    fn literal(&mut self, ty: Ty) -> Result<Value> {
        let text = str::from_utf8(self.lex.word()).unwrap_or_default();
        if let (&Type::Float(format), [b'+' | b'-', b'n' | b's', ..]) =
            (&self.module.types[ty], text.as_bytes())
        {
            return self.nan(ty, format);
        }
        let words = match self.module.types[ty] {
            Type::Int(width) => literals::integer(text, width),
            Type::Float(format) => literals::float(text, format).map(|bits| {
                let words = [bits as u64, (bits >> 64) as u64];
                literals::Words::from_slice(&words[..format.bits().div_ceil(64) as usize])
            }),
            // Nothing can be computed with it, so its bits do not matter.
            Type::Foreign(_) => Some(literals::Words::from_slice(&[0])),
            _ => None,
        };
        let words = words.ok_or_else(|| self.no_value(ty))?;
        self.module.budget.spend_on(words.len(), 4 * size_of::<u64>())?;
        self.lex.bump();
        Ok(match words[..] {
            [word] => self.constant(ty, Def::Bits(word as i64)),
            _ => {
                let bytes = words.iter().flat_map(|word| word.to_le_bytes());
                self.byte_constant(ty, Def::Wide, &bytes.collect::<SmallVec<[u8; 32]>>())
            }
        })
    }

    /// `+nan(0x1)` or `-snan(0x1)`.
    fn nan(&mut self, ty: Ty, format: spirant_ir::Float) -> Result<Value> {
        let name = self.lex.bump().text;
        self.lex.expect(b'(')?;
        let payload = str::from_utf8(self.lex.word()).unwrap_or_default();
        let bits = literals::nan(name, payload, format).ok_or_else(|| self.no_value(ty))?;
        self.lex.bump();
        self.lex.expect(b')')?;
        Ok(self.constant(ty, Def::Bits(bits as i64)))
    }

    fn no_value(&self, ty: Ty) -> spirant_ir::Error {
        self.lex.expected(&format!("a value of type `{}`", self.module.types.spell(ty)))
    }

    fn compound(&mut self, ty: Ty) -> Result<Value> {
        let start = self.lex.token;
        if matches!(start.kind, Kind::Punct(b'[' | b'{' | b'<')) {
            return self.aggregate(ty);
        }
        if opcode(self.lex.word()).is_some() {
            let value = self.expression()?;
            return self.check_type(&start, value, ty);
        }
        match self.lex.word() {
            b"c" => {
                self.lex.bump();
                let bytes = self.lex.need(Kind::String, "a string")?.bytes();
                Ok(self.byte_constant(ty, Def::Data, &bytes))
            }
            b"dso_local_equivalent" | b"no_cfi" => {
                self.lex.bump();
                self.value(ty)
            }
            b"splat" | b"ptrauth" | b"blockaddress" => self.bracketed(ty),
            _ => Err(self.no_value(ty)),
        }
    }

    fn bracketed(&mut self, ty: Ty) -> Result<Value> {
        let word = self.lex.bump().text;
        self.lex.expect(b'(')?;
        let value = match word {
            b"splat" => {
                let lane = self.typed()?;
                self.constant(ty, Def::Splat(lane))
            }
            b"ptrauth" => {
                let pointer = self.typed()?;
                while self.lex.eat(b',') {
                    self.typed()?;
                }
                self.constant(ty, Def::Same(pointer))
            }
            _ => {
                let function = self.lex.need(Kind::Global, "a function")?;
                self.lex.expect(b',')?;
                let block = self.lex.need(Kind::Local, "a block")?;
                let value = self.pool.push(ty, Def::Undef);
                self.block_addresses.push(BlockAddress { value, function, block });
                value
            }
        };
        self.lex.expect(b')')?;
        Ok(value)
    }

    fn aggregate(&mut self, ty: Ty) -> Result<Value> {
        let start = self.lex.bump();
        let packed = start.kind == Kind::Punct(b'<') && self.lex.eat(b'{');
        let close = match start.kind {
            Kind::Punct(b'[') => b']',
            Kind::Punct(b'<') if !packed => b'>',
            _ => b'}',
        };
        let (mut members, mut first) = (Operands::new(), true);
        while self.lex.more(&mut first, close)? {
            members.push(self.typed()?);
        }
        if packed {
            self.lex.expect(b'>')?;
        }
        // A struct may be defined later in the text, and then the translator checks it.
        let types = members.iter().map(|&member| self.type_of(member));
        if self.module.types[ty] != Type::Opaque && !self.module.types.has_members(ty, types) {
            let message = format!("these are not the members of `{}`", self.module.types.spell(ty));
            return Err(self.lex.error_at(start.offset, message));
        }
        Ok(self.list_constant(ty, Def::Aggregate, &members))
    }

    /// A constant expression, which is an instruction with its operands in brackets.
    pub(super) fn expression(&mut self) -> Result<Value> {
        let (inst, operands) = self.nested(Self::bracketed_operation)?;
        Ok(self.list_constant(inst.ty, |list| Def::Expr(inst.op, inst.flags, list), &operands))
    }

    /// `asm [sideeffect] ... "text", "constraints"`
    pub(super) fn inline_asm(&mut self) -> Result<Value> {
        let mut side_effect = false;
        while let Some(word) = self.lex.take(Kind::Word) {
            side_effect |= word.text == b"sideeffect";
        }
        let text = self.lex.need(Kind::String, "the assembly")?.bytes();
        self.lex.expect(b',')?;
        let constraints = self.lex.need(Kind::String, "the constraints")?.bytes();
        let text = List::push(&mut self.pool.bytes, text.iter().copied());
        let constraints = List::push(&mut self.pool.bytes, constraints.iter().copied());
        Ok(self.pool.push(Ty::PTR, Def::Asm { text, constraints, side_effect }))
    }

    pub(super) fn constant(&mut self, ty: Ty, def: Def) -> Value {
        self.shared(ty, def, std::iter::empty(), |_| def)
    }

    fn list_constant(&mut self, ty: Ty, def: impl Fn(List) -> Def, items: &[Value]) -> Value {
        self.shared(ty, def(List::default()), items.iter().map(|item| item.0), |pool| {
            def(List::push(&mut pool.operands, items.iter().copied()))
        })
    }

    fn byte_constant(&mut self, ty: Ty, def: fn(List) -> Def, bytes: &[u8]) -> Value {
        self.shared(ty, def(List::default()), bytes.iter().map(|&byte| byte.into()), |pool| {
            def(List::push(&mut pool.bytes, bytes.iter().copied()))
        })
    }

    fn shared(
        &mut self,
        ty: Ty,
        kind: Def,
        contents: impl Iterator<Item = u32>,
        make: impl FnOnce(&mut crate::ast::Pool) -> Def,
    ) -> Value {
        let pool = &mut self.pool;
        let push = || {
            let def = make(pool);
            pool.push(ty, def)
        };
        if self.in_body {
            *self.constants.entry((ty, kind, contents.collect())).or_insert_with(push)
        } else {
            push()
        }
    }
}
