# Reads a DXIL container.
dxfold_add_library(dxfold-runner-loader
  InterfaceLoader.cpp
  RootSignatureLoader.cpp
  ShaderLoader.cpp
  LINK
  dxfold-runner-resources)
