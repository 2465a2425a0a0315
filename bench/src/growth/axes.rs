//! Inputs that grow along one axis each.
//!
//! In a template, `#` is the number of a piece and `$` that of the next. A piece computes `%x$` from
//! `%x#`, so that none is dead.

use crate::compile::stretches;

pub struct Axis {
    pub name: &'static str,
    pub usual: usize,
    pub generate: fn(usize) -> String,
    pub flags: &'static [&'static str],
}

const fn axis(name: &'static str, usual: usize, generate: fn(usize) -> String) -> Axis {
    Axis { name, usual, generate, flags: &[] }
}

pub const AXES: &[Axis] = &[
    axis("instructions", 10_000, instructions),
    axis("blocks", 2000, blocks),
    axis("nested ifs", 100, nested_ifs),
    axis("nested loops", 30, nested_loops),
    axis("switch cases", 1000, switch_cases),
    axis("functions", 300, functions),
    axis("entry points", 50, entry_points),
    axis("call depth", 300, call_depth),
    axis("types", 500, types),
    axis("globals", 500, globals),
    axis("allocas", 300, allocas),
    axis("phis", 1000, phis),
    axis("pointees", 200, pointees),
    axis("checks", 500, checks),
    axis("barriers", 300, barriers),
    Axis { flags: &["-g"], ..axis("debug records", 1000, debug_records) },
];

const PARAMS: &str = "ptr addrspace(1) %buffer, i32 %x0";

/// Mixes a word of the buffer into `%x#`, giving `%y#`.
const STEP: &str = "
  %slot# = and i32 %x#, 1023
  %at# = getelementptr inbounds i32, ptr addrspace(1) %buffer, i32 %slot#
  %word# = load i32, ptr addrspace(1) %at#, align 4
  %y# = xor i32 %word#, %x#";

fn piece(template: &str, n: usize) -> String {
    template.replace("STEP", STEP).replace('#', &n.to_string()).replace('$', &(n + 1).to_string())
}

fn repeat(template: &str, numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|n| piece(template, n)).collect()
}

fn module(items: &str) -> String {
    format!(
        "target triple = \"spir64-unknown-unknown\"
        declare i32 @llvm.fshl.i32(i32, i32, i32)
        declare void @llvm.trap()
        declare spir_func void @_Z7barrierj(i32) convergent
        declare spir_func i64 @_Z12get_local_idj(i32)
        {items}\n"
    )
}

/// A module of `items` and a kernel that stores `%x{last}`.
fn kernel(items: &str, body: &str, last: usize) -> String {
    module(&format!(
        "{items}\ndefine spir_kernel void @k({PARAMS}) {{\nentry:{body}
          store i32 %x{last}, ptr addrspace(1) %buffer, align 4
          ret void\n}}"
    ))
}

pub fn empty() -> String {
    kernel("", "", 0)
}

fn instructions(count: usize) -> String {
    let count = count / stretches(0..1).lines().filter(|line| line.starts_with("  ")).count();
    kernel("", &stretches(0..count), count)
}

