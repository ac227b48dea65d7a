// What a short look ahead shows, with the engine standing in for a person's sense of the position.

#include "core/human/scene.h"

#include <cmath>

namespace classmate::human {
namespace {

/// 0 to 5.
int sizeOfLoss(float pawns) {
    constexpr std::array limits{0.15F, 0.5F, 1.2F, 2.5F, 5.0F};
    return static_cast<int>(std::ranges::lower_bound(limits, pawns) - limits.begin());
}

bool looksSound(const Glances& glances, std::size_t move) {
    return glances.lossOf(move, 1) < 1;
}

int countSoundMoves(const Glances& glances, Bitboard pieces) {
    int count = 0;
    for (std::size_t move = 0; move < glances.ofMoves.size(); ++move) {
        count +=
            flag(pieces.contains(glances.ofMoves[move].line.front().from()) && looksSound(glances, move));
    }
    return count;
}

enum class Answer : std::uint8_t { quiet, takesThePiece, takesAnother, movesAway };

Answer kindOfAnswer(const Scene& scene, Move answer) {
    if (scene.after.capturedBy(answer)) {
        return answer.to() == scene.move.to() ? Answer::takesThePiece : Answer::takesAnother;
    }
    return scene.reach.contains(answer.from()) ? Answer::movesAway : Answer::quiet;
}

void addExpectedPlay(Cues& cues, const Scene& scene, std::span<const Move> line, float loss) {
    if (line.size() < 2) {
        return;
    }
    const Answer answer = kindOfAnswer(scene, line[1]);
    const Position answered = scene.after.after(line[1]);
    cues.push_back(cue::answer(indexOf(answer), flag(answered.inCheck()), sizeOfLoss(loss)));
    if (line.size() > 2) {
        const Move next = line[2];
        cues.push_back(cue::nextMove(
            flag(next.from() == scene.move.to()), flag(answered.capturedBy(next).has_value()),
            flag(answered.after(next).inCheck()), flag(answer == Answer::takesThePiece), flag(loss < 0.5F)));
    }
}

/// From -1 to 1, and half of that when the scores are `halfway` pawns apart.
float leadOver(Score score, Score other, float halfway) {
    const float lead = pawnsOf(score) - pawnsOf(other);
    return lead / (std::abs(lead) + halfway);
}

float rankOf(const Glances& glances, Score score, int depth) {
    return static_cast<float>(1 + std::ranges::count_if(glances.ofMoves, [&](const Glance& other) {
                                  return other.scores[depth] > score;
                              }));
}

} // namespace

void addSoundMovesCue(Cues& cues, const Glances& glances) {
    constexpr std::array limits{1, 2, 4, 9, 19};
    const int count = countSoundMoves(glances, Bitboard::all());
    cues.push_back(
        cue::soundMoves(static_cast<int>(std::ranges::lower_bound(limits, count) - limits.begin())));
}

void addGlanceCues(Cues& cues, const Scene& scene, const Glances& glances, std::size_t move) {
    const float loss = glances.lossOf(move, Glance::deepest);
    cues.push_back(cue::losses(sizeOfLoss(glances.lossOf(move, 1)), sizeOfLoss(loss)));
    cues.push_back(
        cue::soundWays(flag(looksSound(glances, move)), countSoundMoves(glances, scene.move.from())));
    addExpectedPlay(cues, scene, glances.ofMoves[move].line, loss);
}

Measures measuresOf(const Glances& glances, std::size_t move) {
    Measures measures{};
    std::size_t filled = 0;
    const auto add = [&](std::initializer_list<float> values) {
        for (const float value : values) {
            measures.at(filled++) = static_cast<std::int8_t>(std::lround(value * measureSteps));
        }
    };
    const auto& scores = glances.ofMoves[move].scores;
    for (int depth = 0; depth <= Glance::deepest; ++depth) {
        const Score score = scores[depth];
        const auto [chance, slip, blunder] = painsOf(score, glances.best[depth]);
        add({2 * chance, slip, blunder, 1 / rankOf(glances, score, depth),
             leadOver(score, depth == 0 ? glances.standing : glances.afterPassing,
                      depth == Glance::deepest ? 3.0F : 0.7F)});
    }
    const Score deepest = scores.back();
    add({leadOver(scores[0], glances.standing, 3), leadOver(scores[0], scores[1], 1),
         leadOver(deepest, scores[1], 1), leadOver(glances.best[1], glances.afterPassing, 1.5F),
         (2 * chanceToWin(glances.best[1])) - 1, (2 * chanceToWin(deepest)) - 1,
         deepest.isMating() ? 1.0F : 0.0F, deepest.isMated() ? 1.0F : 0.0F});
    return measures;
}

} // namespace classmate::human
