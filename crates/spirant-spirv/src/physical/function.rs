//! Functions: their headers, blocks and edges, and the choice among the other files' instructions.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirant_ir::analysis::Cfg;
use spirant_ir::{
    Block, Body, CastOp, Error, Exit, Func, FuncFlags, Inst, Op as Ir, Operand, Result, Symbol,
    Table, Terminator, Type, Value,
};
use spirv::{FunctionControl, Op, StorageClass};

use super::interface::{Callee, Role};
use super::loops::{self, Loop};
use super::plan::Plan;
use super::pointers::Form;
use crate::binary::{Id, Words, check_limit, limit};
use crate::debug::Watched;
use crate::notes::is_mode;
use crate::unit::Unit;

/// The state of one body's writing.
pub struct Writer<'u, 'a> {
    pub unit: &'u mut Unit<'a>,
    pub body: &'a Body,
    pub plan: Plan,
    pub ids: Table<Value, Id>,
    /// The class and pointee of each pointer that is not to bytes in its type's own class.
    pub pointers: Table<Value, Option<Form>>,
    /// The casts of pointers that the block at hand has made.
    pub casts: FxHashMap<(Id, StorageClass, Id), Id>,
    /// Each with its number and operands.
    pub cache_controls: FxHashMap<Id, Vec<Words>>,
    /// The instructions that became constants.
    pub is_constant: Table<Value, bool>,
    /// The values of the last call that had several.
    pub results: SmallVec<[(Id, Option<Form>); 4]>,
    /// The functions and variables that the code names.
    pub used: Vec<Id>,
    own: Callee,
    pub labels: Table<Block, Id>,
    loops: FxHashMap<Block, Loop>,
    /// For each edge, its first value in `passed`, and the label that it leaves from.
    edges: FxHashMap<(Block, u32), (usize, Id)>,
    passed: Vec<Id>,
    /// Places in the code that await a value and a label: the edge, and the parameter's index.
    phi_operands: Vec<(usize, (Block, u32), usize)>,
}

/// Writes a function that has its id: a definition, or else an import.
pub fn write(unit: &mut Unit<'_>, func: Func, role: Role) -> Result<()> {
    let (module, own) = (unit.module, unit.callee(func, role)?);
    let function = &module[func];
    let in_function = |mut error: Error| {
        if error.frames.is_empty() {
            error = error.at(module, function.loc);
        }
        if error.frames.is_empty() {
            error.message += &format!(", in the function `{}`", function.name);
        }
        error
    };
    let params = header(unit, func, role, &own).map_err(in_function)?;
    let Some(body) = &function.body else {
        unit.out.imports.push(Op::FunctionEnd, &[], &[]);
        return Ok(());
    };
    let (cfg, len, id) = (Cfg::new(body), body.values.len(), own.id);
    let mut writer = Writer {
        unit,
        body,
        plan: Plan::new(body, &cfg.order),
        ids: Table::filled(len, 0),
        pointers: Table::filled(len, None),
        casts: FxHashMap::default(),
        cache_controls: FxHashMap::default(),
        is_constant: Table::default(),
        results: SmallVec::new(),
        used: Vec::new(),
        own,
        labels: Table::filled(body.blocks.len(), 0),
        loops: loops::hinted(body, &cfg),
        edges: FxHashMap::default(),
        passed: Vec::new(),
        phi_operands: Vec::new(),
    };
    writer.blocks(func, &cfg, &params).map_err(in_function)?;
    let mut used = writer.used;
    used.sort_unstable();
    used.dedup();
    unit.physical.uses.insert(id, used);
    Ok(())
}

