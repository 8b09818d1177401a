//===- AttributeTable.cpp - Table of HLSL attributes ----------------------===//

#include "Lex/AttributeTable.h"
#include "Basic/SourceDiagnostics.h"

using namespace llvm;
using namespace dxfold;

using Kind = AttributeKind;
using AttrSubject = AttributeSubject;
using enum AttributeArgumentType;

static constexpr AttributeInfo Attributes[] = {
    {"unroll", Kind::Unroll, AttrSubject::Loop, 0, 1},
    {"loop", Kind::Loop, AttrSubject::Loop, 0, 0, Unparsed},
    {"branch", Kind::Branch, AttrSubject::Branch, 0, 0, Unparsed},
    {"flatten", Kind::Flatten, AttrSubject::Branch, 0, 0, Unparsed},

    {"numthreads", Kind::NumThreads, AttrSubject::Function, 3, 3},
    {"WaveSize", Kind::WaveSize, AttrSubject::Function, 1, 3},
    {"RootSignature", Kind::RootSignature, AttrSubject::Function, 1, 1, String},
    {"earlydepthstencil", Kind::EarlyDepthStencil, AttrSubject::Function},
    {"WaveOpsIncludeHelperLanes", Kind::WaveOpsIncludeHelperLanes,
     AttrSubject::Function},
    {"clipplanes", Kind::ClipPlanes, AttrSubject::Function, 0, 0, Unparsed},

    {"vk::binding", Kind::VulkanBinding, AttrSubject::Descriptor, 1, 2},
    {"vk::builtin", Kind::VulkanBuiltIn, AttrSubject::StageVariable, 1, 1,
     String},
    {"vk::combinedImageSampler", Kind::VulkanCombinedImageSampler,
     AttrSubject::TextureOrSampler},
    {"vk::constant_id", Kind::VulkanConstantID, AttrSubject::GlobalScalar, 1,
     1},
    {"vk::counter_binding", Kind::VulkanCounterBinding,
     AttrSubject::StructuredBuffer, 1, 1},
    {"vk::image_format", Kind::VulkanImageFormat, AttrSubject::Image, 1, 1,
     String},
    {"vk::index", Kind::VulkanIndex, AttrSubject::StageVariable, 1, 1},
    {"vk::input_attachment_index", Kind::VulkanInputAttachmentIndex,
     AttrSubject::SubpassInput, 1, 1},
    {"vk::location", Kind::VulkanLocation, AttrSubject::StageVariable, 1, 1},
    {"vk::offset", Kind::VulkanOffset, AttrSubject::Member, 1, 1},
    {"vk::push_constant", Kind::VulkanPushConstant, AttrSubject::ConstantBlock},

    // Hints that neither target uses.
    {"allow_uav_condition"},
    {"call"},
    {"fastopt"},
    {"forcecase"},
    {"maybe_unused"},
    {"noinline"},
    {"shader"},
    // Attributes of other stages, whose entry points may be in the same file.
    {"AllowSparseNodes"},
    {"domain"},
    {"instance"},
    {"MaxRecords"},
    {"MaxRecordsSharedWith"},
    {"maxtessfactor"},
    {"maxvertexcount"},
    {"NodeArraySize"},
    {"NodeDispatchGrid"},
    {"NodeID"},
    {"NodeIsProgramEntry"},
    {"NodeLaunch"},
    {"NodeLocalRootArgumentsTableIndex"},
    {"NodeMaxDispatchGrid"},
    {"NodeMaxRecursionDepth"},
    {"NodeShareInputOf"},
    {"NodeTrackRWInputSharing"},
    {"outputcontrolpoints"},
    {"outputtopology"},
    {"partitioning"},
    {"patchconstantfunc"},
    {"raypayload"},
    {"UnboundedSparseNodes"},
};

const AttributeInfo *dxfold::findAttributeInfo(StringRef Name) {
  for (const AttributeInfo &Attribute : Attributes)
    if (Name.equals_insensitive(Attribute.Name))
      return &Attribute;
  return nullptr;
}

void dxfold::reportInvalidSubject(clang::DiagnosticsEngine &Diags,
                                  clang::SourceLocation Loc,
                                  const AttributeInfo &Info) {
  report(Diags, Loc,
         Info.isVulkan() ? Diag::InvalidAttributeSubject
                         : Diag::IgnoredAttributeSubject)
      << Info.Name << unsigned(std::to_underlying(Info.Subject));
}
