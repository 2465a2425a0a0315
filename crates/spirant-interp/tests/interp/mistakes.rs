//! Faults of memory and arithmetic, and the correct programs that resemble them.

use crate::kernel;

const ITEMS: &str = r#"
    global @constant size 4 read_only = ""
    func @escape() -> ptr {
      %p = alloca 4
      ret %p
    }"#;

/// `%raw` is 8 bytes of which only the first is initialised, to 1.
const RAW: &str = "%raw = alloca 8 align 8\nstore %raw, 1:i8\n%tail = ptradd %raw, 4\n";

#[test]
fn each_mistake_is_found_and_stops_its_invocation() {
    let heap = "%h = call @__spirant_alloc(8, 8)\n";
    let freed =
        format!("{heap}call @__spirant_free(%h, 8, 8)\n%new = call @__spirant_alloc(8, 8)\n");
    let junk = "%junk: i32 = load %tail\n";
    for (before, inst, text) in [
        (
            "%p = element i32 @out, 4\n",
            "store %p, 1",
            "write of 4 bytes at offset 16 of buffer `out` of 16 bytes",
        ),
        (
            "%p = ptradd %raw, 6\n",
            "%x: i32 = load %p",
            "read of 4 bytes at offset 6 of a stack variable",
        ),
        ("%p = ptradd %raw, -1\n", "%x: i8 = load %p", "at offset -1 of a stack variable"),
        (
            "%p = ptradd inbounds %raw, 0x100000000\n",
            "%x: i8 = load %p",
            "far outside a stack variable",
        ),
        ("", "fill %raw, 0, -1", "out-of-bounds write"),
        ("", "%x: i8 = load null:ptr", "read through a null pointer"),
        ("%p: ptr = inttoptr -1:i64\n", "%x: i64 = load %p", "in no object"),
        ("%p = call @escape()\n", "store %p, 1", "use after return"),
        (&freed, "store %h, 1", "use after free"),
        (&freed, "call @__spirant_free(%h, 8, 8)", "double free"),
        (heap, "call @__spirant_free(%h, 4, 8)", "the allocation has 8"),
        ("", "call @__spirant_free(%raw, 8, 8)", "the allocator did not return"),
        ("%p = ptradd %raw, 2\n", "store %p, 1 align 4", "misaligned"),
        ("", "store @constant, 1", "global `constant`, which is read-only"),
        ("", "copy %tail, %raw, 4\n%p = ptradd %raw, 1\ncopy %p, %raw, 4", "overlap"),
        ("", "%x: i16 = load noundef %raw", "read of uninitialised memory"),
        (heap, "%x: i8 = load noundef %h", "read of uninitialised memory"),
        (
            junk,
            "%p = element i8 @constant, %junk\n%x: i8 = load %p",
            "an address depends on uninitialised",
        ),
        (junk, "%is = icmp eq %junk, 5\nbr %is, end, end", "a branch depends on uninitialised"),
        (
            junk,
            "%f: f32 = bitcast %junk\n%is = fcmp ogt %f, 5.0\nbr %is, end, end",
            "a branch depends",
        ),
        (junk, "%sum = mul %junk, 3\n%is = icmp sgt %sum, 9\nbr %is, end, end", "a branch depends"),
        (heap, "copy %h, %raw, 8\n%x: i16 = load %h\nswitch %x, end, 1 -> end", "a branch depends"),
        ("%zero = sub %id, %id\n", "%x: i32 = udiv 1, %zero", "division by zero"),
        ("", "%x: i32 = sdiv 0x80000000, -1", "signed division overflows"),
        ("", "call_indirect %raw()", "no function's address"),
        ("", "call_indirect @escape(1)", "a pointer of another type"),
        ("", "unreachable", "marked unreachable"),
    ] {
        let is_exit = ["\nbr ", "\nswitch ", "unreachable"].iter().any(|exit| inst.contains(exit));
        let jump = if is_exit { "" } else { "jump end" };
        let body = format!("{RAW}{before}{inst} !1\n{jump}\nend:\nstore %own, 1\nret");
        let faulty = kernel(&body).with(ITEMS).grid(1, 4);
        faulty.finds(text, &[&[1]]);
        assert_eq!(faulty.run().0, [0; 4], "{text}");
    }
}

#[test]
fn without_the_checker_a_bad_access_is_an_error() {
    let past = kernel("%p = element i32 @out, 4\nstore %p, 1 !2\nret");
    let error = past.set(|settings| settings.check = false).try_run().unwrap_err();
    assert!(error.message.starts_with("out-of-bounds write"));
    assert_eq!(error.frames[0].line, 2);
}

#[test]
fn another_invocations_stack_is_out_of_reach() {
    let body = "%p = alloca 4
        switch %id, wait, 0 -> lend
    lend:
      store @shared, %p
      jump wait
    wait:
      spirv ControlBarrier 2, 2, 264
      %lent: ptr = load @shared
      store %lent, 1 !1
      spirv ControlBarrier 2, 2, 264
      ret";
    kernel(body).grid(1, 2).finds("another invocation's stack", &[&[1]]);
}

#[test]
fn workgroup_memory_with_no_initial_value_is_uninitialised() {
    let read = kernel("%x: i32 = load noundef @raw !1\nret").with("global @raw space 3 size 4");
    read.finds("uninitialised", &[&[1]]);
}

#[test]
fn undefined_bits_that_decide_nothing_are_no_mistake() {
    for decide in [
        "%low = and %all, 255\n%is = icmp eq %low, 1",
        "%low: i8 = trunc %all\n%is = icmp eq %low, 1",
        "%more = add %all, 2\n%low = shl %more, 56\n%is = icmp ne %low, 0",
        "%is = icmp ne %all, 0",
        "%is = icmp eq %all, %all",
        "%wide: i128 = zext %all\n%up = shl %wide, 120\n%is = icmp ne %up, 0",
        "%lanes: i8x8 = bitcast %all\n%low = extract %lanes, %id\n%is = icmp eq %low, 1",
        "%guess = icmp ult %all, 77\n%is = select false, %guess, true",
        "%guess = icmp ult %all, 77\n%is = or %guess, true",
        "%guess = icmp ult %all, 77\n%is: i1 = bitcast %guess",
        "%any: i32 = or undef:i32, 1\n%is = icmp ne %any, 0",
        "%to = alloca 8\ncopy %to, %raw, 8\n%low: i8 = load noundef %to\n%is = icmp eq %low, 1",
        "%to = alloca 8\nstore %to, %all\n%low: i8 = load noundef %to\n%is = icmp eq %low, 1",
    ] {
        let body = format!(
            "{RAW}%all: i64 = load %raw\n{decide}\nbr %is, yes, no\nyes:\nstore %own, 1\nret\nno:\nret"
        );
        assert_eq!(kernel(&body).output()[0], 1, "{decide}");
    }
}

#[test]
fn padding_may_reach_a_buffer_unless_it_is_plain() {
    for write in ["%all: i32 = load %raw\nstore %own, %all", "copy %own, %raw, 4"] {
        let body = format!("{RAW}{write} !1\nret");
        assert_eq!(kernel(&body).output()[0], 1);
        let plain = kernel(&body).set(|settings| settings.plain_buffers = true);
        plain.finds("a value written to buffer `out` depends on uninitialised", &[&[1]]);
    }
}
