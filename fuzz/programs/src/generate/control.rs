//! Statements, and control flow that always ends.

use super::Generator;
use super::code::{Exit, Variable, emit, value};
use super::mix::Statement;
use super::types::{I1, I8, I32, I64, Type};

const DEEPEST: u32 = 4;
/// No loop starts where code may already run more often than this.
const MOST_TRIPS: u32 = 40;
/// How many jumps a graph may take, other than those that lead on.
const FUEL: u32 = 9;

impl Generator {
    /// Up to `most` statements.
    pub fn statements(&mut self, most: u32) {
        self.function.scope.depth += 1;
        for _ in 0..self.rng.u32(1..=most) {
            self.statement();
        }
        self.function.scope.depth -= 1;
    }

    pub fn statement(&mut self) {
        let Some(left) = self.function.statements_left.checked_sub(1) else { return };
        self.function.statements_left = left;
        let scope = &self.function.scope;
        let (may_nest, may_write) = (scope.depth < DEEPEST && left > 0, !scope.is_read_only);
        let may_loop = may_nest && scope.trips <= MOST_TRIPS;
        let write = match self.mix.statements[self.rng.usize(..self.mix.statements.len())] {
            Statement::AssignUniform if scope.is_uniform => Self::assign_uniform,
            Statement::Store if may_write && self.has_slots && self.rng.u8(..4) > 0 => {
                Self::use_slot
            }
            Statement::Store if may_write => Self::store,
            Statement::Copy if may_write => Self::copy,
            Statement::Fill if may_write => Self::fill,
            Statement::Walk if may_write => Self::walk,
            Statement::Atomic if may_write => Self::atomic,
            Statement::Count if may_write => Self::count,
            Statement::Call if may_write && scope.trips <= 10 => Self::call,
            Statement::Exchange if may_write && scope.is_uniform => Self::exchange,
            Statement::Remember => Self::remember,
            Statement::Point => Self::point,
            Statement::If if may_nest => Self::branch,
            Statement::Switch if may_nest => Self::switch,
            Statement::Loop if may_loop => Self::repeat,
            Statement::Graph if may_loop => Self::graph,
            Statement::Leave if scope.depth > 0 => Self::leave,
            Statement::Check => Self::check,
            Statement::Print if scope.trips <= 10 => Self::print,
            Statement::Index => Self::index,
            _ => Self::assign,
        };
        self.removable(write);
    }

    fn assign(&mut self) {
        let variable = self.any_variable();
        let value = self.expression(variable.ty, self.expression_depth);
        if self.one_in(3) { self.set(&variable, &value) } else { self.absorb(&value, variable.ty) }
    }

    fn assign_uniform(&mut self) {
        let value = self.uniform(2);
        emit!(self, "store i32 {value}, ptr {}", self.function.uniform);
    }

    /// Reads a word if it has been set, and may then set it. In SSA form it starts as `undef`.
    fn remember(&mut self) {
        let [last, is_set] = self
            .function
            .last
            .clone()
            .unwrap_or_else(|| [Variable { ty: I32, slot: self.slot(I32) }, self.variable(I1)]);
        self.function.last = Some([last.clone(), is_set.clone()]);
        let [read, next, done] = [(); 3].map(|()| self.label());
        let has_value = self.get(&is_set);
        emit!(self, "br i1 {has_value}, label %{read}, label %{next}");
        self.start(&read);
        let word = self.get(&last);
        self.absorb(&word, I32);
        self.jump(&next, &next);
        let (word, skips) = (self.expression(I32, 1), self.condition(false));
        self.jump_if(&skips, &done);
        if !self.function.scope.is_read_only {
            self.removable(Self::store);
        }
        self.set(&last, &word);
        self.set(&is_set, "true");
        self.jump(&done, &done);
    }

    /// Chooses whether invocations stay together in the construct that starts here.
    fn choose_uniform(&mut self) -> bool {
        self.function.scope.is_uniform &= !self.one_in(3);
        self.function.scope.is_uniform
    }

    fn add_exit(&mut self, label: &str) {
        let scope = &mut self.function.scope;
        scope.exits.push(Exit { label: label.into(), is_uniform: scope.is_uniform });
    }

