//! The wording and the drawing.

pub mod assessment;
pub mod compiler;
pub mod draw;
pub mod findings;
pub mod guide;
pub mod next;
pub mod page;
pub mod report;
pub mod slow;
pub mod status;
pub mod table;
pub mod terminal;
pub mod trace;
