//===- Compilation.cpp - Compiles one shader in memory --------------------===//

#include "Frontend/Compilation.h"
#include "Basic/SourceDiagnostics.h"
#include "CodeGen/EntryWrapper.h"
#include "CodeGen/GenerateModule.h"
#include "CodeGen/VulkanInterface.h"
#include "Frontend/BackEndDiagnostics.h"
#include "Frontend/EmbeddedLibrary.h"
#include "Frontend/PaddingWarning.h"
#include "Lex/Effects.h"
#include "Lex/Rewriter.h"
#include "Lex/UnreachableFunctions.h"
#include "Lex/UnusedConstantArrays.h"
#include "Parse/Preprocess.h"
#include "Passes/PassPipeline.h"
#include "RootSignature/CompileRootSignature.h"
#include "Support/IRNames.h"
#include "Support/PhaseScope.h"
#include "Target/DXIL/Container/DebugInfo.h"
#include "Target/DXIL/Disassembler/Disassembly.h"
#include "Target/SPIRV/SPIRVWriter.h"
#include "llvm/IR/DebugInfo.h"

using namespace clang;
using namespace dxfold;

Compilation::Compilation(const CompileOptions &Options,
                         const ContainerOptions &ContainerOpts,
                         ArrayRef<std::string> Arguments,
                         raw_ostream &DiagStream,
                         IntrusiveRefCntPtr<llvm::vfs::FileSystem> FS)
    : Options(Options), ContainerOpts(ContainerOpts), Arguments(Arguments) {
  PhaseScope Scope("set up");
  Clang = std::make_unique<ClangInstance>(Options, DiagStream, std::move(FS));
  Clang->loadLibrary(getEmbeddedLibrary(Options.Shader.Native16Bit));
  revertKeywordsToIdentifiers(Clang->PP);
  initializePreprocessor(*Clang);
}

Compilation::~Compilation() = default;

void Compilation::parseSource() {
  std::vector<Token> Tokens = lexAllTokens(*Clang);
  // If the macro of -rootsig-define is undefined, the attribute applies.
  if (Options.IsRootSignatureOnly ||
      (!Options.RootSignatureMacro.empty() &&
       Clang->PP.isMacroDefined(Options.RootSignatureMacro)))
    if (std::optional<LocatedText> MacroText =
            expandMacroToString(*Clang, Options.RootSignatureMacro))
      RootSignatureText = {MacroText->Text,
                           MacroText->Location.getRawEncoding()};
  if (Options.Action == CompileOptions::ListDependencies ||
      Clang->Diags.hasErrorOccurred())
    return;

  Preprocessor &PP = Clang->PP;
  {
    PhaseScope Scope("rewrite");
    if (Options.IsRootSignatureOnly)
      llvm::erase_if(Tokens,
                     [](const Token &Tok) { return Tok.isNot(tok::eof); });
    if (!Options.CheckAllFunctions) {
      dropUnreachableFunctions(
          Tokens,
          PP.getIdentifierInfo(StringRef(Options.EntryName)
                                   .substr(Options.EntryName.rfind(':') + 1)),
          Clang->Sources);
      dropUnusedConstantArrays(Tokens, Clang->Sources);
    }
    dropEffectSyntax(Tokens, Clang->Diags);
    Tokens = rewriteTokens(Tokens, Options.Profile, Options.Shader, PP,
                           Clang->Annotations);
  }
  if (Clang->Diags.hasErrorOccurred())
    return;
  PP.EnterTokenStream(Tokens, /*DisableMacroExpansion=*/true,
                      /*IsReinject=*/false);
  Clang->parseTranslationUnit();
}

std::optional<RootSignature> Compilation::compileRootSignatureMacro() {
  if (!RootSignatureText)
    return std::nullopt;
  return compileRootSignature(
      *Clang->S, RootSignatureText->first,
      SourceLocation::getFromRawEncoding(RootSignatureText->second),
      Options.Stage);
}

void Compilation::lowerForTarget() {
  Container.clear();
  // The SPIR-V writer reports errors too, which may need source locations.
  if (runPhases(getPipeline(Options.Shader.Target), *IR, Info) &&
      Options.Shader.Target == TargetKind::SPIRV)
    writeSPIRV(*IR, Info, Container);
}

