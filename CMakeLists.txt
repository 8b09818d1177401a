cmake_minimum_required(VERSION 4.4)

# GCC is the default, unless the user or a parent project chose a compiler.
if(NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(CMAKE_CXX_COMPILER NAMES g++-16 g++)
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo or Debug")
endif()

# LLVM's package runs its configuration checks with the C compiler.
project(dxfold VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/LLVM.cmake)
include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

add_subdirectory(llvm)
add_subdirectory(clang)
if(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(test)
endif()

include(cmake/Package.cmake)
