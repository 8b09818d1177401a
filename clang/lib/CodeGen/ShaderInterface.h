//===- ShaderInterface.h - A module's resources and uniforms --------------===//
//
// Clang's CodeGen emits uniforms and resources as external globals.
// ShaderInterface adds them to the ModuleInfo, and lowers their uses to handles
// and resource pointers.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_CODEGEN_SHADERINTERFACE_H
#define DXFOLD_CODEGEN_SHADERINTERFACE_H

#include "AST/TypeConverter.h"
#include "Model/ModuleInfo.h"
#include "llvm/IR/IRBuilder.h"

namespace dxfold {

struct ShaderDecls;

/// Returns the global that CodeGen emitted for a variable, or null if it is
/// unused.
using GlobalFinder =
    llvm::function_ref<llvm::GlobalVariable *(const clang::VarDecl &)>;

class ShaderInterface {
public:
  ShaderInterface(clang::ASTContext &Context,
                  const AnnotationTable &Annotations, bool IsDefaultRowMajor,
                  ModuleInfo &Info)
      : Context(Context), Annotations(Annotations), Info(Info),
        Types(Context, Annotations, IsDefaultRowMajor, Info) {}

  /// Adds the used resources to the ModuleInfo, and replaces cbuffer members
  /// with resource pointers.
  void bindGlobals(const ShaderDecls &Decls, GlobalFinder FindGlobal);

  /// The `target("dx.*")` handle of the resource that \p Object points to.
  llvm::Value *emitHandle(llvm::IRBuilderBase &Builder, llvm::Value *Object,
                          clang::QualType Type);

  /// Converts \p Type to a DataType, with the default matrix orientation.
  const DataType &getDataType(clang::QualType Type) {
    return Types.getDataType(Type);
  }

  TypeConverter &getTypeConverter() { return Types; }
  ModuleInfo &getInfo() { return Info; }

private:
  struct UniformBlock;
  struct MemberRegisters;
  struct SubobjectName;

  Resource createResource(clang::QualType Type, Modifiers ResourceModifiers,
                          Modifiers ElementModifiers,
                          clang::SourceLocation Loc);
  Modifiers getElementModifiers(const clang::DeclaratorDecl &Declaration) const;
  uint32_t addResource(Resource Res);
  /// Returns the resource ID.
  uint32_t bindResource(const clang::VarDecl &Variable,
                        llvm::GlobalVariable *Global);
  const DataType &bindMemberResources(clang::QualType Type,
                                      const DataType &UnboundTy,
                                      const clang::DeclaratorDecl &Declaration,
                                      const SubobjectName &Name,
                                      MemberRegisters &Registers);
  void addNestedBlocks(llvm::MutableArrayRef<UniformBlock> Blocks,
                       unsigned Index);
  void bindBlock(UniformBlock &Block);
  bool bindVulkanConstant(const clang::VarDecl &Variable,
                          llvm::GlobalVariable *Global);
  llvm::Value *emitNamedHandle(llvm::IRBuilderBase &Builder,
                               uint32_t ResourceID);

  clang::ASTContext &Context;
  const AnnotationTable &Annotations;
  ModuleInfo &Info;
  TypeConverter Types;
  /// Maps each global that is a single resource to its resource ID.
  llvm::DenseMap<const llvm::Value *, uint32_t> SingleResources;
  llvm::DenseMap<const clang::Type *, llvm::TargetExtType *> HandleTypes;
};

} // namespace dxfold

#endif // DXFOLD_CODEGEN_SHADERINTERFACE_H
