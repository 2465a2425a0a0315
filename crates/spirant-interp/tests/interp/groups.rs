//! Barriers, subgroup operations and reconvergence.

use crate::kernel;

/// What a lane that is not active gives.
const JUNK: u32 = 0xa5c3_691d;

/// Runs `body` in one workgroup of 8, and gives each invocation's `%r`.
#[track_caller]
fn results(items: &str, body: &str) -> Vec<u32> {
    kernel(&format!("{body}\nstore %own, %r\nret")).with(items).grid(1, 8).output()
}

const ACTIVE: &str = "
    func @active() -> i32 {
      %all: i32x4 = spirv GroupNonUniformBallot 3, true
      %low = extract %all, 0
      ret %low
    }";

#[test]
fn barriers_order_workgroup_memory_which_starts_anew() {
    let reverse = kernel(
        "%mine = element i32 @shared, %local
        %old: i32 = load %mine
        %new = add %old, %id
        store %mine, %new
        spirv ControlBarrier 2, 2, 264
        %mirror = sub 2, %local
        %theirs = element i32 @shared, %mirror
        %seen: i32 = load %theirs
        store %own, %seen
        ret",
    );
    assert_eq!(reverse.grid(2, 3).output(), [2, 1, 0, 5, 4, 3]);
}

#[test]
fn aborted_invocations_leave_barriers() {
    let body = "switch %id, rest, 1 -> dead\ndead:\nabort\nrest:\nspirv ControlBarrier 2, 2, 264\nstore %own, 1\nret";
    assert_eq!(kernel(body).grid(1, 4).output(), [1, 0, 1, 1]);
}

#[test]
fn a_spin_lets_later_invocations_run() {
    let chain = kernel(
        "%turn = sub 3, %id
        jump wait
    wait:
      %now: i32 = atomic load acquire workgroup @shared
      %is_mine = icmp eq %now, %turn
      br %is_mine, go, wait
    go:
      %order: i32 = atomic add release workgroup @shared, 1
      %all: i32 = spirv GroupNonUniformIAdd 3, 0, 10
      %r = add %all, %order
      store %own, %r
      ret",
    );
    assert_eq!(chain.grid(1, 4).output(), [43, 42, 41, 40]);
}

#[test]
fn every_kind_of_subgroup_operation() {
    const MAX: u32 = u32::MAX;
    let given = "%v = add %id, 1
        %odd: i1 = trunc %id
        %odds: i32x4 = spirv GroupNonUniformBallot 3, %odd";
    for (ty, inst, expected) in [
        ("i1", "Elect 3", [1, 0, 0, 0, 0, 0, 0, 0]),
        ("i1", "Any 3, %odd", [1; 8]),
        ("i1", "All 3, %odd", [0; 8]),
        ("i1", "AllEqual 3, %odds", [1; 8]),
        ("i1", "AllEqual 3, %v", [0; 8]),
        ("i1", "QuadAnyKHR %odd", [1; 8]),
        ("i1", "InverseBallot 3, %odds", [0, 1, 0, 1, 0, 1, 0, 1]),
        ("i1", "BallotBitExtract 3, %odds, %v", [1, 0, 1, 0, 1, 0, 1, 0]),
        ("i1", "LogicalXor 3, 1, %odd", [0, 1, 1, 0, 0, 1, 1, 0]),
        ("i32", "BallotBitCount 3, 0, %odds", [4; 8]),
        ("i32", "BallotBitCount 3, 1, %odds", [0, 1, 1, 2, 2, 3, 3, 4]),
        ("i32", "BallotBitCount 3, 2, %odds", [0, 0, 1, 1, 2, 2, 3, 3]),
        ("i32", "BallotFindLSB 3, %odds", [1; 8]),
        ("i32", "BallotFindMSB 3, %odds", [7; 8]),
        ("i32", "Broadcast 3, %v, 5", [6; 8]),
        ("i32", "BroadcastFirst 3, %v", [1; 8]),
        ("i32", "Shuffle 3, %v, %v", [2, 3, 4, 5, 6, 7, 8, JUNK]),
        ("i32", "ShuffleXor 3, %v, 4", [5, 6, 7, 8, 1, 2, 3, 4]),
        ("i32", "ShuffleUp 3, %v, 2", [JUNK, JUNK, 1, 2, 3, 4, 5, 6]),
        ("i32", "ShuffleDown 3, %v, 2", [3, 4, 5, 6, 7, 8, JUNK, JUNK]),
        ("i32", "RotateKHR 3, %v, 1, 4", [2, 3, 4, 1, 6, 7, 8, 5]),
        ("i32", "QuadBroadcast 3, %v, 2", [3, 3, 3, 3, 7, 7, 7, 7]),
        ("i32", "QuadSwap 3, %v, 2", [4, 3, 2, 1, 8, 7, 6, 5]),
        ("i32", "IAdd 3, 0, %v", [36; 8]),
        ("i32", "IAdd 3, 1, %v", [1, 3, 6, 10, 15, 21, 28, 36]),
        ("i32", "IAdd 3, 3, %v, 2", [3, 3, 7, 7, 11, 11, 15, 15]),
        ("i32", "IMul 3, 2, %v", [1, 1, 2, 6, 24, 120, 720, 5040]),
        ("i32", "UMin 3, 2, %v", [MAX, 1, 1, 1, 1, 1, 1, 1]),
        ("i32", "SMax 3, 2, %v", [1 << 31, 1, 2, 3, 4, 5, 6, 7]),
        ("f32", "FAdd 3, 0, 0.5:f32", [4f32.to_bits(); 8]),
        ("f32", "FMax 3, 2, 0.0:f32", [f32::NEG_INFINITY.to_bits(), 0, 0, 0, 0, 0, 0, 0]),
    ] {
        let widen = match ty {
            "i1" => "zext %x",
            "f32" => "bitcast %x",
            _ => "add %x, 0",
        };
        let body = format!("{given}\n%x: {ty} = spirv GroupNonUniform{inst}\n%r: i32 = {widen}");
        assert_eq!(results("", &body), expected, "{inst}");
    }
}

