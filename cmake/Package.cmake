# cmake --install, find_package(dxfold) and cpack.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The symbolic link named clang is not installed, since it would shadow the system's clang.
install(TARGETS clang-dxc dxil-run dxfold EXPORT dxfoldTargets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/dxfold)
write_basic_package_version_file(dxfoldConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(EXPORT dxfoldTargets NAMESPACE dxfold:: DESTINATION ${package_directory})
install(FILES cmake/dxfoldConfig.cmake cmake/dxfoldShaders.cmake
  ${PROJECT_BINARY_DIR}/dxfoldConfigVersion.cmake DESTINATION ${package_directory})

# A project that adds this one as a subdirectory can use the same names.
add_executable(dxfold::clang-dxc ALIAS clang-dxc)
add_library(dxfold::dxfold ALIAS dxfold)
include(cmake/dxfoldShaders.cmake)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "An HLSL compiler that takes dxc's arguments")
  set(CPACK_PACKAGE_CONTACT "The dxfold project")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.36), zlib1g, libzstd1")
  include(CPack)
endif()
