//===- InputRecorder.h - Records the files that a command reads -----------===//

#ifndef DXFOLD_DRIVER_INPUTRECORDER_H
#define DXFOLD_DRIVER_INPUTRECORDER_H

#include "llvm/Support/VirtualFileSystem.h"

namespace dxfold {

/// A proxy for the real file system that records each opened file, so that no
/// output overwrites an input.
class InputRecorder : public llvm::vfs::ProxyFileSystem {
public:
  InputRecorder() : ProxyFileSystem(llvm::vfs::getRealFileSystem()) {}

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    if (File)
      if (llvm::ErrorOr<llvm::vfs::Status> Status = (*File)->status())
        Inputs.push_back(Status->getUniqueID());
    return File;
  }

  std::vector<llvm::sys::fs::UniqueID> Inputs;
};

} // namespace dxfold

#endif // DXFOLD_DRIVER_INPUTRECORDER_H
