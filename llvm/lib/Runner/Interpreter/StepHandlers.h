//===- StepHandlers.h - The implementation of each operation --------------===//

#ifndef DXFOLD_RUNNER_INTERPRETER_STEPHANDLERS_H
#define DXFOLD_RUNNER_INTERPRETER_STEPHANDLERS_H

#include "Runner/Interpreter/InterpreterOpcodes.h"
#include "Runner/Interpreter/WaveState.h"
#include "llvm/ADT/STLExtras.h"

namespace dxfold::run {

/// A handler that calls \p Function for each active lane. Its return value, if
/// any, becomes the lane's result: a floating-point value is rounded to the
/// result type, and an integer is the bit pattern.
template <auto Function> void forEachLane(Wave &W, const Step &S) {
  using Result = decltype(Function(std::declval<Lane>()));
  for (unsigned Index : W.ActiveLanes) {
    Lane L{W, S, Index};
    if constexpr (std::is_void_v<Result>)
      Function(L);
    else if constexpr (std::is_floating_point_v<Result>)
      L.setFloat(Function(L));
    else
      L.setBits(Function(L));
  }
}

/// A handler whose result is an expression over the Lane L.
#define DXFOLD_PER_LANE(...) forEachLane<[](Lane L) { return __VA_ARGS__; }>

// Each find function returns null for an opcode outside its category.

/// Handles LLVM's arithmetic, comparison, cast and select instructions. The
/// step's Immediate is a comparison's predicate.
StepHandler findInstructionHandler(unsigned Opcode);
StepHandler findMathHandler(Op Opcode);
StepHandler findBufferHandler(Op Opcode);
StepHandler findTextureHandler(Op Opcode);
StepHandler findThreadHandler(Op Opcode);
/// For an access to a signature element, the step's Immediate is the element's
/// index in HandleDecls.
StepHandler findGraphicsHandler(Op Opcode);

bool accessesSignature(Op Opcode);
bool skipsHelpers(Op Opcode);
/// Whether an operation reads the other lanes of its quad.
bool readsQuad(Op Opcode);
/// The derivative of operand \p OperandIndex across the quad, along x (\p Axis
/// is 0) or y
/// (\p Axis is 1).
double computeDerivative(Lane L, unsigned OperandIndex, unsigned Axis,
                         bool IsFine);

/// The binary operations of atomics and wave reductions. The first nine have
/// the values of DXIL's atomic operation codes.
enum class CombineKind {
  Add,
  And,
  Or,
  Xor,
  SMin,
  SMax,
  UMin,
  UMax,
  Exchange,
  Subtract,
  Multiply
};
uint64_t combineValues(CombineKind Kind, ScalarType Type, uint64_t LHS,
                       uint64_t RHS);

/// Result = operand 0.
void copyValue(Wave &W, const Step &S);
/// Result = pointer + index * Immediate.
void addPointerOffset(Wave &W, const Step &S);
void loadVariable(Wave &W, const Step &S);
/// The operands are the value and the pointer.
void storeVariable(Wave &W, const Step &S);
/// An atomic read-modify-write. Immediate is the CombineKind.
void updateVariable(Wave &W, const Step &S);
void compareExchangeVariable(Wave &W, const Step &S);
/// Operand 0 is a register or heap slot in the range of HandleDecls[Immediate].
void createHandle(Wave &W, const Step &S);
/// Reports the handle in operand 0 if it differs among the active lanes.
void checkUniformHandle(Wave &W, const Step &S);

/// The index of the texel whose integer coordinates start at operand \p
/// FirstOperand. InvalidTexelIndex if they are out of bounds.
uint64_t findTexel(Lane L, const View &Texture, unsigned FirstOperand);
void getTextureDimensions(Lane L, const View &Texture);
void loadTexel(Lane L, const Resource &Storage, uint64_t Texel);
/// The four values start at operand \p FirstOperand, and the write mask follows
/// them.
void storeTexel(Lane L, Resource &Storage, uint64_t Texel,
                unsigned FirstOperand);
/// Sets a load's status field to "fully mapped", since no resource is tiled.
void setMappedStatus(Lane L);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_INTERPRETER_STEPHANDLERS_H
