//! One program, how it is launched, and what it gives.

use anyhow::{Context, Result};
use clap::ValueEnum;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::{csmith, generate};

/// What a program is mostly about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Kind {
    /// Any control flow, irreducible too
    Graphs,
    /// Integers of 1 to 260 bits
    Integers,
    /// The float operations that are exact
    Floats,
    /// Vectors, their shuffles and their casts
    Vectors,
    /// Pointers into several objects and storage classes
    Pointers,
    /// Calls, recursion and function pointers
    Calls,
    /// Barriers and atomics, with panics between them
    Groups,
    /// Loops with bounds checks
    Bounds,
    /// Any of those together
    Mixed,
    /// A `spir_kernel`, which OpenCL takes with its own pointers and functions, as from spirant-llc
    Direct,
    /// C, from csmith
    Csmith,
}

impl Kind {
    /// The kind that a seed has unless one is asked for. csmith is slow, and gets one in a hundred.
    pub fn of(seed: u64) -> Self {
        let own = Self::value_variants().split_last().map_or(&[][..], |(_, own)| own);
        if seed % 100 == 99 { Self::Csmith } else { own[(seed % own.len() as u64) as usize] }
    }
}

/// What LLVM does to a program before the compiler sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Form {
    /// Nothing.
    Raw,
    /// It makes values of variables.
    Promoted,
    /// It optimises, but keeps barriers as the cargo driver has it do.
    Recipe,
    /// It optimises.
    Optimized,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passing {
    Value,
    /// `&[T]`
    Read,
    /// `&mut T`
    Own,
    /// `&[Shared<T>]`
    Shared,
    Workgroup,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Param {
    pub passing: Passing,
    /// Bytes in an element.
    pub size: u32,
    pub bytes: Vec<u8>,
}

/// A kernel's name, its invocations and its arguments.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    /// The kernel's name.
    pub name: String,
    pub(crate) threads: u32,
    pub(crate) workgroup: u32,
    pub(crate) params: Vec<Param>,
    /// Whether it is compiled with its checks even if it does not panic.
    pub(crate) checks: bool,
    /// Whether its IR is verified after each pass, and interpreted for WebGPU as well as Vulkan.
    /// That triples the cost.
    pub(crate) is_thorough: bool,
}

/// A program and its launch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    /// Its generator.
    pub kind: Kind,
    /// What LLVM does to it first.
    pub form: Form,
    /// How it is run.
    pub launch: Launch,
    /// C for csmith, and otherwise LLVM IR that defines the function `NAME.run`.
    #[serde(skip)]
    pub source: String,
}

impl Case {
    /// The same for the same kind and seed, given one version of this crate and of csmith.
    pub fn new(kind: Kind, seed: u64) -> Result<Self> {
        let (name, rng) = (format!("p{seed}"), Rng::with_seed(seed));
        match kind {
            Kind::Csmith => csmith::case(name, rng),
            _ => Ok(generate::case(kind, name, rng)),
        }
    }

    /// Cases that can share a module have the same one.
    pub fn module_key(&self) -> impl Ord + use<> {
        let alone = (self.kind == Kind::Csmith).then(|| self.launch.name.clone());
        (alone, self.kind == Kind::Direct, self.form)
    }

    /// The extension of its file.
    pub fn extension(&self) -> &'static str {
        if self.kind == Kind::Csmith { "c" } else { "ll" }
    }

    /// Its source, with all else in a comment on the last line.
    pub fn to_text(&self) -> Result<String> {
        let comment = if self.kind == Kind::Csmith { "//" } else { ";" };
        Ok(format!("{}{comment} case {}\n", self.source, serde_json::to_string(self)?))
    }

    /// The reverse of [`to_text`](Self::to_text).
    pub fn from_text(text: &str) -> Result<Self> {
        let (source, last) = text.trim_end().rsplit_once('\n').unwrap_or_default();
        let (_, json) = last.split_once(" case ").context("the last line describes no case")?;
        Ok(Self { source: format!("{source}\n"), ..serde_json::from_str(json)? })
    }
}

/// A panic or a print: the invocation, and then the line and the column of its message.
pub type Report = [u32; 3];

/// All that can be seen of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The bytes of each parameter that can be written, and none for the others.
    pub(crate) buffers: Vec<Vec<u8>>,
    pub(crate) panics: Vec<Report>,
    pub(crate) prints: Vec<Report>,
}

impl Results {
    /// The first place in which these are not the `wanted` ones.
    pub(crate) fn difference(&self, wanted: &Self) -> Option<String> {
        let reports =
            [("panics", &self.panics, &wanted.panics), ("prints", &self.prints, &wanted.prints)];
        if let Some((what, found, wanted)) = reports.into_iter().find(|it| it.1 != it.2) {
            return Some(format!("the {what} are {found:?}, not {wanted:?}"));
        }
        let mut buffers = self.buffers.iter().zip(&wanted.buffers).enumerate();
        let (param, (found, wanted)) = buffers.find(|(_, (found, wanted))| found != wanted)?;
        let start = found.iter().zip(wanted).take_while(|(a, b)| a == b).count() / 4 * 4;
        let [found, wanted] = [found, wanted].map(|it| &it[start..it.len().min(start + 8)]);
        Some(format!("parameter {param} has {found:02x?} at byte {start}, not {wanted:02x?}"))
    }
}
