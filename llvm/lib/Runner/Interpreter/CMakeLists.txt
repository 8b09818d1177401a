# Executes DXIL on the CPU.
dxfold_add_library(dxfold-runner-interpreter
  BlockOrder.cpp
  BufferHandlers.cpp
  DispatchScheduler.cpp
  ExecutionState.cpp
  GraphicsHandlers.cpp
  InstructionHandlers.cpp
  MathHandlers.cpp
  ProgramDecoder.cpp
  TextureHandlers.cpp
  ThreadHandlers.cpp
  VariableHandlers.cpp
  WaveState.cpp
  LINK
  dxfold-runner-loader)
