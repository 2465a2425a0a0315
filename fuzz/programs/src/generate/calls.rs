//! Calls: direct, recursive and through pointers.
//!
//! Every function but the kernel takes the kernel's parameters, a depth that bounds recursion, a
//! value and a pointer, and gives back a value and a pointer.

use super::Generator;
use super::code::{Exit, emit, value};
use super::memory::{Object, SPAN};

impl Generator {
    fn result_type(&self) -> String {
        format!("{{ {}, ptr }}", self.mix.types[0])
    }

    pub fn call(&mut self) {
        let (number, ty) = (self.function.number, self.mix.types[0]);
        let first = if self.is_recursive { 1 } else { number + 1 };
        let may_meet = self.function.scope.is_uniform;
        let mut callees = Vec::from_iter(first..self.meets.len());
        callees.retain(|&callee| may_meet || !self.meets[callee]);
        if callees.is_empty() {
            return;
        }
        let done = self.label();
        let depth = if number == 0 {
            let word = self.argument(2);
            value!(self, "and i32 {word}, 3")
        } else if self.is_recursive {
            let is_deepest = value!(self, "icmp eq i32 %depth, 0");
            self.jump_if(&is_deepest, &done);
            value!(self, "sub i32 %depth, 1")
        } else {
            "0".into()
        };
        let name = |this: &Self, callee: usize| format!("@{}.f{callee}", this.name);
        let direct = self.pick(&callees);
        callees.retain(|&callee| !self.meets[callee]);
        let callee = if callees.len() > 1 && !self.is_direct && self.one_in(3) {
            let entries =
                Vec::from_iter(callees.iter().map(|&it| format!("ptr {}", name(self, it))));
            if self.one_in(2) {
                self.pick_from_table(&entries)
            } else {
                let cond = self.condition(false);
                value!(self, "select i1 {cond}, {}, {}", entries[0], entries[1])
            }
        } else {
            name(self, direct)
        };
        let (value, pointer) = (self.expression(ty, 1), self.place(SPAN, 4, true));
        let (result, params) = (self.result_type(), self.params.clone());
        let pair = value!(
            self,
            "call {result} {callee}({params}, i32 {depth}, {ty} {value}, ptr {pointer})"
        );
        let value = value!(self, "extractvalue {result} {pair}, 0");
        self.absorb(&value, ty);
        self.removable(|this| {
            let pointer = value!(this, "extractvalue {result} {pair}, 1");
            let word = value!(this, "load i32, ptr {pointer}");
            this.absorb(&word, super::I32);
        });
        self.jump(&done, &done);
    }

    pub fn helper(&mut self, number: usize) -> String {
        self.start_function(number);
        let given = Object { address: "%pointer".into(), size: SPAN, align: 4, is_writable: true };
        self.function.objects.push(given);
        // Only these outlive the call.
        let mut lasting = self.function.objects.clone();
        lasting.retain(|object| object.align >= 4);
        let statements = self.rng.u32(2..6);
        self.fill_frame(statements);
        let (ty, end) = (self.mix.types[0], self.label());
        self.removable(|this| this.absorb("%value", ty));
        self.function.scope.exits.push(Exit { label: end.clone(), is_uniform: self.meets[number] });
        self.body();
        self.jump(&end, &end);

        let (result, returned) = (self.result_type(), self.function.variables[0].clone());
        for variable in self.function.variables.clone().iter().skip(1) {
            self.removable(|this| {
                let value = this.get(variable);
                this.absorb(&value, variable.ty);
            });
        }
        let (value, pointer) = (self.get(&returned), self.pick(&lasting).address);
        let half = value!(self, "insertvalue {result} poison, {ty} {value}, 0");
        let pair = value!(self, "insertvalue {result} {half}, ptr {pointer}, 1");
        emit!(self, "ret {result} {pair}");
        let attributes = self.pick(&["", "noinline "]);
        let head = format!(
            "{result} @{}.f{number}({}, i32 %depth, {ty} %value, ptr %pointer) {attributes}",
            self.name, self.params
        );
        self.finish_function(&head)
    }
}
