//! Finds the kind of each operand of an instruction, which may depend on those before it.

use std::fmt;

use crate::table::take_lowest_bit;
use crate::{Category, Kind, Operand, Quantifier, Set, instruction};

/// How operands depart from the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// They end where this is needed.
    Missing(Kind),
    /// There are too many.
    Extra,
    /// The word is not a known value of its kind.
    Unknown(Kind, u32),
    /// A string has no zero byte.
    Unterminated,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(kind) => write!(f, "an operand of kind {} is missing", kind.name()),
            Self::Extra => f.write_str("there are too many operands"),
            Self::Unknown(kind, word) => write!(f, "{word} is not a known {}", kind.name()),
            Self::Unterminated => f.write_str("a string has no end"),
        }
    }
}

impl std::error::Error for Fault {}

/// Operands still to come: `list`, then the parameters of the `bits` of a `mask`.
#[derive(Clone, Copy, Debug)]
struct Frame {
    list: &'static [Operand],
    mask: Kind,
    bits: u32,
}

impl Frame {
    const fn new(list: &'static [Operand]) -> Self {
        Self { list, mask: Kind::IdRef, bits: 0 }
    }
}

/// No operands in the grammar nest deeper, as a test checks.
const DEPTH: usize = 4;

/// A place in the operands of an instruction.
#[derive(Clone, Debug)]
pub struct Cursor {
    /// None is empty, so the next operand is at the front of the last.
    frames: [Frame; DEPTH],
    depth: usize,
}

impl Cursor {
    /// Starts before the first of these.
    pub fn new(operands: &'static [Operand]) -> Self {
        Self { frames: [Frame::new(operands); DEPTH], depth: usize::from(!operands.is_empty()) }
    }

    fn next(&self) -> Option<Operand> {
        self.frames[..self.depth].last().map(|frame| frame.list[0])
    }

    /// The kind of the next operand, if another is allowed. A pair comes as its two halves.
    pub fn peek(&self) -> Option<Kind> {
        let kind = self.next()?.kind;
        Some(kind.halves().first().map_or(kind, |half| half.kind))
    }

    /// Whether the instruction may end here.
    pub fn is_complete(&self) -> bool {
        let frames = &self.frames[..self.depth];
        frames.iter().all(|frame| frame.list[0].quantifier != Quantifier::One)
    }

    /// Moves past the next operand. Its first `word` matters only if it holds enumerants or the
    /// opcode of `OpSpecConstantOp`, whose operands then come next.
    pub fn advance(&mut self, word: u32) -> Result<(), Fault> {
        let Operand { kind, quantifier } = self.next().ok_or(Fault::Extra)?;
        let unknown = Fault::Unknown(kind, word);
        let inner = match kind.category() {
            Category::Pair => Frame::new(&kind.halves()[1..]),
            Category::Value => Frame::new(kind.enumerant(word).ok_or(unknown)?.operands()),
            Category::Mask if kind.enumerants_in(word).any(|bit| bit.is_none()) => {
                return Err(unknown);
            }
            Category::Mask => Frame { list: &[], mask: kind, bits: word },
            Category::Literal if kind == Kind::LiteralSpecConstantOpInteger => {
                Frame::new(instruction(word).ok_or(unknown)?.inputs())
            }
            Category::Id | Category::Literal => Frame::new(&[]),
        };
        self.depth -= 1;
        let mut outer = self.frames[self.depth];
        if quantifier != Quantifier::Any {
            outer.list = &outer.list[1..];
        }
        self.push(outer);
        self.push(inner);
        Ok(())
    }

    fn push(&mut self, mut frame: Frame) {
        while frame.list.is_empty() {
            let Some(bit) = take_lowest_bit(&mut frame.bits) else { return };
            frame.list = frame.mask.enumerant(bit).map_or(&[], |entry| entry.operands());
        }
        self.frames[self.depth] = frame;
        self.depth += 1;
    }
}

/// Splits `words` into these `operands`, giving the kind and the words of each. It ends at a fault.
pub fn walk<'a>(operands: &'static [Operand], words: &'a [u32]) -> Walk<'a> {
    Walk { cursor: Cursor::new(operands), words, set: None, case_words: 1 }
}

/// See [`walk`].
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    cursor: Cursor,
    words: &'a [u32],
    set: Option<Set>,
    case_words: usize,
}

impl<'a> Walk<'a> {
    /// Takes the operands of `OpExtInst` from this set. Otherwise they are all ids.
    #[must_use]
    pub fn in_set(self, set: Set) -> Self {
        Self { set: Some(set), ..self }
    }

    /// Says how many words each literal of `OpSwitch` has. Otherwise it has one.
    #[must_use]
    pub fn with_case_words(self, words: usize) -> Self {
        Self { case_words: words.max(1), ..self }
    }

    fn step(&mut self, word: u32) -> Result<(Kind, &'a [u32]), Fault> {
        let kind = self.cursor.peek().ok_or(Fault::Extra)?;
        self.cursor.advance(word)?;
        let count = match kind {
            Kind::LiteralString => {
                let last = self.words.iter().position(|word| word.to_le_bytes().contains(&0));
                last.ok_or(Fault::Unterminated)? + 1
            }
            // A constant's value is its last operand. A label follows that of a case.
            Kind::LiteralContextDependentNumber if self.cursor.depth == 0 => self.words.len(),
            Kind::LiteralContextDependentNumber => self.case_words,
            _ => 1,
        };
        if let (Kind::LiteralExtInstInteger, Some(set)) = (kind, self.set) {
            let entry = set.instructions().get(word).ok_or(Fault::Unknown(kind, word))?;
            self.cursor = Cursor::new(entry.operands());
        }
        Ok((kind, self.words.split_off(..count).ok_or(Fault::Missing(kind))?))
    }
}

