//! Types that are partly known, and their unification.
//!
//! Integers have no sign here, as in the IR, and pointers have no storage class.

use rustc_hash::FxHashSet;
use spirant_ir::Type;
use spirv::Op;

/// The most parts that a type may be spelled with, and how deep they may nest.
const MAX_PARTS: usize = 4096;
const MAX_DEPTH: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ty(u32);

/// Sets of the kinds that a lane may be.
pub const BOOL: u8 = 1;
pub const INT: u8 = 2;
pub const FLOAT: u8 = 4;
pub const ANY: u8 = BOOL | INT | FLOAT;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Free,
    Same(Ty),
    /// A lane of one of these kinds.
    Lanes(u8),
    Lane(Type),
    Count(u32),
    /// A scalar or a vector: a lane and a count.
    Numbers(Ty, Ty),
    /// A column and a count.
    Matrix(Ty, Ty),
    /// With a length of 0, a runtime array.
    Array(Ty, u32),
    Struct(Vec<Ty>),
    Pointer(Ty),
    /// An image, a sampler, both or an acceleration structure, by the opcode of its type.
    Handle(Op),
    /// Void, or what can only be passed between instructions.
    Opaque(Type),
}

/// How a value lies in memory: as `#[repr(C)]` has it, with vectors aligned like their lanes.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: u64,
    pub align: u64,
}

#[derive(Default)]
pub struct Types(Vec<Node>);

fn kind(lane: Type) -> u8 {
    match lane {
        Type::BOOL => BOOL,
        _ if lane.is_int() => INT,
        _ => FLOAT,
    }
}

impl Types {
    pub fn add(&mut self, node: Node) -> Ty {
        self.0.push(node);
        Ty(self.0.len() as u32 - 1)
    }

    fn root(&self, mut ty: Ty) -> Ty {
        while let Node::Same(other) = self.0[ty.0 as usize] {
            ty = other;
        }
        ty
    }

    pub fn node(&self, ty: Ty) -> &Node {
        &self.0[self.root(ty).0 as usize]
    }

    /// Whether they are one node, as are all that were unified while they were free.
    pub fn is_same(&self, a: Ty, b: Ty) -> bool {
        self.root(a) == self.root(b)
    }

    /// A scalar or vector. A count that is not given is free.
    pub fn numbers(&mut self, lane: Node, count: Option<u32>) -> Ty {
        let (lane, count) = (self.add(lane), self.add(count.map_or(Node::Free, Node::Count)));
        self.add(Node::Numbers(lane, count))
    }

    /// A type of the IR.
    pub fn known(&mut self, ty: Type) -> Ty {
        match ty.bits() {
            0 if ty.is_ptr() && !ty.is_vector() => {
                let pointee = self.add(Node::Free);
                self.add(Node::Pointer(pointee))
            }
            0 => self.add(Node::Opaque(ty)),
            _ => self.numbers(Node::Lane(ty.element()), Some(ty.lanes())),
        }
    }

    /// A short array of scalars is a vector, since that is how Rust without glam writes one.
    pub fn array(&mut self, element: Ty, len: u32) -> Ty {
        match self.value(element) {
            Some(lane) if lane.bits() > 0 && !lane.is_vector() && (2..=4).contains(&len) => {
                self.known(lane.with_lanes(len))
            }
            _ => self.add(Node::Array(element, len)),
        }
    }

    /// Makes the two one type. Gives whether they can be.
    pub fn unify(&mut self, a: Ty, b: Ty) -> bool {
        use Node::*;
        let (mut pending, mut seen) = (vec![(a, b)], FxHashSet::default());
        while let Some((a, b)) = pending.pop() {
            let (a, b) = (self.root(a), self.root(b));
            if a == b || !seen.insert((a, b)) {
                continue;
            }
            match (self.node(a).clone(), self.node(b).clone()) {
                (Free, _) => self.0[a.0 as usize] = Same(b),
                (_, Free) | (Lane(_), Lanes(_)) => pending.push((b, a)),
                (Lanes(kinds), Lane(lane)) if kinds & kind(lane) != 0 => {
                    self.0[a.0 as usize] = Same(b)
                }
                (Lanes(these), Lanes(those)) if these & those != 0 => {
                    (self.0[a.0 as usize], self.0[b.0 as usize]) = (Same(b), Lanes(these & those));
                }
                (Numbers(a, m), Numbers(b, n)) | (Matrix(a, m), Matrix(b, n)) => {
                    pending.extend([(m, n), (a, b)])
                }
                (Array(a, m), Array(b, n)) if m == n => pending.push((a, b)),
                (Pointer(a), Pointer(b)) => pending.push((a, b)),
                (Struct(a), Struct(b)) if a.len() == b.len() => {
                    pending.extend(a.into_iter().zip(b))
                }
                (a, b) if a == b => {}
                _ => return false,
            }
        }
        true
    }

    pub fn count(&self, ty: Ty) -> Option<u32> {
        if let Node::Count(count) = *self.node(ty) { Some(count) } else { None }
    }

    pub fn pointee(&self, ty: Ty) -> Option<Ty> {
        if let Node::Pointer(pointee) = *self.node(ty) { Some(pointee) } else { None }
    }

