//===- GenerateModule.cpp - Generates front-end IR from the AST -----------===//

#include "CodeGen/GenerateModule.h"
#include "CodeGen/EntryWrapper.h"
#include "CodeGen/ExpandBuiltins.h"
#include "CodeGen/LowerVariables.h"
#include "Sema/Checker.h"
#include "Support/PhaseScope.h"
#include "Transforms/Utils/UnrollHints.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/Basic/CodeGenOptions.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace dxfold;

static void configureCodeGen(CodeGenOptions &Options, bool EmitLocations,
                             const llvm::LLVMContext &Context) {
  // LLVM must not delete code because its behavior is undefined in C++.
  Options.StrictReturn = false;
  Options.EnableNoundefAttrs = false;
  Options.setFiniteLoops(CodeGenOptions::FiniteLoopsKind::Never);
  Options.DisableO0ImplyOptNone = true;
  Options.EmitVersionIdentMetadata = false;
  Options.DiscardValueNames = Context.shouldDiscardValueNames();
  if (EmitLocations) {
    Options.setDebugInfo(llvm::codegenoptions::LocTrackingOnly);
    Options.DebugColumnInfo = true;
    Options.DebugCompilationDir = ".";
  }
}

/// Passes the statics and the called functions to \p Generator. Functions are
/// marked inline, so that CodeGen emits them only if they are used.
static void emitReferencedDecls(Checker &C, ArrayRef<FunctionDecl *> Entries,
                                CodeGenerator &Generator) {
  for (VarDecl *Variable : C.Decls.Statics)
    if (!Variable->isLocalVarDecl() &&
        (Variable->isReferenced() ||
         (Variable->hasInit() && !Variable->isConstexpr())))
      Generator.HandleTopLevelDecl(DeclGroupRef(Variable));
  for (FunctionDecl *Entry : Entries)
    C.Decls.CalledFunctions.insert(Entry->getCanonicalDecl());
  for (FunctionDecl *Callee : C.Decls.CalledFunctions)
    if (FunctionDecl *Definition = Callee->getDefinition()) {
      Definition->setImplicitlyInline();
      Generator.HandleTopLevelDecl(DeclGroupRef(Definition));
    }
}

namespace {
/// Reports functions that are recursive or have no definition.
class CallChecker {
public:
  CallChecker(Checker &C, CodeGenerator &Generator)
      : C(C), Generator(Generator) {}

  void visit(const llvm::Function &F) {
    auto [It, IsNew] = IsFinished.try_emplace(&F, false);
    if (!IsNew && It->second)
      return;
    if (!IsNew || F.isDeclaration())
      reportInvalidCallee(F);
    else
      for (const llvm::Instruction &I : llvm::instructions(F))
        if (const auto *Call = dyn_cast<llvm::CallInst>(&I))
          visit(*Call->getCalledFunction());
    IsFinished[&F] = true;
  }

private:
  void reportInvalidCallee(const llvm::Function &F) {
    if (const auto *Function = cast_if_present<NamedDecl>(
            Generator.GetDeclForMangledName(F.getName())))
      C.report(Function->getLocation(), F.isDeclaration()
                                            ? Diag::CalleeNotDefined
                                            : Diag::RecursiveFunction)
          << Function;
  }

  Checker &C;
  CodeGenerator &Generator;
  llvm::DenseMap<const llvm::Function *, bool> IsFinished;
};
} // namespace

