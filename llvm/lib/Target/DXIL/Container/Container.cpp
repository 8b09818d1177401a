//===- Container.cpp - Writes the DXIL container --------------------------===//

#include "Target/DXIL/Container/Container.h"
#include "Model/ResourceTable.h"
#include "Ops/OpConstants.h"
#include "Support/PhaseScope.h"
#include "Target/DXIL/Bitcode/BitcodeWriter.h"
#include "Target/DXIL/Container/DebugInfo.h"
#include "Target/DXIL/Container/Digest.h"
#include "Target/DXIL/Container/Reflection.h"
#include "Target/DXIL/Container/SignatureWriter.h"
#include "llvm/BinaryFormat/DXContainer.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/DXContainerPSVInfo.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/MD5.h"

using namespace llvm;
using namespace dxfold;
using dxil::ResourceClass;
using dxil::ResourceKind;

static void writeWords(raw_ostream &OS, ArrayRef<uint32_t> Words) {
  support::endian::write_array(OS, Words, endianness::little);
}

namespace {
class ContainerBuilder {
public:
  void addPart(StringRef Name, function_ref<void(raw_ostream &)> Write);
  void writeContainer(SmallVectorImpl<char> &Out) const;
  /// Returns the parts with their headers, without the container header.
  StringRef getPartData() const { return Parts; }

private:
  SmallString<0> Parts;
  SmallVector<uint32_t, 8> PartOffsets;
};
} // namespace

void ContainerBuilder::addPart(StringRef Name,
                               function_ref<void(raw_ostream &)> Write) {
  PartOffsets.push_back(Parts.size());
  raw_svector_ostream OS(Parts);
  OS << Name;
  writeWords(OS, 0);
  size_t Start = Parts.size();
  Write(OS);
  OS.write_zeros(offsetToAlignment(Parts.size(), Align(4)));
  support::endian::write32le(&Parts[Start - 4], Parts.size() - Start);
}

void ContainerBuilder::writeContainer(SmallVectorImpl<char> &Out) const {
  constexpr uint32_t Version = 1;
  constexpr size_t DigestStart = offsetof(dxbc::Header, FileHash);
  constexpr size_t DigestEnd = DigestStart + sizeof(dxbc::Hash);
  uint32_t HeaderSize = sizeof(dxbc::Header) + PartOffsets.size_in_bytes();

  Out.clear();
  raw_svector_ostream OS(Out);
  OS << "DXBC";
  OS.write_zeros(sizeof(dxbc::Hash));
  writeWords(OS, {Version, uint32_t(HeaderSize + Parts.size()),
                  uint32_t(PartOffsets.size())});
  for (uint32_t Start : PartOffsets)
    writeWords(OS, HeaderSize + Start);
  OS << Parts;
  copy(computeDigest(OS.str().drop_front(DigestEnd)), &Out[DigestStart]);
}

/// Maps the shader flags \p Flags to the bit positions of the SFI0 part.
static uint64_t computeFeatureFlags(uint64_t Flags) {
  uint64_t Features = 0;
  auto MapFlag = [&](unsigned Feature, int Flag) {
    if (Flag >= 0)
      Features |= (Flags >> Flag & 1) << Feature;
  };
#define SHADER_FEATURE_FLAG(Feature, Flag, Name, Text) MapFlag(Feature, Flag);
#include "llvm/BinaryFormat/DXContainerConstants.def"
  if (Flags & to_underlying(ShaderFlag::LowPrecision))
    Features |=
        to_underlying(Flags & to_underlying(ShaderFlag::NativeLowPrecision)
                          ? dxbc::FeatureFlags::NativeLowPrecision
                          : dxbc::FeatureFlags::MinimumPrecision);
  return Features;
}

