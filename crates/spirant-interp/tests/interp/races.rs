//! Data races, and the correct programs that resemble them.

use crate::kernel;

/// Invocation 0 writes word 1 and raises a flag in word 0; the others wait, then read word 1.
fn message_passing(raise: &str, order: &str, after: &str) -> String {
    format!(
        "%data = element i32 @out, 1
        switch %id, wait, 0 -> send
    send:
      store %data, 7 !1
      {raise}
      ret
    wait:
      %flag: i32 = atomic load {order} device @out
      switch %flag, receive, 0 -> wait
    receive:
      {after}
      %seen: i32 = load %data !2
      ret"
    )
}

#[test]
fn a_race_names_both_places_and_their_calls_once() {
    let put = "func @put(%p: ptr3) {\nstore %p, 1 !3\nret\n}";
    let body = "%mine = element i32 @shared, %local
        %mirror = xor %local, 1
        %theirs = element i32 @shared, %mirror
        call @put(%mine) !1
        %seen: i32 = load %theirs !2
        store %own, 1
        ret";
    let racy = kernel(body).with(put).grid(2, 8);
    racy.finds("data race on byte 4 of workgroup memory `shared`", &[&[3, 1], &[2]]);
    let (out, outcome) = racy.run();
    assert_eq!(out, [1; 16]);
    let labels: Vec<_> = outcome.findings[0].places.iter().map(|place| &place.0).collect();
    assert_eq!(labels, ["write by invocation (1, 0, 0)", "read by invocation (0, 0, 0)"]);
}

#[test]
fn a_write_races_with_an_earlier_read_of_many() {
    let body = "%seen: i32 = load @shared !1
        switch %id, end, 63 -> last
    last:
      store @shared, 1 !2
      jump end
    end:
      ret";
    kernel(body).grid(1, 64).finds("data race", &[&[2], &[1]]);
}

#[test]
fn barriers_do_not_order_workgroups() {
    let body = "spirv ControlBarrier 2, 2, 328
        %p = element i32 @out, %local
        store %p, 1 !1
        spirv ControlBarrier 2, 2, 328
        ret";
    kernel(body).grid(2, 2).finds("buffer `out`", &[&[1], &[1]]);
}

#[test]
fn a_subgroup_barrier_orders_only_its_subgroup() {
    let body = "%mine = element i32 @shared, %local
        store %mine, %id !1
        spirv ControlBarrier 3, 3, 264
        %mirror = xor %local, 2
        %theirs = element i32 @shared, %mirror
        %seen: i32 = load %theirs !2
        store %own, %seen
        ret";
    assert_eq!(kernel(body).grid(1, 4).output(), [2, 3, 0, 1]);
    let small = kernel(body).grid(1, 4).set(|settings| settings.subgroup_size = 2);
    small.finds("data race", &[&[2], &[1]]);
}

#[test]
fn neighbouring_bytes_do_not_race() {
    let bytes = "%at: i64 = zext %id\n%p = ptradd @out, %at\n";
    let own = format!("{bytes}store %p, 1:i8\n%again: i8 = load %p\nret");
    assert_eq!(kernel(&own).grid(2, 4).output()[..3], [0x0101_0101, 0x0101_0101, 0]);
    kernel(&format!("{bytes}fill %p, 1, 2 !1\nret")).grid(2, 4).finds("byte 1 of", &[&[1], &[1]]);
}

#[test]
fn atomics_race_only_with_plain_accesses() {
    let count = "%old: i32 = atomic add relaxed device @out, 1 !1\n";
    assert_eq!(kernel(&format!("{count}ret")).grid(4, 4).output()[0], 16);
    let peek = format!("{count}%now: i32 = load @out !2\nret");
    kernel(&peek).grid(4, 4).finds("data race", &[&[1], &[2]]);
}

#[test]
fn message_passing_needs_release_and_acquire() {
    let relaxed = "atomic store relaxed device @out, 1";
    let release = "atomic store release device @out, 1";
    let fenced = format!("fence release device\n{relaxed}");
    let spirv = format!("spirv MemoryBarrier 1, 72\n{relaxed}");
    for (groups, size) in [(1, 4), (4, 1)] {
        for body in [
            message_passing(release, "acquire", ""),
            message_passing(&fenced, "relaxed", "fence acquire device"),
            message_passing(&spirv, "relaxed", "spirv MemoryBarrier 1, 72"),
        ] {
            assert_eq!(kernel(&body).grid(groups, size).output()[..2], [1, 7]);
        }
        for body in
            [message_passing(relaxed, "acquire", ""), message_passing(release, "relaxed", "")]
        {
            kernel(&body).grid(groups, size).finds("data race", &[&[2], &[1]]);
        }
        let late = message_passing(&format!("{release}\nstore %data, 8 !3"), "acquire", "");
        kernel(&late).grid(groups, size).finds("data race", &[&[2], &[3]]);
    }
}

#[test]
fn a_lock_orders_any_number_of_invocations() {
    let locked = kernel(
        "jump lock
    lock:
      %old: i32 = atomic cmpxchg acquire device @out, 0, 1
      switch %old, lock, 0 -> held
    held:
      %p = element i32 @out, 1
      %count: i32 = load %p
      %more = add %count, 1
      store %p, %more
      atomic store release device @out, 0
      ret",
    );
    assert_eq!(locked.grid(50, 8).output()[..2], [0, 400]);
}

#[test]
fn the_last_workgroup_may_read_what_all_wrote() {
    let total = kernel(
        "switch %id, write, 0 -> meet
    write:
      store %own, 1
      jump meet
    meet:
      spirv ControlBarrier 2, 2, 328
      switch %local, end, 0 -> sign
    sign:
      %before: i32 = atomic add acqrel device @out, 1
      switch %before, end, 39 -> sum(1, 0)
    sum(%i: i32, %so_far: i32):
      %p = element i32 @out, %i
      %one: i32 = load %p
      %total = add %so_far, %one
      %next = add %i, 1
      switch %next, sum(%next, %total), 160 -> done
    done:
      store @out, %total
      jump end
    end:
      ret",
    );
    assert_eq!(total.grid(40, 4).output()[0], 159);
}
