//! Translates one function. Blocks are visited in reverse postorder, so every operand but a phi's
//! is translated before its use, and those that cannot be reached are dropped.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirant_ir::limits::Budget;
use spirant_ir::{
    Args, Block, Body, Builder, Error, ErrorKind, Flags, Frame, Func, Loc, Op, ParamAttrs, Result,
    Space, Type, Value,
};

use super::control::Graph;
use super::shapes::{Shape, passed_limit};
use super::values::Val;
use super::{Output, Values};
use crate::ast::{
    self, DebugLoc, Def, Dwarf, Inst, Linkage, Mark, Md, MdKind, Node, PerParam, SymbolId,
    SymbolKind, Ty, Types,
};

pub(super) struct Translator<'a> {
    pub b: Builder<'a>,
    pub out: &'a mut Output,
    pub source: &'a mut dyn ast::Source,
    pub values: Values<'a>,
    pub types: &'a Types,
    pub body: &'a ast::Body,
    pub func: Func,
    /// The integer that is as wide as a pointer.
    pub size_type: Type,
    /// What each value of the body's pool became.
    pub locals: Vec<Option<Val>>,
    /// What the module's constants became.
    pub constants: FxHashMap<ast::Value, Val>,
    /// The leaves of aggregates.
    pub leaves: Vec<Value>,
    /// How often each value of the body's pool is used; empty until that is needed.
    pub uses: Vec<u32>,
    /// The decorations of each pointer that has some.
    pub hinted: FxHashMap<Value, Args>,
    /// The type of each `alloca` that holds cooperative matrices.
    pub matrices: FxHashMap<Value, Type>,
    /// The last block in which a trap was dropped.
    pub trapped: Option<Block>,
    /// The index of the instruction at hand.
    pub at: Option<usize>,
    /// Whether a call runs the block at hand at most once, as far as that matters.
    pub runs_once: bool,
    /// Whether the body has an alloca that takes stack as it runs, once that is asked.
    pub grows_stack: Option<bool>,
    /// Whether a value has been frozen.
    pub freezes: bool,
    /// How many constants are being translated, each inside the last.
    pub depth: u32,
}

pub(super) fn translate(
    input: &ast::Module,
    source: &mut dyn ast::Source,
    out: &mut Output,
    (id, func): (SymbolId, Func),
    body: &ast::Body,
    is_root: bool,
) -> Result<()> {
    let mut result = Body::new(&out.module[func].signature.params);
    // With some room for constants, and for instructions that become several.
    result.values.reserve(body.insts.len() * 5 / 4);
    let mut translator = Translator {
        b: Builder::new(&mut result, Block::ENTRY),
        size_type: out.module.size_type(),
        out,
        source,
        values: Values { input, body: Some(&body.pool) },
        types: &input.types,
        body,
        func,
        locals: vec![None; body.pool.values.len()],
        constants: FxHashMap::default(),
        leaves: Vec::new(),
        uses: Vec::new(),
        hinted: FxHashMap::default(),
        matrices: FxHashMap::default(),
        trapped: None,
        at: None,
        runs_once: true,
        grows_stack: None,
        freezes: false,
        depth: 0,
    };
    if let Err(mut error) = translator.run(&input.symbols[id.0 as usize], is_root) {
        let name = &translator.out.module[func].name;
        error.message += &format!(" in function `{name}`");
        let place = translator.at.and_then(|inst| translator.source.place(inst));
        if let (Some((line, column)), true) = (place, error.frames.is_empty()) {
            error.frames.push(Frame { line, column, ..Frame::default() });
        }
        return Err(error);
    }
    if translator.grows_stack == Some(true) {
        translator.fixed_allocas_first();
    }
    if translator.freezes && translator.out.flavour.physical {
        result.define_frozen();
    }
    if input.wants_watches {
        out.debug.forget_undefined(&mut result);
    }
    out.module[func].body = Some(result);
    Ok(())
}

pub(super) fn mismatch() -> Error {
    Error::invalid("an instruction has the wrong operands or type")
}

impl<'a> Translator<'a> {
    fn run(&mut self, symbol: &ast::Symbol, is_root: bool) -> Result<()> {
        let names = self.function_metadata()?;
        self.parameters(symbol, &names, is_root)?;
        let graph = self.graph()?;
        // A variable outside the entry block would otherwise need an extension.
        let outside_loops =
            if self.out.flavour.physical { self.outside_loops(&graph) } else { Vec::new() };
        for (n, &block) in graph.order.iter().enumerate() {
            self.runs_once = n == 0 || outside_loops.get(n) == Some(&true);
            self.block(&graph, block)?;
        }
        Ok(())
    }

