#pragma once

#include "core/engine/engine.h"
#include "core/opponents/opponent_spec.h"
#include "core/uci/tokens.h"

#include <QString>

namespace classmate::uci {

/// What "setoption" has set. A check box is 0 or 1, and a list of choices is an index.
struct ServerOptions {
    enum Style : std::uint8_t { byLevel, greedy, classic };
    static constexpr int freshSeed = -1;

    int hash = EngineOptions().hashMegabytes;
    int threads = 1;
    int lines = 1;
    int seed = freshSeed;
    int level = highestLevel;
    int limitsStrength = 0;
    int rating = 1200;
    int style = byLevel;
    int classicDepth = OpponentSpec::defaultClassicDepth;
    int variety = 1;

    /// The "option" lines of the answer to "uci".
    static std::vector<std::string> declarations();

    /// Reads what follows "setoption". A number out of range counts as the nearest one in range.
    /// The error is a sentence.
    tl::expected<void, QString> set(Tokens tokens);

    /// Nothing at full strength.
    [[nodiscard]] std::optional<int> ratingAim() const {
        return limitsStrength != 0 ? rating : ratingOfLevel(level);
    }
};

} // namespace classmate::uci
