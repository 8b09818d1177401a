//===- SPIRVDirectives.cpp - Comment directives that apply only to SPIR-V -===//

#include "Runner/TestFile/SPIRVDirectives.h"
#include "llvm/ADT/StringExtras.h"
#include <map>
#include <vector>

using namespace llvm;

std::string dxfold::run::applySPIRVDirectives(StringRef Source) {
  std::vector<std::string> Lines;
  // The indices of the lines that have not been replaced, keyed by directive
  // and resource name.
  std::map<std::pair<StringRef, StringRef>, std::vector<size_t>>
      ReplaceableLines;
  for (StringRef Line : split(Source, '\n')) {
    auto [Directive, Values] = Line.split("//").second.ltrim().split(':');
    bool IsForSPIRV = Directive.consume_back("-SPIRV");
    std::vector<size_t> &EarlierLines =
        ReplaceableLines[{Directive, getToken(Values, " \t\r,").first}];
    if (!IsForSPIRV) {
      EarlierLines.push_back(Lines.size());
      Lines.push_back(Line.str());
      continue;
    }
    if (!EarlierLines.empty()) {
      Lines[EarlierLines.back()].clear();
      EarlierLines.pop_back();
    }
    Lines.push_back(("// " + Directive + ":" + Values).str());
  }
  return join(Lines, "\n");
}
