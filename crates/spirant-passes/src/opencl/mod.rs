//! Front ends can name a device's operations only as external functions and variables.
//!
//! Turns the calls of OpenCL C's built-in functions, of `__spirv_*` and of `llvm.spv.*` into
//! instructions, and loads of `__spirv_BuiltIn*` into [`Op::Builtin`]. Each declaration is resolved
//! once, to a `Plan`. A call whose name is known but whose types fit no form is an error; any
//! other undefined function stays. Afterwards nothing calls the declarations that were resolved.
//!
//! An operation that the IR has becomes that operation, and the rest [`Op::Spirv`] as an OpenCL
//! driver takes them. For other targets `supply-library` must follow.

mod arithmetic;
mod atomics;
mod bits;
mod conversions;
mod enqueue;
mod forms;
mod groups;
mod handles;
mod images;
mod instructions;
mod mangling;
mod math;
mod memory;
mod motion;
mod plan;
mod variables;

use std::cell::OnceCell;

pub(crate) use images::{FIRST_CHANNEL_ORDER, FIRST_CHANNEL_TYPE};
use plan::{Declaration, Found, Miss, Plan};
use spirant_grammar::Kind;
use spirant_ir::{
    Error, Func, FuncFlags, Loc, Module, Op, Result, Rewrite, Table, Target, Type, try_rewrite,
};

use crate::{Context, Pass};

/// See the module.
pub const LOWER_BUILTINS: Pass = Pass { name: "lower-builtins", run };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_BUILTINS];

type Family = fn(&mut Declaration<'_>, &str) -> Found;

/// OpenCL C's library, whose names are always mangled.
const OVERLOADED: &[Family] = &[
    variables::work_item,
    conversions::convert,
    math::relational,
    math::library,
    memory::library,
    atomics::library,
    atomics::barrier,
    images::library,
    bits::library,
    motion::library,
    groups::library,
    enqueue::library,
];

/// What clang calls for the built-ins that are part of the language.
const UNMANGLED: &[Family] = &[
    variables::intrinsic,
    atomics::intrinsic,
    groups::intrinsic,
    memory::runtime,
    images::runtime,
    enqueue::runtime,
];

fn resolve(module: &mut Module, target: &Target, func: Func) -> Found {
    let symbol = module[func].name.clone();
    let demangled = mangling::demangle(&symbol);
    let families = if demangled.is_some() { OVERLOADED } else { UNMANGLED };
    let (name, source) = demangled.unwrap_or((&symbol, Default::default()));
    let is_variadic = module[func].flags.contains(FuncFlags::VARIADIC);
    let mut d = Declaration::new(module, target, func, source);
    let found = if let Some(name) = name.strip_prefix("__spirv_") {
        instructions::instruction(&mut d, name)
    } else if let Some(name) = name.strip_prefix("__builtin_spirv_") {
        conversions::small_float(&mut d, name)
    } else if d.source.iter().any(mangling::Param::is_users) {
        // The user has overloaded the name, in another module.
        Err(Miss::Foreign)
    } else {
        plan::first(families.iter().map(|family| family(&mut d, name)))
    };
    found.and_then(|plan| {
        plan::ensure(plan.fits(&d) && (!is_variadic || name.ends_with("printf")))?;
        Ok(plan)
    })
}

/// The name that a mangled symbol has in OpenCL C.
pub(crate) fn source_name(symbol: &str) -> Option<&str> {
    mangling::demangle(symbol).map(|(name, _)| name)
}

fn refusal(module: &Module, func: Func, miss: Miss) -> Error {
    let function = &module[func];
    let name = source_name(&function.name).unwrap_or(&function.name);
    let list = |types: &[Type]| {
        let spell = |&ty: &Type| match module.compound(ty) {
            Some(spirant_ir::Compound::Spirv(note)) => format!("{:?}", note.op).replace("Type", ""),
            _ => format!("{ty:?}"),
        };
        types.iter().map(spell).collect::<Vec<_>>().join(", ")
    };
    match miss {
        Miss::Types => Error::invalid(format!(
            "the built-in function `{name}` has no form with the types ({}) -> ({})",
            list(&function.signature.params),
            list(&function.signature.results),
        ))
        .help(format!("check the declaration of `{}`", function.name)),
        Miss::NotCallable => {
            Error::unsupported(format!("`{name}` names an instruction that cannot be called"))
        }
        Miss::Unknown | Miss::Foreign => Error::unsupported(format!("unknown built-in `{name}`")),
    }
}

/// Places an error at a line, or failing that in a function.
fn place(mut error: Error, module: &Module, func: Func, loc: Loc) -> Error {
    if loc == Loc::NONE {
        error.message += &format!(", in the function `{}`", module[func].name);
    }
    error.at(module, loc)
}

/// Intel has extensions whose instructions are in no grammar. To a caller who allows one of those,
/// a name of Intel's that is not known here is no mistake: it is left for the linker.
struct Unpublished<'a> {
    target: &'a Target,
    is_allowed: OnceCell<bool>,
    warnings: &'a mut Vec<Error>,
}

