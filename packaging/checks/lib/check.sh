# shellcheck shell=bash
# What every check shares. check.sh starts a check, which then runs in $work and
# keeps what is worth a look in $RESULTS.
. "$(dirname "$0")/../lib.sh"
. packaging/checks/lib/program.sh
. packaging/checks/lib/display.sh
. packaging/checks/lib/container.sh
. packaging/checks/lib/wine.sh

# For what is slow to make and does not depend on the checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/steplab
mkdir -p "$cache"
cd "$work" || exit
unset DISPLAY WAYLAND_DISPLAY

# at_exit COMMAND runs COMMAND when the check ends, the last one added first.
cleanup="rm -rf ${work@Q}"
at_exit() { cleanup="$1 || true; $cleanup"; }
trap 'eval "$cleanup"' EXIT

# verify CLAIM COMMAND... reports whether COMMAND succeeds. In a function, the
# first command that fails is the end of it, and the trace shows which.
verify() {
	local status
	set +e
	(
		set -ex
		"${@:2}"
	) >"$work/trace" 2>&1 3>&-
	status=$?
	set -e
	printf '\n== %s\n' "$1" | cat - "$work/trace"
	if [ $status = 0 ]; then
		echo "PASS ${RESULTS##*/}: $1"
	else
		echo "FAIL ${RESULTS##*/}: $1"
		tail -n 15 "$work/trace" | sed 's/^/     /'
	fi >&3
}

# fails COMMAND... is "! COMMAND" in a form that set -e does not ignore.
fails() { ! "$@"; }

# exits_with STATUS COMMAND...
exits_with() {
	local status=0
	"${@:2}" || status=$?
	[ $status = "$1" ]
}

# has_documents FOLDER [HEADING]... looks for the licences of a static build.
has_documents() {
	local heading
	cmp "$root/LICENSE" "$1/LICENSE.txt"
	for heading in "Go go" github.com/veandco/go-sdl2 "The Go fonts" SDL "${@:2}"; do
		grep -q "^======== $heading" "$1/THIRD-PARTY.txt"
	done
}

# glibc_is_enough PROGRAM holds PROGRAM to the version that the packages declare.
glibc_is_enough() {
	local promised=GLIBC_2.34
	[ "$({ echo $promised && objdump -T "$1" | grep -o 'GLIBC_[0-9.]*'; } | sort -V | tail -n 1)" = $promised ]
}

# unpack_tarball FOLDER
unpack_tarball() {
	mkdir -p "$1"
	tar -xzf "$(package_path linux-amd64.tar.gz)" -C "$1" --strip-components=1
}
