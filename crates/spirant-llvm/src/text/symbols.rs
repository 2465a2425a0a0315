//! The top level of a module.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirant_ir::{FuncFlags, Result, Space};

use super::attributes::Attributes;
use super::lexer::{Kind, Token};
use super::types::starts_type;
use super::{Named, Parser, first_undefined};
use crate::ast::{Def, Linkage, Marks, Setting, Symbol, SymbolId, SymbolKind, Ty, Type, Value};

/// A symbol and the attribute groups that it names.
type Defined = (SymbolId, SmallVec<[u64; 2]>);

fn starts_item(token: &Token<'_>) -> bool {
    matches!(token.text, b"define" | b"declare" | b"attributes" | b"target" | b"module")
        || matches!(token.text, b"source_filename" | b"uselistorder" | b"uselistorder_bb")
}

impl<'a> Parser<'a, '_> {
    pub(super) fn module(&mut self) -> Result<()> {
        let (mut groups, mut group_users) = (FxHashMap::default(), Vec::new());
        loop {
            match (self.lex.token.kind, self.lex.word()) {
                (Kind::End, _) => break,
                (Kind::Global, _) => group_users.push(self.global()?),
                (Kind::Local, _) => self.type_definition()?,
                (Kind::Metadata, _) => self.metadata_definition()?,
                (Kind::Other, _) => self.comdat_or_summary()?,
                (_, b"define" | b"declare") => group_users.push(self.function()?),
                (_, b"attributes") => groups.extend([self.attribute_group()?]),
                (_, b"target" | b"module" | b"source_filename") => self.setting()?,
                (_, b"uselistorder" | b"uselistorder_bb") => self.use_list_order()?,
                _ => return Err(self.lex.expected("a definition or declaration in LLVM IR")),
            }
        }
        for (id, used) in group_users {
            let symbol = &mut self.module.symbols[id.0 as usize];
            for group in used.iter().filter_map(|group| groups.get(group)) {
                for (key, value) in &group.settings {
                    self.module.budget.spend(size_of::<Setting>() + key.len() + value.len())?;
                    symbol.settings.push((key.clone(), value.clone()));
                }
                if let SymbolKind::Function { flags, .. } = &mut symbol.kind {
                    *flags |= group.flags;
                }
            }
        }
        match first_undefined(&self.index.types).or(first_undefined(&self.index.globals)) {
            Some(offset) => Err(self.lex.name_error(offset, "not defined")),
            None => Ok(()),
        }
    }

    /// The triple, the data layout, the source's name or module-level assembly.
    fn setting(&mut self) -> Result<()> {
        self.lex.bump();
        let name = self.lex.take(Kind::Word).map(|word| word.text);
        self.lex.eat(b'=');
        let value = self.lex.need(Kind::String, "a string")?;
        match name {
            Some(b"triple") => self.module.triple = value.string(),
            Some(b"datalayout") => self.module.layout = value.string(),
            _ => {}
        }
        Ok(())
    }

    fn comdat_or_summary(&mut self) -> Result<()> {
        self.lex.bump();
        self.lex.expect(b'=')?;
        self.lex.bump();
        if self.lex.is(b'(') {
            return self.lex.skip_group();
        }
        self.lex.need(Kind::Word, "a word or number").map(drop)
    }

    pub(super) fn use_list_order(&mut self) -> Result<()> {
        if self.lex.bump().text == b"uselistorder_bb" {
            self.lex.skip_item()?;
            self.lex.expect(b',')?;
        }
        self.lex.skip_item()?;
        self.lex.expect(b',')?;
        self.lex.skip_group()
    }

    fn attribute_group(&mut self) -> Result<(u64, Attributes)> {
        self.lex.bump();
        let number = self.lex.need(Kind::Hash, "`#` and a number")?.number().unwrap_or(u64::MAX);
        self.lex.expect(b'=')?;
        self.lex.expect(b'{')?;
        let attrs = self.attributes(|_| false)?;
        self.lex.expect(b'}')?;
        Ok((number, attrs))
    }

    /// A variable, alias or ifunc.
    fn global(&mut self) -> Result<Defined> {
        let name = self.lex.bump();
        self.lex.expect(b'=')?;
        let is_kind = |word: &[u8]| matches!(word, b"global" | b"constant" | b"alias" | b"ifunc");
        let attrs = self.attributes(|token| is_kind(token.text) || starts_type(token.text))?;
        if !is_kind(self.lex.word()) {
            return Err(self.lex.expected("`global`, `constant`, `alias` or `ifunc`"));
        }
        let word = self.lex.bump().text;
        let ty = self.ty()?;
        let mut space = attrs.space.unwrap_or_default();
        let mut kind = if matches!(word, b"alias" | b"ifunc") {
            self.lex.expect(b',')?;
            let target = self.aliasee()?;
            if let Type::Ptr(of_target) = self.module.types[self.type_of(target)] {
                space = of_target;
            }
            if word == b"alias" { SymbolKind::Alias(target) } else { SymbolKind::IFunc }
        } else {
            let init = if attrs.external { None } else { Some(self.value(ty)?) };
            SymbolKind::Variable { init, constant: word == b"constant", align: None }
        };
        let mut groups = SmallVec::new();
        loop {
            let found = self.attributes(starts_item)?;
            if let SymbolKind::Variable { align, .. } = &mut kind {
                *align = found.param.align.or(*align);
            }
            groups.extend(found.groups);
            if !self.lex.eat(b',') {
                break;
            }
            self.symbol_attachment()?;
        }
        Ok((self.define(name, attrs.linkage, space, ty, kind)?, groups))
    }

    /// An aliasee that is an expression has no type before it.
    fn aliasee(&mut self) -> Result<Value> {
        match self.lex.word() {
            b"getelementptr" | b"bitcast" | b"addrspacecast" | b"inttoptr" => self.expression(),
            _ => self.typed(),
        }
    }

    fn function(&mut self) -> Result<Defined> {
        let defined = self.lex.bump().text == b"define";
        while self.symbol_attachment()? {}
        let before = self.attributes(|token| starts_type(token.text))?;
        let result = self.ty()?;
        let name = self.lex.need(Kind::Global, "the function's name")?;
        let start = self.lex.token.offset;
        let list = self.parameters()?;
        let after = self.attributes(starts_item)?;
        let ty = Type::Function { result, params: list.types, variadic: list.variadic };
        let ty = self.module.types.intern(ty);
        let flags = before.flags | after.flags;
        let (params, result) = (list.attrs.into_vec(), before.param.marks);
        let kind = SymbolKind::Function { defined, flags, params, result };
        let space = after.space.unwrap_or_else(|| self.layout_space("P"));
        let id = self.define(name, before.linkage, space, ty, kind)?;
        self.module.symbols[id.0 as usize].settings = after.settings;
        if defined {
            while self.lex.take(Kind::Metadata).is_some() {
                self.lex.skip_metadata()?;
            }
            if !self.lex.is(b'{') {
                return Err(self.lex.expected("`{`"));
            }
            self.lex.skip_group()?;
            self.index.bodies.insert(id, start);
        }
        Ok((id, after.groups))
    }

    fn define(
        &mut self,
        name: Token<'a>,
        linkage: Option<Linkage>,
        space: Space,
        ty: Ty,
        kind: SymbolKind,
    ) -> Result<SymbolId> {
        let id = SymbolId(self.module.symbols.len() as u32);
        let linkage = linkage.unwrap_or(Linkage::External);
        let settings = Vec::new();
        self.module.symbols.push(Symbol { name: name.name(), linkage, space, ty, kind, settings });
        let pointer = self.module.types.intern(Type::Ptr(space));
        let value = self.global_value(name, pointer)?;
        let named = Named { item: value, undefined_at: None };
        if self.index.globals.insert(name.key(), named).is_some_and(|n| n.undefined_at.is_none()) {
            return Err(self.lex.name_error(name.offset, "defined twice"));
        }
        self.pool.values[value.0 as usize].1 = Def::Symbol(id);
        Ok(id)
    }

    /// The address that `@name` stands for.
    pub(super) fn global_value(&mut self, name: Token<'a>, ty: Ty) -> Result<Value> {
        if let Some(named) = self.index.globals.get(&name.key()) {
            return self.check_type(&name, named.item, ty);
        }
        if self.in_body {
            return Err(self.lex.name_error(name.offset, "not defined"));
        }
        let item = self.pool.push(ty, Def::Undef);
        self.index.globals.insert(name.key(), Named { item, undefined_at: Some(name.offset) });
        Ok(item)
    }

    /// The function that a call of type `ty` names. An intrinsic needs no declaration.
    pub(super) fn callee(&mut self, name: Token<'a>, ty: Ty) -> Result<Value> {
        if let Some(named) = self.index.globals.get(&name.key()) {
            return Ok(named.item);
        }
        if !name.text.starts_with(b"llvm.") {
            return Err(self.lex.name_error(name.offset, "not defined"));
        }
        let symbols = &mut self.module.symbols;
        let id = *self.index.implicit.entry((name.key(), ty)).or_insert_with(|| {
            let (flags, params) = (FuncFlags::empty(), Vec::new());
            let kind =
                SymbolKind::Function { defined: false, flags, params, result: Marks::default() };
            let (linkage, space) = (Linkage::External, Space::FUNCTION);
            symbols.push(Symbol {
                name: name.name(),
                linkage,
                space,
                ty,
                kind,
                settings: Vec::new(),
            });
            SymbolId(symbols.len() as u32 - 1)
        });
        Ok(self.constant(Ty::PTR, Def::Symbol(id)))
    }
}
