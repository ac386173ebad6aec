#!/usr/bin/env bash
# Inspects the Windows zip and runs it under Wine.
. "$(dirname "$0")/lib/check.sh"

# Wine neither opens a console nor leaves a program running behind cmd, so the
# header is the evidence for both.
subsystems_are_right() {
	llvm-objdump -p steplab.exe | grep 'Subsystem.*Windows GUI'
	llvm-objdump -p steplab.com | grep 'Subsystem.*Windows CUI'
}

imports_only_system_libraries() {
	llvm-objdump -p steplab.exe steplab.com | sed -n 's/.*DLL Name: //p' >imports.txt
	[ -s imports.txt ]
	fails grep -viE '^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$' imports.txt
}

has_resources() {
	local program
	for program in steplab.exe steplab.com; do
		winres extract --dir "$program.resources" "$program"
		grep -F '"dpi-awareness": "per monitor v2"' "$program.resources/winres.json"
		grep -F "\"ProductVersion\": \"$VERSION\"" "$program.resources/winres.json"
		identify "$program.resources"/*.ico | grep 256x256
	done
}

figures_match_linux() {
	local arguments
	unpack_tarball linux
	linux/steplab compare --fps 45 --strategy fixed --jitter 5ms --log capture.csv
	for arguments in "compare" "compare --format json --jitter 3ms --delay 7ms --step-cost 2ms --seed 9" \
		"compare --format csv capture.csv" "tune --format json capture.csv"; do
		# shellcheck disable=SC2086 # Each is a list of words.
		diff <(linux/steplab $arguments) <(wine steplab.com $arguments)
	done
}

# Had cmd chosen steplab.exe, the error would wait in a message box.
cmd_runs_the_console_program() {
	timeout 30 wine cmd /c 'steplab compare >redirected.txt'
	wine steplab.com compare | cmp - redirected.txt
	exits_with 1 timeout 30 wine cmd /c 'steplab missing.csv 2>error.txt'
	grep missing.csv error.txt
}

error_shows_in_a_box() {
	launch timeout 60 wine steplab.exe missing.csv
	screenshot error
	xdotool key Return
	exits_with 1 wait "$pid"
}

need llvm zip
unzip -q "$(package_path windows-amd64.zip)"
verify "has the licences" has_documents . "The MinGW-w64 runtime"
verify "steplab.exe is a windowed program and steplab.com a console one" subsystems_are_right
verify "imports only Windows' own DLLs" imports_only_system_libraries
start_display
verify "has the icon, the version and a DPI-aware manifest" has_resources

start_wine
verify "the commands run" commands_work wine steplab.com
verify "compare and tune print the same bytes as on Linux" figures_match_linux
verify "cmd takes steplab to mean steplab.com, which redirects and sets the exit status" cmd_runs_the_console_program
verify "a start-up error shows in a message box" error_shows_in_a_box
verify "the window shows every scene" shows_every_scene window wine steplab.exe
verify "dragging the delay slider lengthens frames" slider_slows_frames wine steplab.exe
