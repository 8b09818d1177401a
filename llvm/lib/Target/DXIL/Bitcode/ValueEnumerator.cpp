//===- ValueEnumerator.cpp - Assigns bitcode IDs --------------------------===//

#include "Target/DXIL/Bitcode/ValueEnumerator.h"
#include "Support/Diagnostics.h"
#include "Target/DXIL/Bitcode/PointerTypes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace dxfold;

bool dxfold::needsElementConstants(const Value &Data) {
  const auto *Array = dyn_cast<ConstantDataArray>(&Data);
  return Array && Array->getElementType()->isHalfTy();
}

Type *BitcodeEnumerator::getLegacyType(const Value &V) {
  auto *Pointer = dyn_cast<PointerType>(V.getType());
  return Pointer ? TypedPointerType::get(getPointeeType(V),
                                         Pointer->getAddressSpace())
                 : V.getType();
}

bool BitcodeEnumerator::isConstantAddress(const Instruction &I) {
  const auto *GEP = dyn_cast<GetElementPtrInst>(&I);
  return GEP && isa<GlobalVariable>(GEP->getPointerOperand()) &&
         GEP->hasAllConstantIndices();
}

unsigned BitcodeEnumerator::getAttributesID(const Function &F) const {
  const auto *It = find(FunctionAttributes, F.getAttributes().getFnAttrs());
  return It == FunctionAttributes.end() ? 0
                                        : It - FunctionAttributes.begin() + 1;
}

void BitcodeEnumerator::addType(Type *Ty) {
  if (TypeIDs.contains(Ty))
    return;
  // The only remaining opaque pointer is the member of %dx.types.Handle.
  if (Ty->isPointerTy()) {
    Type *BytePtrTy =
        TypedPointerType::get(Type::getInt8Ty(Ty->getContext()), 0);
    addType(BytePtrTy);
    TypeIDs[Ty] = getTypeID(BytePtrTy);
    return;
  }
  for (Type *Subtype : Ty->subtypes())
    addType(Subtype);
  TypeIDs[Ty] = Types.size();
  Types.push_back(Ty);
}

void BitcodeEnumerator::addValue(const Value &V) {
  addType(getLegacyType(V));
  ValueIDs[&V] = Values.size();
  Values.push_back(&V);
}

void BitcodeEnumerator::addConstant(const Value &V) {
  if (ValueIDs.contains(&V))
    return;
  if (needsElementConstants(V)) {
    const auto &Array = cast<ConstantDataArray>(V);
    for (unsigned I : seq(Array.getNumElements()))
      addConstant(*Array.getElementAsConstant(I));
  }
  for (const Value *Element : cast<User>(V).operands())
    addConstant(*Element);
  addValue(V);
}

void BitcodeEnumerator::addMetadata(const Metadata *MD) {
  // Inserting MD first stops the recursion on self-referential nodes.
  if (!MD || !MetadataIDs.try_emplace(MD).second)
    return;
  if (const auto *Node = dyn_cast<MDNode>(MD))
    for (const Metadata *Operand : Node->operands())
      addMetadata(Operand);
  else if (const auto *Wrapper = dyn_cast<ConstantAsMetadata>(MD))
    addConstant(*Wrapper->getValue());
  MetadataIDs[MD] = MDs.size();
  MDs.push_back(MD);
}

void BitcodeEnumerator::addOperands(const Instruction &I) {
  if (isConstantAddress(I))
    return addConstant(I);
  addType(getLegacyType(I));
  for (const Value *Operand : I.operands())
    if (isa<ConstantData, ConstantAggregate>(Operand))
      addConstant(*Operand);
    else if (isa<ConstantExpr>(Operand))
      reportInternalError("operand is a constant expression", &I);
  if (const auto *Switch = dyn_cast<SwitchInst>(&I))
    for (const auto &Case : Switch->cases())
      addConstant(*Case.getCaseValue());

  if (!I.hasMetadataOtherThanDebugLoc())
    return;
  SmallVector<std::pair<unsigned, MDNode *>, 2> Attachments;
  I.getAllMetadataOtherThanDebugLoc(Attachments);
  for (auto [Kind, Node] : Attachments) {
    MetadataKinds.insert(Kind);
    addMetadata(Node);
  }
}

void BitcodeEnumerator::enumerateFunctionBody(const Function &F) {
  unsigned NextValueID = Values.size();
  for (auto [BlockID, Block] : enumerate(F)) {
    ValueIDs[&Block] = BlockID;
    for (const Instruction &I : Block)
      if (!I.getType()->isVoidTy() && !isConstantAddress(I))
        ValueIDs[&I] = NextValueID++;
  }
}

BitcodeEnumerator::BitcodeEnumerator(const Module &M) {
  ValueIDs.reserve(M.getInstructionCount() + 64);
  for (const GlobalVariable &Global : M.globals())
    addValue(Global);
  for (const Function &F : M) {
    addValue(F);
    if (AttributeSet Set = F.getAttributes().getFnAttrs(); Set.hasAttributes())
      FunctionAttributes.insert(Set);
  }
  FirstConstantID = Values.size();

  for (const GlobalVariable &Global : M.globals())
    if (Global.hasInitializer())
      addConstant(*Global.getInitializer());
  for (const NamedMDNode &List : M.named_metadata())
    for (const MDNode *Node : List.operands())
      addMetadata(Node);
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      addOperands(I);
  for (const Function &F : M)
    enumerateFunctionBody(F);
}
