# The passes that remove what the targets cannot express.
dxfold_add_library(dxfold-legalize
  LegalizeAddresses.cpp
  LegalizeControlFlow.cpp
  LegalizeInstructions.cpp
  LegalizeOps.cpp
  WidenIntegers.cpp
  LINK
  dxfold-utils)
