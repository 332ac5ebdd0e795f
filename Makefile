# The problems are the workspace's crates, each as <name>:<folder>. Cargo is asked once, and only if need be.
MEMBERS = $(eval MEMBERS := $(or $(shell bash judge/scripts/members),$(error cargo finds no crates)))$(MEMBERS)
name_of = $(foreach member,$1,$(firstword $(subst :, ,$(member))))
folder_of = $(foreach member,$1,$(lastword $(subst :, ,$(member))))
PROBLEMS = $(call name_of,$(MEMBERS))

TARGETS := help run test check submit stress bench clean
OURS := P BIN IN TL SEED CASES CASE DEBUG CXX CC
ON_COMMAND_LINE := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
include judge/words.mk

# These count only on the command line, as an environment may hold them for other reasons.
export TYPED := $(filter CXX CC DEBUG IN CASE,$(ON_COMMAND_LINE))

# Each variable means what was typed: make would expand the `$2` of `BIN=sol$2`.
VARIABLES := P BIN IN TL SEED CASES CASE $(TYPED)
$(foreach name,$(VARIABLES),$(eval override $(name) := $$(value $(name))))
override P := $(patsubst ./%,%,$(P:%/=%))

# A source in a problem's own folder names that problem.
override P := $(or $(P),$(if $(BIN),$(call name_of,$(foreach member,$(MEMBERS),$(if $(findstring /$(call folder_of,$(member))/src/,$(value PWD)/$(BIN)),$(member))))))
export $(VARIABLES)

# `make -C` leaves PWD as it was.
export STARTED_IN := $(value PWD)

# In a shared folder, two copies would run each other's binaries, and clean each other's away.
override CARGO_TARGET_DIR := target
override CARGO_BUILD_BUILD_DIR := target
export CARGO_TARGET_DIR CARGO_BUILD_BUILD_DIR

# Cargo and rustc would find make's jobserver there, and its pipes closed.
unexport MAKEFLAGS MFLAGS

# These are expanded in recipes, so that P is checked only by the targets that use it.
called = $(or $(filter $1:% %:$1,$(MEMBERS)),$(UNKNOWN))
CHOSEN_MEMBERS = $(or $(strip $(foreach word,$(P),$(call called,$(word)))),$(MEMBERS))
CHOSEN = $(call name_of,$(CHOSEN_MEMBERS))
UNKNOWN = $(error unknown problem "$(P)"; choose one of: $(PROBLEMS))
NEED_ONE = $(if $(filter-out 1,$(words $(or $(P),$(PROBLEMS)))),$(error name one problem with P=, one of: $(PROBLEMS)))
PACKAGES = $(CHOSEN:%=--package %)
SOLUTIONS = $(PACKAGES) $(CHOSEN:%=--bin %)

JUDGE_PACKAGE := --manifest-path judge/Cargo.toml
JUDGE := bash judge/scripts/judge
# A wrapper such as sccache is left out, as the daemon that it starts would keep the limit for good.
LIMIT_COMPILE := ulimit -S -c 0; ulimit -S -t 60 2>/dev/null; export RUSTC_WRAPPER= RUSTC_WORKSPACE_WRAPPER=
PROFILE := $(if $(and $(filter DEBUG,$(TYPED)),$(filter-out 0,$(DEBUG))),checked,release)
UNDER_TEST := $(if $(BIN),one-problem,cargo-build)
ONE_INPUT := $(and $(filter IN,$(TYPED)),$(IN),one-problem)

.PHONY: $(TARGETS) cargo-build one-problem always
.NOTPARALLEL:
.SILENT:

help:
	echo 'make run P=<problem> [BIN=] [IN=|CASE=]    solve standard input, a file or a case'
	echo 'make test                                  judge every case, then run cargo test'
	echo 'make test [BIN=] [TL=] [CASE=<name>]       judge your own program, or only some cases'
	echo 'make test P=<problem> [BIN=] IN=<file>     judge one input against the reference'
	echo 'make stress [BIN=] [TL=] [SEED=] [CASES=]  look for a small input that breaks a program'
	echo 'make submit [BIN=]                         write the files to paste into the judges'
	echo 'make bench [BIN=] [TL=]                    measure time and memory'
	echo "make check                                 make test, then all the project's own tests"
	echo 'make clean                                 remove what was built or generated'
	echo
	echo 'P=<problem>    only one of: $(PROBLEMS)'
	echo '               any crate of the workspace is one; see docs/problems.md'
	echo 'BIN=<program>  your own source (.rs .cpp .cc .c .py .java), executable or command;'
	echo '               needs P=, unless it is in <problem>/src/bin/'
	echo 'CASE=<name>    one case, or a group: sample or full'
	echo 'TL=<seconds>   the processor time for one case'
	echo 'DEBUG=1        for run, test and stress: build with overflow and memory checks'
	echo 'CXX=, CC=      the compilers for C++ and C'

run: one-problem $(if $(BIN),,cargo-build)
	$(if $(BIN),$(JUDGE) run,bash judge/scripts/run-solution $(CHOSEN) $(PROFILE))

check: test
	cargo test --quiet $(JUDGE_PACKAGE)
	cargo test --quiet $(JUDGE_PACKAGE) -- --ignored

test: $(ONE_INPUT) $(UNDER_TEST)
stress: $(UNDER_TEST)
bench: $(UNDER_TEST) cargo-build
submit: $(if $(BIN),one-problem)
test stress bench submit:
	$(JUDGE) $@

target/submit/%/main target/submit/%/main.rs: always
	P='$*' BIN= $(JUDGE) submit >/dev/null

clean:
	cargo clean --quiet $(if $(P),$(PACKAGES) $(foreach profile,release checked,&& cargo clean --quiet --profile $(profile) $(PACKAGES)))
	rm -rf target/scratch target/kept $(foreach kind,submit cases stress,$(if $(P),$(CHOSEN:%=target/$(kind)/%),target/$(kind)))

cargo-build:
	bash judge/scripts/touch-if-moved $(call folder_of,$(CHOSEN_MEMBERS))
	$(LIMIT_COMPILE); bash judge/scripts/cargo-build --release $(SOLUTIONS)

one-problem:
	: $(NEED_ONE)
