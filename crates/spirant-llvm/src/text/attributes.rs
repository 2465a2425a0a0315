//! Attributes, linkages and calling conventions. All have one shape, a word with perhaps a number
//! or a bracketed argument, so those that mean nothing here are skipped without being known.

use smallvec::SmallVec;
use spirant_ir::{Access, FuncFlags, Result, Space};

use super::Parser;
use super::lexer::{Kind, Token, decimal};
use crate::ast::{Linkage, Mark, ParamAttrs, Setting, Ty, is_wanted_key};

/// What a run of attributes says.
#[derive(Default)]
pub struct Attributes {
    pub linkage: Option<Linkage>,
    /// The linkage is one that only a declaration spells out.
    pub external: bool,
    pub space: Option<Space>,
    pub flags: FuncFlags,
    pub param: ParamAttrs,
    pub groups: SmallVec<[u64; 2]>,
    pub settings: Vec<Setting>,
}

#[derive(Default)]
pub struct Parameters<'a> {
    pub types: SmallVec<[Ty; 4]>,
    pub attrs: SmallVec<[ParamAttrs; 4]>,
    pub names: SmallVec<[Option<Token<'a>>; 4]>,
    pub variadic: bool,
}

impl<'a> Parser<'a, '_> {
    /// Reads attributes up to a word that `stop` accepts, or a token that starts none.
    pub(super) fn attributes(&mut self, stop: impl Fn(&Token<'a>) -> bool) -> Result<Attributes> {
        let mut attrs = Attributes::default();
        loop {
            let token = self.lex.token;
            match token.kind {
                Kind::Word if !stop(&token) => self.attribute(&mut attrs)?,
                Kind::Hash if token.number().is_some() => {
                    attrs.groups.extend(self.lex.bump().number());
                }
                Kind::String => {
                    self.lex.bump();
                    let value = self
                        .lex
                        .eat(b'=')
                        .then(|| self.lex.need(Kind::String, "the attribute's value"));
                    let value = value.transpose()?;
                    if is_wanted_key(token.text) {
                        let value = value.map_or_else(String::new, |value| value.string());
                        attrs.settings.push((token.string(), value));
                    }
                }
                _ => return Ok(attrs),
            }
        }
    }

    fn attribute(&mut self, attrs: &mut Attributes) -> Result<()> {
        if let Some(space) = self.space()? {
            attrs.space = Some(space);
            return Ok(());
        }
        let word = self.lex.bump().text;
        match word {
            b"private" | b"internal" => attrs.linkage = Some(Linkage::Internal),
            b"weak" | b"weak_odr" | b"linkonce" | b"linkonce_odr" | b"common" => {
                attrs.linkage = Some(Linkage::Weak)
            }
            b"available_externally" => attrs.linkage = Some(Linkage::Available),
            b"extern_weak" => (attrs.linkage, attrs.external) = (Some(Linkage::Weak), true),
            b"external" => attrs.external = true,
            b"spir_kernel" | b"amdgpu_kernel" | b"ptx_kernel" | b"cc71" | b"cc76" | b"cc91" => {
                attrs.flags |= FuncFlags::KERNEL;
            }
            b"cc" => attrs.flags.set(FuncFlags::KERNEL, matches!(self.lex.number()?, 71 | 76 | 91)),
            b"alwaysinline" => attrs.flags |= FuncFlags::INLINE,
            b"noinline" => attrs.flags |= FuncFlags::NO_INLINE,
            b"cold" => attrs.flags |= FuncFlags::COLD,
            b"noreturn" => attrs.flags |= FuncFlags::NO_RETURN,
            b"readonly" => attrs.param.marks.insert(Mark::NoWrite),
            b"readnone" => attrs.param.marks.insert(Mark::NoReadWrite),
            b"zeroext" => attrs.param.marks.insert(Mark::Zext),
            b"signext" => attrs.param.marks.insert(Mark::Sext),
            b"noalias" => attrs.param.marks.insert(Mark::NoAlias),
            b"nocapture" => attrs.param.marks.insert(Mark::NoCapture),
            b"captures" if self.lex.is(b'(') => {
                let mut inside = self.lex.clone();
                if inside.eat(b'(') && inside.eat_word("none") && inside.is(b')') {
                    attrs.param.marks.insert(Mark::NoCapture);
                }
                self.lex.skip_group()?;
            }
            b"dereferenceable" if self.lex.eat(b'(') => {
                attrs.param.dereferenceable = self.lex.number::<u64>()?.try_into().unwrap_or(0);
                self.lex.expect(b')')?;
            }
            b"align" => {
                let bracketed = !self.lex.eat(b'=') && self.lex.eat(b'(');
                attrs.param.align = Some(self.alignment()?);
                if bracketed {
                    self.lex.expect(b')')?;
                }
            }
            b"byval" | b"sret" if self.lex.eat(b'(') => {
                attrs.param.marks.insert(if word == b"sret" { Mark::Sret } else { Mark::ByVal });
                attrs.param.pointee = Some(self.ty()?);
                self.lex.expect(b')')?;
            }
            b"prefix" | b"prologue" | b"personality" => drop(self.nested(Self::typed)?),
            _ if self.lex.is(b'(') => self.lex.skip_group()?,
            _ if self.lex.eat(b'=') => drop(self.lex.bump()),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn alignment(&mut self) -> Result<Access> {
        let bytes = decimal(self.lex.word()).filter(|n| n.is_power_of_two() && *n <= 1 << 32);
        let bytes = bytes.ok_or_else(|| self.lex.expected("a power of two up to 2^32"))?;
        self.lex.bump();
        Ok(Access::aligned(bytes))
    }

    /// Reads the bracketed parameters of a function or function type.
    pub(super) fn parameters(&mut self) -> Result<Parameters<'a>> {
        self.lex.expect(b'(')?;
        let (mut list, mut first) = (Parameters::default(), true);
        while self.lex.more(&mut first, b')')? {
            if self.lex.eat_word("...") {
                list.variadic = true;
                self.lex.expect(b')')?;
                break;
            }
            list.types.push(self.ty()?);
            list.attrs.push(self.attributes(|_| false)?.param);
            list.names.push(self.lex.take(Kind::Local));
        }
        Ok(list)
    }
}
