dxfold_add_tool(dxil-run dxil-run.cpp
  LINK dxfold-runner-compare dxfold-runner-test-file)
