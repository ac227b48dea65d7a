#include "core/human/weights_file.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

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
    std::vector<std::uint8_t> bytes;
    for (const std::string_view piece : file) {
        bytes.insert(bytes.end(), piece.begin(), piece.end());
    }
    std::size_t weights = 0;
    for (const std::span<float> row : rows) {
        weights += row.size();
    }
    if (bytes.size() != 2 * weights) {
        return false;
    }
    auto next = bytes.begin();
    for (const std::span<float> row : rows) {
        for (float& weight : row) {
            weight = static_cast<float>(static_cast<std::int16_t>(next[0] | (next[1] << 8))) / stepsPerUnit;
            next += 2;
        }
    }
    return true;
}

} // namespace classmate::human
