//! Builds SSA form for variables that are only loaded and stored whole.

use spirant_ir::analysis::{Cfg, Dominators, Lists};
use spirant_ir::{Block, Body, Op, Replacements, Table, Value};

/// For each block, the joins where its dominance ends.
fn frontiers(body: &Body, cfg: &Cfg, dominators: &Dominators) -> Lists<Block, Block> {
    let (mut pairs, mut last) = (Vec::new(), Table::<Block, Option<Block>>::default());
    for &join in cfg.order.iter().filter(|&&block| cfg.preds[block].len() > 1) {
        for &(pred, _) in &cfg.preds[join] {
            let mut runner = Some(pred);
            while let Some(block) = runner.filter(|_| runner != dominators.parent(join)) {
                if last[block].replace(join) == Some(join) {
                    break;
                }
                pairs.push((block, join));
                runner = dominators.parent(block);
            }
        }
    }
    Lists::group(body.blocks.len(), &pairs)
}

fn accessed(body: &Body, value: Value, is_variable: &Table<Value, bool>) -> Option<Value> {
    let inst = &body[value];
    matches!(inst.op, Op::Load(_) | Op::Store(_))
        .then(|| inst.args[0])
        .filter(|&at| is_variable[at])
}

/// Removes the loads and stores of `variables`, which are values that stand in no block. The type
/// of each is that of what it holds.
pub(crate) fn construct(body: &mut Body, variables: &[Value]) {
    let cfg = Cfg::new(body);
    let dominators = Dominators::new(&cfg);
    let mut is_variable = Table::filled(body.values.len(), false);
    variables.iter().for_each(|&variable| is_variable[variable] = true);

    // Only a variable that some block reads before writing it needs parameters.
    let (mut stores, mut last_store, mut crosses) =
        (Vec::new(), Table::default(), Table::default());
    // Nor are they needed outside its scope: a block that writes it first and dominates all accesses.
    let mut scopes = Table::<Value, Option<Block>>::default();
    for &block in &cfg.order {
        for &value in &body[block].insts {
            let Some(variable) = accessed(body, value, &is_variable) else { continue };
            let is_store = matches!(body[value].op, Op::Store(_));
            scopes[variable] = match scopes[variable] {
                None if is_store => Some(block),
                Some(scope) if dominators.dominates(scope, block) => Some(scope),
                _ => Some(Block::ENTRY),
            };
            if last_store[variable] == Some(block) {
            } else if is_store {
                last_store[variable] = Some(block);
                stores.push((variable, block));
            } else {
                crosses[variable] = true;
            }
        }
    }
    let stores = Lists::group(body.values.len(), &stores);
    let frontiers = frontiers(body, &cfg, &dominators);
    let (mut added, mut placed, mut pending) = (Vec::new(), Table::default(), Vec::new());
    for &variable in variables.iter().filter(|&&variable| crosses[variable]) {
        pending.extend(&stores[variable]);
        let scope = scopes[variable].unwrap_or(Block::ENTRY);
        let is_inside = |&&join: &&Block| join != scope && dominators.dominates(scope, join);
        while let Some(block) = pending.pop() {
            for &join in frontiers[block].iter().filter(is_inside) {
                let returns = body[join].term.edges.is_empty() && body[join].insts.is_empty();
                if !returns && Option::replace(&mut placed[join], variable) != Some(variable) {
                    added.push((join, (variable, body.add_param(join, body.ty(variable)))));
                    pending.push(join);
                }
            }
        }
    }
    let added = Lists::group(body.blocks.len(), &added);

    enum Step {
        Enter(Block),
        /// Undoes the assignments past this length of the log.
        Leave(usize),
    }
    let mut current: Table<Value, Value> = Table::default();
    variables.iter().for_each(|&variable| current[variable] = body.undef(body.ty(variable)));
    let (mut log, mut replaced) = (Vec::new(), Replacements::default());
    let mut steps = vec![Step::Enter(Block::ENTRY)];
    while let Some(step) = steps.pop() {
        let block = match step {
            Step::Enter(block) => block,
            Step::Leave(len) => {
                log.drain(len..).rev().for_each(|(variable, old)| current[variable] = old);
                continue;
            }
        };
        steps.push(Step::Leave(log.len()));
        for &(variable, param) in &added[block] {
            log.push((variable, std::mem::replace(&mut current[variable], param)));
        }
        let mut insts = std::mem::take(&mut body[block].insts);
        insts.retain(|&value| {
            let Some(variable) = accessed(body, value, &is_variable) else { return true };
            match body[value].args.get(1) {
                Some(&new) => log.push((variable, std::mem::replace(&mut current[variable], new))),
                None => replaced.insert(value, current[variable]),
            }
            false
        });
        body[block].insts = insts;
        for edge in &mut body[block].term.edges {
            edge.args.extend(added[edge.to].iter().map(|&(variable, _)| current[variable]));
        }
        steps.extend(dominators.children[block].iter().rev().map(|&child| Step::Enter(child)));
    }
    replaced.apply(body);
}
