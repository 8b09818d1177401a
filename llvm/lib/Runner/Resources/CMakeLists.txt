# The declarations and contents of buffers, textures and samplers.
dxfold_add_library(dxfold-runner-resources
  ResourceDecl.cpp
  ResourceStorage.cpp
  TextureLookup.cpp
  LINK
  dxfold-runner-support)
