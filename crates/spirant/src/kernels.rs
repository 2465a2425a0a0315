//! Finds the kernels in the input, and reads what they need.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use spirant_ir::debug::Level;
use spirant_ir::{Error, Module, Symbol, Target};
use spirant_llvm::SymbolInfo;
use spirant_passes::HEAP_PREFIX;
use spirant_passes::dialect::shader_name;
use spirant_passes::host::PANIC_HANDLER;

use crate::Diagnostic;
use crate::link::Linked;

/// What is compiled.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Llvm(&'a [u8]),
    Linked(&'a Linked<'a>),
}

/// How many names a message lists.
const LISTED: usize = 24;

fn is_support(symbol: &str) -> bool {
    symbol.starts_with(HEAP_PREFIX) || symbol == PANIC_HANDLER
}

/// The path of the Rust function that a descriptor's symbol names, and the name of its entry.
fn kernel_name(symbol: &str) -> Option<(&str, &str)> {
    spirant_passes::kernel_name(symbol).or_else(|| shader_name(symbol))
}

/// Whether the symbol is a descriptor whose layout has a version that this release does not read.
fn is_foreign(symbol: &str) -> bool {
    ["spirant.kernel.", "spirant.shader."].iter().any(|prefix| {
        let version = symbol.strip_prefix(prefix).and_then(|rest| rest.split_once('.'));
        version.is_some_and(|(version, _)| version.parse::<u32>().is_ok())
    }) && kernel_name(symbol).is_none()
}

fn is_kernel(symbol: &SymbolInfo<'_>) -> bool {
    symbol.is_defined && (symbol.is_kernel || kernel_name(symbol.name).is_some())
}

/// The name of each kernel by its symbol: a Rust function's own, or its path if two share that.
fn names(symbols: &[String]) -> BTreeMap<&str, &str> {
    let spellings = |symbol| kernel_name(symbol).unwrap_or((symbol, symbol));
    let mut counts = BTreeMap::<&str, u32>::new();
    symbols.iter().for_each(|symbol| *counts.entry(spellings(symbol).1).or_default() += 1);
    let name = |symbol| match spellings(symbol) {
        // A shader's host expects that very name, and different stages may share one.
        (path, short) if counts[short] > 1 && shader_name(symbol).is_none() => path,
        (_, short) => short,
    };
    symbols.iter().map(|symbol| (&symbol[..], name(symbol))).collect()
}

pub(crate) fn listing<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut names: Vec<String> = names.map(|name| format!("`{name}`")).collect();
    if let Some(more @ 1..) = names.len().checked_sub(LISTED) {
        names.splice(LISTED.., [format!("and {more} more")]);
    }
    names.join(", ")
}

pub(crate) fn ambiguous(module: &Module, chosen: &[(String, Symbol)]) -> Diagnostic {
    let mut counts = BTreeMap::<&str, u32>::new();
    chosen.iter().for_each(|(name, _)| *counts.entry(name).or_default() += 1);
    // Only their paths tell apart the stages that share a name.
    let names = chosen.iter().map(|(name, root)| match *root {
        Symbol::Global(global) if counts[&name[..]] > 1 => {
            kernel_name(&module[global].name).map_or(&name[..], |(path, _)| path)
        }
        _ => name,
    });
    let help = Some(format!("choose one with --entry: {}", listing(names)));
    Diagnostic { help, ..Diagnostic::usage("more than one kernel could be meant".into()) }
}

/// Reads what `wanted` accepts. Gives also the symbols of all kernels, and of the other functions.
fn scan(
    input: Source<'_>,
    target: impl FnOnce(&str) -> Target,
    debug: Level,
    wanted: impl Fn(&SymbolInfo<'_>) -> bool,
) -> Result<(Module, [Vec<String>; 2]), Diagnostic> {
    let found = RefCell::new([Vec::new(), Vec::new()]);
    let foreign = OnceCell::new();
    let root = |symbol: &SymbolInfo<'_>| {
        if is_foreign(symbol.name) {
            foreign.get_or_init(|| symbol.name.to_owned());
        }
        if is_kernel(symbol) || (symbol.is_function && symbol.is_defined && symbol.is_exported) {
            found.borrow_mut()[usize::from(!is_kernel(symbol))].push(symbol.name.to_owned());
        }
        wanted(symbol)
    };
    let module = match input {
        Source::Linked(linked) => linked.read(target, &root)?,
        Source::Llvm(bytes) => {
            let mut input = spirant_llvm::parse(bytes).map_err(Diagnostic::of)?;
            input.set_debug(debug);
            let target = target(input.triple());
            input.read(&target, &root).map_err(Diagnostic::of)?
        }
    };
    if let Some(symbol) = foreign.get() {
        let error =
            Error::unsupported(format!("`{symbol}` is from another release of spirant-std"));
        let help = concat!("use spirant-std ", env!("CARGO_PKG_VERSION"), ", or a later Spirant");
        return Err(Diagnostic::of(error.help(help)));
    }
    Ok((module, found.into_inner()))
}

