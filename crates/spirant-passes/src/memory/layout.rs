//! Gives every object an address, and the array that holds it.
//!
//! Objects that one access may touch share an array, as far as their storage allows. Small private
//! ones are private arrays. Drivers take seconds to compile large arrays, so the rest go into the
//! arena, a buffer with the constants first and then scratch memory for each invocation.

use spirant_ir::{
    Entity, Error, Func, Global, GlobalData, GlobalFlags, Init, Module, Op, Result, Space, Symbol,
    Table,
};
use spirant_reflect::buffer_address;

use super::arena::{ARENA_NUMBER, Start};
use super::narrow::Tags;
use super::points_to::{PointsTo, Source, Targets};
use crate::Context;
use crate::calls::{BEARABLE_ACCESSES, function_address};
use crate::common::{Backing, CallGraph};

/// The most bytes in one private array, and in all of them.
const PRIVATE_ARRAY: u64 = 1024;
const PRIVATE_TOTAL: u64 = 4096;
/// The most bytes of a private array that each invocation must initialise.
const PRIVATE_INITIALISED: u64 = 128;
pub(super) const MAX_BYTES: u64 = spirant_ir::limits::VARIABLE_BYTES;

/// Objects that have an address and no storage.
const UNUSED_NUMBER: u32 = 2;
const LAUNCH_NUMBER: u32 = 3;
/// Variables that the whole launch shares. They lie among the arena's constants.
const SHARED_NUMBER: u32 = 4;
const FIRST_ARRAY_NUMBER: u32 = 0x1000;
const LAST_ARRAY_NUMBER: u32 = 0xfffe;
const FIRST_INTERFACE_NUMBER: u64 = 0x1_0000;

/// What an object needs, in the order in which scratch memory holds them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Heap,
    Undefined,
    Zeroed,
    Initialised,
    /// In a recursive function, or of a size known only at run time.
    Stacked,
    Constant,
    Workgroup,
    /// A variable that all invocations share.
    Shared,
    /// Not the compiler's to place: a buffer, the push constants, an interface or a function.
    Given,
    Unused,
}

#[derive(Clone, Copy)]
pub(super) struct Home {
    pub kind: Kind,
    pub size: u64,
    pub align: u64,
    pub number: u32,
    /// For a stacked object, from the start of its frame.
    pub offset: u64,
    pub backing: Option<Backing>,
}

impl Home {
    pub fn address(&self) -> u64 {
        u64::from(self.number) << 32 | self.offset
    }
}

/// A run of bytes that objects are appended to.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub size: u64,
    pub align: u64,
}

impl Extent {
    pub fn append(&mut self, home: &mut Home) {
        home.offset = self.size.next_multiple_of(home.align);
        self.size = home.offset + home.size;
        self.align = self.align.max(home.align);
    }
}

#[derive(Default)]
pub(super) struct Layout {
    pub homes: Vec<Home>,
    pub frames: Table<Func, Option<Extent>>,
    /// The array that stands for the invocation's part of the arena.
    pub scratch: Option<Backing>,
    pub start: Start,
    /// Only where pointers have 32 bits.
    pub tags: Option<Tags>,
}

fn global_of(source: Source) -> Option<Global> {
    if let Source::Symbol(Symbol::Global(global)) = source { Some(global) } else { None }
}

