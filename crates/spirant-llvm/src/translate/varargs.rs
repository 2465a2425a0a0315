//! Variable arguments. The caller lays them out in a stack slot as its target lays them out on the
//! stack, and passes that slot's address last. A `va_list` says that no register holds any, so the
//! code that a front end writes for `va_arg` always looks there.

use spirant_ir::{Access, Args, BinaryOp, Block, CastOp, Error, Flags, Op, Result, Type, Value};

use super::function::{Translator, mismatch};
use super::memory::offset_by;
use super::values::Val;
use crate::ast::{self, Mark, SymbolId, Ty};

/// How a target passes variable arguments.
#[derive(Clone, Copy)]
pub struct Convention {
    /// Each argument starts at a multiple of this, and of its own alignment up to `most_aligned`.
    slot: u64,
    most_aligned: u64,
    /// The size of a `va_list` in pointers, and the offset of its pointer to the next argument.
    pointers: u64,
    cursor: u64,
    /// The offset and value of each word in it that is not zero once the registers are used up.
    counters: &'static [(u64, u32)],
    /// Whether front ends agree that a `byval` argument lies among the others.
    copies: bool,
}

impl Convention {
    pub fn of(triple: &str) -> Option<Self> {
        let plain =
            Self { slot: 8, most_aligned: 64, pointers: 1, cursor: 0, counters: &[], copies: true };
        let is_windows = triple.contains("-windows") || triple.contains("-uefi");
        Some(match triple.split('-').next()? {
            _ if triple.ends_with("x32") || triple.ends_with("ilp32") => return None,
            "x86_64" | "aarch64" if is_windows => Self { most_aligned: 8, ..plain },
            "x86_64" => Self { pointers: 3, cursor: 8, counters: &[(0, 48), (4, 176)], ..plain },
            "aarch64" | "arm64" if triple.contains("-apple") => plain,
            "aarch64" => Self { most_aligned: 16, pointers: 4, ..plain },
            arch if arch.is_empty() || arch.starts_with("spir") => {
                Self { slot: 1, copies: false, ..plain }
            }
            _ => return None,
        })
    }

    fn align(self, own: Access) -> Access {
        Access::aligned(own.align().min(self.most_aligned).max(self.slot))
    }
}

fn unknown() -> Error {
    Error::unsupported("reading variable arguments")
}

