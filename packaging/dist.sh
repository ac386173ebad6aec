#!/usr/bin/env bash
# Usage: dist.sh [tarball|deb-rpm|windows|macos]...
# Builds the named packages into dist/, with SHA256SUMS. With no argument it
# empties dist/ and builds all that this host can.
. "$(dirname "$0")/lib.sh"

host_targets() {
	case $(uname -sm) in
	"Linux x86_64") echo tarball deb-rpm windows macos ;;
	Linux*) echo deb-rpm windows macos ;;
	Darwin*) echo macos ;;
	*) die "packages are built on Linux or macOS" ;;
	esac
}

script_for() {
	case $1 in
	tarball | deb-rpm) echo "packaging/linux/$1.sh" ;;
	windows | macos) echo "packaging/$1/zip.sh" ;;
	*) die "unknown target $1: choose from tarball, deb-rpm, windows and macos" ;;
	esac
}

targets=${*:-$(host_targets)}
for target in $targets; do script_for "$target" >/dev/null; done
[ $# -gt 0 ] || rm -rf "$dist"
mkdir -p "$dist"

echo "The first build of each target compiles the SDL binding, which takes a minute or two."
for target in $targets; do
	echo "Building $target $VERSION"
	"$(script_for "$target")"
done
packaging/checksums.sh
