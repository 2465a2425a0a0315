//! The call stack, and the functions that the interpreter provides itself.

use std::rc::Rc;

use smallvec::SmallVec;
use spirant_ir::{Func, FuncFlags, Op, Type};

use crate::code::{Call, Code, Kind};
use crate::decode::decode;
use crate::execute::Event;
use crate::fault::{Cause, Fault, Mistake};
use crate::machine::{Activation, Invocation, Machine, Thread};
use crate::memory::{Class, Spot, WRITER};
use crate::word::{Word, lane_bits};

/// The registers of all of an invocation's frames, and of a writer's.
const MAX_WORDS: usize = 1 << 26;
const MAX_WRITER_WORDS: usize = 1 << 20;
const WRITER_HEAP_BYTES: u64 = 16 << 20;

/// Why an invocation stopped running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Returned,
    Aborted,
    Yielded,
    /// It needs other invocations for this one of [`Code::others`].
    Waiting(u32),
    /// It is at this one of [`Code::calls`], which is a report.
    Reporting(u32),
}

impl Machine<'_> {
    /// Runs an invocation until it stops or its time slice ends.
    pub fn run(&mut self, invocation: &mut Invocation) -> Result<Stop, Fault> {
        while let Some(top) = invocation.thread.calls.last() {
            let (code, base) = (top.code.clone(), top.base);
            let regs = &mut invocation.regs[base..base + code.frame_words];
            match self.execute(&code, regs, &mut invocation.thread)? {
                Event::Call(n) => {
                    let call = &code.calls[n as usize];
                    if let Op::Report { panic, .. } = call.op {
                        let Some((message, _)) = &mut self.draft else {
                            return Ok(Stop::Reporting(n));
                        };
                        message.panic |= panic;
                    }
                    self.call(invocation, base, call)?;
                    if self.fuel < 0 {
                        return Ok(Stop::Yielded);
                    }
                }
                Event::Return(n) => self.leave(invocation, &code, n),
                Event::Abort => return Ok(Stop::Aborted),
                Event::Yield => return Ok(Stop::Yielded),
                Event::Wait(n) => return Ok(Stop::Waiting(n)),
            }
        }
        Ok(Stop::Returned)
    }

    /// Makes `func` the invocation's first call.
    pub fn start(
        &mut self,
        invocation: &mut Invocation,
        func: Func,
        args: &[Word],
    ) -> Result<(), Fault> {
        let params = self.enter(invocation, func)?;
        invocation.regs[params..params + args.len()].copy_from_slice(args);
        Ok(())
    }

    /// Frees all that an invocation has, so that another can take its place.
    pub fn end(&mut self, thread: &mut Thread) {
        thread.calls.drain(..).for_each(|call| thread.depths[call.code.func] = 0);
        self.memory.clear(&mut thread.held);
        thread.view.clear();
    }

    fn call(&mut self, invocation: &mut Invocation, base: usize, call: &Call) -> Result<(), Fault> {
        let (func, args) = match call.op {
            Op::Call(func) | Op::Report { writer: func, .. } => (func, &call.args[..]),
            _ => (self.callee(call, call.args[0].get(&invocation.regs[base..]))?, &call.args[1..]),
        };
        self.fuel -= 1;
        let function = &self.module[func];
        if function.body.is_none() {
            let Invocation { regs, thread } = invocation;
            let args: SmallVec<[u64; 4]> =
                args.iter().map(|arg| arg.get(&regs[base..]).bits).collect();
            let value = self.provide(thread, &function.name, &args)?;
            for (_, result) in &call.results {
                regs[base + result.slot as usize] = Word::new(value);
            }
            thread.advance();
            return Ok(());
        }
        let mut to = self.enter(invocation, func)?;
        // A variadic function cannot read the arguments past its parameters.
        for arg in &args[..function.signature.params.len()] {
            for from in arg.range() {
                invocation.regs[to] = invocation.regs[base + from];
                to += 1;
            }
        }
        Ok(())
    }

    /// The function that an indirect call leads to.
    fn callee(&self, call: &Call, pointer: Word) -> Result<Func, Fault> {
        if pointer.undefined != 0 && self.check {
            return Err(Fault::uninitialised("a function pointer"));
        }
        let Some(&func) = self.memory.addresses.callees.get(&pointer.bits) else {
            let message =
                format!("call through {:#x}, which is no function's address", pointer.bits);
            return Err(Fault::mistake(Mistake::Operation, message));
        };
        let function = &self.module[func];
        let (params, results) = (&function.signature.params, &function.signature.results);
        let agree = |a: Type, b: Type| (lane_bits(a), a.lanes()) == (lane_bits(b), b.lanes());
        let args = &call.args[1..];
        let is_variadic = function.flags.contains(FuncFlags::VARIADIC);
        let fits = (args.len() == params.len() || is_variadic && args.len() > params.len())
            && args.iter().zip(params).all(|(arg, &param)| agree(arg.ty, param))
            && (call.results.iter())
                .all(|(n, used)| results.get(*n as usize).is_some_and(|&ty| agree(used.ty, ty)));
        if !fits {
            let message = format!("call of `{}` through a pointer of another type", function.name);
            return Err(Fault::mistake(Mistake::Operation, message));
        }
        Ok(func)
    }

    /// Pushes a frame, and gives the register of its first parameter.
    fn enter(&mut self, invocation: &mut Invocation, func: Func) -> Result<usize, Fault> {
        let Invocation { regs, thread } = invocation;
        let code = self.code(func)?;
        let is_writer = thread.held.owner == WRITER;
        let (base, mut stack_bytes) = match thread.calls.last() {
            // A frame is never empty, so that the limit on registers bounds the depth too.
            Some(top) => (top.base + top.code.frame_words.max(4), top.stack_bytes),
            None => (0, 0),
        };
        if thread.depths[func] > 0 && !is_writer {
            stack_bytes = stack_bytes.saturating_add(code.stack_bytes);
            let size = self.settings.stack_size;
            if stack_bytes > size.into() {
                let message = format!(
                    "stack overflow: the stack of {size} bytes is full; raise it with --stack-size"
                );
                return Err(Fault::new(Cause::Stack, message));
            }
        }
        let end = base + code.frame_words;
        if regs.len() < end.max(base + 1) {
            if end > if is_writer { MAX_WRITER_WORDS } else { MAX_WORDS } {
                return Err(Fault::limit(
                    "calls are nested more deeply than the interpreter allows",
                ));
            }
            regs.resize(end.max(base + 1), Word::default());
        }
        let params = base + code.constants.len();
        regs[base..params].copy_from_slice(&code.constants);
        thread.depths[func] += 1;
        let outer_objects = thread.held.stack.len();
        thread.calls.push(Activation {
            code,
            pc: 0,
            base,
            outer_objects,
            stack_bytes,
            caller: None,
        });
        Ok(params)
    }

    fn leave(&mut self, invocation: &mut Invocation, code: &Code, n: u32) {
        let Invocation { regs, thread } = invocation;
        let Some(Activation { base, outer_objects, .. }) = thread.calls.pop() else { return };
        let results = &code.returns[n as usize];
        thread.depths[code.func] -= 1;
        self.memory.unwind(&mut thread.held, outer_objects);
        let Some(caller) = thread.calls.last() else {
            let words = results.iter().flat_map(|result| &regs[base..][result.range()]);
            self.returned = Some(words.copied().collect());
            return;
        };
        let ins = caller.code.ins[caller.pc];
        debug_assert_eq!(ins.kind, Kind::Call);
        for &(n, result) in &caller.code.calls[ins.a as usize].results {
            for (to, from) in result.range().zip(results[n as usize].range()) {
                regs[caller.base + to] = regs[base + from];
            }
        }
        thread.advance();
    }

    fn code(&mut self, func: Func) -> Result<Rc<Code>, Fault> {
        if let Some(code) = &self.codes[func] {
            return Ok(code.clone());
        }
        let function = &self.module[func];
        let body = function.body.as_ref().ok_or_else(|| undefined(&function.name))?;
        let code = Rc::new(decode(func, body, &self.memory.addresses, self.count_loops)?);
        self.codes[func] = Some(code.clone());
        Ok(code)
    }

    /// Runs a function that the module only declares.
    fn provide(&mut self, thread: &mut Thread, name: &str, args: &[u64]) -> Result<u64, Fault> {
        match (name, args) {
            ("__spirant_alloc", &[size, _]) => return self.allocate(thread, size, 0),
            ("__spirant_free", &[address, size, _]) => {
                let object = self.memory.allocation(&thread.held, address, size)?;
                self.memory.free(&mut thread.held, object);
            }
            ("__spirant_realloc", &[address, size, _, new_size]) => {
                let object = self.memory.allocation(&thread.held, address, size)?;
                let moved = self.allocate(thread, new_size, size)?;
                if let Some(to) = self.memory.locate_own(thread.held.owner, moved, new_size) {
                    self.memory.copy(to, Spot { object, offset: 0 }, size.min(new_size) as usize);
                    self.memory.free(&mut thread.held, object);
                }
                return Ok(moved);
            }
            ("__spirant_message", &[text, len]) => self.append_text(thread, text, len)?,
            ("__spirant_location", &[file, len, line, column]) => {
                self.set_location(thread, file, len, line as u32, column as u32)?;
            }
            _ => return Err(undefined(name)),
        }
        Ok(0)
    }

    /// Null if the heap would be too full even with `freed` bytes given back.
    fn allocate(&mut self, thread: &mut Thread, size: u64, freed: u64) -> Result<u64, Fault> {
        let is_writer = thread.held.owner == WRITER;
        let limit = if is_writer { WRITER_HEAP_BYTES } else { self.settings.heap_size.into() };
        if thread.held.heap_bytes.saturating_sub(freed).saturating_add(size) > limit {
            return Ok(0);
        }
        self.spend(size);
        self.memory.allocate(&mut thread.held, Class::Heap, size)
    }
}

impl Thread {
    /// Steps past the instruction that it stopped at.
    pub fn advance(&mut self) {
        if let Some(top) = self.calls.last_mut() {
            top.pc += 1;
        }
    }
}

fn undefined(name: &str) -> Fault {
    Fault::new(Cause::Unsupported, format!("the function `{name}` is called, but is not defined"))
}
