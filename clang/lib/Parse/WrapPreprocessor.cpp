//===- WrapPreprocessor.cpp - Include search and macro expansion ----------===//

#include "Lex/IncludeSearch.h"
#include "Lex/MacroExpansion.h"
#include "Parse/LinkerWrapper.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace dxfold::wrappers {

WRAP_METHOD(
    _ZN5clang12HeaderSearch10LookupFileEN4llvm9StringRefENS_14SourceLocationEbNS_6detail21SearchDirIteratorImplILb1EEEPS6_NS1_8ArrayRefISt4pairINS_20CustomizableOptionalINS_12FileEntryRefEEENS_17DirectoryEntryRefEEEEPNS1_15SmallVectorImplIcEESI_PNS_6ModuleEPNS_9ModuleMap11KnownHeaderEPbSO_bbbb,
    HeaderSearch::LookupFile, OptionalFileEntryRef, lookupFile,
    HeaderSearch &Search, StringRef Name, SourceLocation Loc, bool IsAngled,
    ConstSearchDirIterator, ConstSearchDirIterator *,
    ArrayRef<std::pair<OptionalFileEntryRef, DirectoryEntryRef>>,
    SmallVectorImpl<char> *, SmallVectorImpl<char> *, Module *,
    ModuleMap::KnownHeader *, bool *, bool *, bool, bool, bool, bool) {
  return findInclude(Search, Name, Loc, IsAngled);
}

WRAP_METHOD(
    _ZN5clang12Preprocessor10EnterMacroERNS_5TokenENS_14SourceLocationEPNS_9MacroInfoEPNS_9MacroArgsE,
    Preprocessor::EnterMacro, void, enterMacro, Preprocessor &PP, Token &Name,
    SourceLocation EndLoc, MacroInfo *Macro, MacroArgs *Arguments) {
  if (MacroExpansion::get(PP).prepareExpansion(PP, *Macro, Arguments,
                                               Name.getLocation()))
    enterMacroOriginal(PP, Name, EndLoc, Macro, Arguments);
}

} // namespace dxfold::wrappers
