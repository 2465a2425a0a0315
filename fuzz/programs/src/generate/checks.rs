//! Panics, printing, and accesses behind bounds checks.
//!
//! A message's line is the number of its site and its column is a value, so that both are compared.

use super::Generator;
use super::code::{emit, value};
use super::types::{I32, I64, Type};

/// The writer of every message, and a function that only panics, as `core`'s do.
pub fn support(name: &str) -> String {
    format!(
        "@{name}.file = internal constant [1 x i8] c\"f\"

define internal void @{name}.write(ptr %data) {{
  %at = getelementptr i32, ptr %data, i64 1
  %site = load i32, ptr %data
  %value = load i32, ptr %at
  call void @__spirant_location(ptr @{name}.file, i64 1, i32 %site, i32 %value)
  ret void
}}

define internal void @{name}.fail(i32 %site, i32 %value) cold noinline noreturn {{
  %data = alloca [2 x i32]
  %at = getelementptr i32, ptr %data, i64 1
  store i32 %site, ptr %data
  store i32 %value, ptr %at
  call void @__spirant_panic(ptr @{name}.write, ptr %data)
  unreachable
}}
"
    )
}

impl Generator {
    fn site(&mut self) -> u32 {
        self.sites += 1;
        self.sites
    }

    /// Reports a word from the function's own frame.
    fn report(&mut self, function: &str, word: &str) {
        let data = self.slot("[2 x i32]");
        let at = value!(self, "getelementptr i32, ptr {data}, i64 1");
        emit!(self, "store i32 {}, ptr {data}", self.site());
        emit!(self, "store i32 {word}, ptr {at}");
        emit!(self, "call void @__spirant_{function}(ptr @{}.write, ptr {data})", self.name);
    }

    fn panic_if(&mut self, cond: &str, shown: &str, ty: Type) {
        let (fail, next) = (self.label(), self.label());
        emit!(self, "br i1 {cond}, label %{fail}, label %{next}");
        self.start(&fail);
        let word = self.resize(shown, ty, I32, false);
        if self.one_in(8) {
            self.report("panic", &word);
        } else {
            let site = self.site();
            emit!(self, "call void @{}.fail(i32 {site}, i32 {word})", self.name);
        }
        emit!(self, "unreachable");
        self.start(&next);
    }

    pub fn check(&mut self) {
        let (word, mask) = (self.expression(I32, 1), self.pick(&[3, 7, 15]));
        let low = value!(self, "and i32 {word}, {mask}");
        let fails = value!(self, "icmp eq i32 {low}, {}", self.rng.u32(1..=mask));
        self.panic_if(&fails, &word, I32);
    }

    pub fn print(&mut self) {
        let word = self.expression(I32, 0);
        self.report("print", &word);
    }

    /// A sum of products of terms, which may wrap or be checked.
    fn subscript(&mut self, ty: Type, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1).filter(|_| !self.one_in(4)) else {
            return self.term(ty);
        };
        if ty == I64 && self.one_in(4) {
            let (word, is_signed) = (self.subscript(I32, depth + 1), self.one_in(8));
            return self.resize(&word, I32, I64, is_signed);
        }
        let a = self.subscript(ty, depth);
        match self.rng.u32(0..16) {
            0 | 1 => {
                let amount = self.pick(&[1, 1, 2, 2, 3, 31]);
                value!(self, "{} {ty} {a}, {amount}", self.pick(&["shl", "shl", "lshr"]))
            }
            2 => value!(self, "{} {ty} {a}, {}", self.pick(&["urem", "and"]), self.rng.u32(1..40)),
            3 => {
                let (name, b) = (self.pick(&["uadd", "umul"]), self.term(ty));
                let (result, wraps) = self.with_overflow(name, ty, &a, &b);
                self.panic_if(&wraps, &a, ty);
                result
            }
            4 => {
                let (name, b) = (self.pick(&["umin", "umax", "usub.sat"]), self.term(ty));
                self.intrinsic(name, ty, &[&a, &b])
            }
            _ => {
                let b = self.subscript(ty, depth);
                let op = self.pick(&["add", "add", "add", "add", "mul", "mul", "or", "sub"]);
                value!(self, "{op} {ty} {a}, {b}")
            }
        }
    }

    /// An access to an element of a slice. Out of bounds it panics, or is skipped.
    pub fn index(&mut self) {
        let writes = !self.function.scope.is_read_only && self.one_in(5);
        let (start, len, size) = if writes || self.one_in(6) {
            let object = self.object(4, 4, writes);
            (object.address, (object.size / 4).to_string(), 4)
        } else {
            ("%input".into(), "%input.len".into(), self.input_size)
        };
        let (index, done) = (self.subscript(I64, 2), self.label());
        let is_outside = match self.rng.u32(0..4) {
            0 => value!(self, "icmp ule i64 {len}, {index}"),
            _ => value!(self, "icmp uge i64 {index}, {len}"),
        };
        match self.one_in(5) {
            true => self.jump_if(&is_outside, &done),
            false => self.panic_if(&is_outside, &index, I64),
        }
        let element =
            value!(self, "getelementptr inbounds [{size} x i8], ptr {start}, i64 {index}");
        if writes {
            let word = self.expression(I32, 0);
            emit!(self, "store i32 {word}, ptr {element}");
        }
        let align = 1 << size.trailing_zeros().min(2);
        for _ in 0..if writes { 0 } else { self.rng.u32(1..=size.div_ceil(4).min(3)) } {
            let ty = if size >= 8 && self.one_in(4) { I64 } else { Type::int(8 * align) };
            let offset = match self.one_in(8) {
                true => self.up_to(size - ty.bytes(), align),
                false => (self.rng.u32(0..=(size - ty.bytes()) / align) * align).to_string(),
            };
            let at = self.offset(&element, &offset);
            let field = value!(self, "load {ty}, ptr {at}, align {align}");
            self.absorb(&field, ty);
        }
        self.jump(&done, &done);
    }
}
