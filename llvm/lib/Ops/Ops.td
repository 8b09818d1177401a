//===- Ops.td - The DXIL operations of compute, vertex and pixel shaders --===//
//
// The arguments of Op are the opcode, the class, the overload types and the
// memory effect. Names and opcodes are those of DXIL.
//
//===----------------------------------------------------------------------===//

include "OpSchema.td"

defvar None = []<OpType>;
defvar HalfOrFloat = [Half, Float];
defvar FloatTypes = [Half, Float, Double];
defvar IntTypes = [I16, I32, I64];
defvar TexelTypes = [Half, Float, I16, I32];
defvar NumericTypes = !listconcat(FloatTypes, IntTypes);
defvar ScalarTypes = !listconcat(NumericTypes, [I1]);

class Values<int Count> : RepeatedOperand<Overload, "Value", Count>;

//===-- Arithmetic --------------------------------------------------------===//

def Unary : OpClass<"unary", Overload, Values<1>.Ins>;
def FAbs : Op<6, Unary, FloatTypes, Pure>;
def Saturate : Op<7, Unary, FloatTypes, Pure>;
def Cos : Op<12, Unary, HalfOrFloat, Pure>;
def Sin : Op<13, Unary, HalfOrFloat, Pure>;
def Tan : Op<14, Unary, HalfOrFloat, Pure>;
def Acos : Op<15, Unary, HalfOrFloat, Pure>;
def Asin : Op<16, Unary, HalfOrFloat, Pure>;
def Atan : Op<17, Unary, HalfOrFloat, Pure>;
def Hcos : Op<18, Unary, HalfOrFloat, Pure>;
def Hsin : Op<19, Unary, HalfOrFloat, Pure>;
def Htan : Op<20, Unary, HalfOrFloat, Pure>;
def Exp : Op<21, Unary, HalfOrFloat, Pure>;
def Frc : Op<22, Unary, HalfOrFloat, Pure>;
def Log : Op<23, Unary, HalfOrFloat, Pure>;
def Sqrt : Op<24, Unary, HalfOrFloat, Pure>;
def Rsqrt : Op<25, Unary, HalfOrFloat, Pure>;
def Round_ne : Op<26, Unary, HalfOrFloat, Pure>;
def Round_ni : Op<27, Unary, HalfOrFloat, Pure>;
def Round_pi : Op<28, Unary, HalfOrFloat, Pure>;
def Round_z : Op<29, Unary, HalfOrFloat, Pure>;
def Bfrev : Op<30, Unary, IntTypes, Pure>;

def IsSpecialFloat : OpClass<"isSpecialFloat", I1, Values<1>.Ins>;
def IsNaN : Op<8, IsSpecialFloat, HalfOrFloat, Pure>;
def IsInf : Op<9, IsSpecialFloat, HalfOrFloat, Pure>;
def IsFinite : Op<10, IsSpecialFloat, HalfOrFloat, Pure>;
def IsNormal : Op<11, IsSpecialFloat, HalfOrFloat, Pure>;

def UnaryBits : OpClass<"unaryBits", I32, Values<1>.Ins>;
def Countbits : Op<31, UnaryBits, IntTypes, Pure>;
def FirstbitLo : Op<32, UnaryBits, IntTypes, Pure>;
def FirstbitHi : Op<33, UnaryBits, IntTypes, Pure>;
def FirstbitSHi : Op<34, UnaryBits, IntTypes, Pure>;

def Binary : OpClass<"binary", Overload, Values<2>.Ins>;
def FMax : Op<35, Binary, FloatTypes, Pure>;
def FMin : Op<36, Binary, FloatTypes, Pure>;
def IMax : Op<37, Binary, IntTypes, Pure>;
def IMin : Op<38, Binary, IntTypes, Pure>;
def UMax : Op<39, Binary, IntTypes, Pure>;
def UMin : Op<40, Binary, IntTypes, Pure>;

def BinaryWithTwoOuts : OpClass<"binaryWithTwoOuts", TwoI32, Values<2>.Ins>;
def IMul : Op<41, BinaryWithTwoOuts, [I32], Pure>;
def UMul : Op<42, BinaryWithTwoOuts, [I32], Pure>;
def UDiv : Op<43, BinaryWithTwoOuts, [I32], Pure>;

