//===- BindingHints.h - Inputs to implicit register assignment ------------===//
//
// DXC's implicit registers depend on code that has been removed by the time
// registers are assigned. Earlier passes record that information as named
// metadata, in which each operand is a group of resource IDs.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_MODEL_BINDINGHINTS_H
#define DXFOLD_MODEL_BINDINGHINTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class Module;
} // namespace llvm

namespace dxfold {

/// Resources that have a binding even if no code uses them.
constexpr llvm::StringLiteral RetainedResourcesName = "dxfold.retained";
/// Resources inside structs and cbuffers. Earlier groups are assigned registers
/// first.
constexpr llvm::StringLiteral MemberOrderName = "dxfold.member.order";
/// Members of one variable that the entry point subscripts or loads. DXC's
/// order within a group depends on their types, and on `[]` versus `Load`.
constexpr llvm::StringLiteral UncertainMembersName = "dxfold.member.uncertain";

void appendResourceGroup(llvm::Module &M, llvm::StringRef Name,
                         llvm::ArrayRef<uint32_t> ResourceIDs);

/// Maps each resource ID to the index of the first group that contains it.
llvm::DenseMap<uint32_t, unsigned> readResourceGroups(const llvm::Module &M,
                                                      llvm::StringRef Name);

} // namespace dxfold

#endif // DXFOLD_MODEL_BINDINGHINTS_H
