//! Objects of every storage class, pointers that lead into several, and accesses that stay inside.

use super::Generator;
use super::code::{emit, value};
use super::types::{I8, I32, I64, Type};

/// How many bytes lie at and after any pointer that is kept or passed.
pub const SPAN: u32 = 16;

/// Memory that no other invocation writes.
#[derive(Clone)]
pub struct Object {
    pub address: String,
    pub size: u32,
    pub align: u32,
    pub is_writable: bool,
}

/// An array of pointers, or of their addresses as integers.
#[derive(Clone)]
pub struct Pointer {
    slot: String,
    len: u32,
    as_integer: bool,
    align: u32,
    is_writable: bool,
}

impl Generator {
    pub fn offset(&mut self, address: &str, offset: &str) -> String {
        if offset == "0" {
            return address.into();
        }
        if self.has_pointers() && self.one_in(12) {
            let start = value!(self, "ptrtoint ptr {address} to i64");
            let sum = value!(self, "add i64 {start}, {offset}");
            return value!(self, "inttoptr i64 {sum} to ptr");
        }
        let flags = self.pick(&["", "inbounds ", "inbounds nuw "]);
        value!(self, "getelementptr {flags}i8, ptr {address}, i64 {offset}")
    }

    fn has_pointers(&self) -> bool {
        self.mix.has(super::Statement::Point)
    }

    pub fn add_local(&mut self) {
        let size = self.pick(&[SPAN, 19, 32, 48, 48, 1100]);
        let address = self.slot(format_args!("[{size} x i8]"));
        let size = size.min(48);
        self.function.entry += &format!(
            "  call void @llvm.memset.p0.i64(ptr {address}, i8 90, i64 {size}, i1 false)\n"
        );
        self.function.objects.push(Object { address, size, align: 16, is_writable: true });
    }

    pub fn add_static(&mut self, is_writable: bool) -> Object {
        let (size, align) = (self.pick(&[SPAN, 21, 40, 160]), self.pick(&[1, 4, 16]));
        let address = format!("@{}.g{}", self.name, self.statics.len());
        let bytes = String::from_iter((0..size).map(|_| format!("\\{:02x}", self.rng.u8(..))));
        // The native driver gives each invocation its own copy of this section. LLVM would
        // make it read-only for an internal global that nothing writes.
        let (kind, section) = match is_writable {
            true => ("global", ", section \"statics\""),
            false => ("internal constant", ""),
        };
        let first = match is_writable && self.one_in(3) {
            true => "zeroinitializer".into(),
            false => format!("c\"{bytes}\""),
        };
        self.globals +=
            &format!("{address} = {kind} [{size} x i8] {first}{section}, align {align}\n");
        Object { address, size, align, is_writable }
    }

    pub fn add_pointer(&mut self) {
        let (len, as_integer) = (self.pick(&[1, 1, 2]), self.one_in(8));
        let slot = self.slot(format_args!("[{len} x ptr]"));
        for index in 0..len {
            self.function.entry += &format!(
                "  {slot}.{index} = getelementptr ptr, ptr {slot}, i64 {index}\n  \
                 store ptr %own, ptr {slot}.{index}\n"
            );
        }
        let (align, is_writable) = (self.pick(&[1, 4, 4, 8]), !self.one_in(3));
        self.function.pointers.push(Pointer { slot, len, as_integer, align, is_writable });
    }

    fn pointer_slot(&mut self, pointer: &Pointer) -> String {
        let index = self.up_to(pointer.len - 1, 1);
        value!(self, "getelementptr ptr, ptr {}, i64 {index}", pointer.slot)
    }

    fn follow(&mut self, pointer: &Pointer) -> Object {
        let slot = self.pointer_slot(pointer);
        let address = if pointer.as_integer {
            let integer = value!(self, "load i64, ptr {slot}");
            value!(self, "inttoptr i64 {integer} to ptr")
        } else {
            value!(self, "load ptr, ptr {slot}")
        };
        Object { address, size: SPAN, align: pointer.align, is_writable: pointer.is_writable }
    }

