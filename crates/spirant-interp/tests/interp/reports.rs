//! Panics, prints, and writers that run for a device.

use spirant_interp::{Called, MAX_MESSAGE_BYTES, MAX_PANICS, MAX_PRINTED_BYTES, Message};
use spirant_ir::Result;

use crate::{kernel, parse};

const SAY: &str = r#"
    global @file size 6 read_only = "lib.rs"
    func @say(%text: ptr, %len: i64) {
      call @__spirant_message(%text, %len)
      ret
    }
    func @fail(%line: i32) {
      report panic @place(%line)
      abort
    }
    func @place(%line: i32) {
      call @__spirant_location(@file, 6, %line, 5)
      call @__spirant_message(@file, 3)
      ret
    }"#;

/// Runs the writer `@f` as a host does for a device.
fn write(text: &str, args: &[u64], memory: &[(u64, &[u8])]) -> Result<Message> {
    let module = parse(&format!("{SAY}\n{text}"));
    spirant_interp::write_message(&module, module.find_func("f").unwrap(), args, memory)
}

#[test]
fn a_panic_stops_only_its_invocation() {
    let body = "switch %id, rest, 2 -> bad\nbad:\nreport panic @fail(9) !1\nabort\nrest:\nstore %own, 1\nret";
    let (out, outcome) = kernel(body).with(SAY).grid(2, 2).run();
    let (text, file) = ("lib".to_owned(), "lib.rs".to_owned());
    let message = Message {
        panic: true,
        invocation: [2, 0, 0],
        text,
        file,
        line: 9,
        column: 5,
        frames: Vec::new(),
    };
    assert_eq!((out, outcome.panic_count, outcome.messages), (vec![1, 1, 0, 1], 1, vec![message]));
}

#[test]
fn a_call_that_aborts_gives_its_messages() {
    let module = parse(&format!("{SAY}\nfunc @f() {{\ncall @fail(4)\nret\n}}"));
    let called = spirant_interp::call(&module, module.find_func("f").unwrap(), &[]).unwrap();
    assert!(matches!(called, Called::Aborted(messages) if messages[0].line == 4));
}

#[test]
fn a_writer_sees_memory_and_changes_none() {
    let items = r#"global @counter size 1 = "a"
        func @meddle(%stack: ptr, %heap: ptr) {
          call @__spirant_message(%stack, 1)
          call @__spirant_message(@counter, 1)
          store %stack, 0x21:i8
          store @counter, 0x21:i8
          store @out, 9
          call @__spirant_message(%stack, 1)
          %grown = call @__spirant_realloc(%heap, 1, 1, 100)
          call @__spirant_message(%grown, 1)
          ret
        }"#;
    let body = "%p = alloca 1
        store %p, 0x73:i8
        %h = call @__spirant_alloc(1, 1)
        store %h, 0x68:i8
        report @meddle(%p, %h) !2
        report @meddle(%p, %h) !2
        ret";
    let (out, outcome) = kernel(body).with(items).grid(1, 2).set(|s| s.heap_size = 1).run();
    assert_eq!((out, outcome.findings, outcome.panic_count), (vec![0; 4], vec![], 0));
    let messages: Vec<_> =
        outcome.messages.iter().map(|m| (m.panic, &m.text[..], m.line)).collect();
    assert_eq!(messages, [(false, "sa!h", 2); 4]);
}

#[test]
fn kept_messages_are_bounded() {
    let outcome = kernel("report panic @fail(1)\nabort").with(SAY).grid(30, 50).run().1;
    assert_eq!((outcome.panic_count, outcome.messages.len()), (1500, MAX_PANICS));
    let items = format!("{SAY}\nglobal @long size 100000 read_only = \"\"");
    let outcome = kernel("report @say(@long, 100000)\nret").with(&items).grid(3, 100).run().1;
    assert_eq!(outcome.messages[0].text, "\0".repeat(MAX_MESSAGE_BYTES) + "...");
    assert_eq!(outcome.messages.len(), MAX_PRINTED_BYTES / MAX_MESSAGE_BYTES);
    assert_eq!(outcome.dropped_prints, 300 - outcome.messages.len() as u64);
}

#[test]
fn pieces_override_globals_and_join_up() {
    let text = r#"global @a size 4 address 0x500000000 = "abcd"
        global @b size 2 address 0x500000004 read_only = "ef"
        func @f(%p: ptr, %len: i64) {
          call @say(%p, %len)
          store %p, 0:i8
          ret
        }"#;
    let memory: [(u64, &[u8]); 4] = [
        (0x5_0000_0001, b"XY"),
        (0x5_0000_0006, b"gh"),
        (0x5_0000_0007, b"!?"),
        (0x100 << 32, b"buffer"),
    ];
    assert_eq!(write(text, &[0x5_0000_0000, 9], &memory).unwrap().text, "aXYdefg!?");
    assert_eq!(write(text, &[(0x100 << 32) + 3, 3], &memory).unwrap().text, "fer");
    let error = write(text, &[0x100 << 32, 7], &memory).unwrap_err();
    assert!(error.message.contains("the memory that the device recorded"), "{error}");
    assert!(
        write(text, &[0, 0], &[(u64::MAX, b"x")]).unwrap_err().message.contains("no valid address")
    );
}

#[test]
fn a_writer_that_panics_gives_a_panic() {
    let message =
        write("func @f(%line: i32) {\ncall @fail(%line)\nunreachable\n}", &[8], &[]).unwrap();
    assert_eq!((message.panic, &message.text[..], message.line), (true, "lib", 8));
}

#[test]
fn writers_are_bounded() {
    for (body, text) in [
        ("jump again\nagain:\njump again", "too many steps"),
        ("call @f()\nret", "nested more deeply"),
        ("%p = alloca 1000000000\nret", "no room"),
    ] {
        let error = write(&format!("func @f() {{\n{body}\n}}"), &[], &[]).unwrap_err();
        assert!(error.message.contains(text), "{error}");
    }
}