impl<'a> Iterator for Walk<'a> {
    type Item = Result<(Kind, &'a [u32]), Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = match self.words.first() {
            Some(&word) => self.step(word),
            None if self.cursor.is_complete() => return None,
            None => Err(Fault::Missing(self.cursor.peek()?)),
        };
        if item.is_err() {
            *self = walk(&[], &[]);
        }
        Some(item)
    }
}

/// The bytes of a literal string, without the zero that ends it.
pub fn string(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kind::*;
    use crate::{Table, instruction_named, instructions};

    fn tables() -> impl Iterator<Item = Table> {
        let sets = Set::all().map(Set::instructions);
        Kind::all().map(Kind::enumerants).chain(sets).chain([instructions()])
    }

    fn of<'a>(name: &str, words: &'a [u32]) -> Walk<'a> {
        walk(instruction_named(name).unwrap().inputs(), words)
    }

    fn kinds(walk: Walk<'_>) -> Result<Vec<Kind>, Fault> {
        walk.map(|item| Ok(item?.0)).collect()
    }

    #[test]
    fn every_entry_is_found_by_its_number_and_by_each_name() {
        for table in tables() {
            for entry in table.entries() {
                assert_eq!(table.get(entry.number()).unwrap().name(), entry.name());
                for name in entry.names() {
                    assert_eq!(table.named(name).unwrap().number(), entry.number(), "{name}");
                }
            }
            assert!(table.get(u32::MAX).is_none() && table.named("").is_none());
        }
        assert!(Kind::all().all(|kind| format!("{kind:?}") == kind.name()));
        assert_eq!(Set::named("NonSemantic.ClspvReflection.5"), Some(Set::ClspvReflection));
        assert_eq!(Set::named("OpenCL.std.5"), None);
    }

    #[test]
    fn entries_say_what_they_need() {
        let dot = instruction_named("SDotKHR").unwrap();
        assert_eq!((dot.number(), dot.name(), dot.first_version()), (4450, "SDot", Some((1, 6))));
        assert!(dot.extensions().eq(["SPV_KHR_integer_dot_product"]));
        assert_eq!(dot.capabilities(), [6019]);
        let block = Decoration.enumerant_named("BufferBlock").unwrap();
        assert!(block.is_core_in((1, 3)) && !block.is_core_in((1, 4)));
    }

    #[test]
    fn no_operands_nest_deeper_than_a_cursor_can_follow() {
        fn depth(operands: &[Operand]) -> usize {
            let inner = |kind: Kind| {
                let lists = kind.enumerants().entries().iter().map(|entry| entry.operands());
                lists.chain([kind.halves()]).map(depth).max().unwrap_or(0)
            };
            operands.iter().map(|operand| 1 + inner(operand.kind)).max().unwrap_or(0)
        }
        let deepest = tables().flat_map(Table::entries).map(|entry| depth(entry.operands())).max();
        assert!(deepest.unwrap() <= DEPTH);
    }

    #[test]
    fn operands_follow_those_before_them() {
        // Volatile, Aligned and MakePointerAvailable, then a second mask.
        let copy = [IdRef, IdRef, MemoryAccess, LiteralInteger, IdScope, MemoryAccess];
        assert_eq!(kinds(of("CopyMemory", &[1, 2, 11, 4, 3, 1])).unwrap(), copy);
        let linkage = [IdRef, Decoration, LiteralString, LinkageType];
        assert_eq!(kinds(of("Decorate", &[1, 41, 0x6161_6161, 0, 1])).unwrap(), linkage);
        let extract = [LiteralSpecConstantOpInteger, IdRef, LiteralInteger];
        assert_eq!(kinds(of("SpecConstantOp", &[81, 1, 0])).unwrap(), extract);
        let switch = [IdRef, IdRef, LiteralContextDependentNumber, IdRef];
        assert_eq!(kinds(of("Switch", &[1, 2, 7, 0, 3]).with_case_words(2)).unwrap(), switch);
        let vloadn = [IdRef, LiteralExtInstInteger, IdRef, IdRef, LiteralInteger];
        assert_eq!(
            kinds(of("ExtInst", &[1, 171, 2, 3, 4]).in_set(Set::OpenClStd)).unwrap(),
            vloadn
        );
    }

    #[test]
    fn faults_are_found() {
        assert_eq!(kinds(of("Load", &[1, 2])), Err(Fault::Missing(LiteralInteger)));
        assert_eq!(kinds(of("Phi", &[1, 2, 3])), Err(Fault::Missing(IdRef)));
        assert_eq!(kinds(of("IAdd", &[1, 2, 3])), Err(Fault::Extra));
        assert_eq!(kinds(of("Load", &[1, 1 << 31])), Err(Fault::Unknown(MemoryAccess, 1 << 31)));
        assert_eq!(kinds(of("Name", &[1, 0x6161_6161])), Err(Fault::Unterminated));
    }
}
