//! The items of debug information. Fields that are empty or zero are left out.

use std::fmt::{self, Write};

use super::parse::Parser;
use super::print::{Printer, Quoted};
use super::scan::Scanner;
use crate::debug::{Item, ItemData, Kind, Level};
use crate::{Entity, Result};

const LEVELS: [(&str, Level); 2] = [("lines", Level::Lines), ("full", Level::Full)];

impl Printer<'_> {
    pub fn debug_info(&mut self) -> fmt::Result {
        let (module, out) = (self.module, &mut self.out);
        if let Some((word, _)) = LEVELS.iter().find(|level| level.1 == module.debug.level) {
            writeln!(out, "\ndebug {word}")?;
        }
        for (item, data) in module.debug.iter() {
            write!(out, "{item:?} = {}", data.kind.keyword())?;
            for (word, name) in [("name", data.name), ("symbol", data.symbol), ("file", data.file)]
            {
                if !module[name].is_empty() {
                    write!(out, " {word} {}", Quoted(&module[name]))?;
                }
            }
            let numbers = [
                ("line", data.line.into()),
                ("column", data.column.into()),
                ("bits", data.bits),
                ("offset", data.offset),
                ("code", data.code.into()),
            ];
            for (word, number) in numbers.into_iter().filter(|field| field.1 != 0) {
                write!(out, " {word} {number}")?;
            }
            for (word, item) in [("in", data.parent), ("type", data.ty)] {
                if item != Item::NONE {
                    write!(out, " {word} {item:?}")?;
                }
            }
            for (n, child) in data.children.iter().enumerate() {
                write!(out, "{}{child:?}", if n == 0 { " (" } else { ", " })?;
            }
            out.push_str(if data.children.is_empty() { "\n" } else { ")\n" });
        }
        Ok(())
    }
}

impl Scanner<'_> {
    /// A use of an item.
    pub fn item(&mut self) -> Result<Item> {
        self.expect("^")?;
        Ok(Item::new(self.number::<u32>()? as usize))
    }
}

impl<'a> Parser<'a> {
    pub fn debug_level(&mut self, s: &mut Scanner<'a>) -> Result<()> {
        let named = |word| LEVELS.iter().find(|level| level.0 == word);
        self.module.debug.level = s.expect_as("`lines` or `full`", named)?.1;
        Ok(())
    }

    pub fn debug_item(&mut self, s: &mut Scanner<'a>) -> Result<()> {
        let (start, item) = (*s, s.item()?);
        s.expect("=")?;
        let mut data = ItemData::new(s.expect_as("a kind of item", Kind::from_keyword)?);
        while !matches!(s.peek(), b'\n' | b'(') {
            match (*s, s.word()?) {
                (_, "name") => data.name = self.name(s)?,
                (_, "symbol") => data.symbol = self.name(s)?,
                (_, "file") => data.file = self.name(s)?,
                (_, "line") => data.line = s.number()?,
                (_, "column") => data.column = s.number()?,
                (_, "bits") => data.bits = s.number()?,
                (_, "offset") => data.offset = s.number()?,
                (_, "code") => data.code = s.number()?,
                (_, "in") => data.parent = s.item()?,
                (_, "type") => data.ty = s.item()?,
                (field, _) => return Err(field.expected("a field of an item")),
            }
        }
        if s.peek() == b'(' {
            s.list(|s| s.item().map(|child| data.children.push(child)))?;
        }
        if self.module.debug.push(data) != item {
            return Err(start.error("items must be numbered in order, from 1"));
        }
        Ok(())
    }
}
