PROBLEMS := emigration madoka-seating dcov-quarantine
judge.emigration := Yandex Contest 44525, problem D
judge.madoka-seating := Codeforces 1647E
judge.dcov-quarantine := CodeRun 282

ifneq ($(filter-out $(PROBLEMS),$(P)),)
$(error unknown problem "$(P)"; choose one of: $(PROBLEMS))
endif
ifneq ($(words $(P)),1)
ifneq ($(filter run,$(MAKECMDGOALS))$(if $(filter test stress bench,$(MAKECMDGOALS)),$(BIN)),)
$(error name one problem with P=, one of: $(PROBLEMS))
endif
endif

CHOSEN := $(or $(P),$(PROBLEMS))
PACKAGES := $(CHOSEN:%=--package %)
STAND_INS := judge/stand-ins/proconio.rs judge/stand-ins/itertools.rs
SUBMISSIONS := $(CHOSEN:%=target/submit/%/main)
OUR_BUILDS := cargo-build $(SUBMISSIONS)
UNDER_TEST := $(if $(BIN),,$(OUR_BUILDS))
RUNNERS := $(foreach problem,$(CHOSEN),"$$CARGO_TARGET_DIR/debug/examples/judge-$(problem)")

export CARGO_TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)
MAKEFLAGS += --no-print-directory
.PHONY: help run test submit stress bench clean cargo-build runners
.DELETE_ON_ERROR:
.SILENT:

help:
	echo 'make run P=<problem> [IN=<file>]   solve standard input, or a file'
	echo 'make test [BIN=] [TL=]             judge every case, then run cargo test'
	echo 'make submit                        write the files to paste into the judges'
	echo 'make stress [BIN=] [TL=] [SEED=] [CASES=]'
	echo '                                   look for a small input that breaks a program'
	echo 'make bench [BIN=] [TL=]            measure time and memory (needs hyperfine)'
	echo 'make clean                         remove what was built or generated'
	echo
	echo 'P=<problem>    only one of: $(PROBLEMS)'
	echo 'BIN=<program>  judge your own executable or script; needs P='
	echo 'TL=<seconds>   the time limit for one case'

run: cargo-build
	judge/run "$$CARGO_TARGET_DIR/release/$(P)"

test: runners $(UNDER_TEST)
	judge/test $(CHOSEN)

submit: $(SUBMISSIONS)
	printf 'Paste %-38s into %s\n' \
	  $(foreach problem,$(CHOSEN),target/submit/$(problem)/main.rs '$(judge.$(problem))')

stress: $(UNDER_TEST)
bench: $(OUR_BUILDS)
stress bench: runners
	for runner in $(RUNNERS); do "$$runner" $@ || exit; done

clean:
	cargo clean --quiet $(if $(P),$(PACKAGES) && cargo clean --quiet --release $(PACKAGES))
	rm -rf $(foreach kind,submit cases stress,target/$(kind)/$(P))

cargo-build:
	cargo build --quiet --release $(PACKAGES)

runners:
	cargo build --examples $(PACKAGES)

$(PROBLEMS:%=target/submit/%/main.rs): target/submit/%/main.rs: %/src/main.rs $(STAND_INS)
	mkdir -p $(@D)
	for part in $^; do cat $$part; echo; done | sed '$$d' > $@

target/submit/%/main: target/submit/%/main.rs
	rustc -O $< -o $@
