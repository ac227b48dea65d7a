#include "core/human/weights_file.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>
#include <ranges>

namespace classmate::human {
namespace {

constexpr float stepsPerUnit = 1024;

} // namespace

std::string packWeights(std::span<const std::span<float>> rows) {
    std::string bytes;
    for (const std::span<float> row : rows) {
        for (const float weight : row) {
            const long steps = std::clamp(std::lround(weight * stepsPerUnit), -32'767L, 32'767L);
            bytes += {static_cast<char>(steps & 0xFF), static_cast<char>(steps >> 8)};
        }
    }
    return bytes;
}

bool unpackWeights(std::span<const std::string_view> file, std::span<const std::span<float>> rows) {
    const auto sizeInAll = [](const auto& parts) {
        return std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(),
                                     std::ranges::size);
    };
    if (sizeInAll(file) != 2 * sizeInAll(rows)) {
        return false;
    }
    auto bytes = std::views::join(file);
    auto next = bytes.begin();
    for (float& weight : std::views::join(rows)) {
        const auto low = static_cast<std::uint8_t>(*next++);
        const auto high = static_cast<std::uint8_t>(*next++);
        weight = static_cast<float>(static_cast<std::int16_t>(low | (high << 8))) / stepsPerUnit;
    }
    return true;
}

} // namespace classmate::human
