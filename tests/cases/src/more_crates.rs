//! More unmodified crates: containers, parsers, codecs, dates and a cipher.
use crate::*;

pub fn decimal_text(seed: u32) -> u32 {
    let number = Rng(seed).wide() as i64 >> (seed % 64);
    let mut text = arrayvec::ArrayString::<16>::new();
    let fits = text.try_push_str(itoa::Buffer::new().format(number)).is_ok();
    digest_bytes(text.as_bytes()) ^ u32::from(fits)
}

pub fn spilling_vector(seed: u32) -> u32 {
    let (mut rng, mut items) = (Rng(seed), smallvec::SmallVec::<[u16; 6]>::new());
    for _ in 0..seed % 14 {
        items.insert(rng.below(items.len() + 1), rng.next() as u16);
    }
    items.retain(|item| *item % 3 != 0);
    items.shrink_to_fit();
    digest(items.iter().map(|&item| item.into())) ^ u32::from(items.spilled())
}

pub fn base64_round_trip(seed: u32) -> u32 {
    use base64::{Engine, engine::general_purpose::STANDARD};
    let (mut text, mut bytes) = ([0; 64], [0; 48]);
    let len =
        STANDARD.encode_slice(&Rng(seed).bytes::<45>()[seed as usize % 45..], &mut text).unwrap();
    text[1] ^= (seed >> 8) as u8 % 4;
    STANDARD
        .decode_slice(&text[..len], &mut bytes)
        .map_or(digest_bytes(&text), |len| digest_bytes(&bytes[..len]))
}

pub fn sip_hash(seed: u32) -> u32 {
    let mut rng = Rng(seed);
    let hasher = siphasher::sip128::SipHasher13::new_with_key(&rng.bytes());
    fold128(hasher.hash(&rng.bytes::<30>()[seed as usize % 30..]).as_u128())
}

pub fn big_product(seed: u32) -> u32 {
    let mut product = num_bigint::BigUint::from(seed);
    for factor in Rng(seed).array::<7>() {
        product *= factor;
        product += 1u32;
    }
    digest((product / (seed | 1)).iter_u32_digits())
}

pub fn http_request(seed: u32) -> u32 {
    let mut text =
        *b"GET /index.html?page=12 HTTP/1.1\r\nHost: example.org\r\nAccept: text/html, */*\r\n\r\n";
    text[seed as usize % text.len()] ^= (seed >> 8) as u8 & 0x21;
    let mut headers = [httparse::EMPTY_HEADER; 3];
    let mut request = httparse::Request::new(&mut headers);
    match request.parse(&text) {
        Ok(httparse::Status::Complete(len)) => {
            let values = digest(request.headers.iter().map(|header| digest_bytes(header.value)));
            mix(values, digest_bytes(request.path.unwrap().as_bytes())) ^ len as u32
        }
        Ok(httparse::Status::Partial) => 100,
        Err(error) => error as u32,
    }
}

pub fn version_order(seed: u32) -> u32 {
    let mut text = *b"1.20.3-beta.candidate.7";
    text[seed as usize % text.len()] = b'0' + (seed >> 8) as u8 % 11;
    semver::Version::parse(str::from_utf8(&text).unwrap()).map_or(1, |version| {
        let is_older = version < semver::Version::new(1, 20, 3);
        digest([version.minor as u32, is_older.into(), digest_bytes(version.pre.as_bytes())])
    })
}

pub fn text_width(seed: u32) -> u32 {
    use unicode_width::UnicodeWidthChar;
    let chars = Rng(seed).array::<12>().map(|word| char::from_u32(word % 0x2_0000 >> (word >> 29)));
    digest(chars.into_iter().flatten().map(|char| char.width().map_or(9, |width| width as u32)))
}

pub fn parser_combinators(seed: u32) -> u32 {
    use nom::character::complete::{char, u32 as number};
    use nom::{
        IResult, Parser,
        branch::alt,
        multi::fold_many0,
        sequence::{delimited, preceded},
    };
    fn term(text: &[u8]) -> IResult<&[u8], u32> {
        alt((number, delimited(char('('), list, char(')')))).parse(text)
    }
    fn list(text: &[u8]) -> IResult<&[u8], u32> {
        let (text, first) = term(text)?;
        fold_many0(preceded(char(','), term), move || first, mix).parse(text)
    }
    let mut text = *b"12,(3,(456,7),89),((10))";
    text[seed as usize % text.len()] = b'0' + (seed >> 8) as u8 % 10;
    list(&text).map_or(1, |(rest, value)| value ^ rest.len() as u32)
}

pub fn bit_fields(seed: u32) -> u32 {
    use bitvec::prelude::*;
    let (mut bytes, start) = (Rng(seed).bytes::<12>(), seed as usize % 60);
    let bits = bytes.view_bits_mut::<Msb0>();
    let field = bits[start..start + 21].load_be::<u32>();
    bits[start / 2..][..13].store_le(field);
    digest([field, bits[start..].count_ones() as u32, digest_bytes(&bytes)])
}

pub fn ordered_map(seed: u32) -> u32 {
    type Hasher = core::hash::BuildHasherDefault<siphasher::sip::SipHasher13>;
    let (mut rng, mut map) = (Rng(seed), indexmap::IndexMap::<u32, u32, Hasher>::default());
    for i in 0..20 {
        *map.entry(rng.next() % 16).or_default() += i;
    }
    map.swap_remove(&(seed % 16));
    digest(map.iter().map(|(key, value)| key * 1000 + value))
}

pub fn byte_search(seed: u32) -> u32 {
    let (text, byte) = (&Rng(seed).bytes::<150>()[seed as usize % 140..], (seed >> 8) as u8);
    let found = [memchr::memchr(byte, text), memchr::memrchr2(byte, 7, text)];
    digest(found.map(|at| at.map_or(999, |at| at as u32)))
        ^ memchr::memchr_iter(byte, text).count() as u32
}

pub fn lz4_block(seed: u32) -> u32 {
    let (mut packed, mut text) = (*b"\x6fabcdef\x06\x00\x05\x23gh\x01\x00\x50vwxyz", [0; 80]);
    packed[seed as usize % packed.len()] ^= (seed >> 8) as u8 % 4;
    lz4_flex::block::decompress_into(&packed, &mut text).map_or(1, |len| digest_bytes(&text[..len]))
}

pub fn calendar(seed: u32) -> u32 {
    use chrono::{DateTime, Datelike, Months, Timelike};
    let time = DateTime::from_timestamp(Rng(seed).wide() as i64 >> 27, 0).unwrap().naive_utc();
    let later = time + Months::new(seed % 40);
    let days = (later - time).num_days() as u32;
    digest([later.year() as u32, later.ordinal(), later.iso_week().week(), later.hour(), days])
}

pub fn sealed_message(seed: u32) -> u32 {
    use chacha20poly1305::{AeadInPlace, ChaCha20Poly1305, KeyInit};
    let mut rng = Rng(seed);
    let cipher = ChaCha20Poly1305::new(&rng.bytes::<32>().into());
    let text = &mut rng.bytes::<70>()[seed as usize % 70..];
    let tag = cipher.encrypt_in_place_detached(&rng.bytes::<12>().into(), b"header", text).unwrap();
    mix(digest_bytes(text), digest_bytes(&tag))
}
