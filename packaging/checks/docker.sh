#!/usr/bin/env bash
# Builds the Dockerfile with buildah, on local stand-ins for its two base images.
. "$(dirname "$0")/lib/check.sh"

# The stand-in for the Go image borrows this host's toolchain and modules.
image_builds() {
	go -C "$root" mod download
	mkdir -p "$cache/docker-go-build"
	buildah build --isolation chroot --pull-never --layers --tag steplab \
		--build-arg BUILD_IMAGE=steplab-go --build-arg RUN_IMAGE=steplab-base --build-arg "VERSION=$VERSION" \
		--volume "$(go env GOROOT):/usr/local/go:ro" \
		--volume "$(go env GOMODCACHE)/cache/download:/modules:ro" \
		--volume "$cache/docker-go-build:/root/.cache/go-build" \
		"$root"
}

megabytes_in() { buildah images --format '{{.Size}}' "$1" | sed -n 's/ MB$//p'; }

is_small_and_not_root() {
	[ "$(buildah inspect --type image --format '{{.OCIv1.Config.Entrypoint}}' steplab)" = "[steplab]" ]
	[ "$(in_container id -u)" = 1000 ]
	fails in_container sh -c 'command -v gcc || command -v go'
	[ $(($(megabytes_in steplab) - $(megabytes_in steplab-base))) -lt 50 ]
}

base_image steplab-base
# shellcheck disable=SC2016 # mmdebstrap gives the hook the root folder as $1.
base_image steplab-go --include=gcc,libc6-dev,pkg-config \
	--customize-hook='ln -s ../go/bin/go "$1/usr/local/bin/go"' \
	--customize-hook='mkdir -p "$1/root/.config/go" && echo GOPROXY=file:///modules >"$1/root/.config/go/env"'
verify "the image builds" image_builds
start_container steplab
verify "it adds under 50 MB to its base, has no compiler and is not root" is_small_and_not_root
verify "compare, tune and record run with no display" commands_work in_container steplab
start_display
verify "the window runs, given the X socket" window_works in_container steplab
