# The functions that define the project's libraries and commands.

include(${CMAKE_CURRENT_LIST_DIR}/Layering.cmake)

# What clang-tidy needs in order to parse the sources.
add_custom_target(dxfold-lint-prerequisites)

# Defines a precompiled header, which other targets select with the keyword PCH.
function(dxfold_add_pch name header)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(${name} OBJECT ${source})
  target_precompile_headers(${name} PRIVATE ${header})
  add_dependencies(dxfold-lint-prerequisites ${name})
endfunction()

# In a unity build, a target has one translation unit for the sources that use the namespace
# clang and one for the others, because names such as Type are ambiguous with llvm's.
function(dxfold_set_unity_groups name)
  set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} directive REGEX "^using namespace clang;")
    if(directive)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP clang)
    else()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP llvm)
    endif()
  endforeach()
endfunction()

# dxfold_configure_target(name sources... [PCH target] [LINK libraries...])
function(dxfold_configure_target name)
  cmake_parse_arguments(ARG "" "PCH" "LINK" ${ARGN})
  if(NOT ARG_PCH)
    set(ARG_PCH llvm-pch)
  endif()
  target_sources(${name} PRIVATE ${ARG_UNPARSED_ARGUMENTS})
  dxfold_set_unity_groups(${name} ${ARG_UNPARSED_ARGUMENTS})
  get_target_property(type ${name} TYPE)
  if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
    target_link_libraries(${name} PUBLIC ${ARG_LINK})
  else()
    target_link_libraries(${name} PRIVATE ${ARG_LINK})
  endif()
  dxfold_check_layering(${name} SOURCES ${ARG_UNPARSED_ARGUMENTS} LINK ${ARG_LINK})
  target_precompile_headers(${name} REUSE_FROM ${ARG_PCH})
endfunction()

# dxfold_add_library(name sources... [PCH target] [LINK libraries...])
function(dxfold_add_library name)
  add_library(${name} STATIC)
  dxfold_configure_target(${name} ${ARGN})
  # Headers are included by their path below clang/lib or llvm/lib.
  string(REGEX REPLACE "^(.*/(clang|llvm)/lib)/.*" "\\1" base_directory
    ${CMAKE_CURRENT_SOURCE_DIR})
  file(GLOB headers CONFIGURE_DEPENDS *.h)
  target_sources(${name} PUBLIC FILE_SET HEADERS BASE_DIRS ${base_directory} FILES ${headers})
  set_target_properties(${name} PROPERTIES VERIFY_INTERFACE_HEADER_SETS ${PROJECT_IS_TOP_LEVEL})
endfunction()

# dxfold_add_tool(name sources... [PCH target] [LINK libraries...])
#
# The executable is static and not position-independent, so that it starts
# without relocations and runs when copied alone.
function(dxfold_add_tool name)
  add_executable(${name})
  dxfold_configure_target(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE llvm-static)
  if(DXFOLD_SANITIZE)
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/llvm/lib/Support/Sanitizers.cpp)
  else()
    target_link_options(${name} PRIVATE -static)
  endif()
endfunction()

# dxfold_add_tablegen(target input.td output.inc flags...)
function(dxfold_add_tablegen target input output)
  add_custom_command(OUTPUT ${output}
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen ${ARGN} --write-if-changed
      -I ${LLVM_INCLUDE_DIRS} -I ${CMAKE_CURRENT_SOURCE_DIR}
      ${CMAKE_CURRENT_SOURCE_DIR}/${input} -o ${output} -d ${output}.d
    DEPENDS ${input}
    DEPFILE ${CMAKE_CURRENT_BINARY_DIR}/${output}.d)
  add_custom_target(${target}-tablegen DEPENDS ${output})
  add_dependencies(${target} ${target}-tablegen)
  add_dependencies(dxfold-lint-prerequisites ${target}-tablegen)
endfunction()
