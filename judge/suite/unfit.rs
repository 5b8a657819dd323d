//! Why an input is not held against anyone.

use kit::tr;
use std::{error, fmt};

#[derive(Clone, Debug)]
pub enum Unfit {
    /// The input breaks the statement, for this reason.
    Illegal(String),
    /// One of the problem's own programs failed on it, or they disagree.
    Unsettled(String),
}

impl Unfit {
    /// Whether the error is a helper's failure on one input.
    pub fn is_a_fault(error: &anyhow::Error) -> bool {
        matches!(error.downcast_ref(), Some(Unfit::Unsettled(_)))
    }
}

/// What follows the input's name.
impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Unfit::Illegal(reason) => tr!(
                " breaks the statement and was not run: {reason}",
                ": 문제의 조건에 맞지 않아 실행하지 않았습니다: {reason}"
            ),
            Unfit::Unsettled(reason) => {
                tr!(" was not run: {reason}", ": 실행하지 않았습니다: {reason}")
            }
        })
    }
}

impl error::Error for Unfit {}

/// Parts an unfit input from trouble that ends the command.
pub fn caught<T>(result: anyhow::Result<T>) -> anyhow::Result<Result<T, Unfit>> {
    result.map(Ok).or_else(|error| error.downcast().map(Err))
}
