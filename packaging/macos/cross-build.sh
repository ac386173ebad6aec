#!/usr/bin/env bash
# Usage: cross-build.sh ARGUMENT...
# Runs build.sh for macOS on $GOARCH with zig, and without Apple's SDK.
#
# Each system library is stood in for by a stub that gives its install name and
# no symbols. That makes the program load it, and dyld finds the symbols then.
. "$(dirname "$0")/../lib.sh"

PATH=$PATH:$tools/zig/bin
if ! command -v zig >/dev/null; then
	command -v micromamba >/dev/null || die "put zig on PATH, or micromamba so that zig can be installed"
	micromamba create --quiet --yes --prefix "$tools/zig" --override-channels --channel conda-forge zig
fi

# stub FILE INSTALL-NAME
stub() {
	mkdir -p "$(dirname "$work/$1")"
	cat >"$work/$1" <<-TBD
		--- !tapi-tbd
		tbd-version: 4
		targets: [ x86_64-macos, arm64-macos ]
		install-name: '$2'
		...
	TBD
}

# What the binding and Go's standard library link against.
for name in AudioToolbox Carbon Cocoa CoreAudio CoreFoundation CoreVideo ForceFeedback IOKit Metal OpenGL Security; do
	stub "$name.framework/$name.tbd" "/System/Library/Frameworks/$name.framework/Versions/A/$name"
done
for name in libiconv.2 libobjc.A libresolv.9; do
	stub "${name%.*}.tbd" "/usr/lib/$name.dylib"
done

case $GOARCH in
arm64) cpu=aarch64 ;;
amd64) cpu=x86_64 ;;
esac
CC="zig cc -target $cpu-macos.$MACOSX_DEPLOYMENT_TARGET" \
	packaging/build.sh "$@" "'-extldflags=-F$work -L$work -Wl,-undefined,dynamic_lookup'"
