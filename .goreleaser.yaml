# goreleaser release --snapshot --clean builds everything into dist/, and publishes nothing.
version: 2
project_name: llano

before:
  hooks:
    - sh -c 'mkdir -p completions && for shell in bash zsh fish powershell; do go run ./cmd/llano completion $shell > completions/llano.$shell || exit 1; done'
    - mv completions/llano.powershell completions/llano.ps1

builds:
  - main: ./cmd/llano
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - NOTICE
      - README.md
      - completions/*
      - dictionaries/*/licences/*
      - docs/*.md
      - examples/*.txt

checksum:
  name_template: checksums.txt

# The archives are published by hand.
release:
  disable: true
