//! Kernels so large that lavapipe cannot take them as they are.

use std::fmt::Write;

use spirant_runtime::{Arg, Device, Program, VulkanOptions};

/// Runs the body of `@k(ptr %buffer)`, with `%id` for the invocation, on the device. Gives the
/// buffer and the final IR.
#[allow(unsafe_code)]
fn run(body: &str, words: &[u32], threads: u32) -> (Vec<u32>, String) {
    let source = format!(
        "define spir_kernel void @k(ptr %buffer) {{
         entry:
           %id = call i32 @__spirv_BuiltInGlobalInvocationId(i32 0)
           %mine = getelementptr i32, ptr %buffer, i32 %id
           %x = load i32, ptr %mine
           {body}
         }}
         declare i32 @__spirv_BuiltInGlobalInvocationId(i32)"
    );
    let (mut options, (sink, last)) = (spirant::Options::default(), std::sync::mpsc::channel());
    options.dump =
        Some(spirant::Dump::after("structurize", move |ir| sink.send(ir.to_owned()).unwrap()));
    let module = spirant::compile(source.as_bytes(), &options).unwrap().words;
    let device = Device::vulkan(&VulkanOptions::default()).unwrap();
    // SAFETY: the compiler wrote the module, and the kernel stays inside its buffer.
    let program = unsafe { Program::from_spirv(module) }.unwrap();
    let buffer = device
        .buffer(&words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())
        .unwrap();
    let pipeline = device.pipeline(&program, "k").unwrap();
    pipeline.launch([threads, 1, 1], &[Arg::Buffer(&buffer)]).unwrap().wait().unwrap();
    let bytes = buffer.read().unwrap();
    let words = bytes.chunks(4).map(|word| u32::from_le_bytes(word.try_into().unwrap()));
    (words.collect(), last.recv().unwrap())
}

/// lavapipe would nest these cases deeper than the 80 levels that it can keep track of.
#[test]
fn a_loop_round_a_switch_of_many_cases() {
    const CASES: u32 = 120;
    let (mut body, mut arms, mut states, mut hashes) =
        (String::new(), String::new(), String::new(), String::new());
    for n in 0..CASES {
        write!(arms, " i32 {n}, label %case{n}").unwrap();
        write!(states, ", [{}, %case{n}]", n + 7).unwrap();
        write!(hashes, ", [%hash{n}, %case{n}]").unwrap();
        writeln!(body, "case{n}:\n%hash{n} = udiv i32 %mixed, {}\nbr label %head", n + 1).unwrap();
    }
    let body = format!(
        "br label %head
         head:
           %state = phi i32 [%x, %entry]{states}
           %hash = phi i32 [1, %entry]{hashes}
           %mixed = mul i32 %hash, 1000003
           switch i32 %state, label %done [{arms}]
         {body}
         done:
           store i32 %hash, ptr %mine
           ret void"
    );
    let starts: Vec<u32> = (0..=CASES).collect();
    let hash = |&start: &u32| {
        (start..CASES).step_by(7).fold(1u32, |hash, n| hash.wrapping_mul(1_000_003) / (n + 1))
    };
    assert_eq!(run(&body, &starts, CASES + 1).0, starts.iter().map(hash).collect::<Vec<_>>());
}

