#!/bin/sh
# A wrapper for rustc that has the engine count its branches. In other crates the counters would
# keep alive bindings that no browser can load yet.
#
# Rust has no profiler's runtime for wasm, and only an unstable flag does without one. It serves
# this trial build alone, whose names must be those of the real one.
case "$*" in
  *"--crate-name crosier "*)
    RUSTC_BOOTSTRAP=1 exec "$@" -Cprofile-generate -Zno-profiler-runtime \
      -Cllvm-args=-enable-name-compression=false
    ;;
  *) exec "$@" ;;
esac
