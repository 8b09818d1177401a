//===- LLVMPCH.h - LLVM headers that most sources use ---------------------===//
//
// The precompiled header. Each source file must still include the headers that
// it uses.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SUPPORT_LLVMPCH_H
#define DXFOLD_SUPPORT_LLVMPCH_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassManager.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/Local.h"

#endif // DXFOLD_SUPPORT_LLVMPCH_H