#[test]
fn hundreds_of_accesses_share_a_few_instructions() {
    const STEPS: u32 = 150;
    const WORDS: u32 = 512;
    let mut body = format!(
        "%table = alloca [{WORDS} x i32]
         call void @llvm.memset.p0.i64(ptr align 4 %table, i8 3, i64 {}, i1 false)
         %x0 = add i32 %x, 0
         br label %step0\n",
        WORDS * 4
    );
    for n in 0..STEPS {
        let next = n + 1;
        writeln!(
            body,
            "step{n}:
               %i{n} = urem i32 %x{n}, 13
               %p{n} = getelementptr i32, ptr %table, i32 %i{n}
               %q{n} = getelementptr i32, ptr %p{n}, i32 {}
               %a{n} = load i32, ptr %p{n}
               %b{n} = load i32, ptr %q{n}
               %c{n} = mul i32 %a{n}, 31
               %d{n} = add i32 %c{n}, %b{n}
               %x{next} = add i32 %d{n}, %x{n}
               %odd{n} = trunc i32 %x{next} to i1
               br i1 %odd{n}, label %write{n}, label %step{next}
             write{n}:
               store i32 %x{next}, ptr %q{n}
               br label %step{next}",
            n % 5
        )
        .unwrap();
    }
    write!(body, "step{STEPS}:\nstore i32 %x{STEPS}, ptr %mine\nret void").unwrap();
    let native = |mut x: u32| {
        let mut table = [0x0303_0303u32; WORDS as usize];
        for n in 0..STEPS as usize {
            let i = x as usize % 13;
            x = table[i].wrapping_mul(31).wrapping_add(table[i + n % 5]).wrapping_add(x);
            if x % 2 == 1 {
                table[i + n % 5] = x;
            }
        }
        x
    };
    let seeds: Vec<u32> = (0..100u32).map(|n| n.wrapping_mul(0x9e37_79b9)).collect();
    let (results, ir) = run(&body, &seeds, 100);
    assert_eq!(results, seeds.into_iter().map(native).collect::<Vec<_>>());
    let accesses = ir.matches("element i32 @arena").count();
    assert!((1..20).contains(&accesses), "{accesses} accesses");
}

