//===- Checker.h - Semantic analysis for HLSL -----------------------------===//
//
// Clang parses, looks up names and instantiates templates. Wherever it would
// apply C++ typing rules, LinkerWrappers.cpp calls the Checker, which returns
// an AST in which every conversion, copy and temporary is explicit.
//
// Expressions in a template are deferred: their operands are marked dependent,
// so Clang rebuilds them through the Checker for each instantiation.
//
// Unless stated otherwise, a function that returns null has reported an error.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SEMA_CHECKER_H
#define DXFOLD_SEMA_CHECKER_H

#include "AST/TypeConverter.h"
#include "Basic/SourceDiagnostics.h"
#include "Model/TargetInfo.h"
#include "Sema/BuiltinLibrary.h"
#include "Sema/NodeBuilder.h"
#include "Sema/ShaderDecls.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Sema/Sema.h"

namespace dxfold {

enum class ConversionKind { Implicit, Explicit };

/// A call before overload resolution. Args excludes the object of a method.
struct CallSite {
  clang::DeclarationName Name;
  clang::SourceLocation Loc;
  clang::Expr *Object = nullptr;
  llvm::ArrayRef<clang::Expr *> Args;
  clang::TemplateArgumentListInfo *TemplateArgs = nullptr;
  /// Set for an operator that is implemented as an intrinsic call.
  bool IsLeftToRight = false;
};

class Checker {
public:
  /// \p LanguageVersion is the value of -HV.
  Checker(clang::Sema &S, const AnnotationTable &Annotations,
          unsigned LanguageVersion, const ShaderOptions &Options,
          bool IsDefaultRowMajor);

  /// \p Type must be complete and valid.
  const DataType &getDataType(clang::QualType Type);
  clang::Expr *buildSizeOf(clang::QualType Type, clang::SourceLocation Loc);

  // Operands.cpp
  /// Whether an expression with \p Operands is checked only on instantiation.
  bool isDeferred(llvm::ArrayRef<clang::Expr *> Operands) const;
  /// Normalizes an expression from the parser for use as an operand.
  clang::Expr *checkOperand(clang::Expr *E);
  bool checkOperands(llvm::MutableArrayRef<clang::Expr *> Exprs);
  /// If \p E is an assignment or a prefix `++` or `--`, returns the same
  /// operation with its target lvalue as the result. Otherwise returns \p E.
  clang::Expr *buildAssignmentLValue(clang::Expr *E);
  bool checkAssignable(const clang::Expr *E, clang::SourceLocation Loc);

  // Literals.cpp
  clang::Expr *buildNumericLiteral(const clang::Token &Tok);
  /// Returns \p E as a literal node, or null, without an error, if it is not a
  /// scalar constant.
  clang::Expr *foldToLiteral(clang::Expr *E);
  /// Converts \p E from a literal type to the type that it has without context.
  clang::Expr *applyDefaultLiteralType(clang::Expr *E);
  /// Returns null, without an error, if \p Literal needs a run-time conversion.
  clang::Expr *convertLiteral(clang::Expr *Literal, ScalarKind To);

  // Conversions.cpp
  /// Returns a prvalue. \p DestDecl is the declaration that receives it, if
  /// any.
  clang::Expr *convertExpr(clang::Expr *E, clang::QualType To,
                           ConversionKind Kind = ConversionKind::Implicit,
                           const clang::DeclaratorDecl *DestDecl = nullptr);
  /// The shapes must be convertible.
  clang::Expr *convertNumeric(clang::Expr *E, NumericType To);
  /// Several types share one ScalarKind, such as `half` and `min16float`. If
  /// all \p Operands with the kind of \p Result have the same scalar type,
  /// casts the result to that scalar type.
  clang::Expr *preserveScalarType(clang::Expr *Result,
                                  llvm::ArrayRef<clang::Expr *> Operands);
  /// Returns nullopt if there is no implicit conversion. A lower cost is
  /// better.
  std::optional<uint64_t> getImplicitConversionCost(clang::QualType From,
                                                    clang::QualType To);
  void warnIfTruncated(const clang::Expr *E, TypeShape To);
  /// Returns an lvalue for the \p Base subobject of \p E.
  clang::Expr *buildBaseSubobject(clang::Expr *E, clang::QualType Base);
  /// Returns the contents if \p E is a ConstantBuffer or TextureBuffer, and
  /// otherwise \p E.
  clang::Expr *buildBufferContents(clang::Expr *E);
  clang::Expr *buildCast(clang::QualType To, clang::Expr *E,
                         clang::SourceLocation Loc);
  clang::Expr *checkCondition(clang::Expr *E);
  clang::Expr *checkSwitchCondition(clang::Expr *E);

  // Flattening.cpp
  /// Returns the number of leaves (scalars and handles) in \p Type.
  uint64_t countLeaves(clang::QualType Type);
  /// Adds \p Count to ImplicitLeafCount, and reports an error if it exceeds the
  /// limit.
  bool checkImplicitLeafLimit(uint64_t Count, clang::SourceLocation Loc);
  /// Whether \p LHS and \p RHS flatten to the same sequence of leaf types.
  bool haveSameLeaves(clang::QualType LHS, clang::QualType RHS);
  /// Builds a \p DestTy from the leaves of \p Sources, which must have at least
  /// as many leaves.
  clang::Expr *buildFromLeaves(clang::QualType DestTy,
                               llvm::ArrayRef<clang::Expr *> Sources,
                               clang::SourceLocation Loc);
  /// Sets every leaf of \p DestTy to \p Scalar.
  clang::Expr *buildAggregateSplat(clang::QualType DestTy, clang::Expr *Scalar);
  /// If \p DestTy is an unsized array, sets its size from \p List.
  clang::Expr *buildFromInitList(clang::QualType &DestTy,
                                 clang::InitListExpr *List);
  clang::Expr *buildConstructorCall(clang::QualType DestTy,
                                    llvm::MutableArrayRef<clang::Expr *> Args,
                                    clang::SourceLocation Loc);

