//! Random kernels in LLVM IR, with no undefined behaviour and one right result.

mod calls;
mod checks;
mod code;
mod control;
mod floats;
mod groups;
mod memory;
mod mix;
mod types;
mod values;

use fastrand::Rng;

use crate::case::{Launch, Param, Passing};
use crate::{Case, Form, Kind};
use code::{Exit, Function, Scope, emit, value};
use groups::{COMMUTING, COUNTERS};
use memory::{Object, SPAN};
use mix::{Mix, Statement};
use types::{I32, Type, integer};

/// What every program may call. A module of several has it once.
pub const DECLARATIONS: &str = "\
declare i32 @__spirv_BuiltInGlobalInvocationId(i32) memory(none) nounwind willreturn
declare i32 @__spirv_BuiltInLocalInvocationId(i32) memory(none) nounwind willreturn
declare i32 @__spirv_BuiltInWorkgroupId(i32) memory(none) nounwind willreturn
declare void @__spirv_ControlBarrier(i32, i32, i32) convergent nounwind
declare void @__spirant_panic(ptr, ptr) noreturn nounwind
declare void @__spirant_print(ptr, ptr) nounwind
declare void @__spirant_location(ptr, i64, i32, i32) nounwind
";

/// How much of an invocation's own element is data to work on. Its results follow.
const OWN_BYTES: u32 = 32;
const MOST_INPUTS: u32 = 60;

struct Generator {
    rng: Rng,
    /// What each of the program's symbols starts with.
    name: String,
    mix: Mix,
    expression_depth: u32,
    workgroup: u32,
    /// Bytes in an element of `input`.
    input_size: u32,
    /// Bytes of `cells` and of `tile` for each invocation.
    cell_size: u32,
    /// Whether `tile` is an array of words, as in a scan, and no object for pointers to lead into.
    has_slots: bool,
    counters: Vec<(&'static str, u32)>,
    /// The kernel's parameters, as a definition or a call has them.
    params: String,
    /// For each function, whether it may have barriers.
    meets: Vec<bool>,
    is_recursive: bool,
    /// Whether it keeps to private memory and plain calls, all that OpenCL allows of such IR.
    is_direct: bool,
    globals: String,
    statics: Vec<Object>,
    sites: u32,
    function: Function,
}

impl Generator {
    fn new(kind: Kind, name: String, mut rng: Rng) -> Self {
        let mix = Mix::new(kind, &mut rng);
        let has_barriers = mix.has(Statement::Exchange);
        let helpers = if mix.has(Statement::Call) { rng.usize(1..4) } else { 0 };
        let meets =
            (0..=helpers).map(|number| has_barriers && (number == 0 || rng.bool())).collect();
        let counter = |_| (COMMUTING[rng.usize(..COMMUTING.len())], 8 << rng.u32(0..5).min(2));
        let counters = (0..COUNTERS).map(counter).collect();
        let names = ["args", "input", "own", "cells", "counters", "tile", "sums"];
        let names = names[..if has_barriers { 7 } else { 5 }].iter();
        let params = Vec::from_iter(names.map(|name| format!("ptr %{name}, i64 %{name}.len")));
        let is_arithmetic = matches!(kind, Kind::Integers | Kind::Floats | Kind::Vectors);
        Self {
            name,
            mix,
            expression_depth: if is_arithmetic { rng.u32(2..4) } else { rng.u32(1..3) },
            workgroup: [1, 2, 3, 4, 4, 12][rng.usize(usize::from(has_barriers)..6)],
            input_size: [1, 2, 4, 4, 8, 12, 16, 16, 32][rng.usize(0..9)],
            cell_size: [SPAN, SPAN, 17, 18, 20][rng.usize(0..5)],
            has_slots: has_barriers && rng.bool(),
            counters,
            params: params.join(", "),
            meets,
            is_recursive: rng.bool() && kind != Kind::Direct,
            is_direct: kind == Kind::Direct,
            globals: String::new(),
            statics: Vec::new(),
            sites: 0,
            function: Function::default(),
            rng,
        }
    }

    fn has_barriers(&self) -> bool {
        self.meets[0]
    }

