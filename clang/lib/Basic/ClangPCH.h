//===- ClangPCH.h - Precompiled Clang and LLVM headers --------------------===//
//
// This header only speeds up the build. Each source file still includes the
// headers that it uses.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_BASIC_CLANGPCH_H
#define DXFOLD_BASIC_CLANGPCH_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassManager.h"

#endif // DXFOLD_BASIC_CLANGPCH_H
