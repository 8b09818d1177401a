# Finds LLVM and Clang, and defines the targets llvm-static and clang-static.

set(DXFOLD_LLVM_MAJOR 22)
find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-${DXFOLD_LLVM_MAJOR})
if(NOT LLVM_VERSION_MAJOR EQUAL DXFOLD_LLVM_MAJOR)
  message(FATAL_ERROR
    "dxfold needs LLVM ${DXFOLD_LLVM_MAJOR}, but ${LLVM_DIR} contains LLVM "
    "${LLVM_PACKAGE_VERSION}. Install llvm-${DXFOLD_LLVM_MAJOR}-dev and "
    "libclang-${DXFOLD_LLVM_MAJOR}-dev, or set LLVM_DIR to their "
    "lib/cmake/llvm directory.")
endif()

include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
# -B selects the lld of this LLVM version, which is not on PATH as ld.lld.
add_link_options(-fuse-ld=lld -B${LLVM_TOOLS_BINARY_DIR})

# The archives are named by path, since the packages' imported targets depend
# on shared libraries. lld extracts only the referenced members, in any order.
function(dxfold_add_archives name)
  list(TRANSFORM ARGN REPLACE "(.+)" "${LLVM_LIBRARY_DIR}/lib\\1.a")
  add_library(${name} INTERFACE)
  target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()

set(llvm_components
  AggressiveInstCombine Analysis AsmParser BinaryFormat BitReader BitWriter
  BitstreamReader CodeGen CodeGenTypes Core Coroutines Coverage DebugInfoBTF
  DebugInfoCodeView DebugInfoDWARF DebugInfoDWARFLowLevel DebugInfoGSYM
  DebugInfoMSF DebugInfoPDB Demangle FrontendAtomic FrontendDirective
  FrontendDriver FrontendHLSL FrontendOffloading FrontendOpenMP IRPrinter
  IRReader InstCombine Instrumentation Linker MC MCParser ObjCARCOpts Object
  ObjectYAML Option Plugins ProfileData Remarks ScalarOpts Support Symbolize
  Target TargetParser TextAPI TransformUtils ipo)
list(TRANSFORM llvm_components PREPEND LLVM)
dxfold_add_archives(llvm-static ${llvm_components})
target_link_libraries(llvm-static INTERFACE z zstd)

set(clang_components
  APINotes AST ASTMatchers Analysis AnalysisLifetimeSafety Basic CodeGen Edit
  Frontend Lex Options Parse Sema Serialization Support)
list(TRANSFORM clang_components PREPEND clang)
dxfold_add_archives(clang-static ${clang_components})
target_link_libraries(clang-static INTERFACE llvm-static)
