//! The wording and the drawing.

pub mod assessment;
pub mod draw;
pub mod findings;
pub mod report;
pub mod status;
pub mod table;
pub mod terminal;
pub mod trace;