    fn uses_memory(&self) -> bool {
        use Statement::{Atomic, Copy, Fill, Point, Store, Walk};
        [Store, Copy, Fill, Point, Walk, Atomic].into_iter().any(|it| self.mix.has(it))
    }

    /// Starts a function with the ids, and with the objects that are not its own.
    fn start_function(&mut self, number: usize) {
        let scope = Scope { is_uniform: self.meets[number], trips: 1, ..Scope::default() };
        self.function = Function { number, scope, ..Function::default() };
        for (name, id) in
            [("global", "GlobalInvocation"), ("local", "LocalInvocation"), ("group", "Workgroup")]
        {
            self.function.entry += &format!("  %{name} = call i32 @__spirv_BuiltIn{id}Id(i32 0)\n");
        }
        self.function.uniform = self.variable(I32).slot;
        let own = Object { address: "%own".into(), size: OWN_BYTES, align: 16, is_writable: true };
        self.function.objects = [&self.statics[..], &[own]].concat();
        let parts = [
            ("%cells", "%global", self.uses_memory() && !self.is_direct && self.one_in(2)),
            ("%tile", "%local", self.has_barriers() && !self.has_slots),
        ];
        for (start, id, _) in parts.into_iter().filter(|part| part.2) {
            let size = self.cell_size;
            let address = value!(self, "getelementptr [{size} x i8], ptr {start}, i32 {id}");
            let align = 1 << size.trailing_zeros().min(2);
            self.function.objects.push(Object { address, size, align, is_writable: true });
        }
    }

    fn fill_frame(&mut self, statements: u32) {
        self.function.statements_left = statements;
        for ty in self.mix.types.clone() {
            let variable = self.variable(ty);
            self.function.variables.push(variable);
        }
        for _ in 0..if self.uses_memory() { self.rng.u32(0..3) } else { 0 } {
            self.add_local();
        }
        for _ in 0..if self.mix.has(Statement::Point) { self.rng.u32(1..3) } else { 0 } {
            self.add_pointer();
        }
    }

    fn body(&mut self) {
        while self.function.statements_left > 0 {
            self.statement();
        }
    }

    fn finish_function(&mut self, head: &str) -> String {
        let Function { entry, code, .. } = &self.function;
        let convergent = if self.meets[self.function.number] { "convergent " } else { "" };
        format!("\ndefine internal {head}{convergent}nounwind {{\n{entry}{code}}}\n")
    }

    /// The kernel's function, and the bytes of each invocation's own element.
    fn kernel(&mut self) -> (String, u32) {
        self.start_function(0);
        let statements =
            if self.meets.len() > 1 { self.rng.u32(2..8) } else { self.rng.u32(3..13) };
        self.fill_frame(statements);
        for variable in self.function.variables.clone() {
            self.removable(|this| {
                let loaded = variable.ty.in_memory();
                let loaded = if loaded.bytes() > OWN_BYTES { I32 } else { loaded };
                let offset = this.rng.u32(0..=(OWN_BYTES - loaded.bytes()) / 4) * 4;
                let at = this.offset("%own", &offset.to_string());
                let value = value!(this, "load {loaded}, ptr {at}, align 4");
                let value = this.convert(&value, loaded, variable.ty);
                this.set(&variable, &value);
            });
        }
        let end = self.label();
        self.function.scope.exits.push(Exit { label: end.clone(), is_uniform: self.meets[0] });
        self.body();
        self.jump(&end, &end);
        let size = self.write_results();
        emit!(self, "ret void");
        (self.finish_function(&format!("void @{}.run({}) ", self.name, self.params)), size)
    }