def BinaryWithCarry : OpClass<"binaryWithCarryOrBorrow", I32Carry,
    Values<2>.Ins>;
def UAddc : Op<44, BinaryWithCarry, [I32], Pure>;
def USubb : Op<45, BinaryWithCarry, [I32], Pure>;

def Tertiary : OpClass<"tertiary", Overload, Values<3>.Ins>;
def FMad : Op<46, Tertiary, FloatTypes, Pure>;
let ImpliedFlag = "DoubleExtensions" in
def Fma : Op<47, Tertiary, [Double], Pure>;
def IMad : Op<48, Tertiary, IntTypes, Pure>;
def UMad : Op<49, Tertiary, IntTypes, Pure>;
let ImpliedFlag = "ShaderExtensions" in
def Msad : Op<50, Tertiary, [I32], Pure>;
def Ibfe : Op<51, Tertiary, [I32], Pure>;
def Ubfe : Op<52, Tertiary, [I32], Pure>;
def Bfi : Op<53, OpClass<"quaternary", Overload, Values<4>.Ins>, [I32], Pure>;

// The operands are the components of the first vector, then those of the
// second.
def Dot2 : Op<54, OpClass<"dot2", Overload, Values<4>.Ins>, HalfOrFloat, Pure>;
def Dot3 : Op<55, OpClass<"dot3", Overload, Values<6>.Ins>, HalfOrFloat, Pure>;
def Dot4 : Op<56, OpClass<"dot4", Overload, Values<8>.Ins>, HalfOrFloat, Pure>;

def Dot4AddPacked : OpClass<"dot4AddPacked", Overload,
    (ins Overload:$Accumulator, I32:$Value, I32:$Value)>;
let MinModelMinor = 4 in {
  def Dot2AddHalf : Op<162, OpClass<"dot2AddHalf", Overload,
      !con((ins Overload:$Accumulator), RepeatedOperand<Half, "Value", 4>.Ins)>,
      [Float], Pure>;
  def Dot4AddI8Packed : Op<163, Dot4AddPacked, [I32], Pure>;
  def Dot4AddU8Packed : Op<164, Dot4AddPacked, [I32], Pure>;
}

//===-- Conversions and packing -------------------------------------------===//

// The low word comes first.
def MakeDouble : Op<101, OpClass<"makeDouble", Overload,
    (ins I32:$Value, I32:$Value)>, [Double], Pure>;
def SplitDouble : Op<102, OpClass<"splitDouble", DoubleWords, Values<1>.Ins>,
    [Double], Pure>;
def LegacyF32ToF16 : Op<130, OpClass<"legacyF32ToF16", I32, (ins Float:$Value)>,
    None, Pure>;
def LegacyF16ToF32 : Op<131, OpClass<"legacyF16ToF32", Float, (ins I32:$Value)>,
    None, Pure>;

let MinModelMinor = 6 in {
  def Unpack4x8 : Op<219, OpClass<"unpack4x8", FourOverloads,
      (ins I8:$Kind, I32:$Value)>, [I16, I32], Pure>;
  def Pack4x8 : Op<220, OpClass<"pack4x8", I32,
      !con((ins I8:$Kind), Values<4>.Ins)>, [I16, I32], Pure>;
}

//===-- Handles -----------------------------------------------------------===//

def CreateHandle : Op<57, OpClass<"createHandle", Handle,
    (ins I8:$Class, I32:$Range, I32:$Index, I1:$NonUniform)>,
    None, ReadsConstant>;

let MinModelMinor = 6, FinalAttribute = "ReadNone" in {
  def AnnotateHandle : Op<216, OpClass<"annotateHandle", Handle,
      (ins Handle:$Handle, ResourceProperties:$Properties)>,
      None, ReadsConstant>;
  def CreateHandleFromBinding : Op<217, OpClass<"createHandleFromBinding",
      Handle, (ins ResBind:$Range, I32:$Index, I1:$NonUniform)>,
      None, ReadsConstant>;
  def CreateHandleFromHeap : Op<218, OpClass<"createHandleFromHeap", Handle,
      (ins I32:$Index, I1:$SamplerHeap, I1:$NonUniform)>, None, ReadsConstant>;
}

