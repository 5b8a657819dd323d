//! The floor under every solution: a process that only reads its input.

use std::io::{Read, stdin};

fn main() {
    let mut buffer = [0; 1 << 15];
    while stdin().read(&mut buffer).unwrap() > 0 {}
}
