//! Turns a kernel's report buffer into panics and printed text.
//!
//! A kernel with `unsafe` code may have written anything there, so nothing in it is trusted.

use std::ops::Range;
use std::sync::OnceLock;

use spirant_ir::Module;
use spirant_reflect::{Kernel, Reports, Site, WRITERS_HEADER, buffer_address};

use crate::outcome::up_to_kernel;
use crate::{Frame, Message, Outcome, Result};

pub(crate) const HEADER_WORDS: usize = 4;

/// Decodes the buffer that [`Reports`] describes. Launches do this themselves; it is public for
/// hosts that make their own Vulkan calls.
pub struct ReportDecoder {
    reports: Reports,
    /// The bindings that a writer may read.
    bindings: Vec<u32>,
    writers: OnceLock<spirant_ir::Result<Module>>,
}

/// One record, with its lengths checked.
struct Record<'a> {
    site: &'a Site,
    invocation: [u32; 3],
    arguments: &'a [u32],
    pieces: &'a [u32],
}

type Memory = Vec<(u64, Vec<u8>)>;

impl ReportDecoder {
    /// The decoder for a kernel, or `None` if it can neither panic nor print.
    pub fn new(kernel: &Kernel) -> Option<Self> {
        let bindings = kernel.params.iter().filter_map(|param| param.binding).collect();
        Some(Self { reports: kernel.reports.clone()?, bindings, writers: OnceLock::new() })
    }

    /// The size of the buffer.
    pub fn buffer_bytes(&self) -> u64 {
        let Reports { panic_words, print_words, .. } = self.reports;
        4 * (HEADER_WORDS as u64 + u64::from(panic_words) + u64::from(print_words))
    }

    pub(crate) fn binding(&self) -> u32 {
        self.reports.binding
    }

    /// The words of the panics and of the prints that this header says are in use.
    pub(crate) fn parts_in_use(&self, header: [u32; HEADER_WORDS]) -> [Range<usize>; 2] {
        let Reports { panic_words, print_words, .. } = self.reports;
        let part = |start: usize, asked: u32, room| start..start + asked.min(room) as usize;
        let prints = HEADER_WORDS + panic_words as usize;
        [part(HEADER_WORDS, header[1], panic_words), part(prints, header[3], print_words)]
    }

    /// Decodes the buffer after a launch, looking only at the words in use.
    ///
    /// A message may quote the kernel's own buffers. If one might, `read_buffer` is asked once for
    /// the bytes at each parameter's binding; its errors are the only ones.
    pub fn decode(
        &self,
        words: &[u32],
        mut read_buffer: impl FnMut(u32) -> Result<Vec<u8>>,
    ) -> Result<Outcome> {
        let Some((&[panics, panic_words, prints, print_words], parts)) = words.split_first_chunk()
        else {
            return Ok(Outcome::default());
        };
        let panic_part = first(parts, self.reports.panic_words);
        let print_part = first(&parts[panic_part.len()..], self.reports.print_words);
        let panic_records = self.records(first(panic_part, panic_words));
        let print_records = self.records(first(print_part, print_words));

        let mut buffers = Memory::new();
        if panic_records.iter().chain(&print_records).any(|record| record.site.writer.is_some()) {
            for &binding in &self.bindings {
                buffers.push((buffer_address(binding), read_buffer(binding)?));
            }
        }
        let message = |record| self.message(record, &buffers);
        let mut outcome = Outcome {
            panics: panic_records.iter().map(message).collect(),
            panic_count: u64::from(panics).max(panic_records.len() as u64),
            prints: print_records.iter().map(message).collect(),
            dropped_prints: u64::from(prints).saturating_sub(print_records.len() as u64),
            ..Outcome::default()
        };
        outcome.sort();
        Ok(outcome)
    }

