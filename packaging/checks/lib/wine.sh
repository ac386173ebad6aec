# shellcheck shell=bash disable=SC2154 # check.sh sets $cache and $root.
# Wine, in a prefix of the checks' own.

start_wine() {
	need wine mingw
	export WINEPREFIX=$cache/wine WINEDEBUG=-all
	# No offers to download Mono and Gecko, and no entries in the desktop's menu.
	export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
	mkdir -p "$WINEPREFIX"
	wineserver --persistent 3>&-
	at_exit "wineserver --kill"
	wineboot 3>&-

	local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
	[ -f "$library" ] ||
		x86_64-w64-mingw32-gcc -shared -o "$library" "$root/packaging/checks/lib/bcryptprimitives.c" -ladvapi32
}
