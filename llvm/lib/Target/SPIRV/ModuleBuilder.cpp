//===- ModuleBuilder.cpp - Encodes a SPIR-V module ------------------------===//

#include "Target/SPIRV/ModuleBuilder.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;
using namespace dxfold::spirv;

/// Returns \p Head followed by the null-terminated words of \p Text.
static WordList encodeString(WordsRef Head, StringRef Text) {
  // An instruction has fewer than 65,536 words.
  constexpr size_t MaxLength = 65535;
  Text = Text.take_front(MaxLength);
  WordList Result(Head);
  Result.resize(Head.size() + Text.size() / 4 + 1);
  for (auto [I, Byte] : enumerate(Text.bytes()))
    Result[Head.size() + I / 4] |= uint32_t(Byte) << I % 4 * 8;
  return Result;
}

Builder::Builder(unsigned MinorVersion, ShaderModel Model)
    : MinorVersion(MinorVersion), EntryPoint(createId()),
      GLSLImport(createId()) {
  requireCapability(spv::CapabilityShader);
  Id Void = getType(spv::OpTypeVoid);
  emitInstruction(Locals, spv::OpFunction,
                  {Void, EntryPoint, spv::FunctionControlMaskNone,
                   getType(spv::OpTypeFunction, Void)});
  emitInstruction(Locals, spv::OpLabel, CurrentLabel = createId());
  emitInstruction(
      Names, spv::OpSource,
      {spv::SourceLanguageHLSL, 100u * Model.Major + 10u * Model.Minor});
}

Id Builder::createId(Id Type) {
  ValueTypes.push_back(Type);
  return ValueTypes.size() - 1;
}

void Builder::appendInstruction(Section Dest, spv::Op Op, WordsRef Head,
                                WordsRef Operands) {
  SmallVectorImpl<uint32_t> &Out = Sections[Dest];
  Out.push_back((1 + Head.size() + Operands.size()) << spv::WordCountShift |
                Op);
  append_range(Out, Head);
  append_range(Out, Operands);
}

void Builder::emitInstruction(Section Dest, spv::Op Op, WordsRef Operands) {
  appendInstruction(Dest, Op, {}, Operands);
}

Id Builder::emitOp(spv::Op Op, Id Type, WordsRef Operands) {
  Id Result = createId(Type);
  appendInstruction(Code, Op, {Type, Result}, Operands);
  return Result;
}

Id Builder::emitGLSLOp(GLSLstd450 Op, Id Type, WordsRef Operands) {
  Id Result = createId(Type);
  appendInstruction(Code, spv::OpExtInst, {Type, Result, GLSLImport, Op},
                    Operands);
  return Result;
}

void Builder::emitLabel(Id Label) {
  emitInstruction(Code, spv::OpLabel, CurrentLabel = Label);
}

void Builder::requireCapability(spv::Capability Capability, StringRef Name,
                                unsigned CoreVersion) {
  requireCapability(Capability);
  Extensions.insert({Name, {CoreVersion}});
}

Id &Builder::getCachedId(spv::Op Op, uint32_t First, WordsRef Operands) {
  WordList Key = {Op, First};
  append_range(Key, Operands);
  return IdCache[{reinterpret_cast<const char *>(Key.data()),
                  Key.size_in_bytes()}];
}

void Builder::addExecutionMode(spv::ExecutionMode Mode, WordsRef Operands) {
  if (!std::exchange(getCachedId(spv::OpExecutionMode, Mode, {}), EntryPoint))
    appendInstruction(Modes, spv::OpExecutionMode, {EntryPoint, Mode},
                      Operands);
}

void Builder::emitName(Id Target, StringRef Name) {
  emitInstruction(Names, spv::OpName, encodeString(Target, Name));
}

void Builder::emitMemberName(Id Struct, uint32_t Member, StringRef Name) {
  emitInstruction(Names, spv::OpMemberName,
                  encodeString({Struct, Member}, Name));
}

void Builder::addDecoration(Id Target, spv::Decoration Decoration,
                            WordsRef Operands) {
  appendInstruction(Decorations, spv::OpDecorate, {Target, Decoration},
                    Operands);
}

void Builder::addDecoration(Id Target, spv::Decoration Decoration,
                            StringRef Text) {
  emitInstruction(Decorations, spv::OpDecorateString,
                  encodeString({Target, Decoration}, Text));
}

void Builder::addMemberDecoration(Id Struct, uint32_t Member,
                                  spv::Decoration Decoration,
                                  WordsRef Operands) {
  appendInstruction(Decorations, spv::OpMemberDecorate,
                    {Struct, Member, Decoration}, Operands);
}

Id Builder::getType(spv::Op Op, WordsRef Operands) {
  Id &Result = getCachedId(Op, 0, Operands);
  if (!Result)
    appendInstruction(Globals, Op, Result = createId(), Operands);
  return Result;
}

