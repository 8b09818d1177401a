//===- ComponentList.h - Scalarized values for builtin expansions ---------===//
//
// A ComponentList holds the components of a scalar, a vector or a matrix, in
// row-major order. Its operators emit one instruction for each component, so
// that an expansion reads like the formula of the intrinsic. A single component
// is splatted, and a C++ literal has the type of the other operand.
//
// C++ does not specify the evaluation order of operands and call arguments, and
// GCC and Clang differ. At most one operand of an operator or argument of a
// call may therefore emit instructions, or the output would depend on the host
// compiler. Write `P = A * B; P - C * D`, not `A * B - C * D`. The elements of
// a braced list are exempt, since they are evaluated from left to right.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_CODEGEN_COMPONENTLIST_H
#define DXFOLD_CODEGEN_COMPONENTLIST_H

#include "Ops/OpBuilder.h"

namespace dxfold {

class ComponentList {
public:
  /// An empty list, for a void result or an omitted argument.
  ComponentList() = default;
  ComponentList(double Literal) : Literal(Literal) {}
  ComponentList(llvm::IRBuilderBase &Builder,
                llvm::ArrayRef<llvm::Value *> Values, bool IsUnsigned = false)
      : Builder(&Builder), Values(Values), IsUnsigned(IsUnsigned) {}
  /// Returns the components of all \p Lists, in order.
  static ComponentList concat(llvm::ArrayRef<ComponentList> Lists);

  explicit operator bool() const { return !Values.empty(); }
  unsigned size() const { return Values.size(); }
  llvm::ArrayRef<llvm::Value *> values() const { return Values; }
  /// Returns the first component, or null.
  llvm::Value *getValue() const { return Values.empty() ? nullptr : Values[0]; }
  llvm::Type *getType() const { return Values[0]->getType(); }
  llvm::IRBuilderBase &getBuilder() const { return *Builder; }
  bool isFloat() const { return getType()->isFloatingPointTy(); }
  bool isUnsigned() const { return IsUnsigned; }

  ComponentList operator[](unsigned I) const {
    return {*Builder, Values[I], IsUnsigned};
  }
  ComponentList slice(unsigned First, unsigned Count,
                      unsigned Stride = 1) const;
  ComponentList swizzle(llvm::ArrayRef<unsigned> Indices) const;
  /// Returns \p Value as a single component of this list's type.
  ComponentList getConstant(double Value) const;
  /// The value of a scalar floating-point constant.
  std::optional<double> getAsDouble() const;

  /// Converts each component to \p Type with HLSL's rules.
  ComponentList convertTo(llvm::Type *Type) const;
  ComponentList bitCastTo(llvm::Type *Type) const;

  /// Left-folds the components with a binary function.
  ComponentList
      reduce(llvm::function_ref<ComponentList(const ComponentList &,
                                              const ComponentList &)>) const;

  /// Calls \p Emit for each component index, with that component of each
  /// operand. The result has the signedness of the first non-literal operand.
  using Emitter =
      llvm::function_ref<llvm::Value *(llvm::ArrayRef<llvm::Value *>)>;
  static ComponentList map(llvm::ArrayRef<ComponentList> Operands,
                           Emitter Emit);

private:
  llvm::IRBuilderBase *Builder = nullptr;
  llvm::SmallVector<llvm::Value *, 4> Values;
  double Literal = 0;
  bool IsUnsigned = false;
};

ComponentList operator+(const ComponentList &X, const ComponentList &Y);
ComponentList operator-(const ComponentList &X, const ComponentList &Y);
ComponentList operator*(const ComponentList &X, const ComponentList &Y);
ComponentList operator/(const ComponentList &X, const ComponentList &Y);
ComponentList operator&(const ComponentList &X, const ComponentList &Y);
ComponentList operator|(const ComponentList &X, const ComponentList &Y);
ComponentList operator>>(const ComponentList &X, const ComponentList &Y);
ComponentList operator-(const ComponentList &X);

// Only `!=` is true for a NaN operand.
ComponentList operator<(const ComponentList &X, const ComponentList &Y);
ComponentList operator>=(const ComponentList &X, const ComponentList &Y);
ComponentList operator==(const ComponentList &X, const ComponentList &Y);
ComponentList operator!=(const ComponentList &X, const ComponentList &Y);

/// At most one of \p X and \p Y may be a C++ literal.
ComponentList emitSelect(const ComponentList &Condition, const ComponentList &X,
                         const ComponentList &Y);

/// Calls \p Opcode for each component, overloaded on the first operand's type.
ComponentList emitPerComponentOp(Op Opcode,
                                 llvm::ArrayRef<ComponentList> Operands);
/// Calls \p Opcode once with all components of \p Operands, overloaded on the
/// first operand's type.
ComponentList emitOp(Op Opcode, llvm::ArrayRef<ComponentList> Operands);
/// Extracts the first \p Count fields of an op's result \p Struct.
ComponentList extractFields(const ComponentList &Struct, unsigned Count);
/// Extracts field \p Index from each component of \p Structs.
ComponentList extractField(const ComponentList &Structs, unsigned Index);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_COMPONENTLIST_H