bool Compilation::compileEntryPoint(FunctionDecl &Entry, bool EmitLocations) {
  IR.reset();
  IRContext = std::make_unique<llvm::LLVMContext>();
  IRContext->setDiscardValueNames(Options.Action !=
                                  CompileOptions::EmitFrontEndIR);
  auto Handler = std::make_unique<BackEndDiagnosticHandler>();
  const BackEndDiagnosticHandler &DiagHandler = *Handler;
  IRContext->setDiagnosticHandler(std::move(Handler));

  Clang->Reporter.setSuppressWarnings(EmitLocations &&
                                      !ContainerOpts.needsDebugInfo());
  Info = ModuleInfo();
  Info.Options = Options.Shader;
  Info.Entries.push_back({.Stage = Options.Stage});
  if (getTargetInfo(Info.Options).HasDescriptorSets)
    createVulkanInterface(*Clang->Consumer.ActiveChecker, &Entry, Info);
  else
    Info.getSingleEntry().RootSig = compileRootSignatureMacro();
  if (!Clang->Diags.hasErrorOccurred())
    IR = generateModule(*Clang->Consumer.ActiveChecker, &Entry, EmitLocations,
                        *IRContext, Info);
  Clang->Reporter.setSuppressWarnings(false);
  if (!IR)
    return false;
  if (!Options.DenormalMode.empty())
    for (const EntryInfo &EntryPoint : Info.Entries)
      EntryPoint.getFunction(*IR).addFnAttr(DenormalModeAttribute,
                                            Options.DenormalMode);
  if (Options.Action == CompileOptions::EmitContainer && !hasErrors(*IRContext))
    lowerForTarget();

  // Debug locations slow every phase down, so they are emitted only when a
  // diagnostic needs them.
  if (!EmitLocations && DiagHandler.needsLocations())
    return compileEntryPoint(Entry, /*EmitLocations=*/true);
  DiagHandler.reportDiagnostics(Clang->Diags,
                                Entry.getLocation().getRawEncoding());
  if (Options.Warnings.isEnabled("cbuffer-padding"))
    reportCBufferPadding(Info, Clang->Diags);
  if (EmitLocations && !ContainerOpts.needsDebugInfo())
    llvm::StripDebugInfo(*IR);
  return !Clang->Reporter.hasErrors();
}

bool Compilation::printSPIRVDisassembly() {
  if (llvm::Error Err = disassembleSPIRV(Container).moveInto(Text))
    report(Clang->Diags, {}, Diag::CannotPrintDisassembly)
        << toString(std::move(Err));
  return !Clang->Reporter.hasErrors();
}

bool Compilation::run() {
  if (!Clang->openMainFile())
    return false;
  llvm::raw_string_ostream Stream(Text);
  if (Options.Action == CompileOptions::Preprocess)
    printPreprocessedSource(*Clang, Stream);
  else
    parseSource();
  if (Clang->Reporter.hasErrors() ||
      Options.Action <= CompileOptions::ListDependencies)
    return !Clang->Reporter.hasErrors();

  if (Options.IsRootSignatureOnly) {
    RootSig = compileRootSignatureMacro();
    if (RootSig)
      writeRootSignatureContainer(*RootSig, Container);
    return RootSig.has_value();
  }
  FunctionDecl *Entry =
      findEntryPoint(*Clang->Consumer.ActiveChecker, Options.EntryName);
  if (!Entry || !compileEntryPoint(*Entry, ContainerOpts.needsDebugInfo()))
    return false;

  RootSig = Info.getSingleEntry().RootSig;
  PhaseScope Scope("write");
  if (Options.Action == CompileOptions::EmitFrontEndIR) {
    Info.writeMetadata(*IR);
    Stream << *IR;
    return true;
  }
  switch (Options.Shader.Target) {
  case TargetKind::DXIL:
    writeDXIL();
    return true;
  case TargetKind::SPIRV:
    return !Options.Disassemble || printSPIRVDisassembly();
  }
  llvm_unreachable("invalid TargetKind");
}

/// Returns the name and contents of each file that was read, main file first.
static std::vector<std::pair<StringRef, StringRef>>
collectSourceFiles(const SourceManager &Sources) {
  llvm::MapVector<StringRef, StringRef> Files;
  for (unsigned I = 0; I != Sources.local_sloc_entry_size(); ++I)
    if (const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
        Entry.isFile() && Entry.getFile().getContentCache().OrigEntry)
      Files[Entry.getFile().getName()] =
          *Entry.getFile().getContentCache().getBufferDataIfLoaded();
  return {Files.begin(), Files.end()};
}

void Compilation::writeDXIL() {
  llvm::SmallString<0> DebugBitcode;
  if (ContainerOpts.needsDebugInfo())
    DebugBitcode = extractDebugBitcode(
        *IR, Options.Shader.Native16Bit,
        {collectSourceFiles(Clang->Sources), Options.Defines, Arguments});
  if (llvm::raw_string_ostream Stream(Text); Options.Disassemble)
    printDisassembly(*IR, Info, Stream);
  AuxOutputs =
      writeContainer(*IR, Info, Container, ContainerOpts, DebugBitcode);
}

std::vector<std::string> Compilation::collectDependencies() const {
  std::vector<std::string> Names;
  for (auto [Name, Contents] : collectSourceFiles(Clang->Sources))
    Names.emplace_back(Name);
  return Names;
}
