//! The debug information in LLVM's text, in which each node is one line.

use rustc_hash::FxHashMap;

pub struct DebugInfo<'a> {
    /// The text of each node, by its name, such as `!7`.
    nodes: FxHashMap<&'a str, &'a str>,
}

/// `!DIKind(key: value, ..)` or `!{..}`.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    info: &'a DebugInfo<'a>,
    pub id: &'a str,
    text: &'a str,
}

impl<'a> DebugInfo<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines = text.lines().filter(|line| line.starts_with('!'));
        let nodes = lines.filter_map(|line| line.split_once(" = "));
        Self { nodes: nodes.map(|(id, text)| (id, text.trim_start_matches("distinct "))).collect() }
    }

    /// In no order.
    pub fn nodes(&'a self) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().map(|(id, text)| Node { info: self, id, text })
    }

    fn node(&'a self, id: &'a str) -> Option<Node<'a>> {
        Some(Node { info: self, id, text: self.nodes.get(id)? })
    }
}

impl<'a> Node<'a> {
    /// Such as `DIBasicType`.
    pub fn kind(self) -> &'a str {
        self.text[1..].split('(').next().unwrap_or_default()
    }

    /// What stands between its commas. A quote inside a string is written `\22`.
    fn items(self) -> impl Iterator<Item = &'a str> {
        let inside = self.text.split_once(['(', '{']).unwrap_or_default().1;
        let mut is_quoted = false;
        let is_end = move |c| {
            is_quoted ^= c == '"';
            c == ',' && !is_quoted
        };
        inside.strip_suffix([')', '}']).unwrap_or(inside).split(is_end).map(str::trim)
    }

    /// The empty string if it is absent.
    pub fn field(self, key: &str) -> &'a str {
        self.items().find_map(|item| item.strip_prefix(key)?.strip_prefix(": ")).unwrap_or_default()
    }

    pub fn get(self, key: &str) -> Option<Self> {
        self.info.node(self.field(key))
    }

    /// The nodes in the list at `key`, without its nulls.
    pub fn list(self, key: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.get(key).into_iter().flat_map(Self::items).filter_map(|id| self.info.node(id))
    }

    /// A number, with or without a type, in two's complement.
    pub fn number(self, key: &str) -> Option<u128> {
        let digits = self.field(key).rsplit(' ').next()?;
        digits.parse().ok().or_else(|| digits.parse().ok().map(i128::cast_unsigned))
    }

    /// A size or an offset, which is left out when it is 0.
    pub fn bytes(self, key: &str) -> u64 {
        (self.number(key).unwrap_or(0) / 8) as u64
    }

    pub fn string(self, key: &str) -> String {
        let mut pieces = self.field(key).trim_matches('"').split('\\');
        let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
        while let Some(piece) = pieces.next() {
            // An empty piece is the middle of `\\`.
            let (byte, rest) = match piece.split_at_checked(2) {
                Some((hex, rest)) => (u8::from_str_radix(hex, 16).unwrap_or(b'?'), rest),
                None => (b'\\', pieces.next().unwrap_or_default()),
            };
            bytes.push(byte);
            bytes.extend(rest.bytes());
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    pub fn name(self) -> String {
        self.string("name")
    }

    /// Its name, after those of what it is inside.
    pub fn path(self) -> String {
        let scopes = std::iter::successors(Some(self), |node| node.get("scope"));
        let mut names: Vec<_> = scopes.map(Self::name).collect();
        names.reverse();
        names.join("::")
    }
}
