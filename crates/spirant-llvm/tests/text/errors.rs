//! Malformed input, and input past a limit.

use std::fmt::Write;

use spirant_ir::ErrorKind;

use super::read;

/// Checks that each text is refused with this place and message. In a text, `|` ends a line and
/// `F` opens a function.
#[track_caller]
fn check(kind: ErrorKind, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let text = text.replace("F|", "define void @f(i32 %a, ptr %p) {|").replace('|', "\n");
        let Err(error) = read(&text) else { panic!("accepted: {text}") };
        let place = error.frames.first().map(|at| format!("{}:{}: ", at.line, at.column));
        let found = place.unwrap_or_default() + &error.message;
        assert!(error.kind == kind && found.contains(expected), "{:?}: {found}", error.kind);
    }
}

#[test]
fn syntax() {
    check(
        ErrorKind::Invalid,
        &[
            ("int main() {}", "1:1: expected a definition or declaration in LLVM IR, found `int`"),
            ("F|  frobnicate i32 %a|}", "2:3: expected an instruction, found `frobnicate`"),
            ("F|  %b = add i32 %a %a|}", "2:19: expected `,`, found `%a`"),
            ("F|  %b = add i32 %a, 1|}", "3:1: expected an instruction, found `}`"),
            ("F|  ret void", "1:32: the text ends before this `{` is closed"),
            ("@\"é\" = global [1 x i8] c\"a", "1:25: expected a string, found a string or comment"),
            ("@g = global i32 0, align 3", "1:26: expected a power of two"),
            ("@g = global i0 0", "1:13: an integer has at least one bit"),
            ("@g = global <0 x i8> undef", "1:13: a vector cannot have 0 lanes"),
            ("target datalayout = \"e-i64:24\"", "`i64:24` is not valid in a data layout"),
        ],
    );
}

#[test]
fn names() {
    check(
        ErrorKind::Invalid,
        &[
            ("F|  store i32 %x, ptr %p|  ret void|}", "2:13: `%x` is not defined"),
            ("F|  br label %x|}", "2:12: `%x` is not defined"),
            ("F|  call void @g()|  ret void|}", "2:13: `@g` is not defined"),
            ("F|  %b = alloca %T|  ret void|}", "2:15: `%T` is not a defined type"),
            ("F|  ret void, !dbg !7|}", "2:18: `!7` is not defined"),
            ("@g = global ptr @h", "1:17: `@h` is not defined"),
            ("F|  %a = add i32 1, 1|  ret void|}", "2:3: `%a` is defined twice"),
            ("F|x:|  ret void|x:|  ret void|}", "4:1: `x:` is defined twice"),
            ("@g = global i8 0|@g = global i8 0", "2:1: `@g` is defined twice"),
            ("@g = global ptr blockaddress(@g, %x)", "1:30: `@g` is not a defined function"),
        ],
    );
}

#[test]
fn types() {
    check(
        ErrorKind::Invalid,
        &[
            ("F|  %b = add i64 %a, 1|  ret void|}", "2:16: `%a` is `i64` here but `i32` elsewhere"),
            ("@g = global i32 1.5", "1:17: expected a value of type `i32`, found `1.5`"),
            ("@g = global [2 x i8] [i8 1]", "1:22: these are not the members of `[2 x i8]`"),
            ("@g = global [2 x i8] c\"abc\"", "does not fit its type in the value of `g`"),
            ("@g = global %T { i8 1 }|%T = type { i16 }", "does not fit its type"),
            ("F|  %b = extractvalue { i8 } undef, 1|}", "2:35: `{ i8 }` has no member 1"),
            ("F|  call void (i8) @f(i32 %a)|  ret void|}", "2:3: the arguments do not fit"),
            ("F|  %b = call i32 @llvm.fabs(i32 %a)|  ret void|}", "2:3: an intrinsic is called"),
            ("F|  %b = getelementptr { i8 }, ptr %p, i32 0, i32 %a|  ret void|}", "does not fit"),
            ("@g = global [4294967296 x [4294967296 x i8]] undef", "a type is too large"),
        ],
    );
}

#[test]
fn control_flow() {
    check(
        ErrorKind::Invalid,
        &[
            ("F|  %b = add i32 %b, 1|  ret void|}", "2:3: a value does not dominate its use"),
            ("F|x:|  br label %x|}", "3:3: a branch leads to the entry block"),
            ("F|  br label %x|x:|  %b = phi i32 [ 0, %x ]|  ret void|}", "2:3: a phi has no value"),
            ("F|  %b = phi i32 [ 0, %0 ]|  ret void|}", "2:3: the entry block has a phi"),
        ],
    );
}

#[test]
fn cycles() {
    let located = "F|  ret void, !dbg !0|}|!0 = !DILocation(line: 1, ";
    check(
        ErrorKind::Invalid,
        &[
            ("%T = type { i8, [2 x %T] }|@g = global %T undef", "a type contains itself"),
            ("@a = alias i8, ptr @a|@g = global ptr @a", "a constant contains itself"),
            ("@a = alias i8, ptr @a|F|  call void @a()|  ret void|}", "contains itself"),
            (&format!("{located}inlinedAt: !0)"), "refers to itself"),
            (&format!("{located}scope: !1)|!1 = !DILexicalBlock(scope: !1)"), "refers to itself"),
        ],
    );
}

#[test]
fn deep_nesting() {
    let nest = |open: &str, close: &str| open.repeat(10_000) + close;
    let mut named = "%0 = type {}|@g = global %5000 undef".to_owned();
    (0..5000).for_each(|n| write!(named, "|%{} = type {{ %{n} }}", n + 1).unwrap());
    check(
        ErrorKind::Invalid,
        &[
            (&format!("@g = global {}", nest("[1 x ", "i8")), "nested more than 200 deep"),
            (&format!("@g = global {}", nest("i8 (", "i8")), "nested more than 200 deep"),
            (&format!("@g = global {}", nest("%T { ", "i8")), "nested more than 200 deep"),
            (&format!("@g = global {}", nest("i8 add (", "i8")), "nested more than 200 deep"),
            (&named, "nested more than 200 deep"),
        ],
    );
}

#[test]
fn long_chains_need_no_stack() {
    let mut text = "define void @f() {\n".to_owned();
    (0..10_000).for_each(|n| writeln!(text, "br label %{}", n + 1).unwrap());
    text += "ret void, !dbg !10000\n}\n!0 = !DILocation(line: 1)\n";
    (0..10_000).for_each(|n| writeln!(text, "!{} = !DILocation(inlinedAt: !{n})", n + 1).unwrap());
    assert_eq!(read(&text).unwrap().locations.len(), 10_002);
}

#[test]
fn limits() {
    let huge = "[4000000000 x i8]";
    assert!(read(&format!("@g = global {huge} zeroinitializer")).is_ok());
    check(
        ErrorKind::Unsupported,
        &[
            ("target datalayout = \"E\"", "big-endian"),
            ("target triple = \"s390x-ibm-linux\"", "big-endian"),
            ("target datalayout = \"p:16:16\"", "16-bit pointers"),
            (&format!("@g = global {{ {huge}, i8 }} {{ {huge} undef, i8 1 }}"), "64 MiB"),
            ("@g = global i8 ptrtoint (ptr @g to i8)", "other than an address plus a number"),
        ],
    );
}
