//! Source locations, from `DILocation`s and the scopes around them.

use rustc_hash::FxHashSet;
use spirant_ir::debug::{Item, ItemData, Kind, Level};
use spirant_ir::{Error, Loc, Location, Name, Result};

use super::{MAX_STEPS, Reader};
use crate::ast::{self, DebugLoc, Dwarf, DwarfKind, Md, Node};

/// What a node came to.
#[derive(Clone, Copy)]
pub(super) enum Known {
    Loc(Loc),
    Scope(Scope),
    File(Name),
    /// The names of a namespace or type and of those round it, each followed by `::`.
    Prefix(Name),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    function: Name,
    file: Name,
    item: Item,
}

fn join(directory: &str, name: &str) -> String {
    let is_absolute = matches!(name.as_bytes(), [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..]);
    if is_absolute || directory.is_empty() {
        return name.to_owned();
    }
    format!("{}/{name}", directory.trim_end_matches(['/', '\\']))
}

/// Notes a step along a chain of nodes. Only a long chain is worth checking for a cycle.
fn visit(seen: &mut FxHashSet<Md>, steps: usize, node: Md) -> Result<()> {
    if steps > 64 && !seen.insert(node) {
        return Err(Error::invalid("debug information refers to itself"));
    }
    Ok(())
}

impl Reader<'_> {
    pub fn location(&mut self, loc: DebugLoc) -> Result<Loc> {
        match loc {
            DebugLoc::None => Ok(Loc::NONE),
            DebugLoc::Node(node) => self.chain(Some(node)),
            DebugLoc::Inline(at) => self.chain(at.inlined_at).and_then(|call| self.place(at, call)),
        }
    }

    /// A location node, and the calls that it was inlined into.
    fn chain(&mut self, mut next: Option<Md>) -> Result<Loc> {
        let (mut path, mut seen) = (smallvec::SmallVec::<[_; 4]>::new(), FxHashSet::default());
        let mut loc = Loc::NONE;
        while let Some(node) = next {
            if let Some(&Known::Loc(known)) = self.cache(node).known.get(&node) {
                loc = known;
                break;
            }
            visit(&mut seen, path.len(), node)?;
            let Node::Location(at) = self.node(Some(node))? else {
                return Err(Error::invalid("a debug location is not a `DILocation`"));
            };
            path.push((node, at));
            next = at.inlined_at;
        }
        for (node, at) in path.into_iter().rev() {
            loc = self.place(at, loc)?;
            self.cache(node).known.insert(node, Known::Loc(loc));
        }
        Ok(loc)
    }

    fn place(&mut self, at: ast::Location, inlined_at: Loc) -> Result<Loc> {
        let Scope { function, file, item: scope } = self.scope(at.scope)?;
        let ast::Location { line, column, .. } = at;
        let location = Location { file, line, column, function, inlined_at, scope };
        let locations = &mut self.out.module.locations;
        Ok(*self.out.debug.interned.entry(location).or_insert_with(|| locations.push(location)))
    }

    fn scope(&mut self, mut next: Option<Md>) -> Result<Scope> {
        let (mut path, mut seen, mut scope) = (Vec::new(), FxHashSet::default(), Scope::default());
        while let Some(node) = next.take() {
            if let Some(&Known::Scope(known)) = self.cache(node).known.get(&node) {
                scope = known;
                break;
            }
            visit(&mut seen, path.len(), node)?;
            let found = self.dwarf(Some(node))?.unwrap_or_default();
            match found.kind {
                DwarfKind::Block | DwarfKind::BlockFile => next = found.scope,
                DwarfKind::Subprogram => scope.function = self.full_name(&found)?,
                _ => break,
            }
            path.push((node, found.file));
        }
        for (node, file) in path.into_iter().rev() {
            if file.is_some() {
                scope.file = self.file(file)?;
            }
            if self.level() == Level::Full {
                scope.item = self.filled_item(node)?;
            }
            self.cache(node).known.insert(node, Known::Scope(scope));
        }
        Ok(scope)
    }

    /// The path of a file. With full debug information, its embedded text is taken too.
    pub(super) fn file(&mut self, node: Option<Md>) -> Result<Name> {
        let Some(node) = node else { return Ok(Name::default()) };
        if let Some(&Known::File(known)) = self.cache(node).known.get(&node) {
            return Ok(known);
        }
        let found = self.dwarf(Some(node))?.filter(|it| it.kind == DwarfKind::File);
        let Some(Dwarf { name, directory, source, .. }) = found else { return Ok(Name::default()) };
        let path = join(&self.string(directory)?, &self.string(name)?);
        let file = self.out.module.names.intern(&path);
        if self.level() == Level::Full && source.is_some() && self.out.debug.sources.insert(file) {
            let name = self.name(source)?;
            self.out.module.debug.push(ItemData { name, file, ..ItemData::new(Kind::Source) });
        }
        self.cache(node).known.insert(node, Known::File(file));
        Ok(file)
    }

    /// The name of a function or variable. With debug information it has its namespaces.
    pub(super) fn full_name(&mut self, node: &Dwarf) -> Result<Name> {
        if self.level() == Level::None {
            return self.name(node.name);
        }
        let (prefix, name) = (self.prefix(node.scope, MAX_STEPS)?, self.string(node.name)?);
        let full = format!("{}{name}", &self.out.module[prefix]);
        self.out.budget.spend(full.len())?;
        Ok(self.out.module.names.intern(&full))
    }

    fn prefix(&mut self, scope: Option<Md>, steps: usize) -> Result<Name> {
        let Some(node) = scope.filter(|_| steps > 0) else { return Ok(Name::default()) };
        if let Some(&Known::Prefix(known)) = self.cache(node).known.get(&node) {
            return Ok(known);
        }
        let is_named = |it: &Dwarf| matches!(it.kind, DwarfKind::Namespace | DwarfKind::Composite);
        let Some(found) = self.dwarf(scope)?.filter(is_named) else { return Ok(Name::default()) };
        let (mut prefix, name) = (self.prefix(found.scope, steps - 1)?, self.string(found.name)?);
        if !name.is_empty() {
            let longer = format!("{}{name}::", &self.out.module[prefix]);
            self.out.budget.spend(longer.len())?;
            prefix = self.out.module.names.intern(&longer);
        }
        self.cache(node).known.insert(node, Known::Prefix(prefix));
        Ok(prefix)
    }
}
