# A tag such as v1.2.3 builds all three systems, and attaches them to a release.
# Run by hand, it builds the same files and publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux-and-windows:
    runs-on: ubuntu-24.04
    container: debian:12 # whose compilers the size limit was measured with
    steps:
      - name: Install what the image lacks
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates curl git make
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
      - name: Check that the tag is the Makefile's version
        if: github.ref_type == 'tag'
        run: grep -Fx "VERSION := ${GITHUB_REF_NAME#v}" Makefile
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: linux-and-windows
          path: dist/numberhunt*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make app
      - name: Check that it starts, and replays as on other systems
        run: |
          game='dist/Number Hunt.app/Contents/MacOS/numberhunt'
          "$game" --version
          for replay in game/replay/testdata/*.json; do "$game" replay "$replay" --verify; done
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/*.zip
          if-no-files-found: error

  publish:
    needs: [linux-and-windows, macos]
    # It waits for the Mac's download, but goes ahead without it.
    if: ${{ !cancelled() && github.event_name == 'push' && needs.linux-and-windows.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum numberhunt* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --title "Number Hunt ${GITHUB_REF_NAME#v}" numberhunt* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
