//! Several programs as one LLVM module, since starting LLVM's tools costs more than a program does.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::case::{Param, Passing};
use crate::generate::DECLARATIONS;
use crate::{Case, Form, Kind, Launch, Results, tool};

/// The flags of the cargo driver that keep LLVM from copying barriers.
const RECIPE: &str =
    "-O2 -jump-threading-threshold=0 -simplifycfg-max-small-block-size=0 -unroll-runtime=false";

/// The compiler's input. Native code is made from the same, unless it is for another target.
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

/// A kernel for OpenCL, which runs the program on private copies of what it uses.
fn spir_kernel(Launch { name, workgroup, params, .. }: &Launch) -> String {
    let size = params.iter().find(|it| it.passing == Passing::Own).map_or(0, |own| own.size);
    format!(
        "define spir_kernel void @{name}(<4 x i32> %words, ptr addrspace(1) %input, \
           ptr addrspace(1) %all, ptr addrspace(1) %cells, ptr addrspace(1) %first) \
           !reqd_work_group_size !{{i32 {workgroup}, i32 1, i32 1}} {{
           %args = alloca <4 x i32>
           %own = alloca [{size} x i8], align 16
           %counters = alloca i32
           store <4 x i32> %words, ptr %args
           %counter = load i32, ptr addrspace(1) %first
           store i32 %counter, ptr %counters
           %id = call i32 @__spirv_BuiltInGlobalInvocationId(i32 0)
           %at = getelementptr [{size} x i8], ptr addrspace(1) %all, i32 %id
           call void @llvm.memcpy.p0.p1.i64(ptr align 16 %own, ptr addrspace(1) align 16 %at, i64 {size}, i1 false)
           call void @{name}.run(ptr %args, i64 1, ptr null, i64 0, ptr %own, i64 1, ptr null, i64 0, ptr %counters, i64 1)
           call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 16 %at, ptr align 16 %own, i64 {size}, i1 false)
           ret void
         }}\n"
    )
}

/// The programs, each with what `entry` writes for it.
fn join(cases: &[Case], entry: fn(&Launch) -> String) -> String {
    let programs = cases.iter().map(|case| case.source.clone() + &entry(&case.launch));
    DECLARATIONS.to_owned() + &String::from_iter(programs)
}

fn optimize(form: Form, triple: &str, text: &str) -> Result<Vec<u8>> {
    let flags = match form {
        Form::Raw => "-S",
        Form::Promoted => "-passes=mem2reg",
        Form::Recipe => RECIPE,
        Form::Optimized => "-O2",
    };
    let mut command = Command::new("opt-22");
    tool::run(command.args(flags.split(' ')).args(["-mtriple", triple]), text.as_bytes())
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
    /// There must be at least one case, and all must have one [`Case::module_key`].
    pub fn new(cases: &[Case]) -> Result<Self> {
        let (first, others) = cases.split_first().context("a module needs a program")?;
        ensure!(
            others.iter().all(|it| it.module_key() == first.module_key()),
            "these cannot share a module"
        );
        let host = format!("{}-unknown-linux-gnu", std::env::consts::ARCH);
        let code = match first.kind {
            Kind::Csmith => from_c(first)?,
            Kind::Direct => optimize(first.form, "spirv64", &join(cases, spir_kernel))?,
            _ => optimize(first.form, &host, &join(cases, descriptor))?,
        };
        let native = (first.kind == Kind::Direct).then(|| join(cases, descriptor).into_bytes());
        let launches = cases.iter().map(|case| case.launch.clone()).collect();
        let module = Self { folder: tempfile::tempdir()?, launches };
        std::fs::write(module.path(), &code)?;
        std::fs::write(module.folder.path().join("host"), native.unwrap_or(code))?;
        Ok(module)
    }

    /// Its file, which is text or bitcode.
    pub fn path(&self) -> PathBuf {
        self.folder.path().join("module")
    }

    /// What each program gives as native code, or `None` if that crashes or does not end.
    pub fn run_natively(&self) -> Result<Vec<Option<Results>>> {
        std::fs::write(self.folder.path().join("driver.o"), driver()?)?;
        // Clang makes `unreachable` of an endless loop in C, and that must not fall through.
        let args = "-w -fno-crash-diagnostics -mllvm -trap-unreachable -rdynamic \
            driver.o -xir host -lm -o native";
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
