//! Reads a SPIR-V module's entry points. This finds a module that is cut short, but it is not a
//! validator.

use rustc_hash::FxHashSet;
use spirant_reflect::words;
use spirv::{BuiltIn, Decoration, Op};

use crate::{Error, Result};

#[derive(Default)]
pub struct Scan {
    /// The entry points' functions and names.
    pub entries: Vec<(u32, String)>,
    functions: FxHashSet<u32>,
    callees: Vec<u32>,
    in_function: bool,
    /// Whether it has a built-in that would differ if a launch were enqueued in parts.
    pub sees_launch: bool,
}

impl Scan {
    pub fn new(module: &[u32]) -> Result<Self> {
        let mut scan = Self::default();
        for instruction in words::instructions(module) {
            let (opcode, operands) = instruction?;
            if let Some(op) = Op::from_u32(opcode) {
                scan.visit(op, operands)?;
            }
        }
        let mut used = scan.entries.iter().map(|(function, _)| function).chain(&scan.callees);
        if scan.in_function || used.any(|function| !scan.functions.contains(function)) {
            let why = "it is cut short, or calls a function that it does not have";
            return Err(Error::Program(format!("malformed SPIR-V: {why}")));
        }
        if scan.entries.is_empty() {
            return Err(Error::Program("the module has no entry point".into()));
        }
        Ok(scan)
    }

    fn visit(&mut self, op: Op, operands: &[u32]) -> Result<()> {
        match (op, operands) {
            (Op::EntryPoint, &[_, function, ref rest @ ..]) => {
                self.entries.push((function, words::string(rest)?.0));
            }
            (Op::Decorate, &[_, decoration, value]) if decoration == Decoration::BuiltIn as u32 => {
                use BuiltIn::*;
                let all = [WorkgroupId, NumWorkgroups, GlobalSize, GlobalOffset, GlobalLinearId];
                let mut all = all.into_iter().chain([EnqueuedWorkgroupSize, NumEnqueuedSubgroups]);
                self.sees_launch |= all.any(|it| it as u32 == value);
            }
            (Op::Function, &[_, id, ..]) => {
                self.functions.insert(id);
                self.in_function = true;
            }
            (Op::FunctionEnd, _) => self.in_function = false,
            (Op::FunctionCall, &[_, _, callee, ..]) => self.callees.push(callee),
            _ => {}
        }
        Ok(())
    }
}
