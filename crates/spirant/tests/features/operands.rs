//! Instructions that are called by name: a right call is valid, and one change makes it an error.

use std::process::Command;

use libtest_mimic::Failed;
use spirant::translate::{Options, translate};

const TYPES: &[(&str, &str)] = &[
    ("INTS", r#"target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)"#),
    ("FLOATS", r#"target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)"#),
    ("WIDE", r#"target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2)"#),
    ("IMAGE", r#"target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)"#),
];

/// A result type, an instruction and its operands; some text in that, and what to put there.
const CALLS: &[(&str, &str, &str)] = &[
    ("void|Store|ptr,i32,i32 2,i32 4", "i32 4", "i32 3"),
    ("void|ControlBarrier|i32 2,i32 2,i32 272", "272", "80"),
    ("void|ControlBarrier|i32 2,i32 2,i32 272", "272", "262"),
    ("i32|GroupNonUniformIAdd|i32 3,i32 3,i32,i32 4", "i32 4", "i32 6"),
    ("i32|GroupNonUniformIAdd|i32 3,i32 3,i32,i32 4", "i32 4", "i32"),
    ("i32|GroupNonUniformIAdd|i32 3,i32 3,i32,i32 4", ",i32 4", ""),
    ("i32|GroupIAdd|i32 2,i32 0,i32", "i32 0", "i32 3"),
    ("<4 x i32>|ImageRead|IMAGE,<2 x i32>,i32 4096", "<4 x i32>", "<4 x float>"),
    ("<4 x i32>|ImageRead|IMAGE,<2 x i32>", "<2 x i32>", "i32"),
    ("<2 x i32>|ImageQuerySizeLod|IMAGE,i32", "<2 x i32>", "<3 x i32>"),
    ("i64|Bitcast|ptr", "i64", "float"),
    ("INTS|IAdd|INTS,INTS", ",INTS", ",i32"),
    ("INTS|IAdd|INTS,INTS", "IAdd", "FAdd"),
    ("INTS|ConvertFToS|FLOATS", "FLOATS", "WIDE"),
    ("FLOATS|CompositeConstruct|float", "|float", "|i32"),
    ("FLOATS|CooperativeMatrixLoadKHR|ptr addrspace(1),i32 0,i64", "i32 0", "i32"),
    ("FLOATS|CooperativeMatrixLoadKHR|ptr addrspace(1),i32 0,i64", "i64", "float"),
    ("i32|IAddSatINTEL|i32,i32", ",i32", ",i64"),
    ("i32|BitwiseFunctionINTEL|i32,i32,i32,i32 150", "i32|B", "float|B"),
    ("<2 x i16>|ConvertFToBF16INTEL|<2 x float>", "<2 x float>", "<4 x float>"),
    ("float|RoundFToTF32INTEL|float", "|float", "|double"),
    ("i32|ExpectKHR|i32,i32 1", "i32 1", "i64 1"),
    ("void|AssumeTrueKHR|i1", "i1", "i32"),
    ("float|ArithmeticFenceEXT|float", "ArithmeticFenceEXT", "BitCastArrayQCOM"),
];

fn source(call: &str) -> String {
    let [result, name, operands] = call.split('|').collect::<Vec<_>>()[..] else {
        panic!("{call}")
    };
    let (mut params, mut types, mut args) = (Vec::new(), Vec::new(), Vec::new());
    for (n, operand) in operands.split(',').enumerate() {
        let constant = operand.split_once(' ').filter(|(_, value)| value.parse::<u32>().is_ok());
        let ty = constant.map_or(operand, |(ty, _)| ty);
        params.push(format!("{ty} %a{n}"));
        args.push(constant.map_or(params[n].clone(), |_| operand.into()));
        types.push(ty);
    }
    let [params, types, args] = [params.join(", "), types.join(", "), args.join(", ")];
    let (define, give) = if result == "void" { ("", "") } else { ("%result = ", "%result") };
    let text = format!(
        "declare {result} @__spirv_{name}({types})
        define {result} @f({params}) {{
          {define}call {result} @__spirv_{name}({args})
          ret {result} {give}
        }}"
    );
    TYPES.iter().fold(text, |text, (short, ty)| text.replace(short, ty))
}

pub fn check() -> Result<(), Failed> {
    let options = Options::from_strings([""; 0], ["-mtriple=spirv64", "--spirv-ext=all"])?;
    for &(call, from, to) in CALLS {
        let right = translate(source(call).as_bytes(), &options);
        let file = super::saved(&right.map_err(|error| format!("{call}: {error}"))?.words)?;
        super::output_of(Command::new("spirv-val").arg(file.path()))?;
        let wrong = call.replace(from, to);
        let reasons = ["has no form", "cannot have", "must be a constant", "cannot be called"];
        match translate(source(&wrong).as_bytes(), &options) {
            Err(error) if reasons.iter().any(|reason| error.message.contains(reason)) => {}
            other => return Err(format!("{wrong} gives {:?}", other.err()).into()),
        }
    }
    Ok(())
}
