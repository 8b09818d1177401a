# IR transformations that the passes of several phases share.
dxfold_add_library(dxfold-utils
  Cleanup.cpp
  CopyLowering.cpp
  HandleUtils.cpp
  PointerMerges.cpp
  SimplifyOp.cpp
  UnrollHints.cpp
  LINK
  dxfold-analysis)
