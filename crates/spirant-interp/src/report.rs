//! Panics and printed text.
//!
//! A report's writer runs like an invocation of its own that can read the reporter's memory. On a
//! device it would not run at all, so whatever it writes there is undone afterwards.

use spirant_ir::debug::Level;
use spirant_ir::{Frame, Func, Op, Result};

use crate::calls::Stop;
use crate::fault::{Cause, Fault, MAX_CALLS_SHOWN, Place, frames};
use crate::machine::{Invocation, Machine, Thread, error};
use crate::memory::WRITER;
use crate::word::Word;
use crate::{MAX_MESSAGE_BYTES, MAX_PANICS, MAX_PRINTED_BYTES, Message};

/// The jumps and calls that one writer may make. Each 64 bytes that it copies count as one.
const WRITER_FUEL: i64 = 1 << 22;
const WRITER_BYTES: u64 = 64 << 20;
const MAX_PATH_BYTES: u64 = 4096;

/// A fault in a writer, and the calls that led to it there.
type Failure = (Fault, Vec<Place>);

impl Machine<'_> {
    /// Runs the `n`th call of the invocation's function, which is a report, and steps past it.
    pub fn report(&mut self, invocation: &mut Invocation, n: u32) -> Result<()> {
        let Invocation { regs, thread } = invocation;
        let Some(top) = thread.calls.last() else { return Ok(()) };
        let call = &top.code.calls[n as usize];
        if let Op::Report { writer, panic } = call.op
            && self.wants_message(panic)
        {
            let args = call.args.iter().flat_map(|arg| &regs[top.base..][arg.range()]);
            let args: Vec<_> = args.copied().collect();
            let blank = self.blank_message(thread.who, thread.place(), panic);
            let (mut message, failure) = self.run_writer(thread, writer, &args, blank);
            if let Some((fault, mut chain)) = failure {
                message.text.push_str("...");
                if fault.0.0 != Cause::Limit {
                    chain.extend(thread.chain().take(MAX_CALLS_SHOWN));
                    self.blame(fault, thread.who, &chain)?;
                }
            }
            if panic && self.module.debug.level != Level::None {
                let way = self.module.way_to_panic(writer, self.module).into_iter().rev();
                message.frames =
                    self.backtrace(way.map(|at| Place(writer, at)).chain(thread.chain()));
            }
            self.keep(Message { panic, ..message });
        }
        thread.advance();
        Ok(())
    }

    /// Runs a writer that no invocation of this machine has asked for.
    pub fn write_alone(&mut self, writer: Func, args: &[Word]) -> Result<Message> {
        match self.run_writer(&mut Thread::default(), writer, args, Message::default()) {
            (message, None) => Ok(message),
            (_, Some((fault, chain))) => Err(error(fault, frames(self.module, chain))),
        }
    }

    /// Counts a message, and says whether there is room for it.
    pub fn wants_message(&mut self, panic: bool) -> bool {
        if panic {
            self.outcome.panic_count += 1;
            return self.outcome.panic_count <= MAX_PANICS as u64;
        }
        let is_full = self.printed_bytes >= MAX_PRINTED_BYTES;
        self.outcome.dropped_prints += u64::from(is_full);
        !is_full
    }

    pub fn keep(&mut self, message: Message) {
        if !message.panic {
            self.printed_bytes += message.text.len() + 64;
        }
        self.outcome.messages.push(message);
    }

    pub fn blank_message(&self, who: u32, Place(_, loc): Place, panic: bool) -> Message {
        let at = self.module[loc];
        let (invocation, file) = (self.global_id(who), self.module[at.file].to_owned());
        Message { panic, invocation, file, line: at.line, column: at.column, ..Message::default() }
    }

    /// The frames of a panic's backtrace, if there is debug information.
    pub fn backtrace(&self, chain: impl IntoIterator<Item = Place>) -> Vec<Frame> {
        if self.module.debug.level == Level::None { Vec::new() } else { frames(self.module, chain) }
    }

    fn run_writer(
        &mut self,
        reporter: &mut Thread,
        writer: Func,
        args: &[Word],
        blank: Message,
    ) -> (Message, Option<Failure>) {
        let mut invocation = Invocation::default();
        (invocation.thread.who, invocation.thread.held.owner) = (reporter.who, WRITER);
        invocation.thread.held.statics = std::mem::take(&mut reporter.held.statics);
        let saved = (self.fuel, self.check, self.returned.take());
        let withheld = self.memory.budget.saturating_sub(WRITER_BYTES);
        self.memory.budget -= withheld;
        (self.fuel, self.check, self.draft) = (WRITER_FUEL, false, Some((blank, Vec::new())));

        let started = self.start(&mut invocation, writer, args);
        let fault = match started.and_then(|()| self.run(&mut invocation)) {
            Ok(Stop::Returned | Stop::Aborted) => None,
            Ok(Stop::Yielded) => Some(Fault::limit("writing the message takes too many steps")),
            Ok(_) => Some(Fault::unsupported("a barrier or subgroup operation in a message")),
            Err(fault) => Some(fault),
        };
        let chain = invocation.thread.chain().take(MAX_CALLS_SHOWN);
        let failure = fault.map(|fault| (fault, chain.collect()));

        self.memory.roll_back();
        reporter.held.statics = std::mem::take(&mut invocation.thread.held.statics);
        self.end(&mut invocation.thread);
        self.memory.budget += withheld;
        (self.fuel, self.check, self.returned) = saved;
        let (message, mut text) = self.draft.take().unwrap_or_default();
        if text.len() > MAX_MESSAGE_BYTES {
            let is_boundary = |&at: &usize| text[at] & 0xc0 != 0x80;
            text.truncate(
                (0..=MAX_MESSAGE_BYTES)
                    .rev()
                    .take(4)
                    .find(is_boundary)
                    .unwrap_or(MAX_MESSAGE_BYTES),
            );
            text.extend(b"...");
        }
        (Message { text: String::from_utf8_lossy(&text).into_owned(), ..message }, failure)
    }

    pub fn append_text(
        &mut self,
        thread: &mut Thread,
        address: u64,
        len: u64,
    ) -> Result<(), Fault> {
        // One byte past the limit shows that the text was cut.
        let room = MAX_MESSAGE_BYTES + 1 - self.draft()?.1.len();
        let bytes = self.bytes(thread, address, len.min(room as u64))?;
        self.draft()?.1.extend(bytes);
        Ok(())
    }

    pub fn set_location(
        &mut self,
        thread: &mut Thread,
        file: u64,
        len: u64,
        line: u32,
        column: u32,
    ) -> Result<(), Fault> {
        let file = self.bytes(thread, file, len.min(MAX_PATH_BYTES))?;
        let message = &mut self.draft()?.0;
        message.file = String::from_utf8_lossy(&file).into_owned();
        (message.line, message.column) = (line, column);
        Ok(())
    }

    fn draft(&mut self) -> Result<&mut (Message, Vec<u8>), Fault> {
        self.draft.as_mut().ok_or_else(|| Fault::unsupported("a message's writer outside a report"))
    }

    fn bytes(&mut self, thread: &mut Thread, address: u64, len: u64) -> Result<Vec<u8>, Fault> {
        if len == 0 {
            return Ok(Vec::new());
        }
        self.spend(len);
        let spot = self.memory.locate(&mut thread.held, address, len, false)?;
        Ok(self.memory.objects[spot.object].bytes[spot.offset..][..len as usize].to_vec())
    }
}
