//! The statement's exact format and its promises. It is std only, since a packaged validator holds it.

use crate::solution::School;
use std::fmt;

impl fmt::Display for School {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {} {}", self.fees.len(), self.pairs().count(), self.budget)?;
        let fees: Vec<String> = self.fees.iter().map(u16::to_string).collect();
        writeln!(f, "{}", fees.join(" "))?;
        self.pairs().try_for_each(|(first, second)| writeln!(f, "{} {}", first + 1, second + 1))
    }
}

impl School {
    /// The statement promises nothing beyond what `read` checks.
    pub fn first_broken_promise(&self) -> Option<String> {
        None
    }
}