    /// Some object with at least this size and alignment, which the invocation's own element has.
    pub fn object(&mut self, size: u32, align: u32, writes: bool) -> Object {
        let fits = |it_size: u32, it_align: u32, is_writable: bool| {
            it_size >= size && it_align >= align && (is_writable || !writes)
        };
        let pointer = self.rng.choice(&self.function.pointers).cloned();
        if let Some(pointer) = pointer.filter(|it| fits(SPAN, it.align, it.is_writable))
            && self.one_in(2)
        {
            return self.follow(&pointer);
        }
        let mut objects = self.function.objects.clone();
        objects.retain(|it| fits(it.size, it.align, it.is_writable));
        let (one, other) = (self.pick(&objects), self.pick(&objects));
        if !self.has_pointers() || !self.one_in(5) {
            return one;
        }
        let bit = self.up_to(1, 1);
        let cond = value!(self, "trunc i64 {bit} to i1");
        Object {
            address: value!(self, "select i1 {cond}, ptr {}, ptr {}", one.address, other.address),
            size: one.size.min(other.size),
            align: one.align.min(other.align),
            is_writable: writes,
        }
    }

    /// The address of `size` bytes, which is a multiple of `align`.
    pub fn place(&mut self, size: u32, align: u32, writes: bool) -> String {
        let object = self.object(size, align, writes);
        let offset = self.up_to(object.size - size, align);
        self.offset(&object.address, &offset)
    }

    fn alignment(&mut self, size: u32) -> u32 {
        let natural = 1 << size.ilog2().min(3);
        self.pick(&[1, 2, natural, natural, natural, natural])
    }

    /// A type that has the bytes of `ty`, or fewer if it is large.
    fn accessed(ty: Type) -> Type {
        if ty.bytes() > super::OWN_BYTES { I64 } else { ty.in_memory() }
    }

    pub fn load(&mut self, ty: Type) -> String {
        let loaded = Self::accessed(ty);
        let align = self.alignment(loaded.bytes());
        let at = self.place(loaded.bytes(), align, false);
        let volatile = if self.one_in(12) { "volatile " } else { "" };
        let value = value!(self, "load {volatile}{loaded}, ptr {at}, align {align}");
        self.convert(&value, loaded, ty)
    }

    pub fn store(&mut self) {
        let ty = if self.one_in(4) { Type::int(8 * self.rng.u32(1..9)) } else { self.any_type() };
        let stored = Self::accessed(ty);
        let value = self.expression(ty, 1);
        let (value, align) = (self.convert(&value, ty, stored), self.alignment(stored.bytes()));
        let at = self.place(stored.bytes(), align, true);
        emit!(self, "store {stored} {value}, ptr {at}, align {align}");
    }

    pub fn copy(&mut self) {
        let (most, align) = (self.pick(&[5, 8, SPAN, 32]), self.pick(&[1, 2, 4, 4]));
        let (to, from) = (self.place(most, align, true), self.place(most, align, false));
        let (len, at) = (self.up_to(most, align), format!("ptr align {align}"));
        emit!(
            self,
            "call void @llvm.memmove.p0.p0.i64({at} {to}, {at} {from}, i64 {len}, i1 false)"
        );
    }

    pub fn fill(&mut self) {
        let (most, align) = (self.pick(&[5, SPAN, 32]), self.pick(&[1, 2, 4, 4]));
        let (to, len) = (self.place(most, align, true), self.up_to(most, align));
        let (byte, at) = (self.operand(I8, 0), format!("ptr align {align}"));
        emit!(self, "call void @llvm.memset.p0.i64({at} {to}, i8 {byte}, i64 {len}, i1 false)");
    }

