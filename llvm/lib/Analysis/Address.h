//===- Address.h - Decomposes pointers into origin and offset -------------===//
//
// Every pointer is an origin plus an offset in source memory. The origin is a
// variable, or the call that returns a pointer into a resource.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_ANALYSIS_ADDRESS_H
#define DXFOLD_ANALYSIS_ADDRESS_H

#include "llvm/IR/IRBuilder.h"

namespace dxfold {

/// A signed integer of any width, times a constant.
struct Term {
  llvm::Value *Index;
  int64_t Scale;
  /// The number of valid values of Index, or zero if unknown.
  uint64_t Bound = 0;

  bool operator==(const Term &) const = default;
};

/// A constant plus scaled terms.
struct LinearSum {
  int64_t Constant = 0;
  llvm::SmallVector<Term, 2> Terms;

  bool isConstant() const { return Terms.empty(); }
  void add(llvm::Value *Index, int64_t Scale = 1, uint64_t Bound = 0);
  void add(const LinearSum &Other, int64_t Scale = 1);
  /// Removes the multiples of \p Divisor from the sum, and returns the
  /// quotient.
  LinearSum extractMultiples(int64_t Divisor);
  /// Returns nullopt unless every term has a bound and a positive scale.
  std::optional<int64_t> computeMaxValue() const;
  /// Computes the sum as an i32.
  llvm::Value *emit(llvm::IRBuilderBase &B) const;
};

struct Address {
  /// A phi or a select until resolvePointerMerges() has run.
  llvm::Value *Origin = nullptr;
  LinearSum Offset;
  /// Whether a constant index is past the end of its array. That index stays a
  /// term, so that it is not mistaken for the offset of a later member.
  bool IsOutOfBounds = false;
};

Address evaluateAddress(llvm::Value *Pointer, const llvm::DataLayout &DL);

/// Returns only the origin, which is cheaper than evaluateAddress().
llvm::Value *getPointerOrigin(llvm::Value *Pointer);

/// A pointer \p Offset bytes past \p Base that evaluates to the same terms.
llvm::Value *emitPointer(llvm::IRBuilderBase &B, llvm::Value *Base,
                         const LinearSum &Offset);

/// Erases \p Pointer if it is unused, and then the GEPs and casts between it
/// and its origin that become unused.
void erasePointerIfUnused(llvm::Value *Pointer);

/// The pointer operand of a load, a store or an atomic; otherwise null.
llvm::Use *getAccessedPointer(llvm::Instruction &I);
/// The type of the value that the load, store or atomic \p I accesses.
llvm::Type *getAccessedType(const llvm::Instruction &I);

/// Whether \p Origin is a local, static or groupshared variable, or a constant
/// array.
bool isVariable(const llvm::Value *Origin);
bool isGroupShared(const llvm::Value *Variable);
/// The type that an alloca or a global holds, or null for any other value.
llvm::Type *getVariableType(const llvm::Value *Variable);

/// The number of components of a vector, or 1 for a scalar.
unsigned getComponentCount(const llvm::Type *Ty);
/// Component \p Idx of \p V, or \p V if it is a scalar.
llvm::Value *extractComponent(llvm::IRBuilderBase &B, llvm::Value *V,
                              unsigned Idx);
/// Whether any user of \p I may read component \p Idx.
bool isComponentUsed(const llvm::Instruction &I, unsigned Idx);
/// Replaces the uses of the scalar or vector \p I with \p Components. An unused
/// component may be null.
void replaceWithComponents(llvm::Instruction &I,
                           llvm::ArrayRef<llvm::Value *> Components);

} // namespace dxfold

#endif // DXFOLD_ANALYSIS_ADDRESS_H
