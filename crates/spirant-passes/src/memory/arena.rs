//! Drivers take seconds to compile a large private array, so large objects live in a buffer.
//!
//! The arena has the constants first, then scratch memory for each invocation. Most passes see the
//! two as one private array, whose indices are small constants where addresses are. `place-scratch`
//! then turns its elements into the buffer's. The words of a workgroup's invocations are
//! interleaved, so that neighbours which use the same offset touch neighbouring memory.
//!
//! An explicit shader has no such buffer, so there both stay private arrays.

use std::ops::Range;

use spirant_ir::limits;
use spirant_ir::{
    BinaryOp, Block, Builder, Error, GlobalData, GlobalFlags, Init, IntCond, Module, Op, Result,
    Rewrite, Space, Type, Value, rewrite,
};
use spirant_reflect::Arena;
use spirv::BuiltIn;

use super::layout::{Extent, Kind, Layout, MAX_BYTES};
use super::points_to::{PointsTo, Source};
use crate::common::{Backing, Stack, Variable, buffer};
use crate::{Context, Pass};

/// See the module. Needs only the entry's function to be left.
pub const PLACE_SCRATCH: Pass = Pass { name: "place-scratch", run };

/// The high word of addresses in the arena.
pub(super) const ARENA_NUMBER: u32 = 1;

/// How scratch memory lies in the arena.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    scratch: Backing,
    constants: Backing,
    /// The first word that is scratch; constants have the addresses below it.
    first_word: u32,
    /// Whether constants are read through the scratch array too.
    has_constants: bool,
}

/// What each invocation does to its scratch memory before it starts.
#[derive(Default)]
pub(super) struct Start {
    /// Scratch memory, and the constants.
    arrays: Option<(Backing, Backing)>,
    zeroed: Range<u32>,
    copied: Range<u32>,
    /// The word among the constants from which to copy.
    image: u32,
    /// The offset at which the stack starts, or scratch memory ends if there is none.
    pub stack: u32,
}

impl Start {
    /// Gives statics their initial values, and empties the stack.
    pub fn emit(&self, b: &mut Builder<'_>, stack: Option<Stack>) {
        let Some((scratch, constants)) = self.arrays else { return };
        if let Some(stack) = stack {
            let start = b.word(self.stack);
            stack.top.store(b, start);
        }
        for (words, from_image) in [(&self.zeroed, false), (&self.copied, true)] {
            if words.is_empty() {
                continue;
            }
            let (start, end) = (b.word(words.start), b.word(words.end));
            b.count(start, end, 1, |b, word| {
                let mut value = b.word(0);
                if from_image {
                    let from = b.binary_imm(
                        BinaryOp::Add,
                        word,
                        self.image.wrapping_sub(words.start).into(),
                    );
                    value = constants.load(b, from);
                }
                scratch.store(b, word, value);
            });
        }
    }
}

