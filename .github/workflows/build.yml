# Tests every push on three systems. A version tag also builds the packages,
# runs each on its own system and attaches them to a release.
name: build

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          check-latest: true
      - if: runner.os != 'Windows'
        run: make test
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          install: make
      - if: runner.os == 'Windows'
        shell: msys2 {0}
        run: make test

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # Debian 12, since a newer glibc would raise the one the tarball needs.
          - os: ubuntu-latest
            container: golang:1.27-bookworm
            targets: tarball deb-rpm windows
          - os: macos-latest
            targets: macos
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      VERSION: ${{ github.ref_name }}
      # Git distrusts the checkout in a container, where another user owns it.
      GOFLAGS: -buildvcs=false
    steps:
      - uses: actions/checkout@v6
      - if: ${{ !matrix.container }}
        uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          check-latest: true
      - run: packaging/dist.sh ${{ matrix.targets }}
      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.os }}
          path: dist/steplab-*
          if-no-files-found: error

  smoke:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    env:
      VERSION: ${{ github.ref_name }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: packaging/smoke.sh

  release:
    needs: [test, smoke]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: packaging/checksums.sh
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
