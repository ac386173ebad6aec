#!/usr/bin/env bash
# Inspects the macOS bundles. Only a Mac can launch them.
. "$(dirname "$0")/lib/check.sh"

# setting KEY prints a value from the Info.plist in the current folder.
setting() { xmllint --nonet --xpath "string(//key[.='$1']/following-sibling::*[1])" Info.plist; }

bundle_is_complete() {
	cd "$1"
	plistutil --infile Info.plist --outfile "$work/binary.plist"
	[ -s "$work/binary.plist" ]
	[ "$(setting CFBundlePackageType)" = APPL ]
	[ "$(setting CFBundleShortVersionString)" = "$numeric_version" ]
	xmllint --nonet --xpath "//key[.='NSHighResolutionCapable']/following-sibling::*[1][self::true]" Info.plist
	[ -x "MacOS/$(setting CFBundleExecutable)" ]
	icns2png --list "Resources/$(setting CFBundleIconFile)" | grep 1024x1024
	has_documents Resources
}

# programs_are_sound CONTENTS ARCH
programs_are_sound() {
	local program
	cd "$1"
	for program in MacOS/*; do
		llvm-objdump --macho --private-headers "$program" >"$work/headers.txt"
		grep -iE "MH_MAGIC_64 +${2/amd64/x86_64} .* EXECUTE .* PIE" "$work/headers.txt"
		grep -E "minos $(setting LSMinimumSystemVersion)$" "$work/headers.txt"
		[ "$2" != arm64 ] || grep LC_CODE_SIGNATURE "$work/headers.txt"
		grep -qF "$VERSION" "$program"
		llvm-objdump --macho --dylibs-used "$program" | tail -n +2 >"$work/libraries.txt"
		grep Cocoa.framework "$work/libraries.txt"
		fails grep -vE '^\s(/usr/lib|/System/Library/Frameworks)/' "$work/libraries.txt"
	done
}

# The cross link leaves every unknown symbol to dyld, which would hide a missing
# function until launch. So each must be one that SDL's library imports too.
only_system_symbols_are_unbound() {
	local binding
	binding=$(go -C "$root" list -m -f '{{.Dir}}' github.com/veandco/go-sdl2)
	symbols() { llvm-nm --just-symbol-name "$1" "$binding/_libs/libSDL2_darwin_$2.a" | sort -u; }
	comm -23 <(symbols --undefined-only "$2") <(symbols --defined-only "$2") >system.txt
	llvm-objdump --macho --bind --lazy-bind "$1"/MacOS/* |
		sed -n 's/.*flat-namespace *\([^ ]*\).*/\1/p' >unbound.txt
	grep -qx _NSApp unbound.txt
	fails grep -vxFf system.txt unbound.txt
}

need zip llvm plist icns
for arch in arm64 amd64; do
	unzip -q "$(package_path "macos-$arch.zip")" -d $arch
	contents=$work/$arch/Steplab.app/Contents
	verify "$arch: the bundle has a valid Info.plist, Retina support, the icon and the licences" bundle_is_complete "$contents"
	verify "$arch: the Mach-O has the right CPU and oldest macOS, and loads only system libraries" programs_are_sound "$contents" $arch
	verify "$arch: only the system's symbols are left for dyld" only_system_symbols_are_unbound "$contents" $arch
done
