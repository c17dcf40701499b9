# A binary for this machine alone. OpenBench builds an engine with: make EXE=name [EVALFILE=path]

EXE ?= crosier
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)

ifdef EVALFILE
export CROSIER_NETWORK := $(abspath $(EVALFILE))
endif
RUSTFLAGS ?= -Ctarget-cpu=native

# Naming the target keeps the flags away from build scripts and macros.
HOST := $(shell rustc --print host-tuple)
BUILD = cargo build --release --bin crosier --features "$(FEATURES)" --target $(HOST) --target-dir target/make
BUILT = target/make/$(HOST)/release/crosier$(SUFFIX)
PROFILE = $(abspath target/make/profile)

.PHONY: engine profiled
# OpenBench tunes what plain make builds. For full speed: make FEATURES=
engine: FEATURES ?= tune
engine:
	RUSTFLAGS="$(RUSTFLAGS)" $(BUILD)
	cp $(BUILT) "$(EXE)$(SUFFIX)"

# The fastest. It builds twice: a run of the bench tells the compiler which paths are hot.
# It needs: rustup component add llvm-tools
profiled:
	rm -rf "$(PROFILE)"
	RUSTFLAGS="$(RUSTFLAGS) -Cprofile-generate=$(PROFILE)" $(BUILD)
	$(BUILT) bench
	"$$(rustc --print target-libdir)/../bin/llvm-profdata" merge -o "$(PROFILE)/merged" "$(PROFILE)"
	$(MAKE) engine FEATURES="$(FEATURES)" RUSTFLAGS="$(RUSTFLAGS) -Cprofile-use=$(PROFILE)/merged"
