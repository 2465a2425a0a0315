//! Metadata, which is parsed one node at a time when the translator asks for it.

/// A node or string, numbered however its [`Source`](super::Source) likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Md(pub u32);

/// The kinds of attachment that have a meaning here. Parsers skip all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MdKind {
    Debug,
    NoUndef,
    NonTemporal,
    WorkgroupSize,
}

impl MdKind {
    pub fn named(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"dbg" => Self::Debug,
            b"noundef" => Self::NoUndef,
            b"nontemporal" => Self::NonTemporal,
            b"reqd_work_group_size" => Self::WorkgroupSize,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Attachment {
    /// An index into the body's instructions, or `None` for the function itself.
    pub inst: Option<u32>,
    pub kind: MdKind,
    pub node: Md,
}

/// A `DILocation`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: u32,
    pub column: u32,
    pub scope: Option<Md>,
    pub inlined_at: Option<Md>,
}

#[derive(Clone, Debug)]
pub enum Node {
    String(String),
    /// An integer constant, as in [`Def::Bits`](super::Def::Bits).
    Int(i64),
    Tuple(Vec<Option<Md>>),
    Location(Location),
    /// A `DISubprogram`.
    Subprogram {
        name: Option<Md>,
        file: Option<Md>,
        line: u32,
    },
    /// A `DILexicalBlock` or `DILexicalBlockFile`.
    LexicalBlock {
        scope: Option<Md>,
        file: Option<Md>,
    },
    /// A `DIFile`.
    File {
        name: Option<Md>,
        directory: Option<Md>,
    },
    /// Any other node or constant.
    Other,
}
