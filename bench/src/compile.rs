//! Compile time by pass, and time and memory per LLVM instruction as the input grows.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::measure::{self, milliseconds};
use crate::tool;

/// A stretch of typical code from `%x#` to `%x$`, where `#` is its number and `$` the next: loads,
/// stores, narrow and wide integers, floats, a branch and a loop.
const STRETCH: &str = "
  %slot# = and i32 %x#, 1023
  %index# = zext i32 %slot# to i64
  %at# = getelementptr inbounds i32, ptr addrspace(1) %buffer, i64 %index#
  %word# = load i32, ptr addrspace(1) %at#, align 4
  %mixed# = xor i32 %word#, %x#
  %small# = icmp ult i32 %mixed#, 2000000000
  br i1 %small#, label %wide#, label %float#
wide#:
  %long# = zext i32 %mixed# to i64
  %product# = mul i64 %long#, 6364136223846793#
  %high# = lshr i64 %product#, 29
  %cut# = trunc i64 %high# to i32
  br label %join#
float#:
  %byte# = trunc i32 %mixed# to i8
  %real# = uitofp i8 %byte# to float
  %scaled# = fmul float %real#, 1.5
  %bits# = bitcast float %scaled# to i32
  br label %join#
join#:
  %either# = phi i32 [ %cut#, %wide# ], [ %bits#, %float# ]
  br label %loop#
loop#:
  %left# = phi i32 [ %either#, %join# ], [ %rest#, %loop# ]
  %sum# = phi i32 [ #, %join# ], [ %more#, %loop# ]
  %more# = add i32 %sum#, %left#
  %rest# = lshr i32 %left#, 7
  %done# = icmp eq i32 %rest#, 0
  br i1 %done#, label %after#, label %loop#
after#:
  %x$ = call i32 @llvm.fshl.i32(i32 %more#, i32 %word#, i32 5)
  store i32 %x$, ptr addrspace(1) %at#, align 4
";

pub fn stretches(range: std::ops::Range<usize>) -> String {
    range.map(|n| STRETCH.replace('#', &n.to_string()).replace('$', &(n + 1).to_string())).collect()
}

fn kernel(body: &str) -> String {
    format!(
        "define spir_kernel void @k(ptr addrspace(1) %buffer, i32 %x0) {{{body}\n  ret void\n}}\n"
    )
}

fn one_function(count: usize) -> String {
    kernel(&stretches(0..count))
}

fn many_functions(count: usize) -> String {
    const EACH: usize = 4;
    let (mut functions, mut calls) = (String::new(), String::new());
    for first in (0..count).step_by(EACH) {
        let (end, body) = (first + EACH, stretches(first..first + EACH));
        let head = format!("i32 @f{first}(ptr addrspace(1) %buffer, i32 %x{first})");
        functions += &format!("define internal {head} {{{body}  ret i32 %x{end}\n}}\n");
        calls += &format!("\n  %x{end} = call {head}");
    }
    functions + &kernel(&calls)
}

fn instructions(text: &str) -> usize {
    text.lines().filter(|line| line.starts_with("  ")).count()
}

pub fn run(largest: usize, only: &str, rounds: u32) -> Result<()> {
    let shapes = [("one function", one_function as fn(_) -> _), ("many functions", many_functions)];
    ensure!(shapes.iter().any(|it| it.0.contains(only)), "no shape's name contains `{only}`");
    let folder = tempfile::tempdir()?;
    let [text_file, input] = ["k.ll", "k.bc"].map(|name| folder.path().join(name));
    let assemble = |text: &str| {
        std::fs::write(&text_file, format!("{text}declare i32 @llvm.fshl.i32(i32, i32, i32)\n"))?;
        tool(Command::new("llvm-as-22").arg(&text_file).arg("-o").arg(&input))
    };
    assemble(&kernel(""))?;
    let idle_bytes = measure::peak_bytes(&input, "k")?;

    for (shape, generate) in shapes.into_iter().filter(|it| it.0.contains(only)) {
        let mut table = Table::default();
        for size in (3..9).map(|digits| 10usize.pow(digits)).filter(|&size| size <= largest) {
            let text = generate(size / instructions(STRETCH));
            assemble(&text)?;
            let count = instructions(&text) as f64;
            let (time, compiled) = measure::compile(&input, "k", rounds)?;
            let bytes = measure::peak_bytes(&input, "k")? - idle_bytes;
            table.add("instructions", format!("{count}"));
            for &(pass, time) in &compiled.log.timings {
                table.add(pass, format!("{:.2}", milliseconds(time)));
            }
            table.add("in all", time.to_string());
            table.add("instructions/s", format!("{:.0}", count / time.median * 1e3));
            table.add("bytes/instruction", format!("{:.0}", bytes / count));
        }
        println!("{shape}: milliseconds from bitcode to SPIR-V, the median of {rounds}");
        for (label, cells) in table.0 {
            println!("{label:<20}{cells}");
        }
        println!();
    }
    Ok(())
}

/// Rows by label, filled a column at a time.
#[derive(Default)]
struct Table(Vec<(&'static str, String)>);

impl Table {
    fn add(&mut self, label: &'static str, cell: String) {
        let cell = format!("{cell:>15}");
        match self.0.iter_mut().find(|row| row.0 == label) {
            Some(row) => row.1 += &cell,
            None => self.0.push((label, cell)),
        }
    }
}
