name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # Makes everything that a release has, without releasing it.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: bash .ci/run

  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      matrix:
        include:
          - { name: linux, runner: ubuntu-24.04 }
          - { name: windows, runner: windows-latest }
          - { name: macos-apple-silicon, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - if: matrix.name == 'linux'
        uses: mamba-org/setup-micromamba@v3
      - if: matrix.name == 'linux'
        name: Build and play
        run: uv run python -m tools.release.build_linux
      - if: matrix.name == 'windows'
        name: Build and play
        run: |
          uv run pyinstaller build.spec
          uv run python -m tools.release.try_build dist/wits-arcade.exe
      - if: runner.os == 'macOS'
        name: Build, play and pack
        # ditto keeps the app's links and permissions, without which it would not start.
        run: |
          uv run --managed-python pyinstaller build.spec
          uv run --managed-python python -m tools.release.try_build "$APP/Contents/MacOS/wits-arcade"
          ditto -c -k --keepParent "$APP" "dist/wits-arcade-${{ matrix.name }}.zip"
        env:
          APP: dist/Wits Arcade.app
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: |
            dist/*.tar.gz
            dist/*.exe
            dist/*.zip
          if-no-files-found: error

  library-sources:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: uv run python -m tools.release.copyleft
      - uses: actions/upload-artifact@v6
        with:
          name: library-sources
          path: dist/*.tar
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [build, library-sources]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum wits-arcade* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes wits-arcade* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
