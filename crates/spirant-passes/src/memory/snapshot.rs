//! Decides what memory the record of a report must carry to the host.

use rustc_hash::FxHashSet;
use spirant_ir::{
    AtomicOp, Body, Flags, Func, GlobalFlags, Module, Op, Order, Scope, Space, Symbol, Type, Value,
};

use super::arena::ARENA_NUMBER;
use super::layout::{Home, Kind, Layout};
use super::points_to::{PointsTo, Source, Targets};
use crate::Context;
use crate::common::{Backing, instructions};
use crate::panics::{Argument, Bound, Piece, Site, is_bounds_check};

/// The objects that the writers of reports may read through what the device recorded.
#[derive(Default)]
pub(super) struct Snapshot {
    objects: Vec<u32>,
    pub sites: rustc_hash::FxHashMap<(Func, Value), Site>,
    seen: rustc_hash::FxHashMap<Targets, bool>,
}

fn can_change(module: &Module, source: Source) -> bool {
    match source {
        Source::Symbol(Symbol::Func(_)) => false,
        Source::Symbol(Symbol::Global(global)) => {
            !module[global].flags.contains(GlobalFlags::READ_ONLY)
        }
        Source::Alloca(..) => true,
    }
}

/// A record copies a whole array of workgroup memory, since nothing says which part the message
/// needs, while others may be writing the rest. That is a data race unless both sides are atomic.
pub(super) fn make_stores_atomic(module: &mut Module, pieces: &[Piece]) {
    let shared = pieces.iter().filter(|piece| piece.backing.space == Space::WORKGROUP);
    let arrays: FxHashSet<_> = shared.map(|piece| piece.backing.global).collect();
    // A shader has no buffer for records.
    if arrays.is_empty() || module.is_explicit() {
        return;
    }
    for body in module.bodies_mut() {
        for value in instructions(body).collect::<Vec<_>>() {
            if let Op::Store(_) = body[value].op
                && body.base(body[value].args[0]).is_some_and(|it| arrays.contains(&it))
            {
                body[value].op = Op::Atomic(AtomicOp::Store, Order::Relaxed, Scope::Workgroup);
                body[value].flags = Flags::empty();
            }
        }
    }
}

impl Snapshot {
    /// Describes each report, and marks what must be copied for them as read.
    pub fn new(module: &Module, context: &Context, points: &mut PointsTo) -> Self {
        let mut this = Self::default();
        let mut named =
            context.writers.globals.iter().map(|&global| Source::Symbol(Symbol::Global(global)));
        let reads_statics = named.any(|source| {
            points.object_of(source).is_some_and(|object| points.objects[object as usize].written)
        });
        for (func, body) in module.bodies() {
            for value in instructions(body) {
                let Op::Report { writer, .. } = body[value].op else { continue };
                let everything = reads_statics && !is_bounds_check(&module[writer]);
                let site = this.site(module, context, points, (func, body, value), everything);
                this.sites.insert((func, value), site);
            }
        }
        this.objects.sort_unstable();
        this.objects.dedup();
        let mut needed: Vec<u32> = this.objects.clone();
        needed.retain(|&object| points.objects[object as usize].written);
        let object_of = |global| points.object_of(Source::Symbol(Symbol::Global(global)));
        let copied = |global| {
            object_of(global).is_some_and(|object| this.objects.binary_search(&object).is_ok())
        };
        let indices = context.elements.iter().filter(|element| copied(element.global));
        needed.extend(indices.filter_map(|element| object_of(element.index)));
        needed.extend(
            context.heap.filter(|heap| copied(heap.memory)).and_then(|heap| object_of(heap.top?)),
        );
        needed.into_iter().for_each(|object| points.objects[object as usize].read = true);
        this
    }

    /// Lets writers see these objects, and says whether any of them can change.
    fn expose(&mut self, module: &Module, points: &PointsTo, targets: Targets) -> bool {
        *self.seen.entry(targets).or_insert_with(|| {
            let objects = points.objects_of(targets);
            self.objects.extend(&objects);
            objects.iter().any(|&object| can_change(module, points.objects[object as usize].source))
        })
    }

