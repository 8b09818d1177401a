# Compile options, diagnostics and Clang's description of the target.
dxfold_add_library(dxfold-basic
  DiagnosticReporter.cpp
  HLSLTarget.cpp
  SourceDiagnostics.cpp
  PCH clang-pch
  LINK
  dxfold-model)
