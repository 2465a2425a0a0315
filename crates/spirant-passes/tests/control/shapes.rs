//! Long, regular programs stay shallow.

use std::fmt::Write;

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::text::{parse, print};
use spirant_ir::{Block, Merge, Table, Target};
use spirant_passes::Context;
use spirant_passes::control::STRUCTURIZE;

use crate::{apply, dispatch, validate};

/// `count` copies of `step`, in which `#` is the copy's number and `$` the next. Each starts at the
/// block `s#`, and may go to `exit`.
pub fn repeated(start: &str, step: &str, count: usize, end: &str) -> String {
    let mut text = format!(
        "global @out space 11 align 4 bind 0 0
         global @push space 13 size 4 align 4
         entry \"main\" @main 1 1 1
         func @main() {{
           %at = element i32 @out, 0
           %arg = element i32 @push, 0
           %x: i32 = load %arg align 4
           {start}\n"
    );
    for n in 0..count {
        let step = step.replace('#', &n.to_string()).replace('$', &(n + 1).to_string());
        writeln!(text, "s{n}:\n{step}").unwrap();
    }
    text + &format!(
        "s{count}:\n{end}\nexit:\n%last = element i32 @out, 1\nstore %last, 1 align 4\nret\n}}"
    )
}

/// Structures the program, and checks its results, its depth and its number of blocks.
fn check(text: &str, deepest: u32, most_blocks: usize) {
    let before = parse(text).unwrap();
    let after = apply(STRUCTURIZE, &before);
    for argument in [0, 1, 7, 150, 5000] {
        assert_eq!(dispatch(&before, argument), dispatch(&after, argument));
    }
    let body = after.bodies().next().unwrap().1;
    let order = reverse_postorder(body);
    let mut depths = Table::<Block, Option<u32>>::default();
    for &block in &order {
        let mut depth = *depths[block].get_or_insert(0);
        if let Merge::Selection(merge) | Merge::Loop { merge, .. } = body[block].merge {
            depths[merge] = Some(depth);
            depth += 1;
        }
        assert!(depth <= deepest, "the depth passes {deepest}");
        body[block].term.successors().for_each(|to| _ = depths[to].get_or_insert(depth));
    }
    assert!(order.len() <= most_blocks, "there are {} blocks", order.len());
    validate(&[after]);
}

pub const CHECK: &str =
    "%c# = icmp eq %x, #\nbr %c#, bad#, s$\nbad#:\nstore %at, $ align 4\njump exit";

#[test]
fn a_thousand_checks_in_a_row() {
    check(&repeated("jump s0", CHECK, 1000, "jump exit"), 2, 2080);
}

#[test]
fn webgpu_has_no_relay_before_a_barrier() {
    let switches_and_warnings = |target, end: &str| {
        let mut module = parse(&repeated("jump s0", CHECK, 100, end)).unwrap();
        let context = &mut Context::default();
        context.settings.target = target;
        (STRUCTURIZE.run)(&mut module, context).unwrap();
        (print(&module).matches("switch").count(), context.warnings.len())
    };
    let (plain, barrier) = ("jump exit", "spirv ControlBarrier 2, 2, 264\njump exit");
    assert_eq!(switches_and_warnings(Target::WEBGPU, barrier), (1, 1));
    assert_eq!(switches_and_warnings(Target::WEBGPU, plain), (3, 0));
    assert_eq!(switches_and_warnings(Target::DEFAULT, barrier), (3, 0));
}

#[test]
fn checks_in_nested_loops() {
    let start = "jump outer(0)\nouter(%i: i32):\njump inner(0)\ninner(%j: i32):\njump s0";
    let end = "%j1 = add %j, 1\n%more = icmp ult %j1, 3\nbr %more, inner(%j1), next
               next:\n%i1 = add %i, 1\n%again = icmp ult %i1, 3\nbr %again, outer(%i1), exit";
    check(&repeated(start, CHECK, 200, end), 3, 412);
}

#[test]
fn pairs_of_checks_that_share_their_failure() {
    let step =
        "%c# = icmp eq %x, #\nbr %c#, bad#, t#\nt#:\n%d# = icmp eq %x, 900#\nbr %d#, bad#, s$
                bad#:\nstore %at, $ align 4\njump exit";
    check(&repeated("jump s0", step, 300, "jump exit"), 40, 2500);
}

#[test]
fn a_ladder_of_cleanups() {
    let step = "%c# = icmp eq %x, #\nbr %c#, drop#, s$
                drop#:\n%v#: i32 = load %at align 4\n%w# = add %v#, $\nstore %at, %w# align 4\njump drop$";
    check(&repeated("jump s0", step, 200, "jump drop200\ndrop200:\njump exit"), 4, 1200);
}

#[test]
fn a_row_of_switches() {
    let step = "switch %x, s$, # -> bad#, 900# -> exit\nbad#:\nstore %at, $ align 4\njump exit";
    check(&repeated("jump s0", step, 200, "jump exit"), 20, 1300);
}

#[test]
fn a_dispatch_loop() {
    let cases: String = (0..300).map(|n| format!(", {n} -> s{n}")).collect();
    let start = format!("jump head(0)\nhead(%state: i32):\nswitch %state, s300{cases}");
    let step = "%c# = icmp eq %x, #\nbr %c#, bad#, t#\nt#:\njump head($)\nbad#:\nstore %at, $ align 4\njump exit";
    check(&repeated(&start, step, 300, "jump exit"), 3, 910);
}

#[test]
fn loops_past_the_nesting_limit_are_refused() {
    let step = "%c# = icmp eq %x, #\njump s$\nl$:\nbr %c#, s#, l#";
    let mut module = parse(&repeated("jump s0", step, 1100, "jump l1100\nl0:\njump exit")).unwrap();
    let context = &mut Context::default();
    (STRUCTURIZE.run)(&mut module, context).unwrap();
    let error = spirant_spirv::write(&[module], &context.settings.target, "").unwrap_err();
    assert!(error.message.contains("nested control flow, and SPIR-V allows 1023"), "{error}");
}
