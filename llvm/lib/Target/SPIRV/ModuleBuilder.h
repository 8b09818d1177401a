//===- ModuleBuilder.h - Encodes a SPIR-V module --------------------------===//

#ifndef DXFOLD_TARGET_SPIRV_MODULEBUILDER_H
#define DXFOLD_TARGET_SPIRV_MODULEBUILDER_H

#include "Support/ShaderModel.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"
#include <array>
#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.hpp>

namespace dxfold::spirv {

using Id = spv::Id;
using WordsRef = llvm::ArrayRef<uint32_t>;
using WordList = llvm::SmallVector<uint32_t, 12>;

/// The SPIR-V minor version of Vulkan 1.1.
constexpr unsigned Vulkan11Version = 3;

/// Declares each type and constant once, and records the type of every value.
class Builder {
public:
  /// The sections of a module, in order. The last two are the entry function.
  enum Section : uint8_t {
    Requirements,
    Preamble,
    Modes,
    Names,
    Decorations,
    Globals,
    Locals,
    Code,
  };

  struct Extension {
    /// The SPIR-V minor version from which the extension is core, and is not
    /// declared.
    unsigned CoreVersion = ~0u;
    /// Whether an option or an attribute implies it, so that -fspv-extension
    /// need not allow it.
    bool IsImplied = false;
  };

  /// For SPIR-V 1.\p MinorVersion and shader model \p Model.
  Builder(unsigned MinorVersion, ShaderModel Model);

  Id createId(Id Type = 0);
  /// Returns one more than the highest allocated id.
  Id getIdBound() const { return ValueTypes.size(); }
  Id getValueType(Id Value) const { return ValueTypes[Value]; }
  void emitInstruction(Section Dest, spv::Op Op, WordsRef Operands = {});
  /// Appends an instruction with a result of type \p Type to the Code section.
  Id emitOp(spv::Op Op, Id Type, WordsRef Operands);
  /// Appends an instruction whose result has the type of the first operand.
  Id emitOp(spv::Op Op, WordsRef Operands) {
    return emitOp(Op, getValueType(Operands[0]), Operands);
  }
  Id emitGLSLOp(GLSLstd450 Op, Id Type, WordsRef Operands);
  /// Starts a block.
  void emitLabel(Id Label);
  Id getCurrentLabel() const { return CurrentLabel; }
  /// Returns the Code section, for patching forward references.
  llvm::MutableArrayRef<uint32_t> getCodeWords() { return Sections[Code]; }

  void requireCapability(spv::Capability Capability) {
    Capabilities.insert(Capability);
  }
  /// Also requires the extension \p Name before SPIR-V 1.\p CoreVersion.
  void requireCapability(spv::Capability Capability, llvm::StringRef Name,
                         unsigned CoreVersion = ~0u);
  void require16BitStorage(spv::Capability Capability) {
    requireCapability(Capability, "SPV_KHR_16bit_storage", Vulkan11Version);
  }
  void requireExtension(llvm::StringRef Name) {
    Extensions[Name].CoreVersion = ~0u;
  }
  void addImpliedExtension(llvm::StringRef Name) {
    Extensions[Name].IsImplied = true;
  }
  const auto &getExtensions() const { return Extensions; }
  void addExecutionMode(spv::ExecutionMode Mode, WordsRef Operands = {});
  void emitName(Id Target, llvm::StringRef Name);
  void emitMemberName(Id Struct, uint32_t Member, llvm::StringRef Name);
  void addDecoration(Id Target, spv::Decoration Decoration,
                     WordsRef Operands = {});
  void addDecoration(Id Target, spv::Decoration Decoration,
                     llvm::StringRef Text);
  void addMemberDecoration(Id Struct, uint32_t Member,
                           spv::Decoration Decoration, WordsRef Operands = {});

  Id getType(spv::Op Op, WordsRef Operands = {});
  Id getBoolType() { return getType(spv::OpTypeBool); }
  Id getIntType(unsigned Bits = 32, bool IsSigned = false);
  Id getFloatType(unsigned Bits = 32);
  /// Returns \p Scalar if \p Count is 1.
  Id getVectorType(Id Scalar, unsigned Count);
  /// A \p Count of zero is a runtime array. A \p Stride of zero omits the
  /// ArrayStride decoration.
  Id getArrayType(Id Element, uint32_t Count, uint32_t Stride = 0);
  /// Struct types are not uniqued, because their decorations differ.
  Id createStructType(WordsRef Members);
  Id getPointerType(spv::StorageClass Storage, Id Pointee) {
    return getType(spv::OpTypePointer, {Storage, Pointee});
  }

  Id getOrEmitConstant(spv::Op Op, Id Type, WordsRef Operands = {});
  Id getNumericConstant(Id Type, unsigned Bits, uint64_t Value);
  Id getUInt32(uint32_t Value) {
    return getNumericConstant(getIntType(), 32, Value);
  }
  Id getNullConstant(Id Type) {
    return getOrEmitConstant(spv::OpConstantNull, Type);
  }
  Id createVariable(spv::StorageClass Storage, Id Type, Id Initializer = 0);

  /// Bitcasts \p Value to \p Type, unless it already has that type.
  Id emitBitcast(Id Value, Id Type);
  /// Returns a vector of \p Components, or the scalar if there is only one.
  Id emitVector(WordsRef Components);
  Id emitExtract(Id Composite, Id Type, WordsRef Indices);

  void writeModule(spv::ExecutionModel Model, llvm::StringRef EntryName,
                   llvm::SmallVectorImpl<char> &Bytes);

  /// May be raised to Vulkan11Version before writeModule(). Up to that version,
  /// only the header and the extension list depend on it.
  unsigned MinorVersion;

private:
  /// Returns the cache entry for these words. A new entry is zero.
  Id &getCachedId(spv::Op Op, uint32_t First, WordsRef Operands);
  void appendInstruction(Section Dest, spv::Op Op, WordsRef Head,
                         WordsRef Operands);

  std::array<llvm::SmallVector<uint32_t, 0>, Code + 1> Sections;
  llvm::SmallVector<Id, 0> ValueTypes = {0};
  llvm::StringMap<Id, llvm::BumpPtrAllocator> IdCache;
  llvm::SmallSetVector<uint32_t, 16> Capabilities;
  llvm::SmallMapVector<llvm::StringRef, Extension, 4> Extensions;
  WordList Interface;
  Id EntryPoint, GLSLImport, CurrentLabel = 0;
};

} // namespace dxfold::spirv

#endif // DXFOLD_TARGET_SPIRV_MODULEBUILDER_H
