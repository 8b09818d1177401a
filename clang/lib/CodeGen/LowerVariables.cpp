//===- LowerVariables.cpp - Lowers globals and precise variables ----------===//

#include "CodeGen/LowerVariables.h"
#include "Sema/Checker.h"
#include "Support/IRNames.h"
#include "clang/CodeGen/CodeGenABITypes.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace dxfold;
using clang::VarDecl;

constexpr unsigned GroupSharedAddressSpace = 3;

/// Replaces \p OldGlobal with a global in \p AddressSpace that has
/// \p Initializer.
static void replaceGlobal(GlobalVariable &OldGlobal, Constant *Initializer,
                          unsigned AddressSpace) {
  auto *NewGlobal = new GlobalVariable(
      *OldGlobal.getParent(), Initializer->getType(),
      OldGlobal.isConstant() && !AddressSpace, GlobalValue::InternalLinkage,
      Initializer, "", &OldGlobal, GlobalValue::NotThreadLocal, AddressSpace);
  NewGlobal->takeName(&OldGlobal);
  OldGlobal.replaceAllUsesWith(ConstantExpr::getPointerBitCastOrAddrSpaceCast(
      NewGlobal, OldGlobal.getType()));
  OldGlobal.eraseFromParent();
}

/// Reads a constant of type \p DestTy from the bytes of \p Source.
static Constant *reinterpretConstant(Constant *Source, uint64_t Offset,
                                     Type *DestTy, const DataLayout &DL) {
  SmallVector<Constant *, 16> Elements;
  if (auto *Array = dyn_cast<ArrayType>(DestTy)) {
    Type *Element = Array->getElementType();
    for (uint64_t I = 0; I != Array->getNumElements(); ++I)
      Elements.push_back(reinterpretConstant(
          Source, Offset + I * DL.getTypeAllocSize(Element), Element, DL));
    return ConstantArray::get(Array, Elements);
  }
  if (auto *Struct = dyn_cast<StructType>(DestTy)) {
    for (auto [Member, MemberOffset] :
         zip(Struct->elements(),
             DL.getStructLayout(Struct)->getMemberOffsets()))
      Elements.push_back(
          reinterpretConstant(Source, Offset + MemberOffset, Member, DL));
    return ConstantStruct::get(Struct, Elements);
  }
  return ConstantFoldLoadFromConst(Source, DestTy, APInt(32, Offset), DL);
}

/// CodeGen uses an anonymous type for an initializer that has trailing zeros or
/// bit-fields. This restores the declared type \p DestTy.
static void setGlobalValueType(GlobalVariable &Global, Type *DestTy) {
  if (Global.hasInitializer() && Global.getValueType() != DestTy)
    replaceGlobal(Global,
                  reinterpretConstant(Global.getInitializer(), 0, DestTy,
                                      Global.getDataLayout()),
                  0);
}

/// CodeGen accesses the guard of a local static as an i8, which DXIL lacks.
static void widenGuard(GlobalVariable &Guard) {
  IntegerType *Int32Ty = Type::getInt32Ty(Guard.getContext());
  for (User *Access : Guard.users()) {
    if (auto *Store = dyn_cast<StoreInst>(Access)) {
      Store->setOperand(0, ConstantInt::get(Int32Ty, 1));
      continue;
    }
    Access->mutateType(Int32Ty);
    cast<ICmpInst>(Access->user_back())
        ->setOperand(1, ConstantInt::get(Int32Ty, 0));
  }
  replaceGlobal(Guard, ConstantInt::get(Int32Ty, 0), 0);
}

