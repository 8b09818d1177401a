# Include search, macros, and the passes that rewrite tokens for Clang's parser.
dxfold_add_library(dxfold-lex
  Annotations.cpp
  AttributeTable.cpp
  BindingParser.cpp
  Effects.cpp
  IncludeSearch.cpp
  Keywords.cpp
  MacroExpansion.cpp
  RewriteAttributes.cpp
  Rewriter.cpp
  SourceFiles.cpp
  UnreachableFunctions.cpp
  UnusedConstantArrays.cpp
  PCH clang-pch
  LINK
  dxfold-basic)
