//! The IR as text. Printing what was parsed from a print gives the same text.
//!
//! ```
//! let text = r#"
//! global @table space 10 size 8 align 4 read_only = x"0100000002000000"
//!
//! func @sum(%n: i32) -> i32 {
//!   jump head(0, 0)
//! head(%i: i32, %total: i32):
//!   %more = icmp ult %i, %n      ; types may be left out where earlier lines settle them
//!   br %more, step, done
//! step:
//!   %at = element i32 @table, %i
//!   %item: i32 = load %at align 4
//!   %next = add nuw %i, 1
//!   %sum = add %total, %item
//!   jump head(%next, %sum)
//! done:
//!   ret %total
//! }
//! "#;
//! let module = spirant_ir::text::parse(text).unwrap();
//! spirant_ir::verify(&module, &spirant_ir::Target::DEFAULT).unwrap();
//! ```
//!
//! Each statement takes one line, and `;` starts a comment. Anything may be used before it is
//! defined, except by a location. Below, `[..]` is optional unless it is quoted. Flags are the
//! lower-case names of [`Flags`](crate::Flags), [`FuncFlags`](crate::FuncFlags),
//! [`GlobalFlags`](crate::GlobalFlags) and [`Properties`](crate::Properties).
//!
//! # Words
//!
//! | Kind | Examples |
//! |---|---|
//! | Value, block, location | `%x`, `%3`; `head`, `b2`; `!1` |
//! | Symbol | `@f`, `@"any text"`; `@f#2` is a second symbol that is also named `f` |
//! | String | `"a\0ab"`, with `\\`, `\"` and two hex digits as escapes; `x"00ff"` is all hex |
//! | Type | `i1`, `i128`, `f32`, `ptr`, `ptr3` (space 3), `f32x4`, `tuple`, `opaque("name")` |
//! | Constant | `5`, `-1`, `0xff` (bits, of any type), `1.5`, `inf`, `nan`, `true`, `null`, `undef` |
//!
//! A constant takes the type that its place calls for, or else `i32`; `5:i64` gives it another.
//! The address of a global is in the global's space unless it says otherwise, as in `@g:ptr`.
//!
//! # Modules
//!
//! ```text
//! triple "x86_64-unknown-linux-gnu"
//! pointer_bits 32
//! properties scalar logical
//! !2 = "file":LINE:COLUMN [in "function"] [from !1] [scope ^1]
//! global @g [space N] [size N] [align N] [external|weak] [FLAGS] [bind SET N] [address N] [= INIT]
//! func @f(%a: i32, ..) [-> TYPE, ..] [external|weak] [FLAGS] [workgroup X Y Z] [address N] [!1] {
//! }
//! func @declared(i32, ptr) -> i32 external
//! entry "name" @f X Y Z [resizable] [STAGE, for an explicit shader]
//! type "name" = struct|packed (TYPE, ..) | array N (TYPE) | pointer SPACE (TYPE)
//!             | function (RESULT, PARAMETER, ..) | NOTE
//! declare @f TYPE
//! note [@f] NOTE
//! debug lines|full
//! ^1 = KIND [name|symbol|file "text"].. [line|column|bits|offset|code N].. [in|type ^2].. [(^3, ..)]
//! ```
//!
//! `INIT` is a string and then any relocations: `"", 0: @f, 8: @g + 4, 16: relative @g + -4`.
//! `NOTE` is a SPIR-V instruction: `Decorate (this, 41, "f", 0)`. Its other operands are
//! `param N`, `type TYPE`, `constant BITS TYPE` and `string "text"`.
//! A parameter may be followed by attributes in brackets: `[name "x" read_only byval 8 align 4]`.
//!
//! # Instructions
//!
//! `[%x[: TYPE] =] OPERATION [FLAGS] OPERAND, .. [align N] [!1]`. With no `align`, it is 1.
//!
//! ```text
//! add %a, 1              every unary, binary, ternary and cast operation, by its keyword
//! icmp ult %a, %b        fcmp olt %a, %b        overflows uadd %a, %b      ldexp %a, %n
//! select %c, %a, %b      vector %a, %b          extract %v, 0              insert %v, %a, 0
//! alloca 16 align 4      ptradd %p, 8           element f32 @g, %i         load %p align 4
//! store %p, %a align 4   fill %p, 0, 16         copy [overlap] %to, %from, 16 align 4 2
//! atomic add relaxed device %p, 1               fence acquire workgroup
//! call @f(%a)            call_indirect %p(%a)   result 0 %tuple            report [panic] @f(%a)
//! builtin WorkgroupId 0  spirv ControlBarrier 2, 2, 264                    spec_constant 3
//! asm "text" "constraints" %a                   unsupported "a system call"
//! pointee f32 %p         spirv ExtInst "OpenCL.std", 30, %a, %p
//! watch [memory] ^1 OFFSET BITS [%a]
//! ```
//!
//! A block starts with `name:` or `name(%a: i32, ..):`; the first needs no label. It may have
//! `selection_merge MERGE` or `loop_merge MERGE, LATCH` before its end, which is one of:
//!
//! ```text
//! jump next(%a)          br %c, yes(%a), no     switch %a, default, 1 -> one, 2 -> two(%b)
//! ret %a, %b             abort                  unreachable
//! ```

mod debug;
mod declared;
mod literal;
mod parse;
mod parse_body;
mod print;
mod print_body;
mod scan;
#[cfg(test)]
mod tests;

pub use parse::parse;
pub use print::print;
pub(crate) use print_body::describe;