void dxfold::finalizeGlobals(Checker &C, clang::CodeGenerator &Generator,
                             GlobalFinder FindGlobal) {
  for (const VarDecl *Variable : C.Decls.GroupSharedVariables)
    if (GlobalVariable *Global = FindGlobal(*Variable)) {
      Global->setName(Variable->getName());
      replaceGlobal(*Global, UndefValue::get(Global->getValueType()),
                    GroupSharedAddressSpace);
    }
  for (const VarDecl *Variable : C.Decls.Statics)
    if (GlobalVariable *Global = FindGlobal(*Variable))
      setGlobalValueType(*Global, clang::CodeGen::convertTypeForMemory(
                                      Generator.CGM(), Variable->getType()));
  for (GlobalVariable &Global :
       make_early_inc_range(Generator.GetModule()->globals())) {
    if (Global.getName().starts_with("_ZGV"))
      widenGuard(Global);
    // The constant initializer of a local variable.
    else if (Global.hasPrivateLinkage() && Global.hasOneUse())
      if (auto *Copy = dyn_cast<MemCpyInst>(Global.user_back()))
        if (auto *Local = dyn_cast<AllocaInst>(Copy->getRawDest());
            Local &&
            Local->getAllocationSize(Global.getDataLayout()) ==
                Global.getDataLayout().getTypeAllocSize(Global.getValueType()))
          setGlobalValueType(Global, Local->getAllocatedType());
  }
}

template <typename T> static T *addPreciseMetadata(T *Variable) {
  Variable->setMetadata(PreciseMarkerName,
                        MDNode::get(Variable->getContext(), {}));
  return Variable;
}

/// Copies \p Source, or the \p PointeeTy that it points to, to a new precise
/// variable before \p InsertPt.
static void emitPreciseCopy(Value *Source, Type *PointeeTy,
                            Instruction &InsertPt) {
  Function &F = *InsertPt.getFunction();
  IRBuilder<> Builder(&F.getEntryBlock().front());
  bool IsAddress = Source->getType()->isPointerTy();
  AllocaInst *Copy = addPreciseMetadata(
      Builder.CreateAlloca(IsAddress ? PointeeTy : Source->getType()));
  Builder.SetInsertPoint(&InsertPt);
  if (IsAddress)
    Builder.CreateMemCpy(
        Copy, MaybeAlign(), Source, MaybeAlign(),
        Builder.getInt32(F.getDataLayout().getTypeAllocSize(PointeeTy)));
  else if (Source->getType()->isFPOrFPVectorTy())
    Builder.CreateStore(Source, Copy);
}

static void markPreciseSignature(Checker &C, clang::CodeGenerator &Generator,
                                 const clang::FunctionDecl &Declaration,
                                 Function &F) {
  auto GetMemoryType = [&](clang::QualType Type) {
    return clang::CodeGen::convertTypeForMemory(Generator.CGM(), Type);
  };
  for (BasicBlock &BB : F) {
    auto *Return = dyn_cast<ReturnInst>(BB.getTerminator());
    if (!Return)
      continue;
    if (hasAnyModifier(C.Annotations.getModifiers(Declaration),
                       Modifiers::Precise) &&
        !Declaration.getReturnType()->isVoidType())
      emitPreciseCopy(F.hasStructRetAttr() ? F.getArg(0)
                                           : Return->getReturnValue(),
                      GetMemoryType(Declaration.getReturnType()), *Return);
    for (auto [Parameter, Arg] :
         zip(reverse(Declaration.parameters()), reverse(F.args())))
      if (isPrecise(*Parameter, C.Annotations))
        emitPreciseCopy(&Arg,
                        GetMemoryType(getParamValueType(C.Context, *Parameter)),
                        *Return);
  }
}

void dxfold::markPreciseVariables(Checker &C, clang::CodeGenerator &Generator,
                                  GlobalFinder FindGlobal) {
  if (!C.Annotations.UsesPrecise)
    return;
  for (const VarDecl *Variable : C.Decls.Statics)
    if (GlobalVariable *Global = FindGlobal(*Variable);
        Global && isPrecise(*Variable, C.Annotations))
      addPreciseMetadata(Global);
  for (Function &F : *Generator.GetModule()) {
    if (F.getIntrinsicID() == Intrinsic::var_annotation) {
      for (User *Annotation : make_early_inc_range(F.users())) {
        addPreciseMetadata(cast<Instruction>(Annotation->getOperand(0)));
        cast<Instruction>(Annotation)->eraseFromParent();
      }
    } else if (const auto *Declaration =
                   dyn_cast_if_present<clang::FunctionDecl>(
                       Generator.GetDeclForMangledName(F.getName()));
               Declaration && !F.isDeclaration()) {
      markPreciseSignature(C, Generator, *Declaration->getDefinition(), F);
    }
  }
}
