#!/usr/bin/env bash
# Usage: check.sh [build|lint|tarball|deb-rpm|windows|macos|scenes|docker|module]...
# Builds the packages and checks them, printing PASS or FAIL for each claim.
# With no argument it does all of the above; without "build" it checks the
# packages that dist/ already has. Logs and screenshots go to .tools/check/.
# Run it as root on x86-64 Debian.
. "$(dirname "$0")/lib.sh"

all="build lint tarball deb-rpm windows macos scenes docker module"
checks=${*:-$all}
for name in $checks; do
	[[ " $all " == *" $name "* ]] || die "unknown check $name: choose from $all"
done
[ "$(uname -sm)" = "Linux x86_64" ] || die "the checks run on x86-64 Linux; elsewhere, use packaging/smoke.sh"

# Each check reports on descriptor 3, and everything else goes to its log.
for name in $checks; do
	export RESULTS=$tools/check/$name
	rm -rf "$RESULTS"
	mkdir -p "$RESULTS"
	"packaging/checks/$name.sh" 3>&1 >"$RESULTS/log.txt" 2>&1 </dev/null || {
		echo "FAIL $name: stopped early"
		tail -n 15 "$RESULTS/log.txt" | sed 's/^/     /'
	}
done | tee "$work/report"

passed=$(grep -c ^PASS "$work/report" || true)
failed=$(grep -c ^FAIL "$work/report" || true)
echo "$passed passed and $failed failed in $SECONDS s. Logs and screenshots: ${tools#"$root"/}/check/"
[ "$failed" = 0 ]
