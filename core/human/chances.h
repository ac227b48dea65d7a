#pragma once

#include <span>
#include <vector>

namespace classmate::human {

/// Like `std::exp`, but made of operations that every machine rounds alike.
float exponential(float power);

/// Turns appeals into chances that add up to 1. One more point of appeal makes a move e times as likely.
std::vector<float> chancesOf(std::span<const float> appeals);

/// The index that a fraction from 0 to 1 falls on, if the chances are laid end to end.
std::size_t indexAt(std::span<const float> chances, double fraction);

} // namespace classmate::human