    /// Gives a pointer a new value, and may compare it with the old one.
    pub fn point(&mut self) {
        let Some(pointer) = self.rng.choice(&self.function.pointers).cloned() else { return };
        let new = match self.statics.is_empty() || pointer.align > 1 || !self.one_in(3) {
            true => self.place(SPAN, pointer.align, pointer.is_writable),
            false => self.pointer_from_table(pointer.is_writable),
        };
        if self.one_in(4) {
            let old = self.follow(&pointer).address;
            let is_same = value!(self, "icmp eq ptr {old}, {new}");
            self.absorb(&is_same, Type::int(1));
        }
        let slot = self.pointer_slot(&pointer);
        emit!(self, "store ptr {new}, ptr {slot}");
    }

    /// A pointer that is part of a constant's initial value.
    fn pointer_from_table(&mut self, writes: bool) -> String {
        let mut entries = Vec::new();
        for Object { address, size, .. } in
            self.statics.iter().filter(|it| it.is_writable || !writes)
        {
            let offset = self.rng.u32(0..=size - SPAN);
            entries.push(format!("ptr getelementptr (i8, ptr {address}, i64 {offset})"));
        }
        if entries.is_empty() {
            return "%own".into();
        }
        self.pick_from_table(&entries)
    }

    /// Loads one of these pointers from a new constant array.
    pub fn pick_from_table(&mut self, entries: &[String]) -> String {
        let (table, len) =
            (format!("@{}.t{}", self.name, self.globals.len()), entries.len() as u32);
        self.globals +=
            &format!("{table} = internal constant [{len} x ptr] [{}]\n", entries.join(", "));
        let index = self.up_to(len - 1, 1);
        let at = value!(self, "getelementptr ptr, ptr {table}, i64 {index}");
        value!(self, "load ptr, ptr {at}")
    }

    /// A loop that moves a pointer up to another, as a slice's iterator does.
    pub fn walk(&mut self) {
        let (ty, writes) = (self.pick(&[I8, Type::int(16), I32]), self.one_in(2));
        let (start, len) = (self.place(SPAN, ty.bytes(), writes), self.up_to(SPAN, ty.bytes()));
        let (end, cursor) = (self.offset(&start, &len), self.slot("ptr"));
        let (head, done) = (self.label(), self.label());
        emit!(self, "store ptr {start}, ptr {cursor}");
        self.jump(&head, &head);
        let at = value!(self, "load ptr, ptr {cursor}");
        let is_done = value!(self, "icmp {} ptr {at}, {end}", self.pick(&["eq", "uge"]));
        self.jump_if(&is_done, &done);
        let item = value!(self, "load {ty}, ptr {at}");
        self.absorb(&item, ty);
        if writes {
            let [at_bits, end_bits] =
                [&at, &end].map(|it| value!(self, "ptrtoint ptr {it} to i64"));
            let left = value!(self, "sub i64 {end_bits}, {at_bits}");
            emit!(self, "store {ty} {}, ptr {at}", self.resize(&left, I64, ty, false));
        }
        let next = self.offset(&at, &ty.bytes().to_string());
        emit!(self, "store ptr {next}, ptr {cursor}");
        self.jump(&head, &done);
    }

    /// An atomic operation on memory that is the invocation's alone, so that its result is known.
    pub fn atomic(&mut self) {
        let ty = self.pick(&[I8, Type::int(16), I32, I32]);
        let (at, operand) = (self.place(ty.bytes(), ty.bytes(), true), self.operand(ty, 0));
        let old = if self.one_in(4) {
            let now = value!(self, "load atomic {ty}, ptr {at} monotonic, align {}", ty.bytes());
            let guess = if self.one_in(2) { now } else { self.operand(ty, 0) };
            let pair =
                value!(self, "cmpxchg ptr {at}, {ty} {guess}, {ty} {operand} monotonic monotonic");
            value!(self, "extractvalue {{ {ty}, i1 }} {pair}, 0")
        } else {
            let others = ["xchg", "nand", "uinc_wrap", "udec_wrap", "usub_sat"];
            let op = self.pick(&[&super::groups::COMMUTING[..], &others].concat());
            value!(self, "atomicrmw {op} ptr {at}, {ty} {operand} monotonic")
        };
        self.absorb(&old, ty);
    }
}
