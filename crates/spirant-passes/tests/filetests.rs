//! Runs each `tests/filetests/<module>/*.sir` as a test: `cargo test -p spirant-passes --test
//! filetests [NAME]`.
//!
//! A file is a module in the IR's text, with directives in comments that start a line. The module
//! is verified before the first pass and after each, and the output must parse again.
//!
//! | Directive | Meaning |
//! |---|---|
//! | `; passes: a b` | The passes to run, in order. |
//! | `; target: NAME`, `; checks: off`, `; stack-size: N`, `; heap-size: N`, `; debug: full` | Settings. |
//! | `; expected:` | The rest of the file is the output. `BLESS=1` writes or rewrites it. |
//! | `; unchanged` | Instead: the output is the input. |
//! | `; error: TEXT` | Instead: a pass fails with an error that contains the text. |
//! | `; run-only` | Instead: the `run` lines alone judge the output. |
//! | `; warning: TEXT` | Some warning contains the text. With no such line, there is no warning. |
//! | `; run: @f(1, 2.5) == 3, true` | The interpreter gives these results, before and after. |
//! | `; run: @f(0) == abort` | The call aborts, before and after. |
//! | `; run-after: ..` | Like `run`, for input that the interpreter cannot run. |
//!
//! `run` takes one constant per lane, in the types of the input's signature. Where a pass has split
//! or widened parameters and results, the bits are dealt out again, lowest first.

use std::path::{Path, PathBuf};
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};
use spirant_interp::Called;
use spirant_ir::eval::Bits;
use spirant_ir::text::{parse, print};
use spirant_ir::{Block, Module, Target, Type, verify};
use spirant_passes::{Context, Pass};

const MARKER: &str = "; expected:\n";

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/filetests");
    let folders = list(&root).into_iter().filter(|path| path.is_dir());
    let trials = folders.flat_map(|folder| list(&folder)).map(|path| {
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        Trial::test(name.to_string_lossy().replace('\\', "/"), move || check(&path))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}

fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|item| item.unwrap().path()).collect();
    paths.sort();
    paths
}

#[derive(Default)]
struct Test<'a> {
    passes: Vec<&'static Pass>,
    context: Context,
    unchanged: bool,
    run_only: bool,
    error: Option<&'a str>,
    warnings: Vec<&'a str>,
    /// Each with whether it holds of the input too.
    runs: Vec<(&'a str, bool)>,
}

impl<'a> Test<'a> {
    fn new(input: &'a str) -> Result<Self, Failed> {
        let mut test = Self::default();
        for line in input.lines().filter_map(|line| line.strip_prefix("; ")) {
            let (key, text) = line.split_once(':').unwrap_or((line, ""));
            let (settings, text) = (&mut test.context.settings, text.trim());
            match key.trim_end() {
                "passes" => {
                    for name in text.split_whitespace() {
                        let pass = spirant_passes::all().find(|pass| pass.name == name);
                        test.passes.push(pass.ok_or(format!("there is no pass `{name}`"))?);
                    }
                }
                "target" => settings.target = Target::named(text).ok_or("unknown target")?,
                "checks" => settings.checks = text != "off",
                "debug" => settings.debug = parse(&format!("debug {text}"))?.debug.level,
                "stack-size" => settings.stack_size = text.parse()?,
                "heap-size" => settings.heap_size = text.parse()?,
                "unchanged" => test.unchanged = true,
                "run-only" => test.run_only = true,
                "error" => test.error = Some(text),
                "warning" => test.warnings.push(text),
                "run" => test.runs.push((text, true)),
                "run-after" => test.runs.push((text, false)),
                _ => {}
            }
        }
        if test.passes.is_empty() || test.run_only && test.runs.is_empty() {
            return Err("the test needs `; passes:`, and `; run-only` needs `; run:`".into());
        }
        Ok(test)
    }

    /// The output, or nothing after the expected error.
    fn apply(&mut self, mut module: Module) -> Result<Option<Module>, Failed> {
        let target = self.context.settings.target;
        verify(&module, &target).map_err(|error| format!("in the input: {error}"))?;
        for pass in &self.passes {
            if let Err(error) = (pass.run)(&mut module, &mut self.context) {
                let text = format!("{error}\n{}", error.help.as_deref().unwrap_or_default());
                return match self.error {
                    Some(expected) if text.contains(expected) => Ok(None),
                    _ => Err(format!("`{}` failed: {text}", pass.name).into()),
                };
            }
            verify(&module, &target)
                .map_err(|error| format!("after `{}`: {error}\n\n{}", pass.name, print(&module)))?;
        }
        if let Some(expected) = self.error {
            return Err(format!("no pass failed with `{expected}`").into());
        }
        let warnings: Vec<_> = self.context.warnings.iter().map(ToString::to_string).collect();
        let given = |expected: &&str| warnings.iter().any(|warning| warning.contains(expected));
        if !self.warnings.iter().all(given) || self.warnings.is_empty() && !warnings.is_empty() {
            return Err(format!("the warnings were {warnings:#?}").into());
        }
        Ok(Some(module))
    }
}