/// Writes `OpFunction` and all that is said about it, and gives the parameters' ids.
fn header(unit: &mut Unit<'_>, func: Func, role: Role, own: &Callee) -> Result<Words> {
    let module = unit.module;
    let function = &module[func];
    let mut control = FunctionControl::empty();
    control.set(FunctionControl::DONT_INLINE, function.flags.contains(FuncFlags::NO_INLINE));
    control.set(
        FunctionControl::INLINE,
        control.is_empty() && function.flags.contains(FuncFlags::INLINE),
    );
    let params: Words = own.params.iter().map(|_| unit.out.id()).collect();
    let out = &mut unit.out;
    let section = if function.body.is_some() { &mut out.code } else { &mut out.imports };
    section.push(Op::Function, &[own.result.1, own.id, control.bits(), own.ty], &[]);
    for (&(_, ty), &id) in own.params.iter().zip(&params) {
        section.push(Op::FunctionParameter, &[ty, id], &[]);
    }

    // A kernel that is also called leaves its name to the entry point.
    let is_copy = role == Role::Indirect
        || role == Role::Declared
            && function.body.is_some()
            && function.flags.contains(FuncFlags::KERNEL);
    out.name(own.id, &format!("{}{}", function.name, if is_copy { ".body" } else { "" }));
    if params.len() == function.param_attrs.len() {
        params
            .iter()
            .zip(&function.param_attrs)
            .for_each(|(&id, it)| out.name(id, &module[it.name]));
    }
    for note in &function.declared.notes {
        let of_param = note.operands.iter().any(|it| matches!(it, Operand::Param(_)));
        let applies = match () {
            () if is_mode(note) => role == Role::Entry,
            () if of_param => own.fits_notes,
            () => !is_copy,
        };
        if applies {
            unit.note(note, own.id, &params)?;
        }
    }
    if role == Role::Declared && !is_copy {
        unit.link(Symbol::Func(func), own.id, function.body.is_none())?;
    }
    Ok(params)
}

impl Writer<'_, '_> {
    /// The id of a value. A pointer has the very type that the IR's stands for.
    #[inline]
    pub fn value(&mut self, value: Value) -> Result<Id> {
        let ty = self.body.ty(value);
        if ty.is_ptr() {
            let (class, byte) = (self.class_of(ty)?, self.unit.ty(Type::I8)?);
            return self.convert(value, class, byte);
        }
        if self.ids[value] == 0 {
            self.ids[value] = self.unit.literal_value(self.body, value)?;
        }
        Ok(self.ids[value])
    }

    pub fn values(&mut self, values: &[Value]) -> Result<Words> {
        let mut ids = Words::new();
        for &value in values {
            ids.push(self.value(value)?);
        }
        Ok(ids)
    }

    /// Appends an instruction with a result.
    #[inline]
    pub fn emit(&mut self, op: Op, ty: Type, operands: &[u32]) -> Result<Id> {
        let ty = self.unit.value_type(ty)?;
        Ok(self.emit_typed(op, ty, operands))
    }

    #[inline]
    pub fn emit_typed(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let id = self.unit.out.id();
        self.unit.out.code.push(op, &[ty, id], operands);
        id
    }

    /// Appends an instruction with no result, and gives the id that stands for none.
    pub fn emit_void(&mut self, op: Op, operands: &[u32]) -> Id {
        self.unit.out.code.push(op, operands, &[]);
        0
    }

    fn blocks(&mut self, func: Func, cfg: &Cfg, params: &[Id]) -> Result<()> {
        let (body, module) = (self.body, self.unit.module);
        for &block in &cfg.order {
            self.labels[block] = self.unit.out.id();
            for &param in body[block].params.iter().filter(|&&it| body.ty(it).is_ptr()) {
                if block != Block::ENTRY {
                    self.pointers[param] =
                        Some((self.class_of(body.ty(param))?, self.wish(param)?));
                }
            }
        }
        for &block in &cfg.order {
            let data = &body[block];
            let at_end = |error: Error| error.at(module, data.term.loc);
            self.emit_void(Op::Label, &[self.labels[block]]);
            self.casts.clear();
            if block == Block::ENTRY {
                self.stack_variables(&cfg.order)?;
                self.unit.debug_function(func, self.own.id);
                self.receive(&self.own.params.clone(), params, &data.params)?;
            } else {
                self.phis(cfg, block).map_err(at_end)?;
                self.unit.debug_block();
            }
            for (n, &value) in data.insts.iter().enumerate() {
                if self.plan.is_needed[value] {
                    self.unit.debug_instruction(&body[value]);
                    let id = self.instruction(value, &body[value], &data.insts[n + 1..]);
                    self.ids[value] = id.map_err(|error| error.at(module, body[value].loc))?;
                }
            }
            self.unit.debug_location(data.term.loc);
            self.terminator(block, &data.term).map_err(at_end)?;
        }
        self.emit_void(Op::FunctionEnd, &[]);
        for &(place, edge, n) in &self.phi_operands {
            let (first, label) = self.edges[&edge];
            self.unit.out.code.words[place..place + 2]
                .copy_from_slice(&[self.passed[first + n], label]);
        }
        Ok(())
    }