    fn site(
        &mut self,
        module: &Module,
        context: &Context,
        points: &PointsTo,
        report: (Func, &Body, Value),
        everything: bool,
    ) -> Site {
        let (func, body, value) = report;
        let Op::Report { writer, .. } = body[value].op else { unreachable!("the caller checked") };
        let (mut memory, mut follows_pointers) = (false, everything);
        let mut arguments = Vec::new();
        for &arg in &body[value].args {
            let (ty, argument) = (body.ty(arg), Argument::of(module, body, arg));
            if argument == Argument::Recorded && ty.is_ptr() {
                memory |= self.expose(module, points, points.targets(func, body, arg, true));
                follows_pointers = true;
            } else if argument == Argument::Recorded && ty.is_int() && ty != Type::BOOL {
                follows_pointers |= context.writers.rebuilds_objects(writer);
            }
            arguments.push((ty, argument));
        }
        if follows_pointers && !is_bounds_check(&module[writer]) {
            memory |= self.expose(module, points, PointsTo::escaped());
        } else if follows_pointers {
            // A source place leads to its file's name, and to nothing that changes.
            self.expose(module, points, PointsTo::escaped());
        }
        Site::Written { writer, arguments, memory }
    }

    /// Tells the host the addresses of what it may see, and gives the memory to copy for it.
    pub fn pieces(
        &self,
        module: &mut Module,
        context: &Context,
        points: &PointsTo,
        layout: &Layout,
    ) -> Vec<Piece> {
        let home_of = |global| {
            Some(&layout.homes[points.object_of(Source::Symbol(Symbol::Global(global)))? as usize])
        };
        let word = |home: &Home, scale| Some((home.backing?, home.offset as u32, scale));
        let any_memory =
            self.sites.values().any(|site| matches!(site, Site::Written { memory: true, .. }));
        module.funcs.values_mut().for_each(|function| function.address = None);
        let (mut pieces, mut arrays) = (Vec::new(), FxHashSet::default());
        let mut scratch_start = None::<u32>;
        for &object in &self.objects {
            let (source, home) =
                (points.objects[object as usize].source, &layout.homes[object as usize]);
            match source {
                Source::Symbol(Symbol::Func(func)) => module[func].address = Some(home.address()),
                Source::Symbol(Symbol::Global(global)) if home.kind != Kind::Given => {
                    module[global].address = Some(home.address());
                }
                _ => {}
            }
            let Some(backing) =
                home.backing.filter(|_| any_memory && points.objects[object as usize].written)
            else {
                continue;
            };
            let (number, offset) = (home.number, home.offset as u32);
            let shared = (backing.space == Space::WORKGROUP).then_some(Scope::Workgroup);
            let piece =
                |start, end, most_bytes| Piece { backing, number, start, end, most_bytes, shared };
            match (home.kind, backing) {
                (Kind::Heap, _) => {
                    let plus = context.heap.and_then(|heap| word(home_of(heap.top?)?, 1));
                    let end = Bound {
                        base: offset + if plus.is_some() { 0 } else { home.size as u32 },
                        plus,
                    };
                    pieces.push(piece(Bound::fixed(offset), end, home.size as u32));
                }
                (_, Backing { global, space: Space::STORAGE_BUFFER }) => {
                    // The host has the rest of the buffers.
                    for element in
                        context.elements.iter().filter(|element| element.global == global)
                    {
                        let plus = home_of(element.index).and_then(|home| word(home, element.size));
                        let [start, end] = [0, element.size].map(|base| Bound { base, plus });
                        // Neighbours merge their bytes into the words at its ends.
                        let shared = (!element.size.is_multiple_of(4)).then_some(Scope::Device);
                        pieces.push(Piece { shared, ..piece(start, end, element.size) });
                    }
                }
                (_, Backing { global, .. }) if Some(backing) != layout.scratch => {
                    let size = module[global].size as u32;
                    pieces.extend(
                        arrays
                            .insert(global)
                            .then(|| piece(Bound::fixed(0), Bound::fixed(size), size)),
                    );
                }
                (kind, _) => {
                    let start = if kind == Kind::Stacked { layout.start.stack } else { offset };
                    scratch_start = Some(scratch_start.map_or(start, |known| known.min(start)));
                }
            }
        }
        if let (Some(start), Some(scratch)) = (scratch_start, layout.scratch) {
            let (end, most) = match context.stack {
                Some(stack) => {
                    (Bound { base: 0, plus: Some((stack.top.backing(), 0, 1)) }, stack.limit)
                }
                None => (Bound::fixed(layout.start.stack), layout.start.stack),
            };
            let (backing, most_bytes) = (scratch, most - start);
            pieces.push(Piece {
                backing,
                number: ARENA_NUMBER,
                start: Bound::fixed(start),
                end,
                most_bytes,
                shared: None,
            });
        }
        pieces
    }
}
