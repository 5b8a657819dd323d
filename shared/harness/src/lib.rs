//! Tests and times the solutions in a problem's crate.
//!
//! Users keep their own crates for years, and these use only `this_crate!().test()`,
//! `this_crate!().bench()` and the keys of [`manifest`]. So those never change.
#![allow(clippy::incompatible_msrv, reason = "it is never pasted")]

pub mod answers;
#[cfg(feature = "snapshots")]
mod bench;
pub mod cases;
#[cfg(feature = "snapshots")]
mod check;
pub mod manifest;
#[cfg(all(feature = "timing", feature = "lesson"))]
mod processes;
#[cfg(feature = "snapshots")]
pub mod solution;
#[cfg(feature = "timing")]
mod timing;

/// The crate whose test or benchmark this is.
#[macro_export]
macro_rules! this_crate {
    () => {
        $crate::solution::Crate {
            name: env!("CARGO_PKG_NAME"),
            folder: std::path::Path::new(env!("CARGO_MANIFEST_DIR")),
            binary: std::path::Path::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")))),
        }
    };
}
