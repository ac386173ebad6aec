#!/usr/bin/env bash
# Usage: licences.sh [--static] [TITLE=FILE]...
# Prints the licence of everything that is linked in for $GOOS: Go, each module
# and the fonts; SDL with --static; then each FILE under its TITLE.
. "$(dirname "$0")/lib.sh"

heading() { printf '\n\n======== %s ========\n\n' "$1"; }

module_folder() { go list -m -f '{{.Dir}}' "$1"; }

# licence_in FOLDER... prints the first licence file that it finds.
licence_in() {
	local folder file
	for folder; do
		for file in "$folder"/{LICENSE,COPYING}*; do
			if [ -f "$file" ]; then
				cat "$file"
				return
			fi
		done
	done
	die "no licence file in $1"
}

echo "Steplab includes the following software, each under the terms shown."

heading "Go $(go env GOVERSION)"
# Homebrew keeps the licence beside GOROOT, and Linux distributions in /usr/share.
licence_in "$(go env GOROOT)"{,/..} /usr/share/licenses/go{,lang}

CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{end}}{{end}}' . |
	sort -u | while read -r module release; do
	heading "$module $release"
	licence_in "$(module_folder "$module")"
done

heading "The Go fonts"
cat "$(module_folder golang.org/x/image)/font/gofont/ttfs/README"

if [ "${1:-}" = --static ]; then
	shift
	heading SDL
	# The licence is the comment that opens the header.
	sed -n '/^\*\//q; 2,$p' "$(module_folder github.com/veandco/go-sdl2)/_libs/include/SDL2/SDL.h"
	echo
	cat packaging/sdl-notices.txt
fi

for notice; do
	heading "${notice%%=*}"
	cat "${notice#*=}"
done
