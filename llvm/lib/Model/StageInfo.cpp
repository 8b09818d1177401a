//===- StageInfo.cpp - The properties of each shader stage ----------------===//

#include "Model/StageInfo.h"
#include <algorithm>
#include <spirv/unified1/spirv.hpp>

using namespace llvm;
using namespace dxfold;

// A property that a row omits is false, zero or empty.
static constexpr StageInfo Stages[] = {
    {
        .Stage = ShaderStage::Compute,
        .Name = "compute",
        .ProfilePrefix = "cs",
        .MinModel = {6, 0},
        .DXILKind = 5,
        .Environment = Triple::Compute,
        .SPIRVExecutionModel = spv::ExecutionModelGLCompute,
        .RootVisibility = dxbc::ShaderVisibility::All,
        .HasThreadGroup = true,
    },
    {
        .Stage = ShaderStage::Vertex,
        .Name = "vertex",
        .ProfilePrefix = "vs",
        .MinModel = {6, 0},
        .DXILKind = 1,
        .Environment = Triple::Vertex,
        .SPIRVExecutionModel = spv::ExecutionModelVertex,
        .SignaturePoints = {SignaturePoint::VertexIn,
                            SignaturePoint::VertexOut},
        .OutputStreamCount = 1,
        .RootVisibility = dxbc::ShaderVisibility::Vertex,
        .RootDenyFlag = dxbc::RootFlags::DenyVertexShaderRootAccess,
        .UAVFlag = ShaderFlag::UAVsAtEveryStage,
        .ArrayIndexFlag = ShaderFlag::ArrayIndexFromVertex,
    },
    {
        .Stage = ShaderStage::Pixel,
        .Name = "pixel",
        .ProfilePrefix = "ps",
        .MinModel = {6, 0},
        .DXILKind = 0,
        .Environment = Triple::Pixel,
        .SPIRVExecutionModel = spv::ExecutionModelFragment,
        .SignaturePoints = {SignaturePoint::PixelIn, SignaturePoint::PixelOut},
        .OutputStreamCount = 1,
        .RootVisibility = dxbc::ShaderVisibility::Pixel,
        .RootDenyFlag = dxbc::RootFlags::DenyPixelShaderRootAccess,
        .HasHelperLanes = true,
        .HasInterpolatedInputs = true,
        .HasFramebufferAccess = true,
    },
};

static_assert(std::ranges::all_of(Stages,
                                  [](const StageInfo &Row) {
                                    return std::to_underlying(Row.Stage) ==
                                           &Row - Stages;
                                  }),
              "the rows must be in the order of ShaderStage");

const StageInfo &dxfold::getStageInfo(ShaderStage Stage) {
  return Stages[std::to_underlying(Stage)];
}

static const StageInfo *findStage(StringLiteral StageInfo::*Key,
                                  StringRef Value) {
  for (const StageInfo &Row : Stages)
    if (Row.*Key == Value)
      return &Row;
  return nullptr;
}

const StageInfo *dxfold::findStageByName(StringRef Name) {
  return findStage(&StageInfo::Name, Name);
}

const StageInfo *dxfold::findStageByProfilePrefix(StringRef Prefix) {
  return findStage(&StageInfo::ProfilePrefix, Prefix);
}
