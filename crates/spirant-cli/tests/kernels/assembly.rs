//! Each form of `asm!`. A kernel fills its own row from the invocation's number.

#![no_std]

use core::arch::asm;

use spirant_std::prelude::*;

fn lane() -> u32 {
    global_id().x
}

#[kernel]
pub fn operands(row: &mut [u32; 10]) {
    let (n, x) = (lane(), lane() as f32);
    let (sum, late, moved): (f32, u32, u32);
    let (mut both, mut wide, mut double) = (n, u64::from(n) << 30, f64::from(n));
    let (short, negative): (u16, i32);
    unsafe {
        asm!("{result} = OpFAdd _ {a} {b}", a = in(reg) x, b = in(reg) 0.5f32, result = out(reg) sum);
        asm!("{} = OpIMul typeof{1} {1} {1}", lateout(reg) late, in(reg) n, options(pure, nomem));
        asm!(
            "%u32 = OpTypeInt 32 0 ; a comment",
            "%step = OpConstant %u32 {step}",
            "{scratch} = OpConvertUToF typeof{x} {both}",
            "{both} = OpIAdd _ {both} %step",
            "{both} = OpIAdd _ {both} {both} /* {scratch} */",
            "{moved} = OpNot _ {moved}",
            step = const 3 + 4,
            x = in(reg) x,
            scratch = out(reg) _,
            both = inout(reg) both,
            moved = inout(reg) n => moved,
        );
        asm!("{0} = OpIAdd _ {0} {0}", inout(reg) wide);
        asm!("%k = OpConstant _ 1.5e3", "{0} = OpFMul _ {0} %k", inout(reg) double);
        asm!("%m = OpConstant _ 0xfffe", "{} = OpIMul _ {} %m", out(reg) short, in(reg) n as u16);
        asm!(
            "%m = OpConstant _ -3",
            "{} = OpSMod _ {} %m",
            out(reg) negative,
            in(reg) n as i32,
        );
    }
    let [low, high] = [wide as u32, (wide >> 32) as u32];
    *row = [(sum * 2.0) as u32, late, both, moved, low, high, double as u32, short.into(), negative as u32, 0];
}

#[repr(C)]
#[derive(Default)]
struct Pair {
    count: u32,
    weight: f32,
}

/// Types behind pointers: declared, inferred from other operands, and taken from a variable's size.
#[kernel]
pub fn pointers(table: &[u32], row: &mut [u32; 10]) {
    let (n, x) = (lane(), lane() as f32);
    let (vector, mut doubled) = ([x, 1.0, 2.0, 3.0], [0f32; 4]);
    let (pair, mut swapped) = (Pair { count: n, weight: x + 1.0 }, Pair::default());
    let (dot, picked): (f32, u32);
    let mut product = [0u32; 2];
    unsafe {
        asm!(
            "%v = OpLoad _ {v}",
            "%sum = OpFAdd typeof*{out} %v %v",
            "OpStore {out} %sum",
            "{dot} = OpDot _ %v %sum",
            v = in(reg) &vector,
            out = in(reg) &mut doubled,
            dot = out(reg) dot,
        );
        asm!(
            "%u32 = OpTypeInt 32 0",
            "%f32 = OpTypeFloat 32",
            "%pair = OpTypeStruct %u32 %f32",
            "%old = OpLoad %pair {old} Volatile|Aligned 4",
            "%count = OpCompositeExtract _ %old 0",
            "%weight = OpCompositeExtract _ %old 1",
            "%a = OpConvertFToU %u32 %weight",
            "%b = OpConvertUToF %f32 %count",
            "%new = OpCompositeConstruct %pair %a %b",
            "OpStore {new} %new",
            old = in(reg) &pair,
            new = in(reg) &mut swapped,
        );
        asm!(
            "%at = OpAccessChain _ {table} {n}",
            "{picked} = OpLoad _ %at",
            table = in(reg) table.as_ptr(),
            n = in(reg) n,
            picked = out(reg) picked,
        );
        asm!(
            "%both = OpUMulExtended _ {a} {b}",
            "OpStore {product} %both",
            a = in(reg) n,
            b = in(reg) 0xf000_0000u32,
            product = in(reg) &mut product,
        );
    }
    let [a, _, _, d] = doubled.map(|it| it as u32);
    *row = [a, d, dot as u32, swapped.count, swapped.weight as u32, picked, product[0], product[1], 0, 0];
}

#[inline(never)]
fn negate<T: Default>(value: &T) -> T {
    let mut result = T::default();
    unsafe {
        spirant_std::asm!(
            "%value = OpLoad typeof*{value} {value}",
            "%result = OpFNegate _ %value",
            "OpStore {result} %result",
            value = in(reg) value,
            result = in(reg) &mut result,
        );
    }
    result
}

