#pragma once

#include "core/activities/move_input.h"
#include "core/activities/presenting/slides.h"
#include "core/activities/worker.h"

namespace classmate {

/// Shows slides to a class, and gives nothing away until it is asked. It knows no store, so it can record
/// nothing and change no game.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// What `ask` would do.
    enum class Request : std::uint8_t { none, answer, verdict, bestMove, hide };

    Presenter();

    /// With no slides, it shows a board in the usual position.
    void present(Slides slides);
    /// The page that it came from follows to the place that was reached.
    void leave();
    /// For when the person has gone elsewhere.
    void stop();

    /// These never show an answer that has not been asked for. Tried moves go first: back takes one of them
    /// back, and forward all.
    void step(Way way);
    void goToStart();
    void goToEnd();
    void turnToVariation(Way way);

    void ask();
    void flip();
    /// It stays until the board shows something else.
    void draw(const Marks& drawing);
    void setBlank(bool isBlank);

    [[nodiscard]] bool isOn() const { return !slides_.empty(); }
    [[nodiscard]] MoveInput& input() { return input_; }
    [[nodiscard]] bool isBlank() const { return isBlank_; }
    [[nodiscard]] bool isThinking() const { return isThinking_; }
    [[nodiscard]] const Marks& drawing() const { return drawing_; }

    /// For these it must be on.
    [[nodiscard]] Still still() const;
    [[nodiscard]] Color bottom() const;
    [[nodiscard]] bool canStep(Way way) const;
    [[nodiscard]] bool hasVariations() const { return tried_.empty() && slide().hasVariations(); }
    [[nodiscard]] Request request() const;

signals:
    /// It has gone on or off.
    void switched();
    void changed();

private:
    [[nodiscard]] Slide& slide() const { return *slides_[index_]; }
    /// Without what has been asked for or refused.
    [[nodiscard]] Still stillAfterTries() const;
    bool takeUnlessChessMove(const MoveInput::Entry& entry);
    void play(Move move);
    void showAnswer();
    void judgeTries();
    void showBestMove();
    /// `find` runs in the background, and gives what is to be done with its findings.
    void think(std::function<std::function<void()>(const std::stop_token&)> find);
    void dropWords();
    void arrive();

    std::vector<std::unique_ptr<Slide>> slides_;
    std::size_t index_ = 0;
    std::vector<Move> tried_;
    /// What has been asked for.
    std::optional<Explanation> told_;
    /// Why the last try is no legal move.
    std::optional<Explanation> refusal_;
    Marks drawing_;
    bool isFlipped_ = false;
    bool isBlank_ = false;
    bool isThinking_ = false;
    MoveInput input_{[this] { return isOn() ? stillAfterTries().game : std::nullopt; },
                     [this](const auto& entry) { return takeUnlessChessMove(entry); }};
    Worker worker_;
};

} // namespace classmate
