#include "core/engine/network.h"

#include <stdexcept>

namespace classmate::engine {

std::unique_ptr<const Network> Network::read(std::span<const std::string_view> pieces) {
    std::string_view bytes;
    bool isComplete = true;
    const auto fill = [&](std::span<std::int16_t> numbers) {
        for (std::int16_t& number : numbers) {
            if (bytes.empty() && !pieces.empty()) {
                bytes = pieces.front();
                pieces = pieces.subspan(1);
            }
            if (bytes.size() < 2) {
                isComplete = false;
                return;
            }
            number = static_cast<std::int16_t>(static_cast<std::uint8_t>(bytes[0]) |
                                               (static_cast<std::uint8_t>(bytes[1]) << 8));
            bytes.remove_prefix(2);
        }
    };
    auto network = std::make_unique<Network>();
    std::ranges::for_each(network->inputWeights, fill);
    fill(network->hiddenBiases);
    std::ranges::for_each(network->relationWeights, fill);
    std::ranges::for_each(network->deepWeights, fill);
    std::ranges::for_each(network->outputWeights, fill);
    fill(network->deepBiases);
    std::ranges::for_each(network->deepOutputWeights, fill);
    fill(network->outputBiases);
    return isComplete && bytes.empty() && pieces.empty() ? std::move(network) : nullptr;
}

const Network& Network::builtIn() {
    static const auto network = read(networkFile());
    if (!network) {
        throw std::logic_error("resources/engine/network.bin was trained for a network of another shape");
    }
    return *network;
}

} // namespace classmate::engine
