# One compilation, from source to outputs.
dxfold_add_library(dxfold-frontend
  BackEndDiagnostics.cpp
  Compilation.cpp
  PaddingWarning.cpp
  PCH clang-pch
  LINK
  dxfold-codegen
  dxfold-dxil-container
  dxfold-dxil-disassembler
  dxfold-parse
  dxfold-passes
  dxfold-spirv)
target_link_libraries(dxfold-frontend PRIVATE dxfold-embedded)

file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/hlsl-headers/*.hlsli)
foreach(bits 16 32)
  add_custom_command(OUTPUT hlsl-${bits}.pch
    COMMAND dxfold-precompile ${PROJECT_SOURCE_DIR}/hlsl-headers ${bits} hlsl-${bits}.pch
    DEPENDS dxfold-precompile ${headers})
  list(APPEND pch_files ${CMAKE_CURRENT_BINARY_DIR}/hlsl-${bits}.pch)
endforeach()
# ccache does not hash the files that #embed reads, so this target does not use it.
add_library(dxfold-embedded STATIC EmbeddedLibrary.cpp)
set_target_properties(dxfold-embedded PROPERTIES CXX_COMPILER_LAUNCHER "")
set_source_files_properties(EmbeddedLibrary.cpp PROPERTIES
  OBJECT_DEPENDS "${pch_files}"
  COMPILE_OPTIONS "--embed-dir=${CMAKE_CURRENT_BINARY_DIR};$<$<CXX_COMPILER_ID:Clang>:-Wno-c23-extensions>")
