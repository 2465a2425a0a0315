//! LLVM's `freeze`, which here is a bitcast of a number to its own type.

use crate::analysis::Cfg;
use crate::{Body, CastOp, Effect, Flags, Inst, Op, Table, Value};

impl Body {
    /// Whether an instruction gives one fixed value for an operand that may be `undef`.
    fn is_freeze(&self, inst: &Inst) -> bool {
        inst.op == Op::Cast(CastOp::Bitcast)
            && matches!(inst.args[..], [a] if self.ty(a) == inst.ty)
    }

    /// Takes `undef` and the promises not to wrap out of all that is computed on the way to a
    /// freeze. The freeze can then go, though SPIR-V has nothing like it and drivers have poison.
    pub fn define_frozen(&mut self) {
        let freezes = self.values.iter().filter(|(_, inst)| self.is_freeze(inst));
        let mut pending: Vec<Value> = freezes.map(|(value, _)| value).collect();
        if pending.is_empty() {
            return;
        }
        let (cfg, mut params, mut seen) = (Cfg::new(self), Table::default(), Table::default());
        for &block in &cfg.order {
            (self[block].params.iter().enumerate())
                .for_each(|(n, &it)| params[it] = Some((block, n)));
        }
        while let Some(value) = pending.pop() {
            if std::mem::replace(&mut seen[value], true) {
                continue;
            }
            let mut define = |body: &mut Self, arg: Value| {
                let Inst { op, ty, .. } = body[arg];
                pending.push(arg);
                let is_open = op == Op::Undef && ty.bits() > 0 && !ty.is_vector();
                if is_open { body.constant(ty, 0) } else { arg }
            };
            if let Some((block, n)) = params[value] {
                for &(from, edge) in &cfg.preds[block] {
                    let arg = self[from].term.edges[edge as usize].args[n];
                    self[from].term.edges[edge as usize].args[n] = define(self, arg);
                }
            } else if self[value].effect() == Effect::Pure {
                self[value].flags -= Flags::NUW | Flags::NSW;
                for n in 0..self[value].args.len() {
                    let arg = self[value].args[n];
                    self[value].args[n] = define(self, arg);
                }
            }
        }
    }
}
