//! A short run of the fuzzer, and its reducer on a fault that is put in on purpose.

use std::process::Command;

use spirant_fuzz_programs::{Case, Failure, Kind, Module, Stage, compare_stages, reduce, stages};

fn fuzz(args: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_fuzz-programs"));
    let output = command.args(args).arg("--reduce=0").current_dir(&folder).output().unwrap();
    let [text, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{text}{errors}");
    text.into_owned()
}

#[test]
fn programs_of_each_kind_agree_with_native_code() {
    assert!(fuzz(&["--seeds=0..18", "--on=interpreter"]).contains("18 programs on interpreter: 0"));
    assert!(fuzz(&["--seeds=1", "--kind=csmith", "--on=interpreter"]).contains("\n1 programs"));
}

#[test]
fn pointers_into_several_objects_work_on_a_device() {
    assert!(
        fuzz(&["--seeds=0..12", "--kind=pointers", "--on=interpreter,vulkan"])
            .contains("\n12 programs")
    );
}

/// How a case fails if `inline` makes each `xor` an `or`. Later passes have some of their own.
fn sabotaged(case: &Case, stages: &[Stage]) -> Option<Failure> {
    let module = Module::new(std::slice::from_ref(case)).ok()?;
    let code = std::fs::read(module.path()).unwrap();
    let at_fault = stages.iter().position(|it| it.pass.as_deref() == Some("inline")).unwrap();
    let run = |stage: &Stage| {
        let mut compiled = stage.compile(&code, &case.launch)?;
        if stages[at_fault..].contains(stage) {
            compiled.code = compiled.code.replace("= xor ", "= or ");
        }
        stage.run(compiled, &case.launch)
    };
    compare_stages(stages, &run(&stages[0]).ok()?, run).err()
}

#[test]
fn a_fault_is_reduced_and_its_pass_is_named() {
    let all = stages().unwrap();
    assert!(all.iter().any(|stage| stage.pass.as_deref() == Some("simplify:2")));
    let at_fault = all.iter().find(|it| it.pass.as_deref() == Some("inline")).unwrap();
    let ends = [all[0].clone(), at_fault.clone()];
    let fails = |case: &Case| sabotaged(case, &ends).is_some();
    let cases = (0..40).map(|seed| Case::new(Kind::Graphs, seed).unwrap());
    let case = cases.filter(|case| case.source.lines().count() > 250).find(fails).unwrap();

    let small = Case::from_text(&reduce(case.clone(), fails).to_text().unwrap()).unwrap();
    assert!(small.source.len() * 2 < case.source.len(), "{}", small.source);
    assert!(small.source.contains("xor"), "{}", small.source);
    assert_eq!(sabotaged(&small, &all).unwrap().stage.as_ref(), Some(at_fault));
}

#[test]
fn a_program_that_reaches_unreachable_code_has_no_native_result() {
    let mut case = Case::new(Kind::Graphs, 0).unwrap();
    case.source =
        "define void @p0.run() { unreachable }\ndefine void @next() { ret void }\n".into();
    assert_eq!(Module::new(&[case]).unwrap().run_natively().unwrap(), [None]);
}
