//! The host's inline assembly: barriers to the optimiser, feature detection, and the few
//! instructions on registers that portable crates use.

use rustc_hash::FxHashMap;
use spirant_ir::{Args, Body, Builder, Module, Op, Rewrite, Type, Value};

use super::machine::Machine;

/// How the mnemonics of x86's later extensions start.
const BEYOND_BASELINE: &[&str] = &[
    "v", "sha1", "sha256", "aes", "pclmul", "pshufb", "crc32", "popcnt", "mulx", "adcx", "adox",
    "pext ", "pdep", "rdrand", "rdseed",
];
/// How much of a template an error quotes.
const MAX_QUOTED: usize = 60;
/// Longer templates and constraint strings are not looked into.
const MAX_LENGTH: usize = 4096;

/// What becomes of an `asm` instruction; nothing if a baseline CPU could not run it.
pub fn lower(
    module: &mut Module,
    b: &mut Builder<'_>,
    asm: Value,
    results: &[Type],
) -> Option<Rewrite> {
    let Op::Asm { text, constraints } = b.body[asm].op else { return Some(Rewrite::Keep) };
    let (text, constraints) = (&module[text], &module[constraints]);
    let statements = statements(text);
    if !statements.is_empty() && module.triple.starts_with("spir") {
        return Some(Rewrite::Keep);
    }
    let is_x86 = module.triple.starts_with("x86_64") || module.triple.contains("86-");
    let any_starts = |start: &&str| statements.iter().any(|line| line.starts_with(start));
    if is_x86 && BEYOND_BASELINE.iter().any(any_starts) && !any_starts(&"j") {
        return None;
    }

    let (args, start) = (b.body[asm].args.clone(), b.body[b.block].insts.len());
    if constraints.len() <= MAX_LENGTH
        && statements.iter().map(String::len).sum::<usize>() <= MAX_LENGTH
        && let Some(values) = run(b, &statements, constraints, &args, results)
    {
        return Some(Rewrite::Results(values));
    }
    b.body[b.block].insts.truncate(start);

    let mut quoted = statements.join("; ");
    if let Some((cut, _)) = quoted.char_indices().nth(MAX_QUOTED) {
        quoted.replace_range(cut.., "...");
    }
    let what = Op::Unsupported(module.names.intern(&format!("host assembly `{quoted}`")));
    b.emit(what, Type::VOID, &[]);
    Some(Rewrite::Results(results.iter().map(|&ty| b.body.undef(ty)).collect()))
}

fn run(
    b: &mut Builder<'_>,
    statements: &[String],
    constraints: &str,
    args: &[Value],
    results: &[Type],
) -> Option<Args> {
    let mut machine = Machine::new(constraints, args, results, b.body)?;
    for statement in statements {
        let (mnemonic, operands) = statement.split_once(' ').unwrap_or((statement, ""));
        let operands: Vec<_> = operands.split_terminator(',').map(str::trim).collect();
        machine.step(b, mnemonic, &operands)?;
    }
    machine.results(b)
}

/// The statements of a template in lower case, with single spaces and no comments.
fn statements(text: &str) -> Vec<String> {
    let (mut code, mut rest) = (String::new(), text);
    while let Some((before, comment)) = rest.split_once("/*") {
        code.push_str(before);
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    code.push_str(rest);
    let lines = code.lines().map(|line| line.split_once("//").map_or(line, |(before, _)| before));
    // A `#` after an instruction marks a number on Arm, but nothing known here takes one.
    let lines = lines.map(|line| line.split_once('#').map_or(line, |(before, _)| before));
    let tidy = |statement: &str| statement.split_whitespace().collect::<Vec<_>>().join(" ");
    let all = lines.flat_map(|line| line.split(';')).map(tidy);
    all.filter(|statement| !statement.is_empty())
        .map(|statement| statement.to_lowercase())
        .collect()
}

/// The types of the results of each `asm` that has several.
pub fn result_types(body: &Body) -> FxHashMap<Value, Vec<Type>> {
    let mut tuples = FxHashMap::<Value, Vec<Type>>::default();
    for inst in body.values.values() {
        if let (Op::Result(n), &[tuple]) = (inst.op, &inst.args[..])
            && let Op::Asm { .. } = body[tuple].op
        {
            let types = tuples.entry(tuple).or_default();
            types.resize(types.len().max(n as usize + 1), inst.ty);
            types[n as usize] = inst.ty;
        }
    }
    tuples
}
