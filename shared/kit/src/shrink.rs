//! Makes a failing input smaller, by a problem's own steps.

pub use super::shrinker::{Shrinker, Tester, Trial};

use super::instance::Instance;
use crate::input::Scanner;

/// Offers `tester` ever smaller variants of a legal input, until no step helps.
pub fn shrink<T: Instance>(legal: &str, tester: Tester) {
    let Ok(best) = T::read(&mut Scanner::new(&mut legal.as_bytes())) else { return };
    let mut shrinker = Shrinker::new(best, legal, tester);
    // Size first: a shorter input makes every later step cheaper.
    while shrinker.helps(T::drop_parts) || shrinker.helps(T::simplify) {}
}
