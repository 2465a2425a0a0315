//! Gives globals and functions their addresses, and globals their initial bytes.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::{Binding, Func, Global, GlobalData, GlobalFlags, Module, Space, Symbol, Table};

use crate::fault::{Cause, Fault};
use crate::memory::{Bytes, Class, FAR, FIRST_NUMBER, Memory, Region};
use crate::races::Shadow;

/// The distance between symbols that share an object number, so that small overruns are seen.
const GAP: u64 = 256;

/// The memory that comes from outside.
#[derive(Default)]
pub(crate) struct Inputs<'a> {
    pub push_constants: &'a [u8],
    pub buffers: Vec<(Binding, &'a mut [u8])>,
    /// Bytes at fixed addresses. Later ones override earlier ones.
    pub pieces: &'a [(u64, &'a [u8])],
}

#[derive(Default)]
pub(crate) struct Addresses {
    pub globals: Table<Global, u64>,
    pub funcs: Table<Func, u64>,
    pub callees: FxHashMap<u64, Func>,
    /// Whether the module has 32-bit pointers.
    pub are_narrow: bool,
}

/// Something at a fixed address, in the order in which overlapping ones are laid down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Object(usize),
    Piece(usize),
}

type Span = (u64, u64, Layer);

impl<'a> Memory<'a> {
    pub fn new(module: &'a Module, check: bool, inputs: Inputs<'a>) -> Result<Self, Fault> {
        let mut memory = Self::empty(module, check);
        memory.addresses.are_narrow = module.pointer_bits == 32;
        let fixed = memory.fix_addresses(inputs.pieces)?;
        let mut unbound: FxHashMap<_, _> = inputs.buffers.into_iter().collect();
        let mut bound = FxHashMap::default();
        let mut spans = Vec::new();
        for (global, data) in module.globals.iter() {
            let index = match data.binding.and_then(|binding| bound.get(&binding)) {
                Some(&index) => index,
                None => {
                    let bytes = match data.binding {
                        Some(binding) => unbound.remove(&binding).map(Bytes::Host),
                        None => (data.space == Space::PUSH_CONSTANT)
                            .then_some(Bytes::Borrowed(inputs.push_constants)),
                    };
                    let index = memory.add_global(global, bytes)?;
                    bound.extend(data.binding.map(|binding| (binding, index)));
                    index
                }
            };
            let object = &mut memory.objects[index];
            // Several globals may be views of one buffer.
            if class_of(data) == Class::Buffer {
                object.class = Class::Buffer;
            }
            let address = fixed[global].unwrap_or(u64::from(object.number) << 32);
            memory.addresses.globals[global] = address;
            let size = if object.pending { data.size } else { object.bytes.len() as u64 };
            if fixed[global].is_some() && (size > 0 || data.binding.is_some()) {
                spans.push((address, address.saturating_add(size), Layer::Object(index)));
            }
        }
        for (n, &(start, bytes)) in inputs.pieces.iter().enumerate() {
            if start >> 32 >= FIRST_NUMBER.into() || bytes.len() as u64 >= FAR {
                let message = format!("recorded memory at {start:#x} has no valid address");
                return Err(Fault::new(Cause::Unsupported, message));
            }
            if !bytes.is_empty() {
                spans.push((start, start + bytes.len() as u64, Layer::Piece(n)));
            }
        }
        memory.add_regions(spans, inputs.pieces)?;
        Ok(memory)
    }

    /// Gives addresses to all functions, and to the globals that cannot have a number to
    /// themselves: those that ask for one, and both ends of each 32-bit relative pointer.
    fn fix_addresses(
        &mut self,
        pieces: &[(u64, &[u8])],
    ) -> Result<Table<Global, Option<u64>>, Fault> {
        let module = self.module;
        let asked = (module.globals.values().filter_map(|global| global.address))
            .chain(module.funcs.values().filter_map(|function| function.address))
            .chain(pieces.iter().map(|piece| piece.0));
        let taken: FxHashSet<u64> = asked.map(|address| address >> 32).collect();
        let number = (1..FIRST_NUMBER.into()).rev().find(|number| !taken.contains(number));
        let mut next = number.ok_or_else(|| Fault::limit("every object number is taken"))? << 32;
        let mut place = |size: u64, align: u64| {
            let address = next.next_multiple_of(align.min(FAR + 1));
            next = address + size.min(FAR) + GAP;
            address
        };
        for (func, function) in module.funcs.iter() {
            let address = function.address.unwrap_or_else(|| place(0, 16));
            self.addresses.funcs[func] = address;
            self.addresses.callees.insert(address, func);
        }
        let mut fixed = Table::filled(module.globals.len(), None);
        module.globals.iter().for_each(|(global, data)| fixed[global] = data.address);
        for (holder, data) in module.globals.iter() {
            for reloc in data.init.iter().flat_map(|init| &init.relocs).filter(|r| r.relative) {
                let target =
                    if let Symbol::Global(target) = reloc.target { target } else { holder };
                for global in [holder, target] {
                    let GlobalData { size, access, .. } = module[global];
                    fixed[global].get_or_insert_with(|| place(size, access.align()));
                }
            }
        }
        Ok(fixed)
    }

