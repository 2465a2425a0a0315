//! Writes a module. Nothing here trusts a handle, so that broken IR can be looked at.

use std::fmt::{self, Write};

use rustc_hash::FxHashMap;

use super::print_body::BodyPrinter;
use super::scan::is_word_byte;
use crate::{
    Entity, Func, Global, GlobalData, Linkage, Loc, Location, Module, ParamAttrs, Symbol, Table,
    Type, TypeKind,
};

/// The text of a module.
///
/// Values, blocks and locations are numbered afresh, and garbage is left out, so programs that are
/// equal print equally. Whatever is used but defined nowhere has a `?` in its name.
pub fn print(module: &Module) -> String {
    let mut printer = Printer::new(module);
    // Writing to a string cannot fail.
    let _ = printer.module();
    printer.out
}

pub(super) struct Printer<'a> {
    pub module: &'a Module,
    pub out: String,
    /// The symbols that share a name with earlier ones, each with its number among them.
    repeats: FxHashMap<Symbol, u32>,
    /// The numbers of the locations met so far; 0 for the rest.
    loc_numbers: Table<Loc, usize>,
    /// Distinct locations, in order and by content. Their `inlined_at` is a number too.
    locations: Vec<Location>,
    location_index: FxHashMap<Location, usize>,
}

impl<'a> Printer<'a> {
    pub fn new(module: &'a Module) -> Self {
        let funcs = module.funcs.iter().map(|(func, data)| (Symbol::Func(func), &data.name));
        let globals = module.globals.iter().map(|(g, data)| (Symbol::Global(g), &data.name));
        let (mut counts, mut repeats) = (FxHashMap::default(), FxHashMap::default());
        for (symbol, name) in funcs.chain(globals) {
            let count = *counts.entry(name).and_modify(|count| *count += 1).or_insert(1);
            if count > 1 {
                repeats.insert(symbol, count);
            }
        }
        Self {
            module,
            out: String::new(),
            repeats,
            loc_numbers: Table::default(),
            locations: Vec::new(),
            location_index: FxHashMap::default(),
        }
    }

    fn module(&mut self) -> fmt::Result {
        let module = self.module;
        if !module.triple.is_empty() {
            writeln!(self.out, "triple {}", Quoted(&module.triple))?;
        }
        if module.pointer_bits != 64 {
            writeln!(self.out, "pointer_bits {}", module.pointer_bits)?;
        }
        if !module.properties.is_empty() {
            self.out.push_str("properties");
            self.flags(module.properties);
            self.out.push('\n');
        }
        for (global, data) in module.globals.iter() {
            self.global(global, data)?;
        }
        self.declarations()?;
        for entry in &module.entries {
            write!(self.out, "entry {} ", Quoted(&entry.name))?;
            self.symbol(Symbol::Func(entry.func))?;
            let [x, y, z] = entry.workgroup_size;
            let resizable = if entry.resizable { " resizable" } else { "" };
            write!(self.out, " {x} {y} {z}{resizable}")?;
            if entry.is_explicit {
                write!(self.out, " {:?}", entry.stage)?;
            }
            self.out.push('\n');
        }
        for func in module.funcs.keys() {
            if !self.out.is_empty() {
                self.out.push('\n');
            }
            self.function(func)?;
        }
        if !self.locations.is_empty() {
            self.out.push('\n');
        }
        for (number, at) in (1..).zip(&self.locations) {
            write!(self.out, "!{number} = {}:{}:{}", Quoted(&module[at.file]), at.line, at.column)?;
            if !module[at.function].is_empty() {
                write!(self.out, " in {}", Quoted(&module[at.function]))?;
            }
            if at.inlined_at != Loc::NONE {
                write!(self.out, " from !{}", at.inlined_at.index())?;
            }
            if module.debug.get(at.scope).is_some() {
                write!(self.out, " scope {:?}", at.scope)?;
            }
            self.out.push('\n');
        }
        self.debug_info()
    }

    fn global(&mut self, global: Global, data: &GlobalData) -> fmt::Result {
        self.out.push_str("global ");
        self.symbol(Symbol::Global(global))?;
        for (word, number, default) in [
            ("space", data.space.0.into(), 0),
            ("size", data.size, 0),
            ("align", data.access.align(), 1),
        ] {
            if number != default {
                write!(self.out, " {word} {number}")?;
            }
        }
        self.linkage(data.linkage);
        self.flags(data.flags);
        if let Some(at) = data.binding {
            write!(self.out, " bind {} {}", at.set, at.binding)?;
        }
        if let Some(address) = data.address {
            write!(self.out, " address {address:#x}")?;
        }
        if let Some(init) = &data.init {
            self.out.push_str(" = ");
            self.bytes(&init.bytes)?;
            for reloc in &init.relocs {
                let kind = if reloc.relative { "relative " } else { "" };
                write!(self.out, ", {}: {kind}", reloc.offset)?;
                self.symbol(reloc.target)?;
                if reloc.addend != 0 {
                    write!(self.out, " + {}", reloc.addend)?;
                }
            }
        }
        writeln!(self.out)
    }