    fn phis(&mut self, cfg: &Cfg, block: Block) -> Result<()> {
        let body = self.body;
        if body[block].params.is_empty() {
            return Ok(());
        }
        let args = |&(from, n): &(Block, u32)| &body[from].term.edges[n as usize].args;
        let mut edges = SmallVec::<[(Block, u32); 4]>::new();
        for from_one in cfg.preds[block].chunk_by(|a, b| a.0 == b.0) {
            edges.push(from_one[0]);
            edges.extend(from_one.iter().copied().filter(|edge| args(edge) != args(&from_one[0])));
        }
        let blanks = Words::from_elem(0, edges.len() * 2);
        for (n, &param) in body[block].params.iter().enumerate() {
            let first = self.unit.out.code.words.len() + 3;
            self.phi_operands
                .extend(edges.iter().enumerate().map(|(k, &edge)| (first + 2 * k, edge, n)));
            let ty = match self.pointers[param] {
                Some((class, pointee)) => self.unit.out.pointer_type(class, pointee),
                None => self.unit.value_type(body.ty(param))?,
            };
            self.ids[param] = self.emit_typed(Op::Phi, ty, &blanks);
        }
        Ok(())
    }

    /// Notes the values on a block's edges, and gives the label that each leads to. A phi has one
    /// value per block, so an edge whose values differ from an earlier one's gets a block of its own.
    fn pass_values(&mut self, block: Block, term: &Terminator) -> Result<Words> {
        let (mut labels, mut firsts) = (Words::new(), FxHashMap::default());
        for (n, edge) in (0..).zip(&term.edges) {
            let (mut to, mut from) = (self.labels[edge.to], self.labels[block]);
            let first = match (&edge.args[..], term.edges.len()) {
                ([], _) => None,
                (_, 1) => Some(edge),
                _ => Some(*firsts.entry(edge.to).or_insert(edge)),
            };
            if let Some(first) = first.filter(|&it| std::ptr::eq(it, edge) || it.args != edge.args)
            {
                if !std::ptr::eq(first, edge) {
                    to = self.unit.out.id();
                    from = to;
                }
                self.edges.insert((block, n), (self.passed.len(), from));
                for (&arg, &param) in edge.args.iter().zip(&self.body[edge.to].params) {
                    let id = match self.pointers[param] {
                        Some((class, pointee)) => self.convert(arg, class, pointee)?,
                        None => self.value(arg)?,
                    };
                    self.passed.push(id);
                }
            }
            labels.push(to);
        }
        Ok(labels)
    }