/// Makes the entry points the only external definitions, and removes attributes
/// that do not hold for a shader.
static void internalizeModule(llvm::Module &M, ModuleInfo &Info) {
  llvm::AttributeList DefaultAttrs = llvm::AttributeList::get(
      M.getContext(), llvm::AttributeList::FunctionIndex,
      {llvm::Attribute::Convergent, llvm::Attribute::NoUnwind});
  for (llvm::Function &F : llvm::make_early_inc_range(M)) {
    if (F.isDeclaration()) {
      if (F.use_empty())
        F.eraseFromParent();
      continue;
    }
    if (Info.findEntry(F))
      continue;
    F.setAttributes(DefaultAttrs);
    F.setComdat(nullptr);
    F.setLinkage(llvm::GlobalValue::InternalLinkage);
    F.removeDeadConstantUsers();
    for (llvm::User *User : F.users())
      cast<llvm::CallInst>(User)->setAttributes({});
  }
  for (llvm::GlobalVariable &Global : llvm::make_early_inc_range(M.globals())) {
    Global.removeDeadConstantUsers();
    Global.setComdat(nullptr);
    if (Global.use_empty() || Global.hasAppendingLinkage())
      Global.eraseFromParent();
    else if (Global.hasInitializer())
      Global.setLinkage(llvm::GlobalValue::InternalLinkage);
  }
  M.getComdatSymbolTable().clear();
  for (llvm::NamedMDNode &Node : llvm::make_early_inc_range(M.named_metadata()))
    if (Node.getName() != "llvm.dbg.cu")
      M.eraseNamedMetadata(&Node);
}

std::unique_ptr<llvm::Module>
dxfold::generateModule(Checker &C, ArrayRef<FunctionDecl *> Entries,
                       bool EmitLocations, llvm::LLVMContext &Context,
                       ModuleInfo &Info) {
  PhaseScope Scope("codegen");
  Preprocessor &PP = C.S.PP;
  DiagnosticsEngine &Diags = C.S.Diags;
  CodeGenOptions Options;
  configureCodeGen(Options, EmitLocations, Context);
  std::unique_ptr<CodeGenerator> Generator = CreateLLVMCodeGen(
      Diags, "", PP.getFileManager().getVirtualFileSystemPtr(),
      PP.getHeaderSearchInfo().getHeaderSearchOpts(), PP.getPreprocessorOpts(),
      Options, Context);
  Generator->Initialize(C.Context);
  emitReferencedDecls(C, Entries, *Generator);
  SmallVector<llvm::Function *, 1> Bodies;
  for (FunctionDecl *Entry : Entries)
    Bodies.push_back(cast<llvm::Function>(
        Generator->GetAddrOfGlobal(Entry, /*isForDefinition=*/false)));
  Generator->HandleTranslationUnit(C.Context);
  llvm::Module *M = Generator->GetModule();
  if (!M)
    return nullptr;

  auto FindGlobal = [&](const VarDecl &Variable) {
    return Variable.isReferenced()
               ? M->getNamedGlobal(Generator->GetMangledName(&Variable))
               : nullptr;
  };
  ShaderInterface Interface(C.Context, C.Annotations, C.IsDefaultRowMajor,
                            Info);
  finalizeGlobals(C, *Generator, FindGlobal);
  markPreciseVariables(C, *Generator, FindGlobal);
  Interface.bindGlobals(C.Decls, FindGlobal);
  markOptionalUnrolling(*M, Info.Options);
  expandBuiltinCalls(*M, C.Builtins, Interface);
  CallChecker Calls(C, *Generator);
  for (auto [Decl, Entry, Body] :
       llvm::zip_equal(Entries, Info.Entries, Bodies))
    Calls.visit(emitEntryPoint(C, *Decl, Entry, *Body, Interface, *Generator));
  // The entry wrappers call these initializers directly.
  if (llvm::GlobalVariable *List = M->getNamedGlobal("llvm.global_ctors"))
    List->eraseFromParent();
  for (const VarDecl *Variable : C.Decls.Statics)
    if (llvm::GlobalVariable *Global = FindGlobal(*Variable);
        Global && Global->isDeclaration())
      C.report(Variable->getLocation(), Diag::StaticNotDefined) << Variable;
  if (Diags.hasErrorOccurred())
    return nullptr;

  internalizeModule(*M, Info);
  // The packaged Clang has no assertions.
  std::string VerifierMessage;
  llvm::raw_string_ostream OS(VerifierMessage);
  // An entry wrapper has no debug scope, which is invalid only as debug info.
  bool HasBrokenDebugInfo = false;
  if (llvm::verifyModule(*M, &OS, &HasBrokenDebugInfo))
    reportInternalError("CodeGen generated invalid IR: " + VerifierMessage);
  return Generator->ReleaseModule();
}
