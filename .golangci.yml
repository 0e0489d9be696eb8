version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, unconvert, usestdlibvars, wastedassign]
  settings:
    errcheck:
      # What these print goes to a buffer whose flush is checked, or is a message that has nowhere else to go.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
