name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-apple-silicon }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-intel }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux-x86_64 }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: sudoku-trace-${{ matrix.name }}
      # A beginner's Windows may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
      - run: cargo +stable build --release --locked --target "$TARGET"
      - name: Pack
        run: |
          mkdir dist "$NAME"
          cp -r README.md docs "$NAME"
          RUSTUP_TOOLCHAIN=stable node .github/licences.mjs "$TARGET" > "$NAME/licences.txt"
          cp "$(rustc +stable --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$NAME/licences-of-rust.html"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/sudoku-trace.exe" "$NAME"
            7z a "dist/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/sudoku-trace" "$NAME"
            tar czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - name: Build the site
        if: runner.os == 'Linux'
        run: |
          RUSTUP_TOOLCHAIN=stable src/web/build sudoku-trace-site
          zip -r dist/sudoku-trace-site.zip sudoku-trace-site
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/*

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
