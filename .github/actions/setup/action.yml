name: Set up
description: Node and Rust, with what earlier runs built. The project's scripts get the rest.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
    # A fixed version, because each new clippy brings new warnings.
    - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      shell: bash
    - uses: actions/cache@v4
      with:
        key: ${{ github.job }}-${{ hashFiles('Cargo.lock') }}
        restore-keys: ${{ github.job }}-
        path: |
          ~/.cache/crosier
          ~/.cargo/registry
          target