    fn leave(&mut self) {
        let mut exits = self.function.scope.exits.clone();
        exits.retain(|exit| self.function.scope.is_uniform || !exit.is_uniform);
        // The kernel's end comes first, and taking it often would hide the rest.
        let Some(index) = (0..2).filter_map(|_| self.rng.choice(0..exits.len())).max() else {
            return;
        };
        let cond = self.condition(exits[index].is_uniform);
        self.jump_if(&cond, &exits[index].label);
    }

    fn branch(&mut self) {
        let is_uniform = self.choose_uniform();
        let (cond, other, end) = (self.condition(is_uniform), self.label(), self.label());
        if self.one_in(3) {
            self.add_exit(&end);
        }
        self.jump_if(&cond, &other);
        self.statements(2);
        self.jump(&end, &other);
        if self.one_in(2) {
            self.statements(2);
        }
        self.jump(&end, &end);
    }

    /// A number that is below 8 more often than not.
    fn selector(&mut self, ty: Type) -> String {
        let value = if self.function.scope.is_uniform {
            let word = self.uniform(1);
            self.resize(&word, I32, ty, true)
        } else {
            self.expression(ty, 1)
        };
        let mask = if self.one_in(4) { 1 << (ty.bits - 1) | 3 } else { 7u64 };
        value!(self, "and {ty} {value}, {mask}")
    }

    fn write_switch(&mut self, ty: Type, selector: &str, default: &str, targets: &[String]) {
        let mut cases = [0, 1, 2, 3, 5, 6, 1u64 << (ty.bits - 1), 1 << (ty.bits - 1) | 1];
        self.rng.shuffle(&mut cases);
        let count = (targets.len() + self.rng.usize(0..3)).min(cases.len());
        let cases = cases[..count].iter().zip(targets.iter().cycle());
        let cases = String::from_iter(cases.map(|(case, to)| format!(" {ty} {case}, label %{to}")));
        emit!(self, "switch {ty} {selector}, label %{default} [{cases} ]");
    }

    fn switch(&mut self) {
        self.choose_uniform();
        let ty = self.pick(&[I8, I32, I32, I64, Type::int(33)]);
        let selector = self.selector(ty);
        let labels = Vec::from_iter((0..self.rng.u32(3..6)).map(|_| self.label()));
        let (end, default) = (labels[labels.len() - 1].clone(), self.pick(&labels));
        self.write_switch(ty, &selector, &default, &labels);
        self.add_exit(&end);
        self.start(&labels[0]);
        for next in &labels[1..] {
            self.statements(1);
            let falls_through = self.one_in(4);
            self.jump(if falls_through { next } else { &end }, next);
        }
    }

    /// How often a loop goes round, and a bound on that.
    fn trip_count(&mut self, ty: Type) -> (String, u32) {
        let (word, most) = match self.rng.u32(0..8) {
            0..3 => return (self.rng.u32(0..7).to_string(), 6),
            3 if self.function.scope.trips == 1 && self.mix.has(Statement::Index) => {
                return (self.resize("%input.len", I64, ty, false), super::MOST_INPUTS);
            }
            3..6 => (self.argument(2), 5),
            _ if self.function.scope.is_uniform => {
                let word = self.uniform(1);
                (value!(self, "and i32 {word}, 3"), 3)
            }
            _ => {
                let word = self.expression(I32, 0);
                (value!(self, "and i32 {word}, 3"), 3)
            }
        };
        (self.resize(&word, I32, ty, false), most)
    }

    /// Sets a counter, and gives its step, the test that it passes until its end, and that end.
    fn count_from(&mut self, counter: &Variable, trips: &str) -> (i32, &'static str, String) {
        let ty = counter.ty;
        if self.one_in(2) {
            self.set(counter, "0");
            let (step, test) =
                self.pick(&[(1, "ult"), (1, "ne"), (1, "slt"), (1, "ule"), (2, "ult")]);
            return (step, test, trips.into());
        }
        // The counter may wrap, but it stops when it is exactly at the end.
        let start = match self.rng.u32(0..3) {
            0 => ty.constant(&mut self.rng),
            1 if !self.function.scope.is_uniform => self.term(ty),
            _ => {
                let word = self.argument(4);
                self.resize(&word, I32, ty, false)
            }
        };
        self.set(counter, &start);
        let step = self.pick(&[1, 1, 2, 3, 4, -1, -2]);
        let test = self.pick(&if step > 0 { ["ult", "slt", "ne"] } else { ["ugt", "sgt", "ne"] });
        if let (Ok(start), Ok(trips)) = (start.parse::<i128>(), trips.parse::<i128>()) {
            let spare = 128 - ty.bits;
            return (
                step,
                test,
                ((start + trips * i128::from(step)) << spare >> spare).to_string(),
            );
        }
        let distance = value!(self, "mul {ty} {trips}, {step}");
        (step, test, value!(self, "add {ty} {start}, {distance}"))
    }

