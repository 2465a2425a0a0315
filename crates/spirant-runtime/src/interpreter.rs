//! The interpreter as a back end.
//!
//! It usually runs a kernel before memory and panics are lowered, in one dispatch. A later stage
//! has an arena and a report buffer, and is launched as on a device.

use std::sync::Mutex;
use std::time::Instant;

use spirant_ir::{Binding, ErrorKind, Module};
use spirant_reflect::Kernel;

use crate::arguments::{Bound, Resource, Specialization};
use crate::buffer::Storage;
use crate::outcome::up_to_kernel;
use crate::split::{Limits, Split};
use crate::{
    DeviceInfo, DeviceKind, Error, Finding, Frame, InterpreterOptions, Message, Outcome, Place,
    ReportDecoder, Result, lock, zeros,
};

pub const LIMITS: Limits =
    Limits { groups: [u32::MAX; 3], buffer_bytes: u32::MAX as u64, scratch_budget: 256 << 20 };

#[derive(Clone)]
pub struct Code {
    pub module: Module,
    pub heap_size: u32,
    pub stack_size: u32,
}

impl Code {
    pub fn specialized(&self, to: &Specialization) -> Self {
        let mut code = self.clone();
        code.module.specialize(to.workgroup_size, &to.constants);
        code
    }
}

pub struct Interpreter {
    pub info: DeviceInfo,
    check: bool,
    /// Held by a launch, so that two cannot each lock a buffer that the other needs.
    running: Mutex<()>,
}

impl Interpreter {
    pub fn new(&InterpreterOptions { check, subgroup_size }: &InterpreterOptions) -> Result<Self> {
        if !subgroup_size.is_power_of_two() || subgroup_size > 128 {
            let why = format!("a subgroup's size is a power of two up to 128, not {subgroup_size}");
            return Err(Error::Argument(why));
        }
        let info = DeviceInfo {
            name: "Spirant's interpreter".into(),
            kind: DeviceKind::Interpreter,
            vulkan_version: None,
            opencl_version: None,
            pointer_bits: None,
            subgroup_size,
            caveat: None,
        };
        Ok(Self { info, check, running: Mutex::new(()) })
    }

    /// Gives what the interpreter saw, and the words of the report buffer.
    pub fn run(
        &self,
        code: &Code,
        kernel: &Kernel,
        decoder: Option<&ReportDecoder>,
        split: &Split,
        bound: &mut Bound,
    ) -> Result<(Outcome, Vec<u32>)> {
        let _running = lock(&self.running);
        let mut locked = Vec::new();
        let mut owned = Vec::new();
        let sets = kernel.params.iter().filter(|it| it.binding.is_some()).map(|it| it.set);
        for (index, (&(binding, ref resource), set)) in bound.resources.iter().zip(sets).enumerate()
        {
            let binding = &Binding { set, binding };
            let contents = match resource {
                Resource::Buffer { contents, .. } => contents,
                Resource::Value(bytes) => {
                    owned.push((*binding, bytes.clone()));
                    continue;
                }
            };
            let Storage::Host(bytes) = &contents.storage else { continue };
            // A buffer that is passed twice is only read, so a copy serves as well.
            if bound.resources[index + 1..].iter().any(|(_, later)| later.is(contents)) {
                owned.push((*binding, lock(bytes).clone()));
            } else {
                locked.push((*binding, lock(bytes)));
            }
        }
        if let Some(arena) = &kernel.arena {
            let mut bytes = zeros(split.arena_bytes)?;
            bytes[..arena.constants.len()].copy_from_slice(&arena.constants);
            owned.push((Binding { set: 0, binding: arena.binding }, bytes));
        }
        if let Some(decoder) = decoder {
            owned.push((
                Binding { set: 0, binding: decoder.binding() },
                zeros(decoder.buffer_bytes())?,
            ));
        }

        let mut outcome = Outcome::default();
        let start = Instant::now();
        split.for_each(&mut bound.push_constants, |push_constants, groups| {
            // WebGPU has a uniform buffer in place of push constants.
            let block = kernel.launch_binding.map(|binding| Binding { set: 0, binding });
            let mut block = block.map(|binding| (binding, push_constants.to_vec()));
            let owned = owned.iter_mut().chain(&mut block);
            let buffers = (locked.iter_mut().map(|(binding, bytes)| (*binding, &mut bytes[..])))
                .chain(owned.map(|(binding, bytes)| (*binding, &mut bytes[..])))
                .collect();
            let (entry, settings) = (&kernel.name, self.settings(code));
            let launch =
                spirant_interp::Launch { entry, groups, push_constants, buffers, settings };
            add(&mut outcome, spirant_interp::dispatch(&code.module, launch).map_err(error)?);
            Ok(())
        })?;
        outcome.device_time = Some(start.elapsed());

        let reports = decoder.and_then(|_| owned.pop()).map_or(Vec::new(), |it| it.1);
        Ok((outcome, reports.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()))
    }

    fn settings(&self, code: &Code) -> spirant_interp::Settings {
        spirant_interp::Settings {
            subgroup_size: self.info.subgroup_size,
            check: self.check,
            heap_size: code.heap_size,
            stack_size: code.stack_size,
            ..spirant_interp::Settings::default()
        }
    }
}

fn add(outcome: &mut Outcome, part: spirant_interp::Outcome) {
    outcome.panic_count += part.panic_count;
    outcome.dropped_prints += part.dropped_prints;
    for spirant_interp::Message { panic, invocation, text, file, line, column, frames: at } in
        part.messages
    {
        let list = if panic { &mut outcome.panics } else { &mut outcome.prints };
        let backtrace = up_to_kernel(frames(at));
        list.push(Message { invocation, text, file, line, column, backtrace });
    }
    for spirant_interp::Finding { invocation, message, places } in part.findings {
        let places = places.into_iter().map(|(label, at)| Place { label, frames: frames(at) });
        outcome.findings.push(Finding { invocation, message, places: places.collect() });
    }
}

fn frames(frames: Vec<spirant_ir::Frame>) -> Vec<Frame> {
    let frame = |spirant_ir::Frame { function, file, line, column }| {
        Frame::new(function, file, line, column)
    };
    frames.into_iter().map(frame).collect()
}

fn error(error: spirant_ir::Error) -> Error {
    match error.kind {
        ErrorKind::Bug => Error::Bug(error.to_string()),
        _ => Error::Interpreter {
            message: error.message,
            frames: frames(error.frames),
            help: error.help,
        },
    }
}