/// What only the macro takes.
#[kernel]
pub fn any_operand(table: &[u32], row: &mut [u32; 10]) {
    let (n, x) = (lane(), lane() as f32);
    let (is_small, flags, chosen, shuffled, byte): (bool, [bool; 2], u32, [u32; 3], u8);
    let (mut copy, mut turned) = (Pair::default(), [x, 1.0]);
    let picked: &u32;
    unsafe {
        spirant_std::asm!(
            "{is_small} = OpULessThan _ {n} {limit}",
            "{flags} = OpIEqual _ {pair} {other}",
            "{chosen} = OpSelect _ {is_odd} {n} {limit}",
            "{shuffled} = OpVectorShuffle _ {pair} {other} 3 {first} 1",
            "{byte} = OpIMul _ {byte} {byte}",
            "OpCopyMemory {copy} {original}",
            concat!("{picked} = Op", "AccessChain _ {table} {n}"),
            "%f32 = OpTypeFloat 32",
            "%column = OpTypeVector %f32 2",
            "%matrix = OpTypeMatrix %column 2",
            "%zero = OpConstantNull %f32",
            "%two = OpConstant %f32 2",
            "%up = OpConstantComposite %column %zero %two",
            "%right = OpConstantComposite %column %two %two",
            "%turn = OpConstantComposite %matrix %up %right",
            "{turned} = OpMatrixTimesVector _ %turn {turned}",
            n = in(reg) n,
            limit = in(reg) 3u32,
            is_odd = in(reg) n % 2 == 1,
            pair = in(reg) [n, 7],
            other = in(reg) [2u32, 9],
            first = const 0,
            is_small = out(reg) is_small,
            flags = lateout(reg) flags,
            chosen = out(reg) chosen,
            shuffled = out(reg) shuffled,
            byte = inout(reg) n as u8 + 14 => byte,
            copy = in(reg) &mut copy,
            original = in(reg) &Pair { count: n * 3, weight: 0.0 },
            table = in(reg) table,
            picked = out(reg) picked,
            turned = inout(reg) turned,
            options(nostack),
        );
    }
    let bits = u32::from(is_small) | u32::from(flags[0]) << 1 | u32::from(flags[1]) << 2;
    let negated = negate(&[x, 2.0, 3.0])[0] as f64 + negate(&f64::from(n));
    let [a, b, c] = shuffled;
    let [p, q] = turned.map(|it| it as u32);
    *row = [bits, chosen, a * 100 + b * 10 + c, byte.into(), copy.count, *picked, p, q, -negated as u32, 0];
}

#[kernel]
pub fn control(row: &mut [u32; 10]) {
    let n = lane();
    let (triangle, case, root): (u32, u32, f32);
    unsafe {
        asm!(
            "%zero = OpConstant typeof{n} 0",
            "%one = OpConstant typeof{n} 1",
            "OpBranch %start",
            "%start = OpLabel",
            "OpBranch %head",
            "%head = OpLabel",
            "%i = OpPhi _ %zero %start %next %body",
            "%sum = OpPhi _ %zero %start %more %body",
            "%goes = OpULessThan _ %i {n}",
            "OpLoopMerge %end %body None",
            "OpBranchConditional %goes %body %end",
            "%body = OpLabel",
            "%next = OpIAdd _ %i %one",
            "%more = OpIAdd _ %sum %next",
            "OpBranch %head",
            "%end = OpLabel",
            "{triangle} = OpCopyObject _ %sum",
            n = in(reg) n,
            triangle = out(reg) triangle,
        );
        asm!(
            "%pointer = OpTypePointer Function typeof{n}",
            "%cell = OpVariable %pointer Function {n}",
            "%ten = OpConstant _ 10",
            "OpSelectionMerge %end DontFlatten",
            "OpSwitch {n} %end 1 %some 4 %some 2 %twice",
            "%some = OpLabel",
            "OpStore %cell %ten",
            "OpBranch %end",
            "%twice = OpLabel",
            "%sum = OpIAdd _ {n} {n}",
            "OpStore %cell %sum",
            "%end = OpLabel",
            "{case} = OpLoad _ %cell",
            n = in(reg) n,
            case = out(reg) case,
        );
        asm!(
            "%glsl = OpExtInstImport \"GLSL.std.450\"",
            "%root = OpExtInst _ %glsl 31 {square}",
            "OpDecorate %root RelaxedPrecision",
            "{root} = OpExtInst _ %glsl FMax %root {least}",
            square = in(reg) (n * n) as f32,
            least = in(reg) 2f32,
            root = out(reg) root,
        );
        if n > 1000 {
            asm!("OpUnreachable", options(noreturn));
        }
    }
    *row = [triangle, case, (root + 0.5) as u32, 0, 0, 0, 0, 0, 0, 0];
}