def GetDimensions : Op<72, OpClass<"getDimensions", Dimensions,
    (ins Handle:$Handle, I32:$Level)>, None, ReadsConstant>;

//===-- Buffers -----------------------------------------------------------===//

defvar BufferAddress = (ins Handle:$Handle, I32:$Index, I32:$ElementOffset);
defvar StoredValues = !con(Values<4>.Ins, (ins I8:$Mask));
defvar IntCoords = RepeatedOperand<I32, "Coord", 3>.Ins;

def CBufferLoadLegacy : Op<59, OpClass<"cbufferLoadLegacy", CBufRet,
    (ins Handle:$Handle, I32:$Index)>, NumericTypes, ReadsConstant>;
def BufferLoad : Op<68, OpClass<"bufferLoad", ResRet, BufferAddress>,
    TexelTypes, ReadsResource>;
def BufferStore : Op<69, OpClass<"bufferStore", Void,
    !con(BufferAddress, StoredValues)>, TexelTypes, WritesState>;
def BufferUpdateCounter : Op<70, OpClass<"bufferUpdateCounter", I32,
    (ins Handle:$Handle, I8:$Step)>, None, WritesState>;
let ImpliedFlag = "TiledResources" in
def CheckAccessFullyMapped : Op<71, OpClass<"checkAccessFullyMapped", I1,
    Values<1>.Ins>, [I32], ReadsConstant>;

let MinModelMinor = 2 in {
  def RawBufferLoad : Op<139, OpClass<"rawBufferLoad", ResRet,
      !con(BufferAddress, (ins I8:$Mask, I32:$Alignment))>, NumericTypes,
      ReadsResource>;
  def RawBufferStore : Op<140, OpClass<"rawBufferStore", Void,
      !con(BufferAddress, StoredValues, (ins I32:$Alignment))>, NumericTypes,
      WritesState>;
}

def AtomicBinOp : Op<78, OpClass<"atomicBinOp", Overload,
    !con((ins Handle:$Handle, I32:$Kind), IntCoords, Values<1>.Ins)>,
    [I32, I64], WritesState>;
def AtomicCompareExchange : Op<79, OpClass<"atomicCompareExchange", Overload,
    !con((ins Handle:$Handle), IntCoords,
         (ins Overload:$Compare, Overload:$Value))>, [I32, I64], WritesState>;

//===-- Textures ----------------------------------------------------------===//

class Offsets<int Count> : RepeatedOperand<I32, "TexelOffset", Count>;
defvar SampleLocation = !con((ins Handle:$Handle, Handle:$Sampler),
                             RepeatedOperand<Float, "Coord", 4>.Ins);
defvar Gradients = RepeatedOperand<Float, "Gradient", 6>.Ins;
defvar Compare = (ins Float:$Compare);
defvar Level = (ins Float:$Level);
defvar Bias = (ins Float:$Bias);
defvar Clamp = (ins Float:$Clamp);

// The lanes of a quad compute the result together.
class Derivative {
  bit IsConvergent = true;
  bit UsesDerivatives = true;
  list<OpStage> StageList = [Compute, Pixel];
}

// Only read-only textures can be sampled.
class SampleOp<int OpcodeValue, string Name, list<OpType> Types,
               dag ExtraOperands>
    : Op<OpcodeValue,
         OpClass<Name, ResRet,
                 !con(SampleLocation, Offsets<3>.Ins, ExtraOperands)>,
         Types, ReadsConstant>;
class GatherOp<int OpcodeValue, string Name, list<OpType> Types,
               dag ExtraOperands>
    : Op<OpcodeValue,
         OpClass<Name, ResRet,
                 !con(SampleLocation, Offsets<2>.Ins, ExtraOperands)>,
         Types, ReadsConstant>;

def Sample : SampleOp<60, "sample", TexelTypes, Clamp>, Derivative;
def SampleBias : SampleOp<61, "sampleBias", TexelTypes, !con(Bias, Clamp)>,
    Derivative;
