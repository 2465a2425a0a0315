//! Several programs as one LLVM module, since starting LLVM's tools costs more than a program does.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::case::{Param, Passing};
use crate::generate::DECLARATIONS;
use crate::{Case, Form, Kind, Launch, Results, tool};

/// The flags of the cargo driver that keep LLVM from copying barriers.
const RECIPE: &str =
    "-O2 -jump-threading-threshold=0 -simplifycfg-max-small-block-size=0 -unroll-runtime=false";

/// The input that the compiler and clang are both given.
pub struct Module {
    folder: TempDir,
    launches: Vec<Launch>,
}

/// What `#[kernel]` would export.
fn descriptor(Launch { name, workgroup, params, .. }: &Launch) -> String {
    let fields = params.iter().flat_map(|Param { passing, size, .. }| {
        let (kind, is_read_only) = match passing {
            Passing::Value => (0, true),
            Passing::Read => (1, true),
            Passing::Shared => (1, false),
            Passing::Own => (2, false),
            Passing::Workgroup => (4, false),
        };
        [0, 0, 0, 0, kind, *size, 1 << size.trailing_zeros().min(4), is_read_only.into()]
    });
    let fields = Vec::from_iter(fields.map(|field| format!("i64 {field}")));
    format!(
        "@{name}.params = internal constant [{} x i64] [{}]\n\
         @spirant.kernel.1.{name} = constant {{ ptr, i64, i64, i64, ptr, i64 }} \
         {{ ptr @{name}.run, i64 {workgroup}, i64 1, i64 1, ptr @{name}.params, i64 {} }}\n",
        fields.len(),
        fields.join(", "),
        params.len()
    )
}

fn from_c(case: &Case) -> Result<Vec<u8>> {
    let level = match case.form {
        Form::Raw => "-O0",
        Form::Promoted => "-O1",
        Form::Recipe | Form::Optimized => "-O2",
    };
    let args = [level, "-w", "-S", "-emit-llvm", "-xc", "-", "-o-"];
    let code = tool::run(Command::new("clang-22").args(args), case.source.as_bytes())?;
    Ok([code, descriptor(&case.launch).into_bytes()].concat())
}

fn from_ir(form: Form, cases: &[Case]) -> Result<Vec<u8>> {
    let mut text = DECLARATIONS.to_owned();
    cases.iter().for_each(|case| text.extend([&case.source[..], &descriptor(&case.launch)]));
    let flags = match form {
        Form::Raw => "-S",
        Form::Promoted => "-passes=mem2reg",
        Form::Recipe => RECIPE,
        Form::Optimized => "-O2",
    };
    let triple = format!("-mtriple={}-unknown-linux-gnu", std::env::consts::ARCH);
    tool::run(Command::new("opt-22").args(flags.split(' ')).arg(triple), text.as_bytes())
}

/// The object code of `native.c`.
fn driver() -> Result<&'static [u8]> {
    static OBJECT: OnceLock<Vec<u8>> = OnceLock::new();
    if let Some(object) = OBJECT.get() {
        return Ok(object);
    }
    let args = ["-c", "-Wall", "-Werror", "-xc", "-", "-o-"];
    let object = tool::run(Command::new("clang-22").args(args), include_bytes!("native.c"))?;
    Ok(OBJECT.get_or_init(|| object))
}

impl Module {
    /// The cases must have one form, and one from csmith must be alone.
    pub fn new(cases: &[Case]) -> Result<Self> {
        let code = match cases {
            [case] if case.kind == Kind::Csmith => from_c(case)?,
            _ => {
                let form = cases.first().map_or(Form::Raw, |case| case.form);
                let fits = |case: &Case| case.form == form && case.kind != Kind::Csmith;
                ensure!(cases.iter().all(fits), "these programs cannot share a module");
                from_ir(form, cases)?
            }
        };
        let launches = cases.iter().map(|case| case.launch.clone()).collect();
        let module = Self { folder: tempfile::tempdir()?, launches };
        std::fs::write(module.path(), code)?;
        Ok(module)
    }

    /// Its file, which is text or bitcode.
    pub fn path(&self) -> PathBuf {
        self.folder.path().join("module")
    }

    /// What each program gives as native code, or `None` if that crashes or does not end.
    pub fn run_natively(&self) -> Result<Vec<Option<Results>>> {
        std::fs::write(self.folder.path().join("driver.o"), driver()?)?;
        let args = "-w -fno-crash-diagnostics -rdynamic driver.o -xir module -lm -o native";
        tool::run(Command::new("clang-22").args(args.split(' ')).current_dir(&self.folder), &[])?;
        let mut input = String::new();
        for Launch { name, threads, workgroup, params, .. } in &self.launches {
            writeln!(input, "spirant.kernel.1.{name} {threads} {workgroup} {}", params.len())?;
            for Param { passing, size, bytes } in params {
                write!(input, "{passing:?} {size} {}", bytes.len())?;
                bytes.iter().try_for_each(|byte| write!(input, " {byte}"))?;
                input.push('\n');
            }
        }
        let output =
            tool::run(&mut Command::new(self.folder.path().join("native")), input.as_bytes())?;
        let results = serde_json::Deserializer::from_slice(&output).into_iter();
        let results: Vec<_> = results.collect::<Result<_, _>>()?;
        ensure!(results.len() == self.launches.len(), "the native run left out a program");
        Ok(results)
    }
}
