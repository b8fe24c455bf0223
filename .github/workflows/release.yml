# Builds, tests and publishes the binaries for a tag such as v1.0.0.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0, persist-credentials: false }
      - run: .ci/run

  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: macos-14, name: macos-arm64 }
          - { runner: windows-2022, name: windows-x86_64, ending: .exe, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      BINARY: target/release/cordboard${{ matrix.ending }}
      ASSET: cordboard-${{ matrix.name }}${{ matrix.ending }}
      # With the C runtime linked in, the download needs nothing else installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - run: rustup update stable --no-self-update
      - run: cargo build --release --locked
      - run: cargo test --locked -p cordboard-files
      - run: scripts/try-binary "$PWD/$BINARY"
      - run: cp "$BINARY" "$ASSET"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ env.ASSET }}

  publish:
    if: github.ref_type == 'tag'
    needs: [checks, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { merge-multiple: true }
      - run: sha256sum cordboard-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes cordboard-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
