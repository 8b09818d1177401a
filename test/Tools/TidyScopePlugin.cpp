//===- TidyScopePlugin.cpp - Limits clang-tidy to the project's code ------===//
//
// clang-tidy builds a map of parent nodes for the whole translation unit, which
// loads all of the precompiled header and takes most of its run time. This
// plugin restricts the traversal to declarations outside system headers.
//
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace {
class ScopeConsumer : public ASTConsumer {
  void HandleTranslationUnit(ASTContext &Context) override {
    std::vector<Decl *> ProjectDecls;
    for (Decl *D : Context.getTranslationUnitDecl()->noload_decls())
      if (D->getLocation().isValid() &&
          !Context.getSourceManager().isInSystemHeader(D->getLocation()))
        ProjectDecls.push_back(D);
    Context.setTraversalScope(ProjectDecls);
  }
};

class ScopeAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<ScopeConsumer>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};
} // namespace

static FrontendPluginRegistry::Add<ScopeAction>
    Registration("dxfold-tidy-scope", "Skips declarations in system headers");
