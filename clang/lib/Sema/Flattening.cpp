//===- Flattening.cpp - Initializer lists and aggregate casts -------------===//
//
// Initializer lists, constructors and aggregate casts ignore structure. Their
// sources form a sequence of leaves (scalars and handles), from which the
// destination type consumes as many as it has. A source is split only if it
// does not match the next subobject of the destination.
//
//===----------------------------------------------------------------------===//

#include "AST/ResourceTypes.h"
#include "Sema/Checker.h"
#include "llvm/Support/MathExtras.h"

using namespace clang;
using namespace dxfold;

/// Each leaf needs an AST node, so this bounds the memory use of one cast.
constexpr uint64_t MaxLeaves = 1 << 20;

/// The limit per shader on leaves that result from splitting or splatting
/// aggregates.
constexpr unsigned MaxImplicitLeaves = 200'000;

bool Checker::checkImplicitLeafLimit(uint64_t Count, SourceLocation Loc) {
  ImplicitLeafCount = llvm::SaturatingAdd(ImplicitLeafCount, Count);
  if (ImplicitLeafCount > MaxImplicitLeaves)
    report(Loc, Diag::ImplicitLeafLimitExceeded) << MaxImplicitLeaves;
  return ImplicitLeafCount <= MaxImplicitLeaves;
}

/// Calls \p Visit with the type of each element, base or field of \p Type.
/// Returns false if \p Type is not an array or a struct.
static bool forEachSubobjectType(Checker &C, QualType Type,
                                 llvm::function_ref<void(QualType)> Visit) {
  if (const ConstantArrayType *Array = C.Context.getAsConstantArrayType(Type)) {
    for (uint64_t I = 0, Count = Array->getZExtSize(); I != Count; ++I)
      Visit(Array->getElementType());
    return true;
  }
  if (!Type->isRecordType() || ResourceType::get(Type) ||
      !C.S.isCompleteType(SourceLocation(), Type) ||
      Type->getAsRecordDecl()->isInvalidDecl())
    return false;
  const CXXRecordDecl *Struct = Type->getAsCXXRecordDecl();
  for (const CXXBaseSpecifier &Base : Struct->bases())
    Visit(Base.getType());
  for (const FieldDecl *Field : Struct->fields())
    if (!Field->isUnnamedBitField())
      Visit(Field->getType());
  return true;
}

uint64_t Checker::countLeaves(QualType Type) {
  if (std::optional<NumericType> NumericTy = NumericType::get(Type))
    return NumericTy->size();
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Type))
    return llvm::SaturatingMultiply(Array->getZExtSize(),
                                    countLeaves(Array->getElementType()));
  const clang::Type *Key = Type.getCanonicalType().getTypePtr();
  if (auto It = LeafCounts.find(Key); It != LeafCounts.end())
    return It->second;
  uint64_t Count = 0;
  if (!forEachSubobjectType(*this, Type, [&](QualType SubobjectTy) {
        Count = llvm::SaturatingAdd(Count, countLeaves(SubobjectTy));
      }))
    Count = 1;
  return LeafCounts[Key] = Count;
}

static void collectLeafTypes(Checker &C, QualType Type,
                             SmallVectorImpl<QualType> &Leaves) {
  if (std::optional<NumericType> NumericTy = NumericType::get(Type))
    Leaves.append(NumericTy->size(), C.Nodes.getQualType(NumericTy->Element));
  else if (!forEachSubobjectType(C, Type, [&](QualType SubobjectTy) {
             collectLeafTypes(C, SubobjectTy, Leaves);
           }))
    Leaves.push_back(Type.getCanonicalType().getUnqualifiedType());
}

bool Checker::haveSameLeaves(QualType LHS, QualType RHS) {
  if (countLeaves(LHS) != countLeaves(RHS) || countLeaves(LHS) > MaxLeaves)
    return false;
  SmallVector<QualType, 16> LHSLeaves, RHSLeaves;
  collectLeafTypes(*this, LHS, LHSLeaves);
  collectLeafTypes(*this, RHS, RHSLeaves);
  return LHSLeaves == RHSLeaves;
}

