//! Walks over any directed graph of handles. None recurses, so depth is no danger.

use std::marker::PhantomData;
use std::ops::Index;

use crate::Entity;

/// A list for each handle, all in one allocation.
#[derive(Clone, Debug)]
pub struct Lists<K, V> {
    starts: Vec<u32>,
    items: Vec<V>,
    key: PhantomData<K>,
}

impl<K: Entity, V: Copy> Lists<K, V> {
    /// Groups `pairs` by their handle, which is below `len`, and keeps their order.
    pub fn group(len: usize, pairs: &[(K, V)]) -> Self {
        let mut starts = vec![0u32; len + 1];
        for (key, _) in pairs {
            starts[key.index()] += 1;
        }
        for n in 1..=len {
            starts[n] += starts[n - 1];
        }
        let mut items: Vec<V> = pairs.iter().map(|pair| pair.1).collect();
        for &(key, item) in pairs.iter().rev() {
            starts[key.index()] -= 1;
            items[starts[key.index()] as usize] = item;
        }
        Self { starts, items, key: PhantomData }
    }
}

impl<K: Entity, V> Index<K> for Lists<K, V> {
    type Output = [V];
    /// The list of a handle; empty for one that is newer than the lists.
    #[inline]
    fn index(&self, key: K) -> &[V] {
        match self.starts.get(key.index()..key.index() + 2) {
            Some(&[start, end]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }
}

/// The nodes that `roots` reach, each after its successors except around a cycle.
pub fn postorder<K: Entity, I: Iterator<Item = K>>(
    len: usize,
    roots: impl IntoIterator<Item = K>,
    successors: impl Fn(K) -> I,
) -> Vec<K> {
    let mut seen = vec![false; len];
    let (mut order, mut path) = (Vec::with_capacity(len), Vec::with_capacity(len.min(256)));
    for root in roots {
        if !std::mem::replace(&mut seen[root.index()], true) {
            path.push((root, successors(root)));
        }
        while let Some((node, rest)) = path.last_mut() {
            match rest.find(|next| !seen[next.index()]) {
                Some(next) => {
                    seen[next.index()] = true;
                    path.push((next, successors(next)));
                }
                None => {
                    order.push(*node);
                    path.pop();
                }
            }
        }
    }
    order
}

/// The strongly connected components that `roots` reach, each after those that it leads to.
pub fn components<K: Entity, I: Iterator<Item = K>>(
    len: usize,
    roots: impl IntoIterator<Item = K>,
    successors: impl Fn(K) -> I,
) -> Vec<Vec<K>> {
    const UNSEEN: usize = 0;
    const DONE: usize = usize::MAX;
    // Tarjan's algorithm; a node's number is its height on the stack of open nodes.
    let (mut low, mut open, mut path) = (vec![UNSEEN; len], Vec::new(), Vec::new());
    let mut found = Vec::new();
    for root in roots {
        let mut entering = Some(root).filter(|root| low[root.index()] == UNSEEN);
        loop {
            if let Some(node) = entering.take() {
                open.push(node);
                low[node.index()] = open.len();
                path.push((node, open.len(), successors(node)));
            }
            let Some((node, number, rest)) = path.last_mut() else { break };
            let (node, number) = (*node, *number);
            match rest.next() {
                Some(next) if low[next.index()] == UNSEEN => entering = Some(next),
                Some(next) => low[node.index()] = low[node.index()].min(low[next.index()]),
                None => {
                    path.pop();
                    if low[node.index()] == number {
                        let members = open.split_off(number - 1);
                        members.iter().for_each(|member| low[member.index()] = DONE);
                        found.push(members);
                    } else if let Some((parent, ..)) = path.last() {
                        low[parent.index()] = low[parent.index()].min(low[node.index()]);
                    }
                }
            }
        }
    }
    found
}
