//===- TypeConverter.h - Converts Clang types to DataType -----------------===//

#ifndef DXFOLD_AST_TYPECONVERTER_H
#define DXFOLD_AST_TYPECONVERTER_H

#include "AST/TypeNames.h"
#include "Lex/Annotations.h"
#include "Model/ModuleInfo.h"
#include "clang/AST/Type.h"

namespace dxfold {

/// Returns the type of \p Parameter without references and qualifiers.
clang::QualType getParamValueType(const clang::ASTContext &Context,
                                  const clang::ParmVarDecl &Parameter);

/// Whether a declaration, or any field within its type, is marked `precise`.
bool isPrecise(const clang::DeclaratorDecl &Declaration,
               const AnnotationTable &Annotations);

/// Returns the byte offset in CodeGen's layout of each field of \p Struct. For
/// a bit-field, it is the offset of the storage unit.
llvm::SmallVector<uint32_t>
computeStorageUnitOffsets(const clang::RecordDecl &Struct);

class TypeConverter {
public:
  /// \p Info owns the created types. \p IsDefaultRowMajor applies to matrices
  /// without an explicit orientation.
  TypeConverter(const clang::ASTContext &Context,
                const AnnotationTable &Annotations, bool IsDefaultRowMajor,
                ModuleInfo &Info)
      : Context(Context), Annotations(Annotations),
        IsDefaultRowMajor(IsDefaultRowMajor), Info(Info) {}

  /// \p Type must be complete.
  const DataType &getDataType(clang::QualType Type,
                              Modifiers Mods = Modifiers::None);
  const DataType &getDataType(const clang::DeclaratorDecl &Declaration);
  /// Describes a field, a parameter or a return value of type \p Type.
  Field createField(const clang::DeclaratorDecl &Declaration,
                    clang::QualType Type);

private:
  Modifiers getModifiers(const clang::DeclaratorDecl &Declaration) const;
  DataType createDataType(clang::QualType Type, Modifiers Mods);
  void addFields(const clang::CXXRecordDecl &Struct, DataType &Result);

  const clang::ASTContext &Context;
  const AnnotationTable &Annotations;
  bool IsDefaultRowMajor;
  ModuleInfo &Info;
  llvm::DenseMap<std::pair<const clang::Type *, Modifiers>, const DataType *>
      Cache;
};

} // namespace dxfold

#endif // DXFOLD_AST_TYPECONVERTER_H
