#!/usr/bin/env bash
# Usage: build.sh OUT [--static] [--dialogs] [LINKER-FLAG]...
# Compiles a release binary for $GOOS and $GOARCH with the version stamped in.
#   --static   links in the binding's own SDL instead of using the system's
#   --dialogs  shows a fatal error in a message box too
. "$(dirname "$0")/lib.sh"

cli=$(go list -m)/internal/cli
tags=
ldflags="-s -w -X $cli.version=$VERSION"
for option in "${@:2}"; do
	case $option in
	--static) tags=static ;;
	--dialogs) ldflags+=" -X $cli.dialogs=on" ;;
	*) ldflags+=" $option" ;;
	esac
done
CGO_ENABLED=1 go build -trimpath -tags "$tags" -ldflags "$ldflags" -o "$1" .
