# Diagnostics, internal names and tracing, which all of the compiler uses.
dxfold_add_library(dxfold-support
  DiagnosticTable.cpp
  Diagnostics.cpp
  Sanitizers.cpp)
