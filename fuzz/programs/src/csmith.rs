//! C programs from csmith. One invocation runs each, and gives the checksum of its globals.

use anyhow::Result;
use fastrand::Rng;

use crate::case::{Launch, Param, Passing};
use crate::{Case, Form, Kind, tool};

/// In place of csmith's own header, which prints its checksum and makes a table for it.
const HEADER: &str = r#"#include <limits.h>
#include <stdint.h>
#define STATIC static
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#define FUNC_NAME(name) (safe_##name)
#include <float.h>
#include <math.h>
#include <csmith/safe_math.h>
static uint64_t checksum;
#define transparent_crc(value, name, prints) (checksum = checksum * 1099511628211u + (uint64_t)(value))
#define printf(...) 0
#define platform_main_begin()
#define platform_main_end(sum, prints)
#define crc32_gentab()
static int static_main(void);
void run(uint64_t *own, uint64_t count) __asm__("KERNEL.run");
void run(uint64_t *own, uint64_t count) { static_main(), *own = checksum; }"#;

/// Drivers take minutes over a program of csmith's usual size. It would also read the members of
/// packed structs through plain pointers, which is undefined.
const SMALL: &str = "--no-argc --concise --max-funcs 3 --max-block-depth 3 --max-block-size 3 \
    --max-expr-complexity 5 --max-array-dim 2 --max-array-len-per-dim 4 --max-struct-fields 5 \
    --no-packed-struct";

pub fn case(name: String, mut rng: Rng) -> Result<Case> {
    // csmith leaves a file in its working folder.
    let folder = tempfile::tempdir()?;
    let mut command = std::process::Command::new("csmith");
    command.args(SMALL.split(' ')).args(["--seed", &rng.u32(..).to_string()]).current_dir(&folder);
    let code = String::from_utf8(tool::run(&mut command, &[])?)?;
    let code = code.replace("main (void)", "static_main(void)");
    let source = code.replace("#include \"csmith.h\"", &HEADER.replace("KERNEL", &name));
    let params = vec![Param { passing: Passing::Own, size: 8, bytes: vec![0; 8] }];
    let launch = Launch { name, threads: 1, workgroup: 1, params, checks: true, is_thorough: true };
    let form = [Form::Raw, Form::Promoted, Form::Optimized][rng.usize(0..3)];
    Ok(Case { kind: Kind::Csmith, form, launch, source })
}
