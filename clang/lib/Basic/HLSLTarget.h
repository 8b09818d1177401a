//===- HLSLTarget.h - Clang target description for HLSL -------------------===//

#ifndef DXFOLD_BASIC_HLSLTARGET_H
#define DXFOLD_BASIC_HLSLTARGET_H

#include "clang/Basic/TargetInfo.h"

namespace dxfold {

/// Unlike Clang's DirectX target, this target gives vectors the same layout in
/// IR as in the AST. It also defines the formats of the C types that represent
/// HLSL's scalar types in AST/NumericType.cpp.
class ShaderTargetInfo final : public clang::TargetInfo {
public:
  explicit ShaderTargetInfo(clang::TargetOptions &Options);

  void getTargetDefines(const clang::LangOptions &,
                        clang::MacroBuilder &) const override {}
  llvm::SmallVector<clang::Builtin::InfosShard>
  getTargetBuiltins() const override {
    return {};
  }
  BuiltinVaListKind getBuiltinVaListKind() const override {
    return VoidPtrBuiltinVaList;
  }
  bool validateAsmConstraint(const char *&, ConstraintInfo &) const override {
    return false;
  }
  std::string_view getClobbers() const override { return ""; }
  bool hasBitIntType() const override { return true; }
  bool useFP16ConversionIntrinsics() const override { return false; }

private:
  llvm::ArrayRef<const char *> getGCCRegNames() const override { return {}; }
  llvm::ArrayRef<GCCRegAlias> getGCCRegAliases() const override { return {}; }
};

} // namespace dxfold

#endif // DXFOLD_BASIC_HLSLTARGET_H
