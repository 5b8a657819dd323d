//! The arguments that a package's validators get on one case.

#[derive(Default)]
pub struct Flags {
    pub input: Arguments,
    pub output: Arguments,
}

#[derive(Default)]
pub struct Arguments {
    /// For every validator.
    pub common: Vec<String>,
    /// For the validator of each name, after the common ones.
    pub named: Vec<(String, Vec<String>)>,
}

impl Arguments {
    pub fn of(&self, is_called: impl Fn(&str) -> bool) -> Vec<String> {
        let own = self.named.iter().filter(|(name, _)| is_called(name)).flat_map(|(_, own)| own);
        self.common.iter().chain(own).cloned().collect()
    }
}
