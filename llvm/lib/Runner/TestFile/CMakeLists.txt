# Reads a test's inputs and checks its results: comment directives and pipeline files.
dxfold_add_library(dxfold-runner-test-file
  InlineTestParser.cpp
  InlineTestRunner.cpp
  PipelineFile.cpp
  PipelineResults.cpp
  PipelineRunner.cpp
  SPIRVDirectives.cpp
  LINK
  dxfold-runner-interpreter)