    fn records<'a>(&'a self, mut part: &'a [u32]) -> Vec<Record<'a>> {
        let next = || {
            let (record, rest) = part.split_at_checked(*part.first()? as usize)?;
            part = rest;
            let (&[_, site, x, y, z], body) = record.split_first_chunk()?;
            let site = self.reports.sites.get(site as usize)?;
            let (arguments, pieces) = body.split_at_checked(site.arguments as usize)?;
            Some(Record { site, invocation: [x, y, z], arguments, pieces })
        };
        std::iter::from_fn(next).collect()
    }

    fn message(&self, record: &Record<'_>, buffers: &Memory) -> Message {
        let site = record.site;
        let mut message = Message {
            invocation: record.invocation,
            text: String::new(),
            file: site.file.clone(),
            line: site.line,
            column: site.column,
            backtrace: self.backtrace(record),
        };
        match site.writer.as_deref().map(|writer| self.run_writer(writer, record, buffers)) {
            None => message.text = fill_in(&site.text, record.arguments),
            Some(Err(why)) => message.text = format!("<the message could not be formatted: {why}>"),
            Some(Ok(written)) => {
                message.text = written.text;
                if !written.file.is_empty() {
                    (message.file, message.line, message.column) =
                        (written.file, written.line, written.column);
                }
            }
        }
        message
    }

    fn backtrace(&self, Record { site, arguments, .. }: &Record<'_>) -> Vec<Frame> {
        let mut frames = site.frames.clone();
        let start = arguments.len().saturating_sub(site.trace_words as usize);
        if let [depth, ref calls @ ..] = arguments[start..] {
            if let Some(lost @ 1..) = (depth as usize).checked_sub(calls.len()) {
                frames.push(Frame::new(format!("<{lost} more calls>"), "", 0, 0));
            }
            let calls = first(calls, depth).iter().rev();
            let calls = calls.filter_map(|&call| self.reports.calls.get(call as usize));
            frames.extend(calls.flatten().cloned());
        }
        up_to_kernel(frames)
    }

    fn run_writer(
        &self,
        name: &str,
        record: &Record<'_>,
        buffers: &Memory,
    ) -> Result<spirant_interp::Message, String> {
        if !self.reports.writers.starts_with(WRITERS_HEADER) {
            return Err("use the spirant-runtime of the release that compiled the kernel".into());
        }
        let module = self.writers.get_or_init(|| {
            let module = spirant_ir::text::parse(&self.reports.writers)?;
            // The interpreter trusts the rules that this checks.
            spirant_ir::verify(&module, &spirant_ir::Target::DEFAULT).map(|()| module)
        });
        let module = module.as_ref().map_err(|error| error.to_string())?;
        let writer = module.find_func(name).ok_or_else(|| format!("`{name}` is missing"))?;
        let arguments: Vec<u64> = record.arguments.iter().map(|&word| word.into()).collect();
        let pieces = pieces(record.pieces);
        // Later bytes override earlier ones, and the pieces are from the time of the report.
        let memory: Vec<_> =
            buffers.iter().chain(&pieces).map(|(address, bytes)| (*address, &bytes[..])).collect();
        spirant_interp::write_message(module, writer, &arguments, &memory)
            .map_err(|error| error.message)
    }
}

fn first(words: &[u32], count: u32) -> &[u32] {
    words.get(..count as usize).unwrap_or(words)
}

fn join(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn fill_in(text: &[String], arguments: &[u32]) -> String {
    let mut numbers = arguments.as_chunks().0.iter().map(|&[low, high]| join(low, high));
    let mut filled = text.first().cloned().unwrap_or_default();
    for piece in text.iter().skip(1) {
        filled.extend(numbers.next().map(|number| number.to_string()));
        filled.push_str(piece);
    }
    filled
}

fn pieces(mut words: &[u32]) -> Memory {
    let next = || {
        let (&[low, high, length], rest) = words.split_first_chunk()?;
        let (piece, rest) = rest.split_at_checked(length as usize)?;
        words = rest;
        Some((join(low, high), piece.iter().flat_map(|word| word.to_le_bytes()).collect()))
    };
    std::iter::from_fn(next).collect()
}