static bool checkLeafCount(Checker &C, QualType Type, SourceLocation Loc) {
  if (C.countLeaves(Type) <= MaxLeaves)
    return true;
  C.report(Loc, Diag::LeafLimitExceeded) << Type << unsigned(MaxLeaves);
  return false;
}

/// Builds the array or struct \p Type from \p Inits. With \p UseStorageUnits,
/// the initializer of a bit-field sets its entire storage unit.
static Expr *buildAggregate(Checker &C, QualType Type, ArrayRef<Expr *> Inits,
                            bool UseStorageUnits, SourceLocation Loc) {
  NodeBuilder &Nodes = C.Nodes;
  CXXRecordDecl *Struct = Type->getAsCXXRecordDecl();
  if (!Struct || llvm::none_of(Struct->fields(), [](const FieldDecl *Field) {
        return Field->isBitField();
      }))
    return Nodes.buildInitList(Type, Inits, Loc);

  // CodeGen would write a list of constant bit-fields byte by byte.
  ExprSequence Sequence(Nodes);
  Expr *Result = Sequence.bindValue(Nodes.buildZero(Type));
  for (Expr *Subobject : Nodes.buildSubobjects(Result, UseStorageUnits, Loc))
    Sequence.append(Nodes.buildStore(Subobject, Inits.consume_front(), Loc));
  return Sequence.finish(Nodes.buildLoad(Result));
}

namespace {
class InitializerBuilder {
public:
  InitializerBuilder(Checker &C, SourceLocation Loc)
      : C(C), Sequence(C.Nodes), Loc(Loc) {}

  /// With \p ShouldBindSources, the sources are evaluated first, in order.
  Expr *run(QualType DestTy, ArrayRef<Expr *> Sources, bool ShouldBindSources);
  bool hasReorderedSources() const { return !Sequence.empty(); }

private:
  Expr *consumeValue(QualType DestTy);
  Expr *consumeNumericValue(NumericType DestTy);
  bool splitNextSource();

  Checker &C;
  ExprSequence Sequence;
  SourceLocation Loc;
  /// The remaining sources, with the next source at the back.
  SmallVector<Expr *, 16> SourceStack;
  /// A cast to one scalar reads the entire storage unit of a bit-field, just as
  /// a cast from a scalar writes it.
  bool ReadsStorageUnits = false;
  bool HasError = false;
};
} // namespace

/// Replaces the next source with its subobjects. Returns false if it is a leaf.
bool InitializerBuilder::splitNextSource() {
  NodeBuilder &Nodes = C.Nodes;
  QualType Type = SourceStack.back()->getType();
  std::optional<NumericType> NumericTy = NumericType::get(Type);
  const ConstantArrayType *Array = C.Context.getAsConstantArrayType(Type);
  CXXRecordDecl *Struct = Type->getAsCXXRecordDecl();
  if (NumericTy ? NumericTy->Shape.Kind == TypeShape::Scalar
                : !Array && (!Struct || Struct->isInvalidDecl() ||
                             ResourceType::get(Type)))
    return false;

  if (!NumericTy && !C.checkImplicitLeafLimit(Array ? Array->getZExtSize()
                                                    : Struct->getNumFields(),
                                              Loc))
    return false;

  Expr *Source = SourceStack.pop_back_val();
  size_t FirstIndex = SourceStack.size();
  auto BuildIndex = [&](uint64_t I) {
    return Nodes.buildIntegerLiteral(I, ScalarKind::UInt32, Loc);
  };
  if (NumericTy) {
    Source = Sequence.bindValue(Nodes.flattenMatrix(
        Nodes.buildLoad(C.applyDefaultLiteralType(Source))));
    for (unsigned I = 0; I != NumericTy->size(); ++I)
      SourceStack.push_back(Nodes.buildComponent(Source, BuildIndex(I), Loc));
  } else if (Source = Sequence.bindValue(Source); Array) {
    for (uint64_t I = 0; I != Array->getZExtSize(); ++I)
      SourceStack.push_back(
          Nodes.buildArrayElement(Source, BuildIndex(I), Loc));
  } else {
    llvm::append_range(SourceStack,
                       Nodes.buildSubobjects(Source, ReadsStorageUnits, Loc));
  }
  std::reverse(SourceStack.begin() + FirstIndex, SourceStack.end());
  return true;
}

