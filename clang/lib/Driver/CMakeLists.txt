# The command line and its outputs, which the command and the C library share.
dxfold_add_library(dxfold-driver
  ArgumentParser.cpp
  CommandLine.cpp
  Compile.cpp
  CrashRecovery.cpp
  DumpContainer.cpp
  LayoutHeader.cpp
  ReflectionJSON.cpp
  VulkanOptionParser.cpp
  LINK
  dxfold-frontend)
dxfold_add_tablegen(dxfold-driver Options.td Options.inc --gen-opt-parser-defs)
file(CONFIGURE OUTPUT Version.h CONTENT "#define DXFOLD_VERSION \"${PROJECT_VERSION}\"\n")
