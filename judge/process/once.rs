//! A value that is made when it is first needed, by work that may fail or be interrupted.

use anyhow::Result;
use std::sync::{Mutex, OnceLock};

pub struct Once<T> {
    value: OnceLock<T>,
    making: Mutex<()>,
}

impl<T> Default for Once<T> {
    fn default() -> Self {
        Once { value: OnceLock::new(), making: Mutex::new(()) }
    }
}

impl<T> Once<T> {
    /// A second caller waits for the first. After an error, the next caller tries again.
    pub fn get(&self, make: impl FnOnce() -> Result<T>) -> Result<&T> {
        let _only = self.making.lock().expect("no holder panics");
        match self.value.get() {
            Some(value) => Ok(value),
            None => make().map(|value| self.value.get_or_init(|| value)),
        }
    }
}
