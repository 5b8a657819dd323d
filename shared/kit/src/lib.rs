//! What describes a problem to the judge. None of it can be pasted.

#[cfg(feature = "testing")]
mod catalogue_check;
pub mod cost;
pub mod film;
pub mod generate;
pub mod instance;
pub mod lesson;
pub mod mistake;
pub mod problem;
pub mod reason;
mod reshape;
pub mod shrink;
mod shrinker;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;
pub mod view;

/// The name and the text of each module that can be pasted.
pub const PASTEABLE: &[(&str, &str)] = &[
    ("digits", include_str!("../digits.rs")),
    ("error", include_str!("../error.rs")),
    ("grid", include_str!("../grid.rs")),
    ("input", include_str!("../input.rs")),
    ("numbers", include_str!("../numbers.rs")),
    ("point", include_str!("../point.rs")),
    ("reader", include_str!("../reader.rs")),
    ("stdio", include_str!("../stdio.rs")),
];
