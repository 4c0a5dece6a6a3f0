name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      # A snapshot that differs fails, and so does one that is missing.
      INSTA_UPDATE: "no"
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo +stable test --locked
      - name: Windows PowerShell reads the Japanese completions and JSON
        if: runner.os == 'Windows'
        shell: powershell
        run: |
          [Console]::OutputEncoding = [Text.Encoding]::GetEncoding(932)
          $program = 'target\debug\sudoku-trace.exe'
          & $program completions powershell --lang ja | Out-String | Invoke-Expression
          $offered = (TabExpansion2 'sudoku-trace expl' 17).CompletionMatches.CompletionText
          if ($offered -notcontains 'explain') { throw 'explain is not completed' }
          $checked = & $program check src\tests\samples\homework\answer.c --json --lang ja | ConvertFrom-Json
          if ($checked.verdict -ne 'correct') { throw 'the JSON was misread' }
