//! A host that binds no report buffer can still see panics, through `DebugPrintf`.
//!
//! That has only numbers. A message that is fixed text round some is printed in full; any other is
//! left out, and only its place is printed.

use spirant_ir::{Builder, Edge, IntCond, Module, Op, Type, Value};
use spirant_reflect::Site;

/// The longest format that is kept, well within what a SPIR-V string can hold.
const MAX_CHARS: usize = 4096;

fn escape(text: &str) -> String {
    let kept = text.chars().filter(|&c| c != '\0').take(MAX_CHARS);
    kept.collect::<String>().replace('%', "%%")
}

fn print(module: &mut Module, b: &mut Builder<'_>, format: &str, numbers: &[Value]) {
    let [set, format] = ["NonSemantic.DebugPrintf", format]
        .map(|text| b.body.intern(Op::Text(module.names.intern(text)), Type::TEXT));
    let operands = [&[set, b.word(1), format], numbers].concat();
    b.emit(Op::Spirv(spirv::Op::ExtInst), Type::VOID, &operands);
}

fn print_site(
    module: &mut Module,
    b: &mut Builder<'_>,
    site: &Site,
    who: &[Value],
    args: &[Value],
) {
    let mut head = if who.is_empty() { "" } else { "invocation (%u, %u, %u) " }.to_owned();
    head += "panicked";
    if !site.file.is_empty() {
        head += &format!(" at {}:{}:{}", escape(&site.file), site.line, site.column);
    }
    let pieces: Vec<_> = site.text.iter().map(|piece| escape(piece)).collect();
    let format = |number: &str| match pieces[..] {
        [] => format!("{head}\n"),
        _ => format!("{head}:\n{}\n", pieces.join(number)),
    };
    let numbers = &args.as_chunks().0[..pieces.len().saturating_sub(1)];
    let short: Vec<_> = who.iter().copied().chain(numbers.iter().map(|&[low, _]| low)).collect();
    let Some(any_high) = numbers.iter().map(|&[_, high]| high).reduce(|x, y| b.or(x, y)) else {
        return print(module, b, &format(""), &short);
    };
    // A 64-bit number would ask the device for Int64.
    let is_long = b.icmp_imm(IntCond::Ne, any_high, 0);
    let halves = numbers.iter().flat_map(|&[low, high]| [high, low]);
    let long: Vec<_> = who.iter().copied().chain(halves).collect();
    b.when(is_long, |b| print(module, b, &format("0x%08x%08x"), &long));
    let is_short = b.not(is_long);
    b.when(is_short, |b| print(module, b, &format("%u"), &short));
}

/// Prints the panic of the site that has this number, among those that are given.
pub(super) fn print_panic<'a>(
    module: &mut Module,
    b: &mut Builder<'_>,
    number: Value,
    sites: impl Iterator<Item = (u64, &'a Site)>,
    (who, args): (&[Value], &[Value]),
) {
    let (start, done) = (b.block, b.body.add_block(&[]));
    let mut cases = Vec::new();
    for (case, site) in sites {
        b.block = b.body.add_block(&[]);
        cases.push((case, Edge::from(b.block)));
        print_site(module, b, site, who, args);
        b.jump(done, &[]);
    }
    b.block = start;
    b.switch(number, done, cases);
    b.block = done;
}
