# For OpenBench, which builds an engine with: make EXE=name [EVALFILE=path]

EXE ?= crosier
FEATURES ?=
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)

ifdef EVALFILE
export CROSIER_NETWORK := $(abspath $(EVALFILE))
endif
export RUSTFLAGS ?= -Ctarget-cpu=native

.PHONY: engine
engine:
	cargo build --release --package crosier --features "$(FEATURES)" --target-dir target/make
	cp target/make/release/crosier$(SUFFIX) "$(EXE)$(SUFFIX)"