    fn terminator(&mut self, block: Block, term: &Terminator) -> Result<()> {
        let labels = self.pass_values(block, term)?;
        let (result, result_type) = self.own.result;
        let returns_nothing = result_type == self.unit.ty(Type::VOID)?;
        if let Some(found) = self.loops.remove(&block) {
            self.loop_hints(found)?;
        }
        match &term.exit {
            Exit::Jump => self.emit_void(Op::Branch, &labels),
            // From SPIR-V 1.6 on, the two labels must differ.
            Exit::Branch if labels[0] == labels[1] => self.emit_void(Op::Branch, &labels[..1]),
            Exit::Branch => {
                let condition = self.value(term.args[0])?;
                self.emit_void(Op::BranchConditional, &[condition, labels[0], labels[1]])
            }
            Exit::Switch(cases) => {
                check_limit(cases.len(), limit::SWITCH_CASES, "cases in one switch")?;
                let ty = self.body.ty(term.args[0]);
                if ty == Type::BOOL {
                    return Err(Error::bug("a switch on a Boolean was not widened"));
                }
                let mut operands = Words::from_slice(&[self.value(term.args[0])?, labels[0]]);
                for (&case, &label) in cases.iter().zip(&labels[1..]) {
                    let words = [case as u32, (case >> 32) as u32];
                    operands.extend_from_slice(&words[..ty.bits().div_ceil(32) as usize]);
                    operands.push(label);
                }
                self.emit_void(Op::Switch, &operands)
            }
            // OpenCL cannot end an invocation. Unlike `OpUnreachable`, this keeps the check before it.
            Exit::Return | Exit::Abort if returns_nothing => self.emit_void(Op::Return, &[]),
            Exit::Abort => {
                let undefined = self.unit.out.declare_constant(Op::Undef, result_type, &[]);
                self.emit_void(Op::ReturnValue, &[undefined])
            }
            Exit::Return => {
                let id = self.gather((result, result_type), &mut &term.args[..])?;
                self.emit_void(Op::ReturnValue, &[id])
            }
            Exit::Unreachable => self.emit_void(Op::Unreachable, &[]),
        };
        for (edge, &label) in term.edges.iter().zip(&labels) {
            if label != self.labels[edge.to] {
                self.emit_void(Op::Label, &[label]);
                self.unit.debug_block();
                self.unit.debug_location(term.loc);
                self.emit_void(Op::Branch, &[self.labels[edge.to]]);
            }
        }
        Ok(())
    }

    fn watch(&mut self, inst: &Inst) -> Result<()> {
        let operand = match inst.args.first().map(|&value| (value, &self.body[value])) {
            None | Some((_, Inst { op: Ir::Undef, .. })) => Watched::Unknown,
            Some((value, Inst { op: Ir::Alloca { .. }, args, .. })) if args.is_empty() => {
                Watched::Variable(self.ids[value])
            }
            Some((value, def)) if def.ty.is_ptr() => Watched::Value(self.pointer(value)?.id),
            Some((value, _)) => Watched::Value(self.value(value)?),
        };
        self.unit.debug_watch(inst, operand)
    }

    /// Writes an instruction, given those that follow it, and gives its result.
    fn instruction(&mut self, value: Value, inst: &Inst, following: &[Value]) -> Result<Id> {
        let module = self.unit.module;
        match inst.op {
            Ir::Alloca { .. } if self.ids[value] != 0 => Ok(self.ids[value]),
            Ir::Alloca { size, access } => self.variable_length(value, inst, size, access),
            Ir::PtrAdd if !inst.ty.is_vector() => self.offset(value, inst),
            Ir::Cast(op @ (CastOp::PtrToInt | CastOp::IntToPtr | CastOp::SpaceCast))
                if !inst.ty.is_vector() =>
            {
                self.pointer_cast(value, op, inst)
            }
            Ir::Pointee(ty) => {
                let pointee = self.unit.ty(ty)?;
                let pointer = self.view(inst.args[0], pointee)?;
                Ok(self.define_pointer(value, pointer))
            }
            Ir::Load(access) => self.load(inst, access),
            Ir::Store(access) => self.store(inst, access),
            Ir::Copy { to, from, overlap: false } => self.copy(inst, to, from),
            Ir::Fill(access) => self.fill(inst, access),
            Ir::Atomic(op, order, scope) => self.atomic(value, inst, op, (order, scope)),
            Ir::Fence(order, scope) => Ok(self.fence(order, scope)),
            Ir::Builtin(builtin, lane) => self.builtin(inst.ty, builtin, lane.into()),
            Ir::SpecConstant(number) => self.unit.out.spec_constant(number, 0),
            Ir::Spirv(op) => self.generic(value, inst, op, following),
            Ir::Call(callee) => self.call(value, inst, callee),
            Ir::CallIndirect => self.call_indirect(value, inst, following),
            Ir::Asm { text, constraints } => {
                self.assembly(value, inst, [text, constraints], following)
            }
            Ir::Result(n) => self.take_result(value, n),
            Ir::Watch { .. } => self.watch(inst).map(|()| 0),
            Ir::Unsupported(what) => {
                Err(Error::unsupported(format!("{} is not supported on OpenCL", &module[what])))
            }
            _ => self.arithmetic(value, inst),
        }
    }
}
