//===- OpBuilder.h - Creates and inspects dx.op calls ---------------------===//
//
// Declarations have the attributes that LLVM's optimizer needs. All are
// `nomerge`, because merging two calls would create a phi where DXIL requires a
// constant or a handle. finalizeOpDeclarations() replaces these attributes with
// DXIL's.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_OPS_OPBUILDER_H
#define DXFOLD_OPS_OPBUILDER_H

#include "Ops/OpInfo.h"
#include "llvm/IR/IRBuilder.h"
#include <optional>

namespace dxfold {

/// Emits a call to \p Opcode. \p Overload may be null if the op has at most one
/// overload; its validity is checked once the code is final. \p Operands
/// excludes the opcode. A null or omitted operand is undef.
llvm::CallInst *createOp(llvm::IRBuilderBase &B, Op Opcode,
                         llvm::Type *Overload,
                         llvm::ArrayRef<llvm::Value *> Operands = {});

/// The op that \p V calls, if it is a dx.op call.
std::optional<Op> getOp(const llvm::Value *V);
bool isOpDeclaration(const llvm::Function &F);

/// The type that the dx.op call is overloaded on, or null.
llvm::Type *getOverload(const llvm::CallInst &Call);
/// Whether DXIL has \p Opcode for \p Overload.
bool hasOverload(Op Opcode, const llvm::Type *Overload);

/// The IR type of \p Type in an op that is overloaded on \p Overload.
llvm::Type *getOpType(llvm::LLVMContext &Context, OpType Type,
                      llvm::Type *Overload = nullptr);
llvm::StructType *getHandleType(llvm::LLVMContext &Context);

/// The operands of a dx.op call that have \p Name; empty if there are none.
llvm::MutableArrayRef<llvm::Use> getOperands(llvm::CallInst &Call,
                                             Operand Name);
llvm::ArrayRef<llvm::Use> getOperands(const llvm::CallInst &Call, Operand Name);
/// The first operand that has \p Name, or null.
llvm::Value *getOperand(const llvm::CallInst &Call, Operand Name);
/// The value of an operand that is an integer constant.
uint64_t getConstantOperand(const llvm::CallInst &Call, Operand Name);
void setOperand(llvm::CallInst &Call, Operand Name, llvm::Value *V);

/// Which threads can modify the memory that a ReadsResource op reads.
enum class LoadMemoryKind : uint8_t {
  /// No thread, as for an SRV.
  Constant,
  /// This thread, or another thread across a barrier. The default of
  /// createOp().
  Writable,
  /// Any thread at any time, so the load must not be moved or merged.
  Coherent,
};
void setLoadMemoryKind(llvm::CallInst &Load, LoadMemoryKind Memory);

/// Makes every op call use DXIL's declaration and attributes, and erases unused
/// declarations. No optimization may run afterwards.
void finalizeOpDeclarations(llvm::Module &M);

} // namespace dxfold

#endif // DXFOLD_OPS_OPBUILDER_H