impl Translator<'_> {
    /// How many of a call's `count` arguments are fixed, if the others go into a stack slot. A
    /// function that is only declared, such as `printf`, gets them as they are.
    pub fn fixed_arguments(
        &mut self,
        ty: Ty,
        callee: Option<SymbolId>,
        count: usize,
    ) -> Option<usize> {
        let symbols = &self.values.input.symbols;
        let callee = callee.map(|id| &symbols[id.0 as usize]);
        let ast::Type::Function { params, variadic: true, .. } =
            &self.types[callee.map_or(ty, |callee| callee.ty)]
        else {
            return None;
        };
        self.out.flavour.varargs?;
        let takes_slot = match callee {
            Some(callee) => callee.is_defined() && count >= params.len(),
            None if count > params.len() => true,
            // C calls a function that has no prototype as if it were variadic.
            None => (self.out.defined_types)
                .get_or_insert_with(|| {
                    symbols.iter().filter(|it| it.is_defined()).map(|it| it.ty).collect()
                })
                .contains(&ty),
        };
        takes_slot.then_some(params.len())
    }

    /// Puts the arguments after the `fixed` ones in a new stack slot.
    pub fn spill_arguments(&mut self, operands: &[ast::Value], fixed: usize) -> Result<Value> {
        let convention = self.out.flavour.varargs.ok_or_else(unknown)?;
        let (mut places, mut size, mut whole) = (Vec::new(), 0u64, Access::aligned(8));
        for (n, &operand) in operands.iter().enumerate().skip(fixed) {
            let key = (self.at.unwrap_or_default(), n);
            let found = self.body.by_value.binary_search_by_key(&key, |it| it.0);
            let attrs = found.map(|found| self.body.by_value[found].1).unwrap_or_default();
            let pointee = attrs.pointee.filter(|_| attrs.marks.contains(Mark::ByVal));
            if pointee.is_some() && !convention.copies {
                return Err(Error::unsupported("passing a struct as a variable argument"));
            }
            let ty = pointee.map_or_else(|| self.type_of(operand), Ok)?;
            self.check_known(ty, &[])?;
            let shape = self.shape(ty)?;
            let own = attrs.align.unwrap_or(shape.access);
            let offset = size.next_multiple_of(convention.align(own).align());
            size = offset + shape.size;
            if size >> 32 != 0 {
                return Err(Error::unsupported("a call with over 4 GiB of arguments"));
            }
            whole = whole.max(convention.align(own));
            places.push((operand, offset, pointee.map(|_| (own, shape.size))));
        }
        // The reader moves its pointer to the end of the last slot.
        let slot = self.stack_slot(Type::PTR, size.next_multiple_of(8), whole);
        for (operand, offset, pointee) in places {
            let to = offset_by(&mut self.b, self.size_type, (slot, whole), offset);
            match pointee {
                Some((access, size)) => {
                    let from = (self.one(operand)?, access);
                    self.copy(to, from, size, false, Flags::empty());
                }
                None => self.store(to, operand, Flags::empty())?,
            }
        }
        Ok(slot)
    }

    /// The addresses in a call of `llvm.va_start` or `llvm.va_copy`, or in a `va_arg`.
    fn lists(&mut self, operands: &[ast::Value]) -> Result<(Convention, Args, Access)> {
        let convention = self.out.flavour.varargs.ok_or_else(unknown)?;
        let lists = operands.iter().map(|&list| self.one(list)).collect::<Result<Args>>()?;
        let is_address = |&list: &Value| self.b.ty(list).is_ptr() && !self.b.ty(list).is_vector();
        let access = Access::aligned((self.size_type.bits() / 8).into());
        if lists.iter().all(is_address) { Ok((convention, lists, access)) } else { Err(mismatch()) }
    }

    pub fn start_list(&mut self, operands: &[ast::Value]) -> Result<Val> {
        let (convention, lists, access) = self.lists(operands)?;
        let is_variadic =
            self.out.module[self.func].flags.contains(spirant_ir::FuncFlags::VARIADIC);
        let slot = self.b.body[Block::ENTRY].params.last().copied().filter(|_| is_variadic);
        let (&[list], Some(slot)) = (&lists[..], slot) else { return Err(mismatch()) };
        let (b, size_type) = (&mut self.b, self.size_type);
        let size = b.constant(size_type, convention.pointers * access.align());
        let zero = b.constant(Type::I8, 0);
        b.emit(Op::Fill(access), Type::VOID, &[list, zero, size]);
        let counters = convention.counters.iter().map(|&(at, count)| (at, b.word(count)));
        for (at, value) in counters.chain([(convention.cursor, slot)]).collect::<Vec<_>>() {
            let (to, access) = offset_by(b, size_type, (list, access), at);
            b.store(to, value, access);
        }
        Ok(Val::NOTHING)
    }

    pub fn copy_list(&mut self, operands: &[ast::Value]) -> Result<Val> {
        let (convention, lists, access) = self.lists(operands)?;
        let &[to, from] = &lists[..] else { return Err(mismatch()) };
        let size = convention.pointers * access.align();
        self.copy((to, access), (from, access), size, false, Flags::empty());
        Ok(Val::NOTHING)
    }

    /// The `va_arg` instruction.
    pub fn next_argument(&mut self, ty: Ty, operands: &[ast::Value]) -> Result<Val> {
        self.check_known(ty, operands)?;
        let (convention, lists, access) = self.lists(operands)?;
        let (&[list], shape) = (&lists[..], self.shape(ty)?) else { return Err(mismatch()) };
        let (b, size_type, align) = (&mut self.b, self.size_type, convention.align(shape.access));
        let (cursor, _) = offset_by(b, size_type, (list, access), convention.cursor);
        let end = b.load(Type::PTR, cursor, access);
        let (zero, address) = (b.constant(size_type, 0), b.cast(CastOp::PtrToInt, size_type, end));
        let negated = b.sub(zero, address);
        let gap = b.binary_imm(BinaryOp::And, negated, align.align() - 1);
        let start = b.ptr_add(end, gap);
        let size = shape.size.next_multiple_of(convention.slot);
        let (end, _) = offset_by(b, size_type, (start, align), size);
        b.store(cursor, end, access);
        self.load(ty, (start, align), Flags::empty())
    }
}