def SampleLevel : SampleOp<62, "sampleLevel", TexelTypes, Level>;
def SampleGrad : SampleOp<63, "sampleGrad", TexelTypes, !con(Gradients, Clamp)>;
def SampleCmp : SampleOp<64, "sampleCmp", HalfOrFloat, !con(Compare, Clamp)>,
    Derivative;
def SampleCmpLevelZero : SampleOp<65, "sampleCmpLevelZero", HalfOrFloat,
    Compare>;
def TextureGather : GatherOp<73, "textureGather", TexelTypes,
    (ins I32:$Component)>;
def TextureGatherCmp : GatherOp<74, "textureGatherCmp", TexelTypes,
    !con((ins I32:$Component), Compare)>;
def CalculateLOD : Op<81, OpClass<"calculateLOD", Float,
    !con((ins Handle:$Handle, Handle:$Sampler),
         RepeatedOperand<Overload, "Coord", 3>.Ins, (ins I1:$Kind))>,
    [Float], ReadsConstant>, Derivative;

// For a multisampled texture, Level is the sample index.
def TextureLoad : Op<66, OpClass<"textureLoad", ResRet,
    !con((ins Handle:$Handle, I32:$Level), IntCoords, Offsets<3>.Ins)>,
    TexelTypes, ReadsResource>;
def TextureStore : Op<67, OpClass<"textureStore", Void,
    !con((ins Handle:$Handle), IntCoords, StoredValues)>, TexelTypes,
    WritesState>;
def Texture2DMSGetSamplePosition : Op<75,
    OpClass<"texture2DMSGetSamplePosition", SamplePos,
            (ins Handle:$Handle, I32:$Index)>, None, ReadsConstant>;

let MinModelMinor = 7, ImpliedFlag = "AdvancedTextureOps" in {
  def TextureGatherRaw : GatherOp<223, "textureGatherRaw", IntTypes, (ins)>;
  def SampleCmpLevel : SampleOp<224, "sampleCmpLevel", HalfOrFloat,
      !con(Compare, Level)>;
  def TextureStoreSample : Op<225, OpClass<"textureStoreSample", Void,
      !con((ins Handle:$Handle), IntCoords, StoredValues, (ins I32:$Level))>,
      TexelTypes, WritesState>;
}

let MinModelMinor = 8, ImpliedFlag = "SampleCmpGradientOrBias" in {
  def SampleCmpGrad : SampleOp<254, "sampleCmpGrad", HalfOrFloat,
      !con(Compare, Gradients, Clamp)>;
  def SampleCmpBias : SampleOp<255, "sampleCmpBias", HalfOrFloat,
      !con(Compare, Bias, Clamp)>, Derivative;
}

class FeedbackOp<int OpcodeValue, string Name, dag ExtraOperands>
    : Op<OpcodeValue,
         OpClass<Name, Void,
                 !con((ins Handle:$Feedback), SampleLocation, ExtraOperands)>,
         None, WritesState> {
  let MinModelMinor = 5;
}
let StageList = [Pixel] in {
  def WriteSamplerFeedback : FeedbackOp<174, "writeSamplerFeedback", Clamp>,
      Derivative;
  def WriteSamplerFeedbackBias : FeedbackOp<175, "writeSamplerFeedbackBias",
      !con(Bias, Clamp)>, Derivative;
}
def WriteSamplerFeedbackLevel : FeedbackOp<176, "writeSamplerFeedbackLevel",
    Level>;
def WriteSamplerFeedbackGrad : FeedbackOp<177, "writeSamplerFeedbackGrad",
    !con(Gradients, Clamp)>;

let DeclarationClass = "derivative", FinalAttribute = "ReadNone" in {
  def DerivCoarseX : Op<83, Unary, HalfOrFloat, ReadsConstant>, Derivative;
  def DerivCoarseY : Op<84, Unary, HalfOrFloat, ReadsConstant>, Derivative;
  def DerivFineX : Op<85, Unary, HalfOrFloat, ReadsConstant>, Derivative;
  def DerivFineY : Op<86, Unary, HalfOrFloat, ReadsConstant>, Derivative;
}

//===-- Barriers ----------------------------------------------------------===//

