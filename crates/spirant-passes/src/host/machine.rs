//! Follows the instructions of one `asm` through its registers, and emits IR that does the same.
//!
//! Each method gives `None` for what it does not know.

use rustc_hash::FxHashMap;
use spirant_ir::{Args, BinaryOp, Body, Builder, IntCond, Op, TernaryOp, Type, UnaryOp, Value};

use super::x86::{SAVED_STATE, fence};

/// The highest leaf of `cpuid`, and the feature bits in its `edx`: FPU, CX8, CMOV, MMX, FXSR, SSE
/// and SSE2. Every other answer is zero.
const LAST_LEAF: u32 = 1;
const BASELINE: u32 = 1 | 1 << 8 | 1 << 15 | 0xf << 23;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Register {
    /// `ax`, `bx`, `cx` or `dx`, by its first letter.
    Named(u8),
    /// Whichever the compiler chose for the operand with this number.
    Chosen(usize),
}

const AX: Register = Register::Named(b'a');
const BX: Register = Register::Named(b'b');
const CX: Register = Register::Named(b'c');
const DX: Register = Register::Named(b'd');

/// A register, and how many of its low bits are meant.
#[derive(Clone, Copy)]
struct Part(Register, u32);

#[derive(Default)]
pub struct Machine {
    /// By their numbers in the template; none for one in memory.
    operands: Vec<Option<Part>>,
    outputs: Vec<(Register, Type)>,
    /// Bits above a value's width are zero.
    registers: FxHashMap<Register, Value>,
    zero_flag: Option<Value>,
}

/// The part of a register with a name such as `eax`.
fn named(name: &str) -> Option<Part> {
    let (letter, bits) = match *name.as_bytes() {
        [b'r', letter, b'x'] => (letter, 64),
        [b'e', letter, b'x'] => (letter, 32),
        [letter, b'x'] => (letter, 16),
        _ => return None,
    };
    matches!(letter, b'a'..=b'd').then_some(Part(Register::Named(letter), bits))
}

impl Machine {
    /// Puts the inputs where LLVM's constraint string says.
    pub fn new(constraints: &str, args: &[Value], results: &[Type], body: &Body) -> Option<Self> {
        let mut machine = Self::default();
        let (mut args, mut results) = (args.iter().copied(), results.iter().copied());
        let mut explicit = FxHashMap::default();
        let constraints = constraints.split_terminator(',').filter(|text| !text.starts_with('~'));
        for (number, constraint) in constraints.enumerate() {
            let code = constraint.trim_start_matches(['=', '&', '%']).split('|').next()?;
            if code.starts_with('*') {
                args.next()?;
                machine.operands.push(None);
                continue;
            }
            let register = match (code.parse::<usize>(), code.strip_prefix('{')) {
                (Ok(tied), _) => {
                    machine.operands.get(tied)?.map_or(Register::Chosen(number), |part| part.0)
                }
                (_, Some(name)) => match named(name.trim_end_matches('}')) {
                    Some(part) => part.0,
                    None => *explicit.entry(name).or_insert(Register::Chosen(number)),
                },
                _ => Register::Chosen(number),
            };
            let ty = if constraint.starts_with('=') {
                // An output such as `{@ccz}` is a flag, which is not followed that far.
                let ty = results.next().filter(|_| !code.contains('@'))?;
                machine.outputs.push((register, ty));
                ty
            } else {
                let value = args.next()?;
                machine.registers.insert(register, value);
                body.ty(value)
            };
            machine.operands.push(Some(Part(register, ty.bits())));
        }
        results.next().is_none().then_some(machine)
    }

    /// The outputs.
    pub fn results(self, b: &mut Builder<'_>) -> Option<Args> {
        let output = |&(register, ty): &(Register, Type)| {
            let Some(&value) = self.registers.get(&register) else { return Some(b.body.undef(ty)) };
            match b.ty(value) {
                held if held == ty => Some(value),
                held if is_scalar_int(held) && is_scalar_int(ty) => Some(b.resize(ty, value)),
                _ => None,
            }
        };
        self.outputs.iter().map(output).collect()
    }