fn blocks(count: usize) -> String {
    let template = "
          br label %head#
        head#: STEP
          %odd# = icmp ult i32 %y#, 1000#
          br i1 %odd#, label %yes#, label %no#
        yes#:
          store i32 %x#, ptr addrspace(1) %at#, align 4
          br label %join#
        no#:
          %third# = udiv i32 %y#, 3
          br label %join#
        join#:
          %x$ = phi i32 [ %y#, %yes# ], [ %third#, %no# ]";
    kernel("", &repeat(template, 0..count / 4), count / 4)
}

/// `open` leads inwards, and `close` computes `%r#` from `%r$` on the way out.
fn nest(open: &str, close: &str, depth: usize) -> String {
    let (inwards, outwards) = (repeat(open, 0..depth), repeat(close, (0..depth).rev()));
    let last = depth + 1;
    let body = format!(
        "{inwards}\n %r{depth} = mul i32 %x{depth}, 7 {outwards}\n %x{last} = add i32 %r0, 1"
    );
    kernel("", &body, last)
}

fn nested_ifs(depth: usize) -> String {
    let open = "
          br label %head#
        head#: STEP
          %x$ = mul i32 %y#, 31
          %in# = icmp ult i32 %word#, 1000#
          br i1 %in#, label %then#, label %join#
        then#:";
    let close = "
          br label %end#
        end#:
          store i32 %r$, ptr addrspace(1) %at#, align 4
          br label %join#
        join#:
          %r# = phi i32 [ %y#, %head# ], [ %r$, %end# ]";
    nest(open, close, depth)
}

fn nested_loops(depth: usize) -> String {
    let open = "
          br label %before#
        before#: STEP
          br label %head#
        head#:
          %i# = phi i64 [ 0, %before# ], [ %next#, %latch# ]
          %x$ = phi i32 [ %y#, %before# ], [ %r#, %latch# ]";
    let close = "
          br label %latch#
        latch#:
          %short# = trunc i64 %i# to i32
          %r# = add i32 %r$, %short#
          %next# = add i64 %i#, 1
          %bound# = zext i32 %word# to i64
          %more# = icmp ult i64 %next#, %bound#
          br i1 %more#, label %head#, label %after#
        after#:";
    nest(open, close, depth)
}

fn switch_cases(count: usize) -> String {
    let case = "
        case#:
          %at# = getelementptr inbounds i32, ptr addrspace(1) %buffer, i32 #
          %word# = load i32, ptr addrspace(1) %at#, align 4
          %y# = mul i32 %word#, 1#
          br label %join";
    let body = format!(
        "\n switch i32 %x0, label %join [{}]{}\n join: %x1 = phi i32 [ 0, %entry ]{}",
        repeat("\n i32 #, label %case#", 0..count),
        repeat(case, 0..count),
        repeat(", [ %y#, %case# ]", 0..count)
    );
    kernel("", &body, 1)
}

/// Each is called from two places.
fn functions(count: usize) -> String {
    let function = "
        define internal spir_func i32 @f#(ptr addrspace(1) %buffer, i32 %x#) { STEP
          %r = mul i32 %y#, 1#
          ret i32 %r
        }";
    let calls = "
          %half# = call spir_func i32 @f#(ptr addrspace(1) %buffer, i32 %x#)
          %x$ = call spir_func i32 @f#(ptr addrspace(1) %buffer, i32 %half#)";
    kernel(&repeat(function, 0..count), &repeat(calls, 0..count), count)
}

/// They share a function.
fn entry_points(count: usize) -> String {
    let shared =
        format!("define internal spir_func i32 @f({PARAMS}) {{{} ret i32 %x2 }}", stretches(0..2));
    let entry = "
        define spir_kernel void @k#(ptr addrspace(1) %buffer, i32 %x#) { STEP
          %r = call spir_func i32 @f(ptr addrspace(1) %buffer, i32 %y#)
          store i32 %r, ptr addrspace(1) %at#, align 4
          ret void
        }";
    module(&(shared + &repeat(entry, 0..count)))
}

fn call_depth(depth: usize) -> String {
    let function = "
        define internal spir_func i32 @f#(ptr addrspace(1) %buffer, i32 %x#) { STEP
          %inner = call spir_func i32 @f$(ptr addrspace(1) %buffer, i32 %y#)
          %r = mul i32 %inner, %word#
          ret i32 %r
        }";
    let last = format!("\ndefine internal spir_func i32 @f{depth}({PARAMS}) {{ ret i32 %x0 }}");
    let call = format!("\n %x1 = call spir_func i32 @f0({PARAMS})");
    kernel(&(repeat(function, 0..depth) + &last), &call, 1)
}

fn types(count: usize) -> String {
    let access = "
          %slot# = and i32 %x#, 15
          %at# = getelementptr inbounds %t#, ptr addrspace(1) %buffer, i32 %slot#, i32 2
          %word# = load i32, ptr addrspace(1) %at#, align 4
          %x$ = xor i32 %word#, %x#";
    let types = repeat("%t# = type { float, [$ x i32], i32 }\n", 0..count);
    kernel(&types, &repeat(access, 0..count), count)
}

const TABLE: &str =
    "@g# = internal addrspace(2) constant [4 x i32] [i32 #, i32 1#, i32 2, i32 3]\n";

fn globals(count: usize) -> String {
    let access = "
          %slot# = and i32 %x#, 3
          %at# = getelementptr inbounds i32, ptr addrspace(2) @g#, i32 %slot#
          %word# = load i32, ptr addrspace(2) %at#, align 4
          %x$ = add i32 %word#, %x#";
    kernel(&repeat(TABLE, 0..count), &repeat(access, 0..count), count)
}

/// A variable that becomes a value and an array that cannot, as an unoptimised front end has them.
fn allocas(count: usize) -> String {
    let declare = "\n %var# = alloca i32, align 4\n %array# = alloca [8 x i32], align 4";
    let access = "
          store i32 %x#, ptr %var#, align 4
          store i32 %x#, ptr %array#, align 4
          %small# = icmp ult i32 %x#, 1000#
          br i1 %small#, label %then#, label %join#
        then#:
          %slot# = and i32 %x#, 7
          %at# = getelementptr inbounds i32, ptr %array#, i32 %slot#
          store i32 #, ptr %at#, align 4
          %first# = load i32, ptr %array#, align 4
          store i32 %first#, ptr %var#, align 4
          br label %join#
        join#:
          %last# = load i32, ptr %var#, align 4
          %x$ = mul i32 %last#, 31";
    let pairs = count / 2;
    kernel("", &(repeat(declare, 0..pairs) + &repeat(access, 0..pairs)), pairs)
}

/// One loop, each of whose values is computed from its neighbour.
fn phis(count: usize) -> String {
    let body = format!(
        "\n br label %loop\n loop: {}
          %p{count} = load i32, ptr addrspace(1) %buffer, align 4 {}
          store i32 %q0, ptr addrspace(1) %buffer, align 4
          %more = icmp ult i32 %q0, %x0
          br i1 %more, label %loop, label %after
        after:
          %x1 = add i32 %q0, 1",
        repeat("\n %p# = phi i32 [ #, %entry ], [ %q#, %loop ]", 0..count),
        repeat("\n %q# = add i32 %p#, %p$", 0..count)
    );
    kernel("", &body, 1)
}

/// A pointer that may lead to any of the arrays so far is read after each is added.
fn pointees(count: usize) -> String {
    let declare = "\n %array# = alloca [4 x i32], align 4";
    let access = "
          store i32 %x#, ptr %array$, align 4
          %small# = icmp ult i32 %x#, 1000#
          %p$ = select i1 %small#, ptr %p#, ptr %array$
          %word# = load i32, ptr %p$, align 4
          %x$ = mul i32 %word#, 31";
    let first = "\n %p0 = alloca [4 x i32], align 4";
    kernel("", &(repeat(declare, 1..count + 1) + first + &repeat(access, 0..count)), count)
}

fn checks(count: usize) -> String {
    let check = "STEP
          %inside# = icmp ult i32 %word#, %x0
          br i1 %inside#, label %fine#, label %fail#
        fail#:
          call void @llvm.trap()
          unreachable
        fine#:
          %x$ = mul i32 %y#, 31";
    kernel("", &repeat(check, 0..count), count)
}

/// With a check before each, since an invocation that fails one must still meet the barriers.
fn barriers(count: usize) -> String {
    let start = "
          %id = call spir_func i64 @_Z12get_local_idj(i32 0)
          %own = getelementptr inbounds i32, ptr addrspace(3) @shared, i64 %id";
    let exchange = "
          store i32 %x#, ptr addrspace(3) %own, align 4
          call spir_func void @_Z7barrierj(i32 1)
          %inside# = icmp ult i32 %x#, 1024
          br i1 %inside#, label %fine#, label %fail#
        fail#:
          call void @llvm.trap()
          unreachable
        fine#:
          %at# = getelementptr inbounds i32, ptr addrspace(3) @shared, i32 %x#
          %x$ = load i32, ptr addrspace(3) %at#, align 4";
    let shared = "@shared = internal addrspace(3) global [1024 x i32] undef";
    kernel(shared, &(start.to_owned() + &repeat(exchange, 0..count)), count)
}

/// Each is of a variable of its own, on a line of its own.
fn debug_records(count: usize) -> String {
    let record = "STEP, !dbg !2#0
          %x$ = mul i32 %y#, 31, !dbg !2#0
          HASHdbg_value(i32 %x$, !2#1, !DIExpression(), !2#0)";
    let items = "
        !2#0 = !DILocation(line: $, column: 5, scope: !4)
        !2#1 = !DILocalVariable(name: \"v#\", scope: !4, file: !1, line: $, type: !3)";
    let unit = "
        !llvm.dbg.cu = !{!0}
        !llvm.module.flags = !{!2}
        !0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
        !1 = !DIFile(filename: \"k.cl\", directory: \"\")
        !2 = !{i32 2, !\"Debug Info Version\", i32 3}
        !3 = !DIBasicType(name: \"uint\", size: 32, encoding: DW_ATE_unsigned)
        !4 = distinct !DISubprogram(name: \"k\", scope: !1, file: !1, line: 1, type: !5, \
            spFlags: DISPFlagDefinition, unit: !0)
        !5 = !DISubroutineType(types: !{null})";
    let code = kernel("", &repeat(record, 0..count).replace("HASH", "#"), count);
    code.replacen(&format!("{PARAMS}) {{"), &format!("{PARAMS}) !dbg !4 {{"), 1)
        + unit
        + &repeat(items, 0..count)
}
