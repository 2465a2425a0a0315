//! Invocations that work together, with no race and one result in any order.
//!
//! Each has its own part of the buffer `cells` and of the workgroup's `tile`, and mostly keeps
//! to that. Between the last two barriers of an exchange nobody writes, and anyone reads anything.

use super::Generator;
use super::code::{emit, value};
use super::types::{I8, I32, Type};

/// Atomic operations whose repeats give one result in any order.
pub const COMMUTING: [&str; 9] = ["add", "sub", "xor", "and", "or", "umin", "umax", "min", "max"];
/// Words in the buffer `counters` and in the workgroup's `sums`. The first is never written.
pub const COUNTERS: u32 = 4;

impl Generator {
    fn barrier(&mut self) {
        emit!(self, "call void @__spirv_ControlBarrier(i32 2, i32 2, i32 328)");
    }

    fn slot_address(&mut self, index: &str) -> String {
        value!(self, "getelementptr inbounds i32, ptr %tile, i32 {index}")
    }

    /// Reads or writes the word of `tile` that has the invocation's index, or both.
    pub fn use_slot(&mut self) {
        let at = self.slot_address("%local");
        if self.one_in(2) {
            let word = value!(self, "load i32, ptr {at}");
            self.absorb(&word, I32);
        }
        if !self.one_in(4) {
            let ty = if self.one_in(10) { I8 } else { I32 };
            emit!(self, "store {ty} {}, ptr {at}", self.expression(ty, 1));
        }
    }

    pub fn exchange(&mut self) {
        if self.has_slots {
            self.removable(Self::use_slot);
        }
        self.barrier();
        if self.has_slots && self.one_in(8) {
            let index = value!(self, "sub i32 {}, %local", self.workgroup - 1);
            let (at, word) = (self.slot_address(&index), self.term(I32));
            emit!(self, "store i32 {word}, ptr {at}");
            self.barrier();
        }
        self.function.scope.is_read_only = true;
        self.function.scope.exits.clear();
        for _ in 0..self.rng.u32(1..3) {
            self.removable(Self::read_neighbour);
        }
        if self.one_in(3) {
            self.statements(2);
        }
        self.barrier();
    }

    fn read_neighbour(&mut self) {
        if self.has_slots && !self.one_in(4) {
            let distance = self.uniform(0);
            let other =
                value!(self, "{} i32 %local, {distance}", self.pick(&["add", "sub", "xor"]));
            let index = value!(self, "urem i32 {other}, {}", self.workgroup);
            let word = value!(self, "load i32, ptr {}", self.slot_address(&index));
            return self.absorb(&word, I32);
        }
        let (ty, size) = (self.pick(&[I8, I32, I32]), self.cell_size * self.workgroup);
        let align = ty.bytes().min(1 << self.cell_size.trailing_zeros());
        let (start, size) = match self.rng.u32(0..4) {
            0 => ("%sums".into(), 4 * COUNTERS),
            1 => {
                let offset = value!(self, "mul i32 %group, {size}");
                (value!(self, "getelementptr i8, ptr %cells, i32 {offset}"), size)
            }
            _ => ("%tile".to_owned(), size),
        };
        let offset = self.up_to(size - ty.bytes(), align);
        let at = self.offset(&start, &offset);
        let value = value!(self, "load {ty}, ptr {at}, align {align}");
        self.absorb(&value, ty);
    }

    /// Adds to a counter that others add to as well. Each has one operation and one width.
    pub fn count(&mut self) {
        let index = self.rng.u32(1..COUNTERS);
        let (op, bits) = self.counters[index as usize];
        let ty = Type::int(bits);
        let start = if self.has_barriers() && self.one_in(2) { "%sums" } else { "%counters" };
        let offset = self.up_to(4 - ty.bytes(), ty.bytes());
        let word = self.offset(start, &(4 * index).to_string());
        let (at, operand) = (self.offset(&word, &offset), self.expression(ty, 0));
        value!(self, "atomicrmw {op} ptr {at}, {ty} {operand} monotonic");
    }
}
