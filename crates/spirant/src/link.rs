//! Objects, and the linker.
//!
//! ```
//! use spirant::link::Linker;
//!
//! let library = "define i32 @answer() { ret i32 42 }";
//! let kernel = "
//!     declare i32 @answer()
//!     define spir_kernel void @ask(ptr addrspace(1) %out) {
//!       %x = call i32 @answer()
//!       store i32 %x, ptr addrspace(1) %out
//!       ret void
//!     }";
//! let options = spirant::Options::default();
//! let object = Linker::new().add("answer.ll", library.as_bytes()).object(&options)?;
//! let compiled =
//!     Linker::new().add("ask.ll", kernel.as_bytes()).add("answer.spo", &object).compile(&options)?;
//! assert_eq!(compiled.reflection.kernels[0].name, "ask");
//! # Ok::<(), spirant::Diagnostic>(())
//! ```

use std::cell::OnceCell;

use spirant_ir::{Error, ErrorKind, Module, Target};
use spirant_llvm::SymbolInfo;
use spirant_object::{Binary, Program, Reading, Unit, has_address_spaces, linked_triple};

use crate::kernels::{self, Source};
use crate::{Compiled, Diagnostic, Interpreted, Options, launchable};

/// Inputs to be linked: objects, LLVM IR and SPIR-V libraries, in any mix.
///
/// A name that several define stands for the strong definition, or else for the first. What no
/// entry reaches is dropped, and may use what nothing defines.
#[derive(Clone, Debug, Default)]
pub struct Linker<'a> {
    inputs: Vec<(&'a str, &'a [u8])>,
}

/// Whether these are the bytes of an object, of any version.
pub fn is_object(bytes: &[u8]) -> bool {
    matches!(spirant_object::words_of(bytes), Some(Ok(words)) if spirant_object::is_object(&words))
}

impl<'a> Linker<'a> {
    /// A linker with no inputs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an input. `name` is what messages call it.
    pub fn add(&mut self, name: &'a str, bytes: &'a [u8]) -> &mut Self {
        self.inputs.push((name, bytes));
        self
    }

    /// Links, and then does what [`compile`](crate::compile) does.
    ///
    /// # Errors
    ///
    /// As for that, and if a symbol is missing, defined twice, or used with another type than its
    /// own, or an object is damaged or of a later release.
    pub fn compile(&self, options: &Options) -> Result<Compiled, Diagnostic> {
        Linked::new(self, options).run(|source| crate::compile_source(source, options))
    }

    /// Links once, and gives each kernel's name with a module of its own. Stages that share a name
    /// share its module.
    ///
    /// # Errors
    ///
    /// As for [`Self::compile`].
    pub fn compile_each(&self, options: &Options) -> Result<Vec<(String, Compiled)>, Diagnostic> {
        Linked::new(self, options).run(|source| {
            let target = |triple: &str| launchable::rules(options.target.0, triple);
            let chosen =
                kernels::read(source, options.entry.as_deref(), target, options.debug_level())?
                    .chosen;
            let compile = |name: &str| {
                let options = Options { entry: Some(name.into()), ..options.clone() };
                Ok((name.to_owned(), crate::compile_source(source, &options)?))
            };
            kernels::distinct(chosen.iter().map(|(name, _)| &name[..])).map(compile).collect()
        })
    }

    /// Links, and then does what [`compile_for_interpreter`](crate::compile_for_interpreter) does.
    ///
    /// # Errors
    ///
    /// As for [`Self::compile`], but a missing symbol is found only when it is reached.
    #[doc(hidden)]
    pub fn compile_for_interpreter(&self, options: &Options) -> Result<Interpreted, Diagnostic> {
        Linked::new(self, options).run(|source| crate::interpret_source(source, options))
    }

    /// The names of the kernels.
    ///
    /// # Errors
    ///
    /// If an input is malformed, or a symbol is defined twice.
    pub fn kernel_names(&self) -> Result<Vec<String>, Diagnostic> {
        Linked::new(self, &Options::default()).run(kernels::list)
    }

    /// The bytes of one object, for any target, with all that the inputs export and the entry that
    /// `options` names. It keeps the imports that they do not define.
    ///
    /// # Errors
    ///
    /// If an input is malformed, or a symbol is defined twice or used with another type than its own.
    pub fn object(&self, options: &Options) -> Result<Vec<u8>, Diagnostic> {
        let linked = Linked::new(self, options);
        let read = |target| linked.read(|_| target, &|symbol| linked.is_kept(symbol));
        let general = read(Target::DEFAULT)?;
        let direct =
            has_address_spaces(&general.triple).then(|| launchable::direct(Target::OPENCL64));
        let direct = direct.map(read).transpose()?;
        let mut readings = vec![(Reading::General, &general)];
        readings.extend(direct.as_ref().map(|module| (Reading::OpenCl, module)));
        let words = spirant_object::write(&readings).map_err(Diagnostic::of)?;
        Ok(words.iter().flat_map(|word| word.to_le_bytes()).collect())
    }
}

/// The inputs of one call, which are read once for each kind of target.
pub(crate) struct Linked<'a> {
    inputs: &'a [(&'a str, &'a [u8])],
    options: &'a Options,
    triple: OnceCell<String>,
    /// To be lowered, and for OpenCL to take as it is.
    programs: [OnceCell<Program>; 2],
}