impl Unpublished<'_> {
    fn leaves(&mut self, symbol: &str) -> bool {
        let name = mangling::demangle(symbol).map_or(symbol, |(name, _)| name);
        let is_allowed = || {
            let capabilities = Kind::Capability.enumerants().entries();
            let is_known =
                |name| capabilities.iter().any(|it| it.extensions().any(|it| it == name));
            self.target.extensions.iter().any(|it| it.starts_with("SPV_INTEL_") && !is_known(it))
        };
        let leaves = self.target.is_physical()
            && name.contains("INTEL")
            && *self.is_allowed.get_or_init(is_allowed);
        if leaves {
            let message = format!("the unknown built-in `{name}` is left as an import");
            self.warnings.push(Error::unsupported(message).help("link a definition of it"));
        }
        leaves
    }
}

/// For each declaration, where its outcome is in a list.
#[derive(Default)]
struct Plans {
    index: Table<Func, Option<u32>>,
    found: Vec<Found>,
}

impl Plans {
    fn get(&self, func: Func) -> Option<&Found> {
        self.index[func].map(|n| &self.found[n as usize])
    }

    fn plan(&self, func: Func) -> Option<&Plan> {
        self.get(func)?.as_ref().ok()
    }
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let target = &context.settings.target;
    let warnings = &mut context.warnings;
    let mut unpublished = Unpublished { target, is_allowed: OnceCell::new(), warnings };
    variables::lower_loads(module, target, &mut unpublished)?;
    let mut plans = Plans::default();
    for func in module.funcs.keys() {
        let name = &module[func].name;
        let is_reserved = ["_Z", "__", "llvm."].iter().any(|start| name.starts_with(start));
        if module[func].body.is_none() && (is_reserved || name == "printf") {
            match resolve(module, target, func) {
                Err(Miss::Foreign) => {}
                Err(Miss::Unknown) if unpublished.leaves(&module[func].name) => {}
                found => {
                    plans.index[func] = Some(plans.found.len() as u32);
                    plans.found.push(found);
                }
            }
        }
    }
    if !plans.found.is_empty() {
        handles::retype(module, &plans)?;
        lower_calls(module, &plans)?;
    }
    if target.is_physical() {
        enqueue::clear_block_pointers(module);
    }
    Ok(())
}

fn lower_calls(module: &mut Module, plans: &Plans) -> Result<()> {
    let planned = |op| match op {
        Op::Call(callee) => plans.get(callee).map(|found| (callee, found)),
        _ => None,
    };
    module.edit_bodies(|module, func, body| {
        if !body.values.values().any(|inst| planned(inst.op).is_some()) {
            return Ok(());
        }
        try_rewrite(body, |b, value| {
            let loc = b.loc;
            match planned(b.body[value].op) {
                None => return Ok(Rewrite::Keep),
                Some((_, Ok(plan))) => plan.apply(module, b, value).map(Rewrite::Results),
                Some((callee, &Err(miss))) => Err(refusal(module, callee, miss)),
            }
            .map_err(|error| place(error, module, func, loc))
        })
    })
}
