use super::{parse, print};
use crate::{Block, Edge, Entity, ErrorKind, Func, Loc, Target, Value, verify};

const EVERYTHING: &str = include_str!("everything.sir");

fn error(text: &str) -> String {
    let error = parse(text).expect_err(text);
    assert_eq!(error.kind, ErrorKind::Invalid);
    error.message
}

#[test]
fn every_construct_survives_a_round_trip() {
    let module = parse(EVERYTHING).unwrap();
    verify(&module, &Target::DEFAULT).unwrap();
    assert_eq!(print(&module), EVERYTHING);
    let windows = format!("\u{feff}{}", EVERYTHING.replace('\n', " ; é\r\n"));
    assert_eq!(print(&parse(&windows).unwrap()), EVERYTHING);
}

#[test]
fn names_order_and_garbage_do_not_show() {
    let text = r#"
        func @f(%x: i8, %y: f32) -> i8, f32, i128 {
        start:
          jump first
        last(%z: i8):
          %f = fadd %y, nan !b
          ret %sum, %f, -2 !a
        dead:
          jump last(1)
        first:
          %sum = add %x, -1
          jump last(0x10)
        }
        !unused = "u.rs":1:1
        !a = "a.rs":1:2
        !b = "a.rs":1:2"#;
    let expected = r#"func @f(%0: i8, %1: f32) -> i8, f32, i128 {
  jump b1
b1:
  %2: i8 = add %0, 255
  jump b2(16)
b2(%3: i8):
  %4: f32 = fadd %1, 0x7fc00000 !1
  ret %2, %4, 0xfffffffffffffffffffffffffffffffe !1
}

!1 = "a.rs":1:2
"#;
    assert_eq!(print(&parse(text).unwrap()), expected);
}

#[test]
fn errors_give_the_place_and_the_cause() {
    let in_body = |line: &str| error(&format!("func @f(%a: i8) {{\n{line}\nret\n}}"));
    assert_eq!(in_body("%b = add %a, %c"), "line 2, column 15 of the IR: `c` is not defined");
    for (line, cause) in [
        ("%b = add %a, 256", "`256` is not a constant of type i8"),
        ("%a = add %a, 1", "`a` is defined twice"),
        ("%b = zext %a", "needs a type"),
        ("%b: i0 = zext %a", "expected a type"),
        ("%b: i8x0 = zext %a", "expected a type"),
        ("%b = alloca 4 align 3", "a power of two"),
        ("call @g()", "`@g` is not defined"),
        ("frobnicate %a", "expected an instruction"),
        ("ret !1", "a defined location"),
        ("unsupported \"open", "does not end"),
    ] {
        assert!(in_body(line).contains(cause), "{line}: {}", in_body(line));
    }
    assert!(error("func @f() {\nret\n").contains("no closing"));
    assert!(error("func @f()\nglobal @f").contains("defined twice"));
    assert!(error("triple \"\\ff\"").contains("not UTF-8"));
}

#[test]
fn damaged_text_is_refused_or_survives_a_round_trip() {
    let mut refused = 0;
    for (at, c) in EVERYTHING.char_indices().step_by(3) {
        let filler = ["", "é", "9", "\n", "%", "\""][at / 3 % 6];
        let text = [&EVERYTHING[..at], filler, &EVERYTHING[at + c.len_utf8()..]].concat();
        match parse(&text) {
            Ok(module) => {
                let printed = print(&module);
                if verify(&module, &Target::DEFAULT).is_ok() {
                    assert_eq!(print(&parse(&printed).unwrap()), printed);
                }
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100);
}

#[test]
fn broken_ir_prints() {
    let mut module = parse("func @f(%a: i32) {\n%b = add %a, %a\njump x\nx:\nret\n}").unwrap();
    let body = module[Func::new(0)].body.as_mut().unwrap();
    let sum = body[Block::ENTRY].insts[0];
    body[sum].args[1] = Value::new(99);
    body[sum].loc = Loc::new(7);
    body[Block::ENTRY].term.edges[0] = Edge::from(Block::new(50));
    assert_eq!(print(&module), "func @f(%0: i32) {\n  %1: i32 = add %0, %?99 !?\n  jump b?50\n}\n");
    assert!(verify(&module, &Target::DEFAULT).unwrap_err().message.contains("does not exist"));
}