/// Each invocation reads what its neighbour wrote, past a barrier in a loop that LLVM would unswitch.
#[kernel(workgroup_size(8))]
pub fn together(total: &[AtomicU32], row: &mut [u32; 10]) {
    let (n, mut seen) = (lane(), 0);
    let (local, votes): (u32, u32);
    unsafe {
        asm!(
            "%u32 = OpTypeInt 32 0",
            "%pointer = OpTypePointer Input %u32",
            "%index = OpVariable %pointer Input",
            "OpDecorate %index BuiltIn LocalInvocationIndex",
            "{local} = OpLoad _ %index",
            "%device = OpConstant %u32 1",
            "%old = OpAtomicIAdd _ {total} %device None {local}",
            local = out(reg) local,
            total = in(reg) &total[0],
        );
        for round in 0..total.len() as u32 {
            let (mine, other) = (if n % 2 == 0 { total[1].load(Ordering::Relaxed) } else { n }, local ^ 1);
            let got: u32;
            asm!(
                "%u32 = OpTypeInt 32 0",
                "%eight = OpConstant %u32 8",
                "%array = OpTypeArray %u32 %eight",
                "%pointer = OpTypePointer Workgroup %array",
                "%cells = OpVariable %pointer Workgroup",
                "%mine = OpAccessChain _ %cells {local}",
                "%other = OpAccessChain _ %cells {other}",
                "OpStore %mine {value}",
                "OpControlBarrier Workgroup Workgroup AcquireRelease | WorkgroupMemory",
                "{got} = OpLoad _ %other",
                "OpControlBarrier Workgroup Workgroup AcquireRelease|WorkgroupMemory",
                local = in(reg) local,
                other = in(reg) other,
                value = in(reg) mine + round,
                got = out(reg) got,
            );
            seen += got;
        }
        asm!(
            "OpCapability GroupNonUniformShuffle",
            "%subgroup = OpConstant _ {scope}",
            "{votes} = OpGroupNonUniformShuffleXor _ %subgroup {n} {one}",
            scope = const 3,
            n = in(reg) n,
            one = in(reg) 1,
            votes = out(reg) votes,
        );
    }
    *row = [local, seen, votes, 0, 0, 0, 0, 0, 0, 0];
}

/// Instructions that stay what they are, and that the interpreter lacks.
#[kernel]
pub fn device_only(row: &mut [u32; 10]) {
    let x = lane() as f32;
    let (packed, determinant, whole, dot): (u32, f32, f32, u32);
    let mut exponent = 0;
    unsafe {
        spirant_std::asm!(
            "OpExtension \"SPV_KHR_integer_dot_product\"",
            "OpCapability DotProduct",
            "OpCapability DotProductInput4x8BitPacked",
            "%glsl = OpExtInstImport \"GLSL.std.450\"",
            "{packed} = OpExtInst _ %glsl PackUnorm4x8 {color}",
            "%matrix = OpTypeMatrix typeof{left} 2",
            "%m = OpCompositeConstruct %matrix {left} {right}",
            "{determinant} = OpExtInst _ %glsl Determinant %m",
            "%parts = OpExtInst _ %glsl ModfStruct {x}",
            "{whole} = OpCompositeExtract _ %parts 1",
            "%rest = OpExtInst _ %glsl Frexp {x} {exponent}",
            "{dot} = OpUDot _ {bytes} {bytes} PackedVectorFormat4x8Bit",
            color = in(reg) [1f32, 0.0, x, 1.0],
            left = in(reg) [x, 1.0],
            right = in(reg) [-2f32, 3.0],
            x = in(reg) x + 1.25,
            bytes = in(reg) 0x0102_0300 + lane(),
            packed = out(reg) packed,
            determinant = out(reg) determinant,
            whole = out(reg) whole,
            exponent = in(reg) &mut exponent,
            dot = out(reg) dot,
        );
    }
    *row = [packed, determinant as u32, whole as u32, exponent, dot, 0, 0, 0, 0, 0];
}

#[kernel]
pub fn strings(row: &mut [u32; 10]) {
    unsafe {
        asm!(
            "%void = OpTypeVoid",
            "%format = OpString \"lane \\\"%u\\\"; $1\\n\"",
            "%printf = OpExtInstImport \"NonSemantic.DebugPrintf\"",
            "%nothing = OpExtInst %void %printf 1 %format {}",
            in(reg) lane(),
        );
    }
    row[0] = 1;
}

/// LLVM would make one sum of these two, in which odd and even lanes take part together.
#[kernel(workgroup_size(8))]
pub fn apart(row: &mut [u32; 10]) {
    let n = lane() % 2;
    let sum: u32;
    if n == 0 {
        unsafe { spirant_std::asm!("{} = OpGroupNonUniformBitwiseOr _ Subgroup Reduce {}", out(reg) sum, in(reg) n) }
        row[1] = 1;
    } else {
        unsafe { spirant_std::asm!("{} = OpGroupNonUniformBitwiseOr _ Subgroup Reduce {}", out(reg) sum, in(reg) n) }
    }
    row[0] = sum;
}
