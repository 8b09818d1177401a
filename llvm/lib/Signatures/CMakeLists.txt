# The inputs and outputs of graphics stages, and their packing.
dxfold_add_library(dxfold-signatures
  AttributeEvaluation.cpp
  Semantics.cpp
  SignaturePacking.cpp
  StageIO.cpp
  LINK
  dxfold-model)
