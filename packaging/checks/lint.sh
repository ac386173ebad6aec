#!/usr/bin/env bash
# Checks the scripts and the workflow without running them.
. "$(dirname "$0")/lib/check.sh"

need shellcheck
cd "$root"
shopt -s globstar
verify "shellcheck passes the scripts" shellcheck packaging/**/*.sh bench/*.sh docs/pictures/*.sh .ci/run
verify "actionlint passes the workflow" actionlint .github/workflows/*.yml
