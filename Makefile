# Each target installs the system packages that it needs, and says what it runs.

NEED := packaging/need.sh
LINT := .tools/golangci-lint-v2.16.0

.PHONY: run build test lint bench pictures dist dist-check clean

run: build ## Open the window; ARGS are passed on
	bin/steplab $(ARGS)

build: ## Build bin/steplab
	@$(NEED) cc sdl2
	@test -e bin/steplab || echo "The first build compiles the SDL binding, which takes a minute or two."
	go build -o bin/steplab .

test: ## Run every test, the real window's too
	@$(NEED) cc sdl2 xvfb xdotool wm
	go test ./...

lint: $(LINT)/golangci-lint ## Check formatting, vet and lint
	@$(NEED) cc sdl2
	@unformatted=$$(gofmt -l $$(go list -f '{{.Dir}}/*.go' ./...)); test -z "$$unformatted" || { echo "gofmt: $$unformatted"; exit 1; }
	go vet ./...
	CGO_ENABLED=0 GOOS=windows go vet ./timing/... ./scenes/...
	CGO_ENABLED=0 GOOS=darwin go vet ./timing/... ./scenes/...
	$(LINT)/golangci-lint run
	CGO_ENABLED=0 GOOS=windows $(LINT)/golangci-lint run ./timing

$(LINT)/golangci-lint:
	GOBIN="$(CURDIR)/$(LINT)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(patsubst .tools/golangci-lint-%,%,$(LINT))

bench: build ## Measure everything in docs/performance.md; PARTS picks some
	bench/run.sh $(PARTS)

pictures: build ## Draw the pictures in docs/pictures
	docs/pictures/draw.sh

dist: ## Build the packages into dist/
	packaging/dist.sh

dist-check: ## Build the packages and check them
	packaging/check.sh

clean:
	rm -rf bin dist