fn classify(
    module: &Module,
    context: &Context,
    graph: &CallGraph,
    object: &super::points_to::Object,
) -> Result<Home> {
    let home = |kind, size: u64, align: u64| Home {
        kind,
        size: size.clamp(1, MAX_BYTES + 1).next_multiple_of(4),
        align: align.clamp(4, MAX_BYTES),
        number: 0,
        offset: 0,
        backing: None,
    };
    let given = |address: u64, backing| Home {
        number: (address >> 32) as u32,
        offset: address & 0xffff_ffff,
        backing,
        ..home(Kind::Given, 0, 0)
    };
    Ok(match object.source {
        // Indirect calls choose by the low word, which must be all of a 32-bit address.
        Source::Symbol(Symbol::Func(func)) if module.pointer_bits < 64 => {
            given(function_address(func) & 0xffff_ffff, None)
        }
        Source::Symbol(Symbol::Func(func)) => given(function_address(func), None),
        Source::Alloca(func, value) => {
            let inst = &module[func].body.as_ref().expect("an alloca's function")[value];
            let Op::Alloca { size, access } = inst.op else {
                return Err(Error::bug("not an alloca"));
            };
            let kind = match () {
                () if graph.recursive[func] || !inst.args.is_empty() => Kind::Stacked,
                () if object.read => Kind::Undefined,
                () => Kind::Unused,
            };
            home(kind, size, access.align())
        }
        Source::Symbol(Symbol::Global(global)) => {
            let data = &module[global];
            let array = Some(Backing { global, space: data.space });
            let zero =
                |init: &Init| init.relocs.is_empty() && init.bytes.iter().all(|&byte| byte == 0);
            let kind = match (data.binding, &data.init) {
                _ if data.is_interface() => {
                    let number = FIRST_INTERFACE_NUMBER + global.index() as u64;
                    return Ok(given(number << 32, array));
                }
                (Some(at), _) => return Ok(given(buffer_address(at.binding), array)),
                _ if data.space == Space::PUSH_CONSTANT => {
                    return Ok(given(u64::from(LAUNCH_NUMBER) << 32, array));
                }
                _ if !object.read => Kind::Unused,
                (_, Some(init)) if data.space == Space::WORKGROUP && !zero(init) => {
                    if object.written {
                        let message = format!(
                            "the workgroup memory `{}` cannot have an initial value",
                            data.name
                        );
                        return Err(Error::unsupported(message)
                            .help("store the value, and then meet at a barrier"));
                    }
                    Kind::Constant
                }
                _ if data.space == Space::WORKGROUP => Kind::Workgroup,
                _ if context.heap.is_some_and(|heap| heap.memory == global) => Kind::Heap,
                _ if object.written && data.flags.contains(GlobalFlags::COHERENT) => Kind::Shared,
                (_, None) => Kind::Undefined,
                _ if !object.written => Kind::Constant,
                (_, Some(init)) if zero(init) => Kind::Zeroed,
                _ => Kind::Initialised,
            };
            home(kind, data.size, data.access.align())
        }
    })
}

/// Warns of a program-scope variable that seems meant to pass data between kernels.
fn half_used(module: &Module, object: &super::points_to::Object) -> Option<Error> {
    let data = &module[global_of(object.source)?];
    let is_shared = data.binding.is_none() && data.flags.contains(GlobalFlags::COHERENT);
    (is_shared && object.read != object.written).then(|| {
        let (name, use_) = (&data.name, if object.read { "reads" } else { "writes" });
        Error::unsupported(format!("this kernel only {use_} `{name}`, and each kernel has its own"))
            .help("pass data between kernels in a buffer; declare a constant `constant`")
    })
}

impl Layout {
    pub fn new(module: &mut Module, context: &mut Context, points: &PointsTo) -> Result<Self> {
        let graph = CallGraph::new(module);
        let homes = points.objects.iter().map(|object| classify(module, context, &graph, object));
        let mut this = Self { homes: homes.collect::<Result<_>>()?, ..Self::default() };

        let mut unused = Extent::default();
        for home in this.homes.iter_mut().filter(|home| home.kind == Kind::Unused) {
            home.number = UNUSED_NUMBER;
            unused.append(home);
        }
        let (mut arrays, mut in_arena, mut private_bytes) = (Vec::new(), Vec::new(), 0);
        // A very large kernel shares its accesses to each array, so it does best with few arrays.
        let large = points.indexed_words > BEARABLE_ACCESSES;
        for pack in this.packs(points) {
            let homes = || pack.iter().map(|&object| &this.homes[object as usize]);
            let bytes: u64 = homes().map(|home| home.size).sum();
            let any = |kinds: &[Kind]| homes().any(|home| kinds.contains(&home.kind));
            let initialised = any(&[Kind::Zeroed, Kind::Initialised, Kind::Constant]);
            let small = bytes <= if initialised { PRIVATE_INITIALISED } else { PRIVATE_ARRAY }
                && !(large && pack.iter().any(|&object| points.objects[object as usize].indexed))
                && private_bytes + bytes <= PRIVATE_TOTAL
                && homes().all(|home| home.align <= 64);
            if any(&[Kind::Workgroup]) {
                arrays.push(pack);
            } else if small && !any(&[Kind::Stacked, Kind::Heap]) {
                private_bytes += bytes;
                arrays.push(pack);
            } else {
                let apart = !large && homes().all(|home| home.kind == Kind::Constant);
                in_arena.extend(pack.into_iter().map(|object| (object, apart)));
            }
        }
        if arrays.len() > (LAST_ARRAY_NUMBER - FIRST_ARRAY_NUMBER) as usize
            || unused.size >> 32 != 0
        {
            return Err(Error::unsupported("the kernel has too many variables"));
        }
        let numbered = (FIRST_ARRAY_NUMBER..).zip(&arrays);
        let globals: Vec<_> = numbered
            .map(|(number, pack)| this.array(module, points, pack, number))
            .collect::<Result<_>>()?;
        in_arena.iter().for_each(|&(object, _)| this.homes[object as usize].number = ARENA_NUMBER);
        for (object, home) in (0..).zip(&mut this.homes).filter(|it| it.1.kind == Kind::Shared) {
            home.number = SHARED_NUMBER;
            in_arena.push((object, true));
        }
        this.tags = (module.pointer_bits < 64).then(|| Tags::new(&this.homes, points));
        context.warnings.extend(points.objects.iter().filter_map(|it| half_used(module, it)));
        let recursive = graph.bottom_up().any(|func| graph.recursive[func]);
        this.arena(module, context, points, in_arena, recursive)?;

        // Initial values hold addresses, so they come last.
        for (pack, global) in arrays.iter().zip(globals) {
            let homes = pack.iter().map(|&object| &this.homes[object as usize]);
            if homes.clone().any(|home| !matches!(home.kind, Kind::Undefined | Kind::Workgroup)) {
                let mut bytes = vec![0; module[global].size as usize];
                pack.iter()
                    .for_each(|&object| this.write_initial(module, points, object, &mut bytes, 0));
                module[global].init = Some(Init { bytes, relocs: Vec::new() });
            }
            if homes.clone().all(|home| home.kind == Kind::Constant) {
                module[global].flags = GlobalFlags::READ_ONLY;
            }
            if module[global].space == Space::WORKGROUP {
                let bytes = &mut context.kernel.workgroup_bytes;
                *bytes = bytes.saturating_add(module[global].size as u32);
            }
        }
        Ok(this)
    }