    /// Follows one instruction.
    pub fn step(&mut self, b: &mut Builder<'_>, mnemonic: &str, operands: &[&str]) -> Option<()> {
        match (mnemonic, operands) {
            ("nop" | "pause" | "yield" | "isb", _) | ("rep", [] | ["nop"]) => {}
            ("mfence" | "lfence" | "sfence" | "dmb" | "dsb", _) => fence(b),
            ("cpuid", []) => {
                let leaf = self.read(b, Part(AX, 32))?;
                let zero = b.word(0);
                for (register, asked, answer) in [(AX, 0, LAST_LEAF), (DX, 1, BASELINE)] {
                    let (is_asked, answer) = (b.icmp_imm(IntCond::Eq, leaf, asked), b.word(answer));
                    self.registers.insert(register, b.select(is_asked, answer, zero));
                }
                self.registers.extend([(BX, zero), (CX, zero)]);
            }
            ("xgetbv", []) => {
                self.registers.extend([(AX, b.word(SAVED_STATE as u32)), (DX, b.word(0))])
            }
            ("sqrtss" | "sqrtsd", &[first, second]) => {
                let (target, source) = self.target_and_source(first, second)?;
                let ty = if mnemonic == "sqrtss" { Type::F32 } else { Type::F64 };
                self.float(b, Op::Unary(UnaryOp::Sqrt), Part(target.0, ty.bits()), &[source])?;
            }
            ("fsqrt" | "frintn" | "fmadd", [target, sources @ ..]) => {
                let op = match (mnemonic, sources.len()) {
                    ("fsqrt", 1) => Op::Unary(UnaryOp::Sqrt),
                    ("frintn", 1) => Op::Unary(UnaryOp::RoundEven),
                    ("fmadd", 3) => Op::Ternary(TernaryOp::Fma),
                    _ => return None,
                };
                let sources: Vec<_> =
                    sources.iter().map(|text| self.part(text)).collect::<Option<_>>()?;
                self.float(b, op, self.part(target)?, &sources)?;
            }
            ("div" | "divl" | "divq", &[divisor]) => self.divide(b, self.part(divisor)?)?,
            (_, &[first, second]) => {
                self.integer(
                    b,
                    mnemonic.strip_suffix(['l', 'q']).unwrap_or(mnemonic),
                    first,
                    second,
                )?;
            }
            _ => return None,
        }
        Some(())
    }

    fn float(&mut self, b: &mut Builder<'_>, op: Op, target: Part, sources: &[Part]) -> Option<()> {
        let args: Args = sources
            .iter()
            .map(|part| self.registers.get(&part.0).copied())
            .collect::<Option<_>>()?;
        let ty = b.ty(args[0]);
        let is_uniform = args.iter().all(|&arg| b.ty(arg) == ty) && ty.bits() == target.1;
        (ty.is_float() && !ty.is_vector() && is_uniform).then(|| {
            self.registers.insert(target.0, b.emit(op, ty, &args));
        })
    }

    fn integer(
        &mut self,
        b: &mut Builder<'_>,
        mnemonic: &str,
        first: &str,
        second: &str,
    ) -> Option<()> {
        let parts = [self.part(first)?, self.part(second)?];
        let (x, y) = (self.read(b, parts[0])?, self.read(b, parts[1])?);
        if parts[0].1 != parts[1].1 {
            return None;
        }
        let op = match mnemonic {
            "xchg" => return self.write(b, parts[0], y).and(self.write(b, parts[1], x)),
            "mov" | "cmovz" | "cmove" | "cmovnz" | "cmovne" => {
                let (target, source) = self.target_and_source(first, second)?;
                let (old, new) = (self.read(b, target)?, self.read(b, source)?);
                let value = match mnemonic {
                    "mov" => new,
                    "cmovz" | "cmove" => b.select(self.zero_flag?, new, old),
                    _ => b.select(self.zero_flag?, old, new),
                };
                return self.write(b, target, value);
            }
            "test" | "and" => BinaryOp::And,
            "cmp" | "xor" => BinaryOp::Xor,
            "or" => BinaryOp::Or,
            _ => return None,
        };
        let value = b.binary(op, x, y);
        self.zero_flag = Some(b.icmp_imm(IntCond::Eq, value, 0));
        match mnemonic {
            "test" | "cmp" => Some(()),
            _ => self.write(b, self.target_and_source(first, second)?.0, value),
        }
    }

