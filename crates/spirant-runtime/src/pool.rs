//! The report buffers of one device. Each launch has one to itself, so that its panics can be read
//! at any time, and kernels share those that are free: many devices allow only 4,096 allocations.

use std::sync::{Arc, Mutex};

use crate::{Result, lock};

/// With this much in use, a launch waits for earlier ones.
const MAX_BYTES: u64 = 256 << 20;
const MAX_BUFFERS: usize = 512;

/// Each buffer with its size.
pub struct Pool<M>(Mutex<Vec<(u64, Arc<M>)>>);

impl<M> Default for Pool<M> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

fn find<M>(all: &mut [(u64, Arc<M>)], bytes: u64) -> Option<Arc<M>> {
    let mut fitting = all.iter_mut().filter(|(size, _)| *size == bytes);
    fitting.find_map(|(_, it)| Arc::get_mut(it).is_some().then(|| it.clone()))
}

fn has_room<M>(all: &[(u64, Arc<M>)], bytes: u64) -> bool {
    all.len() < MAX_BUFFERS && all.iter().map(|it| it.0).sum::<u64>() + bytes <= MAX_BYTES
}

impl<M> Pool<M> {
    /// A buffer that nothing else holds. `wait` ends the launches that are under way.
    pub fn take(
        &self,
        bytes: u64,
        wait: impl FnOnce() -> Result<()>,
        make: impl FnOnce() -> Result<M>,
    ) -> Result<Arc<M>> {
        let mut all = lock(&self.0);
        if let Some(found) = find(&mut all, bytes) {
            return Ok(found);
        }
        if !has_room(&all, bytes) {
            wait()?;
            if let Some(found) = find(&mut all, bytes) {
                return Ok(found);
            }
            all.retain_mut(|(_, it)| Arc::get_mut(it).is_none());
        }
        let made = Arc::new(make()?);
        if has_room(&all, bytes) {
            all.push((bytes, made.clone()));
        }
        Ok(made)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[test]
    fn launches_that_nobody_waits_for_take_bounded_memory() {
        for (bytes, most) in [(64 << 20, 4), (16, MAX_BUFFERS)] {
            let (pool, running, made) = (Pool::default(), RefCell::new(Vec::new()), Cell::new(0));
            for _ in 0..3 * most {
                let wait = || {
                    running.take();
                    Ok(())
                };
                let buffer = pool.take(bytes, wait, || Ok(made.replace(made.get() + 1))).unwrap();
                assert!(!running.borrow().contains(&buffer));
                running.borrow_mut().push(buffer);
            }
            assert_eq!(made.get(), most);

            running.take();
            pool.take(bytes + 4, || Ok(()), || Ok(0)).unwrap();
            assert_eq!(lock(&pool.0).len(), 1);
        }
    }
}