let IsConvergent = true in {
  def Barrier : Op<80, OpClass<"barrier", Void, (ins I32:$Kind)>, None, Fence>;
  let MinModelMinor = 8 in {
    def BarrierByMemoryType : Op<244, OpClass<"barrierByMemoryType", Void,
        (ins I32:$Memory, I32:$Kind)>, None, Fence>;
    def BarrierByMemoryHandle : Op<245, OpClass<"barrierByMemoryHandle", Void,
        (ins Handle:$Handle, I32:$Kind)>, None, Fence>;
  }
}

//===-- Inputs and outputs ------------------------------------------------===//

class SystemValue<int OpcodeValue, string Name, dag Parameters = (ins)>
    : Op<OpcodeValue, OpClass<Name, Overload, Parameters>, [I32], Pure>;
defvar Element = (ins I32:$Element, I32:$Row, I8:$Component);

let StageList = [Compute] in {
  def ThreadId : SystemValue<93, "threadId", (ins I32:$Component)>;
  def GroupId : SystemValue<94, "groupId", (ins I32:$Component)>;
  def ThreadIdInGroup : SystemValue<95, "threadIdInGroup",
      (ins I32:$Component)>;
  def FlattenedThreadIdInGroup : SystemValue<96, "flattenedThreadIdInGroup">;
}

let StageList = [Vertex, Pixel] in {
  let FinalAttribute = "ReadNone" in
  def LoadInput : Op<4, OpClass<"loadInput", Overload,
      !con(Element, (ins I32:$Vertex))>, TexelTypes, ReadsConstant>;
  def StoreOutput : Op<5, OpClass<"storeOutput", Void,
      !con(Element, Values<1>.Ins)>, TexelTypes, WritesState>;
  let MinModelMinor = 1, ImpliedFlag = "ViewID" in
  def ViewID : SystemValue<138, "viewID">;
}

let StageList = [Vertex], MinModelMinor = 8,
    ImpliedFlag = "ExtendedCommandInfo" in {
  def StartVertexLocation : SystemValue<256, "startVertexLocation">;
  def StartInstanceLocation : SystemValue<257, "startInstanceLocation">;
}

let StageList = [Pixel] in {
  def RenderTargetGetSamplePosition : Op<76,
      OpClass<"renderTargetGetSamplePosition", SamplePos, (ins I32:$Index)>,
      None, ReadsConstant>;
  let FinalAttribute = "ReadOnly" in
  def RenderTargetGetSampleCount : Op<77,
      OpClass<"renderTargetGetSampleCount", I32, (ins)>, None, Pure>;
  def Discard : Op<82, OpClass<"discard", Void, (ins I1:$Value)>,
      None, WritesState>;
  let FinalAttribute = "ReadNone" in
  def EvalSnapped : Op<87, OpClass<"evalSnapped", Overload,
      !con(Element, RepeatedOperand<I32, "Coord", 2>.Ins)>, HalfOrFloat,
      ReadsConstant>;
  let FinalAttribute = "ReadNone" in
  def EvalSampleIndex : Op<88, OpClass<"evalSampleIndex", Overload,
      !con(Element, (ins I32:$Index))>, HalfOrFloat, ReadsConstant>;
  let FinalAttribute = "ReadNone" in
  def EvalCentroid : Op<89, OpClass<"evalCentroid", Overload, Element>,
      HalfOrFloat, ReadsConstant>;
  def SampleIndex : SystemValue<90, "sampleIndex">;
  def Coverage : SystemValue<91, "coverage">;
  let ImpliedFlag = "InnerCoverage" in
  def InnerCoverage : SystemValue<92, "innerCoverage">;
  let MinModelMinor = 1, ImpliedFlag = "Barycentrics",
      FinalAttribute = "ReadNone" in
  def AttributeAtVertex : Op<137, OpClass<"attributeAtVertex", Overload,
      !con(Element, (ins I8:$Vertex))>, TexelTypes, ReadsConstant>;
}

let MinModelMinor = 6 in
def IsHelperLane : Op<221, OpClass<"isHelperLane", Overload, (ins)>,
    [I1], ReadsState>;

