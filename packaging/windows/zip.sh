#!/usr/bin/env bash
# Cross-compiles the Windows zip.
#
# A Windows program either opens a console when it is double-clicked, or is one
# that a terminal does not wait for. So the zip has one of each: steplab.exe for
# the mouse, and steplab.com, which cmd and PowerShell try first for "steplab".
. "$(dirname "$0")/../lib.sh"

need mingw zip

# The resources go to the linker by name, so no .syso file lands in the tree.
resources=$work/resources.o
winres make --in packaging/windows/winres.json --arch amd64 \
	--file-version "$numeric_version" --product-version "$VERSION" --no-suffix --out "$resources"

export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
stage=$work/stage
mkdir "$stage"
packaging/build.sh "$stage/steplab.exe" --static --dialogs -H=windowsgui "-extldflags=$resources"
packaging/build.sh "$stage/steplab.com" --static "-extldflags=$resources"
add_documents "$stage" "The MinGW-w64 runtime=/usr/share/doc/mingw-w64-common/copyright"
zip_into "$(package_path windows-amd64.zip)" "$stage"
