# conda env create -f environment.yml
name: nnbook
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - pip
  # The tested versions of every dependency, and nnbook itself from this directory.
  - pip:
      - -r constraints/constraints.txt
      - -e .