Expr *InitializerBuilder::consumeNumericValue(NumericType DestTy) {
  SmallVector<Expr *, 16> Inits;
  for (unsigned RemainingCount = DestTy.size(); RemainingCount;) {
    std::optional<NumericType> NextTy =
        NumericType::get(SourceStack.back()->getType());
    if (NextTy && NextTy->size() <= RemainingCount) {
      NumericType SourceTy = NextTy->size() == 1
                                 ? NumericType{DestTy.Element}
                                 : NodeBuilder::getFlattenedType(*NextTy);
      Inits.push_back(C.convertNumeric(SourceStack.pop_back_val(),
                                       SourceTy.cloneWith(DestTy.Element)));
      RemainingCount -= NextTy->size();
    } else if (!splitNextSource()) {
      return C.convertExpr(SourceStack.pop_back_val(),
                           C.Nodes.getQualType(DestTy));
    }
  }
  if (Inits.size() == 1)
    return C.convertNumeric(Inits[0], DestTy);
  return C.Nodes.restoreMatrixShape(
      C.Nodes.buildInitList(
          C.Nodes.getQualType(NodeBuilder::getFlattenedType(DestTy)), Inits,
          Loc),
      DestTy);
}

Expr *InitializerBuilder::consumeValue(QualType DestTy) {
  if (HasError || C.countLeaves(DestTy) == 0)
    return C.Nodes.buildZero(DestTy);
  while (C.countLeaves(SourceStack.back()->getType()) == 0)
    Sequence.append(SourceStack.pop_back_val());

  Expr *Result = nullptr;
  SmallVector<Expr *, 8> Inits;
  if (C.Context.hasSameUnqualifiedType(SourceStack.back()->getType(), DestTy)) {
    Result = C.Nodes.buildLoad(SourceStack.pop_back_val());
  } else if (std::optional<NumericType> NumericTy = NumericType::get(DestTy)) {
    Result = consumeNumericValue(*NumericTy);
    if (Result && DestTy->isEnumeralType())
      Result = C.convertExpr(Result, DestTy, ConversionKind::Explicit);
  } else if (forEachSubobjectType(C, DestTy, [&](QualType SubobjectTy) {
               if (!HasError)
                 Inits.push_back(consumeValue(SubobjectTy));
             })) {
    Result = HasError ? nullptr
                      : buildAggregate(C, DestTy, Inits,
                                       /*UseStorageUnits=*/false, Loc);
  } else if (SourceStack.back()->getType()->isArrayType() ||
             C.countLeaves(SourceStack.back()->getType()) > 1 ||
             !C.getImplicitConversionCost(SourceStack.back()->getType(),
                                          DestTy)) {
    Result = splitNextSource()
                 ? consumeValue(DestTy)
                 : C.convertExpr(SourceStack.pop_back_val(), DestTy);
  } else {
    Result = C.convertExpr(SourceStack.pop_back_val(), DestTy);
  }
  HasError |= !Result;
  return HasError ? C.Nodes.buildZero(DestTy) : Result;
}

Expr *InitializerBuilder::run(QualType DestTy, ArrayRef<Expr *> Sources,
                              bool ShouldBindSources) {
  for (Expr *Source : Sources)
    SourceStack.push_back(ShouldBindSources
                              ? Sequence.bindValue(C.Nodes.buildLoad(
                                    C.applyDefaultLiteralType(Source)))
                              : Source);
  std::reverse(SourceStack.begin(), SourceStack.end());
  ReadsStorageUnits =
      C.countLeaves(DestTy) == 1 && C.countLeaves(Sources[0]->getType()) > 1;
  Expr *Result = consumeValue(DestTy);
  return HasError ? nullptr : Sequence.finish(Result);
}

