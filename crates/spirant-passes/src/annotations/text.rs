//! The text of annotations that spell decorations: `{6442:"0,1"}{5825}`, or an FPGA's `{pump:2}`.

use smallvec::SmallVec;
use spirant_grammar::{Cursor, Kind};
use spirant_ir::{Names, Operand};
use spirv::Decoration::{self, *};

use super::rules::Item;

/// The words that stand for a decoration with the same operands, or with none.
const WORDS: &[(&str, Decoration)] = &[
    ("register", RegisterALTERA),
    ("memory", MemoryALTERA),
    ("numbanks", NumbanksALTERA),
    ("bankwidth", BankwidthALTERA),
    ("private_copies", MaxPrivateCopiesALTERA),
    ("max_replicates", MaxReplicatesALTERA),
    ("simple_dual_port", SimpleDualPortALTERA),
    ("true_dual_port", TrueDualPortALTERA),
    ("merge", MergeALTERA),
    ("bank_bits", BankBitsALTERA),
    ("force_pow2_depth", ForcePow2DepthALTERA),
    ("stride_size", StridesizeALTERA),
    ("word_size", WordsizeALTERA),
];

/// Splits at the first `mark` that is outside quotes.
fn split(text: &str, mark: char) -> Option<(&str, &str)> {
    let mut quoted = false;
    text.split_once(|found| {
        quoted ^= found == '"';
        found == mark && !quoted
    })
}

/// Each group's key and operands, if the text is nothing but groups.
fn groups(mut text: &str) -> Option<Vec<(&str, &str)>> {
    let mut groups = Vec::new();
    while !text.is_empty() {
        let group;
        (group, text) = split(text.strip_prefix('{')?, '}')?;
        groups.push(group.split_once(':').unwrap_or((group, "")));
    }
    Some(groups)
}

fn word(text: &str) -> Option<u32> {
    let text = text.trim();
    text.parse().ok().or_else(|| text.parse().ok().map(i32::cast_unsigned))
}

/// The grammar says which operands are strings. In quotes, any other may be several numbers.
fn item(number: u32, mut text: &str, names: &mut Names) -> Option<Item> {
    let mut cursor = Cursor::new(Kind::Decoration.enumerant(number)?.operands());
    let mut operands = SmallVec::new();
    while !text.is_empty() {
        let piece;
        (piece, text) = split(text, ',').unwrap_or((text, ""));
        let piece = piece.trim().trim_matches('"');
        if cursor.peek() == Some(Kind::LiteralString) {
            operands.push(Operand::Text(names.intern(piece)));
            cursor.advance(0).ok()?;
            continue;
        }
        for piece in piece.split(',') {
            // What does not fit is reported with the other faults of decorations.
            operands.push(
                word(piece).map_or_else(|| Operand::Text(names.intern(piece)), Operand::Word),
            );
            cursor.advance(word(piece).unwrap_or(0)).ok();
        }
    }
    Some(Item { number, operands })
}

/// Groups that start with the number of a decoration.
pub fn numbered(text: &str, names: &mut Names) -> Option<Vec<Item>> {
    groups(text)?
        .into_iter()
        .map(|(key, operands)| item(key.parse().ok()?, operands, names))
        .collect()
}

/// Groups that start with one of the words for an FPGA's memories and accesses.
pub fn named(text: &str, names: &mut Names) -> Option<Vec<Item>> {
    let (groups, mut items) = (groups(text)?, Vec::new());
    let cache_size =
        groups.iter().find(|group| group.0 == "cache-size").map_or("0", |group| group.1);
    let mut add = |decoration: Decoration, operands: &str| {
        let takes_some = !Kind::Decoration.enumerant(decoration as u32)?.operands().is_empty();
        items.push(item(decoration as u32, if takes_some { operands } else { "" }, names)?);
        Some(())
    };
    for &(key, operands) in &groups {
        match (key, operands) {
            ("cache-size" | "sizeinfo", _) => {}
            ("pump", "1") => add(SinglepumpALTERA, "")?,
            ("pump", "2") => add(DoublepumpALTERA, "")?,
            ("params", bits) => {
                let by_bit = [
                    (BurstCoalesceALTERA, ""),
                    (CacheSizeALTERA, cache_size),
                    (DontStaticallyCoalesceALTERA, ""),
                    (PrefetchALTERA, "0"),
                ];
                for (bit, (decoration, operands)) in by_bit.into_iter().enumerate() {
                    if word(bits)? >> bit & 1 == 1 {
                        add(decoration, operands)?;
                    }
                }
            }
            _ => add(WORDS.iter().find(|row| row.0 == key)?.1, &operands.replace(':', ","))?,
        }
    }
    Some(items)
}
