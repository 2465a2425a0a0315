//! The linker. It resolves symbols once, and then copies what some roots reach into one module.

mod copy;
mod types;

use rustc_hash::FxHashMap;
use spirant_ir::{Error, FuncFlags, GlobalFlags, Linkage, Module, Result, Symbol};

/// One input, read and verified.
pub struct Unit {
    /// What messages call it.
    pub name: String,
    /// Its code.
    pub module: Module,
}

/// A function or variable that an input defines.
#[derive(Clone, Copy, Debug)]
pub struct Definition<'a> {
    /// Its symbol.
    pub name: &'a str,
    /// Whether it is a function, and not a variable.
    pub is_function: bool,
    /// Whether it has a kernel's calling convention.
    pub is_kernel: bool,
    /// Whether other inputs can see it.
    pub is_exported: bool,
}

/// A symbol of the unit with this index.
type Place = (usize, Symbol);

/// Inputs whose symbols are resolved.
pub struct Program {
    units: Vec<Unit>,
    /// The definition that each exported name stands for.
    exports: FxHashMap<String, Place>,
}

/// Whether IR for this triple gives its pointers OpenCL's address spaces.
pub fn has_address_spaces(triple: &str) -> bool {
    let arch = triple.split('-').next().unwrap_or_default();
    arch == "spir" || ["spir64", "spirv32", "spirv64"].iter().any(|it| arch.starts_with(it))
}

/// The triple of what is linked from inputs with these. It has address spaces only if all do.
pub fn linked_triple<'a>(mut triples: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let flat = triples.clone().find(|triple| !has_address_spaces(triple));
    flat.or(triples.next()).unwrap_or_default()
}

/// Each Rust crate brings its own copy of the runtime, and any one will do.
fn is_rust_runtime(name: &str) -> bool {
    name.starts_with("spirant.heap.")
        || name == "spirant.panic"
        || name.starts_with("_R") && name.contains("7___rustc")
        || name.starts_with("__rust_")
        || name == "rust_eh_personality"
}

/// What linking needs to know of a function or a variable.
struct Facts<'a> {
    name: &'a str,
    linkage: Linkage,
    is_defined: bool,
    is_kernel: bool,
}

impl<'a> Facts<'a> {
    fn of(module: &'a Module, symbol: Symbol) -> Self {
        let (name, linkage, is_defined, is_kernel) = match symbol {
            Symbol::Func(func) => {
                let it = &module[func];
                (&it.name, it.linkage, it.body.is_some(), it.flags.contains(FuncFlags::KERNEL))
            }
            Symbol::Global(global) => {
                let it = &module[global];
                (&it.name, it.linkage, !it.flags.contains(GlobalFlags::IMPORTED), false)
            }
        };
        Self { name, linkage, is_defined, is_kernel }
    }

    /// Whether its name means the same in all inputs.
    fn is_visible(&self) -> bool {
        !self.name.is_empty() && (self.linkage != Linkage::Internal || self.is_kernel)
    }

    fn is_weak(&self) -> bool {
        self.linkage == Linkage::Weak || is_rust_runtime(self.name)
    }
}

fn symbols(module: &Module) -> impl Iterator<Item = Symbol> + use<> {
    module.globals.keys().map(Symbol::Global).chain(module.funcs.keys().map(Symbol::Func))
}

impl Program {
    /// Finds the definition of each name: the strong one, or else the first.
    pub fn new(units: Vec<Unit>) -> Result<Self> {
        let mut exports: FxHashMap<String, Place> = FxHashMap::default();
        for (n, unit) in units.iter().enumerate() {
            let [theirs, ours] = [&units[0], unit].map(|unit| unit.module.pointer_bits);
            if theirs != ours {
                let (first, name) = (&units[0].name, &unit.name);
                let message =
                    format!("`{first}` has {theirs}-bit pointers, and `{name}` {ours}-bit");
                return Err(Error::invalid(message).help("compile all inputs for one width"));
            }
            for symbol in symbols(&unit.module) {
                let facts = Facts::of(&unit.module, symbol);
                if !(facts.is_defined && facts.is_visible()) {
                    continue;
                }
                let chosen = exports.entry(facts.name.to_owned()).or_insert((n, symbol));
                if *chosen == (n, symbol) || facts.is_weak() {
                    continue;
                }
                let other = &units[chosen.0];
                if !Facts::of(&other.module, chosen.1).is_weak() {
                    let (name, first, second) = (facts.name, &other.name, &unit.name);
                    let message = format!("`{name}` is defined in both `{first}` and `{second}`");
                    return Err(
                        Error::invalid(message).help("rename one, or make it static or weak")
                    );
                }
                *chosen = (n, symbol);
            }
        }
        Ok(Self { units, exports })
    }

    /// One module of the definitions that `root` accepts, and all that they reach. An import that
    /// no input defines stays an import.
    pub fn read(&self, root: &dyn Fn(&Definition<'_>) -> bool) -> Result<Module> {
        let mut roots = Vec::new();
        for (n, unit) in self.units.iter().enumerate() {
            roots.extend(symbols(&unit.module).map(|symbol| (n, symbol)).filter(|&place| {
                let (facts, is_function) = (self.facts(place), matches!(place.1, Symbol::Func(_)));
                let (Facts { name, is_kernel, .. }, is_exported) = (&facts, facts.is_visible());
                // An export hides whatever else has its name.
                let is_chosen = self.exports.get(*name).is_none_or(|&chosen| chosen == place);
                facts.is_defined
                    && is_chosen
                    && root(&Definition { name, is_function, is_kernel: *is_kernel, is_exported })
            }));
        }
        copy::copy(self, &roots)
    }

    /// The names of the inputs that import a symbol.
    pub fn importers(&self, name: &str) -> Vec<&str> {
        let imports = |unit: &&Unit| {
            let mut all = symbols(&unit.module).map(|symbol| Facts::of(&unit.module, symbol));
            all.any(|facts| facts.name == name && !facts.is_defined)
        };
        self.units.iter().filter(imports).map(|unit| &unit.name[..]).collect()
    }

    fn facts(&self, (unit, symbol): Place) -> Facts<'_> {
        Facts::of(&self.units[unit].module, symbol)
    }
}
