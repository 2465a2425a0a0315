//! OpenCL C through Spirant beside the same bitcode through llc, on an OpenCL device.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use spirant_runtime::{Device, OpenClOptions};
use spirv::Op;

use crate::census::{HEADER_WORDS, instructions};
use crate::race::race;
use crate::{options, program, project, read_words, tool, workloads};

const BOUND: usize = 3;

/// llc's module with the strings of Spirant's, which tell the runtime how to launch both.
fn with_reflection(theirs: &[u32], ours: &[u32]) -> Vec<u32> {
    use Op::{Capability, EntryPoint, ExecutionMode, ExtInstImport, Extension, MemoryModel};
    let first = [Capability, Extension, ExtInstImport, MemoryModel, EntryPoint, ExecutionMode];
    let before = instructions(theirs).take_while(|(op, _)| first.contains(op));
    let end = HEADER_WORDS + before.map(|(_, words)| words.len()).sum::<usize>();
    let mut module = theirs[..end].to_vec();
    for (_, words) in instructions(ours).filter(|&(op, _)| op == Op::String) {
        module.extend([&[words[0], module[BOUND]], &words[2..]].concat());
        module[BOUND] += 1;
    }
    [&module, &theirs[end..]].concat()
}

pub fn run(only: &str, rounds: u32) -> Result<()> {
    let device = Device::opencl(&OpenClOptions::default())?;
    let folder = tempfile::tempdir()?;
    let [bitcode, output] = ["k.bc", "k.spv"].map(|file| folder.path().join(file));
    let mut clang = Command::new("clang-19");
    clang.args("--target=spir64 -O2 -fno-vectorize -fno-slp-vectorize -c -emit-llvm -o".split(' '));
    tool(clang.arg(&bitcode).arg(project().join("bench/opencl/kernels.cl")))?;
    let mut llc = Command::new("llc-22");
    llc.args(["-O0", "-mtriple=spirv64-unknown-unknown", "-filetype=obj", "-o"]);
    tool(llc.args([&output, &bitcode]))?;
    let mut options = options("");
    (options.entry, options.target) = (None, "opencl64".parse()?);
    let ours = spirant::compile(&std::fs::read(bitcode)?, &options)?.words;
    let [theirs, ours] = [program(with_reflection(&read_words(&output)?, &ours))?, program(ours)?];

    println!("device: {}", device.info().name);
    println!("milliseconds: the median of {rounds} launches, ± half the interquartile range");
    println!("{:<12}{:>14}{:>14}{:>7}", "kernel", "llc", "Spirant", "ratio");
    let mut logs = Vec::new();
    for workload in workloads::ALL.iter().filter(|it| ours.kernel(it.name).is_ok()) {
        let name = workload.name;
        if name.contains(only) {
            let [llc, spirant] = [&theirs, &ours].map(|it| device.pipeline(it, name));
            let runners = [("llc", llc?), ("Spirant", spirant?)];
            let [llc, spirant] = race(&device, workload, &runners, rounds).context(name)?;
            let ratio = spirant.median / llc.median;
            println!("{name:<12}{llc:>14}{spirant:>14}{ratio:>7.2}");
            logs.push(ratio.ln());
        }
    }
    ensure!(!logs.is_empty(), "no kernel's name contains `{only}`");
    println!("geomean {:.3}", (logs.iter().sum::<f64>() / logs.len() as f64).exp());
    Ok(())
}