    /// Puts the variables, and most objects that the host cannot see, in the invocation's element.
    fn write_results(&mut self) -> u32 {
        let mut size = OWN_BYTES;
        self.removable(|this| {
            for variable in this.function.variables.clone() {
                this.removable(|this| {
                    let (ty, mut value) = (variable.ty, this.get(&variable));
                    if ty.is_float {
                        value = this.bits_of(&value, ty);
                    }
                    let stored = Type { bits: ty.bits.next_multiple_of(32), ..ty.as_int() };
                    let value = this.resize(&value, ty.as_int(), stored, false);
                    let at = value!(this, "getelementptr i8, ptr %own, i64 {size}");
                    emit!(this, "store {stored} {value}, ptr {at}, align 4");
                    size += stored.bytes();
                });
            }
            // Only stores that fill a vector can become one.
            while !size.is_multiple_of(16) {
                let at = value!(this, "getelementptr i8, ptr %own, i64 {size}");
                emit!(this, "store i32 {size}, ptr {at}");
                size += 4;
            }
        });
        let mut results = self.function.objects.clone();
        results.retain(|it| it.is_writable && it.address != "%own" && !self.one_in(3));
        for Object { address, size: len, align, .. } in results {
            let len = len.min(32);
            self.removable(|this| {
                let to = value!(this, "getelementptr i8, ptr %own, i64 {size}");
                let args = format!("ptr align 16 {to}, ptr align {align} {address}, i64 {len}");
                emit!(this, "call void @llvm.memcpy.p0.p0.i64({args}, i1 false)");
            });
            size += len.next_multiple_of(16);
        }
        size
    }

    fn data(&mut self, len: u32) -> Vec<u8> {
        let pieces = (0..len.div_ceil(4)).map(|_| match self.rng.u32(0..8) {
            0 => (self.rng.f32() * 40.0 - 20.0).to_bits(),
            _ => integer(&mut self.rng, 32) as u32,
        });
        pieces.flat_map(u32::to_le_bytes).take(len as usize).collect()
    }

    fn launch(&mut self, own_size: u32) -> Launch {
        let (workgroup, groups) = (self.workgroup, if self.workgroup > 4 { 1 } else { 2 });
        let slots = workgroup * self.rng.u32(1..=groups);
        let is_whole = self.is_direct || !self.one_in(3);
        let threads = if is_whole { slots } else { slots - self.rng.u32(0..workgroup) };
        let mut args = [(); 4].map(|()| self.rng.u32(0..6));
        for arg in &mut args[2..] {
            if self.one_in(3) {
                *arg = integer(&mut self.rng, 32) as u32;
            }
        }
        let inputs = self.pick(&[0, 1, 4, 6, 12, 25, MOST_INPUTS, MOST_INPUTS, MOST_INPUTS]);
        let (input_size, cell_size) = (self.input_size, self.cell_size);
        let mut buffer = |passing, size: u32, count: u32| Param {
            passing,
            size,
            bytes: self.data(size * count),
        };
        let mut params = vec![
            Param { passing: Passing::Value, size: 16, bytes: args.map(u32::to_le_bytes).concat() },
            buffer(Passing::Read, input_size, inputs),
            buffer(Passing::Own, own_size, threads),
            buffer(Passing::Shared, cell_size, slots),
            buffer(Passing::Shared, 4, COUNTERS),
        ];
        if self.has_barriers() {
            let zeroed = |size| Param { passing: Passing::Workgroup, size, bytes: Vec::new() };
            params.extend([cell_size * workgroup, 4 * COUNTERS].map(zeroed));
        }
        let (checks, is_thorough) = (!self.one_in(5), self.one_in(5));
        Launch { name: self.name.clone(), threads, workgroup, params, checks, is_thorough }
    }
}

/// LLVM refuses a program from which the reducer has deleted definitions that are still used.
fn removable(definitions: &str) -> String {
    format!("; {{\n{definitions}; }}\n")
}

/// The program of this kind for a seed.
pub fn case(kind: Kind, name: String, rng: Rng) -> Case {
    let mut generator = Generator::new(kind, name, rng);
    let has_statics = generator.uses_memory() && !generator.is_direct;
    for _ in 0..if has_statics { generator.rng.u32(0..3) } else { 0 } {
        let is_writable = generator.one_in(2);
        let object = generator.add_static(is_writable);
        generator.statics.push(object);
    }
    let (mut code, own_size) = generator.kernel();
    code.extend((1..generator.meets.len()).map(|number| removable(&generator.helper(number))));
    let support = if generator.sites > 0 {
        removable(&checks::support(&generator.name))
    } else {
        String::new()
    };
    let launch = generator.launch(own_size);
    let optimized = if generator.has_barriers() { Form::Recipe } else { Form::Optimized };
    let form = generator.pick(&[Form::Raw, Form::Promoted, Form::Promoted, optimized, optimized]);
    Case { kind, form, launch, source: [generator.globals, support, code].concat() }
}
