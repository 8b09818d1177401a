// RUN: clang-dxc -T rootsig_1_1 -E QUOTED %s -Fo %t.quoted
// RUN: clang-dxc -T rootsig_1_1 -E BARE %s -Fo %t.bare && cmp %t.quoted %t.bare
// RUN: clang-dxc -T cs_6_7 -rootsig-define BARE %s -Frs %t.side && cmp %t.quoted %t.side
// RUN: clang-dxc -T rootsig_1_1 -E EMPTY %s -Fo %t.empty && not cmp %t.quoted %t.empty
// RUN: not clang-dxc -T rootsig_1_1 -E ABSENT %s -Fo %t 2>&1 | FileCheck %s
// CHECK: error: 'ABSENT' is not a macro that expands to a string

#define QUOTED "DescriptorTable(SRV(t3)), " "StaticSampler(s0, mipLODBias = -1.5)"
#define BARE DescriptorTable(SRV(t3)), StaticSampler(s0, mipLODBias = -1.5)
#define EMPTY

[numthreads(1, 1, 1)]
void main() {}
