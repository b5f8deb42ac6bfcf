name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 test --locked
      - run: cargo +1.95 build --locked --release
      - uses: actions/upload-artifact@v4
        with:
          name: tictactoe-${{ runner.os }}
          if-no-files-found: error
          path: |
            target/release/tictactoe
            target/release/tictactoe-text
            target/release/tictactoe.exe
            target/release/tictactoe-text.exe