//===-- Waves and quads ---------------------------------------------------===//

// The state that these read is the set of active lanes.
class WaveOp<int OpcodeValue, string Name, OpType ReturnType, dag Parameters,
             list<OpType> Types = None>
    : Op<OpcodeValue, OpClass<Name, ReturnType, Parameters>, Types,
         ReadsState> {
  let IsConvergent = true;
  let ImpliedFlag = "WaveOps";
  let FinalAttribute = "None";
}
defvar Predicate = (ins I1:$Value);
defvar Reduction = (ins I8:$Kind, I8:$Signedness);
defvar LaneMask = RepeatedOperand<I32, "Mask", 4>.Ins;
defvar ValueAndLane = (ins Overload:$Value, I32:$Index);

let ImpliedFlag = "WaveOps" in {
  let FinalAttribute = "ReadOnly" in
  def WaveGetLaneIndex : Op<111, OpClass<"waveGetLaneIndex", I32, (ins)>,
      None, Pure>;
  def WaveGetLaneCount : Op<112, OpClass<"waveGetLaneCount", I32, (ins)>,
      None, Pure>;
}
def WaveIsFirstLane : WaveOp<110, "waveIsFirstLane", I1, (ins)>;
def WaveAnyTrue : WaveOp<113, "waveAnyTrue", I1, Predicate>;
def WaveAllTrue : WaveOp<114, "waveAllTrue", I1, Predicate>;
def WaveActiveAllEqual : WaveOp<115, "waveActiveAllEqual", I1, Values<1>.Ins,
    ScalarTypes>;
def WaveActiveBallot : WaveOp<116, "waveActiveBallot", FourI32, Predicate>;
def WaveReadLaneAt : WaveOp<117, "waveReadLaneAt", Overload, ValueAndLane,
    ScalarTypes>;
def WaveReadLaneFirst : WaveOp<118, "waveReadLaneFirst", Overload,
    Values<1>.Ins, ScalarTypes>;
def WaveActiveOp : WaveOp<119, "waveActiveOp", Overload,
    !con(Values<1>.Ins, Reduction), ScalarTypes>;
def WaveActiveBit : WaveOp<120, "waveActiveBit", Overload,
    (ins Overload:$Value, I8:$Kind), IntTypes>;
def WavePrefixOp : WaveOp<121, "wavePrefixOp", Overload,
    !con(Values<1>.Ins, Reduction), NumericTypes>;
def WaveAllBitCount : WaveOp<135, "waveAllOp", I32, Predicate>;
def WavePrefixBitCount : WaveOp<136, "wavePrefixOp", I32, Predicate>;

let MinModelMinor = 5 in {
  def WaveMatch : WaveOp<165, "waveMatch", FourI32, Values<1>.Ins,
      NumericTypes>;
  def WaveMultiPrefixOp : WaveOp<166, "waveMultiPrefixOp", Overload,
      !con(Values<1>.Ins, LaneMask, Reduction), NumericTypes>;
  def WaveMultiPrefixBitCount : WaveOp<167, "waveMultiPrefixBitCount", I32,
      !con(Predicate, LaneMask)>;
}

let StageList = [Compute, Pixel] in {
  def QuadReadLaneAt : WaveOp<122, "quadReadLaneAt", Overload, ValueAndLane,
      ScalarTypes>;
  def QuadOp : WaveOp<123, "quadOp", Overload, (ins Overload:$Value, I8:$Kind),
      NumericTypes>;
  let MinModelMinor = 7 in
  def QuadVote : WaveOp<222, "quadVote", I1, (ins I1:$Value, I8:$Kind), [I1]>;
}

//===-- Ray queries -------------------------------------------------------===//

defvar Query = (ins I32:$Query);
class QueryCommand<int OpcodeValue, string Name, dag Parameters = (ins)>
    : Op<OpcodeValue, OpClass<"rayQuery_" # Name, Void,
                              !con(Query, Parameters)>,
         None, WritesState>;
class QueryScalar<int OpcodeValue, OpType Type>
    : Op<OpcodeValue, OpClass<"rayQuery_StateScalar", Overload, Query>, [Type],
         ReadsState>;
