#!/usr/bin/env bash
# Checks that the manual's Rust example compiles in a crate that takes Officina from a git URL.
# `cargo test` runs the same example as a doctest.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$PWD/target/dependent
rm -rf "$work/officina" "$work/example"
mkdir -p "$work/officina" "$work/example/src"
cp -R Cargo.toml src "$work/officina"
git -C "$work/officina" init --quiet
git -C "$work/officina" add .
git -C "$work/officina" -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit --quiet --message test

cp Cargo.lock "$work/example"
# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -n '/^```rust$/,/^```$/{/^```/!p;}' docs/programs.md >"$work/example/src/main.rs"
cat >"$work/example/Cargo.toml" <<TOML
[workspace]

[package]
name = "example"
edition = "2024"

[dependencies]
officina = { git = "file://${work// /%20}/officina" }
TOML

cd "$work/example"
CARGO_TARGET_DIR=$work/target cargo check --quiet
if [[ $(cargo tree --prefix none) == *leptos* ]]; then
  echo "A native dependent must not compile Leptos." >&2
  exit 1
fi
