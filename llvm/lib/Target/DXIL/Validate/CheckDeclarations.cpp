//===- CheckDeclarations.cpp - Checks validator rules for declarations ----===//
//
// Each check names the validator rule that it implements.
//
//===----------------------------------------------------------------------===//

#include "Model/ResourceTable.h"
#include "Target/DXIL/Validate/Validate.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;
using dxil::ElementType;
using dxil::ResourceKind;

static constexpr uint64_t MaxConstantBufferSize = 65536;
static constexpr uint64_t MaxStride = 2048;
static constexpr uint64_t MaxTypedElementSize = 16;
static constexpr std::array<uint32_t, 3> MaxThreadsPerAxis = {1024, 1024, 64};

namespace {
class DeclarationChecker {
public:
  DeclarationChecker(LLVMContext &Context, const ModuleInfo &Info)
      : Context(Context), Info(Info), Table(Info) {}

  void checkDeclarations();

private:
  void reportAt(DeclLocation Loc, const DiagMessage &Message) {
    report(Context, Loc, Message);
  }
  void checkNumThreads(const EntryInfo &Entry);
  void checkWaveSize(const EntryInfo &Entry);
  void checkEntry(const EntryInfo &Entry);
  void checkPackOffsets(const Resource &R);
  void checkOverlaps(const Resource &R);
  void checkEmptyArrays(const DataType &Struct, LayoutEngine &Layouts);
  void checkSize(const Resource &R);
  void checkRecord(const Resource &R);

  LLVMContext &Context;
  const ModuleInfo &Info;
  ResourceTable Table;
  SmallPtrSet<const DataType *, 16> CheckedTypes;
};
} // namespace

/// SM.THREADGROUPCHANNELRANGE. The front end checks the total.
void DeclarationChecker::checkNumThreads(const EntryInfo &Entry) {
  for (auto [Axis, Count, Limit] :
       zip(StringRef("xyz"), Entry.NumThreads, MaxThreadsPerAxis))
    if (Count < 1 || Count > Limit)
      reportAt(Entry.Location,
               {Diag::NumThreadsAxisOutOfRange, Count, Axis, Limit});
}

/// SM.WAVESIZENEEDSSM66OR67, SM.WAVESIZERANGENEEDSSM68PLUS. The front end
/// checks the sizes.
void DeclarationChecker::checkWaveSize(const EntryInfo &Entry) {
  auto [Min, Max, Preferred] = Entry.WaveSize;
  if (Max > Min && Info.Options.Model < ShaderModel(6, 8))
    reportAt(Entry.Location, {Diag::FeatureRequiresShaderModel,
                              "a range of wave sizes", "6.8"});
  else if (Min && Info.Options.Model < ShaderModel(6, 6))
    reportAt(Entry.Location,
             {Diag::FeatureRequiresShaderModel, "WaveSize", "6.6"});
}

/// SM.CBUFFERARRAYOFFSETALIGNMENT
void DeclarationChecker::checkPackOffsets(const Resource &R) {
  LayoutEngine &Layouts = Table.getLayoutEngine(R);
  for (const Field &Member : R.ContentType->Fields) {
    if (!Member.PackOffset)
      continue;
    uint32_t Offset = *Member.PackOffset;
    if (Layouts.alignOffset(Offset, *Member.Type) == Offset)
      continue;
    uint32_t Alignment = Layouts.getLayout(*Member.Type).Alignment;
    if (Offset % Alignment)
      reportAt(Member.Location,
               {Diag::PackOffsetMisaligned, Member.Name, Offset, Alignment});
    else
      reportAt(Member.Location,
               {Diag::PackOffsetCrossesRow, Member.Name, Offset});
  }
}

/// Existing shaders rely on the overlaps that DXC accepts, so these are
/// allowed: in $Globals, in a block where any member has no packoffset, at the
/// same offset, and in the row padding of the earlier member.
void DeclarationChecker::checkOverlaps(const Resource &R) {
  SmallVector<const Field *, 16> SortedFields(
      make_pointer_range(R.ContentType->Fields));
  if (R.ContentType->IsGlobals || SortedFields.empty() ||
      any_of(SortedFields,
             [](const Field *Member) { return !Member->PackOffset; }))
    return;
  sort(SortedFields, [](const Field *A, const Field *B) {
    return std::tie(A->PackOffset, A) < std::tie(B->PackOffset, B);
  });
  LayoutEngine UnpaddedLayouts(LayoutRules::Structured,
                               Info.Options.Native16Bit);
  auto GetEndOffset = [&](const Field *Member) {
    return *Member->PackOffset + UnpaddedLayouts.getLayout(*Member->Type).Size;
  };
  const Field *MaxEndField = SortedFields.front();
  for (const Field *Member : SortedFields) {
    if (Member->PackOffset > MaxEndField->PackOffset &&
        Member->PackOffset < GetEndOffset(MaxEndField))
      reportAt(Member->Location, {Diag::PackOffsetOverlap, Member->Name,
                                  *Member->PackOffset, MaxEndField->Name});
    if (GetEndOffset(Member) > GetEndOffset(MaxEndField))
      MaxEndField = Member;
  }
}

