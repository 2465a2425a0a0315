//! The body of a function: its parameters, blocks, phis and operands.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use spirant_ir::limits::Budget;
use spirant_ir::{
    Access, Args, Block, Body, Builder, CastOp, Edge, Error, ErrorKind, Exit, Flags, Func,
    FuncFlags, Linkage, Loc, Name, Op, ParamAttrs, Result, Symbol, Type, TypeKind, Value,
};
use spirv::{FunctionParameterAttribute as Attribute, Op as Spirv};

use super::constants::Constant;
use super::{Def, Reader, misfit, not_a, operation};
use crate::binary::{Instruction, malformed};
use crate::set::Reading;

/// The id of a type, and the values that make up one value of it.
#[derive(Clone)]
pub(super) struct Val {
    pub ty: u32,
    pub leaves: Args,
}

/// A phi of a block: its id, and its pairs of a value and a parent.
struct Phi<'a>(Block, u32, &'a [u32]);

pub(super) struct Code<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    pub b: Builder<'r>,
    /// The function's name, for locations.
    name: Name,
    values: FxHashMap<u32, Val>,
    blocks: FxHashMap<u32, Block>,
    started: usize,
    /// Whether a block has started and not ended.
    is_open: bool,
    phis: Vec<Phi<'a>>,
    /// For the next operation.
    pub flags: Flags,
}

impl<'a> Reader<'a> {
    pub(super) fn body(&mut self, func: Func, instructions: &'a [Instruction<'a>]) -> Result<()> {
        let params = self.module[func].signature.params.clone();
        let mut body = Body::new(&params);
        let name = self.module[func].name.clone();
        let mut code = Code {
            name: self.module.names.intern(&name),
            reader: self,
            b: Builder::new(&mut body, Block::ENTRY),
            values: FxHashMap::default(),
            blocks: FxHashMap::default(),
            started: 0,
            is_open: false,
            phis: Vec::new(),
            flags: Flags::empty(),
        };
        let (outcome, loc) = (code.run(func, instructions), self.lines.take());
        match outcome {
            Err(error) if error.kind == ErrorKind::Unsupported && !self.budget.is_spent() => {
                body = Body::new(&params);
                let what = Op::Unsupported(self.module.names.intern(&error.message));
                Builder { body: &mut body, block: Block::ENTRY, loc }.emit(what, Type::VOID, &[]);
            }
            outcome => outcome?,
        }
        self.module[func].body = Some(body);
        Ok(())
    }
}

