#!/usr/bin/env bash
# Measures the release build of the generated crates alone. It needs GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --quiet -p cordboard
touch areas/*/src/lib.rs
/usr/bin/time -f 'generated crates: %U s user + %S s system; largest process %M kB' \
  cargo build --release --quiet -p cordboard --features full
