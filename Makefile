GO ?= go
COMMAND := ./experiments/cmd/puzzlebench
PUZZLEBENCH := bin/puzzlebench
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2
CHROMIUM ?= chromium
FUZZTIME ?= 10m
PACKAGES ?= ./...
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

# Results record the revision, which Go stamps only with -buildvcs and git.
VCS := $(shell git rev-parse --verify -q HEAD >/dev/null 2>&1 && echo true || echo false)
BUILD := $(GO) build -buildvcs=$(VCS)

# The quick tests must leave the user's cache alone. This gives them a stand-in
# for it, and fails if they write to that. Go's test cache needs a fixed path.
STAND_IN := $(CURDIR)/bin/test-cache
define without-cache
@rm -rf "$(STAND_IN)"
PUZZLEBENCH_CACHE="$(STAND_IN)" $(1)
@test ! -e "$(STAND_IN)" || { echo "a test wrote to the default cache; give it a folder of its own:"; ls "$(STAND_IN)"; exit 1; }
endef

# Turns a list of tests into a pattern for -run or -skip.
pattern = '$(shell sed -En '/^Test/s,[^/]+,^&$$,gp' $(1) | paste -s -d '|' -)'
SLOW = $(call pattern,.ci/slow-tests.txt)
NO_RACE = $(call pattern,.ci/no-race-tests.txt)

# The tests that compile a program or a paper are all those with the tag long
# in these packages.
PROGRAM_PACKAGES := ./experiments/cli ./experiments/internal/project
PROGRAM_FILES = $(shell grep -l '^//go:build.*long' $(PROGRAM_PACKAGES:=/*_test.go))
PROGRAMS = '^($(shell sed -En 's/^func (Test[A-Za-z0-9_]*).*/\1/p' $(PROGRAM_FILES) | paste -s -d '|' -))$$'

# Goroutines may share state in a package whose code or tests start one, guard
# something, ask for threads, or build a pattern database, which uses all cores.
SHARING := ^[[:space:]]+go [a-z]|"sync|x/sync|[Tt]hreads|algos/pdb"
SHARING_FILES = $(shell grep -rlE '$(SHARING)' --include='*.go' --exclude-dir=testdata --exclude-dir=browser .)
RACE_PACKAGES = $(sort $(dir $(SHARING_FILES)))

# "make lint" runs all of go vet, so the tests need not run a part of it again.
TEST := $(GO) test -vet=off

.PHONY: compare build test test-slow test-programs test-race test-browser test-long test-slurm confirm-bounds lint bench bench-peers fuzz figures dist clean help

# The pages come first, as a report links to those that it finds.
compare: PAGE_SEARCHES := --algo bfs --algo dfs --algo astar --algo bidir
compare: build ## the default: run the built-in comparison, and write its report, charts and pages under results/
	$(PUZZLEBENCH) plot search shuttle:3 $(PAGE_SEARCHES) --out results/compare/pages/shuttle.html
	$(PUZZLEBENCH) plot search peg:5 $(PAGE_SEARCHES) --out results/compare/pages/pegs.html
	$(PUZZLEBENCH) run compare

build: ## write bin/puzzlebench
	$(BUILD) -o $(PUZZLEBENCH) $(COMMAND)

test: ## run the quick tests
	$(call without-cache,$(TEST) -skip $(SLOW) ./...)

test-slow: ## run the tests that "make test" leaves out, which .ci/slow-tests.txt lists
	$(call without-cache,$(TEST) -run $(SLOW) ./...)

test-programs: ## run the commands of the README and the docs, the paper, and users' modules
	$(call without-cache,$(TEST) -tags long -short -timeout 30m -run $(PROGRAMS) $(PROGRAM_PACKAGES))

# Without GORACE, each process lingers for a second.
test-race: ## run the race detector where goroutines share state
	$(call without-cache,GORACE=atexit_sleep_ms=0 $(TEST) -race -timeout 40m -skip $(NO_RACE) $(RACE_PACKAGES))

test-browser: ## drive the page of "plot search" in Chromium (needs chromium)
	$(TEST) -tags browser -count=1 ./experiments/internal/browser

test-long: ## run every test but the browser's, with the large censuses and the published tables
	$(GO) test -tags long -p 1 -timeout 3h ./...

test-slurm: build ## run an experiment through a real Slurm on this machine (needs slurm-wlm and munge)
	bash .ci/slurm.sh

confirm-bounds: ## confirm the lower bounds for peg triangles of sides 11 and 12 with a second, plain prover (slow)
	$(GO) run ./experiments/cmd/plainprover -side 11 -below 20
	$(GO) run ./experiments/cmd/plainprover -side 12 -below 22

lint: ## check with gofmt, go vet and staticcheck
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	$(GO) vet -tags long,browser ./...
	$(GO) run $(STATICCHECK) -tags long,browser -checks all ./...

bench: ## benchmark the core searches, for benchstat or "puzzlebench plot"
	$(GO) test -bench=. ./bench

bench-peers: ## measure the searches beside plain BFS, textbook A* and gonum, and print the ratios (slow; needs 8 GB)
	$(GO) test -run '^$$' -bench=. -timeout 3h ./bench/internal/peers

fuzz: ## fuzz each parser in PACKAGES (default all) for FUZZTIME (default 10m, about three hours in all)
	@set -e; for package in $$($(GO) list $(PACKAGES)); do \
		for target in $$($(GO) test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			echo "$$package $$target"; \
			$(GO) test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x $$package; \
		done; \
	done

figures: compare ## redraw the README's figures (needs chromium)
	$(CHROMIUM) --headless --hide-scrollbars --window-size=1280,660 --screenshot=docs/images/page.png \
		'file://$(CURDIR)/results/compare/pages/shuttle.html#step=14'
	$(PUZZLEBENCH) plot scaling results/compare --metric expanded --puzzle shuttle --puzzle peg --out docs/images/nodes.svg
	$(PUZZLEBENCH) plot solution peg:5 --width full --out docs/images/solution.svg

dist: ## build archives for Linux, macOS and Windows under dist/ (needs zip)
	GO="$(GO)" BUILD="$(BUILD)" bash .ci/dist.sh $(PLATFORMS)

clean: ## remove bin/ and dist/; results/ is kept
	rm -rf bin dist

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
