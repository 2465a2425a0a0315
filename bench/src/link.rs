//! The time to link a chain of libraries, as objects and as ordinary SPIR-V, beside `spirv-link`.

use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use spirant::link::Linker;

use crate::compile::stretches;
use crate::measure::Summary;
use crate::tool;

/// The stretches of code in each library.
const STRETCHES: usize = 8;

/// Library `n` exports `@f{n}` and calls the next. The first has the kernel.
fn library(n: usize, count: usize) -> String {
    let head = |n: usize, x: usize| format!("i32 @f{n}(ptr addrspace(1) %buffer, i32 %x{x})");
    let mut text = format!(
        "target triple = \"spirv64-unknown-unknown\"
        declare i32 @llvm.fshl.i32(i32, i32, i32)
        define spir_func {} {{{}",
        head(n, 0),
        stretches(0..STRETCHES)
    );
    let next = head(n + 1, STRETCHES);
    text += &match n + 1 == count {
        true => format!("ret i32 %x{STRETCHES} }}\n"),
        false => format!("%r = call spir_func {next}\n ret i32 %r }}\ndeclare spir_func {next}\n"),
    };
    if n == 0 {
        text += "define spir_kernel void @k(ptr addrspace(1) %buffer, i32 %x0) {\n";
        text += &format!("call spir_func {}\n ret void }}\n", head(0, 0));
    }
    text
}

fn time(rounds: u32, mut step: impl FnMut() -> Result<()>) -> Result<Summary> {
    let round = |_| {
        let start = Instant::now();
        step().map(|()| start.elapsed())
    };
    Ok(Summary::of((0..rounds).map(round).collect::<Result<_>>()?))
}

pub fn run(largest: usize, rounds: u32) -> Result<()> {
    let mut options = crate::options("k");
    options.target = "opencl64".parse()?;
    let folder = tempfile::tempdir()?;
    let output = folder.path().join("linked.spv");
    // From files to a file, as spirv-link goes.
    let link = |names: &[String]| -> Result<()> {
        let files = names.iter().map(|name| std::fs::read(folder.path().join(name)));
        let (files, mut linker) = (files.collect::<Result<Vec<_>, _>>()?, Linker::new());
        names.iter().zip(&files).for_each(|(name, bytes)| _ = linker.add(name, bytes));
        Ok(std::fs::write(
            &output,
            bytemuck::cast_slice::<u32, u8>(&linker.compile(&options)?.words),
        )?)
    };

    println!("milliseconds to one module for opencl64, the median of {rounds}");
    println!("{:>8}{:>20}{:>20}{:>20}", "inputs", "objects", "SPIR-V libraries", "spirv-link");
    for count in (1..6).map(|digits| 10usize.pow(digits)).filter(|&count| count <= largest) {
        let names = |extension| (0..count).map(|n| format!("{n}.{extension}")).collect::<Vec<_>>();
        let (objects, libraries) = (names("spo"), names("spv"));
        for n in 0..count {
            let text = library(n, count);
            let object = Linker::new().add("library", text.as_bytes()).object(&options)?;
            std::fs::write(folder.path().join(&objects[n]), object)?;
            let words = spirant::translate::translate(text.as_bytes(), &Default::default())?.words;
            std::fs::write(
                folder.path().join(&libraries[n]),
                bytemuck::cast_slice::<u32, u8>(&words),
            )?;
        }
        let theirs = || {
            let mut command = Command::new("spirv-link");
            tool(command.current_dir(&folder).args(&libraries).arg("-o").arg(&output)).map(drop)
        };
        let times = [
            time(rounds, || link(&objects))?,
            time(rounds, || link(&libraries))?,
            time(rounds, theirs)?,
        ];
        let [objects, libraries, theirs] = times.map(|time| time.to_string());
        println!("{count:>8}{objects:>20}{libraries:>20}{theirs:>20}");
    }
    Ok(())
}
