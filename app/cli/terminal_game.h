#pragma once

#include "core/opponents/opponent_spec.h"
#include "core/rules/outcome.h"
#include "core/rules/random.h"

#include <QString>

namespace classmate::cli {

/// A game against the computer, in lines of text.
class TerminalGame {
public:
    TerminalGame(const Position& start, OpponentSpec spec, std::uint64_t seed);

    void welcome();
    /// False if the person asks to leave.
    bool obey(const QString& line);

private:
    void start();
    void tryMove(const QString& text);
    void go(bool hasJustAnswered);
    void answer();
    void takeBack();
    void askForDraw();
    void play(Move move);
    void show() const;
    /// Says so, if it is.
    [[nodiscard]] bool isOver() const;

    History history_;
    OpponentSpec spec_;
    Random seeds_;
    std::unique_ptr<Opponent> opponent_;
    std::optional<Outcome> outcome_;
    Color person_ = Color::white;
    bool hasJustAnswered_ = false;
};

} // namespace classmate::cli
