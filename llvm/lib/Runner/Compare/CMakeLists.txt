# Compares two builds of a shader on random inputs.
dxfold_add_library(dxfold-runner-compare
  BuildComparison.cpp
  RandomInputs.cpp
  LINK
  dxfold-runner-interpreter)
