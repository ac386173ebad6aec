#!/usr/bin/env bash
# Compares each scene as the static builds' older SDL draws it with the system SDL's.
. "$(dirname "$0")/lib/check.sh"

# record_scenes NAME COMMAND...
record_scenes() {
	local scene
	for scene in "${scenes[@]}"; do
		"${@:2}" record --scene "$scene" --duration 3s -o scene.png
		mv scene.png "$RESULTS/$1-$scene.png"
	done
}

# matches_system NAME COMMAND...
matches_system() {
	local scene
	record_scenes "$@"
	for scene in "${scenes[@]}"; do
		[ "$(differing_pixels "$RESULTS"/{system,"$1"}-"$scene.png")" = 0 ]
	done
}

need sdl2 zip imagemagick
dpkg-deb --extract "$(package_path linux-amd64.deb)" deb
unpack_tarball linux
unzip -q "$(package_path windows-amd64.zip)" -d windows
start_wine

verify "the system's SDL $(pkg-config --modversion sdl2) records every scene" record_scenes system deb/usr/bin/steplab
verify "the static Linux build draws the same pictures" matches_system linux linux/steplab
verify "the Windows build draws the same pictures" matches_system windows wine windows/steplab.com