    fn repeat(&mut self) {
        let is_uniform = self.choose_uniform();
        let ty = self.pick(&[I8, I32, I32, I32, I64, I64, I64, Type::int(33)]);
        let (counter, (trips, most)) = (self.variable(ty), self.trip_count(ty));
        let (step, test, end) = self.count_from(&counter, &trips);
        let [head, body, done] = [(); 3].map(|()| self.label());
        let go_on = |this: &mut Self| {
            let now = this.get(&counter);
            let more = value!(this, "icmp {test} {ty} {now}, {end}");
            emit!(this, "br i1 {more}, label %{body}, label %{done}");
        };
        self.jump(&head, &head);
        go_on(self);
        self.start(&body);

        let latches = Vec::from_iter((0..self.rng.u32(1..3)).map(|_| self.label()));
        [&done].into_iter().chain(&latches).for_each(|label| self.add_exit(label));
        self.function.scope.trips *= most;
        self.function.scope.counters.push((counter.clone(), is_uniform));
        self.statements(3);
        // Invocations that took different latches would be in different iterations at a barrier.
        if let [_, second] = &latches[..] {
            let cond = self.condition(is_uniform);
            self.jump_if(&cond, second);
            self.statements(1);
        }
        emit!(self, "br label %{}", latches[0]);
        let tests_last = !self.one_in(3);
        for latch in &latches {
            self.start(latch);
            let now = self.get(&counter);
            let next = value!(self, "add {ty} {now}, {step}");
            self.set(&counter, &next);
            if tests_last { go_on(self) } else { emit!(self, "br label %{head}") }
        }
        self.start(&done);
        if self.one_in(2) {
            let last = self.get(&counter);
            self.absorb(&last, ty);
        }
    }

    /// Blocks that jump to each other at random, while the fuel lasts.
    fn graph(&mut self) {
        self.choose_uniform();
        let labels = Vec::from_iter((0..self.rng.u32(3..8)).map(|_| self.label()));
        let fuel = self.variable(I32);
        self.set(&fuel, &FUEL.to_string());
        self.function.scope.trips *= FUEL;
        self.jump_at_random(&labels, &fuel);
        self.jump(&labels[0], &labels[0]);
        for at in 1..labels.len() {
            let onward = self.pick(&labels[at..]);
            let exits = self.function.scope.exits.clone();
            self.add_exit(&onward);
            if self.one_in(2) {
                self.statements(1);
            }
            self.function.scope.exits = exits;
            let mark = self.rng.u32(1..100).to_string();
            self.removable(|this| this.absorb(&mark, I32));
            if !self.one_in(4) {
                self.jump_at_random(&labels, &fuel);
            }
            let skips = self.one_in(3);
            self.jump(if skips { &onward } else { &labels[at] }, &labels[at]);
        }
    }

    fn jump_at_random(&mut self, labels: &[String], fuel: &Variable) {
        self.removable(|this| {
            let left = this.get(fuel);
            let less = value!(this, "sub i32 {left}, 1");
            this.set(fuel, &less);
            let has_fuel = value!(this, "icmp sgt i32 {left}, 0");
            let targets = [this.pick(labels), this.pick(labels), this.pick(labels)];
            if this.one_in(4) {
                let (selector, next) = (this.selector(I32), this.label());
                let selector = this.select(&has_fuel, I32, &selector, "4");
                this.write_switch(I32, &selector, &next, &targets);
                return this.start(&next);
            }
            let cond = this.condition(this.function.scope.is_uniform);
            let cond = value!(this, "and i1 {cond}, {has_fuel}");
            this.jump_if(&cond, &targets[0]);
        });
    }
}
