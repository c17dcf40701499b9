name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  versions:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the version of the package and of the crate
        run: |
          test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
          grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  binaries:
    needs: versions
    strategy:
      matrix:
        include:
          # A binary needs a glibc as new as its builder's, so Linux builds in an older container.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, image: "rust:bullseye" }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm, image: "rust:bullseye" }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: x86_64-pc-windows-msvc, runner: windows-2022, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image }}
    env:
      BINARY: target/release/crosier${{ matrix.suffix }}
      NAME: crosier-${{ github.ref_name }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo +stable build --release --locked --package crosier
      - name: It searches the same nodes as on every other machine
        run: |
          "$BINARY" bench | grep "^bench nodes $(tr -cd 0-9 < tests/fixtures/bench.json) "
      - name: Pack it with its licences
        run: |
          mkdir "$NAME" archives
          cp "$BINARY" LICENSE-* NOTICE.md "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: binary-${{ matrix.target }}
          path: archives

  github:
    needs: [test, binaries]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: binary-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes crosier-*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  # The build runs other people's code, so it is kept apart from the job that may publish.
  package:
    needs: versions
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: npm pkg set "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" && npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: crosier-*.tgz

  npm:
    needs: [test, binaries, package]
    runs-on: ubuntu-24.04
    # With trusted publishing, npm takes GitHub's proof of this workflow in place of a token.
    permissions:
      id-token: write
    steps:
      # Trusted publishing needs npm 11.5.1 or later, which Node 24 has.
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/download-artifact@v4
        with:
          name: package
      - run: npm publish ./crosier-*.tgz

  crate:
    needs: [test, binaries]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: cargo publish --locked --package crosier
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
