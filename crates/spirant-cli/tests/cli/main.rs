//! Tests of the real `spirant` command. Each topic is a module; `harness` is what they share.

mod bad_input;
mod device_library;
mod files;
mod harness;
mod hazards;
mod launches;
mod native_ir;
mod npy;
mod reports;
