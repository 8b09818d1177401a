# The passes that add DXIL's bindings, flags and metadata to legal code.
dxfold_add_library(dxfold-dxil-finalize
  AssignBindings.cpp
  Downgrade.cpp
  FinalizeHandles.cpp
  Metadata.cpp
  RecordTypes.cpp
  ShaderFlags.cpp
  SignatureMetadata.cpp
  SignatureUse.cpp
  LINK
  dxfold-dxil-bitcode
  dxfold-model)
