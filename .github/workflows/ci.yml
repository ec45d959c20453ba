name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  UV_PYTHON: "3.11"

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: bash .ci/run

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { name: linux, runner: ubuntu-24.04 }
          - { name: windows, runner: windows-latest }
          - { name: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - if: matrix.name == 'linux'
        uses: mamba-org/setup-micromamba@v2
      - if: matrix.name == 'linux'
        name: Build and play
        run: uv run python -m tools.release.build_linux
      - if: matrix.name != 'linux'
        name: Build and play
        run: |
          uv run pyinstaller build.spec
          uv run python -m tools.release.try_build dist/wits-arcade*
      - if: matrix.name == 'macos'
        name: Pack, which keeps the file executable
        run: tar -czf dist/wits-arcade-macos.tar.gz -C dist wits-arcade -C ../assets licences
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            dist/*.tar.gz
            dist/*.exe
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum wits-arcade* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes wits-arcade* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
