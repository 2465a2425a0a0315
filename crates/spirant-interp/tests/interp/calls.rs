//! Calls, recursion, and what cannot be run.

use spirant_ir::ErrorKind;

use crate::{call, kernel, parse};

const COUNT: &str = "
    func @count(%n: i32) -> i32 {
      %scratch = alloca 48 align 4
      switch %n, deeper, 0 -> done
    deeper:
      %less = sub %n, 1
      %rest = call @count(%less) !2
      %all = add %rest, 1
      ret %all
    done:
      ret 0
    }";

#[test]
fn indirect_calls_give_several_results() {
    let module = parse(
        r#"global @table size 8 align 8 read_only = "", 0: @split
        func @split(%a: i64) -> i32, i128, i8 {
          %low: i32 = trunc %a
          %wide: i128 = sext %a
          ret %low, %wide, 9
        }
        func @f(%a: i64) -> i8, i128 {
          %callee: ptr = load @table align 8
          %all: tuple = call_indirect %callee(%a)
          %wide: i128 = result 1 %all
          %nine: i8 = result 2 %all
          ret %nine, %wide
        }"#,
    );
    assert_eq!(call(&module, &[1 << 63]).unwrap(), [9, 1 << 63, u64::MAX]);
}

#[test]
fn deep_recursion_does_not_use_the_hosts_stack() {
    let deep = kernel("%n = call @count(100000)\nstore %own, %n\nret").with(COUNT);
    assert_eq!(deep.set(|settings| settings.stack_size = 6_400_000).output()[0], 100_000);
}

#[test]
fn a_full_stack_is_a_panic() {
    let recurse = kernel("%n = call @count(%id)\nstore %own, %n\nret").with(COUNT).grid(1, 4);
    let (out, outcome) = recurse.set(|settings| settings.stack_size = 128).run();
    assert_eq!((out, outcome.panic_count), (vec![0, 1, 2, 0], 1));
    let message = &outcome.messages[0];
    assert_eq!(
        message.text,
        "stack overflow: the stack of 128 bytes is full; raise it with --stack-size"
    );
    assert_eq!((message.panic, message.invocation, message.line), (true, [3, 0, 0], 2));
}

#[test]
fn what_cannot_run_is_an_error_with_its_calls() {
    for (inst, text) in [
        ("unsupported \"a system call\"", "a system call is not supported"),
        ("asm \"cpuid\" \"\"", "the inline assembly \"cpuid\""),
        ("call @missing()", "`missing` is called, but is not defined"),
        ("%x: i8 = load @elsewhere", "`elsewhere` is used, but is not defined"),
        ("%x: i8 = load @unbound", "no buffer is given for `unbound`"),
        ("spirv EmitVertex", "OpEmitVertex"),
    ] {
        let items = format!(
            "func @missing() external
            global @elsewhere size 1 external imported
            global @unbound space 11 bind 0 9
            func @inner() {{\n{inst} !2\nret\n}}"
        );
        let error = kernel("call @inner() !1\nret").with(&items).try_run().unwrap_err();
        assert!(error.message.contains(text), "{error}");
        assert_eq!(error.kind, ErrorKind::Unsupported);
        assert_eq!(error.frames.iter().map(|frame| frame.line).collect::<Vec<_>>(), [2, 1]);
    }
}

#[test]
fn bad_requests_are_refused() {
    let module = parse("func @f(%a: i32) {\nret\n}");
    assert_eq!(call(&module, &[]).unwrap_err().message, "`f` takes 1 arguments, not 0");
    let error = kernel("ret").set(|settings| settings.subgroup_size = 3).try_run().unwrap_err();
    assert!(error.message.contains("subgroup size 3"));
}
