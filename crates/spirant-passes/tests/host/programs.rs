//! Programs that use what only a CPU has. Each takes two sets of 16 bytes and gives one.
#![allow(unsafe_code, reason = "intrinsics, assembly and C functions are what is tested")]

use std::arch::asm;
use std::arch::x86_64::*;

/// Reads the first bytes of one type of plain data as another, padding them with zeros.
#[inline(always)]
fn bits<From: Copy, To: Copy>(value: From) -> To {
    let mut buffer = 0u128;
    const { assert!(size_of::<From>() <= 16 && size_of::<To>() <= 16) };
    // SAFETY: both types fit the buffer, and those used here have no padding or invalid values.
    unsafe {
        (&raw mut buffer).cast::<From>().write(value);
        (&raw const buffer).cast::<To>().read()
    }
}

/// Defines lists of programs, each an expression in the two inputs.
macro_rules! programs {
    (|$a:ident, $b:ident| $($list:ident { $($name:ident $result:expr,)* })*) => {$(
        $(
            #[unsafe(no_mangle)]
            #[allow(unused_unsafe, unused_variables, reason = "not all need all")]
            pub extern "C" fn $name($a: u128, $b: u128) -> u128 {
                // SAFETY: every x86-64 has these instructions, and every pointer is to a local.
                bits(unsafe { $result })
            }
        )*
        pub const $list: &[(&str, extern "C" fn(u128, u128) -> u128)] =
            &[$((stringify!($name), $name)),*];
    )*};
}

unsafe extern "C" {
    fn memcmp(a: *const u128, b: *const u128, len: usize) -> i32;
    fn memchr(bytes: *const u128, byte: i32, len: usize) -> *const u8;
    fn strlen(text: *const u128) -> usize;
    fn strcmp(a: *const u128, b: *const u128) -> i32;
    fn strncmp(a: *const u128, b: *const u128, len: usize) -> i32;
    fn __udivti3(a: u128, b: u128) -> u128;
    fn __modti3(a: i128, b: i128) -> i128;
    fn __multi3(a: i128, b: i128) -> i128;
    fn __ashrti3(a: i128, count: u32) -> i128;
    fn __floattidf(a: i128) -> f64;
    fn __floatuntisf(a: u128) -> f32;
    fn __fixdfti(a: f64) -> i128;
    fn __powisf2(a: f32, power: i32) -> f32;
    fn cbrtf(x: f32) -> f32;
    fn expm1f(x: f32) -> f32;
    fn log1pf(x: f32) -> f32;
    fn asinhf(x: f32) -> f32;
    fn acoshf(x: f32) -> f32;
    fn atanhf(x: f32) -> f32;
    fn hypotf(x: f32, y: f32) -> f32;
    fn fdimf(x: f32, y: f32) -> f32;
    fn fmodf(x: f32, y: f32) -> f32;
    fn frexpf(x: f32, exponent: *mut i32) -> f32;
    fn modff(x: f32, whole: *mut f32) -> f32;
    fn ldexpf(x: f32, exponent: i32) -> f32;
    fn cbrt(x: f64) -> f64;
    fn expm1(x: f64) -> f64;
    fn log1p(x: f64) -> f64;
    fn asinh(x: f64) -> f64;
    fn acosh(x: f64) -> f64;
    fn atanh(x: f64) -> f64;
    fn hypot(x: f64, y: f64) -> f64;
    fn fdim(x: f64, y: f64) -> f64;
    fn fmod(x: f64, y: f64) -> f64;
    fn frexp(x: f64, exponent: *mut i32) -> f64;
    fn modf(x: f64, whole: *mut f64) -> f64;
    fn ldexp(x: f64, exponent: i32) -> f64;
}