static dxbc::PSV::ResourceType getPSVResourceType(const Resource &R) {
  using enum dxbc::PSV::ResourceType;
  bool IsUAV = R.Class == ResourceClass::UAV;
  switch (R.Kind) {
  case ResourceKind::Sampler:
    return Sampler;
  case ResourceKind::CBuffer:
    return CBV;
  case ResourceKind::StructuredBuffer:
    if (R.HasCounter)
      return UAVStructuredWithCounter;
    return IsUAV ? UAVStructured : SRVStructured;
  case ResourceKind::RawBuffer:
  case ResourceKind::RTAccelerationStructure:
    return IsUAV ? UAVRaw : SRVRaw;
  default:
    return IsUAV ? UAVTyped : SRVTyped;
  }
}

static void writeRuntimeInfo(raw_ostream &OS, const ModuleInfo &Info,
                             const EntryInfo &Entry) {
  const StageInfo &Stage = Entry.getStageInfo();
  mcdxbc::PSVRuntimeInfo Runtime;
  dxbc::PSV::v3::RuntimeInfo &Data = Runtime.BaseData;
  Data.ShaderStage = Stage.DXILKind;
  auto [Min, Max, Preferred] = Entry.WaveSize;
  Data.MinimumWaveLaneCount = Min;
  Data.MaximumWaveLaneCount = Min ? std::max(Min, Max) : ~0u;
  if (Stage.HasThreadGroup) {
    Data.NumThreadsX = Entry.NumThreads[0];
    Data.NumThreadsY = Entry.NumThreads[1];
    Data.NumThreadsZ = Entry.NumThreads[2];
  }
  Runtime.EntryName = Entry.Name;

  for (const Resource *R : ResourceTable(Info).collectRecords()) {
    dxbc::PSV::v2::ResourceBindInfo &Binding = Runtime.Resources.emplace_back();
    Binding.Type = getPSVResourceType(*R);
    Binding.Space = R->Space;
    Binding.LowerBound = *R->Register;
    Binding.UpperBound = R->getLastRegister();
    Binding.Kind = static_cast<dxbc::PSV::ResourceKind>(R->Kind);
    Binding.Flags.Bits.UsedByAtomic64 = R->HasAtomic64;
  }
  addSignatures(Runtime, Entry);
  Runtime.finalize(Stage.Environment);
  Runtime.write(OS);
}

static void writeProgram(raw_ostream &OS, const StageInfo &Stage,
                         ShaderModel Model, StringRef Bitcode) {
  uint32_t Size = Bitcode.size();
  writeWords(OS,
             {uint32_t(Stage.DXILKind << 16 | Model.Major << 4 | Model.Minor),
              uint32_t(sizeof(dxbc::ProgramHeader) + Size) / 4});
  OS << "DXIL";
  writeWords(OS, {1u << 8 | Model.Minor, sizeof(dxbc::BitcodeHeader), Size});
  OS << Bitcode;
}

static SmallString<0> serializeModule(const Module &M,
                                      const ShaderOptions &Options) {
  SmallString<0> Bitcode;
  writeBitcode(M, Options.Native16Bit, Bitcode);
  return Bitcode;
}

/// Computes the hash and the name that tools use to find a shader's PDB.
static AuxiliaryOutputs
computeHashAndDebugName(const ContainerOptions &ContainerOpts,
                        StringRef Bitcode) {
  AuxiliaryOutputs Outputs;
  MD5::MD5Result Hash = MD5::hash(arrayRefFromStringRef(Bitcode));
  raw_string_ostream OS(Outputs.Hash);
  writeWords(OS, to_underlying(ContainerOpts.HashesSource
                                   ? dxbc::HashFlags::IncludesSource
                                   : dxbc::HashFlags::None));
  OS << toStringRef(Hash);
  if (ContainerOpts.HasDebugName)
    Outputs.DebugName = ContainerOpts.DebugName.empty()
                            ? (Hash.digest() + ".pdb").str()
                            : ContainerOpts.DebugName;
  return Outputs;
}

