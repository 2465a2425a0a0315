//! Reads a module. A first walk declares the symbols and locations; a second reads what uses them.

use rustc_hash::FxHashMap;

use super::parse_body::parse_body;
use super::scan::{Scanner, SymbolKey};
use crate::{
    Binding, Entry, Func, FuncFlags, Function, Global, GlobalData, GlobalFlags, Init, Linkage, Loc,
    Location, Module, Name, ParamAttrs, Reloc, Result, Space, Symbol,
};

/// Reads a module. It checks only the syntax and the names: [`verify`](crate::verify) does the rest.
pub fn parse(text: &str) -> Result<Module> {
    let mut s = Scanner::new(text);
    crate::limits::check_input(text.len() as u64)?;
    let mut parser = Parser::default();
    let mut later = Vec::new();
    while s.next_line() {
        later.extend(parser.item(&mut s)?);
        s.end_line()?;
    }
    for (mut s, rest) in later {
        match rest {
            Rest::Relocs(global) => parser.relocs(&mut s, global)?,
            Rest::Declaration { is_note } => parser.declaration(&mut s, is_note)?,
            Rest::Entry => parser.entry(&mut s)?,
            Rest::Function(func, params) => {
                parser.module[func].loc = parser.loc(&mut s)?;
                if s.eat("{") {
                    parser.module[func].body =
                        Some(parse_body(&mut parser, &mut s, func, &params)?);
                }
            }
        }
        s.end_line()?;
    }
    Ok(parser.module)
}

/// What is left for the second walk.
enum Rest<'a> {
    Relocs(Global),
    Entry,
    Declaration {
        is_note: bool,
    },
    /// With the names of its parameters.
    Function(Func, Vec<Option<&'a str>>),
}

#[derive(Default)]
pub(super) struct Parser<'a> {
    pub module: Module,
    symbols: FxHashMap<SymbolKey<'a>, Symbol>,
    locations: FxHashMap<&'a str, Loc>,
}

impl<'a> Parser<'a> {
    fn item(&mut self, s: &mut Scanner<'a>) -> Result<Option<(Scanner<'a>, Rest<'a>)>> {
        let rest = if s.keyword("func") {
            self.function(s)?
        } else if s.keyword("global") {
            Rest::Relocs(self.global(s)?)
        } else if s.keyword("entry") {
            Rest::Entry
        } else if let Some(word) =
            s.word_as(|word| ["declare", "note"].contains(&word).then_some(word))
        {
            Rest::Declaration { is_note: word == "note" }
        } else {
            return self.setting(s).map(|()| None);
        };
        let resume = *s;
        let has_body = matches!(rest, Rest::Function(..)) && {
            if s.eat("!") {
                s.word()?;
            }
            s.eat("{")
        };
        while has_body && !s.eat("}") {
            s.skip_line();
            if !s.next_line() {
                return Err(resume.error("the function has no closing `}`"));
            }
        }
        s.skip_line();
        Ok(Some((resume, rest)))
    }

    fn setting(&mut self, s: &mut Scanner<'a>) -> Result<()> {
        if s.eat("!") {
            self.location(s)?;
        } else if s.peek() == b'^' {
            self.debug_item(s)?;
        } else if s.keyword("debug") {
            self.debug_level(s)?;
        } else if s.keyword("type") {
            self.compound(s)?;
        } else if s.keyword("triple") {
            self.module.triple = s.string()?;
        } else if s.keyword("pointer_bits") {
            let read = |word: &str| word.parse().ok().filter(|bits| matches!(bits, 32 | 64));
            self.module.pointer_bits = s.expect_as("32 or 64", read)?;
        } else if s.keyword("properties") {
            self.module.properties = s.flags();
        } else {
            return Err(s.expected("a function, global, entry, location or setting"));
        }
        Ok(())
    }

    pub fn name(&mut self, s: &mut Scanner<'a>) -> Result<Name> {
        Ok(self.module.names.intern(&s.string()?))
    }

    fn location(&mut self, s: &mut Scanner<'a>) -> Result<()> {
        let key = s.expect_as("a new location", |key| {
            Some(key).filter(|key| !self.locations.contains_key(key))
        })?;
        s.expect("=")?;
        let mut location = Location { file: self.name(s)?, ..Location::default() };
        for part in [&mut location.line, &mut location.column] {
            s.expect(":")?;
            *part = s.number()?;
        }
        if s.keyword("in") {
            location.function = self.name(s)?;
        }
        if s.keyword("from") {
            location.inlined_at = self.loc(s)?;
        }
        if s.keyword("scope") {
            location.scope = s.item()?;
        }
        self.locations.insert(key, self.module.locations.push(location));
        Ok(())
    }

    /// A use of a location, if one is next.
    pub fn loc(&self, s: &mut Scanner<'a>) -> Result<Loc> {
        if !s.eat("!") {
            return Ok(Loc::NONE);
        }
        s.expect_as("a defined location", |key| self.locations.get(key).copied())
    }

    /// A use of a symbol.
    pub fn symbol(&self, s: &mut Scanner<'a>) -> Result<Symbol> {
        let (start, key) = (*s, s.symbol()?);
        let found = self.symbols.get(&key).copied();
        found.ok_or_else(|| start.error(format_args!("`@{}` is not defined", key.0)))
    }