enum Parsed<'a> {
    Llvm(Box<spirant_llvm::Input<'a>>),
    Spirv(Binary<'a>),
}

impl Parsed<'_> {
    fn triple(&self) -> &str {
        match self {
            Self::Llvm(input) => input.triple(),
            Self::Spirv(binary) => binary.triple(),
        }
    }
}

/// Says which input an error is in.
fn within(name: &str) -> impl Fn(Error) -> Diagnostic {
    move |mut error| {
        for frame in error.frames.iter_mut().filter(|frame| frame.file.is_empty()) {
            name.clone_into(&mut frame.file);
        }
        error.message = format!("cannot link `{name}`: {}", error.message);
        Diagnostic::of(error)
    }
}

impl<'a> Linked<'a> {
    fn new(linker: &'a Linker<'_>, options: &'a Options) -> Self {
        let (triple, programs) = Default::default();
        Self { inputs: &linker.inputs, options, triple, programs }
    }

    /// Only the passes know which imports they supply, so a missing one is found while compiling.
    fn run<T>(
        &self,
        step: impl FnOnce(Source<'_>) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        step(Source::Linked(self)).map_err(|mut error| {
            let program = self.programs.iter().find_map(OnceCell::get);
            let is_builtin = |name: &str| name.starts_with("llvm.") || name.contains("__spirv_");
            if let (Some(name), Some(program)) = (&error.missing, program)
                && !is_builtin(name)
            {
                let users = kernels::listing(program.importers(name).into_iter());
                error.message = format!("`{name}` is not defined, but is used in {users}");
                let all = kernels::listing(self.inputs.iter().map(|input| input.0));
                error.help = Some(format!("link an input that exports it; the inputs are {all}"));
            }
            error
        })
    }

    /// Whether another input, or the host, may come to use a symbol.
    fn is_kept(&self, symbol: &SymbolInfo<'_>) -> bool {
        let is_entry = symbol.is_function && self.options.entry.as_deref() == Some(symbol.name);
        symbol.is_defined && (symbol.is_exported || symbol.is_kernel || is_entry)
    }

    /// As [`spirant_llvm::Input::read`]. `target` gives the one to read for, from the triple.
    pub fn read(
        &self,
        target: impl FnOnce(&str) -> Target,
        root: &dyn Fn(&SymbolInfo<'_>) -> bool,
    ) -> Result<Module, Diagnostic> {
        let program = self.program(target)?;
        let module = program.read(&|&spirant_object::Definition {
                                        name,
                                        is_function,
                                        is_kernel,
                                        is_exported,
                                    }| {
            root(&SymbolInfo { name, is_function, is_defined: true, is_kernel, is_exported })
        });
        module.map_err(Diagnostic::of)
    }

    fn program(&self, target: impl FnOnce(&str) -> Target) -> Result<&Program, Diagnostic> {
        let cell = |target: &Target| &self.programs[usize::from(target.is_physical())];
        let target = match self.triple.get() {
            Some(triple) => Ok(target(triple)),
            None => Err(target),
        };
        if let Some(program) = target.as_ref().ok().and_then(|target| cell(target).get()) {
            return Ok(program);
        }
        let words = |&(name, bytes): &(&str, &[u8])| {
            spirant_object::words_of(bytes).transpose().map_err(within(name))
        };
        let words: Vec<_> = self.inputs.iter().map(words).collect::<Result<_, _>>()?;
        let mut parsed = Vec::new();
        for (&(name, bytes), words) in self.inputs.iter().zip(&words) {
            let input = match words {
                Some(words) => Binary::parse(words).map(Parsed::Spirv),
                None => spirant_llvm::parse(bytes).map(Box::new).map(Parsed::Llvm),
            };
            parsed.push(input.map_err(within(name))?);
        }
        let triple = || linked_triple(parsed.iter().map(Parsed::triple)).to_owned();
        let target = target.unwrap_or_else(|choose| choose(self.triple.get_or_init(triple)));

        let unit = |(&(name, _), input): (&(&str, _), _)| {
            let module = self.translate(input, &target).map_err(within(name))?;
            Ok(Unit { name: name.to_owned(), module })
        };
        let units = self.inputs.iter().zip(parsed).map(unit).collect::<Result<_, Diagnostic>>()?;
        let program = Program::new(units).map_err(Diagnostic::of)?;
        Ok(cell(&target).get_or_init(|| program))
    }

    fn translate(&self, input: Parsed<'_>, target: &Target) -> Result<Module, Error> {
        let module = match input {
            Parsed::Llvm(mut input) => {
                input.set_debug(self.options.debug_level());
                input.read(target, &|symbol| self.is_kept(symbol))
            }
            Parsed::Spirv(binary) if target.is_physical() => binary.read(Reading::OpenCl),
            Parsed::Spirv(binary) => binary.read(Reading::General),
        }?;
        // The linker trusts the rules that this checks.
        let verified = spirant_ir::verify(&module, target);
        verified.map(|()| module).map_err(|error| Error { kind: ErrorKind::Invalid, ..error })
    }
}
