//! Functions: their blocks in structured order, block parameters as `OpPhi`, and calls.

use rustc_hash::FxHashSet;
use spirant_ir::analysis::{Cfg, postorder};
use spirant_ir::{
    Block, Body, Error, Exit, Func, Inst, Merge, Module, Op as Ir, Result, Signature, Table,
    Terminator, Type, Value,
};
use spirv::Op;

use crate::binary::{Id, Words, check_limit, limit};
use crate::debug::Watched;
use crate::unit::Unit;
use crate::variables::{Variable, Variables};
use crate::wgsl_subset::has_literal;

/// The state of one function's writing. Other files add the instructions of their kind.
pub struct Writer<'a, 'm> {
    pub unit: &'a mut Unit<'m>,
    pub variables: &'a mut Variables,
    pub module: &'a Module,
    pub body: &'a Body,
    funcs: &'a Table<Func, Option<Id>>,
    signature: &'a Signature,
    ids: Table<Value, Id>,
    labels: Table<Block, Id>,
    /// Places in the code that await the id of a value, which may not be written yet.
    phi_operands: Vec<(usize, Value)>,
    used: Vec<Variable>,
    used_ids: FxHashSet<Id>,
}

/// Writes a function whose callees are in `funcs`. Gives its id and the variables that it uses.
pub fn write_function(
    unit: &mut Unit<'_>,
    variables: &mut Variables,
    func: Func,
    funcs: &Table<Func, Option<Id>>,
) -> Result<(Id, Vec<Variable>)> {
    let (module, function) = (unit.module, &unit.module[func]);
    let Some(body) = &function.body else {
        return Err(Error::unsupported(format!("`{}` is called but not defined", function.name)));
    };
    let mut writer = Writer {
        unit,
        variables,
        module,
        body,
        funcs,
        signature: &function.signature,
        ids: Table::filled(body.values.len(), 0),
        labels: Table::filled(body.blocks.len(), 0),
        phi_operands: Vec::new(),
        used: Vec::new(),
        used_ids: FxHashSet::default(),
    };
    let id = writer.header().map_err(|error| error.at(module, function.loc))?;
    writer.unit.out.name(id, &function.name);
    writer.blocks(func, id)?;
    Ok((id, writer.used))
}

impl Writer<'_, '_> {
    /// The id of a constant, or of a value that has been written.
    #[inline]
    pub fn value(&mut self, value: Value) -> Result<Id> {
        if self.ids[value] == 0 {
            let Inst { op, ty, .. } = self.body[value];
            self.ids[value] = match op {
                Ir::Const(bits) => self.unit.out.constant(ty, bits)?,
                Ir::Undef => self.unit.constant(ty, 0)?,
                _ => return Err(Error::bug(format!("{op:?} of type {ty:?} has no value here"))),
            };
        }
        Ok(self.ids[value])
    }

    pub fn values(&mut self, values: &[Value]) -> Result<Words> {
        values.iter().map(|&value| self.value(value)).collect()
    }

