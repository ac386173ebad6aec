#!/usr/bin/env bash
# Builds Steplab.app for Apple silicon and for Intel, each in a zip: with Apple's
# tools on a Mac, and with zig anywhere else.
. "$(dirname "$0")/../lib.sh"

# The oldest release that Go supports.
export MACOSX_DEPLOYMENT_TARGET=13.0

if [ "$(uname -s)" = Darwin ]; then
	compile() {
		local arch=${GOARCH/amd64/x86_64}
		CC="clang -arch $arch -mmacosx-version-min=$MACOSX_DEPLOYMENT_TARGET" packaging/build.sh "$@"
	}
	# An ad-hoc signature: it seals the bundle and names no developer.
	seal() { codesign --force --deep --sign - "$1"; }
else
	compile() { packaging/macos/cross-build.sh "$@"; }
	# Only codesign seals a bundle. zig signs the arm64 programs, as macOS demands.
	seal() { :; }
fi

need zip
go run ./packaging/icon "$work/steplab.icns"

export GOOS=darwin GOARCH
for GOARCH in arm64 amd64; do
	stage=$work/$GOARCH
	contents=$stage/Steplab.app/Contents
	mkdir -p "$contents/MacOS" "$contents/Resources"
	compile "$contents/MacOS/steplab" --static --dialogs
	# For the terminal, where a message box would hold up a script.
	compile "$contents/MacOS/steplab-cli" --static
	sed -e "s/@VERSION@/$numeric_version/" -e "s/@MINIMUM_MACOS@/$MACOSX_DEPLOYMENT_TARGET/" \
		packaging/macos/Info.plist >"$contents/Info.plist"
	cp "$work/steplab.icns" "$contents/Resources"
	add_documents "$contents/Resources"
	cp "$contents/Resources/README.txt" "$stage"
	seal "$stage/Steplab.app"
	zip_into "$(package_path "macos-$GOARCH.zip")" "$stage"
done
