#pragma once

#include <span>
#include <string>
#include <string_view>

/// A file of weights is a list of 16-bit numbers, low byte first, each in 1024ths.
namespace classmate::human {

std::string packWeights(std::span<const std::span<float>> rows);

/// False, with nothing changed, if the file is for rows of another size.
bool unpackWeights(std::span<const std::string_view> file, std::span<const std::span<float>> rows);

/// The files in resources/human, in pieces.
std::span<const std::string_view> intuitionFile();
std::span<const std::string_view> judgementFile();

} // namespace classmate::human