    /// Appends an instruction with a result.
    #[inline]
    pub fn emit(&mut self, op: Op, ty: Type, operands: &[u32]) -> Result<Id> {
        let ty = self.unit.ty(ty)?;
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

    /// Notes a variable for the interfaces of the entry points.
    pub fn uses(&mut self, variable: Variable) {
        if self.used_ids.insert(variable.id) {
            self.used.push(variable);
        }
    }

    fn header(&mut self) -> Result<Id> {
        let params = &self.body[Block::ENTRY].params;
        check_limit(params.len(), limit::PARAMETERS, "parameters of one function")?;
        let mut types = Words::from_elem(self.unit.out.results_type(&self.signature.results)?, 1);
        for &param in params {
            types.push(self.unit.out.ty(self.body.ty(param))?);
        }
        let ty = self.unit.out.declare_type(Op::TypeFunction, &types);
        let id = self.emit_typed(Op::Function, types[0], &[0, ty]);
        for (&param, &ty) in params.iter().zip(&types[1..]) {
            self.ids[param] = self.emit_typed(Op::FunctionParameter, ty, &[]);
        }
        Ok(id)
    }

    fn blocks(&mut self, func: Func, id: Id) -> Result<()> {
        let (body, module, cfg) = (self.body, self.module, Cfg::new(self.body));
        // Visiting a construct's ends first puts them after all that it holds.
        let mut order = postorder(body.blocks.len(), [Block::ENTRY], |block| {
            let live = cfg.is_reachable(block).then(|| &body[block]);
            let ends = match live.map(|data| data.merge) {
                Some(Merge::Selection(merge)) => [Some(merge), None],
                Some(Merge::Loop { merge, latch }) => [Some(merge), Some(latch)],
                _ => [None, None],
            };
            let successors = live.into_iter().flat_map(|data| data.term.successors().rev());
            ends.into_iter().flatten().chain(successors)
        });
        order.reverse();
        order.iter().for_each(|&block| self.labels[block] = self.unit.out.id());

        let mut open = Vec::new();
        let mut loop_of_latch = Table::<Block, Option<Block>>::default();
        for &block in &order {
            open.pop_if(|merge| *merge == block);
            self.emit_void(Op::Label, &[self.labels[block]]);
            if !cfg.is_reachable(block) {
                match loop_of_latch[block] {
                    Some(header) => self.emit_void(Op::Branch, &[self.labels[header]]),
                    None => self.emit_void(Op::Unreachable, &[]),
                };
                continue;
            }
            let data = &body[block];
            let at_end = |error: Error| error.at(module, data.term.loc);
            if block != Block::ENTRY {
                self.phis(&cfg, block).map_err(at_end)?;
                self.unit.debug_block();
            } else {
                self.unit.debug_function(func, id);
                if self.unit.out.target.wgsl_subset {
                    self.define_odd_floats().map_err(at_end)?;
                }
            }
            for (n, &value) in data.insts.iter().enumerate() {
                self.unit.debug_instruction(&body[value]);
                let id = self.instruction(&body[value], &data.insts[n + 1..]);
                self.ids[value] = id.map_err(|error| error.at(module, body[value].loc))?;
            }
            self.unit.debug_location(data.term.loc);
            match data.merge {
                Merge::None => {}
                Merge::Selection(merge) => {
                    open.push(merge);
                    self.emit_void(Op::SelectionMerge, &[self.labels[merge], 0]);
                }
                Merge::Loop { merge, latch } => {
                    open.push(merge);
                    loop_of_latch[latch] = Some(block);
                    self.emit_void(Op::LoopMerge, &[self.labels[merge], self.labels[latch], 0]);
                }
            }
            check_limit(open.len(), limit::NESTING, "levels of nested control flow")
                .and_then(|()| self.terminator(&data.term))
                .map_err(at_end)?;
        }
        self.emit_void(Op::FunctionEnd, &[]);
        for (place, value) in std::mem::take(&mut self.phi_operands) {
            self.unit.out.code.words[place] = self.value(value)?;
        }
        Ok(())
    }

    /// Computes the constants that WGSL cannot spell, in a place that dominates every use.
    fn define_odd_floats(&mut self) -> Result<()> {
        for (value, inst) in self.body.values.iter() {
            if let (Ir::Const(bits), Type::F32) = (inst.op, inst.ty)
                && !has_literal(bits)
            {
                self.ids[value] = self.opaque(inst.ty, bits)?;
            }
        }
        Ok(())
    }

    fn phis(&mut self, cfg: &Cfg, block: Block) -> Result<()> {
        let body = self.body;
        let dead_latch = match body[block].merge {
            Merge::Loop { latch, .. } if !cfg.is_reachable(latch) => Some(latch),
            _ => None,
        };
        let mut operands = Words::new();
        for (n, &param) in body[block].params.iter().enumerate() {
            let first = self.unit.out.code.words.len() + 3;
            operands.clear();
            for edges in cfg.preds[block].chunk_by(|a, b| a.0 == b.0) {
                let arg =
                    |&(from, edge): &(Block, u32)| body[from].term.edges[edge as usize].args[n];
                if edges.iter().any(|edge| arg(edge) != arg(&edges[0])) {
                    return Err(Error::bug("two edges between two blocks pass different values"));
                }
                self.phi_operands.push((first + operands.len(), arg(&edges[0])));
                operands.extend([0, self.labels[edges[0].0]]);
            }
            if let Some(latch) = dead_latch {
                operands.extend([self.unit.out.constant(body.ty(param), 0)?, self.labels[latch]]);
            }
            self.ids[param] = self.emit(Op::Phi, body.ty(param), &operands)?;
        }
        Ok(())
    }

    fn terminator(&mut self, term: &Terminator) -> Result<()> {
        let mut operands = self.values(&term.args)?;
        let op = match &term.exit {
            Exit::Jump | Exit::Branch => {
                operands.extend(term.successors().map(|to| self.labels[to]));
                if term.exit == Exit::Jump { Op::Branch } else { Op::BranchConditional }
            }
            Exit::Switch(cases) => {
                check_limit(cases.len(), limit::SWITCH_CASES, "cases in one switch")?;
                let words = self.body.ty(term.args[0]).bits() as usize / 32;
                if words == 0 {
                    return Err(Error::bug("a switch on less than a word was not widened"));
                }
                operands.push(self.labels[term.edges[0].to]);
                for (&case, edge) in cases.iter().zip(&term.edges[1..]) {
                    operands.extend_from_slice(&[case as u32, (case >> 32) as u32][..words]);
                    operands.push(self.labels[edge.to]);
                }
                Op::Switch
            }
            Exit::Return if operands.is_empty() => Op::Return,
            Exit::Return => {
                if operands.len() > 1 {
                    let ty = self.unit.out.results_type(&self.signature.results)?;
                    let results = self.emit_typed(Op::CompositeConstruct, ty, &operands);
                    operands = Words::from_elem(results, 1);
                }
                Op::ReturnValue
            }
            Exit::Unreachable => Op::Unreachable,
            Exit::Abort => return Err(Error::bug("an abort was not lowered")),
        };
        self.emit_void(op, &operands);
        Ok(())
    }

    /// Writes an instruction, given those that follow it, and gives its result.
    fn instruction(&mut self, inst: &Inst, following: &[Value]) -> Result<Id> {
        match inst.op {
            // naga cannot carry a pointer out of a construct, so each access makes its own.
            Ir::Element(_) if self.unit.out.target.wgsl_subset => Ok(0),
            Ir::Element(_) if self.typed_variable(inst).is_some() => Ok(0),
            Ir::Element(view) => self.element(inst, view),
            Ir::Load(_) => self.load(inst),
            Ir::Store(_) => self.store(inst),
            Ir::Atomic(op, order, scope) => self.atomic(inst, op, order, scope),
            Ir::Fence(order, scope) => Ok(self.fence(order, scope)),
            Ir::SpecConstant(number) => {
                let default = inst.args.first().and_then(|&default| self.body.as_const(default));
                self.unit.out.spec_constant(number, default.unwrap_or(0) as u32)
            }
            Ir::Builtin(builtin, lane) => self.builtin(builtin, lane.into()),
            Ir::Spirv(op) => self.generic(inst, op, following),
            Ir::Call(callee) => self.call(inst, callee),
            Ir::Result(n) => {
                let tuple = self.value(inst.args[0])?;
                self.emit(Op::CompositeExtract, inst.ty, &[tuple, n])
            }
            Ir::Watch { .. } => {
                let known = inst.args.first().filter(|&&it| self.body[it].op != Ir::Undef);
                let id = known.map(|&value| self.value(value)).transpose()?;
                self.unit.debug_watch(inst, id.map_or(Watched::Unknown, Watched::Value)).map(|()| 0)
            }
            Ir::Unsupported(what) => {
                Err(Error::unsupported(format!("{} cannot run on a GPU", &self.module[what])))
            }
            Ir::Asm { .. } => Err(Error::unsupported("inline assembly cannot run on a GPU")),
            _ => self.arithmetic(inst),
        }
    }

    fn call(&mut self, inst: &Inst, callee: Func) -> Result<Id> {
        let function = &self.module[callee];
        // Callees are written first, so one that is missing lies on a cycle.
        let Some(id) = self.funcs[callee] else {
            return Err(Error::bug(format!(
                "the recursion of `{}` was not lowered",
                function.name
            )));
        };
        let mut operands = self.values(&inst.args)?;
        operands.insert(0, id);
        let ty = self.unit.out.results_type(&function.signature.results)?;
        Ok(self.emit_typed(Op::FunctionCall, ty, &operands))
    }
}
