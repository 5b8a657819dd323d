//! The programs that a problem comes with, and that are trusted.

pub mod assembly;
mod companions;
pub mod helper;
pub mod parts;
mod portable;
pub mod references;
mod seeded;
mod verdicts;
