//===- HLSLTarget.cpp - Clang target description for HLSL -----------------===//

#include "Basic/HLSLTarget.h"

using namespace dxfold;

// Only CreateTargetInfo() may set the private member TargetOpts, and calling it
// would link all of Clang's targets. Access checks do not apply to the
// arguments of an explicit instantiation.
using OptionsMember = clang::TargetOptions *clang::TargetInfo::*;
namespace {
OptionsMember getOptionsMember();
template <OptionsMember Member> struct OptionsMemberAccessor {
  friend OptionsMember getOptionsMember() { return Member; }
};
template struct OptionsMemberAccessor<&clang::TargetInfo::TargetOpts>;
} // namespace

// The library environment disables Clang's own handling of the entry point.
ShaderTargetInfo::ShaderTargetInfo(clang::TargetOptions &Options)
    : TargetInfo(llvm::Triple("dxil-pc-shadermodel6.8-library")) {
  Options.Triple = getTriple().str();
  this->*getOptionsMember() = &Options;
  resetDataLayout("e-m:e-p:32:32-i1:32-i64:64-n8:16:32:64");
  TheCXXABI.set(clang::TargetCXXABI::GenericItanium);
  TLSSupported = VLASupported = false;
  HasFastHalfType = HasFloat16 = HasIbm128 = true;
  HasBFloat16 = HasFullBFloat16 = true;
  BFloat16Width = BFloat16Align = 16;
  BFloat16Format = &llvm::APFloat::IEEEhalf();
  WCharType = SignedShort;
  BoolWidth = BoolAlign = 32;
  LongWidth = LongAlign = 64;
  LongDoubleWidth = LongDoubleAlign = 32;
  LongDoubleFormat = &llvm::APFloat::IEEEsingle();
  Ibm128Format = &llvm::APFloat::IEEEdouble();
}
