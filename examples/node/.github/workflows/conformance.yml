name: Conformance
on: [push, pull_request]
permissions:
  contents: read

jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.BRIDGE_CONFORMANCE_REPOSITORY }}
          path: .bridge-conformance
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: ./.bridge-conformance
        id: conformance
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: conformance
          path: ${{ steps.conformance.outputs.reports }}
