//===- AttributeTable.h - Table of HLSL attributes ------------------------===//
//
// The rewriter turns each attribute in this table into
// `[[clang::annotate("name", arguments...)]]`, so that Clang attaches it to its
// subject, looks up the names in its arguments and instantiates it.
// Sema/Attributes.h checks and evaluates the result.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_LEX_ATTRIBUTETABLE_H
#define DXFOLD_LEX_ATTRIBUTETABLE_H

#include "clang/Basic/Diagnostic.h"

namespace dxfold {

enum class AttributeKind : uint8_t {
  /// Has no effect on a compute, vertex or pixel shader.
  Ignored,
  Unroll,
  Loop,
  Branch,
  Flatten,
  NumThreads,
  WaveSize,
  RootSignature,
  EarlyDepthStencil,
  WaveOpsIncludeHelperLanes,
  ClipPlanes,
  VulkanBinding,
  VulkanBuiltIn,
  VulkanCombinedImageSampler,
  VulkanConstantID,
  VulkanCounterBinding,
  VulkanImageFormat,
  VulkanIndex,
  VulkanInputAttachmentIndex,
  VulkanLocation,
  VulkanOffset,
  VulkanPushConstant,
};

/// The kind of statement or declaration that an attribute applies to. The order
/// matches ATTRIBUTE_SUBJECTS in the table of diagnostics.
enum class AttributeSubject : uint8_t {
  Loop,
  Branch,
  Function,
  StageVariable,
  Member,
  Descriptor,
  StructuredBuffer,
  Image,
  TextureOrSampler,
  SubpassInput,
  ConstantBlock,
  GlobalScalar,
};

enum class AttributeArgumentType : uint8_t {
  /// A constant expression whose value fits in a uint.
  Integer,
  String,
  /// The arguments are dropped before parsing.
  Unparsed,
};

struct AttributeInfo {
  llvm::StringLiteral Name;
  AttributeKind Kind = AttributeKind::Ignored;
  AttributeSubject Subject = AttributeSubject::Function;
  uint8_t MinArguments = 0;
  uint8_t MaxArguments = 0;
  AttributeArgumentType ArgumentType = AttributeArgumentType::Integer;

  bool isVulkan() const { return Name.starts_with("vk::"); }
  bool appliesToStatement() const {
    return Subject == AttributeSubject::Loop ||
           Subject == AttributeSubject::Branch;
  }
};

/// Looks up \p Name case-insensitively. Returns null for an unknown attribute.
const AttributeInfo *findAttributeInfo(llvm::StringRef Name);

/// Reports that an attribute does not apply to its subject. As in DXC, this is
/// an error for a `vk::` attribute and a warning otherwise.
void reportInvalidSubject(clang::DiagnosticsEngine &Diags,
                          clang::SourceLocation Loc, const AttributeInfo &Info);

} // namespace dxfold

#endif // DXFOLD_LEX_ATTRIBUTETABLE_H
