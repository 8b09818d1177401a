# The pipelines, the pass runner and the verifier of IR forms.
dxfold_add_library(dxfold-passes
  PassRunner.cpp
  PassPipeline.cpp
  VerifyForm.cpp
  LINK
  dxfold-dxil-finalize
  dxfold-dxil-validate
  dxfold-legalize
  dxfold-optimize
  dxfold-signatures)
