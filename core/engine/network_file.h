#pragma once

#include <span>
#include <string_view>

namespace classmate::engine {

/// The bytes of resources/engine/network.bin, in pieces. The build generates it with cmake/Embed.cmake.
std::span<const std::string_view> networkFile();

} // namespace classmate::engine
