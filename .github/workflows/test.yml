name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  # The notices are made on Linux for all three systems, as the script needs GNU sed.
  notices:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - shell: bash
        run: |
          # shellcheck disable=SC1091
          source .ci/machine.sh
          notices x86_64-unknown-linux-gnu >NOTICES-Linux.txt
          notices x86_64-pc-windows-msvc >NOTICES-Windows.txt
          notices aarch64-apple-darwin >NOTICES-macOS.txt
      - uses: actions/upload-artifact@v4
        with:
          name: notices
          if-no-files-found: error
          path: NOTICES-*.txt

  test:
    needs: notices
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
      - uses: actions/download-artifact@v4
        with:
          name: notices
      # An artifact's own files lose their run bit, so the programs go into an archive first.
      - shell: bash
        working-directory: target/release
        run: |
          cp "../../NOTICES-$RUNNER_OS.txt" NOTICES.txt
          if [[ $RUNNER_OS == Windows ]]; then
            7z a ../../tictactoe-Windows.zip tictactoe.exe tictactoe-text.exe NOTICES.txt
          else
            tar -czf "../../tictactoe-$RUNNER_OS.tar.gz" tictactoe tictactoe-text NOTICES.txt
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: tictactoe-${{ runner.os }}
          if-no-files-found: error
          path: tictactoe-${{ runner.os }}.*
