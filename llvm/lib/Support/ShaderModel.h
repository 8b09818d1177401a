//===- ShaderModel.h - A shader model version -----------------------------===//

#ifndef DXFOLD_SUPPORT_SHADERMODEL_H
#define DXFOLD_SUPPORT_SHADERMODEL_H

#include <compare>
#include <cstdint>
#include <string>

namespace dxfold {

/// A version such as 6.6. Later versions compare greater.
struct ShaderModel {
  constexpr ShaderModel() = default;
  constexpr ShaderModel(uint8_t Major, uint8_t Minor)
      : Major(Major), Minor(Minor) {}

  auto operator<=>(const ShaderModel &) const = default;

  /// Returns "6.6", or "6_6" if \p Separator is '_'.
  std::string getName(char Separator = '.') const {
    return std::to_string(Major) + Separator + std::to_string(Minor);
  }

  uint8_t Major = 6;
  uint8_t Minor = 0;
};

/// The latest shader model that the compiler accepts.
constexpr ShaderModel MaxShaderModel(6, 8);

} // namespace dxfold

#endif // DXFOLD_SUPPORT_SHADERMODEL_H
