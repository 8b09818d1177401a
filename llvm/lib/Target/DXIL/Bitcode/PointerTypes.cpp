//===- PointerTypes.cpp - Pointee types of opaque pointers ----------------===//

#include "Target/DXIL/Bitcode/PointerTypes.h"
#include "Support/Diagnostics.h"
#include "llvm/IR/GlobalValue.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

Type *dxfold::getPointeeType(const Value &Pointer) {
  if (const auto *Global = dyn_cast<GlobalValue>(&Pointer))
    return Global->getValueType();
  if (const auto *Alloca = dyn_cast<AllocaInst>(&Pointer))
    return Alloca->getAllocatedType();
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&Pointer))
    return GEP->getResultElementType();
  if (isa<BitCastInst>(Pointer) && Pointer.hasOneUse())
    return getMemoryAccessType(*Pointer.user_back());
  reportInternalError(
      "pointer is not a variable, a GEP or a single-use bitcast", &Pointer);
}

Type *dxfold::getMemoryAccessType(const Value &Access) {
  if (isa<LoadInst, StoreInst>(Access))
    return getLoadStoreType(&Access);
  if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&Access))
    return Exchange->getCompareOperand()->getType();
  return isa<AtomicRMWInst>(Access) ? Access.getType() : nullptr;
}
