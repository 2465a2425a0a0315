//! Interned strings and source locations.

use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::debug::Item;
use crate::{Arena, Loc, Name};

/// A place in the source, and the call that it was inlined into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location {
    /// The file's path, joined to its compilation folder.
    pub file: Name,
    /// From 1; 0 when unknown.
    pub line: u32,
    /// From 1; 0 when unknown.
    pub column: u32,
    /// The source name of the function that holds the place.
    pub function: Name,
    /// The call, which has a lower handle than this location; or [`Loc::NONE`].
    pub inlined_at: Loc,
    /// The block or function that holds the place, if there is full debug information.
    pub scope: Item,
}

/// The strings of a module. Index it with a [`Name`].
#[derive(Clone, Debug)]
pub struct Names {
    texts: Arena<Name, Arc<str>>,
    index: FxHashMap<Arc<str>, Name>,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Self { texts: Arena::default(), index: FxHashMap::default() };
        names.intern("");
        names
    }
}

impl Names {
    /// The one handle of this text.
    pub fn intern(&mut self, text: &str) -> Name {
        if let Some(&name) = self.index.get(text) {
            return name;
        }
        let text = Arc::<str>::from(text);
        let name = self.texts.push(text.clone());
        self.index.insert(text, name);
        name
    }
}

impl Index<Name> for Names {
    type Output = str;
    fn index(&self, name: Name) -> &str {
        &self.texts[name]
    }
}
