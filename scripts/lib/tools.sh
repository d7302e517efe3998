# shellcheck shell=bash
# Finds each tool on the PATH, or installs it into a per-user cache. Sourced by the scripts.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
cache=${OFFICINA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/officina}
mkdir -p "$cache/bin"
PATH=$cache/bin:$PATH

have() { command -v "$1" >/dev/null; }
say() { printf '==> %s\n' "$*" >&2; }
fail() {
  say "$*"
  exit 1
}

# conda_create NAME SPEC...: fails where no conda client is installed.
conda_create() {
  local prefix=$cache/conda/$1 client
  shift
  client=$(command -v micromamba || command -v mamba || command -v conda) || return
  say "Installing $* from conda-forge"
  rm -rf "$prefix"
  "$client" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}

# from_conda PROGRAM SPEC...
from_conda() {
  conda_create "$@" && ln -sf "$cache/conda/$1/bin/$1" "$cache/bin/$1"
}

# Unoptimised, because these tools run for seconds and take minutes to compile.
from_crates() {
  say "Compiling $1; this takes a few minutes, once"
  cargo install --quiet --debug --force --root "$cache" "$@"
}

# from_apt PACKAGE...: only as root or in CI, for it changes the system.
from_apt() {
  local as_root=()
  have apt-get || return
  if [ "$(id -u)" -ne 0 ]; then
    [ -n "${CI:-}" ] || return
    as_root=(sudo --non-interactive)
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get -qq update &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}

# lacking NAME CHECK: in CI a check is never skipped.
lacking() {
  [ -z "${CI:-}" ] || fail "$1 is missing, and could not be installed."
  say "SKIPPED: $2, for $1 is missing."
  return 1
}

# conda-forge has no wasm target for the Rust of rust-toolchain.toml, so this one stands in for it.
CONDA_RUST=1.96.0
PINNED_RUST=$(sed -n 's/^channel = "\(.*\)"/\1/p' rust-toolchain.toml)

has_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]; }

is_tested_rust() {
  local version
  version=$(rustc --version 2>/dev/null | cut -d ' ' -f 2)
  [ "$version" = "$PINNED_RUST" ] || [ "$version" = "$CONDA_RUST" ]
}

# Takes the pinned Rust from rustup, or else conda-forge's, or else whichever is installed.
need_rust() {
  is_tested_rust && has_wasm_target && return
  local programs=$cache/conda/rust-$CONDA_RUST/bin
  if [ ! -x "$programs/rustc" ] && have rustup; then
    export RUSTUP_TOOLCHAIN=$PINNED_RUST
    is_tested_rust || rustup toolchain install "$PINNED_RUST" --profile minimal --component clippy,rustfmt || true
    rustup target add wasm32-unknown-unknown && return
    RUSTUP_TOOLCHAIN=$(rustup default | cut -d ' ' -f 1)
  fi
  if [ -x "$programs/rustc" ] ||
    conda_create "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST"; then
    PATH=$programs:$PATH
  else
    has_wasm_target || fail "Rust's wasm32-unknown-unknown target is missing. Install it, rustup or micromamba."
    say "Using $(rustc --version). Officina is tested with Rust $PINNED_RUST."
  fi
}

# is_version PROGRAM VERSION: a cached tool may have been installed for an earlier checkout.
is_version() { [[ " $("$1" --version 2>/dev/null) " == *" $2 "* ]]; }

need_trunk() {
  local version=0.21.14
  is_version trunk "$version" || from_conda trunk "trunk=$version" ||
    from_crates trunk --version "$version" --locked
}

# The command must be the very version of the crate. Its own lock file names withdrawn crates.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  is_version wasm-bindgen "$version" || from_crates wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

# The build rewrites wasm-opt's text, whose layout changes between versions.
need_wasm_opt() {
  local version=121
  is_version wasm-opt "$version" && is_version wasm-metadce "$version" && return
  local programs=$cache/conda/binaryen/bin
  conda_create binaryen "binaryen=$version" || {
    npm install --silent --prefix "$cache/npm" "binaryen@$version"
    programs=$cache/npm/node_modules/.bin
  }
  ln -sf "$programs/wasm-opt" "$programs/wasm-metadce" "$cache/bin/"
}

