# HLSL's types as views of Clang's.
dxfold_add_library(dxfold-ast
  LiteralRange.cpp
  NumericType.cpp
  ResourceTypes.cpp
  TypeConverter.cpp
  TypeNames.cpp
  PCH clang-pch
  LINK
  dxfold-lex)
