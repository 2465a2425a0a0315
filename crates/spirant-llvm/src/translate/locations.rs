//! Source locations, from `DILocation`s and the scopes around them.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::{Error, Loc, Location, Name, Result};

use super::function::Translator;
use crate::ast::{self, DebugLoc, Md, MdKind, Node, PerParam};

/// What a node came to.
#[derive(Clone, Copy)]
enum Known {
    Loc(Loc),
    Scope(Scope),
    File(Name),
}

#[derive(Clone, Copy, Default)]
struct Scope {
    function: Name,
    file: Name,
}

#[derive(Default)]
pub struct Locations {
    interned: FxHashMap<Location, Loc>,
    shared: FxHashMap<Md, Known>,
    /// The nodes whose handles last for one body.
    local: FxHashMap<Md, Known>,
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

impl Translator<'_> {
    /// Takes what the metadata on the function itself says, and gives its names for the parameters.
    pub(super) fn function_metadata(&mut self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        self.out.locations.local = FxHashMap::default();
        for attachment in self.body.attachments.iter().filter(|found| found.inst.is_none()) {
            use {PerParam::Name, spirv::ExecutionMode::LocalSize};
            if !matches!(
                attachment.kind,
                MdKind::Debug | MdKind::Mode(LocalSize) | MdKind::PerParam(Name)
            ) {
                continue;
            }
            match (attachment.kind, self.node(attachment.node)?) {
                (MdKind::Debug, Node::Subprogram { line, .. }) => {
                    let scope = Some(attachment.node);
                    let at = ast::Location { line, column: 0, scope, inlined_at: None };
                    self.out.module[self.func].loc = self.place(at, Loc::NONE)?;
                }
                (MdKind::PerParam(Name), Node::Tuple(members)) => {
                    names =
                        members.into_iter().map(|name| self.string(name)).collect::<Result<_>>()?;
                }
                (MdKind::Mode(LocalSize), Node::Tuple(members)) => {
                    let mut size = [1; 3];
                    for (size, member) in size.iter_mut().zip(members) {
                        *size = match member.map(|member| self.node(member)).transpose()? {
                            Some(Node::Int(n @ 1..=0xffff_ffff)) => n as u32,
                            _ => return Err(Error::invalid("a workgroup size is not positive")),
                        };
                    }
                    self.out.module[self.func].workgroup_size = Some(size);
                }
                _ => {}
            }
        }
        Ok(names)
    }

    pub(super) fn location(&mut self, loc: DebugLoc) -> Result<Loc> {
        match loc {
            DebugLoc::None => Ok(Loc::NONE),
            DebugLoc::Node(node) => self.chain(Some(node)),
            DebugLoc::Inline(at) => self.chain(at.inlined_at).and_then(|call| self.place(at, call)),
        }
    }

    pub(super) fn node(&mut self, node: Md) -> Result<Node> {
        self.source.metadata(self.values.input, node)
    }

    fn cache(&mut self, node: Md) -> &mut FxHashMap<Md, Known> {
        let Locations { shared, local, .. } = &mut self.out.locations;
        if node.0 < self.source.shared_metadata() { shared } else { local }
    }

    /// A location node, and the calls that it was inlined into.
    fn chain(&mut self, mut next: Option<Md>) -> Result<Loc> {
        let (mut path, mut seen) = (smallvec::SmallVec::<[_; 4]>::new(), FxHashSet::default());
        let mut loc = Loc::NONE;
        while let Some(node) = next {
            if let Some(&Known::Loc(known)) = self.cache(node).get(&node) {
                loc = known;
                break;
            }
            visit(&mut seen, path.len(), node)?;
            let Node::Location(at) = self.node(node)? else {
                return Err(Error::invalid("a debug location is not a `DILocation`"));
            };
            path.push((node, at));
            next = at.inlined_at;
        }
        for (node, at) in path.into_iter().rev() {
            loc = self.place(at, loc)?;
            self.cache(node).insert(node, Known::Loc(loc));
        }
        Ok(loc)
    }

    fn place(&mut self, at: ast::Location, inlined_at: Loc) -> Result<Loc> {
        let Scope { function, file } = self.scope(at.scope)?;
        let location = Location { file, line: at.line, column: at.column, function, inlined_at };
        let locations = &mut self.out.module.locations;
        Ok(*self.out.locations.interned.entry(location).or_insert_with(|| locations.push(location)))
    }

    fn scope(&mut self, mut next: Option<Md>) -> Result<Scope> {
        let (mut path, mut seen, mut scope) = (Vec::new(), FxHashSet::default(), Scope::default());
        while let Some(node) = next.take() {
            if let Some(&Known::Scope(known)) = self.cache(node).get(&node) {
                scope = known;
                break;
            }
            visit(&mut seen, path.len(), node)?;
            let file = match self.node(node)? {
                Node::LexicalBlock { scope, file } => {
                    next = scope;
                    file
                }
                Node::Subprogram { name, file, .. } => {
                    let name = self.string(name)?;
                    scope.function = self.out.module.names.intern(&name);
                    file
                }
                _ => None,
            };
            path.push((node, file));
        }
        for (node, file) in path.into_iter().rev() {
            if let Some(file) = file {
                scope.file = self.file(file)?;
            }
            self.cache(node).insert(node, Known::Scope(scope));
        }
        Ok(scope)
    }

    fn file(&mut self, node: Md) -> Result<Name> {
        if let Some(&Known::File(known)) = self.cache(node).get(&node) {
            return Ok(known);
        }
        let path = match self.node(node)? {
            Node::File { name, directory } => join(&self.string(directory)?, &self.string(name)?),
            _ => String::new(),
        };
        let name = self.out.module.names.intern(&path);
        self.cache(node).insert(node, Known::File(name));
        Ok(name)
    }

    fn string(&mut self, node: Option<Md>) -> Result<String> {
        Ok(match node.map(|node| self.node(node)).transpose()? {
            Some(Node::String(text)) => text,
            _ => String::new(),
        })
    }
}
