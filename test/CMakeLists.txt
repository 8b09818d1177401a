configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_subdirectory(Unit)

# CTest runs each directory of the lit suite as one test.
file(GLOB entries RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS [A-Z]*)
foreach(entry IN LISTS entries)
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${entry})
    add_test(NAME ${entry}
      COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit -sv ${CMAKE_CURRENT_BINARY_DIR}/${entry})
    # lit already uses every core.
    set_tests_properties(${entry} PROPERTIES RUN_SERIAL ON)
  endif()
endforeach()

# Driver/package.test builds this file against an installed copy. This target only
# provides its compile flags to clang-tidy.
add_library(dxfold-library-test OBJECT EXCLUDE_FROM_ALL Driver/Inputs/library.cpp)
target_include_directories(dxfold-library-test PRIVATE ${PROJECT_SOURCE_DIR}/clang/tools/libdxfold)

add_library(dxfold-tidy-scope MODULE EXCLUDE_FROM_ALL Tools/TidyScopePlugin.cpp)
target_precompile_headers(dxfold-tidy-scope REUSE_FROM clang-pch)
set_target_properties(dxfold-tidy-scope PROPERTIES PREFIX "")
add_dependencies(dxfold-lint-prerequisites dxfold-tidy-scope)
