//===- ClangInstance.cpp - Clang objects for one compilation --------------===//

#include "Parse/ClangInstance.h"
#include "Lex/SourceFiles.h"
#include "Parse/InputLimits.h"
#include "Support/PhaseScope.h"
#include "clang/AST/ASTDiagnostic.h"
#include "clang/Parse/Parser.h"
#include "clang/Sema/EnterExpressionEvaluationContext.h"
#include "clang/Serialization/ASTReader.h"
#include "clang/Serialization/PCHContainerOperations.h"

using namespace clang;
using namespace dxfold;

/// All HLSL versions use the same options, so that they can share one
/// precompiled library.
static LangOptions createLangOptions(const CompileOptions &Options) {
  LangOptions LangOpts;
  std::vector<std::string> Includes;
  LangOptions::setLangDefaults(LangOpts, clang::Language::HLSL, llvm::Triple(),
                               Includes, LangStandard::lang_hlsl2021);
  LangOpts.CXXOperatorNames = LangOpts.Digraphs = LangOpts.Trigraphs = false;
  LangOpts.NativeHalfType = LangOpts.NativeHalfArgsAndReturns = true;
  // `half` is a typedef, so it must not become a keyword.
  LangOpts.Half = false;
  LangOpts.NativeInt16Type = LangOpts.MatrixTypes = true;
  LangOpts.RecoveryAST = LangOpts.RecoveryASTType = false;
  LangOpts.AccessControl = LangOpts.ThreadsafeStatics = LangOpts.RTTI = false;
  LangOpts.ConvergentFunctions = LangOpts.ElideConstructors = false;
  LangOpts.setLayoutCompatibility(
      LangOptions::LayoutCompatibilityKind::Microsoft);
  LangOpts.setSignedOverflowBehavior(LangOptions::SOB_Defined);
  LangOpts.PointerOverflowDefined = true;
  LangOpts.setDefaultFPContractMode(LangOptions::FPM_Off);
  LangOpts.HLSLRootSigVer = Options.UseRootSignature10
                                ? llvm::dxbc::RootSignatureVersion::V1_0
                                : llvm::dxbc::RootSignatureVersion::V1_1;
  return LangOpts;
}

/// Prints the types in diagnostics with their HLSL names.
static void formatDiagnosticArgument(
    DiagnosticsEngine::ArgumentKind Kind, intptr_t Value, StringRef Modifier,
    StringRef Argument,
    ArrayRef<DiagnosticsEngine::ArgumentValue> PreviousArguments,
    SmallVectorImpl<char> &Output, void *Context, ArrayRef<intptr_t> Types) {
  if (Kind != DiagnosticsEngine::ak_qualtype)
    return FormatASTNodeDiagnosticArgument(Kind, Value, Modifier, Argument,
                                           PreviousArguments, Output, Context,
                                           Types);
  QualType Type = QualType::getFromOpaquePtr(reinterpret_cast<void *>(Value));
  llvm::raw_svector_ostream(Output)
      << '\'' << getHLSLTypeName(Type, *static_cast<ASTContext *>(Context))
      << '\'';
}

ClangInstance::ClangInstance(
    const CompileOptions &Options, raw_ostream &DiagStream,
    IntrusiveRefCntPtr<llvm::vfs::FileSystem> FileSystem)
    : Options(Options),
      Reporter(Options.Warnings, DiagStream, DiagnosticOptions),
      Diags(DiagnosticIDs::create(), DiagnosticOptions, &Reporter,
            /*ShouldOwnClient=*/false),
      FileMgr(FileSystemOptions(), std::move(FileSystem)),
      Sources(Diags, FileMgr), LangOptions(createLangOptions(Options)),
      Target(TargetOptions),
      HeaderInfo(SearchOptions, Sources, Diags, LangOptions, &Target),
      Expansion(Options.LegacyMacroExpansion),
      ModCache(createCrossProcessModuleCache()),
      PP(PreprocessorOptions, Diags, LangOptions, Sources, HeaderInfo,
         Expansion),
      Context(LangOptions, Sources, PP.getIdentifierTable(),
              PP.getSelectorTable(), PP.getBuiltinInfo(), TU_Complete) {
  Diags.setErrorLimit(20);
  Diags.setTemplateBacktraceLimit(10);

  for (const std::string &Directory : Options.IncludeDirectories)
    SearchOptions.AddPath(Directory, frontend::Angled, /*IsFramework=*/false,
                          /*IgnoreSysRoot=*/true);
  PP.Initialize(Target);
  // The keywords are already registered, so this only enables the suffix `h`.
  LangOptions.Half = true;
  Context.InitBuiltinTypes(Target);
  // Type names appear in the output, which must not depend on file paths.
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.AnonymousTagLocations = false;
  Context.setPrintingPolicy(Policy);
  Reporter.BeginSourceFile(LangOptions, &PP);
}

bool ClangInstance::openMainFile() {
  llvm::Expected<FileEntryRef> File =
      FileMgr.getFileRef(Options.InputPath, /*OpenFile=*/true);
  if (!File) {
    report(Diags, {}, Diag::CannotOpenMainFile)
        << Options.InputPath << llvm::toString(File.takeError());
    return false;
  }
  if (!loadSource(Sources, *File, {}))
    return false;
  Sources.setMainFileID(Sources.createFileID(*File, {}, SrcMgr::C_User));
  return true;
}

void ClangInstance::loadLibrary(StringRef PCHData) {
  static const RawPCHContainerReader ContainerReader;
  auto Reader = llvm::makeIntrusiveRefCnt<ASTReader>(
      PP, *ModCache, &Context, ContainerReader, CodeGenOptions,
      ArrayRef<std::shared_ptr<ModuleFileExtension>>(), /*isysroot=*/"",
      DisableValidationForModuleKind::All);
  Context.setExternalSource(Reader);
  StringRef Name = "/hlsl-headers/hlsl.pch";
  Reader->addInMemoryBuffer(
      Name, llvm::MemoryBuffer::getMemBuffer(PCHData, Name,
                                             /*RequiresNullTerminator=*/false));
  if (Reader->ReadAST(Name, serialization::MK_PCH, {}, ASTReader::ARR_None) !=
      ASTReader::Success)
    reportInternalError("failed to load the precompiled HLSL library");
}

void ClangInstance::parseTranslationUnit() {
  PhaseScope Scope("parse");
  S.emplace(PP, Context, Consumer);
  limitInstantiations(*S);
  Diags.SetArgToStringFn(formatDiagnosticArgument, &Context);
  Consumer.ActiveChecker.emplace(*S, Annotations, Options.LanguageVersion,
                                 Options.Shader, Options.DefaultRowMajor);
  // HLSL allows narrowing conversions in template arguments.
  Diags.setSeverity(diag::ext_cce_narrowing, diag::Severity::Ignored, {});

  Parser P(PP, *S, /*SkipFunctionBodies=*/false);
  if (ExternalASTSource *Library = Context.getExternalSource())
    Library->StartTranslationUnit(&Consumer);
  P.Initialize();
  EnterExpressionEvaluationContext EvaluationContext(
      *S, Sema::ExpressionEvaluationContext::PotentiallyEvaluated);
  Parser::DeclGroupPtrTy Declarations;
  Sema::ModuleImportState State;
  for (bool AtEnd = P.ParseFirstTopLevelDecl(Declarations, State); !AtEnd;)
    AtEnd = P.ParseTopLevelDecl(Declarations, State);
}