Expr *Checker::buildFromLeaves(QualType DestTy, ArrayRef<Expr *> Sources,
                               SourceLocation Loc) {
  if (!checkLeafCount(*this, DestTy, Loc) ||
      !llvm::all_of(Sources, [&](Expr *Source) {
        return checkLeafCount(*this, Source->getType(), Loc);
      }))
    return nullptr;
  Qualifiers DroppedQuals;
  DestTy = Context.getUnqualifiedArrayType(DestTy, DroppedQuals);
  InitializerBuilder Builder(*this, Loc);
  Expr *Result = Builder.run(DestTy, Sources, /*ShouldBindSources=*/false);
  if (!Result || !Builder.hasReorderedSources() || Sources.size() == 1 ||
      llvm::none_of(Sources, [&](const Expr *Source) {
        return Source->HasSideEffects(Context);
      }))
    return Result;
  return InitializerBuilder(*this, Loc)
      .run(DestTy, Sources, /*ShouldBindSources=*/true);
}

static Expr *buildSplatInitializer(Checker &C, QualType DestTy, Expr *Scalar) {
  if (NumericType::get(DestTy))
    return C.convertExpr(Scalar, DestTy, ConversionKind::Explicit);
  SmallVector<Expr *, 8> Inits;
  QualType PreviousTy;
  if (!forEachSubobjectType(C, DestTy, [&](QualType SubobjectTy) {
        Inits.push_back(SubobjectTy == PreviousTy
                            ? Inits.back()
                            : buildSplatInitializer(C, SubobjectTy, Scalar));
        PreviousTy = SubobjectTy;
      }))
    return C.Nodes.buildZero(DestTy);
  return buildAggregate(C, DestTy, Inits, /*UseStorageUnits=*/true,
                        Scalar->getExprLoc());
}

Expr *Checker::buildAggregateSplat(QualType DestTy, Expr *Scalar) {
  SourceLocation Loc = Scalar->getExprLoc();
  Scalar =
      convertNumeric(Scalar, {NumericType::get(Scalar->getType())->Element});
  Expr *Constant = foldToLiteral(Scalar);
  if (auto *Integer = dyn_cast_if_present<IntegerLiteral>(Constant);
      Integer && Integer->getValue().isZero())
    // The comma operator attaches a source location to the zero value.
    return Nodes.buildBinaryOperator(BO_Comma, Constant,
                                     Nodes.buildZero(DestTy), DestTy, Loc);
  if (!checkImplicitLeafLimit(countLeaves(DestTy), Loc))
    return nullptr;
  ExprSequence Sequence(Nodes);
  Scalar =
      Constant ? Constant : Sequence.bindValue(applyDefaultLiteralType(Scalar));
  return Sequence.finish(buildSplatInitializer(*this, DestTy, Scalar));
}

/// Appends the operands in \p Inits to \p Sources, flattening nested lists.
static bool collectSources(Checker &C, ArrayRef<Expr *> Inits,
                           SmallVectorImpl<Expr *> &Sources) {
  return llvm::all_of(Inits, [&](Expr *Init) {
    auto *List = dyn_cast<InitListExpr>(Init);
    if (List && List->getType()->isVoidType())
      return collectSources(C, List->inits(), Sources);
    Sources.push_back(C.checkOperand(Init));
    return Sources.back() != nullptr;
  });
}

/// Appends false to \p IsUnnamed for each leaf of \p Type, and true for each
/// unnamed bit-field, in declaration order.
static void markUnnamedBitFields(Checker &C, QualType Type,
                                 SmallVectorImpl<bool> &IsUnnamed) {
  const CXXRecordDecl *Struct = Type->getAsCXXRecordDecl();
  auto MarkSubobject = [&](QualType SubobjectTy) {
    markUnnamedBitFields(C, SubobjectTy, IsUnnamed);
  };
  if (!Struct || !Struct->hasDefinition() || Struct->isInvalidDecl() ||
      ResourceType::get(Type)) {
    if (!forEachSubobjectType(C, Type, MarkSubobject))
      IsUnnamed.append(C.countLeaves(Type), false);
    return;
  }
  for (const CXXBaseSpecifier &Base : Struct->bases())
    MarkSubobject(Base.getType());
  for (const FieldDecl *Field : Struct->fields())
    if (!Field->isUnnamedBitField())
      MarkSubobject(Field->getType());
    else if (!Field->isImplicit())
      IsUnnamed.push_back(true);
}

