#pragma once

#include "core/rules/random.h"
#include "tests/window/rig/window_rig.h"

// What the endless user does until it is killed. Each pastime prints a claim for all that the window has
// shown as done, and claims.h says what those mean.
namespace classmate::test {

class EndlessUser : public WindowRig {
public:
    EndlessUser(const QString& folder, std::uint64_t seed) : WindowRig(folder), seed_(seed), dice_(seed) {}

    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] Random& dice() { return dice_; }
    [[nodiscard]] QString anyMoveIn(const Position& position);
    /// No other is the same.
    [[nodiscard]] QString newWord() { return 'w' + QString::number(dice_.next(), 36); }

    /// Solves the exercise that is being opened, unless it is a game.
    void finishExercise() const;
    /// Solves the puzzle that is being dealt.
    void finishPuzzle();

private:
    std::uint64_t seed_;
    Random dice_;
};

void claim(const QStringList& words);
QString uciLineTo(const Game& game, NodeId node);
/// It ends the program if that never comes.
void waitFor(const std::function<bool()>& isDone);

// With games.
[[noreturn]] void play(EndlessUser& user);
[[noreturn]] void review(EndlessUser& user);
[[noreturn]] void analyse(EndlessUser& user);
[[noreturn]] void importFiles(EndlessUser& user);
[[noreturn]] void restore(EndlessUser& user);

// As a learner.
[[noreturn]] void learn(EndlessUser& user);
[[noreturn]] void train(EndlessUser& user);
[[noreturn]] void keepRepertoire(EndlessUser& user);
[[noreturn]] void doHomework(EndlessUser& user);

// As a teacher.
[[noreturn]] void keepRoster(EndlessUser& user);
[[noreturn]] void setHomework(EndlessUser& user);
[[noreturn]] void writeLessons(EndlessUser& user);

} // namespace classmate::test