    /// The IR's type, if one value has it. A handle is a pointer.
    pub fn value(&self, ty: Ty) -> Option<Type> {
        match *self.node(ty) {
            Node::Numbers(lane, count) => match *self.node(lane) {
                Node::Lane(lane) => Some(lane.with_lanes(self.count(count)?)),
                _ => None,
            },
            Node::Pointer(_) | Node::Handle(_) => Some(Type::PTR),
            Node::Opaque(ty) => Some(ty),
            _ => None,
        }
    }

    /// The element and length of an array or a matrix.
    pub fn repetition(&self, ty: Ty) -> Option<(Ty, u32)> {
        match *self.node(ty) {
            Node::Array(element, len) => Some((element, len)),
            Node::Matrix(column, count) => Some((column, self.count(count)?)),
            _ => None,
        }
    }

    /// Whether all of it is known, and it is of a size that can be walked. Pointees do not count.
    pub fn is_complete(&self, ty: Ty) -> bool {
        let mut pending = vec![(ty, 0)];
        for _ in 0..MAX_PARTS {
            let Some((ty, depth)) = pending.pop() else { return true };
            match (self.node(ty), self.repetition(ty)) {
                _ if depth > MAX_DEPTH => return false,
                (_, Some((element, _))) => pending.push((element, depth + 1)),
                (Node::Struct(members), _) => {
                    pending.extend(members.iter().map(|&it| (it, depth + 1)))
                }
                _ if self.value(ty).is_none() => return false,
                _ => {}
            }
        }
        false
    }

    /// The parts of a complete aggregate, with their offsets.
    pub fn parts(&self, ty: Ty) -> Vec<(Ty, u64)> {
        let parts = match (self.node(ty), self.repetition(ty)) {
            (Node::Struct(members), _) => members.clone(),
            (_, Some((element, len))) => vec![element; len as usize],
            _ => Vec::new(),
        };
        let mut end = 0u64;
        let place = |part| {
            let Layout { size, align } = self.layout(part);
            let start = end.next_multiple_of(align);
            end = start + size;
            (part, start)
        };
        parts.into_iter().map(place).collect()
    }

    /// Of a complete type.
    pub fn layout(&self, ty: Ty) -> Layout {
        match (self.node(ty), self.repetition(ty)) {
            (Node::Struct(members), _) => {
                let Layout { size, align } =
                    members.iter().fold(Layout { size: 0, align: 1 }, |all, &member| {
                        let Layout { size, align } = self.layout(member);
                        Layout {
                            size: all.size.next_multiple_of(align) + size,
                            align: all.align.max(align),
                        }
                    });
                Layout { size: size.next_multiple_of(align), align }
            }
            (_, Some((element, len))) => {
                let Layout { size, align } = self.layout(element);
                // No object is near this size, and sums of such sizes cannot overflow.
                Layout { size: size.max(1).saturating_mul(len.into()).min(1 << 40), align }
            }
            _ => {
                let ty = self.value(ty).unwrap_or_default();
                let align = u64::from(ty.element().store_size(64).next_power_of_two());
                Layout { size: align * u64::from(ty.lanes()), align }
            }
        }
    }

    /// The IR's values that stand for one of a complete type, with their offsets.
    pub fn leaves(&self, ty: Ty) -> Vec<(Type, u64)> {
        let inside =
            |(part, start)| self.leaves(part).into_iter().map(move |(ty, at)| (ty, start + at));
        match self.value(ty) {
            Some(Type::VOID) => Vec::new(),
            Some(ty) => vec![(ty, 0)],
            None => self.parts(ty).into_iter().flat_map(inside).collect(),
        }
    }

    /// A noun phrase for messages.
    pub fn describe(&self, ty: Ty) -> String {
        self.describe_to(ty, 3)
    }

    fn describe_to(&self, ty: Ty, depth: u32) -> String {
        let inner = |ty| if depth == 0 { "...".into() } else { self.describe_to(ty, depth - 1) };
        match *self.node(ty) {
            Node::Lane(Type::BOOL) | Node::Lanes(BOOL) => "bool".into(),
            Node::Lane(lane) => format!("{lane:?}"),
            Node::Lanes(INT) => "integer".into(),
            Node::Lanes(FLOAT) => "float".into(),
            Node::Lanes(_) => "number".into(),
            Node::Numbers(lane, count) => match (self.describe(lane), self.count(count)) {
                (lane, Some(1)) => lane,
                (lane, Some(count)) => format!("vector of {count} {lane}s"),
                (lane, None) => format!("{lane} or vector of them"),
            },
            Node::Matrix(column, _) => format!("matrix of {}", inner(column)),
            Node::Array(element, len) => format!("[{}; {len}]", inner(element)),
            Node::Struct(ref members) => {
                let members: Vec<_> = members.iter().take(8).map(|&member| inner(member)).collect();
                format!("struct of {}", members.join(", "))
            }
            Node::Pointer(pointee) if *self.node(pointee) == Node::Free => "pointer".into(),
            Node::Pointer(pointee) => format!("pointer to {}", inner(pointee)),
            Node::Handle(op) => format!("{op:?}").replace("Type", ""),
            Node::Opaque(Type::VOID) => "void".into(),
            Node::Opaque(_) => "opaque type".into(),
            Node::Free | Node::Same(_) | Node::Count(_) => "_".into(),
        }
    }
}
