//! The nesting of a body's cycles, irreducible ones included, by Havlak's method.

use spirant_ir::analysis::Cfg;

/// Loops are named by the rank of their header, the first of their blocks in reverse postorder.
pub(crate) struct Nest {
    /// By rank, the innermost loop around each block. A header is in its own loop.
    pub innermost: Vec<Option<u32>>,
    /// By rank, the loop around each header's loop.
    pub parents: Vec<Option<u32>>,
}

impl Nest {
    /// A nest with no loops.
    pub fn flat(cfg: &Cfg) -> Self {
        Self { innermost: vec![None; cfg.order.len()], parents: vec![None; cfg.order.len()] }
    }

    pub fn new(cfg: &Cfg) -> Self {
        let mut nest = Self::flat(cfg);
        let len = cfg.order.len() as u32;
        let preds = |rank: u32| cfg.preds[cfg.order[rank as usize]].iter().map(|p| cfg.rank(p.0));
        // Each finished loop is merged into its header, which takes over its side entries.
        let mut merged: Vec<u32> = (0..len).collect();
        let mut side_entries = vec![Vec::new(); len as usize];
        let mut work = Vec::new();
        for header in (0..len).rev() {
            work.extend(preds(header).filter(|&pred| pred >= header));
            if !work.is_empty() {
                nest.innermost[header as usize] = Some(header);
            }
            while let Some(mut block) = work.pop() {
                while merged[block as usize] != block {
                    merged[block as usize] = merged[merged[block as usize] as usize];
                    block = merged[block as usize];
                }
                if block < header {
                    side_entries[header as usize].push(block);
                } else if block > header {
                    merged[block as usize] = header;
                    match &mut nest.innermost[block as usize] {
                        Some(_) => nest.parents[block as usize] = Some(header),
                        none => *none = Some(header),
                    }
                    work.extend(preds(block));
                    work.append(&mut side_entries[block as usize]);
                }
            }
        }
        nest
    }
}