impl Layout {
    /// Lays out the arena. Each object comes with whether it is never accessed together with
    /// scratch memory, as a constant or a shared variable may be.
    pub fn arena(
        &mut self,
        module: &mut Module,
        context: &mut Context,
        points: &PointsTo,
        mut objects: Vec<(u32, bool)>,
        recursive: bool,
    ) -> Result<()> {
        if objects.is_empty() && !recursive {
            return Ok(());
        }
        objects.sort_by_key(|&(object, _)| (self.homes[object as usize].kind, object));
        let (mut constants, mut own) = (Extent::default(), Extent::default());
        let mut ends = [0; 4];
        for &(object, _) in &objects {
            let home = &mut self.homes[object as usize];
            match (home.kind, points.objects[object as usize].source) {
                (Kind::Constant | Kind::Shared, _) => constants.append(home),
                (Kind::Stacked, Source::Alloca(func, _)) => {
                    self.frames[func].get_or_insert_default().append(home)
                }
                (kind, _) => {
                    own.append(home);
                    ends[kind as usize..].fill(own.size);
                }
            }
        }
        let [_, zeroed, copied, end] = ends;
        let (image, constant_bytes) = (constants.size, constants.size + end - copied);
        let first = constant_bytes.next_multiple_of(own.align.max(4));
        let frames = module.funcs.keys().filter_map(|func| self.frames[func]);
        let slack = frames.map(|frame| frame.size + frame.align).reduce(|a, b| a + b);
        let stack_size = u64::from(context.settings.stack_size) / 4 * 4;
        let stack_bytes =
            if recursive || slack.is_some() { stack_size + slack.unwrap_or(0) } else { 0 };
        let stride: u32 = module.entries[0].workgroup_size.iter().product();
        let own_bytes = end + stack_bytes;
        if first + own_bytes * u64::from(stride) > 4 * MAX_BYTES - 4 || own_bytes > MAX_BYTES {
            let message = format!(
                "a workgroup needs {} MiB of private memory and constants",
                (first + own_bytes * u64::from(stride)) >> 20
            );
            return Err(Error::unsupported(message).help(
                "the limits are 1 GiB an invocation and 4 GiB a workgroup; lower --heap-size, --stack-size or --workgroup",
            ));
        }

        limits::check_initial_values(constant_bytes).map_err(|error| Error {
            message: format!("the kernel's constants and initial values are {}", error.message),
            ..error.help("pass large tables in buffers")
        })?;

        let mut arena = Arena::default();
        let is_bound = !module.is_explicit();
        let mut data = GlobalData::new("constants", Space::PRIVATE, constant_bytes, 4);
        if is_bound {
            (arena.binding, arena.bytes_per_invocation) =
                (context.next_binding(), own_bytes as u32);
            data = buffer("arena", arena.binding);
        }
        let is_shared = self.homes.iter().any(|home| home.kind == Kind::Shared);
        data.flags.set(GlobalFlags::READ_ONLY, (own_bytes == 0 || !is_bound) && !is_shared);
        data.flags.set(GlobalFlags::COHERENT, is_shared);
        let constants = Backing { space: data.space, global: module.globals.push(data) };
        let word = |bytes: u64| (bytes / 4) as u32;
        let mut data = GlobalData::new("scratch", Space::PRIVATE, first + own_bytes, 4);
        data.flags = GlobalFlags::SCRATCH;
        let scratch = Backing { global: module.globals.push(data), space: Space::PRIVATE };
        let mut has_constants = false;
        for &(object, apart) in &objects {
            let home = &mut self.homes[object as usize];
            home.offset += if home.kind < Kind::Stacked { first } else { 0 };
            home.backing = Some(if apart { constants } else { scratch });
            has_constants |= home.kind == Kind::Constant && !apart;
        }
        arena.constants = vec![0; constant_bytes as usize];
        for &(object, _) in &objects {
            let moved = match self.homes[object as usize].kind {
                Kind::Constant | Kind::Shared => 0,
                Kind::Initialised => first + copied - image,
                _ => continue,
            };
            self.write_initial(module, points, object, &mut arena.constants, moved);
        }
        let init = Init { bytes: arena.constants.clone(), relocs: Vec::new() };
        module[scratch.global].init = (is_bound || has_constants).then(|| init.clone());
        if is_bound {
            context.kernel.arena = Some(arena);
            context.arena =
                Some(Placement { scratch, constants, first_word: word(first), has_constants });
        } else {
            module[constants.global].init = Some(init);
        }
        self.scratch = Some(scratch);
        self.start = Start {
            arrays: Some((scratch, constants)),
            zeroed: word(first + zeroed)..word(first + copied),
            copied: word(first + copied)..word(first + end),
            image: word(image),
            stack: (first + end) as u32,
        };
        if recursive || slack.is_some() {
            let (top, limit) =
                (Variable::new(module, "stack.top"), self.start.stack + stack_size as u32);
            context.stack = Some(Stack { scratch, top, limit, size: context.settings.stack_size });
        }
        Ok(())
    }
}

/// The index in the arena that word 0 of this invocation's scratch memory would have.
fn base(b: &mut Builder<'_>, arena: &Arena, first_word: u32, stride: Value) -> Value {
    let mut builtin = |builtin, axis| b.emit(Op::Builtin(builtin, axis), Type::I32, &[]);
    let [x, y, z] = [0, 1, 2].map(|axis| builtin(BuiltIn::WorkgroupId, axis));
    let [width, height] = [0, 1].map(|axis| builtin(BuiltIn::NumWorkgroups, axis));
    let lane = builtin(BuiltIn::LocalInvocationIndex, 0);
    let group = [(height, y), (width, x)].into_iter().fold(z, |rows, (side, within)| {
        let before = b.mul(rows, side);
        b.add(before, within)
    });
    let rows = b.binary_imm(BinaryOp::Mul, group, (arena.bytes_per_invocation / 4).into());
    let rows = b.binary_imm(BinaryOp::Sub, rows, first_word.into());
    let before = b.mul(rows, stride);
    let within = b.add(before, lane);
    b.binary_imm(BinaryOp::Add, within, arena.constants.len() as u64 / 4)
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let (Some(placement), Some(arena)) = (context.arena, &context.kernel.arena) else {
        return Ok(());
    };
    let Placement { scratch, constants, first_word, has_constants } = placement;
    module[scratch.global].init = None;
    let (entry, workgroup) =
        (module.entries[0].func, crate::common::WorkgroupSize::of(&module.entries[0]));
    let body = module[entry].body.as_mut().ok_or_else(|| Error::bug("the entry has no body"))?;
    let code = std::mem::take(&mut body[Block::ENTRY].insts);
    let mut b = Builder::new(body, Block::ENTRY);
    let stride = workgroup.invocations(&mut b);
    let base = base(&mut b, arena, first_word, stride);
    body[Block::ENTRY].insts.extend(code);
    rewrite(body, |b, value| {
        let inst = &b.body[value];
        let (Op::Load(_) | Op::Store(_)) = inst.op else { return Rewrite::Keep };
        let (loads, &[array, word]) = (inst.args.len() == 1, &b.body[inst.args[0]].args[..]) else {
            return Rewrite::Keep;
        };
        if b.body[array].op != Op::Global(scratch.global) {
            return Rewrite::Keep;
        }
        let row = b.mul(word, stride);
        let mut index = b.add(base, row);
        if loads && has_constants {
            let constant = b.icmp_imm(IntCond::Ult, word, first_word.into());
            index = b.select(constant, word, index);
        }
        b.body[value].args[0] = constants.element(b, index);
        // Nobody else can see when an access to private memory is made.
        b.body[value].flags = Default::default();
        Rewrite::Keep
    });
    Ok(())
}
