//! Mutations that keep enough of an input's form for it to get past the lexer.

use std::sync::OnceLock;

use fastrand::Rng;

use crate::targets::bytes_of;

/// Gives `None` if the input does not lend itself to it.
pub type Mutator = fn(&mut Vec<u8>, &Stock, &mut Rng) -> Option<()>;

const NUMBERS: &[i128] = &[
    0,
    1,
    2,
    3,
    4,
    5,
    7,
    8,
    16,
    17,
    31,
    32,
    33,
    63,
    64,
    65,
    128,
    255,
    256,
    1025,
    65_535,
    65_536,
    -1,
    -2,
    0x7fff_ffff,
    1 << 31,
    0xffff_ffff,
    1 << 32,
    1 << 61,
    (1 << 63) - 1,
    1 << 63,
    (1 << 64) - 1,
    1 << 64,
];

const TYPES: &[&str] = &[
    "i1",
    "i8",
    "i16",
    "i24",
    "i32",
    "i32",
    "i64",
    "i65",
    "i128",
    "half",
    "bfloat",
    "float",
    "float",
    "double",
    "fp128",
    "x86_fp80",
    "void",
    "ptr",
    "ptr addrspace(1)",
    "ptr addrspace(2)",
    "ptr addrspace(3)",
    "ptr addrspace(4)",
    "<1 x i32>",
    "<2 x i1>",
    "<2 x i32>",
    "<3 x i8>",
    "<4 x i32>",
    "<2 x i64>",
    "<5 x i16>",
    "<16 x i8>",
    "<2 x float>",
    "<4 x float>",
    "<3 x double>",
    "<8 x half>",
    "<2 x ptr>",
    "{}",
    "{ i32, i1 }",
    "{ float, i32 }",
    "[0 x i32]",
    "[3 x i64]",
    "token",
    "target(\"spirv.Event\")",
    "target(\"spirv.Sampler\")",
    "target(\"spirv.Image\", void, 1, 0, 0, 0, 0, 0, 0)",
];

/// The seeds, which lend their parts.
pub struct Stock {
    seeds: Vec<Vec<u8>>,
    names: OnceLock<Vec<String>>,
}

impl Stock {
    pub fn new(seeds: Vec<Vec<u8>>) -> Self {
        Self { seeds, names: OnceLock::new() }
    }

    fn seed(&self, random: &mut Rng) -> Option<&[u8]> {
        random.choice(&self.seeds).map(Vec::as_slice)
    }
}

fn index(length: usize, random: &mut Rng) -> Option<usize> {
    (length > 0).then(|| random.usize(..length))
}

/// Drops, copies or moves one item, or adds one from elsewhere.
fn shuffle<T: Clone>(items: &mut Vec<T>, others: &[T], random: &mut Rng) -> Option<()> {
    let (from, to) = (index(items.len(), random)?, index(items.len(), random)?);
    match random.u8(..4) {
        0 => drop(items.remove(from)),
        1 => items.insert(to, items[from].clone()),
        2 => items.swap(from, from.saturating_sub(1 + to % 4)),
        _ => items.insert(to, random.choice(others)?.clone()),
    }
    Some(())
}