static void addHashAndDebugNameParts(ContainerBuilder &Container,
                                     const AuxiliaryOutputs &Outputs) {
  if (!Outputs.DebugName.empty())
    Container.addPart("ILDN", [&](raw_ostream &OS) {
      // The low 16 bits are flags, and the high 16 bits are the name's length.
      writeWords(OS, uint32_t(Outputs.DebugName.size() << 16));
      OS << Outputs.DebugName << '\0';
    });
  Container.addPart("HASH", [&](raw_ostream &OS) { OS << Outputs.Hash; });
}

AuxiliaryOutputs dxfold::writeContainer(Module &M, const ModuleInfo &Info,
                                        SmallVectorImpl<char> &Out,
                                        const ContainerOptions &ContainerOpts,
                                        StringRef DebugBitcode) {
  PhaseScope Scope("write container");
  const EntryInfo &Entry = Info.getSingleEntry();
  const ShaderOptions &Options = Info.Options;
  SmallString<0> ProgramBitcode = serializeModule(M, Options);

  ContainerBuilder Container;
  Container.addPart("SFI0", [&](raw_ostream &OS) {
    support::endian::write(OS, computeFeatureFlags(Entry.Flags),
                           endianness::little);
  });
  // Indexed by SignatureKind.
  static constexpr std::array<StringLiteral, NumSignatureKinds>
      SignaturePartNames = {"ISG1", "OSG1"};
  for (SignatureKind Kind : SignatureKinds)
    Container.addPart(SignaturePartNames[to_underlying(Kind)],
                      [&](raw_ostream &OS) {
                        writeSignature(OS, Entry, Kind, Options.Native16Bit);
                      });
  Container.addPart(
      "PSV0", [&](raw_ostream &OS) { writeRuntimeInfo(OS, Info, Entry); });
  if (Entry.RootSig && !Options.StripRootSignature)
    Container.addPart("RTS0",
                      [&](raw_ostream &OS) { OS << Entry.RootSig->Bytes; });

  SmallString<0> Reflection;
  if (!Options.StripReflection || ContainerOpts.EmitReflection ||
      ContainerOpts.EmitPDB)
    Reflection =
        serializeModule(*createReflectionModule(M, Info, Entry), Options);
  AuxiliaryOutputs Outputs = computeHashAndDebugName(
      ContainerOpts,
      ContainerOpts.HashesSource ? DebugBitcode : ProgramBitcode.str());
  auto AddProgram = [&](ContainerBuilder &Builder, StringRef Name,
                        StringRef Bitcode) {
    Builder.addPart(Name, [&](raw_ostream &OS) {
      writeProgram(OS, Entry.getStageInfo(), Options.Model, Bitcode);
    });
  };
  if (ContainerOpts.EmitReflection) {
    ContainerBuilder ReflectionParts;
    AddProgram(ReflectionParts, "STAT", Reflection);
    Outputs.Reflection = ReflectionParts.getPartData();
  }
  if (ContainerOpts.EmitPDB) {
    ContainerBuilder DebugContainer;
    AddProgram(DebugContainer, "ILDB", DebugBitcode);
    AddProgram(DebugContainer, "STAT", Reflection);
    addHashAndDebugNameParts(DebugContainer, Outputs);
    DebugContainer.writeContainer(Out);
    Outputs.PDB =
        writePDB({Out.data(), Out.size()},
                 StringRef(Outputs.Hash).take_back(sizeof(dxbc::Hash)));
  }

  if (ContainerOpts.EmbedsDebugInfo)
    AddProgram(Container, "ILDB", DebugBitcode);
  if (!Options.StripReflection)
    AddProgram(Container, "STAT", Reflection);
  addHashAndDebugNameParts(Container, Outputs);
  AddProgram(Container, "DXIL", ProgramBitcode);
  Container.writeContainer(Out);
  return Outputs;
}

void dxfold::writeRootSignatureContainer(const RootSignature &Root,
                                         SmallVectorImpl<char> &Out) {
  ContainerBuilder Container;
  Container.addPart("RTS0", [&](raw_ostream &OS) { OS << Root.Bytes; });
  Container.writeContainer(Out);
}