    pub fn func(&self, s: &mut Scanner<'a>) -> Result<Func> {
        match (*s, self.symbol(s)?) {
            (_, Symbol::Func(func)) => Ok(func),
            (start, _) => Err(start.expected("a function")),
        }
    }

    /// Gives the name that comes next to `symbol`.
    fn declare(&mut self, s: &mut Scanner<'a>, symbol: Symbol) -> Result<String> {
        let (start, key) = (*s, s.symbol()?);
        let name = key.0.to_string();
        match self.symbols.insert(key, symbol) {
            None => Ok(name),
            Some(_) => Err(start.error(format_args!("`@{name}` is defined twice"))),
        }
    }

    fn global(&mut self, s: &mut Scanner<'a>) -> Result<Global> {
        let global = self.module.globals.push(GlobalData::new("", Space::FUNCTION, 0, 1));
        let name = self.declare(s, Symbol::Global(global))?;
        let data = &mut self.module[global];
        data.name = name;
        loop {
            data.flags |= s.flags::<GlobalFlags>();
            if s.keyword("space") {
                data.space = Space(s.number()?);
            } else if s.keyword("size") {
                data.size = s.number()?;
            } else if s.keyword("align") {
                data.access = s.access()?;
            } else if s.keyword("bind") {
                data.binding = Some(Binding { set: s.number()?, binding: s.number()? });
            } else if s.keyword("address") {
                data.address = Some(s.number()?);
            } else if let Some(linkage) = s.word_as(linkage_named) {
                data.linkage = linkage;
            } else {
                break;
            }
        }
        if s.eat("=") {
            data.init = Some(Init { bytes: s.bytes()?, relocs: Vec::new() });
        }
        Ok(global)
    }

    fn relocs(&mut self, s: &mut Scanner<'a>, global: Global) -> Result<()> {
        let Some(mut init) = self.module[global].init.take() else { return Ok(()) };
        while s.eat(",") {
            let offset = s.number()?;
            s.expect(":")?;
            let (relative, target) = (s.keyword("relative"), self.symbol(s)?);
            let addend = if s.eat("+") { s.literal()?.parse().ok() } else { Some(0) };
            let addend = addend.ok_or_else(|| s.error("the addend is not a number in range"))?;
            init.relocs.push(Reloc { offset, target, addend, relative });
        }
        self.module[global].init = Some(init);
        Ok(())
    }

    fn entry(&mut self, s: &mut Scanner<'a>) -> Result<()> {
        let (name, func) = (s.string()?, self.func(s)?);
        let workgroup_size = [s.number()?, s.number()?, s.number()?];
        let resizable = s.keyword("resizable");
        let stage = s.word_as(|word| word.parse().ok());
        let (is_explicit, stage) =
            (stage.is_some(), stage.unwrap_or(spirv::ExecutionModel::GLCompute));
        self.module.entries.push(Entry {
            name,
            func,
            workgroup_size,
            resizable,
            stage,
            is_explicit,
        });
        Ok(())
    }

    fn function(&mut self, s: &mut Scanner<'a>) -> Result<Rest<'a>> {
        let func = self.module.funcs.push(Function::default());
        let mut data =
            Function { name: self.declare(s, Symbol::Func(func))?, ..Function::default() };
        let mut params = Vec::new();
        s.list(|s| {
            let name = if s.eat("%") { Some(s.word()?) } else { None };
            if name.is_some() {
                s.expect(":")?;
            }
            data.signature.params.push(s.ty(&mut self.module.names)?);
            if s.eat("[") {
                data.param_attrs.resize(params.len(), ParamAttrs::default());
                data.param_attrs.push(self.param_attrs(s)?);
            }
            params.push(name);
            Ok(())
        })?;
        if !data.param_attrs.is_empty() {
            data.param_attrs.resize(params.len(), ParamAttrs::default());
        }
        let mut more = s.eat("->");
        while more {
            data.signature.results.push(s.ty(&mut self.module.names)?);
            more = s.eat(",");
        }
        loop {
            data.flags |= s.flags::<FuncFlags>();
            if s.keyword("workgroup") {
                data.workgroup_size = Some([s.number()?, s.number()?, s.number()?]);
            } else if s.keyword("address") {
                data.address = Some(s.number()?);
            } else if let Some(linkage) = s.word_as(linkage_named) {
                data.linkage = linkage;
            } else {
                break;
            }
        }
        self.module[func] = data;
        Ok(Rest::Function(func, params))
    }

    fn param_attrs(&mut self, s: &mut Scanner<'a>) -> Result<ParamAttrs> {
        let mut attrs = ParamAttrs::default();
        if s.keyword("name") {
            attrs.name = self.name(s)?;
        }
        attrs.read_only = s.keyword("read_only");
        if s.keyword("byval") {
            let size = s.number()?;
            s.expect("align")?;
            attrs.by_value = Some((size, s.access()?));
        }
        s.expect("]")?;
        Ok(attrs)
    }
}

fn linkage_named(word: &str) -> Option<Linkage> {
    match word {
        "external" => Some(Linkage::External),
        "weak" => Some(Linkage::Weak),
        _ => None,
    }
}
