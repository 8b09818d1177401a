/*===- dxfold.h - Compiles HLSL inside a program ------------------*- C -*-===*\
|*
|* Any number of threads may compile concurrently. A compilation writes no file
|* and prints nothing.
|*
\*===----------------------------------------------------------------------===*/

#ifndef DXFOLD_H
#define DXFOLD_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct DxfoldResult DxfoldResult;

typedef struct DxfoldBytes {
  const char *Data;
  size_t Size;
} DxfoldBytes;

typedef enum DxfoldStatus {
  DxfoldSucceeded = 0,
  /** The arguments or the shader are invalid. */
  DxfoldFailed = 1,
  /** The compiler crashed or overflowed its stack, which leaks its memory, or
   *  its thread could not be started. */
  DxfoldInternalError = 2
} DxfoldStatus;

/** The first three outputs need no option. Each other output is produced if its
 *  option is present; the file name in the option is ignored. */
typedef enum DxfoldOutput {
  DxfoldContainer = 0,
  /** Errors and warnings. */
  DxfoldMessages = 1,
  DxfoldReflectionJSON = 2,
  /** -Fc, -fcgl or -P */
  DxfoldText = 3,
  /** -Fh */
  DxfoldHeader = 4,
  /** -Frs */
  DxfoldRootSignature = 5,
  /** -Fre */
  DxfoldReflection = 6,
  /** -Fsh */
  DxfoldHash = 7,
  /** -Fd */
  DxfoldDebugInfo = 8,
  /** --layout-header */
  DxfoldLayoutHeader = 9,
  /** -M, -MD or -MF */
  DxfoldDependencies = 10,
  /** -ftime-trace */
  DxfoldTimeTrace = 11
} DxfoldOutput;

/** Sets \p Contents and returns nonzero if there is a file at \p Path. It is
 *  called for each candidate path of an included file, on a library thread,
 *  while dxfoldCompile() blocks. \p Contents are copied when it returns. */
typedef int DxfoldReadFile(void *User, const char *Path, DxfoldBytes *Contents);

/** Compiles with the \p Arguments of clang-dxc, excluding the program name.
 *  They name the input file, whose contents are \p Source unless Source.Data is
 *  null. Other files are read with \p Read, or from disk if \p Read is null.
 *
 *  The result is never null, and must be freed with dxfoldFree(). */
DxfoldResult *dxfoldCompile(DxfoldBytes Source, const char *const *Arguments,
                            size_t ArgumentCount, DxfoldReadFile *Read,
                            void *User);

DxfoldStatus dxfoldGetStatus(const DxfoldResult *Result);

/** Returns the output \p Kind, which is empty if it was not produced. A null
 *  character follows the bytes, which are valid until \p Result is freed. */
DxfoldBytes dxfoldGetOutput(const DxfoldResult *Result, DxfoldOutput Kind);

/** \p Result may be null. */
void dxfoldFree(DxfoldResult *Result);

/** Returns the version of dxfold, such as "0.1.0". */
const char *dxfoldGetVersion(void);

#ifdef __cplusplus
}
#endif

#endif /* DXFOLD_H */