  // Operators.cpp
  clang::Expr *buildUnaryOperator(clang::UnaryOperatorKind Op,
                                  clang::Expr *Operand,
                                  clang::SourceLocation Loc);
  clang::Expr *buildBinaryOperator(clang::BinaryOperatorKind Op,
                                   clang::Expr *LHS, clang::Expr *RHS,
                                   clang::SourceLocation Loc);
  clang::Expr *buildConditionalOperator(clang::Expr *Condition,
                                        clang::Expr *TrueExpr,
                                        clang::Expr *FalseExpr,
                                        clang::SourceLocation Loc);

  // MemberAccess.cpp
  clang::Expr *buildSubscript(clang::Expr *Base,
                              llvm::MutableArrayRef<clang::Expr *> Indices,
                              clang::SourceLocation Loc);
  /// Returns ExprEmpty() for a member of a user-defined struct, which Clang
  /// handles.
  clang::ExprResult
  buildMemberAccess(clang::Expr *Base, const clang::DeclarationNameInfo &Name,
                    const clang::TemplateArgumentListInfo *Args);

  // Calls.cpp
  clang::Expr *buildCall(clang::Expr *Callee,
                         llvm::MutableArrayRef<clang::Expr *> Args,
                         clang::SourceLocation Loc);
  /// Looks up Site.Name among the builtin methods, then in the object's struct.
  clang::Expr *buildMethodCall(const CallSite &Site);
  clang::Expr *buildIntrinsicCall(const CallSite &Site);

  // Overloads.cpp
  clang::FunctionDecl *
  resolveOverload(llvm::ArrayRef<clang::NamedDecl *> Candidates,
                  const CallSite &Site);
  /// Returns In, Out or both.
  Modifiers getParamDirection(const clang::ParmVarDecl &Parameter) const;

  // Declarations.cpp
  void declareParameter(clang::Declarator &D);
  void declareVariable(clang::VarDecl &Variable);
  /// \p Init may be null.
  void defineVariable(clang::VarDecl &Variable, clang::Expr *Init);
  /// Builds the value of a variable without an initializer. Returns null,
  /// without an error, unless \p Type contains a ray query.
  clang::Expr *buildDefaultInitializer(clang::QualType Type,
                                       clang::SourceLocation Loc);
  /// Puts adjacent bit-fields in separate storage units if the target requires
  /// it.
  void separateBitFields(clang::CXXRecordDecl &Struct);
  void checkStruct(const clang::CXXRecordDecl &Struct);
  clang::Stmt *buildReturnStmt(clang::Expr *Value, clang::SourceLocation Loc);
  /// Before HLSL 2021, the variables of a `for` loop stay in the enclosing
  /// scope until they are redeclared.
  void extendLoopVariableScope(clang::Stmt *Init);
  void hideExtendedLoopVariable(clang::Scope *Scope,
                                clang::IdentifierInfo *Name);

  const ShaderOptions &getOptions() const { return TypeStorage.Options; }

  clang::DiagnosticBuilder report(clang::SourceLocation Loc, Diag ID) {
    return dxfold::report(S.Diags, Loc, ID);
  }

  clang::Sema &S;
  clang::ASTContext &Context;
  const AnnotationTable &Annotations;
  const unsigned LanguageVersion;
  /// Whether matrices are row-major by default.
  const bool IsDefaultRowMajor;
  const TargetInfo &Target;
  NodeBuilder Nodes;
  BuiltinLibrary Builtins;
  ShaderDecls Decls;
  /// Maps an unbounded array to the unbounded array that initializes it.
  llvm::DenseMap<const clang::ValueDecl *, clang::Expr *> ArrayAliases;

private:
  /// Owns the types that getDataType() returns.
  ModuleInfo TypeStorage;
  std::optional<TypeConverter> Types;
  llvm::DenseMap<const clang::Type *, uint64_t> LeafCounts;
  uint64_t ImplicitLeafCount = 0;
  /// Casts that are lvalues in DXC but prvalues here, recorded for diagnostics.
  llvm::SmallPtrSet<const clang::Expr *, 4> ReshapingCasts;
  llvm::SmallPtrSet<const clang::Decl *, 8> ExtendedLoopVariables;
};

/// The ASTConsumer through which the linker wrappers get the Checker of a Sema.
class CheckerConsumer : public clang::ASTConsumer {
public:
  static Checker &getChecker(clang::Sema &S) {
    return *static_cast<CheckerConsumer &>(S.getASTConsumer()).ActiveChecker;
  }
  void HandleTagDeclDefinition(clang::TagDecl *Tag) override;

  std::optional<Checker> ActiveChecker;
};

} // namespace dxfold

#endif // DXFOLD_SEMA_CHECKER_H
