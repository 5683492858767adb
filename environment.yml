# The tools that the Python and web builds need, and their tests. `scripts/setup tools` installs them in build/tools.
name: gridsmith
channels:
  - conda-forge
dependencies:
  # The wheel
  - python=3.12
  - nanobind=2.12
  - scikit-build-core=1.1
  - python-build
  - pip
  - numpy
  # Its tests, linters and notebook
  - pytest
  - hypothesis
  - jsonschema
  - ruff=0.16
  - mypy=1.20
  - matplotlib-base
  - nbclient
  - ipykernel
  - tqdm
  # WebAssembly
  - emscripten=4.0.9
