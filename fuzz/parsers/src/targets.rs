//! What each target does with an input. A parser that only a pass calls gets it inside a kernel.

use spirant::link::Linker;
use spirant::reflect::{Reflection, Requirements, Shader};
use spirant::translate::{self, Dialect};
use spirant::{DebugInfo, Options};

use crate::faults::{VALIDATES, accepted, report, validate};
use crate::mutate::{self, Mutator};
use crate::{data, seeds};

pub struct Target {
    pub name: &'static str,
    /// Gives `None` where the input is refused.
    pub run: fn(&[u8]) -> Option<()>,
    pub seeds: fn() -> Vec<Vec<u8>>,
    pub mutate: Mutator,
}

pub const TARGETS: &[Target] = &[
    Target { name: "text", run: llvm, seeds: seeds::text, mutate: mutate::text },
    Target { name: "bitcode", run: llvm, seeds: seeds::bitcode, mutate: mutate::bits },
    Target { name: "spirv", run: spirv, seeds: seeds::spirv, mutate: mutate::words },
    Target { name: "object", run: object, seeds: seeds::objects, mutate: mutate::words },
    Target { name: "call", run: call, seeds: seeds::calls, mutate: mutate::call },
    Target { name: "asm", run: asm, seeds: seeds::asm, mutate: mutate::text },
    Target { name: "string", run: string, seeds: seeds::strings, mutate: mutate::text },
    Target { name: "ir", run: ir, seeds: seeds::ir, mutate: mutate::text },
    Target { name: "json", run: json, seeds: seeds::json, mutate: mutate::text },
    Target { name: "flags", run: flags, seeds: seeds::flags, mutate: mutate::text },
    Target { name: "arg", run: arg, seeds: seeds::args, mutate: mutate::text },
];

pub fn bytes_of(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn options(target: &str, debug_info: DebugInfo) -> Options {
    let mut options = Options::default();
    (options.target, options.debug_info) = (target.parse().unwrap(), debug_info);
    options
}

/// As llc, with every extension; to validate, less those that spirv-val does not know.
pub fn translated(input: &[u8], debug_info: DebugInfo) -> Option<Vec<u32>> {
    let extensions = "--spirv-ext=all,-SPV_INTEL_vector_compute,-SPV_INTEL_cache_controls,-SPV_INTEL_global_variable_fpga_decorations";
    let flags = ["-mtriple=spirv64", if *VALIDATES { extensions } else { "--spirv-ext=all" }];
    let mut options = translate::Options::from_strings([""; 0], flags).unwrap();
    (options.thread_stack, options.debug_info) = (None, debug_info);
    let words = accepted(translate::translate(input, &options))?.words;
    validate(&words, "spv1.6");
    Some(words)
}

pub fn compiled(input: &[u8], options: &Options) -> Option<spirant::Compiled> {
    let compiled = accepted(spirant::compile(input, options))?;
    validate(&compiled.words, if options.target.is_opencl() { "spv1.6" } else { "vulkan1.2" });
    Some(compiled)
}

/// For OpenCL and for Vulkan. The length chooses the variant, so that the input stays a plain file.
fn llvm(input: &[u8]) -> Option<()> {
    accepted(spirant::kernel_names(input))?;
    let variant = input.len() / 4;
    let debug_info = if variant.is_multiple_of(2) { DebugInfo::None } else { DebugInfo::Full };
    translated(input, debug_info);
    let target = ["vulkan1.2", "vulkan1.2", "vulkan1.2", "webgpu", "opencl64"][variant % 5];
    compiled(input, &options(target, debug_info)).map(drop)
}

fn spirv(input: &[u8]) -> Option<()> {
    let words = spirant_object::words_of(input)?.ok()?;
    spirant_dis::disassemble(&words).ok()?;
    spirant_dis::annotate(&words, &|_| None).ok()?;
    _ = (Reflection::from_spirv(&words), Requirements::of(&words));
    Shader::from_spirv(&words).iter().flatten().for_each(|shader| drop(shader.to_kernel()));
    linked(input)
}

/// Mends the checksum, which would hide the reader from every mutation.
fn object(input: &[u8]) -> Option<()> {
    /// `OpExtInst`, a type, a result, the set, `End` and the checksum.
    const END_WORDS: usize = 6;
    let mut words = spirant_object::words_of(input)?.ok()?;
    let before = words[..words.len().checked_sub(END_WORDS)?].iter();
    *words.last_mut()? = spirant_object::set::hash(before.copied());
    spirant_dis::annotate(&words, &|_| None).ok()?;
    linked(&bytes_of(&words))
}

fn linked(input: &[u8]) -> Option<()> {
    let mut linker = Linker::new();
    linker.add("input", input);
    accepted(linker.kernel_names())?;
    let debug_info = if input.len().is_multiple_of(8) { DebugInfo::None } else { DebugInfo::Full };
    accepted(linker.object(&Options::default()));
    for (target, environment) in [("opencl64", "spv1.6"), ("vulkan1.2", "vulkan1.2")] {
        let compiled = accepted(linker.compile(&options(target, debug_info)));
        compiled.inspect(|compiled| validate(&compiled.words, environment));
    }
    Some(())
}

fn kernel(declarations: &str, body: &str) -> Option<()> {
    let source = format!(
        "target triple = \"spirv64\"\n{declarations}
        define spir_kernel void @k(ptr addrspace(1) %p, i32 %a, i32 %b, float %c, float %d) {{
          %local = alloca i64
          {body}
          ret void
        }}"
    );
    translated(source.as_bytes(), DebugInfo::None);
    compiled(source.as_bytes(), &Options::default()).map(drop)
}

/// A line each: a name, mangled or not, a result's type, and arguments. An argument is a type, and
/// is then loaded, or a type, `=` and a constant.
fn call(input: &[u8]) -> Option<()> {
    let mut lines = str::from_utf8(input).ok()?.lines();
    let (name, result) = (lines.next()?, lines.next()?);
    let (mut body, mut types, mut arguments) = (String::new(), Vec::new(), Vec::new());
    for (n, line) in lines.enumerate() {
        let (ty, constant) = line.split_once('=').unwrap_or((line, ""));
        types.push(ty);
        if constant.is_empty() {
            body += &format!("%v{n} = load volatile {ty}, ptr addrspace(1) %p\n");
            arguments.push(format!("{ty} %v{n}"));
        } else {
            arguments.push(format!("{ty} {constant}"));
        }
    }
    let call = format!("call spir_func {result} @\"{name}\"({})\n", arguments.join(", "));
    body += &match result {
        "void" => call,
        _ => format!("%r = {call}store {result} %r, ptr addrspace(1) %p"),
    };
    kernel(&format!("declare spir_func {result} @\"{name}\"({})", types.join(", ")), &body)
}

fn escaped(text: &[u8]) -> String {
    text.iter().map(|byte| format!("\\{byte:02x}")).collect()
}

fn asm(input: &[u8]) -> Option<()> {
    let operands = "i32 %a, i32 %b, float %c, float %d, ptr addrspace(1) %p, ptr %local";
    let result = if input.len().is_multiple_of(2) { "i32" } else { "float" };
    let body = format!(
        "%r = call {result} asm \"{}\", \"=r,r,r,r,r,r,r\"({operands})
        store {result} %r, ptr addrspace(1) %p",
        escaped(input)
    );
    kernel("", &body)
}

/// An annotation if it starts as one does, or else a format, which the interpreter also prints.
fn string(input: &[u8]) -> Option<()> {
    let (length, text) = (input.len() + 1, escaped(input));
    let global = format!("@text = private addrspace(2) constant [{length} x i8] c\"{text}\\00\"\n");
    let text = "ptr addrspace(2) @text";
    if input.starts_with(b"{") {
        let rest = format!("{text}, ptr addrspace(2) null, i32 0, ptr addrspace(2) null");
        let body = format!(
            "call void @llvm.var.annotation(ptr %local, {rest})
            %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, {rest})
            %x = load i32, ptr addrspace(1) %q
            store volatile i32 %x, ptr %local"
        );
        return kernel(&global, &body);
    }
    let values = format!("i32 -7, double 2.5, {text}, <2 x i32> <i32 1, i32 2>, i64 9");
    let declarations = global + "declare i32 @printf(ptr addrspace(2), ...)\n";
    let body = format!("call i32 (ptr addrspace(2), ...) @printf({text}, {values})");
    kernel(&declarations, &body)?;
    let source = format!("{declarations}define spir_kernel void @k() {{\n{body}\nret void }}");
    let code = accepted(spirant::compile_for_interpreter(source.as_bytes(), &Options::default()))?;
    let launch = spirant_interp::Launch {
        entry: "k",
        groups: [1; 3],
        push_constants: &[1, 0, 0, 0].repeat(code.kernel.push_constant_bytes as usize / 4),
        buffers: Vec::new(),
        settings: Default::default(),
    };
    spirant_interp::dispatch(&spirant_ir::text::parse(&code.code).unwrap(), launch).ok().map(drop)
}

