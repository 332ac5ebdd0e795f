# Hands its words to the judge, which checks them and knows the problems.
TARGETS := help new watch run test check submit stress bench clean

export GOALS := $(MAKECMDGOALS)
export TYPED := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))

# Each variable means what was typed: make would expand the `$2` of `BIN=sol$2`.
VARIABLES := P BIN IN TL SEED CASES CASE CLIPBOARD $(filter CXX CC DEBUG PORT,$(TYPED))
$(foreach name,$(VARIABLES),$(eval override $(name) := $$(value $(name))))
export $(VARIABLES)

# `make -C` leaves PWD as it was.
export STARTED_IN := $(value PWD)

# In a shared folder, two copies would run each other's binaries, and clean each other's away.
override CARGO_TARGET_DIR := target
override CARGO_BUILD_BUILD_DIR := target
export CARGO_TARGET_DIR CARGO_BUILD_BUILD_DIR

# Cargo and rustc would find make's jobserver there, and its pipes closed.
unexport MAKEFLAGS MFLAGS

JUDGE := bash judge/scripts/judge judge

.PHONY: $(TARGETS) stray-words
.NOTPARALLEL:
.SILENT:
.SUFFIXES:

help:
	echo 'make new [PORT=]                           take a problem or a contest from Competitive Companion'
	echo 'make new P=<contest>/<problem>             start a problem by hand'
	echo 'make watch [TL=]                           judge each problem as it is saved'
	echo 'make run P=<problem> [BIN=] [IN=|CASE=]    solve standard input, a file or a case'
	echo 'make test [BIN=] [TL=] [CASE=<name>]       judge every case, or only some'
	echo 'make test P=<problem> [BIN=] IN=<file>     run one input, against the reference if there is one'
	echo 'make stress [BIN=] [TL=] [SEED=] [CASES=]  look for a small input that breaks a program'
	echo 'make submit [BIN=] [CLIPBOARD=<command>]   write the files to paste into the judges'
	echo 'make bench [BIN=] [TL=] [IN=]              measure time and memory'
	echo "make check                                 test the files to paste too, then the judge itself"
	echo 'make clean                                 remove what was built or generated'
	echo
	echo 'P=<problem>    only this one: emigration, madoka-seating, dcov-quarantine, or your own'
	echo '               such as cf2000/a, or just a; also a whole contest, or the path of a source'
	echo 'BIN=<program>  your own source (.rs .cpp .cc .c .py .java), executable or command;'
	echo '               needs P=, unless it is an a.cpp beside a.rs, or in <problem>/src/bin/'
	echo 'CASE=<name>    one case, or a group: sample or full'
	echo 'TL=<seconds>   the processor time for one case'
	echo 'DEBUG=1        for run, test, watch and stress: build with overflow and memory checks'
	echo 'CXX=, CC=      the compilers for C++ and C'

new:
	bash judge/scripts/judge make-new

watch run test stress bench submit:
	$(JUDGE) $@

check:
	$(JUDGE) check
	cargo test --quiet --manifest-path judge/Cargo.toml -- --include-ignored

# A plain one needs no judge.
clean:
	$(if $(strip $(P) $(TYPED) $(filter-out $(TARGETS),$(GOALS))),$(JUDGE) clean)
	$(if $(P),,rm -rf target)

# Any other goal, even the name of a file, is the judge's to refuse.
%: stray-words ;
Makefile: ;
stray-words:
	$(JUDGE) help
