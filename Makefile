# Given Go and make, each target installs whatever else it needs.

VERSION := 0.4.0
COMMIT := $(shell git describe --always --dirty --exclude '*' 2>/dev/null)
STAMP := -X main.version=$(VERSION) -X main.commit=$(COMMIT)
BINARY := bin/numberhunt$(shell go env GOEXE)

# Where "make install" puts the game.
PREFIX ?= $(HOME)/.local

TARGETS := linux-amd64 windows-amd64 linux-arm64
# The oldest glibc that the Linux downloads run on; "host" is this machine's.
GLIBC := 2.17
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/numberhunt
export VERSION COMMIT STAMP PREFIX DESTDIR TARGETS GLIBC TOOLS

# The linter on the PATH if there is one; otherwise Go builds this version.
LINT_VERSION := 2.12.2
LINTER ?= $(shell command -v golangci-lint || echo go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION))
ACTIONLINT := go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
# Debian 12's Node is older than oxlint asks for. It runs, but only if its native half is named.
OXLINT_VERSION := 1.97.0
oxlint_native = $(if $(filter Linux,$(shell uname)),-p @oxlint/binding-linux-$$(node -p process.arch)-gnu@$(OXLINT_VERSION))
OXLINT = npx --yes --loglevel error -p oxlint@$(OXLINT_VERSION) $(oxlint_native) oxlint
PAGE_SCRIPTS := internal/phones/page/*.js

# Go leaves cgo off when it finds no compiler, which would hide the real cause.
export CGO_ENABLED := 1

# Property tests repeat exactly. To search further: make test RAPID_SEED=0 RAPID_CHECKS=1000
RAPID_SEED ?= 1
RAPID_CHECKS ?= 40
export RAPID_SEED RAPID_CHECKS

.PHONY: run build test check lint bench soak fuzz balance scenes capture catalogues fonts install uninstall dist dist-test app

run: build
	$(BINARY) $(ARGS)

build:
	@sh .ci/packages build
	go build -ldflags "$(STAMP)" -o $(BINARY) ./cmd/numberhunt

# The slowest packages go first, and vetting is left to "make lint".
# The end-to-end tests build their own binary, which Go's test cache cannot see.
test:
	@sh .ci/packages test
	go test -vet=off -count 1 -timeout 20m ./internal/testkit/pixeltest ./internal/testkit/e2e ./...
	go test -vet=off -race ./audio ./internal/phones ./internal/save/archive ./internal/save/background ./internal/save/safefile ./internal/platform/present
	go test -vet=off -race cmd/numberhunt/backlog.go cmd/numberhunt/backlog_test.go

# The tests that need no display or sound server, without the balance run. The slowest goes first.
# In a short run, a property gets a fifth of its cases.
check:
	@sh .ci/packages build
	RAPID_CHECKS=25 go test -short -skip Balance ./internal/app $$(go list ./... | grep -v -e /e2e -e /pixeltest -e /shaders)

# The packages that need no C compiler, which can be vetted for any system.
cgo_free = $$(GOOS=$(1) go list -f '{{.ImportPath}} {{.Deps}}' ./... | grep -v -e go-gl -e malgo | cut -d ' ' -f 1)

lint:
	@sh .ci/packages lint
	go build ./...
	go vet -tags capture,dist ./...
	GOOS=windows CGO_ENABLED=0 go vet $(call cgo_free,windows)
	GOOS=darwin CGO_ENABLED=0 go vet $(call cgo_free,darwin)
	$(LINTER) run
	shellcheck .ci/run .ci/packages internal/release/packaging/*.sh
	$(ACTIONLINT) .github/workflows/*.yml
	tsc --allowJs --checkJs --noEmit --strict --target es2020 --module es2020 --lib es2020,dom,dom.iterable $(PAGE_SCRIPTS)
	$(OXLINT) --deny correctness --deny suspicious --allow no-empty-file --deny-warnings $(PAGE_SCRIPTS)

# For some of the rows, or another number of rounds: make bench ROWS='Rush|FrameCPU' ROUNDS=3
ROWS ?= ClickToRefresh|HardScreens|Shading|ClickToPixel|Rush|FourPlayers|Race|FrameCPU|Launch|PressTimes|AtRest|PhoneTouch|PhoneFrames|PhoneCPU|Allocations|Mix
ROUNDS ?= 5

# Mesa does not count the pixels that it fills in its quickest way, so that is off while they are counted.
bench:
	@sh .ci/packages bench
	go test -count 1 -run '^$$' -bench '$(ROWS)' -benchtime $(ROUNDS)x -timeout 1h ./internal/testkit/e2e $(BENCH_ARGS)
	go test -run '^$$' -bench '$(ROWS)' -benchtime 2s ./audio
	LP_PERF=no_rast_linear go test -run '^$$' -bench '$(ROWS)' -benchtime 1x ./internal/testkit/pixeltest

soak:
	@sh .ci/packages test
	go test -count 1 -run '^$$' -bench Soak -benchtime 1x -timeout 40m ./internal/testkit/e2e -args -soak 30m

fuzz:
	for package in ./game/replay ./internal/challenge ./internal/pads ./internal/phones ./internal/save/records ./internal/save/savedrun ./internal/save/tomlfile; do \
		go test -run '^$$' -fuzz . -fuzztime 1m -fuzzminimizetime 20x $$package || exit; \
	done

balance:
	go test ./game/bot -run Balance -count 1 -v
	go test ./internal/play -run Balance -count 1 -v -samples 2

scenes:
	@sh .ci/packages test
	go test ./internal/testkit/pixeltest -run EveryScene -count 1 -timeout 30m -sheets "$(CURDIR)/bin/scenes"

capture:
	@sh .ci/packages capture
	go test -tags capture -count 1 -run Capture ./internal/testkit/e2e

catalogues:
	go run ./internal/text/words/extract

# Debian's own Python is the one that sees its fonttools.
fonts:
	@sh .ci/packages fonts
	/usr/bin/python3 internal/text/typeset/fonts/cut.py

install: build
	@sh internal/release/packaging/install.sh $(BINARY)

uninstall:
	@sh internal/release/packaging/install.sh --remove

dist:
	@sh .ci/packages dist
	@sh internal/release/packaging/dist.sh

dist-test: dist
	@sh .ci/packages dist-test
	go test -tags dist -count 1 -parallel 1 -timeout 30m -v -run '^TestDist' ./internal/testkit/e2e

app:
	@sh internal/release/packaging/app.sh
