# Folds accesses through resource pointers into buffer operations.
dxfold_add_library(dxfold-fold
  BufferAccess.cpp
  LogicalOffset.cpp
  ResourceAccess.cpp
  UpstreamIR.cpp
  LINK
  dxfold-utils)
