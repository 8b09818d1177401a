dxfold_add_tool(dxfold-precompile dxfold-precompile.cpp PCH clang-pch LINK dxfold-parse)
set_target_properties(dxfold-precompile PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
