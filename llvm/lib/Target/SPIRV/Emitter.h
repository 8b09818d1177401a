//===- Emitter.h - Translates one function into SPIR-V --------------------===//
//
// LLVM's integers are signless, so every integer value has an unsigned type,
// and is cast where a buffer, an image or an interface declares a signed type.
//
// Without native 16-bit types, a minimum-precision value has 32 bits and the
// RelaxedPrecision decoration. The upper 16 bits of such an integer are
// unspecified, and an instruction that depends on them extends the value first.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TARGET_SPIRV_EMITTER_H
#define DXFOLD_TARGET_SPIRV_EMITTER_H

#include "Model/ModuleInfo.h"
#include "Ops/OpBuilder.h"
#include "Target/SPIRV/BufferTypes.h"
#include "Target/SPIRV/DescriptorBindings.h"
#include "Target/SPIRV/Structurizer.h"
#include <map>

namespace dxfold::spirv {

class Emitter;

/// Provides the UserSemantic and CounterBuffer decorations.
constexpr llvm::StringLiteral ReflectionExtension =
    "SPV_GOOGLE_hlsl_functionality1";

/// The function that lowers one op. For an op that returns a struct, it calls
/// setResultFields().
struct Lowering {
  Op Opcode;
  Id (*Emit)(Emitter &, llvm::CallInst &);
};

llvm::ArrayRef<Lowering> getArithmeticLowerings();
llvm::ArrayRef<Lowering> getBufferLowerings();
llvm::ArrayRef<Lowering> getImageLowerings();
llvm::ArrayRef<Lowering> getRayQueryLowerings();
llvm::ArrayRef<Lowering> getStageLowerings();
llvm::ArrayRef<Lowering> getStageVariableLowerings();
llvm::ArrayRef<Lowering> getWaveLowerings();

/// The variables that one resource may have.
enum class ResourceView : uint8_t {
  Primary,
  Counter,
  /// A byte-address buffer as 64-bit integers.
  Int64,
};

/// The descriptor that a handle refers to.
struct Descriptor {
  const Resource *Res = nullptr;
  Id Variable = 0;
  /// The block, image, sampled image, sampler or acceleration structure.
  Id Type = 0;
  spv::StorageClass Storage = spv::StorageClassUniformConstant;
  /// The type of the image, if Type combines it with a sampler.
  Id CombinedImage = 0;
  /// Zero unless the variable is an array.
  Id Index = 0;
  bool IsNonUniform = false;
};

/// The variable of one element of a signature.
struct StageVariable {
  /// One variable, or one for each row. Empty for an unused input, and zero for
  /// an unused row.
  llvm::SmallVector<Id, 1> Variables;
  /// The component type of the variables.
  Id ScalarType = 0;
  /// The element's first index in an array built-in, such as ClipDistance.
  std::optional<uint32_t> ArrayOffset;
};

class Emitter : public Builder {
public:
  Emitter(llvm::Function &F, const ModuleInfo &Info, const EntryInfo &Entry);
  /// Emits the function, and reports the features that Vulkan does not support.
  void run(const ConstructMap &Structure);

  // Values

  Id getValueId(const llvm::Value *V);
  Id getExtendedValueId(const llvm::Value *V, bool IsSigned);
  Id getValueId(const llvm::CallInst &Call, Operand Name) {
    return getValueId(getOperand(Call, Name));
  }
  /// Returns the ids of at most \p Count operands named \p Name.
  WordList getOperandIds(const llvm::CallInst &Call, Operand Name,
                         size_t Count = SIZE_MAX);
  Id translateType(llvm::Type *Ty);
  bool isMinimumPrecision(const llvm::Type *Ty) const;
  unsigned getBitWidth(const llvm::Type *Ty) const;
  Id getIntConstant(llvm::Type *Ty, uint64_t Value);
  Id getFloatConstant(llvm::Type *Ty, double Value);
  /// Converts a float or an integer to the bit width of \p DestType.
  Id emitWidthConversion(Id Value, Id DestType, bool IsFloat,
                         bool IsSigned = false);
  Id emitBoolOp(spv::Op Op, WordsRef Operands) {
    return emitOp(Op, getBoolType(), Operands);
  }
  Id emitSelect(Id Condition, Id IfTrue, Id IfFalse) {
    return emitOp(spv::OpSelect, getValueType(IfTrue),
                  {Condition, IfTrue, IfFalse});
  }
  /// Returns the 32-bit \p TrueValue if \p Condition is true, and otherwise 0.
  Id convertBoolToInt(Id Condition, uint32_t TrueValue = 1) {
    Id IfTrue = getUInt32(TrueValue);
    return emitSelect(Condition, IfTrue, getUInt32(0));
  }
  /// Emits \p Op, with NoContraction if the current instruction is precise.
  Id emitFloatOp(spv::Op Op, WordsRef Operands);
  bool isPrecise() const;
  /// Sets the fields of the current op's result, and returns zero. The id of an
  /// unused field may be zero.
  Id setResultFields(WordsRef FieldIds);
  /// Emits an atomic operation on an integer of type \p Pointee.
  Id emitAtomic(spv::Op Op, Id Pointer, Id Pointee, spv::Scope Scope, Id Value,
                Id Compare = 0);
  /// Reports \p Message at the current instruction, and returns a placeholder
  /// value.
  Id reportCurrentError(const DiagMessage &Message);

