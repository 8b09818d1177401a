# The SPIR-V writer.
find_file(SPIRV_HEADER spirv/unified1/spirv.hpp REQUIRED)
find_library(SPIRV_TOOLS libSPIRV-Tools.a REQUIRED)

dxfold_add_library(dxfold-spirv
  BufferTypes.cpp
  DescriptorBindings.cpp
  EmitArithmetic.cpp
  EmitBuffers.cpp
  EmitDescriptors.cpp
  EmitImages.cpp
  EmitRayQueries.cpp
  EmitStages.cpp
  EmitStageVariables.cpp
  Emitter.cpp
  EmitWaves.cpp
  ImageTypes.cpp
  Interlock.cpp
  Locations.cpp
  ModuleBuilder.cpp
  SPIRVWriter.cpp
  Structurizer.cpp
  LINK
  dxfold-normalize)
target_link_libraries(dxfold-spirv PUBLIC ${SPIRV_TOOLS})
