// RUN: clang-dxc -P -Fi %t %s -D FLAG -D 'TWICE(x)=x + x'
// RUN: FileCheck %s --check-prefixes=CHECK,STANDARD < %t
// RUN: clang-dxc -P -Fi %t %s -D FLAG -D 'TWICE(x)=x + x' -flegacy-macro-expansion
// RUN: FileCheck %s --check-prefixes=CHECK,LEGACY < %t

// CHECK: defines 1 2 + 2
defines FLAG TWICE(2)

#define SLOT 3
#define NOTHING
#define NEXT(x) x##0
#define JOIN(a, b) a##b
#define NAMED(name, a, b) #name a##b

// STANDARD: pasted tSLOT SLOT0 tNOTHING tNEXT(1) "SLOT" uSLOT
// LEGACY: pasted t3 30 t t10 "SLOT" u3
pasted JOIN(t, SLOT) NEXT(SLOT) JOIN(t, NOTHING) JOIN(t, NEXT(1)) NAMED(SLOT, u, SLOT)
