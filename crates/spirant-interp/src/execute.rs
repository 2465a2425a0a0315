//! Runs the instructions of one frame, up to the next call, return or wait.

use spirant_ir::{BinaryOp, CastOp, IntCond, Op, Scope, Type, eval};

use crate::code::{Code, Ins, Kind, Other};
use crate::fault::{Cause, Fault, Mistake};
use crate::machine::{Machine, Thread};
use crate::memory::{Class, FAR};
use crate::races::order_of;
use crate::word::{self, JUNK, Operand, Word};

/// Why a frame stopped. Its `pc` is at the instruction concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Call(u32),
    Return(u32),
    Abort,
    /// The time slice is over.
    Yield,
    /// It needs other invocations for this one of [`Code::others`].
    Wait(u32),
}

impl Machine<'_> {
    pub fn execute(
        &mut self,
        code: &Code,
        regs: &mut [Word],
        thread: &mut Thread,
    ) -> Result<Event, Fault> {
        let top = thread.calls.len() - 1;
        let mut pc = thread.calls[top].pc;
        let stop = loop {
            let Ins { kind, spare, to, a, b, c } = code.ins[pc];
            let (to, spare) = (to as usize, u32::from(spare));
            let mask = u64::MAX >> spare;
            macro_rules! reg {
                ($slot:expr) => {
                    regs[$slot as usize]
                };
            }
            macro_rules! binary {
                (|$x:ident, $y:ident| $result:expr) => {
                    regs[to] = reg!(a).combine(reg!(b), |$x, $y| $result)
                };
            }
            macro_rules! compare {
                ($cond:ident, $op:tt, $flip:expr) => {{
                    let [x, y] = [reg!(a), reg!(b)].map(|w| Word { bits: w.bits ^ $flip, ..w });
                    let open = x.undefined | y.undefined != 0
                        && x.comparison_is_open(y, IntCond::$cond);
                    regs[to] = Word { bits: (x.bits $op y.bits).into(), undefined: open.into() };
                }};
            }
            macro_rules! float {
                ($float:ident, $ty:ident, $name:ident, $op:tt) => {
                    binary!(|x, y| match $float::from_bits(x as _) $op $float::from_bits(y as _) {
                        result if result.is_nan() => nan(BinaryOp::$name, Type::$ty, x, y),
                        result => result.to_bits().into(),
                    })
                };
            }
            macro_rules! divide {
                ($method:ident) => {{
                    if reg!(b).bits == 0 {
                        break Err(bad_division(&[reg!(b)]));
                    }
                    binary!(|x, y| x.$method(y).unwrap_or(0));
                }};
            }
            macro_rules! decide {
                () => {
                    match reg!(a) {
                        Word { bits, undefined: 0 } => bits,
                        _ if self.check => break Err(Fault::uninitialised("a branch")),
                        Word { bits, .. } => bits,
                    }
                };
            }
            macro_rules! jump {
                ($target:expr) => {{
                    pc = $target as usize;
                    self.fuel -= 1;
                    if self.fuel < 0 {
                        break Ok(Event::Yield);
                    }
                    continue;
                }};
            }
            match kind {
                Kind::Move => regs[to] = reg!(a),
                Kind::Freeze => regs[to] = Word::new(reg!(a).bits),
                Kind::Clear => regs[to] = Word::new(0),
                Kind::Count => regs[to].bits += 1,
                Kind::Trunc => regs[to] = reg!(a).map(|x| x & mask),
                Kind::SExt => regs[to] = reg!(a).map(|x| signed(x, c) as u64 & mask),
                Kind::Add => binary!(|x, y| x.wrapping_add(y) & mask),
                Kind::Sub => binary!(|x, y| x.wrapping_sub(y) & mask),
                Kind::Mul => binary!(|x, y| x.wrapping_mul(y) & mask),
                Kind::UDiv => divide!(checked_div),
                Kind::URem => divide!(checked_rem),
                Kind::And => binary!(|x, y| x & y),
                Kind::Or => binary!(|x, y| x | y),
                Kind::Xor => binary!(|x, y| x ^ y),
                Kind::Shl | Kind::LShr | Kind::AShr
                    if self.is_legal && reg!(b).bits >= u64::from(64 - spare) =>
                {
                    binary!(|x, y| (x ^ y ^ JUNK) & mask)
                }
                Kind::Shl => binary!(|x, y| if y < 64 { x << y & mask } else { 0 }),
                Kind::LShr => binary!(|x, y| if y < 64 { x >> y } else { 0 }),
                Kind::AShr => binary!(|x, y| (signed(x, spare) >> y.min(63)) as u64 & mask),
                Kind::UMin => binary!(|x, y| x.min(y)),
                Kind::UMax => binary!(|x, y| x.max(y)),
                Kind::FShl => {
                    let funnel = |x: u64, y: u64, count: u64| {
                        let count = count as u32 & (63 - spare);
                        (x << count | y >> 1 >> (63 - spare - count)) & mask
                    };
                    let [x, y, count] = [reg!(a), reg!(b), reg!(c)];
                    let twin = funnel(x.twin(), y.twin(), count.twin());
                    regs[to] = Word::with_twin(funnel(x.bits, y.bits, count.bits), twin);
                }
                Kind::Eq => compare!(Eq, ==, 0u64),
                Kind::Ne => compare!(Ne, !=, 0u64),
                Kind::Ult => compare!(Ult, <, 0u64),
                Kind::Ule => compare!(Ule, <=, 0u64),
                Kind::Slt => compare!(Slt, <, 1 << (63 - spare)),
                Kind::Sle => compare!(Sle, <=, 1 << (63 - spare)),
                Kind::Select => {
                    let pick = |condition: u64| reg!(if condition == 0 { c } else { b });
                    regs[to] =
                        Word::with_twin(pick(reg!(a).bits).bits, pick(reg!(a).twin()).twin());
                }
                Kind::AddF32 => float!(f32, F32, FAdd, +),
                Kind::SubF32 => float!(f32, F32, FSub, -),
                Kind::MulF32 => float!(f32, F32, FMul, *),
                Kind::DivF32 => float!(f32, F32, FDiv, /),
                Kind::AddF64 => float!(f64, F64, FAdd, +),
                Kind::SubF64 => float!(f64, F64, FSub, -),
                Kind::MulF64 => float!(f64, F64, FMul, *),
                Kind::DivF64 => float!(f64, F64, FDiv, /),
                Kind::Offset => binary!(|x, y| offset(x, y)),
                Kind::Element => binary!(|x, y| offset(x, y.wrapping_mul(c.into()))),
                Kind::Load | Kind::LoadDefined => {
                    thread.calls[top].pc = pc;
                    match self.load(thread, reg!(a), b, c, 8 - spare as usize / 8) {
                        Ok(word) => regs[to] = word.map(|x| x & mask),
                        Err(fault) => break Err(fault),
                    }
                    if regs[to].undefined != 0 && kind == Kind::LoadDefined && self.check {
                        let message = "read of uninitialised memory";
                        break Err(Fault::mistake(Mistake::Uninitialised, message));
                    }
                }
                Kind::Store => {
                    thread.calls[top].pc = pc;
                    let len = 8 - spare as usize / 8;
                    if let Err(fault) = self.store(thread, reg!(a), b, c, len, regs[to]) {
                        break Err(fault);
                    }
                }
                Kind::Jump => jump!(b),
                Kind::Branch => jump!(if decide!() == 0 { c } else { b }),
                Kind::Switch => {
                    let (value, cases) = (decide!(), &code.switches[b as usize]);
                    jump!(
                        cases.binary_search_by_key(&value, |case| case.0).map_or(c, |n| cases[n].1)
                    )
                }
                Kind::Other => {
                    thread.calls[top].pc = pc;
                    match self.other(&code.others[a as usize], regs, thread) {
                        Ok(true) if self.fuel >= 0 => {}
                        Ok(true) => jump!(pc + 1),
                        Ok(false) => break Ok(Event::Wait(a)),
                        Err(fault) => break Err(fault),
                    }
                }
                Kind::Call => break Ok(Event::Call(a)),
                Kind::Return => break Ok(Event::Return(a)),
                Kind::Abort => break Ok(Event::Abort),
                Kind::Unreachable => {
                    let message = "code that is marked unreachable was reached";
                    break Err(Fault::mistake(Mistake::Operation, message));
                }
            }
            pc += 1;
        };
        thread.calls[top].pc = pc;
        stop
    }

    /// Runs the operation, or gives `false` if it needs other invocations.
    #[inline(never)]
    fn other(
        &mut self,
        other: &Other,
        regs: &mut [Word],
        thread: &mut Thread,
    ) -> Result<bool, Fault> {
        let &Other { op, result, ref args } = other;
        let arg = |n: usize| args[n].get(regs);
        match op {
            Op::Cast(CastOp::Bitcast) => word::repack(regs, result, args[0]),
            Op::Cast(op @ (CastOp::FpToUi | CastOp::FpToSi))
                if self.is_legal
                    && result.ty == Type::I32
                    && is_out_of_range(op, args[0].ty, arg(0).bits) =>
            {
                regs[result.slot as usize] = Word::new(JUNK & u64::from(u32::MAX));
            }
            Op::Extract => {
                let lane = chosen_lane(args[0], arg(1));
                regs.copy_within(lane.range(), result.slot as usize);
            }
            Op::Insert => {
                let lane = chosen_lane(result, arg(2));
                regs.copy_within(args[0].range(), result.slot as usize);
                regs.copy_within(args[1].range(), lane.slot as usize);
            }
            Op::Alloca { size, .. } => {
                let size =
                    size.saturating_mul(args.first().map_or(1, |count| count.get(regs).bits));
                self.spend(size);
                let address = self.memory.allocate(&mut thread.held, Class::Stack, size)?;
                regs[result.slot as usize] = Word::new(address);
            }
            Op::Copy { to, from, overlap } => {
                self.copy(thread, (arg(0), to), (arg(1), from), arg(2), overlap)?;
            }
            Op::Fill(access) => self.fill(thread, (arg(0), access), arg(1), arg(2))?,
            Op::Atomic(op, order, _) => self.atomic(thread, regs, op, order, other)?,
            Op::Fence(_, Scope::Invocation) => {}
            Op::Spirv(spirv::Op::Capability | spirv::Op::Extension) => {}
            Op::Fence(order, _) => self.fence(thread, order),
            Op::Spirv(spirv::Op::MemoryBarrier) if args.len() == 2 => {
                self.fence(thread, order_of(arg(1).bits));
            }
            Op::Spirv(spirv::Op::ExtInst) => self.extended(thread, regs, args)?,
            Op::Spirv(spirv::Op::ReadClockKHR) => {
                self.ticks += 1;
                let unit = word::lane_bits(result.ty).clamp(1, 64);
                for (n, word) in (0..).zip(&mut regs[result.range()]) {
                    let bits = self.ticks.checked_shr(n * unit).unwrap_or(0);
                    *word = Word::new(bits & u64::MAX >> (64 - unit));
                }
            }
            Op::Spirv(spirv::Op::GenericPtrMemSemantics) if args.len() == 1 => {
                let semantics = self.memory.semantics(arg(0).bits);
                regs[result.range()].fill(Word::new(semantics.bits().into()));
            }
            // Only a shader has these. Its host sets no constant, and its buffers hold words.
            Op::Pointee(_) | Op::SpecConstant(_) if args.len() == 1 => {
                regs[result.slot as usize] = arg(0);
            }
            Op::Spirv(spirv::Op::RestoreMemoryINTEL) if args.len() == 1 => {
                self.memory.unwind_to(&mut thread.held, arg(0).bits);
            }
            Op::Spirv(spirv::Op::ArrayLength) if args.len() == 1 => {
                regs[result.slot as usize] = Word::new(self.memory.size_at(arg(0).bits)? / 4);
            }
            Op::Spirv(_) => return Ok(false),
            // Only 32-bit pointers come here.
            Op::Cast(op @ (CastOp::PtrToInt | CastOp::IntToPtr)) => {
                let Word { bits, undefined } = arg(0);
                let bits = match op {
                    CastOp::PtrToInt => self.memory.narrow(bits)?,
                    _ => self.memory.widen(bits),
                };
                regs[result.slot as usize] = Word { bits, undefined: undefined & 0xffff_ffff };
            }
            // No host sets it here, so it keeps its default.
            Op::SpecConstant(_) if args.len() == 1 => {
                regs[result.slot as usize] = args[0].get(regs)
            }
            Op::Builtin(builtin, component) => {
                let value = self.grid.and_then(|grid| grid.builtin(thread.who, builtin, component));
                let unknown = || Fault::unsupported(format_args!("a read of {builtin:?} here"));
                regs[result.slot as usize] = Word::new(value.ok_or_else(unknown)?.into());
            }
            Op::Asm { text, .. } => {
                let text = &self.module[text];
                return Err(Fault::unsupported(format_args!("the inline assembly {text:?}")));
            }
            Op::Unsupported(what) => {
                let message = format!("{} is not supported", &self.module[what]);
                return Err(Fault::new(Cause::Unsupported, message));
            }
            _ => word::scalar(regs, op, result, args).ok_or_else(|| match op {
                Op::Binary(op) if op.is_division() => bad_division(&regs[args[1].range()]),
                _ => {
                    let ty = [result.ty, args[0].ty]
                        .into_iter()
                        .max_by_key(|ty| (ty.is_float(), ty.bits()));
                    Fault::unsupported(format_args!("arithmetic on {:?}", ty.unwrap_or_default()))
                }
            })?,
        }
        Ok(true)
    }
}

