# The model of a module: types, layouts, resources, entry points.
dxfold_add_library(dxfold-model
  BindingHints.cpp
  DataType.cpp
  EntryInfo.cpp
  Layout.cpp
  ModuleInfo.cpp
  Resource.cpp
  ResourceTable.cpp
  Serialization.cpp
  StageInfo.cpp
  TargetInfo.cpp
  LINK
  dxfold-ops)
