#!/usr/bin/env bash
# Unpacks this system's archive from dist/, runs each command and opens the
# window. Works on Linux, on macOS and in Git Bash on Windows.
. "$(dirname "$0")/lib.sh"
. packaging/checks/lib/program.sh

cd "$work"
case $(uname -s) in
Linux)
	need xvfb
	tar -xzf "$(package_path linux-amd64.tar.gz)" --strip-components=1
	commands_work ./steplab
	window_works xvfb-run -a ./steplab
	;;
Darwin)
	unzip -q "$(package_path "macos-$(uname -m | sed s/x86_64/amd64/).zip")"
	commands_work Steplab.app/Contents/MacOS/steplab-cli
	window_works Steplab.app/Contents/MacOS/steplab
	;;
*)
	unzip -q "$(package_path windows-amd64.zip)"
	commands_work ./steplab.com
	window_works ./steplab.exe
	;;
esac
echo "steplab $VERSION runs"
