//! Interned strings and source locations.

use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::debug::Item;
use crate::{Entity, Loc, Name};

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

#[derive(Clone, Debug, Default)]
struct Strings {
    texts: Vec<Arc<str>>,
    index: FxHashMap<Arc<str>, Name>,
}

/// The strings of a module. Index it with a [`Name`].
#[derive(Clone, Debug)]
pub struct Names {
    /// The first ones, which copies have in common.
    shared: Arc<Strings>,
    own: Strings,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Self { shared: Arc::default(), own: Strings::default() };
        names.intern("");
        names
    }
}

impl Names {
    /// The one handle of this text.
    pub fn intern(&mut self, text: &str) -> Name {
        if let Some(&name) = self.shared.index.get(text).or_else(|| self.own.index.get(text)) {
            return name;
        }
        let name = Name::new(self.shared.texts.len() + self.own.texts.len());
        let text = Arc::<str>::from(text);
        self.own.texts.push(text.clone());
        self.own.index.insert(text, name);
        name
    }

    /// Lets later copies share the strings so far, so that a copy costs nothing for them.
    pub fn share(&mut self) {
        let (shared, own) = (Arc::make_mut(&mut self.shared), std::mem::take(&mut self.own));
        shared.texts.extend(own.texts);
        shared.index.extend(own.index);
    }
}

impl Index<Name> for Names {
    type Output = str;
    fn index(&self, name: Name) -> &str {
        match name.index().checked_sub(self.shared.texts.len()) {
            Some(own) => &self.own.texts[own],
            None => &self.shared.texts[name.index()],
        }
    }
}
