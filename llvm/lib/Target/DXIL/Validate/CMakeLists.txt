# Checks the rules of the DXIL validator.
dxfold_add_library(dxfold-dxil-validate
  CheckCode.cpp
  CheckDeclarations.cpp
  LINK
  dxfold-dxil-bitcode
  dxfold-model)
