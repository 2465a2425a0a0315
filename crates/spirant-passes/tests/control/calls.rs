//! Calls that become jumps through a loop.

use std::fmt::Write;

use spirant_ir::text::parse;
use spirant_passes::calls::DISPATCH_CALLS;

use crate::{apply, dispatch};

/// So many that their registers are chosen by spans, and not block by block.
#[test]
fn thousands_of_values_wait_for_calls_in_a_loop() {
    const CALLS: usize = 1600;
    let (mut calls, mut sums) = (String::new(), String::new());
    for n in 0..CALLS {
        let next = n + 1;
        writeln!(calls, "%v{next}: i32 = call @step(%v{n})").unwrap();
        writeln!(sums, "%m{n} = mul %s{n}, 31\n%s{next} = add %m{n}, %v{next}").unwrap();
    }
    let text = format!(
        "properties scalar logical legal
         global @out space 11 align 4 bind 0 0
         global @push space 13 size 4 align 4
         entry \"main\" @main 1 1 1
         func @main() {{
           %arg = element i32 @push, 0
           %x: i32 = load %arg align 4
           jump again(%x, 0)
         again(%start: i32, %round: i32):
           %v0 = mul %start, %x
           {calls}
           %s0 = add %round, 1
           {sums}
           %more = icmp ult %s0, 2
           br %more, again(%s{CALLS}, %s0), done
         done:
           %at = element i32 @out, 0
           store %at, %s{CALLS} align 4
           ret
         }}
         func @step(%x: i32) -> i32 {{
           %y = mul %x, 69069
           %z = add %y, 1
           ret %z
         }}"
    );
    let before = parse(&text).unwrap();
    let after = apply(DISPATCH_CALLS, &before);
    assert_eq!(dispatch(&before, 7), dispatch(&after, 7));
    assert!(after.globals.len() < CALLS + 20, "{} variables", after.globals.len());
}
