#!/usr/bin/env bash
# Builds every package, for the other checks to use.
. "$(dirname "$0")/lib/check.sh"

sums_match() {
	cd "$dist"
	sha256sum --check SHA256SUMS
	[ "$(wc -l <SHA256SUMS)" = 6 ]
}

verify "every package builds" "$root/packaging/dist.sh"
verify "SHA256SUMS matches all six" sums_match
