#pragma once

#include "core/engine/engine.h"
#include "core/human/cues.h"

namespace classmate::human {

/// All that there is to notice about a position and each of its legal moves.
class Sight {
public:
    /// It depends on no earlier use of the engine.
    Sight(const History& history, Engine& engine, const std::stop_token& stop = {});

    [[nodiscard]] std::span<const Move> moves() const { return moves_; }
    [[nodiscard]] std::span<const CueIndex> cuesOfPosition() const {
        return std::span(cues_).first(ends_.front());
    }
    [[nodiscard]] std::span<const CueIndex> cuesOfMove(std::size_t index) const {
        return std::span(cues_).subspan(ends_[index], ends_[index + 1] - ends_[index]);
    }
    [[nodiscard]] const Measures& measuresOfMove(std::size_t index) const { return measures_[index]; }
    /// Of each move, at the deepest glance.
    [[nodiscard]] std::span<const Score> scores() const { return scores_; }

    /// The same moves, with only the cues that are noticed, and the measures or none of them.
    template <typename Predicate>
    [[nodiscard]] Sight narrowedTo(Predicate isNoticed, bool keepsMeasures) const {
        Sight narrowed = *this;
        if (!keepsMeasures) {
            std::ranges::fill(narrowed.measures_, Measures{});
        }
        std::uint32_t read = 0;
        std::uint32_t kept = 0;
        for (std::uint32_t& end : narrowed.ends_) {
            for (; read < end; ++read) {
                narrowed.cues_[kept] = cues_[read];
                kept += isNoticed(cues_[read]) ? 1 : 0;
            }
            end = kept;
        }
        return narrowed;
    }

private:
    std::vector<Move> moves_;
    std::vector<CueIndex> cues_;
    /// Where the position's cues end, and then each move's.
    std::vector<std::uint32_t> ends_;
    std::vector<Measures> measures_;
    std::vector<Score> scores_;
};

/// Who is looking, and how well.
struct Observer {
    int rating;
    /// Looks at what the other side could answer.
    bool isCareful = true;
    bool remembers = true;

    [[nodiscard]] bool notices(CueIndex index) const {
        return index < cue::firstOfDanger || (index < cue::firstOfMemory ? isCareful : remembers);
    }

    /// About -1 to 1 over the ratings that the model was fitted on.
    [[nodiscard]] float skill() const { return static_cast<float>(rating - 1550) / 700; }
};

} // namespace classmate::human