    fn function(&mut self, func: Func) -> fmt::Result {
        let data = &self.module[func];
        self.out.push_str("func ");
        self.symbol(Symbol::Func(func))?;
        self.out.push('(');
        for (n, &ty) in data.signature.params.iter().enumerate() {
            self.out.push_str(if n > 0 { ", " } else { "" });
            if data.body.is_some() {
                write!(self.out, "%{n}: ")?;
            }
            self.ty(ty)?;
            if let Some(attrs) = data.param_attrs.get(n) {
                self.param_attrs(attrs);
            }
        }
        self.out.push(')');
        for (n, &ty) in data.signature.results.iter().enumerate() {
            self.out.push_str(if n > 0 { ", " } else { " -> " });
            self.ty(ty)?;
        }
        self.linkage(data.linkage);
        self.flags(data.flags);
        if let Some([x, y, z]) = data.workgroup_size {
            write!(self.out, " workgroup {x} {y} {z}")?;
        }
        if let Some(address) = data.address {
            write!(self.out, " address {address:#x}")?;
        }
        self.loc(data.loc)?;
        if let Some(body) = &data.body {
            self.out.push_str(" {\n");
            BodyPrinter::new(self, &data.signature.results, body).blocks()?;
            self.out.push('}');
        }
        writeln!(self.out)
    }

    fn param_attrs(&mut self, attrs: &ParamAttrs) {
        let name = &self.module[attrs.name];
        let words = [
            (!name.is_empty()).then(|| format!("name {}", Quoted(name))),
            attrs.read_only.then(|| "read_only".to_owned()),
            attrs.by_value.map(|(size, access)| format!("byval {size} align {}", access.align())),
        ];
        self.out.extend([" [", &words.into_iter().flatten().collect::<Vec<_>>().join(" "), "]"]);
    }

    fn linkage(&mut self, linkage: Linkage) {
        self.out.push_str(match linkage {
            Linkage::Internal => "",
            Linkage::External => " external",
            Linkage::Weak => " weak",
        });
    }

    pub fn flags(&mut self, flags: impl bitflags::Flags) {
        for (name, _) in flags.iter_names() {
            self.out.push(' ');
            self.out.extend(name.chars().map(|c| c.to_ascii_lowercase()));
        }
    }

    fn bytes(&mut self, bytes: &[u8]) -> fmt::Result {
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
        let all_hex = bytes.iter().filter(|&&byte| is_plain(byte)).count() * 3 < bytes.len() * 2;
        self.out.push_str(if all_hex { "x\"" } else { "\"" });
        for &byte in bytes {
            match (all_hex, is_plain(byte)) {
                (true, _) => write!(self.out, "{byte:02x}")?,
                (false, true) => self.out.push(byte.into()),
                (false, false) => write!(self.out, "\\{byte:02x}")?,
            }
        }
        self.out.write_char('"')
    }

    pub fn ty(&mut self, ty: Type) -> fmt::Result {
        match ty.kind() {
            TypeKind::Opaque(name) => write!(self.out, "opaque({})", Quoted(&self.module[name])),
            _ => write!(self.out, "{ty:?}"),
        }
    }

    pub fn symbol(&mut self, symbol: Symbol) -> fmt::Result {
        let name = match symbol {
            Symbol::Func(func) => self.module.funcs.get(func).map(|data| &data.name),
            Symbol::Global(global) => self.module.globals.get(global).map(|data| &data.name),
        };
        match name {
            Some(name) if !name.is_empty() && name.bytes().all(is_word_byte) => {
                write!(self.out, "@{name}")?
            }
            Some(name) => write!(self.out, "@{}", Quoted(name))?,
            None => self.out.push_str("@?"),
        }
        self.repeats.get(&symbol).map_or(Ok(()), |count| write!(self.out, "#{count}"))
    }

    /// Writes a use of a location, unless it is none.
    pub fn loc(&mut self, loc: Loc) -> fmt::Result {
        if loc == Loc::NONE {
            return Ok(());
        }
        let (mut new, mut next) = (Vec::new(), loc);
        while next != Loc::NONE && self.loc_numbers[next] == 0 {
            match self.module.locations.get(next) {
                Some(&location) if location.inlined_at < next => {
                    new.push((next, location));
                    next = location.inlined_at;
                }
                _ => return self.out.write_str(" !?"),
            }
        }
        for (handle, mut location) in new.into_iter().rev() {
            location.inlined_at = Loc::new(self.loc_numbers[location.inlined_at]);
            self.loc_numbers[handle] = *self.location_index.entry(location).or_insert_with(|| {
                self.locations.push(location);
                self.locations.len()
            });
        }
        write!(self.out, " !{}", self.loc_numbers[loc])
    }
}

/// A string in quotes.
pub(super) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for c in self.0.chars() {
            match c {
                '"' | '\\' => write!(f, "\\{c}")?,
                _ if c.is_ascii_control() => write!(f, "\\{:02x}", c as u8)?,
                _ => f.write_char(c)?,
            }
        }
        f.write_char('"')
    }
}
