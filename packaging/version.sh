#!/usr/bin/env bash
# Prints the version to stamp: $VERSION, else the tag on HEAD, else 0.1.0-dev.
set -euo pipefail

cd "$(dirname "$0")"
version=${VERSION:-$(git describe --tags --exact-match --match 'v[0-9]*' 2>/dev/null || echo 0.1.0-dev)}
version=${version#v}

# Any semantic version has a form that deb, rpm, Windows and macOS accept.
semantic='^[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.]+)?$'
if ! [[ $version =~ $semantic ]]; then
	echo "version.sh: $version is not a version such as 1.2.3 or 1.2.3-rc.1" >&2
	exit 1
fi
echo "$version"