#[test]
fn the_subgroup_size_can_be_set() {
    let sum = kernel("%r: i32 = spirv GroupNonUniformIAdd 3, 0, 1\nstore %own, %r\nret");
    assert_eq!(sum.grid(1, 6).set(|s| s.subgroup_size = 4).output(), [4, 4, 4, 4, 2, 2]);
    assert_eq!(sum.grid(1, 128).set(|s| s.subgroup_size = 128).output(), [128; 128]);
    assert_eq!(sum.grid(1, 64).output(), [32; 64]);
}

#[test]
fn arms_run_apart_and_meet_again() {
    let body = "%odd: i1 = trunc %id
        br %odd, yes, no
    yes:
      %a = call @active()
      jump join(%a)
    join(%inside: i32):
      %after = call @active()
      %high = shl %after, 8
      %r = or %high, %inside
      jump end
    no:
      %b = call @active()
      jump join(%b)
    end:";
    assert_eq!(results(ACTIVE, body), [0xff55, 0xffaa].repeat(4));
}

#[test]
fn loops_are_left_one_by_one_and_then_all_meet() {
    let body = "jump head(0)
    head(%i: i32):
      %inside = call @active()
      %is_last = icmp eq %i, %id
      %next = add %i, 1
      br %is_last, done, head(%next)
    done:
      %after = call @active()
      %high = shl %after, 8
      %r = or %high, %inside";
    let expected: Vec<_> = (0..8).map(|lane| 0xff00 | 0xff << lane & 0xff).collect();
    assert_eq!(results(ACTIVE, body), expected);
}

#[test]
fn iterations_do_not_mix() {
    // Each lane skips the operation in every iteration but one, after an inner loop of its own.
    let body = "%turn = and %id, 3
      jump head(0, 0)
    head(%i: i32, %seen: i32):
      jump inner(%id)
    inner(%left: i32):
      %less = sub %left, 1
      switch %left, inner(%less), 0 -> test
    test:
      %is_mine = icmp eq %i, %turn
      br %is_mine, look, latch(%seen)
    look:
      %now = call @active()
      jump latch(%now)
    latch(%r: i32):
      %next = add %i, 1
      switch %next, head(%next, %r), 4 -> done
    done:";
    assert_eq!(results(ACTIVE, body), [0x11, 0x22, 0x44, 0x88].repeat(2));
}

#[test]
fn all_meet_after_an_irreducible_cycle_and_an_abort() {
    let body = "%odd: i1 = trunc %id
      br %odd, a(%id), b(%id)
    a(%x: i32):
      %unused = call @active()
      switch %x, b(%x), 7 -> dead
    b(%y: i32):
      %less = sub %y, 1
      switch %y, a(%less), 0 -> done
    dead:
      abort
    done:
      %r = call @active()";
    assert_eq!(results(ACTIVE, body), [0x7f, 0x7f, 0x7f, 0x7f, 0x7f, 0x7f, 0x7f, 0]);
}

#[test]
fn a_barrier_that_some_miss_is_found() {
    let body =
        "switch %id, wait, 2 -> end\nwait:\nspirv ControlBarrier 2, 2, 264 !1\njump end\nend:\nret";
    kernel(body).grid(2, 4).finds("(2, 0, 0) returns without reaching it", &[&[1]]);
    assert_eq!(kernel(body).grid(2, 4).set(|settings| settings.check = false).output(), [0; 8]);
}

#[test]
fn barriers_in_two_arms_are_found() {
    let arms = |first: &str, second: &str| {
        format!("switch %id, b, 0 -> a\na:\n{first} !1\nret\nb:\n{second} !2\nret")
    };
    let barrier = "spirv ControlBarrier 2, 2, 264";
    kernel(&arms(barrier, barrier)).grid(1, 4).finds("waits at another barrier", &[&[1], &[2]]);
    let wait = format!("func @wait() {{\n{barrier} !3\nret\n}}");
    let body = arms("call @wait()", "call @wait()");
    kernel(&body).with(&wait).grid(1, 4).finds("through other calls", &[&[3, 1], &[3, 2]]);
}

#[test]
fn a_barrier_in_different_iterations_is_found() {
    let body = "jump head(0)
    head(%i: i32):
      %is_mine = icmp eq %i, %id
      br %is_mine, wait, latch
    wait:
      spirv ControlBarrier 2, 2, 264 !1
      jump latch
    latch:
      %next = add %i, 1
      switch %next, head(%next), 2 -> done
    done:
      ret";
    kernel(body).grid(1, 2).finds("another iteration", &[&[1], &[1]]);
}
