//! The records of debug information's nodes.

use super::codes::metadata as code;
use super::metadata::optional;
use super::stream::signed;
use crate::ast::{Dwarf, DwarfKind, Md};

/// The node that a record holds, if it is one of ours. Its first field has flags that say which
/// later ones are nodes in place of numbers; `constant` gives the number that a node holds.
pub fn node(
    record: u32,
    fields: &[u64],
    mut constant: impl FnMut(Option<Md>) -> i64,
) -> Option<Dwarf> {
    use DwarfKind::*;
    let field = |n: usize| fields.get(n).copied().unwrap_or(0);
    let (md, word) = (|n| optional(field(n)), |n| field(n) as u32);
    let mut size = |flag: u64, n| match field(0) & flag {
        0 => field(n),
        _ => constant(md(n)) as u64,
    };
    let of = |kind| Dwarf { kind, ..Dwarf::default() };
    let named = |kind, name| Dwarf { name: md(name), ..of(kind) };
    let symbol = |kind| Dwarf {
        scope: md(1),
        linkage_name: md(3),
        file: md(4),
        line: word(5),
        ty: md(6),
        ..named(kind, 2)
    };
    let mut built = |kind, flag| Dwarf {
        tag: word(1),
        file: md(3),
        line: word(4),
        scope: md(5),
        ty: md(6),
        bits: size(flag, 7),
        offset: size(flag, 9),
        flags: word(10),
        ..named(kind, 2)
    };
    Some(match record {
        code::FILE => Dwarf { directory: md(2), source: md(5), ..named(File, 1) },
        code::UNIT => Dwarf { number: field(1) as i64, file: md(2), ..named(Unit, 3) },
        code::SUBPROGRAM => Dwarf { number: field(7) as i64, unit: md(12), ..symbol(Subprogram) },
        code::LEXICAL_BLOCK => {
            Dwarf { scope: md(1), file: md(2), line: word(3), column: word(4), ..of(Block) }
        }
        code::LEXICAL_BLOCK_FILE => Dwarf { scope: md(1), file: md(2), ..of(BlockFile) },
        code::NAMESPACE => Dwarf { scope: md(1), ..named(Namespace, 2) },
        // The address space is stored plus one.
        code::DERIVED_TYPE => {
            Dwarf { number: field(12).saturating_sub(1) as i64, ..built(Derived, 2) }
        }
        code::COMPOSITE_TYPE => {
            Dwarf { elements: md(11), discriminator: md(16), ..built(Composite, 4) }
        }
        code::BASIC_TYPE => Dwarf { bits: size(2, 3), number: field(5) as i64, ..named(Basic, 2) },
        code::SUBROUTINE_TYPE => Dwarf { elements: md(2), ..of(Signature) },
        code::SUBRANGE => Dwarf { number: size(!1, 1) as i64, ..of(Subrange) },
        code::ENUMERATOR => {
            let value = field(if field(0) & 4 == 0 { 1 } else { 3 });
            Dwarf { number: signed(value), ..named(Enumerator, 2) }
        }
        code::LOCAL_VARIABLE => Dwarf {
            scope: md(1),
            file: md(3),
            line: word(4),
            ty: md(5),
            number: field(6) as i64,
            ..named(Local, 2)
        },
        code::GLOBAL_VARIABLE => symbol(Global),
        code::GLOBAL_EXPRESSION => Dwarf { ty: md(1), ..of(GlobalExpression) },
        _ => return None,
    })
}
