//! The user's own files: finding them, reading them, and writing beside them without loss.

pub mod cache;
pub mod checkout;
pub mod destination;
pub mod read;
pub mod write;
