//! The reports, and the drawing.

pub mod compiler;
pub mod coverage;
pub mod draw;
pub mod failure;
pub mod guide;
pub mod next;
pub mod obstacle;
pub mod page;
pub mod report;
pub mod status;
pub mod table;
pub mod terminal;