fn tokens(text: &[u8]) -> Vec<&[u8]> {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.%@!#$^-".contains(byte);
    text.chunk_by(|a, b| in_word(a) && in_word(b)).collect()
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

/// Tokens of one class can stand for each other. Punctuation has none.
fn class(token: &[u8]) -> Option<u8> {
    match token {
        [b'i', b'0'..=b'9', ..] | b"half" | b"float" | b"double" | b"ptr" | b"void" => Some(b'T'),
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => Some(b'0'),
        [b'O', b'p', ..] => Some(b'O'),
        [sigil @ (b'%' | b'@' | b'!' | b'#' | b'$' | b'^'), _, ..] => Some(*sigil),
        [first, ..] if first.is_ascii_alphabetic() || *first == b'-' => Some(b'a'),
        _ => None,
    }
}

fn pick(tokens: &[&[u8]], wanted: impl Fn(u8) -> bool, random: &mut Rng) -> Option<usize> {
    (0..64)
        .filter_map(|_| index(tokens.len(), random))
        .find(|&at| class(tokens[at]).is_some_and(&wanted))
}

pub fn text(input: &mut Vec<u8>, stock: &Stock, random: &mut Rng) -> Option<()> {
    let other = stock.seed(random)?;
    if random.u8(..5) == 0 {
        let mut own = lines(input);
        shuffle(&mut own, &lines(other), random)?;
        *input = own.concat();
        return Some(());
    }
    let number = random.choice(NUMBERS)?.to_string();
    let mut own = tokens(input);
    let at = pick(&own, |_| true, random)?;
    let (old, kind) = (own[at], class(own[at])?);
    let new = match kind {
        b'0' => number.as_bytes(),
        b'T' if random.bool() => random.choice(TYPES)?.as_bytes(),
        b'%' if random.u8(..4) == 0 => random.choice(["undef", "zeroinitializer"])?.as_bytes(),
        _ => {
            let is_foreign = matches!(kind, b'a' | b'O') && random.bool();
            let source = if is_foreign { tokens(other) } else { own.clone() };
            source[pick(&source, |it| it == kind, random)?]
        }
    };
    own[at] = new;
    // A type that changes everywhere leaves the program well typed.
    if kind == b'T' && random.u8(..4) > 0 || random.u8(..8) == 0 {
        own.iter_mut().filter(|token| **token == old).for_each(|token| *token = new);
    }
    *input = own.concat();
    Some(())
}

/// For the form that the target `call` takes.
pub fn call(input: &mut Vec<u8>, stock: &Stock, random: &mut Rng) -> Option<()> {
    let mut own: Vec<String> = str::from_utf8(input).ok()?.lines().map(str::to_owned).collect();
    let (at, ty) = (1 + index(own.len().checked_sub(1)?, random)?, *random.choice(TYPES)?);
    match random.u8(..8) {
        0..3 => {
            let name = random.choice(stock.names.get_or_init(crate::seeds::function_names))?;
            let mangled = own[0].strip_prefix("_Z").and_then(|rest| {
                let name = rest.trim_start_matches(|it: char| it.is_ascii_digit());
                name.get(rest[..rest.len() - name.len()].parse().ok()?..)
            });
            own[0] = match mangled {
                Some(params) if !name.contains('.') => format!("_Z{}{name}{params}", name.len()),
                _ => name.clone(),
            };
        }
        3 => own[at] = ty.into(),
        4 => own.insert(at, ty.into()),
        5 => drop(own.remove(at)),
        6 => own[at] = format!("{}={}", own[at].split('=').next()?, random.choice(NUMBERS)?),
        _ => {
            let old = own[at].clone();
            own.iter_mut().filter(|line| **line == old).for_each(|line| *line = ty.into());
        }
    }
    *input = own.join("\n").into_bytes();
    Some(())
}

/// Bitcode gives the length of each block, so only a change in place leaves the rest readable.
pub fn bits(input: &mut Vec<u8>, _: &Stock, random: &mut Rng) -> Option<()> {
    let start = index(input.len() * 8, random)?;
    let others = (1..random.usize(1..7)).filter(|_| random.bool());
    for bit in others.chain([0]).map(|step| start + step) {
        *input.get_mut(bit / 8)? ^= 1 << (bit % 8);
    }
    Some(())
}

/// The header, and then each instruction.
fn instructions(module: &[u8]) -> Option<Vec<Vec<u32>>> {
    let words = spirant_object::words_of(module)?.ok()?;
    let (mut rest, mut found) = (&words[..], Vec::new());
    while let Some(first) = rest.first() {
        let length = if found.is_empty() { 5 } else { (first >> 16).max(1) as usize };
        found.push(rest.split_off(..length)?.to_vec());
    }
    Some(found)
}

pub fn words(input: &mut Vec<u8>, stock: &Stock, random: &mut Rng) -> Option<()> {
    let (mut own, other) = (instructions(input)?, instructions(stock.seed(random)?)?);
    let at = 1 + index(own.len() - 1, random)?;
    let near = own[(at + random.usize(..16)).saturating_sub(12).min(own.len() - 1)].clone();
    let place = 1 + index(own[at].len() - 1, random)?;
    let words = &mut own[at];
    match random.u8(..10) {
        0..3 => words[place] = *near.get(place).or(near.last())?,
        3 => words[place] = *random.choice(&near)?,
        4 => words[place] = *random.choice(NUMBERS)? as u32,
        5 => words[place] = words[place].wrapping_add_signed(random.i32(-4..5)),
        6 => words[0] = if random.bool() { random.u32(..400) } else { random.choice(&other)?[0] },
        7 if random.bool() => drop(words.remove(place)),
        7 => words.insert(place, *random.choice(&near)?),
        _ => shuffle(&mut own, &other, random)?,
    }
    for words in &mut own[1..] {
        words[0] = (words.len() as u32) << 16 | words[0] & 0xffff;
    }
    *input = bytes_of(&own.concat());
    Some(())
}
