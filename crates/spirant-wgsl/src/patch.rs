//! Changes to naga's reading of a module, for what SPIR-V cannot tell it or its WGSL gets wrong.

use naga::{
    AddressSpace, Arena, AtomicFunction, BinaryOperator, Block, Expression, Function,
    GlobalVariable, Handle, Literal, LocalVariable, Module, Range, Scalar, Span, Statement, Type,
    TypeInner,
};

const NOWHERE: Span = Span::UNDEFINED;
/// An expression deeper than this gets a `let`, since parsers limit their recursion.
const DEEPEST: u8 = 12;

pub fn patch(module: &mut Module, uniform: &str) {
    let word = Type { name: None, inner: TypeInner::Scalar(Scalar::U32) };
    let word = module.types.insert(word, NOWHERE);
    let mut shared = None;
    for (_, function) in module.functions.iter_mut() {
        if function.name.as_deref() == Some(uniform) && function.arguments.len() == 2 {
            let new = || module.global_variables.append(workgroup_word(word), NOWHERE);
            load_uniformly(function, *shared.get_or_insert_with(new), word);
            continue;
        }
        let mut body = std::mem::take(&mut function.body);
        patch_block(function, &mut body, word);
        function.body = body;
        flatten_expressions(function);
    }
}

fn workgroup_word(ty: Handle<Type>) -> GlobalVariable {
    GlobalVariable {
        name: Some("decision".into()),
        space: AddressSpace::WorkGroup,
        binding: None,
        ty,
        init: None,
        memory_decorations: naga::MemoryDecorations::empty(),
    }
}

fn emit(first: Handle<Expression>, last: Handle<Expression>) -> Statement {
    Statement::Emit(Range::new_from_bounds(first, last))
}

fn when(condition: Handle<Expression>, then: Statement) -> Statement {
    Statement::If { condition, accept: Block::from_vec(vec![then]), reject: Block::new() }
}

/// Has the first invocation hand its argument to all, in the one way that WGSL knows to be uniform.
fn load_uniformly(function: &mut Function, shared: Handle<GlobalVariable>, ty: Handle<Type>) {
    function.expressions = Arena::new();
    let mut add = |expression| function.expressions.append(expression, NOWHERE);
    let [value, index] = [0, 1].map(|n| add(Expression::FunctionArgument(n)));
    let pointer = add(Expression::GlobalVariable(shared));
    let zero = add(Expression::Literal(Literal::U32(0)));
    let is_first = add(Expression::Binary { op: BinaryOperator::Equal, left: index, right: zero });
    let result = add(Expression::WorkGroupUniformLoadResult { ty });
    function.body = Block::from_vec(vec![
        emit(is_first, is_first),
        when(is_first, Statement::Store { pointer, value }),
        Statement::WorkGroupUniformLoad { pointer, result },
        Statement::Return { value: Some(result) },
    ]);
}

/// It recurses only as deep as naga has just done itself.
fn patch_block(function: &mut Function, block: &mut Block, word: Handle<Type>) {
    for statement in block.iter_mut() {
        match statement {
            Statement::If { accept: first, reject: second, .. }
            | Statement::Loop { body: first, continuing: second, .. } => {
                patch_block(function, first, word);
                patch_block(function, second, word);
            }
            Statement::Switch { cases, .. } => {
                for case in cases {
                    // naga takes a case whose end cannot be reached to fall through.
                    case.fall_through &= case.body.is_empty();
                    patch_block(function, &mut case.body, word);
                }
            }
            Statement::Atomic { fun: AtomicFunction::Exchange { compare: Some(_) }, .. } => {
                retry_exchange(function, statement, word);
            }
            _ => {}
        }
    }
}

/// SPIR-V's compare-exchange is strong, and WGSL's may fail for no reason: this repeats it.
fn retry_exchange(function: &mut Function, statement: &mut Statement, word: Handle<Type>) {
    use BinaryOperator::{InclusiveOr, NotEqual};
    let Statement::Atomic {
        fun: AtomicFunction::Exchange { compare: Some(expected) },
        result: Some(result),
        ..
    } = statement
    else {
        return;
    };
    let local = LocalVariable { name: None, ty: word, init: None };
    let local = function.local_variables.append(local, NOWHERE);
    // The old result becomes a variable, and `flatten_expressions` has its one use load that.
    let pointer = *result;
    let outcome =
        std::mem::replace(&mut function.expressions[pointer], Expression::LocalVariable(local));
    let mut add = |expression| function.expressions.append(expression, NOWHERE);
    *result = add(outcome);
    let [value, exchanged] =
        [0, 1].map(|index| add(Expression::AccessIndex { base: *result, index }));
    let differs = add(Expression::Binary { op: NotEqual, left: value, right: *expected });
    let is_done = add(Expression::Binary { op: InclusiveOr, left: exchanged, right: differs });
    let body = Block::from_vec(vec![
        statement.clone(),
        emit(value, is_done),
        Statement::Store { pointer, value },
        when(is_done, Statement::Break),
    ]);
    *statement = Statement::Loop { body, continuing: Block::new(), break_if: None };
}

/// Keeps expressions shallow, and free of the branches that `&&` and `||` would bring.
fn flatten_expressions(function: &mut Function) {
    let mut depths = Vec::with_capacity(function.expressions.len());
    let handles: Vec<_> = function.expressions.iter().map(|(handle, _)| handle).collect();
    for handle in handles {
        if let Expression::AccessIndex { base: pointer, .. } = function.expressions[handle]
            && let Expression::LocalVariable(_) = function.expressions[pointer]
        {
            function.expressions[handle] = Expression::Load { pointer };
        }
        let operands = match &mut function.expressions[handle] {
            Expression::Binary { op, left, right } => {
                *op = match *op {
                    BinaryOperator::LogicalAnd => BinaryOperator::And,
                    BinaryOperator::LogicalOr => BinaryOperator::InclusiveOr,
                    other => other,
                };
                [Some(*left), Some(*right), None]
            }
            Expression::Unary { expr, .. }
            | Expression::As { expr, .. }
            | Expression::Bitcast { expr, .. } => [Some(*expr), None, None],
            Expression::Select { condition, accept, reject } => {
                [*condition, *accept, *reject].map(Some)
            }
            Expression::Math { arg, arg1, arg2, .. } => [Some(*arg), *arg1, *arg2],
            _ => [None; 3],
        };
        let below = operands.into_iter().flatten().map(|operand| depths[operand.index()] + 1);
        let mut depth: u8 = below.max().unwrap_or(0);
        if depth > DEEPEST {
            function.named_expressions.insert(handle, format!("part{}x", handle.index()));
            depth = 0;
        }
        depths.push(depth);
    }
}