#[inline(always)]
fn signed(bits: u64, spare: u32) -> i64 {
    (bits as i64) << spare >> spare
}

/// Adds to a pointer without letting it reach another object.
#[inline(always)]
fn offset(pointer: u64, bytes: u64) -> u64 {
    if i32::try_from(bytes as i64).is_ok() || pointer >> 32 == 0 {
        pointer.wrapping_add(bytes)
    } else {
        pointer >> 32 << 32 | FAR
    }
}

/// Whether a float's whole part does not fit in a word.
fn is_out_of_range(op: CastOp, ty: Type, bits: u64) -> bool {
    let x = match ty {
        Type::F32 => f32::from_bits(bits as u32).into(),
        Type::F64 => f64::from_bits(bits),
        _ => return false,
    };
    let least = if op == CastOp::FpToSi { i32::MIN.into() } else { 0.0 };
    !(least..=least + f64::from(u32::MAX)).contains(&x.trunc())
}

fn chosen_lane(vector: Operand, index: Word) -> Operand {
    vector.lane(index.bits.min(u64::from(vector.ty.lanes() - 1)) as u32)
}

/// Hosts differ in which NaN they give.
#[cold]
fn nan(op: BinaryOp, ty: Type, x: u64, y: u64) -> u64 {
    eval::scalar(Op::Binary(op), ty, ty, &[&[x], &[y]]).map_or(0, |bits| bits[0])
}

#[cold]
fn bad_division(divisor: &[Word]) -> Fault {
    if divisor.iter().any(|word| word.undefined != 0) {
        Fault::uninitialised("a divisor")
    } else if divisor.iter().all(|word| word.bits == 0) {
        Fault::mistake(Mistake::Operation, "division by zero")
    } else {
        Fault::mistake(Mistake::Operation, "signed division overflows")
    }
}