# Its version goes with that of wasm_split_helpers in Cargo.lock. It cannot say which it is, but Cargo can.
need_splitter() {
  local crate=wasm_split_cli_support version=0.2.4
  [[ $(cargo install --list --root "$cache") == *"$crate v$version:"* ]] ||
    from_crates "$crate" --version "$version" --locked --features build-binary
}

need_esbuild() {
  local version=0.28.2
  is_version esbuild "$version" && return
  npm install --silent --prefix "$cache/npm" "esbuild@$version"
  ln -sf "$cache/npm/node_modules/.bin/esbuild" "$cache/bin/"
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
}

need_release_tools() {
  need_rust
  need_wasm_bindgen
  need_wasm_opt
  need_splitter
  need_esbuild
}

need_node_modules() {
  [ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ] ||
    npm ci --silent --prefix tests/browser
}

# Unpacks Debian's Chromium and the libraries that this system lacks, which needs no root.
unpack_debian_chromium() {
  local root=$cache/chromium package
  local apt=(apt-get -qq -o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root/apt"
    -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)")
  have apt-get || return
  say "Unpacking Debian's Chromium"
  mkdir -p "$root/lists/partial" "$root/apt/archives/partial"
  "${apt[@]}" update && "${apt[@]}" install --download-only --no-install-recommends chromium || return
  for package in "$root"/apt/archives/*.deb; do dpkg --extract "$package" "$root"; done
  rm -rf "$root/lists" "$root/apt"
  [ -x "$root/usr/lib/chromium/chromium" ] || return
  local libraries
  libraries=$root/usr/lib/$(uname -m)-linux-gnu
  printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
    "$libraries:$libraries/pulseaudio" "$root/usr/lib/chromium/chromium" >"$cache/bin/chromium"
  chmod +x "$cache/bin/chromium"
}

# Leaves CHROMIUM empty where Playwright's own download is to be used.
need_chromium() {
  local found
  found=$(command -v chromium || command -v google-chrome || command -v chromium-browser) || true
  export CHROMIUM=${CHROMIUM:-$found}
  [ -n "$CHROMIUM" ] && return
  if unpack_debian_chromium; then
    CHROMIUM=$cache/bin/chromium
  else
    (cd tests/browser && npx playwright install chromium)
  fi
}

# A stock Firefox, which Playwright drives over WebDriver BiDi. FIREFOX is empty without one.
need_firefox() {
  local prefix=$cache/conda/firefox
  export FIREFOX=${FIREFOX:-$cache/bin/officina-firefox}
  [ -x "$FIREFOX" ] && return
  if conda_create firefox firefox=157 gtk3 alsa-lib; then
    printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
      "$prefix/lib" "$prefix/bin/FirefoxApp/firefox" >"$FIREFOX"
    chmod +x "$FIREFOX"
  else
    have firefox || from_apt firefox-esr || lacking Firefox "the main flows in Firefox" || true
    FIREFOX=$(command -v firefox || command -v firefox-esr) || true
  fi
}

# Safari's engine. Debian and Ubuntu name its package differently.
need_webkit() {
  have WebKitWebDriver && have xvfb-run && return
  from_apt webkit2gtk-driver xvfb xauth || from_apt webkitgtk-webdriver xvfb xauth || {
    say "SKIPPED: the main flows in WebKit, for WebKitWebDriver or xvfb-run is missing."
    return 1
  }
}

need_shellcheck() {
  have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck ||
    lacking shellcheck "linting the scripts"
}

# Debian and Ubuntu have no package of it. GitHub itself refuses a malformed workflow.
need_actionlint() {
  have actionlint || from_conda actionlint actionlint || {
    say "SKIPPED: linting the workflow, for actionlint is missing."
    return 1
  }
}
