name: Wheels and tests
on:
  push: {branches: [main], tags: ["v*"]}
  pull_request:
  workflow_dispatch:
permissions: {contents: read}
jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-python@v7
        with: {python-version: "3.14"}
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v7
        with: {name: "wheels-${{ matrix.system }}", path: dist/*.whl, if-no-files-found: error}
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    env: {RULEWRIGHT_REQUIRE_BROWSER: "1"}
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-python@v7
        with: {python-version: "${{ matrix.python }}"}
      - run: python -m pip install ".[test]"
      - run: python -m playwright install --with-deps chromium
      - run: python -X utf8 -m pytest -n auto
