# docs/building.md says what each job does.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
  # A new Paper can break a jar that has not changed.
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # Pinned, since each new clippy has new warnings.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25 }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/run --paper

  dist:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25 }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask dist --all-targets
      - run: ./gradlew --no-daemon wholeRuin -Pjar="$(echo dist/*.jar)"
      - uses: actions/upload-artifact@v4
        with: { name: jar, path: dist/*.jar, if-no-files-found: error }
      - uses: actions/upload-artifact@v4
        with: { name: whole-ruin, path: build/whole-ruin, if-no-files-found: error }

  system:
    needs: dist
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    steps:
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - uses: actions/download-artifact@v5
        with: { name: whole-ruin }
      - name: Play a ruin
        env:
          CLASSPATH: ${{ runner.os == 'Windows' && 'classes;*' || 'classes:*' }}
        run: java dev.quarryruins.bridge.WholeRuin
      - name: Play a ruin on musl
        if: matrix.runner == 'ubuntu-24.04'
        run: >
          docker run --rm --volume "$PWD:/ruin" --workdir /ruin eclipse-temurin:21-jre-alpine
          java -cp 'classes:*' dev.quarryruins.bridge.WholeRuin

  paper:
    needs: dist
    strategy:
      fail-fast: false
      matrix:
        include:
          - { minecraft: 1.21.4, java: 21 }
          - { minecraft: newest, java: 25 }
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "${{ matrix.java }}" }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v5
        with: { name: jar, path: dist }
      - name: Download Paper
        env:
          MINECRAFT: ${{ matrix.minecraft }}
          PROJECT: https://fill.papermc.io/v3/projects/paper
        run: |
          # PaperMC refuses a client that does not say who it is.
          get() { curl -fsSL --retry 3 -A "QuarryRuins ($GITHUB_SERVER_URL/$GITHUB_REPOSITORY)" "$@"; }
          if [ "$MINECRAFT" = newest ]; then
            # A snapshot or a release candidate has a hyphen.
            MINECRAFT=$(get "$PROJECT" | jq -r '.versions[][]' | grep -v -e - | sort -V | tail -n 1)
          fi
          download=$(get "$PROJECT/versions/$MINECRAFT/builds/latest" | jq -e '.downloads["server:default"]')
          get -o paper.jar "$(jq -r .url <<<"$download")"
          echo "$(jq -r .checksums.sha256 <<<"$download")  paper.jar" | sha256sum --check
      - run: cargo xtask smoke --server paper.jar --accept-eula

  cli:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        runner: [ubuntu-22.04, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked --path rust-core/cli --root installed
      - run: installed/bin/quarry demo
      - run: tar -czf "quarry-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C installed/bin .
      - uses: actions/upload-artifact@v4
        with: { name: "cli-${{ matrix.runner }}", path: quarry-*.tar.gz, if-no-files-found: error }

  release:
    if: github.ref_type == 'tag'
    needs: [test, system, paper, cli]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { name: jar }
      - uses: actions/download-artifact@v5
        with: { pattern: cli-*, merge-multiple: true }
      - name: Check that the tag is the version in Cargo.toml
        run: ls "QuarryRuins-${GITHUB_REF_NAME#v}.jar"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- *.jar *.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