    /// The groups of objects that must share an array, smallest first.
    fn packs(&self, points: &PointsTo) -> Vec<Vec<u32>> {
        let mut free: Vec<bool> = self.homes.iter().map(|home| home.kind < Kind::Shared).collect();
        let mut packs = Vec::new();
        for &class in &points.mixed {
            let mut objects = points.objects_of(Targets::Class(class));
            objects.retain(|&object| std::mem::take(&mut free[object as usize]));
            let shared = |&object: &u32| self.homes[object as usize].kind == Kind::Workgroup;
            let (shared, private): (Vec<_>, Vec<_>) = objects.into_iter().partition(shared);
            packs.extend([shared, private].into_iter().filter(|pack| !pack.is_empty()));
        }
        packs.extend((0..).zip(free).filter(|(_, free)| *free).map(|(object, _)| vec![object]));
        packs.sort_by_cached_key(|pack| {
            pack.iter().map(|&n| self.homes[n as usize].size).sum::<u64>()
        });
        packs
    }

    fn array(
        &mut self,
        module: &mut Module,
        points: &PointsTo,
        pack: &[u32],
        number: u32,
    ) -> Result<Global> {
        let first = pack[0] as usize;
        let name =
            global_of(points.objects[first].source).map_or("local", |global| &module[global].name);
        let space = if self.homes[first].kind == Kind::Workgroup {
            Space::WORKGROUP
        } else {
            Space::PRIVATE
        };
        let global = module.globals.push(GlobalData::new(name, space, 0, 4));
        let mut extent = Extent::default();
        for &object in pack {
            let home = &mut self.homes[object as usize];
            extent.append(home);
            (home.number, home.backing) = (number, Some(Backing { global, space }));
        }
        if extent.size > MAX_BYTES {
            return Err(Error::unsupported("the kernel needs more than 1 GiB of workgroup memory"));
        }
        module[global].size = extent.size;
        Ok(global)
    }

    /// Writes an object's initial value into `out`, `moved` bytes before its offset.
    pub fn write_initial(
        &self,
        module: &Module,
        points: &PointsTo,
        object: u32,
        out: &mut [u8],
        moved: u64,
    ) {
        let global = global_of(points.objects[object as usize].source);
        let Some(init) = global.and_then(|global| module[global].init.as_ref()) else { return };
        let home = &self.homes[object as usize];
        let out = &mut out[(home.offset - moved) as usize..];
        out[..init.bytes.len()].copy_from_slice(&init.bytes);
        for reloc in &init.relocs {
            let target =
                points.object_of(Source::Symbol(reloc.target)).expect("targets are objects");
            let address = self.homes[target as usize].address().wrapping_add_signed(reloc.addend);
            let (address, len) = match reloc.relative {
                true => (address.wrapping_sub(home.address()), 4),
                false => self.tags.as_ref().map_or((address, 8), |tags| (tags.pack(address), 4)),
            };
            out[reloc.offset as usize..][..len].copy_from_slice(&address.to_le_bytes()[..len]);
        }
    }
}
