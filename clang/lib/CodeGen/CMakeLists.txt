# The steps around Clang's CodeGen, and the expansion of intrinsics.
dxfold_add_library(dxfold-codegen
  BuiltinCall.cpp
  ComponentList.cpp
  ComputeInputs.cpp
  DescriptorSlots.cpp
  DescriptorUses.cpp
  EntryAttributes.cpp
  EntryWrapper.cpp
  ExpandArithmetic.cpp
  ExpandBuffers.cpp
  ExpandBuiltins.cpp
  ExpandPixels.cpp
  ExpandRayQueries.cpp
  ExpandTextures.cpp
  ExpandWaves.cpp
  GenerateModule.cpp
  HandleTypes.cpp
  LowerVariables.cpp
  ShaderInterface.cpp
  VulkanInterface.cpp
  PCH clang-pch
  LINK
  dxfold-rootsignature
  dxfold-sema
  dxfold-signatures
  dxfold-utils)