pub(crate) fn list(input: Source<'_>) -> Result<Vec<String>, Diagnostic> {
    let (_, [kernels, _]) = scan(input, |_| Target::DEFAULT, Level::None, |_| false)?;
    Ok(distinct(names(&kernels).into_values()).map(str::to_owned).collect())
}

/// Each name once, though several stages have it.
pub(crate) fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let mut seen = BTreeSet::new();
    names.filter(move |&name| seen.insert(name))
}

/// The input, as far as the chosen kernels need it.
#[derive(Default)]
pub(crate) struct Kernels {
    pub module: Module,
    /// The name and the root of each; at least one.
    pub chosen: Vec<(String, Symbol)>,
    /// What passes may come to call.
    pub support: Vec<Symbol>,
}

/// `target` gives the one to read for, from the input's triple.
pub(crate) fn read(
    input: Source<'_>,
    entry: Option<&str>,
    target: impl FnOnce(&str) -> Target,
    debug: Level,
) -> Result<Kernels, Diagnostic> {
    let is_named = |symbol: &str, entry: &str| {
        kernel_name(symbol).is_some_and(|(path, short)| {
            short == entry
                || path
                    .strip_suffix(entry)
                    .is_some_and(|rest| rest.is_empty() || rest.ends_with("::"))
        })
    };
    let (module, [kernels, functions]) = scan(input, target, debug, |symbol| {
        let chosen = entry.map_or(is_kernel(symbol), |entry| {
            is_named(symbol.name, entry) || (symbol.is_function && symbol.name == entry)
        });
        symbol.is_defined && (chosen || is_support(symbol.name))
    })?;
    let funcs = module.funcs.iter().filter(|(_, function)| function.body.is_some());
    let funcs = funcs.map(|(func, function)| (&function.name[..], Symbol::Func(func)));
    let globals =
        module.globals.iter().map(|(global, data)| (&data.name[..], Symbol::Global(global)));
    let symbols: BTreeMap<&str, Symbol> = globals.chain(funcs).collect();
    let support = symbols.iter().filter(|(name, _)| is_support(name));
    let support = support.map(|(_, &symbol)| symbol).collect();

    let names = names(&kernels);
    let mut chosen: Vec<(String, Symbol)> = names
        .iter()
        .filter(|(symbol, _)| entry.is_none_or(|entry| is_named(symbol, entry)))
        .filter_map(|(symbol, &name)| Some((name.to_owned(), *symbols.get(symbol)?)))
        .collect();
    // The shader `main` is no short name for the shader `sky::main`.
    let is_exact = chosen.iter().any(|(name, _)| Some(&name[..]) == entry);
    if is_exact {
        chosen.retain(|(name, _)| Some(&name[..]) == entry);
    }
    match (entry, &chosen[..]) {
        // Stages that share a name go together, and the host chooses by stage.
        (Some(_), [_, _, ..]) if !is_exact => return Err(ambiguous(&module, &chosen)),
        (Some(entry), []) => {
            let function = symbols.get(entry).filter(|symbol| matches!(symbol, Symbol::Func(_)));
            chosen.extend(function.map(|&symbol| (entry.to_owned(), symbol)));
        }
        _ => {}
    }
    if chosen.is_empty() {
        let is_rust = !Vec::is_empty(&support);
        let help = match () {
            () if !names.is_empty() => {
                format!("the kernels are {}", listing(distinct(names.into_values())))
            }
            () if is_rust || functions.is_empty() => {
                "mark a function with `#[spirant_std::kernel]`".into()
            }
            () => format!("--entry can name {}", listing(functions.iter().map(|name| &name[..]))),
        };
        let message = entry.map_or("the input has no kernel".into(), |entry| {
            format!("there is no entry `{entry}`")
        });
        return Err(Diagnostic::of(Error::invalid(message).help(help)));
    }
    Ok(Kernels { module, chosen, support })
}
