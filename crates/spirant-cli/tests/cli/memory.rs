//! The heap, the stack, pointers and panics, at their limits and beside barriers.

use serde_json::{Value, json};

use crate::harness::{APIS, Folder, fixture, is_sweep, random_words, words_arg, words_of};

fn run(api: &str, entry: &str, args: &[&str]) -> Value {
    Folder::new().run(api, &[&[&*fixture("kernels/memory.rs"), "--entry", entry], args].concat())
}

fn run_everywhere(entry: &str, args: &[&str]) -> Value {
    let input = fixture("kernels/memory.rs");
    Folder::new().run_everywhere(&[&[&*input, "--entry", entry], args].concat())
}

/// Each panic's invocation and message.
fn panics_of(json: &Value) -> Vec<(u64, &str)> {
    let panics = json["panics"].as_array().unwrap().iter();
    panics
        .map(|it| (it["invocation"][0].as_u64().unwrap(), it["message"].as_str().unwrap()))
        .collect()
}

#[test]
fn a_million_allocations_fit_a_small_heap() {
    for api in APIS {
        // An unoptimised interpreter would take minutes.
        let rounds = if api == "--api=cpu" && !is_sweep() { 20_000 } else { 1_000_000 };
        let json = run(api, "reuse", &["--heap-size=256", &words_arg(&[rounds])]);
        assert_eq!(words_of(&json, 0), [(0..rounds).fold(0, u32::wrapping_add)], "{api}");
    }
}

/// The second of three invocations needs more than 1 KiB of `setting`, and less than 64 KiB.
fn expect_exhaustion(entry: &str, setting: &str, result: fn(u32) -> u32) {
    let inputs = [3, 200, 5];
    for api in APIS {
        let json = run(api, entry, &[&format!("{setting}=1K"), &words_arg(&inputs)]);
        let [(1, message)] = panics_of(&json)[..] else { panic!("{json}") };
        assert!(message.contains(setting), "{message}");
        assert_eq!(words_of(&json, 0), [result(3), 200, result(5)], "{api}");
    }
    let json = run_everywhere(entry, &[&format!("{setting}=64K"), &words_arg(&inputs)]);
    assert_eq!((panics_of(&json), words_of(&json, 0)), (vec![], inputs.map(result).to_vec()));
}

#[test]
fn a_full_heap_stops_one_invocation_until_it_is_raised() {
    expect_exhaustion("hoard", "--heap-size", |count| (1..=count).sum());
}

#[test]
fn a_full_stack_stops_one_invocation_until_it_is_raised() {
    fn descend(depth: u32, above: u32) -> u32 {
        let here = above + depth;
        if depth == 0 { here } else { descend(depth - 1, here) ^ here }
    }
    expect_exhaustion("deep", "--stack-size", |depth| descend(depth, 0));
}

#[test]
fn a_million_invocations_each_have_a_heap() {
    for api in APIS {
        let count = if api == "--api=cpu" && !is_sweep() { 5_000 } else { 1_000_000 };
        let json = run(api, "many_heaps", &["--arg=u32[1]", &format!("--threads={count}")]);
        assert_eq!(words_of(&json, 0), [count], "{api}");
    }
}

#[test]
fn a_panic_ahead_of_a_barrier_leaves_the_others_alone() {
    // Some of the first workgroup panic, all of the second, and none of the third.
    let inputs: Vec<u32> = (1..=64).chain([10; 64]).chain((0..64).map(|n| 5 * n + 1)).collect();
    let panicked = |at: &usize| inputs[*at].is_multiple_of(5);
    let mut wanted = inputs.clone();
    for _ in 0..2 {
        let other = |at: usize| Some(at / 64 * 64 + (at + 21) % 64).filter(|at| !panicked(at));
        let added = |at: usize| other(at).filter(|_| !panicked(&at)).map_or(0, |at| wanted[at]);
        wanted = (0..inputs.len()).map(|at| wanted[at] + added(at)).collect();
    }
    let json = run_everywhere("panic_then_barriers", &[&words_arg(&inputs)]);
    assert_eq!(words_of(&json, 0), wanted);
    let panics = panics_of(&json);
    assert!(panics.iter().map(|it| it.0 as usize).eq((0..inputs.len()).filter(panicked)));
    assert_eq!(panics[1].1, "10 is round");
}

#[test]
fn a_recursive_function_may_have_a_barrier() {
    fn fold(words: &[u32]) -> u32 {
        match words.split_at(words.len() / 2) {
            ([], only) => only[0],
            (left, right) => fold(left).rotate_left(3) ^ fold(right),
        }
    }
    let inputs = random_words(1, 128);
    let json = run_everywhere("recursive_barriers", &["--arg=u32=11", &words_arg(&inputs)]);
    let wanted: Vec<_> = inputs.chunks(64).flat_map(|group| [fold(&group[..11]); 64]).collect();
    assert_eq!(words_of(&json, 1), wanted);
}

#[test]
fn no_checks_removes_the_panics() {
    let args = [&*words_arg(&[10, 11, 12, 13, 14, 15, 16, 17]), "--arg=u32[]=2,7"];
    let checked = run_everywhere("look_up", &args);
    assert_eq!((panics_of(&checked), words_of(&checked, 1)), (vec![(1, "seven")], vec![12, 7]));
    let unchecked = run_everywhere("look_up", &[args[0], "--arg=u32[]=2,6", "--no-checks"]);
    assert_eq!(words_of(&unchecked, 1), [12, 16]);

    let (folder, input) = (Folder::new(), fixture("kernels/memory.rs"));
    let branches = |flags: &[&str]| {
        folder.spirant(&[&["build", &input, "--entry=look_up", "-ok.spv"], flags].concat()).ok();
        let text = folder.tool("spirv-dis", &["k.spv"]);
        (text.matches("OpBranchConditional").count(), text.contains("seven"))
    };
    let (with, without) = (branches(&[]), branches(&["--no-checks"]));
    assert!(with.1 && !without.1 && without.0 < with.0, "{with:?} {without:?}");
}

#[test]
fn one_pointer_may_lead_to_any_kind_of_memory() {
    let choices: Vec<u32> = (0..16).collect();
    let json =
        run_everywhere("anywhere", &[&words_arg(&[0, 1, 2, 3].repeat(16)), &words_arg(&choices)]);
    for (x, (got, buffer)) in
        (0..).zip(words_of(&json, 1).into_iter().zip(words_of(&json, 0).chunks(4)))
    {
        let first = |which| 10 * which + if x % 4 == which { 100 } else { 0 };
        assert_eq!(got, 10 * (x % 4) + x / 4 + 1000 * first(2) + 1_000_000 * first(3), "{x}");
        assert_eq!(buffer, [first(0), 1, 2, 3], "{x}");
    }
}

#[test]
fn a_message_may_quote_any_kind_of_memory() {
    let json = run_everywhere("quote_everything", &["--arg=u32[]=1,2,5,3"]);
    assert_eq!(panics_of(&json), [(3, "id-d [0, 1, 2] 43 [10, 6]")]);
}

#[test]
fn printing_shows_an_element_as_it_was() {
    let json = run_everywhere("print_then_change", &["--arg=u32[]=1,2"]);
    let prints = json["prints"].as_array().unwrap().iter();
    let text: String = prints.map(|print| print["text"].as_str().unwrap()).collect();
    assert_eq!((&*text, &json["args"][0]), ("1 101;2 102;", &json!([201, 202])));
}
