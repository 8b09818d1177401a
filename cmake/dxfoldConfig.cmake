# find_package(dxfold): dxfold::dxfold, dxfold::clang-dxc and dxfold_add_shaders().

include(${CMAKE_CURRENT_LIST_DIR}/dxfoldTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/dxfoldShaders.cmake)
