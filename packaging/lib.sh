# shellcheck shell=bash disable=SC2034 # The variables are for the scripts that source this.
# What the packaging scripts share. Sourcing it moves to the top of the checkout
# and makes $work, a scratch folder that is removed on exit.
set -euo pipefail
umask 022

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
root=$PWD
dist=$root/dist
tools=$root/.tools

VERSION=$(packaging/version.sh)
export VERSION
# For the fields of Windows and macOS that take numbers only.
numeric_version=${VERSION%%-*}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

die() {
	echo "${0##*/}: $*" >&2
	exit 1
}

need() { "$root/packaging/need.sh" "$@"; }

# go_tool PACKAGE@VERSION ARG... runs a Go program, installing it on first use.
go_tool() {
	local package=${1%@*} release=${1#*@}
	local name=${package##*/}
	local folder=$tools/$name-$release
	[ -x "$folder/$name" ] || GOBIN=$folder go install "$1"
	"$folder/$name" "${@:2}"
}

actionlint() { go_tool github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 "$@"; }
nfpm() { go_tool github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.49.1 "$@"; }
winres() { go_tool github.com/tc-hib/go-winres@v0.3.3 "$@"; }

# package_path SUFFIX prints where a package goes, given "linux-amd64.deb", say.
package_path() { echo "$dist/steplab-$VERSION-$1"; }

# add_documents FOLDER [NOTICE]... adds the texts that go with a program that
# has SDL linked in. licences.sh takes the notices.
add_documents() {
	cp packaging/README.txt "$1/README.txt"
	cp LICENSE "$1/LICENSE.txt"
	packaging/licences.sh --static "${@:2}" >"$1/THIRD-PARTY.txt"
}

# zip_into ARCHIVE FOLDER replaces ARCHIVE with the contents of FOLDER.
zip_into() {
	rm -f "$1"
	(cd "$2" && zip -qrX9 "$1" .)
}