    /// Divides `dx:ax`, and leaves the quotient in `ax` and the remainder in `dx`.
    fn divide(&mut self, b: &mut Builder<'_>, divisor: Part) -> Option<()> {
        let bits = Some(divisor.1).filter(|bits| matches!(bits, 32 | 64))?;
        let [high, low, divisor] = [DX, AX, divisor.0].map(|register| {
            let value = self.read(b, Part(register, bits))?;
            Some(b.resize(Type::int(2 * bits), value))
        });
        let high = b.binary_imm(BinaryOp::Shl, high?, bits.into());
        let dividend = b.or(high, low?);
        let quotient = b.binary(BinaryOp::UDiv, dividend, divisor?);
        let [quotient, low, divisor] =
            [quotient, low?, divisor?].map(|value| b.resize(Type::int(bits), value));
        let product = b.mul(quotient, divisor);
        self.registers.extend([(AX, quotient), (DX, b.sub(low, product))]);
        self.zero_flag = None;
        Some(())
    }

    /// An operand such as `$0`, `${0:k}`, `rbx` or `%rbx`.
    fn part(&self, text: &str) -> Option<Part> {
        let Some(text) = text.strip_prefix('$') else { return named(text.trim_start_matches('%')) };
        let text = text.trim_matches(['{', '}']);
        let (number, modifier) = text.split_once(':').unwrap_or((text, ""));
        let Part(register, bits) = (*self.operands.get(number.parse::<usize>().ok()?)?)?;
        let bits = match modifier {
            "" | "x" => bits,
            "b" => 8,
            "w" => 16,
            "k" | "s" => 32,
            "q" | "d" => 64,
            _ => return None,
        };
        Some(Part(register, bits))
    }

    /// x86's two syntaxes put the target at opposite ends. A register's name tells which is in use;
    /// failing that, only an output may be a target.
    fn target_and_source(&self, first: &str, second: &str) -> Option<(Part, Part)> {
        let parts = [self.part(first)?, self.part(second)?];
        let [left, right] = parts.map(|part| self.outputs.iter().any(|output| output.0 == part.0));
        let is_first = match [first, second].iter().find(|text| !text.starts_with('$')) {
            Some(name) => !name.starts_with('%'),
            None if left != right || parts[0].0 == parts[1].0 => left,
            None => return None,
        };
        Some(if is_first { (parts[0], parts[1]) } else { (parts[1], parts[0]) })
    }

    fn read(&self, b: &mut Builder<'_>, Part(register, bits): Part) -> Option<Value> {
        let ty = (bits > 0).then(|| Type::int(bits))?;
        match self.registers.get(&register) {
            Some(&value) => is_scalar_int(b.ty(value)).then(|| b.resize(ty, value)),
            None => Some(b.constant(ty, 0)),
        }
    }

    fn write(&mut self, b: &Builder<'_>, Part(register, bits): Part, value: Value) -> Option<()> {
        // Writing fewer than 32 bits would keep those above them.
        let old = self.registers.insert(register, value);
        (bits >= 32 || old.is_none_or(|old| b.ty(old).bits() <= bits)).then_some(())
    }
}

fn is_scalar_int(ty: Type) -> bool {
    ty.is_int() && !ty.is_vector()
}
