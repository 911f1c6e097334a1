# Given Go and make, each target installs whatever else it needs.

VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
BINARY := bin/numberhunt$(shell go env GOEXE)

# The linter on the PATH if there is one; otherwise Go builds this version.
LINT_VERSION := 2.12.2
LINTER ?= $(shell command -v golangci-lint || echo go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION))

# Go leaves cgo off when it finds no compiler, which would hide the real cause.
export CGO_ENABLED := 1

# Property tests repeat exactly. To search further: make test RAPID_SEED=0 RAPID_CHECKS=1000
RAPID_SEED ?= 1
RAPID_CHECKS ?= 40
export RAPID_SEED RAPID_CHECKS

.PHONY: run build test lint bench fuzz balance scenes capture

run: build
	$(BINARY) $(ARGS)

build:
	@sh .ci/packages build
	go build -ldflags "-X main.version=$(VERSION)" -o $(BINARY) ./cmd/numberhunt

# One package at a time, as the tests that play in real time need the cores.
# The end-to-end tests build their own binary, which Go's test cache cannot see.
test:
	@sh .ci/packages test
	go build ./...
	go test -p 1 -count 1 ./...
	go test -race ./audio ./internal/store

lint:
	@sh .ci/packages build
	go build ./...
	go vet ./...
	GOOS=windows CGO_ENABLED=0 go vet ./internal/app ./internal/store ./internal/system
	GOOS=darwin CGO_ENABLED=0 go vet ./internal/app ./internal/store ./internal/system
	$(LINTER) run

bench:
	@sh .ci/packages test
	go test -p 1 -run '^$$' -bench . -benchtime 5s ./audio ./internal/pixeltest ./internal/e2e

fuzz:
	for package in ./game/replay ./internal/padmap ./internal/records ./internal/store; do \
		go test -run '^$$' -fuzz . -fuzztime 1m -fuzzminimizetime 20x $$package || exit; \
	done

balance:
	go run ./internal/balance

scenes:
	@sh .ci/packages test
	go run ./internal/sheets -out bin/scenes

capture: build
	@sh .ci/packages test
	go run ./internal/capture -out docs/play.gif
