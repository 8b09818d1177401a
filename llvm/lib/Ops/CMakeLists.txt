# The table of DXIL operations, and the builder of dx.op calls.
dxfold_add_library(dxfold-ops
  OpBuilder.cpp
  OpInfo.cpp
  LINK
  dxfold-support)
dxfold_add_tablegen(dxfold-ops Ops.td Ops.inc -gen-searchable-tables)
