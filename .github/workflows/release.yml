# On a tag such as v0.1.0: builds the downloads on Debian, tries each on its own system, and releases those that pass.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        preset: [windows, macos, portable]
    runs-on: ubuntu-latest
    container: node:20-bookworm # Debian 12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - if: matrix.preset == 'macos'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/install-packages ${{ matrix.preset }}
      - run: cmake --workflow --preset ${{ matrix.preset }}
      - uses: actions/upload-artifact@v4
        with:
          name: built-${{ matrix.preset }}
          path: |
            build/${{ matrix.preset }}/puri-*.zip
            build/${{ matrix.preset }}/puri-*.tar.gz
            build/${{ matrix.preset }}/puri.exe
          if-no-files-found: error

  check:
    needs: build
    if: ${{ !cancelled() }} # one system's failure does not hold the others back
    strategy:
      fail-fast: false
      matrix:
        include:
          - { preset: windows, runner: windows-latest, program: puri.exe }
          - { preset: macos, runner: macos-latest, program: puri }
          - { preset: portable, runner: ubuntu-22.04, program: puri }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: built-${{ matrix.preset }}
          path: download
      # The C++ compiler is the runner's own: MinGW's g++, Apple's Clang, or GCC.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: cmake -E tar xf download/puri-*
      - run: python tests/download/check_download.py puri-*/${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: checked-${{ matrix.preset }}
          path: download

  publish:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: checked-*
          merge-multiple: true
          path: checked
      # With no file at all, the pattern names none, and no release is made.
      - run: gh release create "$GITHUB_REF_NAME" checked/* --verify-tag --generate-notes --notes "$NOTES"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: >-
            [How to install](${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs/installing.md) ·
            [설치 방법](${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs/installing.ko.md).
            Each archive holds the licences of the libraries in its program. Those of puri.exe are in the archive for Windows.
