//===- ArgumentParser.h - Matches arguments to options --------------------===//

#ifndef DXFOLD_DRIVER_ARGUMENTPARSER_H
#define DXFOLD_DRIVER_ARGUMENTPARSER_H

#include "llvm/Option/ArgList.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace dxfold {

/// Tokenizes a response file or a batch line. Single and double quotes group
/// text, and a backslash is literal unless a double quote follows it. If \p
/// Text contains a NUL character, appends only a null pointer to \p Arguments.
void splitArguments(llvm::StringRef Text, llvm::StringSaver &Saver,
                    llvm::SmallVectorImpl<const char *> &Arguments,
                    bool MarkLineEnds = false);

/// Expands the response files in \p Arguments, reading them from \p FS, and
/// matches each argument to an option of Options.td. The result refers to the
/// strings in \p Arguments and \p Saver.
llvm::Expected<llvm::opt::InputArgList>
parseArguments(llvm::ArrayRef<const char *> Arguments, llvm::StringSaver &Saver,
               llvm::vfs::FileSystem &FS);

void printHelp(llvm::raw_ostream &Stream);

} // namespace dxfold

#endif // DXFOLD_DRIVER_ARGUMENTPARSER_H