/// DXC subtracts the last element's padding even from a zero-length array,
/// which moves the following members to lower offsets.
void DeclarationChecker::checkEmptyArrays(const DataType &Struct,
                                          LayoutEngine &Layouts) {
  if (!CheckedTypes.insert(&Struct).second)
    return;
  for (const Field &Member : Struct.Fields) {
    const DataType &Element = Member.Type->getInnermostType();
    checkEmptyArrays(Element, Layouts);
    if (!Layouts.getLayout(*Member.Type).Size &&
        Layouts.getLayout(Element).Size % RowSize)
      reportAt(Member.Location, {Diag::EmptyArrayInCBuffer, Member.Name});
  }
}

/// SM.CBUFFERSIZE, META.STRUCTBUFALIGNMENTOUTOFBOUND, META.TEXTURETYPE
void DeclarationChecker::checkSize(const Resource &R) {
  auto CheckElementSize = [&](StringRef KindName, uint64_t Limit) {
    if (uint64_t Size = Table.getContentSize(R); Size > Limit)
      reportAt(R.Location,
               {Diag::ResourceElementSizeLimit, KindName, R.Name, Size, Limit});
  };
  if (R.Kind == ResourceKind::CBuffer) {
    if (uint64_t Size = Table.getContentSize(R); Size > MaxConstantBufferSize)
      reportAt(R.Location,
               {Diag::CBufferSizeLimit, R.Name, Size, MaxConstantBufferSize});
  } else if (R.Kind == ResourceKind::StructuredBuffer) {
    CheckElementSize("structured buffer", MaxStride);
  } else if (R.Kind == ResourceKind::TypedBuffer) {
    CheckElementSize("typed buffer", MaxTypedElementSize);
  } else if (isTyped(R)) {
    CheckElementSize("texture", MaxTypedElementSize);
  }
}

void DeclarationChecker::checkRecord(const Resource &R) {
  checkSize(R);
  if (isBlock(R))
    checkEmptyArrays(*R.ContentType, Table.getLayoutEngine(R));

  // META.COHERENCENOTONAPPENDCONSUME
  if (R.HasCounter && R.IsGloballyCoherent)
    reportAt(R.Location, {Diag::CoherentResourceWithCounter, R.Name});
  // SM.INVALIDRESOURCECOMPTYPE
  ElementType Component = getDeclaredComponentType(R);
  if (Component == ElementType::SNormF16 ||
      Component == ElementType::UNormF16 || Component == ElementType::Invalid)
    reportAt(R.Location, {Diag::InvalidResourceComponentType, R.Name,
                          getComponentName(Component)});
}

void DeclarationChecker::checkEntry(const EntryInfo &Entry) {
  const StageInfo &Stage = Entry.getStageInfo();
  if (Stage.HasThreadGroup) {
    checkNumThreads(Entry);
    checkWaveSize(Entry);
  }
  // SM.ROVONLYINPS
  for (uint32_t ResourceID : Entry.UsedResources)
    if (const Resource &R = Info.getResource(ResourceID);
        R.IsRasterizerOrdered && !Stage.HasFramebufferAccess)
      reportAt(R.Location, {Diag::ROVRequiresPixelShader, R.Name});
}

void DeclarationChecker::checkDeclarations() {
  for (const EntryInfo &Entry : Info.Entries)
    checkEntry(Entry);
  for (const Resource &R : Info.Resources) {
    if (isBlock(R) && R.ContentType) {
      checkPackOffsets(R);
      checkOverlaps(R);
    }
    if (R.RecordID)
      checkRecord(R);
  }
}

PreservedAnalyses CheckDeclarationsPass::run(Module &M,
                                             ModuleAnalysisManager &MAM) {
  DeclarationChecker(M.getContext(), MAM.getResult<ModuleInfoAnalysis>(M))
      .checkDeclarations();
  return PreservedAnalyses::all();
}
