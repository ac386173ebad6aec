#!/usr/bin/env bash
# Uses the committed HEAD from outside the checkout, fetched through a git URL.
. "$(dirname "$0")/lib/check.sh"

module=$(go -C "$root" list -m)
commit=$(git -C "$root" rev-parse HEAD)
git init --quiet --bare --initial-branch=main origin.git
git -C origin.git fetch --quiet --update-shallow "$root" HEAD:main

# Git fetches the module's address from that copy. Go keeps it in a throwaway
# module cache, filled with the other modules from the usual one.
export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$work/origin.git.insteadOf" GIT_CONFIG_VALUE_0="https://$module"
GOPROXY=file://$(go env GOMODCACHE)/cache/download,$(go env GOPROXY)
export GOPROXY GOPRIVATE=$module GOMODCACHE=$work/modules GOFLAGS="-modcacherw -trimpath" GOBIN=$work/bin

installs() {
	go install "$module@$commit"
	VERSION=$(bin/steplab --version | cut -d ' ' -f 2)
	commands_work bin/steplab
}

library_imports() {
	mkdir outside
	cp "$root/packaging/checks/testdata/outside.go" outside
	cd outside
	export CGO_ENABLED=0
	go mod init example.org/outside
	go get "$module@$commit"
	go mod tidy
	[ "$(go run .)" = "6 steps" ]
}

need cc sdl2
verify "go install gives a program that runs" installs
verify "another module imports timing with CGO_ENABLED=0" library_imports
