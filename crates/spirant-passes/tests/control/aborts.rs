//! Invocations that abort ahead of a barrier neither hang nor disturb the others.
//!
//! The interpreter does not wait for an invocation that has aborted, so the input is its own oracle.
//! In the output nothing aborts, and the checker holds every invocation to every barrier.

use std::fmt::Write;

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::text::{parse, print};
use spirant_ir::{Exit, Module, Op, Properties};
use spirant_passes::Context;
use spirant_passes::control::{LOWER_ABORTS, STRUCTURIZE};
use spirant_passes::optimize::SIMPLIFY;

use crate::{Random, apply, dispatch, seeds, validate};

const BARRIER: &str = "spirv ControlBarrier 2, 2, 264";

/// Four invocations. Each has its `%lane`, its word `%mine` of the buffer, the argument `%arg`, and
/// in `%loaded` a copy of that which has been through memory.
fn kernel(name: &str, code: &str) -> Module {
    let text = format!(
        "properties scalar logical legal
         global @out space 11 align 4 bind 0 0
         global @push space 13 size 4 align 4
         global @copy space 10 size 4 align 4
         entry \"{name}\" @main 4 1 1
         func @main() {{
           %lane = builtin LocalInvocationIndex 0
           %mine = element i32 @out, %lane
           %push = element i32 @push, 0
           %arg: i32 = load %push align 4
           %copy = element i32 @copy, 0
           store %copy, %arg align 4
           %loaded: i32 = load volatile %copy align 4
           {}
         }}",
        code.replace("barrier", BARRIER)
    );
    parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Lowers and structures a kernel, and checks each stage against the input.
pub fn lower(before: &Module, arguments: &[u32]) -> Module {
    let lowered = apply(LOWER_ABORTS, before);
    assert!(lowered.properties.contains(Properties::NO_PANICS));
    let body = lowered.bodies().next().unwrap().1;
    let blocks = reverse_postorder(body).into_iter();
    assert_eq!(blocks.filter(|&block| body[block].term.exit == Exit::Return).count(), 1);
    let structured = apply(STRUCTURIZE, &apply(SIMPLIFY, &lowered));
    for &argument in arguments {
        let expected = dispatch(before, argument);
        for after in [&lowered, &structured] {
            let same = dispatch(after, argument) == expected;
            assert!(same, "argument {argument}\n{}\n{}", print(before), print(after));
        }
    }
    structured
}

fn count_barriers(module: &Module) -> usize {
    let body = module.bodies().next().unwrap().1;
    let insts = reverse_postorder(body).into_iter().flat_map(|block| &body[block].insts);
    insts.filter(|&&value| body[value].op == Op::Spirv(spirv::Op::ControlBarrier)).count()
}

/// A loop with one barrier, in which an invocation fails when `%i` reaches its lane plus 2.
fn counted_loop(bound: &str) -> Module {
    let code = format!(
        "jump head(0)
         head(%i: i32):
           %last = add %lane, 2
           %bad = icmp eq %i, %last
           br %bad, fail, work
         work:
           store %mine, %i align 4
           barrier
           %next = add %i, 1
           %more = icmp ult %next, {bound}
           br %more, head(%next), done
         done:
           store %mine, 100 align 4
           ret
         fail:
           abort"
    );
    kernel("main", &code)
}

#[test]
fn a_short_loop_gets_no_barrier_of_ours() {
    assert_eq!(count_barriers(&lower(&counted_loop("4"), &[0])), 1);
}

#[test]
fn a_loop_ends_once_everyone_is_dead() {
    for bound in ["%arg", "%loaded", "-1"] {
        let lowered = lower(&counted_loop(bound), &[0, 4, u32::MAX]);
        assert_eq!(count_barriers(&lowered), 3);
    }
    let endless = "jump head(0)
        head(%i: i32):
          barrier
          %next = add %i, 1
          store %mine, %next align 4
          %bad = icmp ugt %i, %lane
          br %bad, fail, head(%next)
        fail:
          abort";
    validate(&[lower(&kernel("main", endless), &[0])]);
}

#[test]
fn the_dead_do_not_divide_by_zero() {
    let code = "%zero = icmp eq %arg, 0
          br %zero, fail, divide
        divide:
          %share = udiv 8, %arg
          %small = icmp ult %share, 3
          br %small, wait, done
        wait:
          barrier
          jump done
        done:
          store %mine, %share align 4
          ret
        fail:
          abort";
    assert_eq!(count_barriers(&lower(&kernel("main", code), &[0, 1, 8])), 1);
}

/// Invocations take different numbers of turns round one switch before each meeting.
#[test]
fn a_dispatch_loop_that_shares_its_header_with_a_meeting() {
    let code = "%period = add %lane, 1
          jump head(0, 0)
        head(%case: i32, %n: i32):
          switch %case, done, 0 -> step, 1 -> meet
        step:
          %m = add %n, 1
          store %mine, %m align 4
          %bad = icmp eq %m, %arg
          br %bad, fail, choose
        choose:
          %rest = urem %m, %period
          %due = icmp eq %rest, 0
          %number: i32 = zext %due
          jump head(%number, %m)
        meet:
          barrier
          %rounds = udiv %n, %period
          %over = icmp ugt %rounds, 2
          %onward: i32 = select %over, 2, 0
          jump head(%onward, %n)
        done:
          ret
        fail:
          abort";
    // The input itself reaches the barrier in different iterations, so it is no oracle here.
    let before = kernel("main", code);
    let after = apply(STRUCTURIZE, &apply(SIMPLIFY, &apply(LOWER_ABORTS, &before)));
    assert_eq!(dispatch(&after, 0)[..4], [3, 6, 9, 12]);
    assert_eq!(dispatch(&after, 5)[..4], [3, 5, 5, 5]);
    assert_eq!(dispatch(&after, 1)[..4], [1; 4]);
    validate(&[after]);
}

/// In each, lanes part and then come to the same barrier, some by way of a decision that the dead
/// must be told. That takes barriers, which the others would not reach.
pub fn parting_kernels() -> [Module; 3] {
    let check = "%bad = icmp eq %lane, %arg\nbr %bad, fail, start\nfail:\nabort\nstart:";
    let empty_loop = "%low = icmp ult %lane, 2
          br %low, head(0), last(%lane)
        head(%i: i32):
          %count = lshr %loaded, 2
          %more = icmp ult %i, %count
          br %more, wait, last(7)
        wait:
          barrier
          %next = add %i, 1
          jump head(%next)
        last(%got: i32):
          barrier
          store %mine, %got align 4
          ret";
    let uneven_loop = "jump outer(0, 0)
        outer(%round: i32, %sum: i32):
          %end = mul %lane, 200
          jump head(0, %sum)
        head(%i: i32, %total: i32):
          %more = icmp ult %i, %end
          br %more, choose, last
        choose:
          %never = icmp eq %arg, 99
          br %never, wait, latch
        wait:
          barrier
          jump latch
        latch:
          %next = add %i, 1
          %larger = add %total, %i
          jump head(%next, %larger)
        last:
          store %mine, %total align 4
          barrier
          %neighbour = xor %lane, 1
          %theirs = element i32 @out, %neighbour
          %seen: i32 = load %theirs align 4
          barrier
          store %mine, %seen align 4
          %again = add %round, 1
          %goes_on = icmp ult %again, 3
          br %goes_on, outer(%again, %seen), done
        done:
          ret";
    // They part before anyone can abort.
    let early = format!(
        "%low = icmp ult %lane, 2
          br %low, test, last
        test:
          {check}
          %never = icmp eq %loaded, 99
          br %never, wait, last
        wait:
          barrier
          jump last
        last:
          barrier
          store %mine, 5 align 4
          ret"
    );
    [format!("{check}\n{empty_loop}"), format!("{check}\n{uneven_loop}"), early]
        .map(|code| kernel("main", &code))
}

#[test]
fn lanes_may_part_on_their_way_to_a_barrier() {
    for before in parting_kernels() {
        let after = lower(&before, &[0, 1, 2, 3]);
        assert_eq!(count_barriers(&after), 3);
        validate(&[after]);
    }
}

#[test]
fn a_barrier_in_some_iterations_stays_where_it_is() {
    let code = "%bad = icmp eq %lane, %arg
          br %bad, fail, head(0)
        head(%i: i32):
          %due = icmp ugt %i, %loaded
          br %due, wait, latch
        wait:
          barrier
          jump latch
        latch:
          %next = add %i, 1
          %more = icmp ult %next, 4
          br %more, head(%next), done
        done:
          barrier
          store %mine, 1 align 4
          ret
        fail:
          abort";
    assert_eq!(count_barriers(&lower(&kernel("main", code), &[0, 2])), 4);
}

#[test]
fn the_host_learns_of_the_memory_that_tells_the_dead() {
    for (bound, bytes) in [("4", 0), ("%loaded", 16)] {
        let mut context = Context::default();
        (LOWER_ABORTS.run)(&mut counted_loop(bound), &mut context).unwrap();
        assert_eq!(context.kernel.workgroup_bytes, bytes);
    }
}

/// Writes nested statements. Barriers are reached only under conditions that the living agree on.
struct Generator {
    random: Random,
    text: String,
    names: u32,
    /// Values in scope: those that the living agree on, and any.
    agreed: Vec<String>,
    any: Vec<String>,
    /// The latch and the end of each loop around, and whether the workgroup is in step in it.
    loops: Vec<(String, String, bool)>,
}

impl Generator {
    fn name(&mut self) -> String {
        self.names += 1;
        format!("n{}", self.names)
    }

    fn line(&mut self, line: String) {
        writeln!(self.text, "{line}").unwrap();
    }

    fn define(&mut self, code: String) -> String {
        let name = format!("%{}", self.name());
        self.line(format!("{name}{code}"));
        name
    }

    /// A number below `bound`.
    fn number(&mut self, agreed: bool, bound: u32) -> String {
        let pool = if agreed { &self.agreed } else { &self.any };
        let (a, b, salt) =
            (self.random.pick(pool), self.random.pick(&self.agreed), self.random.below(99));
        let sum = self.define(format!(" = add {a}, {salt}"));
        let product = self.define(format!(" = mul {sum}, 7"));
        let mixed = self.define(format!(" = add {product}, {b}"));
        self.define(format!(" = urem {mixed}, {bound}"))
    }

    fn when(&mut self, agreed: bool, one_in: u32, yes: &str, no: &str) {
        let number = self.number(agreed, one_in);
        let cond = self.define(format!(" = icmp eq {number}, 0"));
        self.line(format!("br {cond}, {yes}, {no}"));
    }

    fn block(&mut self, depth: u32, in_step: bool) {
        let scope = (self.agreed.len(), self.any.len());
        for _ in 0..1 + self.random.below(4) {
            self.statement(depth, in_step);
        }
        self.agreed.truncate(scope.0);
        self.any.truncate(scope.1);
    }

    fn statement(&mut self, depth: u32, in_step: bool) {
        let agreed = in_step && self.random.below(4) > 0;
        let [a, b, c, d] = [(); 4].map(|()| self.name());
        let value = self.random.pick(&self.any);
        match self.random.below(if depth == 0 { 7 } else { 13 }) {
            0 | 1 if in_step => self.line("barrier".into()),
            2 => {
                self.when(false, 7, &format!("shared({value})"), &a);
                self.line(format!("{a}:"));
            }
            3 => {
                self.when(agreed && depth == 0, 11, &a, &b);
                self.line(format!("{a}:\nstore %mine, {value} align 4\nabort\n{b}:"));
            }
            4 if !self.loops.is_empty() || agreed => {
                let mut ways = vec![("end".to_owned(), true)];
                for (latch, end, in_step) in &self.loops {
                    ways.extend([(latch.clone(), *in_step), (end.clone(), *in_step)]);
                }
                ways.retain(|&(_, needs_step)| in_step || !needs_step);
                if !ways.is_empty() {
                    let (way, _) = self.random.pick(&ways);
                    self.when(in_step, 5, &way, &a);
                    self.line(format!("{a}:"));
                }
            }
            // The sum shows which invocations have come together again.
            5 => {
                let sum = self.define(": i32 = spirv GroupNonUniformIAdd 3, 0, %bit".into());
                self.record(&sum);
            }
            // A barrier that nobody reaches may stand anywhere.
            6 if self.random.below(4) == 0 => {
                let number = self.random.pick(&["%arg", "%loaded"]);
                let never = self.define(format!(" = icmp eq {number}, 99"));
                self.line(format!("br {never}, {a}, {b}\n{a}:\nbarrier\njump {b}\n{b}:"));
            }
            7..=9 => {
                if self.random.below(4) == 0 {
                    let selector = self.number(agreed, 9);
                    self.line(format!(
                        "switch {selector}, {a}, 1 -> {b}, 2 -> shared(1), 3 -> {b}"
                    ));
                } else {
                    self.when(agreed, 2, &a, &b);
                }
                for arm in [a, b] {
                    self.line(format!("{arm}:"));
                    if self.random.below(4) > 0 {
                        self.block(depth - 1, agreed);
                    }
                    let result = self.number(agreed, 100);
                    self.line(format!("jump {c}({result})"));
                }
                self.line(format!("{c}(%{c}: i32):"));
                self.any.push(format!("%{c}"));
                self.agreed.extend(agreed.then(|| format!("%{c}")));
            }
            10..=12 => {
                let bound = self.number(agreed, 4);
                self.line(format!("jump {a}(0)\n{a}(%{a}: i32):"));
                let more = self.define(format!(" = icmp ule %{a}, {bound}"));
                self.line(format!("br {more}, {b}, {d}\n{b}:"));
                self.any.push(format!("%{a}"));
                self.agreed.extend(agreed.then(|| format!("%{a}")));
                self.loops.push((c.clone(), d.clone(), agreed));
                self.block(depth - 1, agreed);
                self.loops.pop();
                self.line(format!("jump {c}\n{c}:\n%{c} = add %{a}, 1\njump {a}(%{c})\n{d}:"));
            }
            _ => self.record(&value),
        }
    }

    fn record(&mut self, value: &str) {
        let old = self.define(": i32 = load %mine align 4".into());
        let scaled = self.define(format!(" = mul {old}, 31"));
        let sum = self.define(format!(" = add {scaled}, {value}"));
        self.line(format!("store %mine, {sum} align 4"));
        self.any.push(sum);
    }
}

pub fn program(seed: u64) -> Module {
    let mut random = Random(seed);
    let agreed = ["%arg", random.pick(&["%arg", "%loaded"])].map(String::from).to_vec();
    let (any, text, loops) = (vec!["%lane".into()], "%bit = shl 1, %lane\n".into(), Vec::new());
    let mut generator = Generator { random, text, names: 0, agreed, any, loops };
    generator.block(3, true);
    generator.block(2, true);
    let ends = "jump end
        end:
          ret
        shared(%why: i32):
          %slot = add %lane, 8
          %note = element i32 @out, %slot
          %coded = add %why, 1
          store %note, %coded align 4
          abort";
    kernel(&format!("kernel{seed}"), &(generator.text + ends))
}

#[test]
fn random_kernels_keep_their_results_and_their_barriers() {
    for batch in seeds(1) {
        validate(&Vec::from_iter((0..60).map(|n| lower(&program(batch * 60 + n), &[0, 1, 2, 3]))));
    }
}
