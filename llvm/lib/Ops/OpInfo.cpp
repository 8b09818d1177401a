//===- OpInfo.cpp - The table of DXIL operations --------------------------===//

#include "Ops/OpInfo.h"
#include <algorithm>
#include <array>

using namespace llvm;
using namespace dxfold;

#define GET_OpTable_IMPL
#include "Ops/Ops.inc"

static constexpr auto OpsByOpcode = [] {
  std::array<const OpInfo *,
             std::ranges::max(OpTable, {}, &OpInfo::Opcode).Opcode + 1>
      Ops = {};
  for (const OpInfo &Info : OpTable)
    Ops[Info.Opcode] = &Info;
  return Ops;
}();

const OpInfo &dxfold::getOpInfo(Op Opcode) { return *OpsByOpcode[Opcode]; }

const OpInfo *dxfold::lookupOp(uint64_t Opcode) {
  return Opcode < OpsByOpcode.size() ? OpsByOpcode[Opcode] : nullptr;
}

ArrayRef<OpInfo> dxfold::getAllOps() { return OpTable; }
