//! Tests of the real `spirant` command. Each topic is a module; `harness` is what they share.

mod bad_input;
mod cases;
mod checker;
mod device_library;
mod drawing;
mod examples;
mod files;
mod front_ends;
mod harness;
mod hazards;
mod hosts;
mod inspect;
mod launches;
mod memory;
mod messages;
mod native_ir;
mod new;
mod npy;
mod opencl;
mod printf;
mod reports;
mod shader_interfaces;
mod translate;
mod unreachable;
mod watch;
mod webgpu;
