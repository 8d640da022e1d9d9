name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    outputs:
      publish: ${{ steps.pages.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/stackhouse
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/tools.sh') }}
      - name: Allow the tests a network namespace of their own
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install WebKit
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb
      # It fails where Pages is not set up. The tests then run, and nothing is published.
      - id: pages
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        continue-on-error: true
        uses: actions/configure-pages@v6
      - run: .ci/run all
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - if: github.ref_type == 'tag'
        name: Pack the site
        run: |
          ./dev package
          test -f "target/package/stackhouse-${GITHUB_REF_NAME#v}-site.zip" ||
            { echo "The tag must be v and the version in Cargo.toml."; exit 1; }
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: target/package/stackhouse-*-site.*

  publish:
    needs: test
    if: needs.test.outputs.publish == 'true'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  arena:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # An older system's build runs on newer ones too.
          - { runner: ubuntu-22.04, system: linux-x86_64 }
          - { runner: macos-15, system: macos-arm64 }
          - { runner: windows-2025, system: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - name: Build arena, have it play a game, and pack it
        env:
          SYSTEM: ${{ matrix.system }}
        run: |
          cargo +stable install --locked --path . --root built
          built/bin/arena play --game stacked --bots normal,normal --games 1
          cp LICENSE built/bin/
          tar -czf "arena-${GITHUB_REF_NAME#v}-$SYSTEM.tar.gz" -C built/bin .
      - uses: actions/upload-artifact@v7
        with:
          name: arena-${{ matrix.system }}
          path: arena-*.tar.gz

  release:
    needs: [test, arena]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - name: Publish the files, with this version's part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v version="${GITHUB_REF_NAME#v}" '/^## / { is_ours = $2 == version; next } is_ours' CHANGELOG.md >notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "Stackhouse ${GITHUB_REF_NAME#v}" --notes-file notes.md files/*