programs! {
    |a, b|
    INTRINSICS {
        host_min_ps _mm_min_ps(bits(a), bits(b)),
        host_max_ps _mm_max_ps(bits(a), bits(b)),
        host_min_ss _mm_min_ss(bits(a), bits(b)),
        host_max_ss _mm_max_ss(bits(a), bits(b)),
        host_min_pd _mm_min_pd(bits(a), bits(b)),
        host_max_pd _mm_max_pd(bits(a), bits(b)),
        host_min_sd _mm_min_sd(bits(a), bits(b)),
        host_max_sd _mm_max_sd(bits(a), bits(b)),
        host_cmpeq_ps _mm_cmpeq_ps(bits(a), bits(b)),
        host_cmplt_ps _mm_cmplt_ps(bits(a), bits(b)),
        host_cmple_ps _mm_cmple_ps(bits(a), bits(b)),
        host_cmpunord_ps _mm_cmpunord_ps(bits(a), bits(b)),
        host_cmpneq_ps _mm_cmpneq_ps(bits(a), bits(b)),
        host_cmpnlt_ps _mm_cmpnlt_ps(bits(a), bits(b)),
        host_cmpnle_ps _mm_cmpnle_ps(bits(a), bits(b)),
        host_cmpord_ps _mm_cmpord_ps(bits(a), bits(b)),
        host_cmpgt_ss _mm_cmpgt_ss(bits(a), bits(b)),
        host_cmpnge_ss _mm_cmpnge_ss(bits(a), bits(b)),
        host_cmpneq_pd _mm_cmpneq_pd(bits(a), bits(b)),
        host_cmpge_pd _mm_cmpge_pd(bits(a), bits(b)),
        host_cmplt_sd _mm_cmplt_sd(bits(a), bits(b)),
        host_cmpunord_sd _mm_cmpunord_sd(bits(a), bits(b)),
        host_comieq_ss _mm_comieq_ss(bits(a), bits(b)),
        host_comineq_ss _mm_comineq_ss(bits(a), bits(b)),
        host_comilt_ss _mm_comilt_ss(bits(a), bits(b)),
        host_comile_ss _mm_comile_ss(bits(a), bits(b)),
        host_comigt_ss _mm_comigt_ss(bits(a), bits(b)),
        host_comige_ss _mm_comige_ss(bits(a), bits(b)),
        host_ucomieq_ss _mm_ucomieq_ss(bits(a), bits(b)),
        host_ucomineq_sd _mm_ucomineq_sd(bits(a), bits(b)),
        host_comilt_sd _mm_comilt_sd(bits(a), bits(b)),
        host_ucomige_sd _mm_ucomige_sd(bits(a), bits(b)),
        host_cvtsi32_ss _mm_cvtsi32_ss(bits(a), bits(b)),
        host_cvtsi64_ss _mm_cvtsi64_ss(bits(a), bits(b)),
        host_cvtsi32_sd _mm_cvtsi32_sd(bits(a), bits(b)),
        host_avg_epu8 _mm_avg_epu8(bits(a), bits(b)),
        host_avg_epu16 _mm_avg_epu16(bits(a), bits(b)),
        host_madd_epi16 _mm_madd_epi16(bits(a), bits(b)),
        host_mulhi_epi16 _mm_mulhi_epi16(bits(a), bits(b)),
        host_mulhi_epu16 _mm_mulhi_epu16(bits(a), bits(b)),
        host_sad_epu8 _mm_sad_epu8(bits(a), bits(b)),
        host_packs_epi16 _mm_packs_epi16(bits(a), bits(b)),
        host_packs_epi32 _mm_packs_epi32(bits(a), bits(b)),
        host_packus_epi16 _mm_packus_epi16(bits(a), bits(b)),
        host_sll_epi16 _mm_sll_epi16(bits(a), bits(b)),
        host_sll_epi32 _mm_sll_epi32(bits(a), bits(b)),
        host_sll_epi64 _mm_sll_epi64(bits(a), bits(b)),
        host_srl_epi16 _mm_srl_epi16(bits(a), bits(b)),
        host_srl_epi32 _mm_srl_epi32(bits(a), bits(b)),
        host_srl_epi64 _mm_srl_epi64(bits(a), bits(b)),
        host_sra_epi16 _mm_sra_epi16(bits(a), bits(b)),
        host_sra_epi32 _mm_sra_epi32(bits(a), bits(b)),
        host_adds_epi8 _mm_adds_epi8(bits(a), bits(b)),
        host_subs_epu16 _mm_subs_epu16(bits(a), bits(b)),
        host_movemask_ps _mm_movemask_ps(bits(a)),
        host_movemask_pd _mm_movemask_pd(bits(a)),
        host_movemask_epi8 _mm_movemask_epi8(bits(a)),
        host_cvtss_si32 _mm_cvtss_si32(bits(a)),
        host_cvtss_si64 _mm_cvtss_si64(bits(a)),
        host_cvttss_si32 _mm_cvttss_si32(bits(a)),
        host_cvttss_si64 _mm_cvttss_si64(bits(a)),
        host_cvtsd_si32 _mm_cvtsd_si32(bits(a)),
        host_cvtsd_si64 _mm_cvtsd_si64(bits(a)),
        host_cvttsd_si32 _mm_cvttsd_si32(bits(a)),
        host_cvttsd_si64 _mm_cvttsd_si64(bits(a)),
        host_cvtps_epi32 _mm_cvtps_epi32(bits(a)),
        host_cvttps_epi32 _mm_cvttps_epi32(bits(a)),
        host_cvtpd_epi32 _mm_cvtpd_epi32(bits(a)),
        host_cvttpd_epi32 _mm_cvttpd_epi32(bits(a)),
        host_cvtepi32_ps _mm_cvtepi32_ps(bits(a)),
        host_cvtepi32_pd _mm_cvtepi32_pd(bits(a)),
        host_slli_epi32 _mm_slli_epi32::<5>(bits(a)),
        host_srai_epi16 _mm_srai_epi16::<20>(bits(a)),
        host_maskmove {
            let mut out = 7u128;
            _mm_maskmoveu_si128(bits(a), bits(b), (&raw mut out).cast());
            out
        },
        host_fences { _mm_pause(); _mm_sfence(); _mm_lfence(); _mm_mfence(); bits::<_, u64>(a) },
        host_addcarry {
            let (x, mut sum): ([u64; 2], _) = (bits(a), 0);
            [_addcarry_u64(bits(b), x[0], x[1], &mut sum).into(), sum]
        },
        host_subborrow {
            let (x, mut sum): ([u32; 2], _) = (bits(a), 0);
            [_subborrow_u32(bits(b), x[0], x[1], &mut sum).into(), sum]
        },
    }
    ASSEMBLY {
        host_black_box std::hint::black_box::<u128>(bits(a)),
        host_pass_through {
            let (mut x, mut y): (u64, u64) = (bits(a), bits(b));
            asm!("/* {0} {1} */ # nothing", inout(reg) x, inout(reg) y);
            asm!("nop", "pause", inout("rsi") x, inout("rax") y);
            [y, x]
        },
        host_select {
            let mut x: u32 = bits(a);
            let on = bits::<_, u8>(a) & 1;
            let y: u32 = bits(b);
            asm!("test {0}, {0}", "cmovnz {1:e}, {2:e}", in(reg_byte) on, inout(reg) x, in(reg) y);
            x
        },
        host_select_att {
            let (mut x, y): (u64, u64) = (bits(a), bits(b));
            asm!(
                "cmpq {1}, {0}", "cmoveq {2}, {0}",
                inout(reg) x, in(reg) y, in(reg) 9u64, options(att_syntax),
            );
            x
        },
        host_divide {
            let ([mut low, high], divisor): ([u64; 2], u64) = (bits(a), bits::<_, u64>(b) | 1);
            let mut high = high % divisor;
            asm!("div {0}", in(reg) divisor, inout("rdx") high, inout("rax") low);
            [low, high]
        },
    }
    DETECTION {
        host_cpuid {
            let answer = __cpuid_count(bits(a), bits(b));
            [answer.eax, answer.ebx, answer.ecx, answer.edx]
        },
    }
    LIBRARY {
        host_memcmp memcmp(&bits(a), &bits(b), bits::<_, usize>(a) % 17).signum(),
        host_bcmp u8::from(bits::<_, [u8; 16]>(a)[..11] == bits::<_, [u8; 16]>(b)[..11]),
        host_memchr {
            let bytes = bits(a);
            let found = memchr(&bytes, bits(b), 13);
            if found.is_null() { 99 } else { found.offset_from((&raw const bytes).cast()) }
        },
        host_strlen strlen(&text(bits(a))),
        host_strcmp strcmp(&text(bits(a)), &text(bits(b))).signum(),
        host_strncmp strncmp(&text(bits(a)), &text(bits(b)), 5).signum(),
        host_udivti3 __udivti3(bits(a), bits::<_, u128>(b) >> 40 | 1),
        host_modti3 __modti3(bits(a), bits::<_, i128>(b) >> 40 & !1 | 2),
        host_multi3 __multi3(bits(a), bits(b)),
        host_ashrti3 __ashrti3(bits(a), bits::<_, u32>(b) % 128),
        host_floattidf __floattidf(bits(a)),
        host_floatuntisf __floatuntisf(bits(a)),
        host_fixdfti __fixdfti(bits(a)),
        host_exponentf { let mut exponent = 0; frexpf(bits(a), &mut exponent); exponent },
        host_exponent { let mut exponent = 0; frexp(bits(a), &mut exponent); exponent },
    }
    EXACT_SINGLES {
        host_sqrt_ps _mm_sqrt_ps(bits(a)),
        host_sqrt_ss _mm_sqrt_ss(bits(a)),
        host_cvtpd_ps _mm_cvtpd_ps(bits(a)),
        host_cvtsd_ss _mm_cvtsd_ss(bits(a), bits(b)),
        host_powisf2 __powisf2(bits(a), bits::<_, i8>(b).into()),
        host_asm_sqrtss { let mut x: f32 = bits(a); asm!("sqrtss {0}, {0}", inout(xmm_reg) x); x },
        host_fdimf fdimf(bits(a), bits(b)),
        host_fmodf fmodf(bits(a), bits(b)),
        host_frexpf frexpf(bits(a), &mut 0),
        host_modff { let mut whole = 0.0; [modff(bits(a), &mut whole), whole] },
        host_ldexpf ldexpf(bits(a), bits::<_, i8>(b).into()),
    }
    CLOSE_SINGLES {
        host_cbrtf cbrtf(bits(a)),
        host_expm1f expm1f(bits(a)),
        host_log1pf log1pf(bits(a)),
        host_asinhf asinhf(bits(a)),
        host_acoshf acoshf(bits(a)),
        host_atanhf atanhf(bits(a)),
        host_hypotf hypotf(bits(a), bits(b)),
    }
    EXACT_DOUBLES {
        host_sqrt_pd _mm_sqrt_pd(bits(a)),
        host_cvtps_pd _mm_cvtps_pd(bits(a)),
        host_sqrt_sd _mm_sqrt_sd(bits(a), bits(b)),
        host_cvtss_sd _mm_cvtss_sd(bits(a), bits(b)),
        host_asm_sqrtsd { let mut x: f64 = bits(a); asm!("sqrtsd {0}, {0}", inout(xmm_reg) x); x },
        host_fdim fdim(bits(a), bits(b)),
        host_fmod fmod(bits(a), bits(b)),
        host_frexp frexp(bits(a), &mut 0),
        host_modf { let mut whole = 0.0; [modf(bits(a), &mut whole), whole] },
        host_ldexp ldexp(bits(a), bits::<_, i8>(b).into()),
    }
    CLOSE_DOUBLES {
        host_cbrt cbrt(bits(a)),
        host_expm1 expm1(bits(a)),
        host_log1p log1p(bits(a)),
        host_asinh asinh(bits(a)),
        host_acosh acosh(bits(a)),
        host_atanh atanh(bits(a)),
        host_hypot hypot(bits(a), bits(b)),
    }
    ESTIMATES {
        host_rcp_ps _mm_rcp_ps(moderate(bits(a))),
        host_rsqrt_ps _mm_rsqrt_ps(moderate(bits(a))),
        host_rcp_ss _mm_rcp_ss(moderate(bits(a))),
        host_rsqrt_ss _mm_rsqrt_ss(moderate(bits(a))),
    }
}

/// The bytes with a zero at their end.
#[inline(always)]
fn text(bytes: u128) -> u128 {
    bytes << 8 >> 8
}

/// Floats far from the ends of the range, where the CPU's estimates are flushed to zero.
#[inline(always)]
fn moderate(lanes: u128) -> __m128 {
    let each = u128::MAX / 0xffff_ffff;
    bits(lanes & (each * 0x87ff_ffff) | (each * 0x3800_0000))
}
