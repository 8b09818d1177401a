//===- BuiltinCall.h - A builtin call that is being expanded --------------===//

#ifndef DXFOLD_CODEGEN_BUILTINCALL_H
#define DXFOLD_CODEGEN_BUILTINCALL_H

#include "CodeGen/ComponentList.h"
#include "Sema/BuiltinMatcher.h"
#include "Support/DiagnosticTable.h"

namespace dxfold {

class BuiltinCall;
class ShaderInterface;
struct DataType;
struct TargetInfo;

/// Emits the code for a call. Returns a numeric result, the address of a
/// reference result, or an empty list.
using Expander = ComponentList (*)(BuiltinCall &);

/// Argument indices exclude the object of a method.
class BuiltinCall {
public:
  BuiltinCall(llvm::CallInst &Inst, const BuiltinInstance &Callee,
              ShaderInterface &Interface);

  /// Replaces the call with its expansion.
  void expand(Expander Expand);

  llvm::IRBuilder<> Builder;
  const MethodReceiver &Object;

  llvm::StringRef getName() const;
  unsigned getNumArgs() const { return Arguments.size(); }
  /// Returns the value of a numeric argument, or the address of any other.
  const ComponentList &operator[](unsigned I) const { return Arguments[I]; }
  /// Returns the argument of the parameter \p Name, or an empty list. The
  /// arguments of repeated parameters are concatenated.
  ComponentList findArgument(llvm::StringRef Name) const;
  clang::QualType getArgType(unsigned I) const;
  TypeShape getArgShape(unsigned I) const {
    return NumericType::get(getArgType(I))->Shape;
  }

  Orientation getOrientation() const { return Callee.MatrixOrientation; }

  clang::QualType getResultType() const;
  TypeShape getResultShape() const {
    return NumericType::get(getResultType())->Shape;
  }
  /// The type of one component of the result.
  llvm::Type *getResultScalarType() const {
    return Inst.getType()->getScalarType();
  }

  ComponentList makeComponents(llvm::ArrayRef<llvm::Value *> Values) {
    return {Builder, Values};
  }
  template <typename T> ComponentList getInt8(T Value) {
    return makeComponents(Builder.getInt8(static_cast<uint8_t>(Value)));
  }
  template <typename T> ComponentList getInt32(T Value) {
    return makeComponents(Builder.getInt32(static_cast<uint32_t>(Value)));
  }
  /// Calls an op that is not overloaded, or has one overload.
  ComponentList emitOp(Op Opcode, llvm::ArrayRef<llvm::Value *> Operands = {}) {
    return makeComponents(createOp(Builder, Opcode, nullptr, Operands));
  }

  /// The address of the object.
  llvm::Value *getObjectAddress() const { return ObjectAddress; }
  /// Emits the object's `target("dx.*")` handle, for `getpointer`.
  llvm::Value *emitTypedHandle();
  /// Emits the %dx.types.Handle of the object or of argument \p I, for an op.
  llvm::Value *emitHandle();
  llvm::Value *emitHandle(unsigned I);

  ComponentList emitLoad(clang::QualType Type, llvm::Value *Address);
  void emitStore(const ComponentList &Components, llvm::Value *Address);
  /// Loads a numeric result from \p Address, or copies any other result from
  /// it.
  ComponentList loadResult(llvm::Value *Address);
  void storeArgument(unsigned I, llvm::Value *Address);
  /// The address of a non-numeric result.
  llvm::Value *getResultAddress() const { return Inst.getArgOperand(0); }
  void emitCopy(clang::QualType Type, llvm::Value *Dest, llvm::Value *Source);
  /// Stores \p Components to the out parameter \p Name, if the call has it.
  void setOutput(llvm::StringRef Name, const ComponentList &Components);

  ShaderInterface &getInterface() const { return Interface; }
  unsigned getLanguageVersion() const { return Callee.LanguageVersion; }
  ShaderModel getShaderModel() const;
  const dxfold::TargetInfo &getTarget() const;
  /// Reports the error \p Message at the call, and returns an empty result.
  ComponentList reportFailure(const DiagMessage &Message);

private:
  ComponentList splitValue(llvm::Value *V, NumericType Type);
  llvm::Value *mergeComponents(const ComponentList &Components,
                               llvm::Type *Type);
  llvm::Value *emitHandleCast(llvm::Value *TypedHandle);

  llvm::CallInst &Inst;
  const BuiltinInstance &Callee;
  ShaderInterface &Interface;
  llvm::Value *ObjectAddress = nullptr;
  llvm::SmallVector<ComponentList, 4> Arguments;
};

} // namespace dxfold

#endif // DXFOLD_CODEGEN_BUILTINCALL_H
