use crate::text::parse;
use crate::{Block, Entity, Func, Module, Target, verify};

fn verdict(module: &Module) -> String {
    verify(module, &Target::DEFAULT).map_or_else(|error| error.message, |()| "valid".to_owned())
}

/// Checks each text, in which `|` ends a line and `F` opens a function, against a piece of its verdict.
fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let text = text.replace("F|", "func @f(%a: i32, %c: i1) {|").replace('|', "\n");
        let verdict = verdict(&parse(&text).unwrap());
        let agrees =
            if *expected == "valid" { verdict == "valid" } else { verdict.contains(expected) };
        assert!(agrees, "{text}\n{verdict}");
    }
}

#[test]
fn an_error_names_the_function_block_and_instruction() {
    check(&[(
        "F|jump x|x:|%b: i32 = add %a, %c|ret|}",
        "invalid IR in function `f`: the operands or the type do not fit the operation \
         (in b1, `%2: i32 = add %0, %1`)",
    )]);
}

#[test]
fn modules() {
    check(&[
        ("global @g size 1 = \"ab\"", "larger"),
        ("global @g size 8 = \"\", 4: @g", "outside"),
        ("global @g size 8 = \"\", 4: relative @g", "valid"),
        ("global @g size 16 = \"\", 0: @g, 4: @g", "overlap"),
        ("global @g size 8 = \"a\", 0: @g", "must be zero"),
        ("func @f()|entry \"e\" @f 1 1 1", "not defined"),
        ("F|ret|}|entry \"e\" @f 1 1 1", "has parameters"),
        ("func @f() {|ret|}|entry \"e\" @f 1 0 1", "empty"),
        ("func @f() {|ret|}|entry \"e\" @f 1 1 1|entry \"e\" @f 1 1 1", "two entries"),
        ("func @f() {|call @f()|ret|}|entry \"e\" @f 1 1 1", "is called"),
        ("func @f(tuple)", "void or tuple"),
    ]);
}

#[test]
fn bodies() {
    check(&[
        ("F|%b = add %b, %a|ret|}", "does not dominate"),
        ("F|br %c, x, y|x:|%b = add %a, 1|jump y|y:|%d = add %b, 1|ret|}", "does not dominate"),
        ("F|%d = add %a, %b|ret|x:|%b = add %a, 1|ret|}", "no reachable block"),
        ("F|jump x(%c)|x(%b: i32):|ret|}", "on an edge"),
        ("F|jump x|x(%b: i32):|ret|}", "on an edge"),
        ("F|top:|jump top|}", "entry block"),
        ("F|br %a, x, x|x:|ret|}", "do not fit the terminator"),
        ("F|ret %a|}", "do not fit the terminator"),
        ("F|switch %c, x, 2 -> x|x:|ret|}", "do not fit the terminator"),
        ("F|switch %a, x, 2 -> x, 2 -> x|x:|ret|}", "two cases"),
        ("F|jump x|x:|%p = alloca 4|ret|}", "fixed alloca"),
        ("F|%b = fadd %a, %a|ret|}", "do not fit the operation"),
        ("F|%b: i32 = zext %a|ret|}", "do not fit the operation"),
        ("F|%b: i16x4 = bitcast %a|ret|}", "do not fit the operation"),
        ("F|%p = ptradd null:ptr, %a|ret|}", "do not fit the operation"),
        ("F|call @f(%a)|ret|}", "do not fit the operation"),
        ("func @g() -> i8, i8|F|%t = call @g()|%b: i32 = result 0 %t|ret|}", "do not fit"),
        ("func @g() -> i8, i8|F|%t = call @g()|%n = add %a, 1|%b = result 0 %t|ret|}", "follow"),
        ("func @g() -> i8, i8|F|%t = call @g()|store null, %t|ret|}", "void or a tuple"),
    ]);
}

#[test]
fn a_value_stands_once_and_a_constant_nowhere() {
    let module = parse("func @f(%a: i32) {\n%b = add %a, 1\nret\n}").unwrap();
    for (constant, rule) in [(false, "two places"), (true, "a constant stands")] {
        let mut module = module.clone();
        let body = module[Func::new(0)].body.as_mut().unwrap();
        let sum = body[Block::ENTRY].insts[0];
        let extra = if constant { body[sum].args[1] } else { sum };
        body[Block::ENTRY].insts.push(extra);
        assert!(verdict(&module).contains(rule));
    }
}

#[test]
fn properties_of_instructions() {
    check(&[
        ("properties scalar|F|%v: i32x2 = vector %a, %a|%b = extract %v, 1|ret|}", "valid"),
        ("properties scalar|F|%v: i32x2 = vector %a, %a|%b = extract %v, %a|ret|}", "SCALAR"),
        ("properties scalar|F|%v: i32x2 = vector %a, %a|%w = add %v, %v|ret|}", "SCALAR"),
        ("properties logical|global @g|F|%p = element i32 @g, %a|store %p, %a|ret|}", "valid"),
        ("properties logical|global @g|F|%p = element f32 @g, %a|store %p, %a|ret|}", "LOGICAL"),
        ("properties logical|global @g|F|store @g, %a|ret|}", "LOGICAL"),
        ("properties logical|F|%p = alloca 4|ret|}", "LOGICAL"),
        ("properties logical|F|jump x(null)|x(%p: ptr):|ret|}", "LOGICAL"),
        ("properties legal|F|%v: i32x2 = vector %a, %a|%b: i64 = bitcast %v|ret|}", "valid"),
        ("properties legal|F|%b: i64 = zext %a|ret|}", "LEGAL"),
        ("properties legal|F|%b = add %c, %c|ret|}", "LEGAL"),
        ("properties legal|F|%b = icmp ult %c, %c|ret|}", "LEGAL"),
        ("properties legal|F|jump x(0)|x(%b: i64):|ret|}", "LEGAL"),
        ("properties no_panics|F|abort|}", "NO_PANICS"),
        ("properties no_panics|F|report panic @f(%a, %c)|ret|}", "NO_PANICS"),
    ]);
}

#[test]
fn structure() {
    for (blocks, expected) in [
        ("selection_merge y|br %c, x, y|x:|jump y|y:|ret", "valid"),
        ("selection_merge z|br %c, x, y|x:|ret|y:|ret|z:|unreachable", "valid"),
        ("br %c, x, y|x:|jump y|y:|ret", "needs a merge"),
        ("selection_merge x|jump x|x:|ret", "does not fit"),
        ("selection_merge y|br %c, x, y|x:|selection_merge y|br %c, y, y|y:|ret", "dominate"),
        ("selection_merge z|br %c, x, y|x:|selection_merge z|br %c, y, y|y:|ret|z:|ret", "share"),
        ("jump h|h:|loop_merge m, l|jump x|x:|br %c, m, l|l:|jump h|m:|ret", "valid"),
        ("jump h|h:|loop_merge m, l|jump x|x:|br %c, h, l|l:|jump h|m:|ret", "back edge"),
        ("jump h|h:|jump h", "back edge"),
    ] {
        check(&[(&format!("properties structured|F|{blocks}|}}"), expected)]);
    }
}
