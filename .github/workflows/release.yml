name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { system: windows-latest, target: x86_64-pc-windows-msvc }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          - { system: ubuntu-latest, target: x86_64-unknown-linux-gnu }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: "1.95"
          # glibc 2.17. The other systems ignore this.
          manylinux: "2014"
          args: --release --locked --out wheel
      - run: python .ci/try_wheel.py wheel
      - name: Make a plain archive of the wheel's programs
        env:
          NAME: gridjudge-${{ github.ref_name }}-${{ matrix.target }}
        run: |
          python -m zipfile -e wheel/*.whl unpacked
          mkdir "$NAME" dist
          cp unpacked/*.data/scripts/* LICENSE README.md README.ko.md "$NAME"
          chmod +x "$NAME"/*judge*
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile -c "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
          cp wheel/*.whl dist
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