impl<'a> Code<'_, 'a> {
    fn run(&mut self, func: Func, instructions: &'a [Instruction<'a>]) -> Result<()> {
        let mut params = Vec::new();
        for found in instructions {
            let (op, operands) = (operation(found)?, &found.operands[..]);
            self.b.loc = self.reader.lines.at;
            let before = self.b.body.values.len();
            match (op, operands) {
                (Spirv::Line | Spirv::NoLine, _) => self.reader.line(op, operands, self.name)?,
                (Spirv::FunctionParameter, &[ty, id]) if self.started == 0 => params.push([ty, id]),
                (Spirv::Label, &[id]) if !self.is_open => {
                    if self.started == 0 {
                        self.blocks.insert(id, Block::ENTRY);
                        self.parameters(func, &params)?;
                    }
                    (self.b.block, self.is_open) = (self.block(id), true);
                    self.started += 1;
                }
                (Spirv::Phi, &[ty, id, ref pairs @ ..]) if self.is_open => {
                    let (block, types) = (self.b.block, self.reader.leaves(ty)?);
                    let leaves = types.iter().map(|&ty| self.b.body.add_param(block, ty)).collect();
                    self.define(id, ty, leaves)?;
                    self.phis.push(Phi(block, id, pairs));
                }
                (Spirv::ExtInst, _) => self.extended(operands)?,
                _ if !self.is_open => return Err(outside()),
                _ if self.terminator(op, operands)? => {}
                _ => self.operation(op, operands)?,
            }
            self.reader.budget.spend_on(self.b.body.values.len() - before, Budget::VALUE)?;
        }
        if self.is_open || self.started != self.blocks.len() {
            return Err(malformed("a block is missing or has no end"));
        }
        self.pass_values()
    }

    pub fn check_open(&self) -> Result<()> {
        if self.is_open { Ok(()) } else { Err(outside()) }
    }

    fn parameters(&mut self, func: Func, params: &[[u32; 2]]) -> Result<()> {
        let (all, mut attrs) = (self.b.body[Block::ENTRY].params.clone(), Vec::new());
        for &[ty, id] in params {
            let range = attrs.len()..attrs.len() + self.reader.leaf_count(ty)?;
            let leaves = all.get(range.clone()).ok_or_else(|| misfit(Spirv::FunctionParameter))?;
            let (mut leaves, mut by_value) = (Args::from_slice(leaves), None);
            if let [pointer] = &mut leaves[..]
                && self.reader.remarks.has_attribute(id, Attribute::ByVal)
            {
                let pointee = self.reader.pointee(ty)?;
                let (size, access) =
                    (self.reader.ty(pointee)?.size, self.reader.alignment(id, pointee)?);
                (*pointer, by_value) =
                    (self.own_copy(*pointer, size, access), Some((size, access)));
            }
            self.define(id, ty, leaves)?;
            let name = self.reader.module.names.intern(&self.reader.remarks.name(id));
            let read_only = self.reader.remarks.has_attribute(id, Attribute::NoWrite);
            attrs.resize(range.end, ParamAttrs { name, read_only, by_value });
        }
        if attrs.len() != all.len() {
            return Err(misfit(Spirv::Function));
        }
        let function = &mut self.reader.module[func];
        if function.linkage != Linkage::Internal && attrs.iter().any(|it| *it != Default::default())
        {
            function.param_attrs = attrs;
        }
        let is_undeclared = function.flags.contains(FuncFlags::KERNEL) && !self.reader.is_object;
        if is_undeclared && self.reader.reading == Reading::OpenCl {
            self.reader.declare_kernel(func, params)?;
        }
        Ok(())
    }

    /// In the IR, the callee copies what is passed by value.
    fn own_copy(&mut self, pointer: Value, size: u64, access: Access) -> Value {
        let slot = self.b.emit(Op::Alloca { size, access }, Type::PTR, &[]);
        let args = [slot, pointer, self.size(size)];
        self.b.emit(Op::Copy { to: access, from: access, overlap: false }, Type::VOID, &args);
        self.b.cast(CastOp::SpaceCast, self.b.ty(pointer), slot)
    }

    pub fn size(&mut self, bytes: u64) -> Value {
        self.b.constant(self.reader.module.size_type(), bytes)
    }

    fn block(&mut self, id: u32) -> Block {
        *self.blocks.entry(id).or_insert_with(|| self.b.body.add_block(&[]))
    }

    pub fn end(&mut self, exit: Exit, args: &[Value], labels: &[u32]) {
        let edges = labels.iter().map(|&label| Edge::from(self.block(label))).collect();
        self.b.terminate(exit, args, edges);
        self.is_open = false;
    }

    /// Gives whether the instruction ends a block.
    fn terminator(&mut self, op: Spirv, operands: &[u32]) -> Result<bool> {
        match (op, operands) {
            (Spirv::Branch, [_]) => self.end(Exit::Jump, &[], operands),
            (Spirv::BranchConditional, &[condition, yes, no, ..]) => {
                let condition = self.one(condition)?;
                self.end(Exit::Branch, &[condition], &[yes, no]);
            }
            (Spirv::Switch, &[selector, default, ref rest @ ..]) => {
                let selector = self.one(selector)?;
                let bits = self.b.ty(selector).bits();
                let words = bits.div_ceil(32) as usize;
                if !matches!(words, 1 | 2) || rest.len() % (words + 1) != 0 {
                    return Err(misfit(op));
                }
                let (mut cases, mut labels) = (Vec::new(), vec![default]);
                for case in rest.chunks(words + 1) {
                    let value = case[..words].iter().rfold(0, |n, &it| n << 32 | u64::from(it));
                    cases.push(value & (u64::MAX >> (64 - bits)));
                    labels.push(case[words]);
                }
                self.end(Exit::Switch(cases), &[selector], &labels);
            }
            (Spirv::Return, []) => self.end(Exit::Return, &[], &[]),
            (Spirv::ReturnValue, &[value]) => {
                let leaves = self.get(value)?.leaves;
                self.end(Exit::Return, &leaves, &[]);
            }
            (Spirv::Unreachable, []) => self.end(Exit::Unreachable, &[], &[]),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Puts the operands of phis on the edges. A parent that is listed again, as in an object,
    /// stands for its next edge.
    fn pass_values(&mut self) -> Result<()> {
        /// The edges between two blocks, the last phi to name them, and how often that has.
        type Between = (SmallVec<[usize; 2]>, u32, usize);
        let mut between: FxHashMap<(Block, Block), Between> = FxHashMap::default();
        for (from, data) in self.b.body.blocks.iter() {
            for (n, to) in data.term.successors().enumerate() {
                if !self.b.body[to].params.is_empty() {
                    between.entry((from, to)).or_default().0.push(n);
                }
            }
        }
        for Phi(to, id, pairs) in std::mem::take(&mut self.phis) {
            let count = self.get(id)?.leaves.len();
            for &[value, parent] in pairs.as_chunks().0 {
                let from = *self.blocks.get(&parent).ok_or_else(|| not_a(parent, "a block"))?;
                let Some((edges, last, seen)) = between.get_mut(&(from, to)) else { continue };
                let leaves = self.get(value)?.leaves;
                if leaves.len() != count {
                    return Err(misfit(Spirv::Phi));
                }
                let all = &mut self.b.body[from].term.edges;
                if *seen == 0 || *last != id {
                    self.reader.budget.spend_on(edges.len() * count, Budget::PART)?;
                    (*last, *seen) = (id, 0);
                    edges.iter().for_each(|&n| all[n].args.extend_from_slice(&leaves));
                } else if let Some(&n) = edges.get(*seen) {
                    let start = all[n].args.len() - count;
                    all[n].args[start..].copy_from_slice(&leaves);
                }
                *seen += 1;
            }
        }
        Ok(())
    }

    pub fn define(&mut self, id: u32, ty: u32, leaves: Args) -> Result<()> {
        match self.values.insert(id, Val { ty, leaves }) {
            None => Ok(()),
            Some(_) => Err(malformed(format_args!("%{id} is defined twice"))),
        }
    }

    /// Appends an operation with the flags that were set for it.
    pub fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.b.emit_with(op, ty, args, std::mem::take(&mut self.flags))
    }

    pub fn get(&mut self, id: u32) -> Result<Val> {
        if let Some(val) = self.values.get(&id) {
            self.reader.budget.spend_on(val.leaves.len(), Budget::PART)?;
            return Ok(val.clone());
        }
        // At the end of the entry block, a constant's instructions dominate every use.
        let saved = (self.b.block, self.b.loc);
        (self.b.block, self.b.loc) = (Block::ENTRY, Loc::NONE);
        let val = self.constant(id)?;
        (self.b.block, self.b.loc) = saved;
        self.values.insert(id, val.clone());
        Ok(val)
    }

    /// A value that is no aggregate.
    pub fn one(&mut self, id: u32) -> Result<Value> {
        match self.get(id)?.leaves[..] {
            [value] => Ok(value),
            _ => Err(not_a(id, "a scalar or vector")),
        }
    }

    /// The leaves of all these values.
    pub fn all(&mut self, ids: impl IntoIterator<Item = u32>) -> Result<Args> {
        let mut leaves = Args::new();
        for id in ids {
            leaves.extend(self.get(id)?.leaves);
        }
        Ok(leaves)
    }

    /// The constant with these bits in every lane.
    pub fn splat(&mut self, ty: Type, bits: i64) -> Value {
        if let TypeKind::Opaque(_) = ty.kind() {
            return self.b.emit(Op::Spirv(Spirv::ConstantNull), ty, &[]);
        }
        let lane = self.b.body.signed_constant(ty.element(), bits);
        if ty.is_vector() {
            self.b.emit(Op::Vector, ty, &vec![lane; ty.lanes() as usize])
        } else {
            lane
        }
    }

    fn constant(&mut self, id: u32) -> Result<Val> {
        if let Some(&Def::String(text)) = self.reader.defs.get(&id) {
            return Ok(Val {
                ty: 0,
                leaves: smallvec![self.b.body.intern(Op::Text(text), Type::TEXT)],
            });
        }
        let (ty, constant) = self.reader.constant_at(id)?;
        let (constant, types) = (constant.clone(), self.reader.leaves(ty)?);
        let lanes = types.iter().map(|ty| ty.lanes() as usize).sum();
        self.reader.budget.spend_on(lanes, Budget::PART)?;
        let leaves = match (constant, &types[..]) {
            (Constant::Unknown(what), _) => return Err(Error::unsupported(what)),
            (Constant::Null, _) => types.iter().map(|&ty| self.splat(ty, 0)).collect(),
            (Constant::Undef, _) => types.iter().map(|&ty| self.b.body.undef(ty)).collect(),
            (Constant::Composite(members), _) => {
                let leaves = self.all(members)?;
                match self.reader.ty(ty)?.leaf() {
                    Some(vector) => smallvec![self.b.emit(Op::Vector, vector, &leaves)],
                    None => leaves,
                }
            }
            (Constant::Bits(bits), &[ty]) if ty.is_ptr() => smallvec![self.b.constant(ty, bits[0])],
            (Constant::Bits(bits), &[ty]) => smallvec![self.b.body.wide_constant(ty, &bits)],
            (Constant::Symbol(symbol), &[ty]) => {
                let op = match symbol {
                    Symbol::Func(func) => Op::Func(func),
                    Symbol::Global(global) => Op::Global(global),
                };
                smallvec![self.b.body.intern(op, ty)]
            }
            (Constant::Offset(global, bytes), &[ty]) => {
                let start = self.b.body.global(global, self.reader.module[global].space);
                let address = self.offset(start, bytes as u64);
                smallvec![self.reinterpret(address, ty)]
            }
            (Constant::Sampler(words), _) => {
                let args = words.map(|word| self.b.word(word));
                self.call_builtin("__spirv_ConstantSampler".into(), &types, &args)
            }
            _ => return Err(not_a(id, "a value")),
        };
        Ok(Val { ty, leaves })
    }
}

fn outside() -> Error {
    malformed("an instruction stands outside any block")
}