Id Builder::getIntType(unsigned Bits, bool IsSigned) {
  if (Bits != 32)
    requireCapability(Bits == 16 ? spv::CapabilityInt16 : spv::CapabilityInt64);
  return getType(spv::OpTypeInt, {Bits, IsSigned});
}

Id Builder::getFloatType(unsigned Bits) {
  if (Bits != 32)
    requireCapability(Bits == 16 ? spv::CapabilityFloat16
                                 : spv::CapabilityFloat64);
  return getType(spv::OpTypeFloat, Bits);
}

Id Builder::getVectorType(Id Scalar, unsigned Count) {
  return Count == 1 ? Scalar : getType(spv::OpTypeVector, {Scalar, Count});
}

Id Builder::getArrayType(Id Element, uint32_t Count, uint32_t Stride) {
  Id &Result = getCachedId(spv::OpTypeArray, Stride, {Element, Count});
  if (Result)
    return Result;
  Result = createId();
  if (Count)
    emitInstruction(Globals, spv::OpTypeArray,
                    {Result, Element, getUInt32(Count)});
  else
    emitInstruction(Globals, spv::OpTypeRuntimeArray, {Result, Element});
  if (Stride)
    addDecoration(Result, spv::DecorationArrayStride, Stride);
  return Result;
}

Id Builder::createStructType(WordsRef Members) {
  Id Result = createId();
  appendInstruction(Globals, spv::OpTypeStruct, Result, Members);
  return Result;
}

Id Builder::getOrEmitConstant(spv::Op Op, Id Type, WordsRef Operands) {
  Id &Result = getCachedId(Op, Type, Operands);
  if (!Result)
    appendInstruction(Globals, Op, {Type, Result = createId(Type)}, Operands);
  return Result;
}

Id Builder::getNumericConstant(Id Type, unsigned Bits, uint64_t Value) {
  if (Bits == 64)
    return getOrEmitConstant(spv::OpConstant, Type,
                             {Lo_32(Value), Hi_32(Value)});
  return getOrEmitConstant(spv::OpConstant, Type,
                           Lo_32(Value) & maskTrailingOnes<uint32_t>(Bits));
}

Id Builder::createVariable(spv::StorageClass Storage, Id Type, Id Initializer) {
  Id Pointer = getPointerType(Storage, Type), Result = createId(Pointer);
  bool IsLocal = Storage == spv::StorageClassFunction;
  appendInstruction(IsLocal ? Locals : Globals, spv::OpVariable,
                    {Pointer, Result, Storage},
                    Initializer ? WordsRef(Initializer) : WordsRef());
  // From SPIR-V 1.4 on, the entry point lists every global.
  if (Storage == spv::StorageClassInput || Storage == spv::StorageClassOutput ||
      (MinorVersion >= 4 && !IsLocal))
    Interface.push_back(Result);
  return Result;
}

Id Builder::emitBitcast(Id Value, Id Type) {
  return getValueType(Value) == Type ? Value
                                     : emitOp(spv::OpBitcast, Type, Value);
}

Id Builder::emitVector(WordsRef Components) {
  if (Components.size() == 1)
    return Components[0];
  return emitOp(spv::OpCompositeConstruct,
                getVectorType(getValueType(Components[0]), Components.size()),
                Components);
}

Id Builder::emitExtract(Id Composite, Id Type, WordsRef Indices) {
  if (getValueType(Composite) == Type)
    return Composite;
  Id Result = createId(Type);
  appendInstruction(Code, spv::OpCompositeExtract, {Type, Result, Composite},
                    Indices);
  return Result;
}

void Builder::writeModule(spv::ExecutionModel Model, StringRef EntryName,
                          SmallVectorImpl<char> &Bytes) {
  for (uint32_t Capability : Capabilities)
    emitInstruction(Requirements, spv::OpCapability, Capability);
  for (auto [Name, Requirement] : Extensions)
    if (MinorVersion < Requirement.CoreVersion)
      emitInstruction(Requirements, spv::OpExtension, encodeString({}, Name));
  emitInstruction(Preamble, spv::OpExtInstImport,
                  encodeString(GLSLImport, "GLSL.std.450"));
  emitInstruction(Preamble, spv::OpMemoryModel,
                  {spv::AddressingModelLogical, spv::MemoryModelGLSL450});
  appendInstruction(Preamble, spv::OpEntryPoint,
                    encodeString({Model, EntryPoint}, EntryName), Interface);
  emitName(EntryPoint, EntryName);
  emitInstruction(Code, spv::OpFunctionEnd);

  raw_svector_ostream Stream(Bytes);
  const uint32_t Header[] = {spv::MagicNumber, 1 << 16 | MinorVersion << 8,
                             /*Generator=*/0, uint32_t(ValueTypes.size()),
                             /*Schema=*/0};
  support::endian::write_array<uint32_t>(Stream, Header, endianness::little);
  for (WordsRef SectionWords : Sections)
    support::endian::write_array(Stream, SectionWords, endianness::little);
}