class QueryVector<int OpcodeValue>
    : Op<OpcodeValue, OpClass<"rayQuery_StateVector", Overload,
                              !con(Query, (ins I8:$Component))>,
         [Float], ReadsState>;
class QueryMatrix<int OpcodeValue>
    : Op<OpcodeValue, OpClass<"rayQuery_StateMatrix", Overload,
                              !con(Query, (ins I32:$Row, I8:$Component))>,
         [Float], ReadsState>;

let MinModelMinor = 5 in {
  let ImpliedFlag = "RaytracingTier1_1" in
  def AllocateRayQuery : Op<178, OpClass<"allocateRayQuery", I32,
      (ins I32:$Kind)>, None, WritesState>;
  // The ray operands are the origin, TMin, the direction and TMax.
  def RayQuery_TraceRayInline : QueryCommand<179, "TraceRayInline",
      !con((ins Handle:$Handle, I32:$Kind, I32:$Mask),
           RepeatedOperand<Float, "Value", 8>.Ins)>;
  def RayQuery_Proceed : Op<180, OpClass<"rayQuery_Proceed", Overload, Query>,
      [I1], WritesState>;
  def RayQuery_Abort : QueryCommand<181, "Abort">;
  def RayQuery_CommitNonOpaqueTriangleHit
      : QueryCommand<182, "CommitNonOpaqueTriangleHit">;
  def RayQuery_CommitProceduralPrimitiveHit
      : QueryCommand<183, "CommitProceduralPrimitiveHit", (ins Float:$Value)>;
  def RayQuery_CommittedStatus : QueryScalar<184, I32>;
  def RayQuery_CandidateType : QueryScalar<185, I32>;
  def RayQuery_CandidateObjectToWorld3x4 : QueryMatrix<186>;
  def RayQuery_CandidateWorldToObject3x4 : QueryMatrix<187>;
  def RayQuery_CommittedObjectToWorld3x4 : QueryMatrix<188>;
  def RayQuery_CommittedWorldToObject3x4 : QueryMatrix<189>;
  def RayQuery_CandidateProceduralPrimitiveNonOpaque : QueryScalar<190, I1>;
  def RayQuery_CandidateTriangleFrontFace : QueryScalar<191, I1>;
  def RayQuery_CommittedTriangleFrontFace : QueryScalar<192, I1>;
  def RayQuery_CandidateTriangleBarycentrics : QueryVector<193>;
  def RayQuery_CommittedTriangleBarycentrics : QueryVector<194>;
  def RayQuery_RayFlags : QueryScalar<195, I32>;
  def RayQuery_WorldRayOrigin : QueryVector<196>;
  def RayQuery_WorldRayDirection : QueryVector<197>;
  def RayQuery_RayTMin : QueryScalar<198, Float>;
  def RayQuery_CandidateTriangleRayT : QueryScalar<199, Float>;
  def RayQuery_CommittedRayT : QueryScalar<200, Float>;
  def RayQuery_CandidateInstanceIndex : QueryScalar<201, I32>;
  def RayQuery_CandidateInstanceID : QueryScalar<202, I32>;
  def RayQuery_CandidateGeometryIndex : QueryScalar<203, I32>;
  def RayQuery_CandidatePrimitiveIndex : QueryScalar<204, I32>;
  def RayQuery_CandidateObjectRayOrigin : QueryVector<205>;
  def RayQuery_CandidateObjectRayDirection : QueryVector<206>;
  def RayQuery_CommittedInstanceIndex : QueryScalar<207, I32>;
  def RayQuery_CommittedInstanceID : QueryScalar<208, I32>;
  def RayQuery_CommittedGeometryIndex : QueryScalar<209, I32>;
  def RayQuery_CommittedPrimitiveIndex : QueryScalar<210, I32>;
  def RayQuery_CommittedObjectRayOrigin : QueryVector<211>;
  def RayQuery_CommittedObjectRayDirection : QueryVector<212>;
  def RayQuery_CandidateInstanceContributionToHitGroupIndex
      : QueryScalar<214, I32>;
  def RayQuery_CommittedInstanceContributionToHitGroupIndex
      : QueryScalar<215, I32>;
}
