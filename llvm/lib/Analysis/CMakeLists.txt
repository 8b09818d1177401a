# Queries on IR that change nothing: addresses, access paths and dependencies.
dxfold_add_library(dxfold-analysis
  AccessPath.cpp
  Address.cpp
  BackwardSlice.cpp
  FoldedForm.cpp
  MemoryState.cpp
  LINK
  dxfold-model)
