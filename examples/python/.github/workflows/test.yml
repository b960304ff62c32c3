name: Test
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.BRIDGE_CONFORMANCE_REPOSITORY }}
          path: .bridge-conformance
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install ./.bridge-conformance
      - run: pytest -n auto --bridge-markdown="$GITHUB_STEP_SUMMARY"
