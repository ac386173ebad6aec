#!/usr/bin/env bash
# Usage: need.sh NAME...
# Installs the system packages behind each name that is missing, and is silent
# when nothing is. Runs on macOS's bash 3.2.
set -euo pipefail

# Each name has a test for its presence, then its packages for each manager.
# "-" means that the name does not apply to that system. The second block is
# for building and checking the packages, and lists Debian's names only.
catalogue() {
	cat <<-'TABLE'
		name    | present                  | apt                      | dnf                                 | pacman                      | brew         | msys2
		cc      | has_compiler             | gcc libc6-dev pkg-config | gcc pkgconf-pkg-config              | gcc pkgconf                 | pkgconf      | gcc pkgconf
		sdl2    | pkg-config --exists sdl2 | libsdl2-dev pkg-config   | pkgconfig(sdl2)                     | sdl2-compat pkgconf         | sdl2 pkgconf | SDL2 pkgconf
		xvfb    | has Xvfb xvfb-run xauth  | xvfb xauth               | xorg-x11-server-Xvfb xorg-x11-xauth | xorg-server-xvfb xorg-xauth | -            | -
		xdotool | has xdotool              | xdotool                  | xdotool                             | xdotool                     | -            | -
		wm      | has openbox              | openbox                  | openbox                             | openbox                     | -            | -
		love    | has love                 | love                     | love                                | love                        | -            | -

		zip         | has zip unzip              | zip unzip
		x11-dev     | has_x11_libraries          | libasound2-dev libx11-dev libxext-dev libxcursor-dev libxinerama-dev libxi-dev libxrandr-dev libxss-dev libxxf86vm-dev
		mingw       | has x86_64-w64-mingw32-gcc | gcc-mingw-w64-x86-64
		wine        | has wine wineserver        | wine wine64
		containers  | has buildah mmdebstrap     | buildah mmdebstrap
		imagemagick | has compare import montage | imagemagick
		opengl      | has_software_opengl        | libgl1 libgl1-mesa-dri
		llvm        | has llvm-objdump llvm-nm   | llvm
		plist       | has plistutil xmllint      | libplist-utils libxml2-utils
		icns        | has icns2png               | icnsutils
		rpm         | has rpm                    | rpm
		desktop     | has desktop-file-validate  | desktop-file-utils
		shellcheck  | has shellcheck             | shellcheck
		time        | type -P time               | time
	TABLE
}

has() {
	local program
	for program; do command -v "$program" || return; done
}

# On a Mac without the developer tools cc is there, but only as a stub.
has_compiler() { has pkg-config && { cc --version || gcc --version; }; }

has_x11_libraries() { pkg-config --exists alsa x11 xext xcursor xinerama xi xrandr xscrnsaver xxf86vm; }

has_software_opengl() { ls /usr/lib/*/libGL.so.1 /usr/lib/*/dri/swrast_dri.so; }

# lookup NAME COLUMN prints one cell of the catalogue.
lookup() {
	catalogue | awk -F ' *[|] *' -v name="$1" -v column="$2" '
		NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
		$1 == name && column in at { print $at[column] }'
}

present() {
	local test
	read -ra test <<<"$(lookup "$1" present)"
	"${test[@]}" >/dev/null 2>&1
}

# system prints the catalogue's column for this machine, or nothing.
system() {
	case $(uname -s) in
	Darwin) echo brew ;;
	MINGW* | MSYS*) echo msys2 ;;
	*)
		if has apt-get >/dev/null; then
			echo apt
		elif has dnf >/dev/null; then
			echo dnf
		elif has pacman >/dev/null; then
			echo pacman
		fi
		;;
	esac
}

die() {
	echo "need.sh: $*" >&2
	exit 1
}

run() {
	echo "+ $*" >&2
	"$@" </dev/null >&2
}

run_as_root() {
	if [ "$(id -u)" = 0 ]; then
		run "$@"
	elif has sudo >/dev/null; then
		run sudo "$@"
	else
		die "sudo is missing, so run this as root: $*"
	fi
}

install_packages() {
	case $manager in
	apt)
		# One unreachable source fails the update, yet the others are enough.
		run_as_root apt-get update -qq || true
		run_as_root env DEBIAN_FRONTEND=noninteractive \
			apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=600 -o Dpkg::Use-Pty=0 "$@"
		;;
	dnf) run_as_root dnf install -y "$@" ;;
	pacman) run_as_root pacman -S --needed --noconfirm "$@" ;;
	brew)
		has brew >/dev/null || die "install Homebrew and try again, or install these yourself: $*"
		run brew install "$@"
		;;
	msys2)
		has pacman >/dev/null || die "run this from an MSYS2 shell, or install these yourself: $*"
		run pacman -S --needed --noconfirm "${@/#/${MINGW_PACKAGE_PREFIX:?open the UCRT64 shell of MSYS2}-}"
		;;
	esac
}

[ $# -gt 0 ] || die "usage: need.sh NAME..."
manager=$(system)
missing=()
packages=()
for name; do
	[ -n "$(lookup "$name" present)" ] || die "unknown name: $name"
	listed=$(lookup "$name" "$manager")
	if [ "$listed" = - ] || present "$name"; then
		continue
	fi
	[ -n "$listed" ] ||
		die "$name is missing, and no package is known for it on this system; install the equivalent of Debian's: $(lookup "$name" apt)"
	read -ra wanted <<<"$listed"
	missing+=("$name")
	packages+=("${wanted[@]}")
done
[ ${#missing[@]} -gt 0 ] || exit 0

install_packages "${packages[@]}"
for name in "${missing[@]}"; do
	present "$name" || die "$name is still missing after the install"
done
