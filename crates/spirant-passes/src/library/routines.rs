//! The library's large functions. Each exists once in a module, and is written once for all the
//! entries that are compiled together.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use spirant_ir::{Block, Body, Builder, Func, Function, Module, Type};

use super::site::{Exprs, compute};
use crate::numbers::expr::Expr;
use crate::optimize::simplify_body;

/// A routine's name and parameters, which decide its code for one input and target.
type Key = (String, Vec<Type>);

/// The routines that have been written so far. Clones share them. None refers to anything in a
/// module, so it makes no difference which entry asks first.
#[derive(Clone, Default)]
pub struct Written(Arc<Mutex<FxHashMap<Key, Function>>>);

/// The routines that a pass has added to a module.
pub(super) struct Routines {
    written: Written,
    funcs: FxHashMap<Key, Func>,
}

impl Routines {
    pub fn new(written: &Written) -> Self {
        Self { written: written.clone(), funcs: FxHashMap::default() }
    }

    /// The function that returns what `code` computes.
    pub fn get(
        &mut self,
        module: &mut Module,
        name: String,
        params: &[Type],
        code: impl for<'a> FnOnce(&[Expr<'a>]) -> Exprs<'a>,
    ) -> Func {
        *self.funcs.entry((name, params.to_vec())).or_insert_with_key(|key| {
            let mut written = self.written.0.lock().unwrap_or_else(PoisonError::into_inner);
            let function = written
                .entry(key.clone())
                .or_insert_with(|| write(&key.0, params, module.pointer_bits, code));
            module.funcs.push(function.clone())
        })
    }
}

fn write(
    name: &str,
    params: &[Type],
    pointer_bits: u32,
    code: impl for<'a> FnOnce(&[Expr<'a>]) -> Exprs<'a>,
) -> Function {
    let mut body = Body::new(params);
    let mut b = Builder::new(&mut body, Block::ENTRY);
    let args = b.enter(Block::ENTRY);
    let results = compute(&mut b, &args, code);
    b.ret(&results);
    let results: Vec<Type> = results.iter().map(|&result| body.ty(result)).collect();
    simplify_body(&Module { pointer_bits, ..Module::default() }, &mut body);
    Function { body: Some(body), ..Function::new(name, params, &results) }
}
