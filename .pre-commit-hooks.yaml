# Hooks for pre-commit. They run the admit that is on the PATH; docs/ci.md shows how to use them.
- id: admit-check
  name: admit check
  description: Checks changed manifests against the policies named in args.
  entry: admit check --quiet
  language: system
  files: \.(ya?ml|json)$
  exclude: (^|/)(\.[^/]*(/|$)|admit-fixtures/)|\.test\.ya?ml$
  # One batch, so that a Namespace or CRD exists for the manifests that follow it.
  require_serial: true

# A policy means little without its binding, so these two take folders in args, not changed files.
- id: admit-lint
  name: admit lint
  description: Lints the policies under the paths in args.
  entry: admit lint
  args: [.]
  language: system
  files: \.(ya?ml|json)$
  pass_filenames: false

- id: admit-test
  name: admit test
  description: Runs the policy tests under the paths in args, or in the whole repository.
  entry: admit test
  language: system
  files: \.(ya?ml|json)$
  pass_filenames: false
