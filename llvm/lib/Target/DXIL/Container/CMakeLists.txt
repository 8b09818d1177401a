# Writes and signs the DXIL container.
dxfold_add_library(dxfold-dxil-container
  Container.cpp
  DebugInfo.cpp
  Digest.cpp
  Reflection.cpp
  SignatureWriter.cpp
  LINK
  dxfold-dxil-finalize)