    fn add_global(&mut self, global: Global, bytes: Option<Bytes<'a>>) -> Result<usize, Fault> {
        if bytes.as_ref().is_some_and(|bytes| bytes.len() as u64 >= FAR) {
            return Err(Fault::limit("the interpreter takes buffers of less than 2 GiB"));
        }
        let pending = bytes.is_none();
        let bytes = bytes.unwrap_or(Bytes::Owned(Vec::new()));
        let index = self.add(class_of(&self.module[global]), bytes)?;
        (self.objects[index].global, self.objects[index].pending) = (Some(global), pending);
        Ok(index)
    }

    /// A piece becomes one object with all that it touches, so that an access may span them.
    fn add_regions(
        &mut self,
        mut spans: Vec<Span>,
        pieces: &[(u64, &'a [u8])],
    ) -> Result<(), Fault> {
        spans.sort_unstable();
        let mut rest = &mut spans[..];
        while let Some(&(start, mut end, _)) = rest.first() {
            let touching = rest.iter().take_while(|span| {
                let touches = span.0 <= end && span.0 >> 32 == start >> 32;
                end = if touches { end.max(span.1) } else { end };
                touches
            });
            let count = touching.count();
            let cluster;
            (cluster, rest) = rest.split_at_mut(count);
            if cluster.iter().any(|span| matches!(span.2, Layer::Piece(_))) {
                let bytes = self.flatten(cluster, start, end, pieces)?;
                let object = self.add(Class::Private, bytes)?;
                self.regions.push(Region { start, object });
                continue;
            }
            for &(start, _, layer) in &*cluster {
                if let Layer::Object(object) = layer {
                    self.regions.push(Region { start, object });
                }
            }
        }
        Ok(())
    }

    fn flatten(
        &mut self,
        cluster: &mut [Span],
        start: u64,
        end: u64,
        pieces: &[(u64, &'a [u8])],
    ) -> Result<Bytes<'a>, Fault> {
        cluster.sort_unstable_by_key(|span| span.2);
        if let Some(&(from, to, Layer::Piece(n))) = cluster.last()
            && (from, to) == (start, end)
        {
            return Ok(Bytes::Borrowed(pieces[n].1));
        }
        let mut bytes = vec![0; self.charge(end - start)?];
        for &(from, to, layer) in &*cluster {
            let part = &mut bytes[(from - start) as usize..(to - start) as usize];
            match layer {
                Layer::Piece(n) => part.copy_from_slice(pieces[n].1),
                Layer::Object(index) => {
                    self.objects[index].global.into_iter().try_for_each(|g| self.paint(g, part))?;
                }
            }
        }
        Ok(Bytes::Owned(bytes))
    }

    /// Gives a pending global its bytes.
    #[cold]
    pub fn initialise(&mut self, index: usize) -> Result<(), Fault> {
        let Some(global) = self.objects[index].global else { return Ok(()) };
        let data @ GlobalData { name, .. } = &self.module[global];
        if let Some(Binding { set, binding }) = data.binding {
            let message = format!("no buffer is given for `{name}` (set {set}, binding {binding})");
            return Err(Fault::new(Cause::Unsupported, message));
        }
        if data.flags.contains(GlobalFlags::IMPORTED) {
            let message = format!("the global `{name}` is used, but is not defined");
            return Err(Fault::new(Cause::Unsupported, message));
        }
        let mut bytes = vec![0; self.charge(data.size)?];
        self.paint(global, &mut bytes)?;
        let object = &mut self.objects[index];
        if self.check && object.class != Class::ReadOnly {
            object.undefined = vec![if data.init.is_some() { 0 } else { 0xff }; bytes.len()];
        }
        (object.bytes, object.pending) = (Bytes::Owned(bytes), false);
        Ok(())
    }

    /// Makes a workgroup's memory as it was before the workgroup ran.
    pub fn renew(&mut self, index: usize) {
        let object = &mut self.objects[index];
        if !std::mem::replace(&mut object.pending, true) {
            let size = object.bytes.len();
            object.shadow = Shadow::default();
            self.refund(size);
        }
    }

    /// Writes a global's initial value over zeros.
    fn paint(&self, global: Global, bytes: &mut [u8]) -> Result<(), Fault> {
        let Some(init) = &self.module[global].init else { return Ok(()) };
        let mut put = |offset: u64, part: &[u8]| {
            let rest = bytes.get_mut(offset as usize..).unwrap_or_default();
            let len = rest.len().min(part.len());
            rest[..len].copy_from_slice(&part[..len]);
        };
        put(0, &init.bytes);
        for reloc in &init.relocs {
            let target = match reloc.target {
                Symbol::Func(func) => self.addresses.funcs[func],
                Symbol::Global(global) => self.addresses.globals[global],
            };
            let target = target.wrapping_add_signed(reloc.addend);
            if reloc.relative {
                let distance = target.wrapping_sub(self.addresses.globals[global]) as u32;
                put(reloc.offset, &distance.to_le_bytes());
            } else if self.addresses.are_narrow {
                put(reloc.offset, &self.narrow(target)?.to_le_bytes()[..4]);
            } else {
                put(reloc.offset, &target.to_le_bytes());
            }
        }
        Ok(())
    }
}

fn class_of(data: &GlobalData) -> Class {
    match data.space {
        _ if data.flags.contains(GlobalFlags::READ_ONLY) => Class::ReadOnly,
        _ if data.binding.is_some() || data.flags.contains(GlobalFlags::COHERENT) => Class::Buffer,
        Space::PUSH_CONSTANT => Class::ReadOnly,
        Space::WORKGROUP => Class::Workgroup,
        _ => Class::Static,
    }
}
