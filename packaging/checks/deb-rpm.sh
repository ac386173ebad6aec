#!/usr/bin/env bash
# Installs the .deb on a clean Debian, and the .rpm in an empty root.
. "$(dirname "$0")/lib/check.sh"

# has_desktop_files ROOT
has_desktop_files() {
	desktop-file-validate "$1/usr/share/applications/steplab.desktop"
	cmp "$root/packaging/icon.png" "$1/usr/share/icons/hicolor/256x256/apps/steplab.png"
}

deb_is_complete() {
	dpkg-deb --extract steplab.deb deb
	has_desktop_files deb
	grep -q '^======== The Go fonts' deb/usr/share/doc/steplab/copyright
	glibc_is_enough deb/usr/bin/steplab
}

# Only an RPM-based system could resolve the dependencies, so this host's
# libraries stand in for them.
rpm_installs() {
	rpm --query --package --requires steplab.rpm | grep -F 'libSDL2-2.0.so.0()(64bit)'
	rpm --root "$work/rpm" --install --nodeps steplab.rpm
	rpm --root "$work/rpm" --verify --nodeps steplab
	has_desktop_files rpm
	grep -q '^======== The Go fonts' rpm/usr/share/licenses/steplab/LICENSE
	commands_work rpm/usr/bin/steplab
}

deb_removes() {
	in_container dpkg --purge steplab
	in_container test ! -e /usr/bin/steplab
}

need desktop rpm sdl2
cp "$(package_path linux-amd64.deb)" steplab.deb
cp "$(package_path linux-amd64.rpm)" steplab.rpm
verify "the .deb has a valid desktop entry, the icon and the licences" deb_is_complete
verify "the .rpm has the same, installs with rpm, and runs on this host's SDL" rpm_installs

base_image steplab-base
start_container steplab-base
verify "apt installs the .deb and its dependencies on a clean Debian" install_in_container ./steplab.deb
verify "the commands run there" commands_work in_container steplab
start_display
verify "the window runs there" window_works in_container steplab
verify "the .deb uninstalls" deb_removes
