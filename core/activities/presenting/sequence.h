#pragma once

#include "core/activities/presenting/slide.h"

namespace classmate {

/// A slide that is a row of stills: a demonstration, or a question to which its answer is added on request.
class Sequence final : public Slide {
public:
    /// There must be at least one still.
    Sequence(std::vector<Still> stills, Color bottom, std::optional<ClassQuestion> question = std::nullopt,
             std::function<void()> onLeave = {});

    [[nodiscard]] Still still() const override { return stills_[index_]; }
    [[nodiscard]] Color bottom() const override { return bottom_; }
    [[nodiscard]] bool canStep(Way way) const override;
    void step(Way way) override { index_ = way == Way::forward ? index_ + 1 : index_ - 1; }
    void rewind() override;
    void leave() const override;
    [[nodiscard]] const ClassQuestion* question() const override;
    void reveal(const std::vector<Still>& answer) override;

private:
    std::vector<Still> stills_;
    std::size_t index_ = 0;
    Color bottom_;
    std::optional<ClassQuestion> question_;
    std::function<void()> onLeave_;
};

/// A still after each of the moves.
std::vector<Still> stillsAfter(Still start, std::span<const Move> moves);

/// "Forks · 2 of 5", for a caption. The index is from 0.
QString captionAmong(const QString& name, std::size_t index, std::size_t count);

/// For tried moves that are on the way to the answer. It does not give the next move away.
ClassQuestion::Verdict rightSoFar(std::size_t plies);

} // namespace classmate
