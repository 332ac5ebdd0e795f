# Refuses a word on the command line that make would pass over. A run would then judge another
# program than the user meant, and end well. The Makefile sets TARGETS and OURS, its variables.

# A file under target/submit/ is a goal too, but beside a target that takes BIN= it was meant for that.
FILE_GOALS := $(if $(filter-out help check clean,$(filter $(TARGETS),$(MAKECMDGOALS))),,%/main %/main.rs)
STRAY := $(filter-out $(TARGETS) $(filter $(FILE_GOALS),$(filter target/submit/%,$(MAKECMDGOALS))),$(MAKECMDGOALS))
WORD := $(firstword $(STRAY))

LEFT_EMPTY := $(strip $(foreach name,$(filter $(OURS),$(ON_COMMAND_LINE)),$(if $(value $(name)),,$(name))))
MEANT := $(strip $(or \
  $(if $(LEFT_EMPTY),$(firstword $(LEFT_EMPTY))=$(WORD)), \
  $(if $(filter DEBUG debug,$(WORD)),DEBUG=1), \
  $(if $(wildcard $(WORD)/src/main.rs),P=$(WORD)), \
  $(if $(filter %.in %.txt,$(WORD)),IN=$(WORD)), \
  $(if $(filter sample% full full/%,$(WORD)),CASE=$(WORD)), \
  $(if $(value BIN),BIN='$(value BIN) $(STRAY)'), \
  $(if $(suffix $(WORD))$(findstring /,$(WORD))$(wildcard $(WORD)),BIN=$(WORD))))
ifneq ($(WORD),)
  $(error "$(WORD)" is no target; $(if $(MEANT),you probably meant "$(MEANT)",make help lists them))
endif

# Only the letters of our variables matter. Each pair is a small one and its capital.
LETTERS := a,A b,B c,C d,D e,E g,G i,I l,L n,N p,P s,S t,T u,U x,X
comma := ,
with_capital = $(subst $(word 1,$(subst $(comma), ,$2)),$(word 2,$(subst $(comma), ,$2)),$1)
in_capitals = $(if $2,$(call in_capitals,$(call with_capital,$1,$(word 1,$2)),$(wordlist 2,99,$2)),$1)

$(foreach name,$(filter-out $(OURS),$(ON_COMMAND_LINE)), \
  $(foreach ours,$(filter $(OURS),$(call in_capitals,$(name),$(LETTERS))), \
    $(error $(name)= is no variable of ours; you probably meant "$(ours)=$(value $(name))")))
