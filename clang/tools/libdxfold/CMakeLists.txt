# libdxfold links the same objects as clang-dxc, and exports only dxfold.h.
add_library(dxfold SHARED)
dxfold_configure_target(dxfold libdxfold.cpp LINK dxfold-driver llvm-static)
target_link_options(dxfold PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Exports.map
  LINKER:--no-undefined)
target_include_directories(dxfold INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(dxfold PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/dxfold.h
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
