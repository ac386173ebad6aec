#!/usr/bin/env bash
# Builds the .deb and the .rpm, whose program uses the system's SDL2.
. "$(dirname "$0")/../lib.sh"

[ "$(uname -s)" = Linux ] || die "the .deb and the .rpm are built on Linux"
need cc sdl2

packaging/build.sh "$work/steplab"
packaging/licences.sh | cat LICENSE - >"$work/copyright"
cp packaging/icon.png packaging/linux/steplab.desktop "$work"

ARCH=$(go env GOARCH)
export ARCH
cd "$work"
for format in deb rpm; do
	nfpm package --config "$root/packaging/linux/nfpm.yaml" \
		--packager "$format" --target "$(package_path "linux-$ARCH.$format")" >/dev/null
done
