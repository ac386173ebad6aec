#!/usr/bin/env bash
# Builds the Linux tarball, whose program has SDL linked in.
. "$(dirname "$0")/../lib.sh"

[ "$(uname -sm)" = "Linux x86_64" ] || die "the tarball is built on x86-64 Linux"
need cc x11-dev

name=steplab-$VERSION-linux-amd64
mkdir "$work/$name"
packaging/build.sh "$work/$name/steplab" --static
add_documents "$work/$name"
cp packaging/icon.png "$work/$name/steplab.png"
tar -C "$work" --owner=0 --group=0 --numeric-owner -czf "$(package_path linux-amd64.tar.gz)" "$name"
