name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # .ci/run expects Debian and root. --init reaps the processes that the tests kill.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # One check installs from this repository by its git URL.
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - name: Get Discord's OpenAPI description, against which a test checks the bot's calls
        run: >-
          curl --fail --silent --show-error --create-dirs -o ../shared/data/discord-openapi.json
          https://raw.githubusercontent.com/discord/discord-api-spec/74fda0fad044407ea280043a03ffc9bc64c4e49e/specs/openapi.json
      - run: .ci/run

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        database: [sqlite, postgresql]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: scripts/uv run --frozen python scripts/compose_trial.py ${{ matrix.database }}

  publish:
    if: github.ref_type == 'tag'
    needs: [checks, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: The tag is the version in pyproject.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - uses: docker/setup-qemu-action@v4
      - uses: docker/setup-buildx-action@v4
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ secrets.GITHUB_TOKEN }}
      - id: names
        uses: docker/metadata-action@v6
        with:
          images: ghcr.io/${{ github.repository }}
          tags: type=pep440,pattern={{version}}
      - uses: docker/build-push-action@v7
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
