//! Differential fuzzing: random programs must give on each back end what they give as native code.
//!
//! A seed names a [`Case`]. Several become one [`Module`], which runs natively to give each one's
//! [`Results`]. A [`Worker`] compares a [`Backend`] with those, and [`reduce`] shrinks what fails.

mod backend;
mod case;
mod csmith;
mod generate;
mod module;
mod reduce;
mod stages;
mod tool;
mod worker;

pub use backend::{Backend, Failure, Job, Symptom, launch};
pub use case::{Case, Form, Kind, Launch, Results};
pub use module::Module;
pub use reduce::reduce;
pub use stages::{Stage, compare_stages, stages};
pub use worker::{Worker, serve};
