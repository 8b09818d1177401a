# Writes LLVM 3.7 bitcode.
dxfold_add_library(dxfold-dxil-bitcode
  BitcodeFunction.cpp
  BitcodeModule.cpp
  LineTable.cpp
  PointerTypes.cpp
  ValueEnumerator.cpp
  LINK
  dxfold-support)
