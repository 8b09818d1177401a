set(wrapper_sources
  WrapConstantFolding.cpp
  WrapDeclarations.cpp
  WrapDisabledAnalyses.cpp
  WrapExpressions.cpp
  WrapPreprocessor.cpp
  WrapStatements.cpp)

# Preprocesses and parses a shader with Clang, using HLSL's semantic rules.
dxfold_add_library(dxfold-parse
  ClangInstance.cpp
  InputLimits.cpp
  Preprocess.cpp
  ${wrapper_sources}
  PCH clang-pch
  LINK
  dxfold-sema)
target_link_libraries(dxfold-parse PUBLIC clang-static)

# Pass --wrap for each mangled symbol in the wrappers' sources.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${wrapper_sources})
foreach(source IN LISTS wrapper_sources)
  file(READ ${source} contents)
  string(REGEX MATCHALL "_ZN[A-Za-z0-9_]+" symbols "${contents}")
  list(TRANSFORM symbols PREPEND "LINKER:--wrap=")
  target_link_options(dxfold-parse INTERFACE ${symbols})
endforeach()
