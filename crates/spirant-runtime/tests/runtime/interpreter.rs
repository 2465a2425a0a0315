//! The interpreter behind the same interface.

use spirant_runtime::reflect::ParamKind;
use spirant_runtime::{Arg, Device, InterpreterOptions, Program};

use crate::{assert_refused, download, glsl, kernel, param, program, upload, vulkan};

/// Every invocation stores `a[0] + b[0]` in `out[0]`.
const IR: &str = r#"
global @a space 11 align 4 read_only bind 0 0
global @b space 11 align 4 read_only bind 0 1
global @out space 11 align 4 bind 0 2
func @main() {
  %a: i32 = load @a align 4
  %b: i32 = load @b align 4
  %sum = add %a, %b
  store @out, %sum align 4
  ret
}
entry "main" @main 1 1 1
"#;

fn adder() -> Program {
    let params = vec![
        param("a", ParamKind::Slice, Some(0), None),
        param("b", ParamKind::Single, Some(1), None),
        param("out", ParamKind::Element, Some(2), None),
    ];
    Program::from_ir(IR, kernel([1; 3], 24, params), 0, 0).unwrap()
}

#[test]
fn only_a_buffer_that_is_read_may_be_passed_twice() {
    let device = Device::interpreter(&InterpreterOptions::default()).unwrap();
    let pipeline = device.pipeline(&adder(), "main").unwrap();
    let (input, out) = (upload(&device, [21]), upload(&device, [0, 0]));
    let launch = |args: [_; 3]| pipeline.launch([1; 3], &args.map(Arg::Buffer));
    assert_eq!(launch([&input, &input, &out]).unwrap().wait().unwrap().findings, []);
    assert_eq!(download(&out), [42, 0]);
    assert_refused(launch([&out, &input, &out]), "`out` shares a buffer with `a`");
    assert_refused(launch([&input, &out, &out]), "`b` takes exactly 4 bytes");
}

#[test]
fn the_checker_can_be_turned_off() {
    for check in [true, false] {
        let mut options = InterpreterOptions::default();
        options.check = check;
        let device = Device::interpreter(&options).unwrap();
        let buffers = [1, 2, 0].map(|word| upload(&device, [word]));
        let pipeline = device.pipeline(&adder(), "main").unwrap();
        let launch = pipeline.launch([2, 1, 1], &buffers.each_ref().map(Arg::Buffer)).unwrap();
        let places: Vec<_> =
            launch.wait().unwrap().findings.iter().map(|it| it.places.len()).collect();
        assert_eq!(places, if check { &[2][..] } else { &[] });
    }
}

#[test]
fn each_back_end_takes_its_own_kind_of_program() {
    let interpreter = Device::interpreter(&InterpreterOptions::default()).unwrap();
    let spirv = program(glsl("void main() {}")).unwrap();
    assert_refused(interpreter.pipeline(&spirv, "main"), "cannot run SPIR-V");
    assert_refused(vulkan().pipeline(&adder(), "main"), "runs SPIR-V");
    assert_refused(Program::from_ir("func (", kernel([1; 3], 0, vec![]), 0, 0), "malformed IR");
}
