# Semantic analysis of HLSL expressions, declarations and builtin calls.
dxfold_add_library(dxfold-sema
  Attributes.cpp
  BuiltinChecks.cpp
  BuiltinConstants.cpp
  BuiltinLibrary.cpp
  BuiltinMatcher.cpp
  BuiltinPatterns.cpp
  Calls.cpp
  Checker.cpp
  Conversions.cpp
  Declarations.cpp
  Flattening.cpp
  Literals.cpp
  MemberAccess.cpp
  NodeBuilder.cpp
  Operands.cpp
  Operators.cpp
  Overloads.cpp
  Templates.cpp
  PCH clang-pch
  LINK
  dxfold-ast)
