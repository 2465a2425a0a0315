//! Globals, stacks, heaps and pointers.

use spirant_interp::{Launch, Settings};
use spirant_ir::Binding;

use crate::{call, kernel, parse, words};

#[test]
fn odd_types_keep_their_bytes() {
    let module = parse(
        "func @f(%a: i64) -> i24, i3x4, i16x2, i72 {
          %p = alloca 16 align 8
          fill %p, 0xee, 16
          store %p, %a
          %q = ptradd %p, 1
          copy overlap %q, %p, 4
          %three: i24 = load %q
          %packed: i3x4 = load %q
          %pair: i16x2 = load %p
          %end = ptradd %p, 7
          store %end, %packed
          %wide: i72 = load %p
          ret %three, %packed, %pair, %wide
        }",
    );
    let expected = [0x33_2211, 1, 2, 0, 1, 0x1111, 0x3322, 0x1177_6644_3322_1111, 2];
    assert_eq!(call(&module, &[0x8877_6655_4433_2211]).unwrap(), expected);
}

#[test]
fn pointers_survive_as_integers_and_relative_offsets() {
    let module = parse(
        r#"global @text size 3 read_only = "abc"
        global @table size 4 align 4 read_only = "", 0: relative @text + 1
        func @f() -> i8 {
          %distance: i32 = load @table align 4
          %wide: i64 = sext %distance
          %table: i64 = ptrtoint @table
          %sum = add %table, %wide
          %p: ptr = inttoptr %sum
          %byte: i8 = load %p
          ret %byte
        }"#,
    );
    assert_eq!(call(&module, &[]).unwrap(), [u64::from(b'b')]);
}

#[test]
fn fixed_addresses_are_kept() {
    let module = parse(
        r#"global @a size 4 address 0x500000010 = x"01000000"
        global @b size 4 address 0x500000014 = x"02000000"
        func @g() -> i32 address 7 {
          ret 3
        }
        func @f(%p: ptr, %callee: ptr) -> i32, i32, ptr {
          %b: i32 = load %p
          %three: i32 = call_indirect %callee()
          ret %b, %three, @a
        }"#,
    );
    assert_eq!(call(&module, &[0x5_0000_0014, 7]).unwrap(), [2, 3, 0x5_0000_0010]);
}

#[test]
fn each_invocation_has_its_own_statics() {
    for between in ["", "spirv ControlBarrier 2, 2, 264"] {
        let body = format!(
            "%half = and %id, 1
            %p = element i32 @counts, %half
            %old: i32 = load %p
            %new = add %old, %id
            store %p, %new
            {between}
            %seen: i32 = load %p
            store %own, %seen
            ret"
        );
        let counts = r#"global @counts size 8 align 4 = x"0a00000014000000""#;
        assert_eq!(kernel(&body).with(counts).grid(3, 2).output(), [10, 21, 12, 23, 14, 25]);
    }
}

#[test]
fn the_heap_is_limited_and_reused() {
    let churn = kernel(
        "jump again(1000)
    again(%left: i32):
      %small = call @__spirant_alloc(40, 4)
      store %small, %left
      %grown = call @__spirant_realloc(%small, 40, 4, 64)
      %kept: i32 = load %grown
      %refused = call @__spirant_alloc(1, 1)
      %is_null = icmp eq %refused, null
      call @__spirant_free(%grown, 64, 4)
      %less = sub %kept, 1
      switch %less, again(%less), 0 -> done
    done:
      %leaked = call @__spirant_alloc(64, 4)
      %flag: i32 = zext %is_null
      store %own, %flag
      ret",
    );
    assert_eq!(churn.grid(1, 4).set(|settings| settings.heap_size = 64).output(), [1; 4]);
}

#[test]
fn many_invocations_share_bounded_memory() {
    // Together they allocate more than the interpreter would ever hold at once.
    let leak = kernel("%p = call @__spirant_alloc(65536, 4)\nstore @big, %p\nstore %own, 1\nret");
    let leak = leak.with("global @big size 1000000 = \"\"").set(|settings| settings.check = false);
    assert_eq!(leak.grid(1100, 64).output().iter().sum::<u32>(), 1100 * 64);
}

#[test]
fn builtins_push_constants_and_views_of_one_buffer() {
    let module = parse(
        r#"global @push space 13 size 4 align 4
        global @view space 11 align 4 read_only bind 0 0
        func @k() {
          %x = builtin GlobalInvocationId 0
          %y = builtin GlobalInvocationId 1
          %group = builtin WorkgroupId 1
          %local = builtin LocalInvocationIndex 0
          %row = mul %y, 2
          %at = add %row, %x
          %scale: i32 = load @push
          %high = mul %group, %scale
          %to = element i32 @out, %at
          store %to, %high
          %from = element i32 @view, %at
          %again: i32 = load %from
          %value = add %again, %local
          store %to, %value
          ret
        }
        entry "k" @k 2 2 1"#,
    );
    let mut bytes = [0; 32];
    let buffers = vec![(Binding { set: 0, binding: 0 }, &mut bytes[..])];
    let (push_constants, settings) = (&[10, 0, 0, 0], Settings::default());
    let launch = Launch { entry: "k", groups: [1, 2, 1], push_constants, buffers, settings };
    spirant_interp::dispatch(&module, launch).unwrap();
    assert_eq!(words(&bytes), [0, 1, 2, 3, 10, 11, 12, 13]);
}

#[test]
fn atomics_give_the_old_value() {
    for (op, left) in [
        ("exchange", 6),
        ("add", 11),
        ("sub", u32::MAX),
        ("nand", !4),
        ("smax", 6),
        ("umin", 5),
        ("uincwrap", 6),
        ("udecwrap", 4),
        ("usubcond", 5),
        ("usubsat", 0),
    ] {
        let body = format!(
            "store %own, 5
            %old: i32 = atomic {op} relaxed device %own, 6
            %next = element i32 @out, 1
            store %next, %old
            ret"
        );
        assert_eq!(kernel(&body).output()[..2], [left, 5], "{op}");
    }
}
