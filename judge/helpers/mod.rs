//! The programs that a problem comes with, and that are trusted.

pub mod helper;
pub mod parts;
