//===- VulkanInterface.cpp - Describes the declarations for Vulkan --------===//

#include "CodeGen/VulkanInterface.h"
#include "CodeGen/DescriptorSlots.h"
#include "CodeGen/DescriptorUses.h"
#include "Model/ModuleInfo.h"
#include "Model/VulkanInfo.h"
#include "Sema/Attributes.h"
#include "Sema/Checker.h"

using namespace clang;
using namespace dxfold;

/// Returns false if \p Field already has another value.
template <typename T> static bool setOnce(T &Field, T Value) {
  T Previous = std::exchange(Field, Value);
  return Previous == T() || Previous == Value;
}

/// Returns false if \p Result already has \p A with different arguments.
static bool applyAttribute(const Attribute &A, VulkanAttributes &Result) {
  switch (A.Kind) {
  case AttributeKind::VulkanBinding:
    return setOnce(Result.Binding, A.getInteger(0)) &&
           setOnce(Result.Set, A.getInteger(1));
  case AttributeKind::VulkanBuiltIn:
    return setOnce(Result.BuiltIn, A.getString(0).str());
  case AttributeKind::VulkanCombinedImageSampler:
    return setOnce(Result.IsCombined, true);
  case AttributeKind::VulkanConstantID:
    return setOnce(Result.ConstantID, A.getInteger(0));
  case AttributeKind::VulkanCounterBinding:
    return setOnce(Result.CounterBinding, A.getInteger(0));
  case AttributeKind::VulkanImageFormat:
    return setOnce(Result.ImageFormat, A.getString(0).str());
  case AttributeKind::VulkanIndex:
    return setOnce(Result.Index, A.getInteger(0));
  case AttributeKind::VulkanInputAttachmentIndex:
    return setOnce(Result.AttachmentIndex, A.getInteger(0));
  case AttributeKind::VulkanLocation:
    return setOnce(Result.Location, A.getInteger(0));
  case AttributeKind::VulkanOffset:
    return setOnce(Result.Offset, A.getInteger(0));
  case AttributeKind::VulkanPushConstant:
    return setOnce(Result.IsPushConstant, true);
  default:
    return true;
  }
}

/// The model identifies a declaration by its location, which all instantiations
/// of a template share.
static void collectAttributes(Checker &C, VulkanInterface &Interface) {
  for (const Decl *Subject : C.Decls.VulkanAttributeDecls) {
    const auto *Function = dyn_cast<FunctionDecl>(Subject);
    if (Function && Function->getDefinition())
      Subject = Function->getDefinition();
    VulkanAttributes &Attributes =
        Interface.Attributes[Subject->getLocation().getRawEncoding()];
    for (const Attribute &A : getAttributes(*Subject))
      if (!applyAttribute(A, Attributes))
        C.report(A.Loc, Diag::ConflictingVulkanAttribute);
  }
}

/// Returns the bit pattern of \p Init as a SPIR-V literal, if it is a scalar
/// constant.
static std::optional<uint64_t>
evaluateConstantBits(Checker &C, const Expr *Init, bool Native16Bit) {
  Expr::EvalResult Result;
  if (!Init || !Init->EvaluateAsRValue(Result, C.Context))
    return std::nullopt;
  if (Result.Val.isInt())
    return Result.Val.getInt().getExtValue();
  if (!Result.Val.isFloat())
    return std::nullopt;
  llvm::APFloat Value = Result.Val.getFloat();
  if (!Native16Bit && &Value.getSemantics() == &llvm::APFloat::IEEEhalf())
    Value = llvm::APFloat(Value.convertToFloat());
  return Value.bitcastToAPInt().getZExtValue();
}

static uint64_t getDefaultValue(Checker &C, const VarDecl &Variable,
                                bool Native16Bit) {
  std::optional<uint64_t> Bits = evaluateConstantBits(
      C, C.Decls.UniformDefaults.lookup(&Variable), Native16Bit);
  if (!Bits)
    C.report(Variable.getLocation(), Diag::SpecConstantNotConstant)
        << &Variable;
  return Bits.value_or(0);
}

void dxfold::createVulkanInterface(Checker &C, ArrayRef<FunctionDecl *> Entries,
                                   ModuleInfo &Info) {
  VulkanInterface &Interface = Info.Vulkan;
  collectAttributes(C, Interface);
  for (const VarDecl *Variable : C.Decls.Uniforms) {
    DeclLocation Loc = Variable->getLocation().getRawEncoding();
    if (Interface.getAttributes(Loc).ConstantID)
      Interface.Attributes[Loc].DefaultValue =
          getDefaultValue(C, *Variable, Info.Options.Native16Bit);
  }
  collectDescriptorSlots(C, Info);
  collectDescriptorUses(Entries, C.Decls, Interface);
}
