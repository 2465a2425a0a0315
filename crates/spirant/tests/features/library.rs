//! Calls every overload that clang declares of OpenCL C's library. None may be left as an import.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use libtest_mimic::Failed;
use spirant::translate::{Options, translate};

use crate::{output_of, saved};

fn clang(triple: &str, source: &str, flags: &[&str]) -> Result<String, Failed> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, source)?;
    let mut clang = Command::new("clang-22");
    clang.args(["-xcl", "-cl-std=CL2.0", "-cl-no-stdinc", "-w", "-O0", "-o-", "-target", triple]);
    // spirv-val knows neither the types for motion estimation, nor writes to a mipmap's level.
    let lacking =
        "-cl_amd_media_ops,-cl_amd_media_ops2,-cl_intel_device_side_avc_motion_estimation";
    clang.args(["-Xclang", &format!("-cl-ext=+all,{lacking},-cl_khr_mipmap_image_writes")]);
    Ok(String::from_utf8(output_of(clang.args(flags).arg(file.path()))?)?)
}

/// Gives each declaration a body, since clang writes no other function that is never called.
fn definitions(triple: &str) -> Result<String, Failed> {
    let header = clang(triple, "#include <opencl-c.h>", &["-E", "-P"])?;
    let define = |item: &str| match item.strip_suffix(");") {
        Some(start) if item.contains("overloadable") => format!("{start}) {{ for (;;); }}"),
        _ => item.to_owned(),
    };
    let source: String = header.split_inclusive(';').map(define).collect();
    clang(triple, &source, &["-S", "-emit-llvm"])
}

pub fn check(triple: &str) -> Result<(), Failed> {
    let (mut module, mut count) = (String::new(), 0);
    for line in definitions(triple)?.lines() {
        if line.contains(" = type ") {
            writeln!(module, "{line}")?;
        }
        let Some(header) = line.strip_prefix("define spir_func ") else { continue };
        let (result, callee) = header.split_once(" @").ok_or(line)?;
        let (callee, _) = callee.rsplit_once(" #").ok_or(line)?;
        let params = &callee[callee.find('(').ok_or(line)?..];
        let call = match callee.rsplit_once('%') {
            // The size of a cluster is a constant.
            Some((start, _)) if callee.contains("clustered") => format!("{start}4)"),
            _ => callee.to_owned(),
        };
        writeln!(module, "declare {result} @{callee}")?;
        let body = match result {
            "void" => format!("call void @{call}  ret void"),
            _ => {
                let attributes = ["noundef", "signext", "zeroext"];
                let ty = attributes.iter().fold(result.to_owned(), |ty, it| ty.replace(it, ""));
                format!("%.result = call {ty} @{call}  ret {ty} %.result")
            }
        };
        writeln!(module, "define {result} @f{count}{params} {{ .entry: {body} }}")?;
        count += 1;
    }
    assert!(count > 10_000, "only {count} overloads were found");
    let options =
        Options::from_strings([""; 0], [&format!("-mtriple={triple}"), "-spirv-ext=all"])?;
    let file = saved(&translate(module.as_bytes(), &options)?.words)?;
    output_of(Command::new("spirv-val").arg(file.path()))?;
    let text =
        String::from_utf8(output_of(Command::new("spirv-dis").arg("--raw-id").arg(file.path()))?)?;
    match text.lines().find(|line| line.ends_with(" Import")) {
        Some(import) => Err(import.into()),
        None => Ok(()),
    }
}
