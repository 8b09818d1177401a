//===- Sanitizers.cpp - Default options of the sanitizers -----------------===//
//
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
//
//===----------------------------------------------------------------------===//

/// User poisoning is off because the packaged LLVM is not instrumented, and
/// would not unpoison the slabs that our inlined copies of its allocators
/// poison. Leak detection is off because the tools skip cleanup at exit. Exit
/// status 99 is distinct from every status that the tools return.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0:detect_leaks=0:allocator_may_return_null=1:"
         "max_allocation_size_mb=2048:detect_stack_use_after_return=0:exitcode="
         "99";
}

extern "C" const char *__ubsan_default_options() {
  return "print_stacktrace=1:exitcode=99";
}

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
