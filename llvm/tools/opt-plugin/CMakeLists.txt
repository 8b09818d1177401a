# LLVM's symbols stay undefined: opt provides them when it loads the plugin.
add_library(dxfold-plugin MODULE)
dxfold_configure_target(dxfold-plugin opt-plugin.cpp
  LINK dxfold-dxil-container dxfold-passes dxfold-spirv)
set_target_properties(dxfold-plugin PROPERTIES OUTPUT_NAME dxfold-passes PREFIX "")
# Keep the plugin's copy of the C++ runtime apart from the one that opt has loaded.
target_link_options(dxfold-plugin PRIVATE LINKER:--exclude-libs=libstdc++.a:libgcc_eh.a)
