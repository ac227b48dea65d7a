#include "tests/window/looks/sight.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace classmate::test {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

/// From Machado, Oliveira and Fernandes (2009), at full severity. They work on linear light.
constexpr std::array<Matrix, 4> simulations{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

/// Each relative to white's.
constexpr Matrix toXyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};

Triple times(const Matrix& matrix, const Triple& values) {
    Triple product{};
    std::ranges::transform(matrix, product.begin(), [&values](const Triple& row) {
        return std::clamp(std::inner_product(row.begin(), row.end(), values.begin(), 0.0), 0.0, 1.0);
    });
    return product;
}

Triple lightOf(const QColor& color) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return {linear(color.redF()), linear(color.greenF()), linear(color.blueF())};
}

Triple labOf(const QColor& color, Vision vision) {
    const auto curve = [](double value) {
        return value > 0.008856 ? std::cbrt(value) : (7.787 * value) + (16.0 / 116);
    };
    const auto [x, y, z] = times(toXyz, times(simulations[static_cast<std::size_t>(vision)], lightOf(color)));
    return {(116 * curve(y)) - 16, 500 * (curve(x) - curve(y)), 200 * (curve(y) - curve(z))};
}

} // namespace

double contrastOf(const QColor& one, const QColor& other) {
    const double ratio = (times(toXyz, lightOf(one))[1] + 0.05) / (times(toXyz, lightOf(other))[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor over(const QColor& top, const QColor& ground) {
    return QColor::fromRgbF(std::lerp(ground.redF(), top.redF(), top.alphaF()),
                            std::lerp(ground.greenF(), top.greenF(), top.alphaF()),
                            std::lerp(ground.blueF(), top.blueF(), top.alphaF()));
}

double differenceOf(const QColor& one, const QColor& other, Vision vision) {
    const Triple first = labOf(one, vision);
    const Triple second = labOf(other, vision);
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

} // namespace classmate::test
