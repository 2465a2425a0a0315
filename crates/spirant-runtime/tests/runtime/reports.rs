//! Decoding report buffers, sound and damaged.

use spirant_runtime::reflect::{ParamKind, Reports, Site, WRITERS_HEADER, buffer_address};
use spirant_runtime::{Error, Outcome, ReportDecoder};

use crate::{kernel, param};

/// Writes `%n` bytes of a piece of memory, then two of the buffer at binding 0.
fn writers() -> String {
    format!(
        "{WRITERS_HEADER}func @__spirant_message(ptr, i64) external
         func @write(%n: i32) {{
           %length: i64 = zext %n
           %piece: ptr = inttoptr 0x700000010:i64
           call @__spirant_message(%piece, %length)
           %buffer: ptr = inttoptr {}:i64
           call @__spirant_message(%buffer, 2:i64)
           ret
         }}",
        buffer_address(0)
    )
}

fn decoder() -> ReportDecoder {
    decoder_with(writers())
}

fn decoder_with(writers: String) -> ReportDecoder {
    let (mut plain, mut written) = (Site::default(), Site::default());
    plain.text = ["the len is ", " but the index is ", ""].map(String::from).into();
    (plain.arguments, plain.file, plain.line, plain.column) = (4, "lib.rs".into(), 9, 5);
    (written.arguments, written.writer) = (1, Some("write".into()));
    let mut reports = Reports::default();
    (reports.panic_words, reports.print_words) = (20, 10);
    (reports.sites, reports.writers) = (vec![plain, written], writers);
    let mut kernel = kernel([1; 3], 24, vec![param("text", ParamKind::Slice, Some(0), None)]);
    kernel.reports = Some(reports);
    ReportDecoder::new(&kernel).unwrap()
}

#[rustfmt::skip]
const BUFFER: [u32; 34] = [
    3, 27, 2, 20,
    9, 0, 1, 1, 0, 3, 0, 0, 1,
    9, 0, 7, 0, 0, 3, 0, 4, 0,
    0, 0,
    10, 1, 5, 0, 0, 3, 0x10, 7, 1, u32::from_le_bytes(*b"abcd"),
];

fn decode(decoder: &ReportDecoder, words: &[u32]) -> Outcome {
    decoder.decode(words, |_| Ok(b"xyz".into())).unwrap()
}

#[test]
fn records_become_messages_in_order() {
    let decoder = decoder();
    assert_eq!(decoder.buffer_bytes(), 4 * BUFFER.len() as u64);
    let outcome = decode(&decoder, &BUFFER);
    let panics: Vec<_> =
        outcome.panics.iter().map(|it| (it.invocation, &*it.text, it.line)).collect();
    let wanted = [
        ([7, 0, 0], "the len is 3 but the index is 4", 9),
        ([1, 1, 0], "the len is 3 but the index is 4294967296", 9),
    ];
    assert_eq!(panics, wanted);
    assert_eq!((outcome.prints[0].invocation, &*outcome.prints[0].text), ([5, 0, 0], "abcxy"));
    assert_eq!((outcome.panic_count, outcome.dropped_prints), (3, 1));
}

#[test]
fn buffers_are_read_only_for_a_writer() {
    let decode = |words: &[u32]| decoder().decode(words, |_| Err(Error::DeviceLost));
    assert_eq!(decode(&BUFFER), Err(Error::DeviceLost));
    assert_eq!(decode(&BUFFER[..24]).unwrap().panics.len(), 2);
}

#[test]
fn damage_loses_messages_but_not_the_count() {
    let decoder = decoder();
    for at in 1..BUFFER.len() {
        assert!(decode(&decoder, &BUFFER[..at]).panics.len() <= 2);
        for word in [0, 1, 2, 5, 6, 1 << 31, u32::MAX] {
            let mut words = BUFFER;
            words[at] = word;
            assert_eq!(decode(&decoder, &words).panic_count, 3);
        }
    }
    let mut words = BUFFER;
    words[29] = 5;
    assert!(decode(&decoder, &words).prints[0].text.contains("could not be formatted"));
}

#[test]
fn a_writer_that_breaks_the_rules_is_not_run() {
    let decoder = decoder_with(writers().replace("(%piece, %length)", "(%piece)"));
    assert!(decode(&decoder, &BUFFER).prints[0].text.contains("invalid IR"));
}
