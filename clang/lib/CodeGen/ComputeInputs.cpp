//===- ComputeInputs.cpp - Loads the inputs of a compute shader -----------===//

#include "CodeGen/ComputeInputs.h"
#include "Ops/OpBuilder.h"
#include "Sema/Checker.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;
using namespace dxfold;

namespace {
struct SystemValue {
  llvm::StringLiteral Semantic;
  Op Opcode;
  unsigned ComponentCount;
};

/// Builds the arguments of a compute shader's entry point.
class ComputeInputLoader {
public:
  ComputeInputLoader(Checker &C, llvm::IRBuilderBase &Builder)
      : C(C), Builder(Builder) {}

  llvm::Value *loadParameter(const ParmVarDecl &Parameter, llvm::Type *ArgTy);

private:
  StringRef getSemantic(const DeclaratorDecl &Declaration) const {
    return C.Annotations.getNameAnnotations(Declaration.getLocation()).Semantic;
  }
  llvm::Value *loadSystemValue(const DeclaratorDecl &Declaration, QualType Type,
                               StringRef Semantic);
  void loadStruct(const CXXRecordDecl &Struct, StringRef Semantic,
                  llvm::Value *Address);

  Checker &C;
  llvm::IRBuilderBase &Builder;
};
} // namespace

static const SystemValue *findSystemValue(StringRef Semantic) {
  static constexpr SystemValue Values[] = {
      {"SV_DispatchThreadID", Op::ThreadId, 3},
      {"SV_GroupID", Op::GroupId, 3},
      {"SV_GroupThreadID", Op::ThreadIdInGroup, 3},
      {"SV_GroupIndex", Op::FlattenedThreadIdInGroup, 1},
  };
  Semantic.consume_back("0");
  for (const SystemValue &Value : Values)
    if (Semantic.equals_insensitive(Value.Semantic))
      return &Value;
  return nullptr;
}

/// Returns null after reporting an error.
llvm::Value *
ComputeInputLoader::loadSystemValue(const DeclaratorDecl &Declaration,
                                    QualType Type, StringRef Semantic) {
  const SystemValue *Value = findSystemValue(Semantic);
  std::optional<NumericType> NumericTy = NumericType::get(Type);
  if (!Value) {
    C.report(Declaration.getLocation(), Diag::InvalidComputeInputSemantic)
        << &Declaration;
    return nullptr;
  }
  if (!NumericTy || !isInteger(NumericTy->Element) ||
      NumericTy->Shape.Kind == TypeShape::Matrix) {
    C.report(Declaration.getLocation(), Diag::ComputeInputNotInteger)
        << Value->Semantic << Type;
    return nullptr;
  }

  llvm::Type *ScalarTy = Builder.getIntNTy(getBitWidth(NumericTy->Element));
  auto LoadComponent = [&](unsigned I) {
    SmallVector<llvm::Value *, 1> Operands;
    if (Value->ComponentCount > 1)
      Operands.push_back(Builder.getInt32(I));
    return Builder.CreateZExtOrTrunc(
        createOp(Builder, Value->Opcode, Builder.getInt32Ty(), Operands),
        ScalarTy);
  };
  if (NumericTy->Shape.Kind == TypeShape::Scalar)
    return LoadComponent(0);
  llvm::Value *Vector = llvm::Constant::getNullValue(
      llvm::FixedVectorType::get(ScalarTy, NumericTy->size()));
  for (unsigned I = 0; I != std::min(NumericTy->size(), Value->ComponentCount);
       ++I)
    Vector = Builder.CreateInsertElement(Vector, LoadComponent(I), I);
  return Vector;
}

void ComputeInputLoader::loadStruct(const CXXRecordDecl &Struct,
                                    StringRef Semantic, llvm::Value *Address) {
  const ASTRecordLayout &Layout = C.Context.getASTRecordLayout(&Struct);
  auto EmitAddress = [&](uint64_t Offset) {
    return Builder.CreatePtrAdd(Address, Builder.getInt32(Offset));
  };
  for (const CXXBaseSpecifier &Base : Struct.bases()) {
    const CXXRecordDecl *BaseDecl = Base.getType()->getAsCXXRecordDecl();
    loadStruct(*BaseDecl, Semantic,
               EmitAddress(Layout.getBaseClassOffset(BaseDecl).getQuantity()));
  }
  for (const FieldDecl *Field : Struct.fields()) {
    StringRef FieldSemantic = Semantic.empty() ? getSemantic(*Field) : Semantic;
    llvm::Value *FieldAddress =
        EmitAddress(Layout.getFieldOffset(Field->getFieldIndex()) / 8);
    if (const CXXRecordDecl *NestedStruct =
            Field->getType()->getAsCXXRecordDecl())
      loadStruct(*NestedStruct, FieldSemantic, FieldAddress);
    else if (llvm::Value *Value =
                 loadSystemValue(*Field, Field->getType(), FieldSemantic))
      Builder.CreateStore(Value, FieldAddress);
  }
}

llvm::Value *ComputeInputLoader::loadParameter(const ParmVarDecl &Parameter,
                                               llvm::Type *ArgTy) {
  QualType Type = getParamValueType(C.Context, Parameter);
  llvm::Value *Value = nullptr;
  if (hasAnyModifier(C.getParamDirection(Parameter), Modifiers::Out)) {
    C.report(Parameter.getLocation(), Diag::ComputeShaderOutput);
  } else if (const CXXRecordDecl *Struct = Type->getAsCXXRecordDecl()) {
    Value = Builder.CreateAlloca(ArgTy);
    loadStruct(*Struct, getSemantic(Parameter), Value);
  } else {
    Value = loadSystemValue(Parameter, Type, getSemantic(Parameter));
  }
  return Value;
}

void dxfold::emitComputeShaderCall(Checker &C, const FunctionDecl &Entry,
                                   llvm::Function &Body,
                                   llvm::IRBuilderBase &Builder) {
  if (!Entry.getReturnType()->isVoidType()) {
    C.report(Entry.getLocation(), Diag::ComputeShaderReturnType);
    return;
  }
  ComputeInputLoader Loader(C, Builder);
  SmallVector<llvm::Value *, 4> Args;
  for (auto [Parameter, Arg] : llvm::zip(Entry.parameters(), Body.args()))
    Args.push_back(Loader.loadParameter(*Parameter, Arg.getParamByValType()));
  if (!C.S.Diags.hasErrorOccurred())
    Builder.CreateCall(&Body, Args);
}
