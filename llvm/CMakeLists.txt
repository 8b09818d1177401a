include_directories(${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
dxfold_pch(llvm-pch Support/Precompiled.h)

add_subdirectory(Support)
add_subdirectory(Model)
add_subdirectory(Ops)
add_subdirectory(Transforms)
add_subdirectory(Plugin)
add_subdirectory(Runner)
