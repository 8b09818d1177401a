//===- HugePageHeap.cpp - Backs the heap with huge pages ------------------===//
//
// A compilation touches a few megabytes once and exits, so its page faults cost
// more than all the work of malloc. Every call here is only a hint: if one
// fails, the heap uses normal pages.
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/Alignment.h"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>

/// Runs before LLVM's static constructors, which allocate too.
[[gnu::constructor(101)]] static void enableHugePages() {
  constexpr size_t HugePageSize = 2 << 20, GrowthSize = 16 * HugePageSize;
  mallopt(M_TOP_PAD, GrowthSize);
  mallopt(M_MMAP_THRESHOLD, GrowthSize);
  mallopt(M_TRIM_THRESHOLD, 2 * GrowthSize);

  // ProbeSize exceeds the free space in the initial heap, so allocating it
  // grows the heap by GrowthSize.
  constexpr size_t ProbeSize = 160 << 10;
  static char *volatile Allocation = static_cast<char *>(malloc(ProbeSize));
  size_t Padding = llvm::offsetToAlignedAddr(Allocation + ProbeSize,
                                             llvm::Align(HugePageSize));
  madvise(Allocation + ProbeSize + Padding, GrowthSize - HugePageSize,
          MADV_HUGEPAGE);
  // Untouched memory is never paged in, so skip to the first huge page
  // boundary.
  Allocation = static_cast<char *>(malloc(Padding));
}
#endif