fn ir(input: &[u8]) -> Option<()> {
    let module = spirant_ir::text::parse(str::from_utf8(input).ok()?).ok()?;
    spirant_ir::verify(&module, &spirant_ir::Target::DEFAULT).ok()?;
    if let Err(error) = spirant_ir::text::parse(&spirant_ir::text::print(&module)) {
        report(format!("printed IR does not parse: {}", error.message));
    }
    Some(())
}

fn json(input: &[u8]) -> Option<()> {
    let reflection = Reflection::from_json(str::from_utf8(input).ok()?).ok()?;
    reflection.shaders.iter().for_each(|shader| drop(shader.to_kernel()));
    if Reflection::from_json(&reflection.to_json()) != Ok(reflection) {
        report("reflection changes on its way through JSON".into());
    }
    Some(())
}

fn flags(input: &[u8]) -> Option<()> {
    for dialect in [Dialect::Llc, Dialect::LlvmSpirv] {
        let mut options = translate::Options::default();
        (options.dialect, options.thread_stack) = (dialect, None);
        let mut words = str::from_utf8(input).ok()?.split([' ', '\n']).map(str::to_owned);
        while let Some(word) = words.next() {
            accepted(options.apply_flag(&word, || words.next()));
        }
        accepted(translate::translate(b"define spir_kernel void @k() { ret void }", &options));
    }
    Some(())
}

fn arg(input: &[u8]) -> Option<()> {
    let array = match input.starts_with(data::npy::MAGIC) {
        true => data::npy::read(input).ok()?,
        false => data::spec::parse(str::from_utf8(input).ok()?).ok()?,
    };
    // A buffer of zeros costs nothing until it is touched.
    if array.bytes.len() < 1 << 16 {
        array.numbers().for_each(|number| drop(number.to_string()));
        data::npy::write(&array).ok()?;
    }
    Some(())
}