fn check(path: &Path) -> Result<(), Failed> {
    let file = fs::read_to_string(path)?.replace("\r\n", "\n");
    let (input, expected) = file.split_once(MARKER).unwrap_or((&file, ""));
    let mut test = Test::new(input)?;
    let before = parse(input)?;
    let Some(after) = test.apply(before.clone())? else { return Ok(()) };
    for &(line, runs_before) in &test.runs {
        let first = runs_before.then_some(("before", &before));
        for (stage, module) in first.into_iter().chain([("after", &after)]) {
            run(line, &before, module).map_err(|failed| {
                let cause = failed.message().unwrap_or_default();
                format!("`{line}`, {stage} the passes: {cause}\n\n{}", print(module))
            })?;
        }
    }
    let output = print(&after);
    compare(&output, &print(&parse(&output)?)).map_err(|diff| format!("parsed again, {diff}"))?;
    if test.run_only {
        Ok(())
    } else if test.unchanged {
        Ok(compare(&print(&before), &output)?)
    } else if env::var_os("BLESS").is_some_and(|value| value == "1") {
        Ok(fs::write(path, format!("{}\n\n{MARKER}{output}", input.trim_end()))?)
    } else {
        Ok(compare(expected, &output).map_err(|diff| format!("{diff}\nBLESS=1 accepts this."))?)
    }
}

fn compare(expected: &str, output: &str) -> Result<(), String> {
    if expected == output {
        return Ok(());
    }
    let same = expected.lines().zip(output.lines()).take_while(|(a, b)| a == b).count();
    let [wanted, found] = [expected, output].map(|text| text.lines().nth(same).unwrap_or_default());
    Err(format!("line {} of the output differs:\n-{wanted}\n+{found}\n\n{output}", same + 1))
}

/// Checks a `run` line against `module`. Its constants have the types that they have in `input`.
fn run(line: &str, input: &Module, module: &Module) -> Result<(), Failed> {
    let parts = line.split_once("==").and_then(|(call, results)| {
        let (name, args) = call.trim().strip_prefix('@')?.strip_suffix(')')?.split_once('(')?;
        Some((input.find_func(name)?, module.find_func(name)?, args, results.trim()))
    });
    let (original, func, args, results) = parts.ok_or("expected `@function(..) == ..`")?;
    let [old, new] = [&input[original].signature, &module[func].signature];
    let [old_params, old_results, params, new_results] =
        [&old.params, &old.results, &new.params, &new.results].map(|types| lanes(types));
    let args = deal(&constants(args, &old_params)?, &old_params, &params);
    let found = match spirant_interp::call(module, func, &args)? {
        Called::Returned(found) => Some(deal(&found, &new_results, &old_results)),
        Called::Aborted(_) => None,
    };
    let wanted = (results != "abort").then(|| constants(results, &old_results)).transpose()?;
    if found == wanted { Ok(()) } else { Err(format!("it gave {found:x?}, in hex").into()) }
}

fn lanes(types: &[Type]) -> Vec<Type> {
    types.iter().flat_map(|ty| std::iter::repeat_n(ty.element(), ty.lanes() as usize)).collect()
}

fn width(ty: Type) -> usize {
    if ty.is_ptr() { 64 } else { ty.bits() as usize }
}

/// Reads a list of constants, by having a function return them.
fn constants(text: &str, types: &[Type]) -> Result<Vec<Bits>, Failed> {
    let names: Vec<_> = types.iter().map(|ty| format!("{ty:?}")).collect();
    let arrow = if types.is_empty() { "" } else { "->" };
    let module = parse(&format!("func @f() {arrow} {} {{\nret {text}\n}}", names.join(", ")))?;
    verify(&module, &Target::DEFAULT)?;
    let (_, body) = module.bodies().next().ok_or("there is no body")?;
    let values = body[Block::ENTRY].term.args.iter();
    let words = values.map(|&value| Bits::from_slice(body.const_words(value).unwrap_or_default()));
    Ok(deal(&words.collect::<Vec<_>>(), types, types))
}

/// Gives values other types. One that is longer fills several, and several fill one that is longer.
fn deal(values: &[Bits], from: &[Type], to: &[Type]) -> Vec<Bits> {
    // Each value starts a new 32-bit word, which is how passes split and widen them.
    let mut halves = values.iter().zip(from).flat_map(|(value, &ty)| {
        let half = |n: usize| value.get(n / 2).map_or(0, |word| (word >> (n % 2 * 32)) as u32);
        (0..width(ty).div_ceil(32)).map(half)
    });
    let take = |&ty: &Type| {
        let mut value = Bits::from_elem(0, width(ty).div_ceil(64));
        for (start, half) in (0..width(ty)).step_by(32).zip(&mut halves) {
            let kept = u32::MAX >> (start + 32).saturating_sub(width(ty));
            value[start / 64] |= u64::from(half & kept) << (start % 64);
        }
        value
    };
    to.iter().map(take).collect()
}
