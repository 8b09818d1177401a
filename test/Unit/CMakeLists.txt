# Without GoogleTest, lit.local.cfg reports each source file as a skipped test.
find_package(GTest CONFIG)
if(NOT GTest_FOUND)
  file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/lit.site.cfg.py)
  return()
endif()

add_executable(UnitTests)
dxfold_configure_target(UnitTests
  AddressTest.cpp
  CommandLineTest.cpp
  DigestTest.cpp
  LayoutTest.cpp
  PackingTest.cpp
  LINK dxfold-driver llvm-static GTest::gtest_main)
target_include_directories(UnitTests PRIVATE
  ${PROJECT_SOURCE_DIR}/clang/lib ${PROJECT_SOURCE_DIR}/llvm/lib ${PROJECT_BINARY_DIR}/llvm/lib)
set_target_properties(UnitTests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
# GCC warns about a fixture in an anonymous namespace if its file is included by another.
set_target_properties(UnitTests PROPERTIES UNITY_BUILD OFF)