  // Resources

  const Resource &getHandleResource(const llvm::Value *Handle) const;
  Descriptor getDescriptor(const llvm::Value *Handle,
                           ResourceView View = ResourceView::Primary);
  /// Returns a pointer to the \p Pointee at \p Indices in \p Desc.
  Id emitAccessChain(const Descriptor &Desc, Id Pointee, WordsRef Indices = {});
  /// Loads a descriptor that is not a block.
  Id emitDescriptorLoad(const Descriptor &Desc);
  /// Loads an image, a sampler or an acceleration structure. For a combined
  /// image sampler, returns the image.
  Id emitResourceLoad(const Descriptor &Desc);
  /// Whether the two handles refer to the same combined image sampler.
  bool isCombinedImageSampler(const llvm::Value *Image,
                              const llvm::Value *Sampler);
  /// Whether -fspv-preserve-bindings keeps resource \p ResourceID.
  bool isPreserved(uint32_t ResourceID) const;
  BufferTypes &getBufferTypes(const Resource &R);
  Id emitSpecializationConstant(const Resource &R);

  // Inputs and outputs

  Id getOrDeclareBuiltIn(spv::BuiltIn BuiltInKind, Id Type,
                         spv::StorageClass Storage = spv::StorageClassInput);
  Id emitBuiltInLoad(spv::BuiltIn BuiltInKind, Id Type) {
    return emitOp(spv::OpLoad, Type, getOrDeclareBuiltIn(BuiltInKind, Type));
  }
  /// Declares the capability and the extension of a built-in variable.
  void requireBuiltIn(spv::BuiltIn BuiltInKind);
  /// Declares the execution mode that derivatives need in a compute shader.
  void requireDerivatives();

  llvm::Function &F;
  const ModuleInfo &Info;
  const EntryInfo &Entry;
  const StageInfo &Stage;
  const VulkanOptions &Options;
  /// One for each element of the input and of the output signature.
  std::array<std::vector<StageVariable>, 2> StageVariables;
  /// The arrays of query objects and of their flags, indexed by allocation.
  Id RayQueries = 0, RayFlags = 0;
  uint32_t RayQueryCount = 0;

private:
  struct Pointer {
    Id Address, Pointee;
  };
  struct PhiOperand {
    size_t WordIndex;
    const llvm::Use *Incoming;
  };

  Id translateConstant(const llvm::Constant &C);
  Id getLabel(const llvm::BasicBlock *Block);
  Id translateInstruction(llvm::Instruction &I);
  void markRelaxedPrecision(const llvm::Instruction &I, Id Result,
                            Id FirstNewId);
  Id emitBinary(llvm::Instruction &I);
  Id emitComparison(llvm::CmpInst &Compare);
  Id emitCast(llvm::Instruction &Cast);
  Id emitPhi(llvm::PHINode &Phi);
  Id emitCall(llvm::CallInst &Call);
  void emitBranch(llvm::Instruction &Branch, const Construct &Region);
  Id emitAsInteger(const llvm::Value *V, bool IsSigned);
  Pointer declareVariable(llvm::Value &Variable, spv::StorageClass Storage);
  Pointer translatePointer(llvm::Value *Address);
  Id emitMemoryAccess(llvm::Instruction &I);

  Id declareBlock(const Resource &R, ResourceView View);
  void declareDescriptorType(Descriptor &Desc, ResourceView View);
  Descriptor declareDescriptor(uint32_t ResourceID, ResourceView View);
  const Descriptor &getOrDeclareDescriptor(uint32_t ResourceID,
                                           ResourceView View);
  void declareUnusedResources();
  void requireNonUniform(const Descriptor &Desc);
  void decorateAliasedVariables();
  void emitResourceReflection();

  /// Indexed by opcode, up to the last op that has a lowering.
  std::vector<const Lowering *> Lowerings;
  llvm::Instruction *CurrentInst = nullptr;
  llvm::DenseMap<const llvm::Value *, Id> ValueIds;
  llvm::DenseMap<const llvm::Type *, Id> ScalarTypes;
  llvm::DenseMap<const llvm::Value *, llvm::SmallVector<Id, 5>> ResultFields;
  llvm::DenseMap<const llvm::Value *, Pointer> Variables;
  /// The last label emitted for each block, which is the one that phis refer
  /// to. An op may expand to several SPIR-V blocks.
  llvm::DenseMap<const llvm::BasicBlock *, Id> LastLabels;
  std::vector<PhiOperand> PhiOperands;

  std::vector<ResourceBindings> Bindings;
  std::map<std::pair<uint32_t, ResourceView>, Descriptor> DeclaredDescriptors;
  std::map<LayoutRules, BufferTypes> TypesByRules;
  llvm::SmallDenseMap<uint32_t, Id> BuiltIns, SpecializationConstants;
};

spv::Op getAtomicOpcode(AtomicKind Kind);

/// Returns the texel pointer of \p Atomic, and its pointee type.
std::pair<Id, Id> emitTexelPointer(Emitter &E, llvm::CallInst &Atomic);
Id emitImageSizeQuery(Emitter &E, llvm::CallInst &Call);
void addExecutionModes(Emitter &E);
/// Fills in `E.StageVariables`. assignLocations() must have run.
void declareStageVariables(Emitter &E);

} // namespace dxfold::spirv

#endif // DXFOLD_TARGET_SPIRV_EMITTER_H
