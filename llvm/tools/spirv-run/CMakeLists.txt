# Only the tests use spirv-run. It is linked dynamically, because the Vulkan loader is.
add_executable(spirv-run)
dxfold_configure_target(spirv-run spirv-run.cpp
  LINK dxfold-runner-test-file dxfold-runner-vulkan llvm-static)