    /// Takes what the metadata on the function itself says, and gives its names for the parameters.
    fn function_metadata(&mut self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        self.debug().start_body();
        for attachment in self.body.attachments.iter().filter(|found| found.inst.is_none()) {
            use {PerParam::Name, spirv::ExecutionMode::LocalSize};
            if !matches!(
                attachment.kind,
                MdKind::Debug | MdKind::Mode(LocalSize) | MdKind::PerParam(Name)
            ) {
                continue;
            }
            match (attachment.kind, self.node(attachment.node)?) {
                (MdKind::Debug, Node::Dwarf(Dwarf { line, .. })) => {
                    let scope = Some(attachment.node);
                    let at = ast::Location { line, column: 0, scope, inlined_at: None };
                    self.out.module[self.func].loc = self.debug().location(DebugLoc::Inline(at))?;
                    // Only the types of its parameters say what a Rust shader's interface is.
                    if self.out.module[self.func].name.starts_with("spirant.run.") {
                        self.debug().filled_item(attachment.node)?;
                    }
                }
                (MdKind::PerParam(Name), Node::Tuple(members)) => {
                    names = members
                        .into_iter()
                        .map(|name| self.debug().string(name))
                        .collect::<Result<_>>()?;
                }
                (MdKind::Mode(LocalSize), Node::Tuple(members)) => {
                    let mut size = [1; 3];
                    for (size, member) in size.iter_mut().zip(members) {
                        *size = match member.map(|member| self.node(member)).transpose()? {
                            Some(Node::Int(n @ 1..=0xffff_ffff)) => n as u32,
                            _ => return Err(Error::invalid("a workgroup size is not positive")),
                        };
                    }
                    self.out.module[self.func].workgroup_size = Some(size);
                }
                _ => {}
            }
        }
        Ok(names)
    }

    pub(super) fn node(&mut self, node: Md) -> Result<Node> {
        self.source.metadata(self.values.input, node)
    }

    fn parameters(&mut self, symbol: &ast::Symbol, names: &[String], is_root: bool) -> Result<()> {
        let (ast::Type::Function { params, .. }, SymbolKind::Function { params: attrs, .. }) =
            (&self.types[symbol.ty], &symbol.kind)
        else {
            return Err(Error::bug("a body belongs to no function"));
        };
        let is_visible = is_root || symbol.linkage != Linkage::Internal || symbol.is_kernel();
        let (mut described, mut first) = (Vec::new(), 0);
        for (n, &ty) in params.iter().enumerate() {
            let attrs = attrs.get(n).copied().unwrap_or_default();
            let count = self.leaf_types(ty)?.len();
            let mut leaves = Args::from_slice(&self.b.body[Block::ENTRY].params[first..][..count]);
            first += count;
            let mut by_value = None;
            let pointee = attrs.pointee.filter(|_| attrs.marks.contains(Mark::ByVal));
            if let (Some(pointee), [pointer]) = (pointee, &mut leaves[..])
                && self.can_be_on_stack(self.b.ty(*pointer))
            {
                let Shape { size, access, .. } = self.shape(pointee)?;
                let access = attrs.align.unwrap_or(access);
                let copy = self.stack_slot(self.b.ty(*pointer), size, access);
                self.copy((copy, access), (*pointer, access), size, false, Flags::empty());
                (*pointer, by_value) = (copy, Some((size, access)));
            }
            let val = self.pack(ty, &leaves)?;
            self.define(ast::Value(self.body.pool.first + n as u32), ty, val)?;
            if is_visible {
                let own = self.body.param_names.get(n).filter(|name| !name.is_empty());
                let name =
                    self.out.module.names.intern(own.or(names.get(n)).map_or("", String::as_str));
                let read_only =
                    attrs.marks.contains(Mark::NoWrite) || attrs.marks.contains(Mark::NoReadWrite);
                described.resize(first, ParamAttrs { name, read_only, by_value });
            }
        }
        if described.iter().any(|attrs| *attrs != ParamAttrs::default()) {
            described.resize(self.b.body[Block::ENTRY].params.len(), ParamAttrs::default());
            self.out.module[self.func].param_attrs = described;
        }
        Ok(())
    }

    /// Where a pointer cannot, its `ByVal` decoration alone asks for the copy.
    fn can_be_on_stack(&self, pointer: Type) -> bool {
        !self.out.flavour.physical || pointer == Type::PTR || pointer == Type::ptr(Space::GENERIC)
    }

