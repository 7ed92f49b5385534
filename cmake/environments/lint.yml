channels: [conda-forge]
dependencies:
  - clang=22
  - clangxx=22
  - clang-tools=22
  - python=3.12
  - mypy
  - ruff
  - shellcheck
