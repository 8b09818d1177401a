# The representation of scalars, and the construction of errors.
dxfold_add_library(dxfold-runner-support
  ScalarFormat.cpp)
