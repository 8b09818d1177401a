# The build and the tests run dxfold-trace. It is not installed.
dxfold_add_tool(dxfold-trace dxfold-trace.cpp)
