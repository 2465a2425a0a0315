//! Typed 32-bit handles, and the dense containers that they index.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A handle into an [`Arena`].
pub trait Entity: Copy + Eq {
    /// The handle with this index.
    fn new(index: usize) -> Self;
    /// The handle's index.
    fn index(self) -> usize;
}

macro_rules! entities {
    ($($(#[$doc:meta])* $name:ident $prefix:literal,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
        pub struct $name(u32);

        impl Entity for $name {
            #[inline]
            fn new(index: usize) -> Self {
                Self(index as u32)
            }
            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!($prefix, "{}"), self.0)
            }
        }
    )*};
}

entities! {
    /// An instruction, block parameter or constant of one function.
    Value "v",
    /// A basic block of one function.
    Block "b",
    /// A constant of one function that does not fit in 64 bits.
    Wide "wide",
    /// A function of a module.
    Func "func",
    /// A global variable of a module.
    Global "global",
    /// An interned string of a module. The default is the empty string.
    Name "name",
    /// A source location of a module. The default is [`Loc::NONE`].
    Loc "loc",
    /// An item of a module's debug information. The default is [`Item::NONE`].
    Item "^",
}

impl Block {
    /// Where a function starts. No edge leads to it, and its parameters are the function's.
    pub const ENTRY: Self = Self(0);
}

impl Loc {
    /// No known location.
    pub const NONE: Self = Self(0);
}

impl Item {
    /// No item.
    pub const NONE: Self = Self(0);
}

/// Owns items and hands out their handles.
#[derive(Clone, Debug, PartialEq)]
pub struct Arena<K, V> {
    items: Vec<V>,
    key: PhantomData<K>,
}

impl<K, V> Default for Arena<K, V> {
    fn default() -> Self {
        Self { items: Vec::new(), key: PhantomData }
    }
}

impl<K: Entity, V> Arena<K, V> {
    /// Adds an item.
    #[inline]
    pub fn push(&mut self, item: V) -> K {
        self.items.push(item);
        K::new(self.items.len() - 1)
    }

    /// Makes room for this many more items.
    pub fn reserve(&mut self, more: usize) {
        self.items.reserve(more);
    }

    /// The number of items.
    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The item, if the handle is in range.
    #[inline]
    pub fn get(&self, key: K) -> Option<&V> {
        self.items.get(key.index())
    }

    /// The handles that exist now. The arena may grow while they are visited.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = K> + ExactSizeIterator + use<K, V> {
        (0..self.items.len()).map(K::new)
    }

    /// Handles with their items.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (K, &V)> {
        self.items.iter().enumerate().map(|(index, item)| (K::new(index), item))
    }

    /// The items.
    pub fn values(&self) -> std::slice::Iter<'_, V> {
        self.items.iter()
    }

    /// The items, to change.
    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, V> {
        self.items.iter_mut()
    }
}

impl<K: Entity, V> Index<K> for Arena<K, V> {
    type Output = V;
    #[inline]
    fn index(&self, key: K) -> &V {
        &self.items[key.index()]
    }
}

impl<K: Entity, V> IndexMut<K> for Arena<K, V> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut V {
        &mut self.items[key.index()]
    }
}

/// Side data for every handle of a kind. A handle that was never written reads as the default.
#[derive(Clone, Debug)]
pub struct Table<K, V> {
    items: Vec<V>,
    default: V,
    key: PhantomData<K>,
}

impl<K, V: Default> Default for Table<K, V> {
    fn default() -> Self {
        Self { items: Vec::new(), default: V::default(), key: PhantomData }
    }
}

impl<K: Entity, V: Clone> Table<K, V> {
    /// A table with room for `len` handles, all of which read as `default`.
    pub fn filled(len: usize, default: V) -> Self {
        Self { items: vec![default.clone(); len], default, key: PhantomData }
    }

    /// Has every handle read as the default again.
    pub fn clear(&mut self) {
        self.items.fill(self.default.clone());
    }

    /// Handles mostly come in order, so it makes room for the next ones too.
    #[cold]
    fn grow(&mut self, key: K) {
        self.items.resize(key.index() + 1 + (key.index() / 8).max(16), self.default.clone());
    }
}

impl<K: Entity, V> Index<K> for Table<K, V> {
    type Output = V;
    #[inline]
    fn index(&self, key: K) -> &V {
        self.items.get(key.index()).unwrap_or(&self.default)
    }
}

impl<K: Entity, V: Clone> IndexMut<K> for Table<K, V> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut V {
        if key.index() >= self.items.len() {
            self.grow(key);
        }
        &mut self.items[key.index()]
    }
}
