# Parses and verifies root signatures.
dxfold_add_library(dxfold-rootsignature
  CompileRootSignature.cpp
  RootSignatureParser.cpp
  RootSignatureVerifier.cpp
  PCH clang-pch
  LINK
  dxfold-basic)
