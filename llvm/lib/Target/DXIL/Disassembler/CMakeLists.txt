# Reads a finalized DXIL module and prints it.
dxfold_add_library(dxfold-dxil-disassembler
  Disassembly.cpp
  InterfaceReader.cpp
  LINK
  dxfold-model)
