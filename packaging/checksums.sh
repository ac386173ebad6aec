#!/usr/bin/env bash
# Writes dist/SHA256SUMS for the packages in dist/, and prints it.
set -euo pipefail

cd "$(dirname "$0")/../dist"
if command -v sha256sum >/dev/null; then
	sha256sum steplab-*
else
	shasum -a 256 steplab-*
fi | tee SHA256SUMS