/// In DXC, an initializer list also has an element for each unnamed bit-field.
/// Removes such elements from \p Sources if they are constant scalars, and
/// returns whether the remaining leaf count matches \p DestTy.
static bool dropUnnamedBitFieldSources(Checker &C, QualType DestTy,
                                       uint64_t SourceLeafCount,
                                       SmallVectorImpl<Expr *> &Sources) {
  SmallVector<bool> IsUnnamed;
  if (SourceLeafCount > C.countLeaves(DestTy) && SourceLeafCount <= MaxLeaves)
    markUnnamedBitFields(C, DestTy, IsUnnamed);
  if (IsUnnamed.size() != SourceLeafCount)
    return false;
  uint64_t Index = 0, RemainingCount = SourceLeafCount;
  llvm::erase_if(Sources, [&](Expr *Source) {
    uint64_t Count = C.countLeaves(Source->getType());
    Index += Count;
    bool IsDropped =
        Count == 1 && IsUnnamed[Index - 1] && Source->isEvaluatable(C.Context);
    RemainingCount -= IsDropped;
    return IsDropped;
  });
  return RemainingCount == C.countLeaves(DestTy);
}

static Expr *buildFromExactLeaves(Checker &C, QualType &DestTy,
                                  ArrayRef<Expr *> Inits, SourceLocation Loc) {
  SmallVector<Expr *, 16> Sources;
  if (!collectSources(C, Inits, Sources))
    return nullptr;
  uint64_t SourceLeafCount = 0;
  for (const Expr *Source : Sources)
    SourceLeafCount =
        llvm::SaturatingAdd(SourceLeafCount, C.countLeaves(Source->getType()));
  if (const ArrayType *Array = C.Context.getAsIncompleteArrayType(DestTy)) {
    QualType Element = Array->getElementType();
    uint64_t Count = llvm::divideCeil(
        SourceLeafCount, std::max<uint64_t>(C.countLeaves(Element), 1));
    DestTy = C.Nodes.getArrayType(Element,
                                  std::clamp<uint64_t>(Count, 1, MaxLeaves));
  }
  uint64_t ExpectedCount = C.countLeaves(DestTy);
  if (SourceLeafCount == ExpectedCount ||
      dropUnnamedBitFieldSources(C, DestTy, SourceLeafCount, Sources))
    return C.buildFromLeaves(DestTy, Sources, Loc);
  C.report(Loc, Diag::InitializerElementCount)
      << (SourceLeafCount > ExpectedCount) << DestTy << ExpectedCount
      << SourceLeafCount;
  return nullptr;
}

Expr *Checker::buildFromInitList(QualType &DestTy, InitListExpr *List) {
  return buildFromExactLeaves(*this, DestTy, List->inits(),
                              List->getBeginLoc());
}

Expr *Checker::buildConstructorCall(QualType DestTy,
                                    MutableArrayRef<Expr *> Args,
                                    SourceLocation Loc) {
  std::optional<NumericType> NumericTy = NumericType::get(DestTy);
  if (Args.size() == 1 &&
      (!NumericTy || NumericTy->Shape.Kind == TypeShape::Scalar))
    return convertExpr(Args[0], DestTy, ConversionKind::Explicit);
  if (NumericTy)
    return buildFromExactLeaves(*this, DestTy, Args, Loc);
  if (Expr *DefaultInit = Args.empty() && S.isCompleteType(Loc, DestTy)
                              ? buildDefaultInitializer(DestTy, Loc)
                              : nullptr)
    return DefaultInit;
  report(Loc, Diag::ConstructorOfNonNumericType) << DestTy;
  return nullptr;
}
