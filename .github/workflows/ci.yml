name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  solutions:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/solutions

  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Debian 12, whose own rustc is the oldest that a submission has to build on.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      # A crate that the user added or deleted is a change to the lock file.
      - run: cargo update --workspace
      - run: cargo test --locked
      # Of the tests that need another toolchain, those that need only these two.
      - run: >-
          cargo test --locked --test workspace -- --ignored
          watch:: trace:: languages::python languages::java in_python in_java each_java_solution an_endless_loop_and_two
