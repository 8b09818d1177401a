//===- ShaderStage.h - The supported shader stages ------------------------===//

#ifndef DXFOLD_SUPPORT_SHADERSTAGE_H
#define DXFOLD_SUPPORT_SHADERSTAGE_H

#include <cstdint>

namespace dxfold {

/// Each stage has a row in the table of Model/StageInfo.cpp, in this order.
enum class ShaderStage : uint8_t { Compute, Vertex, Pixel };

} // namespace dxfold

#endif // DXFOLD_SUPPORT_SHADERSTAGE_H
