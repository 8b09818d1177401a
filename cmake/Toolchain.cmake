# Checks the host compiler, and sets the flags that all targets share.

set(minimum_version_GNU 16)
set(minimum_version_Clang 22)
set(minimum_version "${minimum_version_${CMAKE_CXX_COMPILER_ID}}")
if(NOT minimum_version OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_version)
  message(FATAL_ERROR
    "dxfold needs GCC ${minimum_version_GNU} or Clang ${minimum_version_Clang}, but "
    "${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CXX "
    "and configure an empty build directory, or install dxfold and use find_package().")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# Clang uses the system's libstdc++ by default, which may predate C++23.
include(CheckSourceCompiles)
check_source_compiles(CXX "
  #include <version>
  static_assert(_GLIBCXX_RELEASE >= ${minimum_version_GNU});
  int main() {}" DXFOLD_HAS_SUPPORTED_LIBSTDCXX)
if(NOT DXFOLD_HAS_SUPPORTED_LIBSTDCXX)
  unset(DXFOLD_HAS_SUPPORTED_LIBSTDCXX CACHE)
  message(FATAL_ERROR
    "dxfold needs the libstdc++ of GCC ${minimum_version_GNU}, which ${CMAKE_CXX_COMPILER} "
    "does not use. Add --gcc-install-dir=DIRECTORY to CMAKE_CXX_FLAGS, where DIRECTORY "
    "contains the file that `g++ -print-libgcc-file-name` prints.")
endif()

add_compile_options(
  -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers -Werror
  -fno-exceptions -ffunction-sections -fdata-sections)
# -fPIC lets the shared libraries and the static commands use the same objects.
add_compile_options(-fPIC -fno-semantic-interposition -fvisibility-inlines-hidden)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # These warnings have false positives in inlined code of LLVM and Clang: the unused
  # storage of small containers, and the lazy pointers of the AST.
  add_compile_options(-Wno-maybe-uninitialized -Wno-nonnull)
  # GCC instantiates the templates of a precompiled header again in each translation unit,
  # which takes longer than compiling a typical source file.
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
  endif()
endif()

# The C++ runtime is linked statically, because a user's system may have an older one.
add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections)

option(DXFOLD_SANITIZE "Build with assertions, ASan and UBSan" OFF)
if(DXFOLD_SANITIZE)
  add_compile_options(-O1 -g1 -UNDEBUG -D_GLIBCXX_ASSERTIONS
    -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # ccache supports precompiled headers only with this sloppiness and the flags below.
  # The inode cache saves hashing the precompiled header again for each source file.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_INODECACHE=1 ${CCACHE})
  add_compile_options(
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>"
    "$<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>")
endif()