    fn block(&mut self, graph: &Graph, block: Block) -> Result<()> {
        let last = self.body.attachments.last();
        let has_metadata =
            self.out.flavour.physical && last.is_some_and(|last| last.inst.is_some());
        self.b.block = graph.counterpart(block);
        let mut range = graph.after_phis(block);
        let mut records = self.watches_from(range.start);
        while let Some(index) = range.next() {
            let inst = &self.body.insts[index];
            self.at = Some(index);
            if self.values.input.wants_watches {
                self.watch_up_to(&mut records, index)?;
            }
            self.b.loc = self.debug().location(inst.loc)?;
            let attached = if has_metadata { self.attachments(index) } else { &[] };
            if attached.is_empty() && self.copies_aggregate(index)? {
                range.next();
                continue;
            }
            let before = self.b.body.values.len();
            let val = if attached.is_empty() {
                self.instruction(inst)
            } else {
                self.decorated(inst, attached)
            };
            self.out.budget.spend_on(self.b.body.values.len() - before, Budget::VALUE)?;
            let val = match val {
                Err(error) if self.can_wait(&error) => self.unsupported(&error.message, inst.ty)?,
                val => val?,
            };
            if let Some(result) = inst.result {
                self.define(result, inst.ty, val)?;
            }
            if inst.op.is_terminator() {
                self.terminator(graph, block, inst)?;
            }
        }
        Ok(())
    }

    /// An error of the kind `Unsupported` names, as a noun phrase, what cannot be compiled.
    pub fn instruction(&mut self, inst: &Inst) -> Result<Val> {
        use ast::Op::*;
        let operands = inst.operands.of(&self.body.pool.operands);
        match inst.op {
            Call(ty, aligns) => self.call(inst, ty, aligns, operands),
            Invoke(ty) => self.call(inst, ty, [None; 2], operands),
            VaArg => self.next_argument(inst.ty, operands),
            CallBr => Err(Error::unsupported("inline assembly that jumps")),
            Pad | Unwind => Err(Error::unsupported("unwinding")),
            Phi => Err(Error::invalid("a phi is not at the start of its block")),
            Ret | Br | Switch | IndirectBr | Unreachable => Ok(Val::NOTHING),
            ExtractValue | InsertValue => self.member_access(inst, operands),
            Alloca(..) | Load(..) | Store(..) | Rmw(..) | CmpXchg(..) | Fence(_) => {
                self.check_known(inst.ty, operands)?;
                self.memory_access(inst, operands)
            }
            op => self.operation(op, inst.ty, inst.flags, operands),
        }
    }

    /// Whether an error matters only if an entry still reaches its instruction after optimisation.
    pub fn can_wait(&self, error: &Error) -> bool {
        let is_spent = self.out.budget.is_spent() || self.values.input.budget.is_spent();
        error.kind == ErrorKind::Unsupported && !is_spent
    }

    /// Stands in for an instruction that cannot be compiled.
    pub fn unsupported(&mut self, what: &str, ty: Ty) -> Result<Val> {
        let (what, types) = (self.out.module.names.intern(what), self.leaf_types(ty)?);
        let results = self.b.emit_results(Op::Unsupported(what), &types, &[]);
        self.pack(ty, &results)
    }

    /// Refuses a result or operand of a type that the IR lacks.
    pub fn check_known(&mut self, result: Ty, operands: &[ast::Value]) -> Result<()> {
        for n in 0..=operands.len() {
            let ty = operands.get(n).map_or(Ok(result), |&operand| self.type_of(operand))?;
            if self.shape(ty)?.foreign {
                let (name, limit) = (self.types.spell(ty), passed_limit(self.types, ty));
                let limit = limit.map(|it| format!(" (the limit is {it})")).unwrap_or_default();
                return Err(Error::unsupported(format!("the type `{name}`{limit}")));
            }
        }
        Ok(())
    }

    pub fn define(&mut self, value: ast::Value, ty: Ty, val: Val) -> Result<()> {
        if self.body.pool.get(value) != Some((ty, Def::Local)) {
            return Err(mismatch());
        }
        self.locals[(value.0 - self.body.pool.first) as usize] = Some(val);
        Ok(())
    }

    /// Builds at the end of the entry block, where the result dominates every later use.
    pub fn at_entry<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let saved = (self.b.block, self.b.loc);
        (self.b.block, self.b.loc) = (Block::ENTRY, Loc::NONE);
        let result = build(self);
        (self.b.block, self.b.loc) = saved;
        result
    }

    #[inline]
    pub fn shape(&mut self, ty: Ty) -> Result<Shape> {
        self.out.shape(self.types, ty)
    }

    #[inline]
    pub fn type_of(&self, value: ast::Value) -> Result<Ty> {
        Ok(self.values.get(value)?.0)
    }

    /// The IR type of a scalar or vector.
    #[inline]
    pub fn leaf_type(&mut self, ty: Ty) -> Result<Type> {
        self.shape(ty)?.leaf().ok_or_else(mismatch)
    }

    pub fn leaf_types(&mut self, ty: Ty) -> Result<SmallVec<[Type; 4]>> {
        self.out.leaf_types(self.types, ty)
    }
}
