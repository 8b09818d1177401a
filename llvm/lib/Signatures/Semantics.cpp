//===- Semantics.cpp - Semantics and their interpretations ----------------===//

#include "Signatures/Semantics.h"
#include "Ops/OpInfo.h"

using namespace llvm;
using namespace dxfold;

using Kind = SemanticKind;
using enum SemanticInfo::TypeConstraint;
static constexpr SemanticInterpretation NA = SemanticInterpretation::Invalid;
static constexpr SemanticInterpretation Arb = SemanticInterpretation::Arbitrary;
static constexpr SemanticInterpretation SV =
    SemanticInterpretation::SystemValue;
static constexpr SemanticInterpretation SGV = SemanticInterpretation::Generated;
static constexpr SemanticInterpretation ClipCull =
    SemanticInterpretation::Distance;
static constexpr SemanticInterpretation NotPacked =
    SemanticInterpretation::Unpacked;
static constexpr SemanticInterpretation NotInSig =
    SemanticInterpretation::Operation;
static constexpr uint32_t AnyIndex = ~0u;

// clang-format off
static constexpr SemanticInfo Semantics[] = {
  {Kind::Arbitrary, "", {Arb, Arb, Arb, NA}, Any, {6, 0}, AnyIndex},
  {Kind::VertexID, "SV_VertexID", {SV, NA, NA, NA}, UInt},
  {Kind::InstanceID, "SV_InstanceID", {SV, Arb, Arb, NA}, UInt},
  {Kind::Position, "SV_Position", {Arb, SV, SV, NA}, Float4},
  {Kind::RenderTargetArrayIndex, "SV_RenderTargetArrayIndex",
   {Arb, SV, SV, NA}, UInt},
  {Kind::ViewPortArrayIndex, "SV_ViewportArrayIndex", {Arb, SV, SV, NA}, UInt},
  {Kind::ClipDistance, "SV_ClipDistance",
   {Arb, ClipCull, ClipCull, NA}, FloatVector, {6, 0}, AnyIndex},
  {Kind::CullDistance, "SV_CullDistance",
   {Arb, ClipCull, ClipCull, NA}, FloatVector, {6, 0}, AnyIndex},
  {Kind::PrimitiveID, "SV_PrimitiveID", {NA, NA, SGV, NA}, UInt},
  {Kind::SampleIndex, "SV_SampleIndex",
   {NA, NA, SemanticInterpretation::Shadowed, NA}, UInt, {6, 0}, 0,
   Op::SampleIndex},
  {Kind::IsFrontFace, "SV_IsFrontFace", {NA, NA, SGV, NA}, Int32},
  {Kind::Coverage, "SV_Coverage",
   {NA, NA, NotInSig, NotPacked}, UInt, {6, 0}, 0, Op::Coverage},
  {Kind::InnerCoverage, "SV_InnerCoverage",
   {NA, NA, NotInSig, NA}, UInt, {6, 0}, 0, Op::InnerCoverage},
  {Kind::Target, "SV_Target",
   {NA, NA, NA, SemanticInterpretation::Target}, Any, {6, 0}, 7},
  {Kind::Depth, "SV_Depth", {NA, NA, NA, NotPacked}, Float},
  {Kind::DepthLessEqual, "SV_DepthLessEqual", {NA, NA, NA, NotPacked}, Float},
  {Kind::DepthGreaterEqual, "SV_DepthGreaterEqual",
   {NA, NA, NA, NotPacked}, Float},
  {Kind::StencilRef, "SV_StencilRef", {NA, NA, NA, NotPacked}, UInt},
  {Kind::ViewID, "SV_ViewID",
   {NotInSig, NA, NotInSig, NA}, UInt, {6, 1}, 0, Op::ViewID},
  {Kind::Barycentrics, "SV_Barycentrics",
   {NA, NA, NotPacked, NA}, Float3, {6, 1}, 1},
  {Kind::ShadingRate, "SV_ShadingRate", {NA, SV, SV, NA}, UInt, {6, 4}},
  // A primitive that reaches a pixel shader has not been culled.
  {Kind::CullPrimitive, "SV_CullPrimitive", {NA, NA, NotInSig, NA}, Int32},
  // These two never appear in a signature, so they have no SemanticKind.
  {Kind::Invalid, "SV_StartVertexLocation",
   {NotInSig, NA, NA, NA}, Int32, {6, 8}, 0, Op::StartVertexLocation},
  {Kind::Invalid, "SV_StartInstanceLocation",
   {NotInSig, NA, NA, NA}, Int32, {6, 8}, 0, Op::StartInstanceLocation},
};
// clang-format on

const SemanticInfo &dxfold::getArbitrarySemantic() { return Semantics[0]; }

const SemanticInfo *dxfold::lookupSemantic(StringRef Name) {
  if (!Name.starts_with_insensitive("SV_"))
    return &getArbitrarySemantic();
  const auto *It = find_if(Semantics, [&](const SemanticInfo &Semantic) {
    return Name.equals_insensitive(Semantic.Name);
  });
  return It == std::end(Semantics) ? nullptr : It;
}

SemanticInterpretation
dxfold::getSemanticInterpretation(const SignatureElement &Element,
                                  SignaturePoint Point) {
  return lookupSemantic(Element.Name)->getInterpretation(Point);
}
