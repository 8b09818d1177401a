//===- StageIO.h - Lowers entry point parameters to signatures ------------===//
//
// The entry wrapper of a vertex or pixel shader keeps each parameter in memory.
// StageIO splits a parameter into signature elements as DXC does, adds them to
// the EntryInfo, and emits their loadInput and storeOutput ops. Errors are
// reported at the declaration.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SIGNATURES_STAGEIO_H
#define DXFOLD_SIGNATURES_STAGEIO_H

#include "Model/ModuleInfo.h"
#include "Model/TargetInfo.h"
#include "Signatures/Semantics.h"
#include "Support/Diagnostics.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/IRBuilder.h"

namespace dxfold {

class StageIO {
public:
  StageIO(llvm::IRBuilderBase &B, const ShaderOptions &Options,
          EntryInfo &Entry)
      : B(B), Options(Options), Entry(Entry), Target(getTargetInfo(Options)) {}

  /// Loads the input \p Parameter into the memory at \p Ptr.
  void emitInputLoads(const Field &Parameter, llvm::Value *Ptr);
  /// Stores the memory at \p Ptr to the output \p Parameter. Call it for the
  /// return value first, and then for the parameters.
  void emitOutputStores(const Field &Parameter, llvm::Value *Ptr);
  /// Packs and checks the signatures. Call it after all elements are added.
  void finalizeSignatures();

private:
  struct Subobject;
  struct Row;
  struct RowLayout;

  void reportErrorAt(DeclLocation Loc, const DiagMessage &Message);
  SignaturePoint getSignaturePoint(SignatureKind Kind) const;
  RowLayout getRowLayout(const DataType &Numeric) const;
  uint64_t countIndices(const DataType &Type) const;
  void visitField(const Field &Member, Subobject Object);
  void visitType(const DataType &Type, Subobject Object);
  void visitNumeric(const DataType &Type, const Subobject &Object);
  const SemanticInfo *resolveSemantic(const Subobject &Object);
  InterpolationMode computeInterpolationMode(const Subobject &Object,
                                             const SignatureElement &Element);
  bool checkElement(const SignatureElement &Element,
                    const SemanticInfo &Semantic, SignatureKind Kind);
  void emitRowAccesses(const DataType &Type, const Subobject &Object,
                       const SemanticInfo &Semantic, llvm::ArrayRef<Row> Rows);
  void packRegisters();
  void checkPixelShader();
  void checkDepthOutputs();

  llvm::IRBuilderBase &B;
  const ShaderOptions &Options;
  EntryInfo &Entry;
  const dxfold::TargetInfo &Target;
  /// The declared semantics, including their indices, for each SignatureKind.
  std::array<llvm::StringSet<>, NumSignatureKinds> DeclaredSemantics;
};

} // namespace dxfold

#endif // DXFOLD_SIGNATURES_STAGEIO_H
