//===- EntryWrapper.cpp - Emits the wrapper of an entry point -------------===//

#include "CodeGen/EntryWrapper.h"
#include "CodeGen/ComputeInputs.h"
#include "CodeGen/EntryAttributes.h"
#include "CodeGen/ShaderInterface.h"
#include "Sema/Checker.h"
#include "Signatures/StageIO.h"
#include "clang/CodeGen/CodeGenABITypes.h"
#include "clang/CodeGen/ModuleBuilder.h"

using namespace clang;
using namespace dxfold;

FunctionDecl *dxfold::findEntryPoint(Checker &C, StringRef Name) {
  SmallVector<StringRef, 2> NameComponents;
  Name.split(NameComponents, "::", /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  DeclContext *Scope = C.Context.getTranslationUnitDecl();
  for (size_t I = 0; Scope && I + 1 < NameComponents.size(); ++I)
    Scope = Scope->lookup(&C.Context.Idents.get(NameComponents[I]))
                .find_first<NamespaceDecl>();

  SmallVector<FunctionDecl *, 2> Definitions;
  if (Scope && !NameComponents.empty())
    for (NamedDecl *Candidate :
         Scope->lookup(&C.Context.Idents.get(NameComponents.back())))
      if (auto *Function = dyn_cast<FunctionDecl>(Candidate);
          Function && Function->getDefinition())
        Definitions.push_back(Function->getDefinition());
  if (Definitions.size() == 1)
    return Definitions[0];
  if (Definitions.empty())
    C.report(C.S.SourceMgr.getLocForStartOfFile(C.S.SourceMgr.getMainFileID()),
             Diag::MissingEntryPoint)
        << Name;
  else
    C.report(Definitions[0]->getLocation(), Diag::OverloadedEntryPoint)
        << Definitions[0];
  return nullptr;
}

static void emitStaticInitializerCalls(llvm::Module &M,
                                       llvm::IRBuilderBase &Builder) {
  llvm::GlobalVariable *Ctors = M.getNamedGlobal("llvm.global_ctors");
  if (!Ctors)
    return;
  for (llvm::Value *Ctor : Ctors->getInitializer()->operands())
    Builder.CreateCall(
        cast<llvm::Function>(cast<llvm::Constant>(Ctor)->getOperand(1)));
}

namespace {
/// A parameter or the result of a vertex or pixel shader, and its address.
struct StageValue {
  Field FieldInfo;
  llvm::Value *Address;
};
} // namespace

/// A bool is an i32 in memory, and an i1 as an argument or a result.
static llvm::Type *getArgumentMemoryType(llvm::Type *ArgTy) {
  return ArgTy->isIntOrIntVectorTy(1) ? ArgTy->getWithNewBitWidth(32) : ArgTy;
}

static void emitGraphicsShaderCall(Checker &C, const FunctionDecl &Entry,
                                   EntryInfo &Info, llvm::Function &Body,
                                   ShaderInterface &Interface,
                                   CodeGenerator &Generator,
                                   llvm::IRBuilderBase &Builder) {
  auto CreateStageValue = [&](const DeclaratorDecl &Declaration,
                              QualType Type) {
    return StageValue{
        Interface.getTypeConverter().createField(Declaration, Type),
        Builder.CreateAlloca(
            CodeGen::convertTypeForMemory(Generator.CGM(), Type))};
  };
  StageIO IO(Builder, Interface.getInfo().Options, Info);
  SmallVector<StageValue, 4> Outputs;
  SmallVector<llvm::Value *, 8> Args;
  if (!Entry.getReturnType()->isVoidType()) {
    Outputs.push_back(CreateStageValue(Entry, Entry.getReturnType()));
    if (Body.getReturnType()->isVoidTy())
      Args.push_back(Outputs.front().Address);
  }
  for (const ParmVarDecl *Parameter : Entry.parameters()) {
    StageValue Value =
        CreateStageValue(*Parameter, getParamValueType(C.Context, *Parameter));
    if (hasAnyModifier(C.getParamDirection(*Parameter), Modifiers::In))
      IO.emitInputLoads(Value.FieldInfo, Value.Address);
    if (hasAnyModifier(C.getParamDirection(*Parameter), Modifiers::Out))
      Outputs.push_back(Value);
    llvm::Type *ArgTy = Body.getArg(Args.size())->getType();
    Args.push_back(ArgTy->isPointerTy()
                       ? Value.Address
                       : Builder.CreateTrunc(
                             Builder.CreateLoad(getArgumentMemoryType(ArgTy),
                                                Value.Address),
                             ArgTy));
  }

  llvm::Value *Result = Builder.CreateCall(&Body, Args);
  if (!Result->getType()->isVoidTy())
    Builder.CreateStore(
        Builder.CreateZExt(Result, getArgumentMemoryType(Result->getType())),
        Outputs.front().Address);
  for (const StageValue &Output : Outputs)
    IO.emitOutputStores(Output.FieldInfo, Output.Address);
  IO.finalizeSignatures();
}

llvm::Function &dxfold::emitEntryPoint(Checker &C, const FunctionDecl &Entry,
                                       EntryInfo &Info, llvm::Function &Body,
                                       ShaderInterface &Interface,
                                       CodeGenerator &Generator) {
  llvm::Module &M = *Body.getParent();
  llvm::IRBuilder<> Builder(M.getContext());
  if (llvm::GlobalValue *ConflictingSymbol = M.getNamedValue(Entry.getName()))
    ConflictingSymbol->setName(Entry.getName() + ".user");
  auto *Wrapper = llvm::Function::Create(
      llvm::FunctionType::get(Builder.getVoidTy(), /*isVarArg=*/false),
      llvm::GlobalValue::ExternalLinkage, Entry.getName(), M);
  Builder.SetInsertPoint(llvm::BasicBlock::Create(M.getContext(), "", Wrapper));

  Info.Name = Entry.getName();
  Info.Location = Entry.getLocation().getRawEncoding();
  applyEntryAttributes(C, Entry, *Wrapper, Info);
  emitStaticInitializerCalls(M, Builder);
  if (Info.getStageInfo().hasSignatures())
    emitGraphicsShaderCall(C, Entry, Info, Body, Interface, Generator, Builder);
  else
    emitComputeShaderCall(C, Entry, Body, Builder);
  Builder.CreateRetVoid();
  return *Wrapper;
}
