name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
    - run: apt-get update -qq && apt-get install -qq --no-install-recommends git ca-certificates curl bzip2
    - uses: actions/checkout@v4
    - run: git config --global --add safe.directory '*'
    # The end-to-end tests install kube-apiserver, etcd, kubectl and helm with it.
    - uses: mamba-org/setup-micromamba@v2
      with:
        micromamba-binary-path: /usr/local/bin/micromamba
    - run: bash .ci/run
