//===- OptionIDs.h - IDs of the options in Options.td ---------------------===//

#ifndef DXFOLD_DRIVER_OPTIONIDS_H
#define DXFOLD_DRIVER_OPTIONIDS_H

#include "llvm/Option/OptTable.h"

namespace dxfold {

enum OptionID {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Driver/Options.inc"
#undef OPTION
};

} // namespace dxfold

#endif // DXFOLD_DRIVER_OPTIONIDS_H
