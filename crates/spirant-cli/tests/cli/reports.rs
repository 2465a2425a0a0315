//! How panics, printed text and the checker's findings are shown.

use serde_json::json;

use crate::harness::{APIS, Folder, PANICKED, fixture, words_arg};

#[test]
fn panics_are_grouped_by_site() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    for api in APIS {
        let args =
            ["run", &input, api, "--entry=picky", "--arg=u32[]=2,11,1,12,13", "--save=x=x.npy"];
        let done = folder.spirant(&args).exits(PANICKED);
        assert_eq!(done.stdout, "x: u32[5] = [4, 11, 1, 12, 13]\n");
        let done =
            done.says("invocation 2 panicked at ").says("command.rs:30:5:\none is too few\n");
        done.says("command.rs:31:5:\n11 is too many\nnote: 2 more panicked here: 3, 4\n");
    }
    assert!(folder.names().is_empty());
}

#[test]
fn json_has_each_panic_and_counts_them_all() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    let mut json = folder.run_everywhere(&[&input, "--entry=picky", "--arg=u32[]=2,11"]);
    assert!(json["panics"][0]["file"].take().as_str().unwrap().ends_with("command.rs"));
    let panic = json!({
        "invocation": [1, 0, 0], "message": "11 is too many", "file": null, "line": 31, "column": 5
    });
    assert_eq!(json["panics"], json!([panic]));
    for api in APIS {
        let json = folder.run(api, &[&input, "--entry=picky", &words_arg(&[1; 20_000])]);
        assert_eq!(json["panic_count"], 20_000);
        assert!(json["panics"].as_array().unwrap().len() >= 256);
    }
}

#[test]
fn printed_text_goes_to_standard_output_or_into_the_json() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    let args = [&*input, "--entry=chatty", "--arg=u32[]=8,9"];
    let prints = folder.run_everywhere(&args)["prints"].take();
    assert_eq!(prints[1], json!({"invocation": [1, 0, 0], "text": "x is 9\n"}));
    let done = folder.spirant(&[&["run"][..], &args].concat()).ok();
    assert_eq!(done.stdout, "x is 8\nx is 9\nx: u32[2] = [8, 9]\n");
}

#[test]
fn a_finding_is_an_error_with_both_places() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    let args =
        ["run", &input, "--entry=racy", "--arg=u32[1]", "--threads=2", "--api=cpu", "--json"];
    let done = folder.spirant(&args).exits(1).says("data race");
    assert_eq!(done.stderr.matches("cells[0].set(global_id().x);").count(), 2, "{}", done.stderr);
    assert_eq!(done.json()["findings"][0]["places"].as_array().unwrap().len(), 2);
    let quiet = folder.spirant(&[&args[..], &["--no-race-check"]].concat()).ok();
    assert_eq!(quiet.json()["findings"], json!([]));
}

#[test]
fn a_long_buffer_is_shown_by_its_ends() {
    let words: Vec<_> = (0..100).collect();
    let input = fixture("kernels/add.ll");
    let done =
        Folder::new().spirant(&["run", &input, "--threads=1", "--arg=u32=0", &words_arg(&words)]);
    let ends = "0, 1, 2, 3, 4, 5, 6, 7, ..., 92, 93, 94, 95, 96, 97, 98, 99";
    assert_eq!(done.ok().stdout, format!("words: u32[100] = [{ends}]\n"));
}
