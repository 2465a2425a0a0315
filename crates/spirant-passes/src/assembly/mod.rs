//! Inline assembly in SPIR-V's text, as rust-gpu writes it.
//!
//! rustc passes a template through untouched, with operands that are values. Needs a module as it
//! was read. Afterwards no `asm` has an opcode of SPIR-V: what the IR can say has become plain IR,
//! and the rest SPIR-V instructions whose types are checked.
//!
//! A template goes through `lex`, `parse`, `check`, `infer` and `emit`.

mod arithmetic;
mod check;
mod composites;
mod constants;
mod emit;
mod flow;
mod generic;
mod infer;
mod lex;
mod memory;
mod parse;
mod places;
mod registers;

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_grammar::Class;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::limits::ASSEMBLY_INSTRUCTIONS;
use spirant_ir::{
    Args, Block, Body, Builder, Error, Exit, Loc, Module, Op, Result, Rewrite, Type, Value,
    rewrite, try_rewrite,
};

use self::check::Assembly;
use self::emit::{Emitter, Shared};
use self::flow::Flow;
use self::places::Sources;
use crate::common::instructions;
use crate::signatures::types::Types;
use crate::{Context, Pass};

/// See the module.
pub const LOWER_ASSEMBLY: Pass = Pass { name: "lower-assembly", run };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_ASSEMBLY];

/// A result whose error has yet to be given its place.
type Located<T> = Result<T, (Error, Loc)>;

/// What the code around an `asm` says of it.
#[derive(Default)]
struct Site {
    /// The type of each result, and whether it is used.
    results: Vec<(Type, bool)>,
    is_noreturn: bool,
}

fn sites(body: &Body) -> FxHashMap<Value, Site> {
    let blocks = reverse_postorder(body);
    let mut used: FxHashSet<Value> =
        blocks.iter().flat_map(|&block| body[block].term.uses()).collect();
    used.extend(instructions(body).flat_map(|value| body[value].args.iter().copied()));
    let mut sites = FxHashMap::<Value, Site>::default();
    for block in blocks.into_iter().map(|block| &body[block]) {
        for &value in &block.insts {
            let (inst, result) = (&body[value], (body.ty(value), used.contains(&value)));
            match inst.op {
                Op::Asm { .. } => {
                    let results = (![Type::VOID, Type::TUPLE].contains(&inst.ty)).then_some(result);
                    let is_noreturn =
                        block.insts.last() == Some(&value) && block.term.exit == Exit::Unreachable;
                    sites.insert(
                        value,
                        Site { results: results.into_iter().collect(), is_noreturn },
                    );
                }
                Op::Result(_) => sites
                    .get_mut(&inst.args[0])
                    .into_iter()
                    .for_each(|site| site.results.push(result)),
                _ => {}
            }
        }
    }
    sites
}

struct Lowering<'a> {
    context: &'a mut Context,
    sources: Sources,
    shared: Shared,
}

impl Lowering<'_> {
    /// Gives the results, unless the assembly is the host's. `original` is the function as it was.
    fn lower(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        original: &Body,
        (asm, site): (Value, &Site),
    ) -> Located<Option<Args>> {
        let Op::Asm { text: template, .. } = b.body[asm].op else { return Ok(None) };
        let (text, whole) = (module[template].to_owned(), b.loc);
        let lines = lex::lines(&text);
        if !lex::is_spirv(&lines) {
            return Ok(None);
        }
        if lines.len() > ASSEMBLY_INSTRUCTIONS {
            let message =
                format!("one `asm!` can have at most {ASSEMBLY_INSTRUCTIONS} instructions");
            return Err((Error::unsupported(message), whole));
        }
        let locs = match self.context.settings.read_sources {
            true => self.sources.locate(module, whole, &lines),
            false => vec![whole; lines.len()],
        };
        let statements = parse::statements(&lines, &locs)?;
        // LLVM gives no column to one instruction that it has made of two.
        let is_merged =
            module.frames(whole).any(|frame| frame.column == 0 && !frame.file.is_empty());
        if is_merged && statements.iter().any(|it| it.entry.class() == Class::NonUniform) {
            let message = "LLVM has merged this subgroup operation with one in another branch";
            let help = "use `spirant_std::asm!`, which keeps them apart";
            return Err((Error::unsupported(message).help(help), whole));
        }
        let mut types = Types::default();
        let registers = registers::read(module, b.body, &mut types, asm, &site.results)
            .map_err(|error| (error, whole))?;
        let mut asm = Assembly::new(module, &statements, registers, types)?;
        for warning in
            asm.infer(original)?.into_iter().map(|(warning, loc)| warning.at(module, loc))
        {
            // Inlining copies assembly.
            let is_new = |old: &Error| {
                (&old.message, old.frames.first()) != (&warning.message, warning.frames.first())
            };
            if self.context.warnings.iter().all(is_new) {
                self.context.warnings.push(warning);
            }
        }
        let (target, shared) = (&self.context.settings.target, &mut self.shared);
        let (flow, values) = (Flow::new(&statements), FxHashMap::default());
        Emitter { module, b, target, shared, template, asm, flow, values }
            .run(site.is_noreturn)
            .map(Some)
    }

    fn function(&mut self, module: &mut Module, body: &mut Body) -> Result<()> {
        let is_spirv =
            |op| matches!(op, Op::Asm { text, .. } if lex::is_spirv(&lex::lines(&module[text])));
        let has_work =
            |value: Value| is_spirv(body[value].op) || registers::is_marker(module, body, value);
        if !body.values.keys().any(has_work) {
            return Ok(());
        }
        let (sites, original) = (sites(body), body.clone());
        try_rewrite(body, |b, value| {
            let Some(site) = sites.get(&value) else { return Ok(Rewrite::Keep) };
            match self.lower(module, b, &original, (value, site)) {
                Ok(results) => Ok(results.map_or(Rewrite::Keep, Rewrite::Results)),
                Err((error, loc)) => Err(error.at(module, loc)),
            }
        })?;
        body[Block::ENTRY].insts.splice(..0, self.shared.allocas.drain(..));
        rewrite(body, |b, value| match registers::is_marker(module, b.body, value) {
            true => Rewrite::Replace(b.body[value].args[0]),
            false => Rewrite::Keep,
        });
        Ok(())
    }
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let mut lowering = Lowering { context, sources: Sources::default(), shared: Shared::default() };
    module.edit_bodies(|module, _, body| lowering.function(module, body))
}
