include_directories(lib ${CMAKE_CURRENT_BINARY_DIR}/lib
  ${PROJECT_SOURCE_DIR}/llvm/lib ${PROJECT_BINARY_DIR}/llvm/lib)
dxfold_add_pch(clang-pch lib/Basic/ClangPCH.h)

# A library may depend only on those above it, and on those of llvm/.
add_subdirectory(lib/Basic)
add_subdirectory(lib/Lex)
add_subdirectory(lib/AST)
add_subdirectory(lib/Sema)
add_subdirectory(lib/RootSignature)
add_subdirectory(lib/Parse)
add_subdirectory(lib/CodeGen)
add_subdirectory(lib/Frontend)
add_subdirectory(lib/Driver)

add_subdirectory(tools/clang-dxc)
add_subdirectory(tools/dxfold-precompile)
add_subdirectory(tools/libdxfold)