/// Kernels that each earn a warning. The earlier are longer, so that threads finish out of order.
fn many_kernels(broken: &[usize]) -> String {
    let mut source = "declare void @missing()
        declare i32 @__spirv_BuiltInLocalInvocationId(i32)
        declare void @__spirv_ControlBarrier(i32, i32, i32)
        !llvm.module.flags = !{!0}
        !0 = !{i32 2, !\"Debug Info Version\", i32 3}
        !1 = !DIFile(filename: \"k.c\", directory: \"\")\n"
        .to_owned();
    for n in 1..=8 {
        let store = format!("store volatile i32 {n}, ptr %buffer\n");
        let call = if broken.contains(&n) { "call void @missing()" } else { "" };
        writeln!(
            source,
            "define spir_kernel void @k{n}(ptr %buffer) !dbg !{n}0 {{
               {stores}
               %id = call i32 @__spirv_BuiltInLocalInvocationId(i32 0)
               %first = icmp eq i32 %id, 0
               br i1 %first, label %wait, label %done
             wait:
               call void @__spirv_ControlBarrier(i32 2, i32 2, i32 264), !dbg !{n}1
               {call}{place}
               br label %done
             done:
               ret void
             }}
             !{n}0 = distinct !DISubprogram(name: \"k{n}\", file: !1, line: {n})
             !{n}1 = !DILocation(line: {n}, column: 1, scope: !{n}0)",
            stores = store.repeat(256 >> n),
            place = if call.is_empty() { String::new() } else { format!(", !dbg !{n}1") },
        )
        .unwrap();
    }
    source
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let lines = |all: &[spirant::Diagnostic]| -> Vec<u32> {
        all.iter().map(|diagnostic| diagnostic.frames[0].line).collect()
    };
    for target in ["vulkan1.2", "opencl64"] {
        let compile = |broken: &[usize], jobs: usize| {
            let mut options = spirant::Options::default();
            (options.target, options.jobs) = (target.parse().unwrap(), jobs.try_into().ok());
            spirant::compile(many_kernels(broken).as_bytes(), &options)
        };
        let alone = compile(&[], 1).unwrap();
        for jobs in [1, 3, 100] {
            let together = compile(&[], jobs).unwrap();
            assert_eq!(together.words, alone.words);
            assert_eq!(lines(&together.log.warnings), [1, 2, 3, 4, 5, 6, 7, 8]);
            assert_eq!(lines(&[compile(&[2, 7], jobs).unwrap_err()]), [2]);
        }
    }
}

#[test]
fn kernels_that_share_a_routine_are_as_they_would_be_alone() {
    let kernel = |name: &str, first: &str, second: &str| {
        format!(
            "define spir_kernel void @{name}(ptr addrspace(1) %p) {{
               %x = load float, ptr addrspace(1) %p
               %y = call float @{first}(float %x)
               %z = call float @{second}(float %y)
               store float %z, ptr addrspace(1) %p
               ret void
             }}\n"
        )
    };
    let source = "target triple = \"spir64\"
        declare float @_Z3logf(float)
        declare float @_Z3erff(float)\n"
        .to_owned()
        + &kernel("a", "_Z3logf", "_Z3erff")
        + &kernel("b", "_Z3erff", "_Z3logf");
    let code_of_b = |entry: Option<&str>| {
        let (mut options, (sink, dumps)) =
            (spirant::Options::default(), std::sync::mpsc::channel());
        options.entry = entry.map(str::to_owned);
        options.dump =
            Some(spirant::Dump::after("structurize", move |ir| sink.send(ir.to_owned()).unwrap()));
        spirant::compile(source.as_bytes(), &options).unwrap();
        let ir = dumps.try_iter().last().unwrap();
        assert!(ir.contains("opencl.log") && ir.contains("opencl.erf"), "{ir}");
        let floats = ir.lines().filter_map(|line| line.split_once(": f32 = "));
        floats.map(|(_, code)| code.split(' ').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(code_of_b(None), code_of_b(Some("b")));
}

/// They are more than one walk finds, and die at different calls, so that registers are reused.
#[test]
fn many_values_wait_for_recursive_calls() {
    const VALUES: u32 = 70;
    let mut body = "%r = call i32 @f(i32 %x)
        store i32 %r, ptr %mine
        ret void
      }
      define i32 @f(i32 %x) {
        %ends = icmp eq i32 %x, 0
        br i1 %ends, label %leaf, label %inner
      leaf:
        ret i32 1
      inner:
        %less = sub i32 %x, 1
        %sum0.0 = add i32 %x, 0\n"
        .to_owned();
    for round in 0..2 {
        for n in 0..VALUES {
            writeln!(body, "%v{round}.{n} = mul i32 %sum{round}.0, {}", 2 * n + 3).unwrap();
        }
        writeln!(body, "%got{round}.0 = call i32 @f(i32 %less)").unwrap();
        for (n, next) in (0..VALUES).zip(1..) {
            writeln!(
                body,
                "%moved{round}.{n} = mul i32 %got{round}.{n}, 31
                 %got{round}.{next} = xor i32 %moved{round}.{n}, %v{round}.{n}"
            )
            .unwrap();
        }
        writeln!(body, "%sum{}.0 = add i32 %got{round}.{VALUES}, %v0.{round}", round + 1).unwrap();
    }
    body += "ret i32 %sum2.0";
    fn native(x: u32) -> u32 {
        let Some(less) = x.checked_sub(1) else { return 1 };
        (0..2).fold(x, |sum, round| {
            let mix = |got: u32, n| got.wrapping_mul(31) ^ sum.wrapping_mul(2 * n + 3);
            (0..VALUES).fold(native(less), mix).wrapping_add(x * (2 * round + 3))
        })
    }
    assert_eq!(run(&body, &[0, 1, 2, 3], 4).0, [0, 1, 2, 3].map(native));
}

/// The second object reaches the access only after more walks than the analysis makes.
#[test]
fn a_long_ring_of_pointers() {
    const POINTERS: u32 = 40;
    let mut body = format!(
        "%near = alloca i32
         %p{POINTERS} = alloca i32
         store i32 1, ptr %near
         store i32 2, ptr %p{POINTERS}
         br label %loop
       loop:
         %count = phi i32 [0, %entry], [%next, %loop]\n"
    );
    for n in 0..POINTERS {
        writeln!(body, "%p{n} = phi ptr [%near, %entry], [%p{}, %loop]", n + 1).unwrap();
    }
    body += "%next = add i32 %count, 1
         %more = icmp ult i32 %count, %x
         br i1 %more, label %loop, label %done
       done:
         %found = load i32, ptr %p0
         store i32 %found, ptr %mine
         ret void";
    assert_eq!(run(&body, &[0, POINTERS - 1, POINTERS, 100], 4).0, [1, 1, 2, 2]);
}
