#include "app/devtools/puzzles/finder.h"

#include "app/devtools/puzzles/scout.h"
#include "core/human/chances.h"
#include "core/human/intuition.h"
#include "core/opponents/levels.h"
#include "core/opponents/rated_player.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"

#include <algorithm>

namespace classmate::finding {
namespace {

constexpr int triesForOneIdea = 4;
constexpr int ideaUsed = 100;
constexpr int findsOfOneKindInGame = 3;
constexpr Score worse = Score::centipawns(-250);
constexpr Score lost = Score::centipawns(-500);

float leastChanceFor(const std::string& tag) {
    if (tag == "hangingPiece") {
        return 0.04F;
    }
    return tag == "mateIn1" || tag == "mateIn2" || tag == "fork" ? 0.01F : 0.0F;
}

Puzzle puzzleAfter(const History& game, std::span<const Move> solution) {
    Puzzle puzzle{puzzleIdFor(game.current()), game.positions()[game.moves().size() - 1], {*game.lastMove()}};
    puzzle.moves.insert(puzzle.moves.end(), solution.begin(), solution.end());
    puzzle.tags = tagsFor(puzzle);
    return puzzle;
}

/// The end of a game, with two more moves or with others for the last two.
History varied(const History& game, Random& dice) {
    const std::size_t kept = std::min<std::size_t>(game.moves().size(), 6);
    History other(game.positions()[game.moves().size() - kept]);
    for (const Move move : game.moves().last(kept).first(kept < 2 ? kept : kept - (2 * dice.below(2)))) {
        other.play(move);
    }
    for (int ply = 0; ply < 2 && countLegalMoves(other.current()) > 0; ++ply) {
        other.play(dice.pick(legalMoves(other.current())));
    }
    return other;
}

/// The legal moves, and how likely a level is to play each at first sight.
struct FirstSight {
    FirstSight(const History& game, int rating)
        : sight(game), chances(human::chancesOf(human::Intuition::fitted().appeals(sight, {rating}))) {}

    [[nodiscard]] Move pick(Random& dice) const {
        return sight.moves()[human::indexAt(chances, dice.fraction())];
    }

    human::Sight sight;
    std::vector<float> chances;
};

} // namespace

void Finder::searchGame(std::uint64_t seed) {
    dice_ = Random(seed);
    const auto [lowest, highest] = std::minmax(wishes_.levels.first, wishes_.levels.second);
    rating_ = *ratingOfLevel(lowest + static_cast<int>(dice_.below(highest - lowest + 1)));
    tries_.clear();
    found_.clear();
    RatedPlayer player(rating_, dice_.next());
    History game;
    for (int decidedPlies = 0;
         decidedPlies < 8 && std::ssize(game.moves()) < wishes_.plies && statusOf(game) == Status::ongoing;) {
        searchSideLine(game);
        const Choice choice = *player.choose(game, std::nullopt, {});
        Line played{*choice.score, 0, {choice.move}};
        // The engine sees longer tactics than the scout.
        if (played.score < worse && decidedPlies == 0 && isWanted("long", 1)) {
            game.play(choice.move);
            examine(game, 1);
            game.takeBack();
        }
        // A game that is decided holds few puzzles, so a losing move is taken back.
        if (played.score < lost) {
            played = adviser_.search(game, {.depth = 5, .nodes = 2'000}).lines.front();
        }
        decidedPlies = played.score < lost || -played.score < lost ? decidedPlies + 1 : 0;
        game.play(played.moves.front());
    }
}

bool Finder::isSatisfied() const {
    return std::ranges::all_of(wishes_.tags, [](const auto& wish) { return wish.second <= 0; });
}

void Finder::searchSideLine(History line) {
    for (int ply = 0; ply < wishes_.sidePlies && statusOf(line) == Status::ongoing; ++ply) {
        const FirstSight choices(line, rating_);
        for (std::size_t index = 0; index < choices.chances.size(); ++index) {
            line.play(choices.sight.moves()[index]);
            scout(line, choices.chances[index]);
            line.takeBack();
        }
        line.play(choices.pick(dice_));
    }
}

void Finder::scout(const History& game, float chance) {
    const Position& position = game.current();
    const std::vector<Move> line = scoutLine(position).moves;
    if (line.empty() || tries_[line.front().bits()] >= triesForOneIdea) {
        return;
    }
    const bool isPlainCapture =
        line.size() == 1 && !line.front().promotion() && !isCheckmate(position.after(line.front()));
    if ((isPlainCapture && !isWanted("hangingPiece", chance)) ||
        !isWanted(decisiveMotifsOf(tacticOf(position, line)), chance)) {
        return;
    }
    const bool isNew = ++tries_[line.front().bits()] == 1;
    if (!examine(game, chance) && isNew && line.size() > 1 && wishes_.pursues) {
        pursue(game, line.front());
    }
}

void Finder::pursue(History game, Move key) {
    constexpr double hopeless = 16;
    constexpr int steps = 3'000;
    double margin = examiner_.roughMarginOf(game, key);
    int stakes = scoutLine(game.current()).stakes;
    int searchesLeft = 60;
    for (int step = 0; step < steps && searchesLeft > 0 && margin > hopeless; ++step) {
        History other = varied(game, dice_);
        const Scouted line = scoutLine(other.current());
        if (line.moves.size() < 2 || line.moves.front() != key || line.stakes < stakes ||
            (line.stakes == stakes && dice_.below(8) > 0) ||
            !isWanted(decisiveMotifsOf(tacticOf(other.current(), line.moves)), 1)) {
            continue;
        }
        --searchesLeft;
        const double otherMargin = examiner_.roughMarginOf(other, key);
        if (otherMargin >= wishes_.rigour.margin) {
            searchesLeft = examine(other, 1) ? 0 : searchesLeft - 3;
        } else if (otherMargin > margin) {
            margin = otherMargin;
            stakes = line.stakes;
            game = std::move(other);
        }
    }
}

bool Finder::examine(const History& game, float chance) {
    if (!examined_.insert(game.current().hash()).second) {
        return false;
    }
    Puzzle puzzle;
    // Most candidates fail, and the sooner the better.
    const Rigour full = wishes_.rigour;
    for (const Rigour rigour :
         {Rigour{full.nodes / 150, full.margin - 8}, Rigour{full.nodes / 12, full.margin - 2}, full}) {
        const auto solution = examiner_.solutionOf(game, rigour);
        if (!solution || tries_[solution->front().bits()] >= ideaUsed) {
            return false;
        }
        puzzle = puzzleAfter(game, *solution);
        if (!isWanted(puzzle.tags, chance)) {
            return false;
        }
    }
    tries_[puzzle.solution().front().bits()] = ideaUsed;
    for (const std::string& tag : puzzle.tags) {
        --wishes_.tags[tag];
        ++found_[tag];
    }
    onFind_(puzzle);
    return true;
}

bool Finder::isWanted(std::span<const std::string> tags, float chance) const {
    return std::ranges::any_of(tags, [&](const std::string& tag) { return isWanted(tag, chance); });
}

bool Finder::isWanted(const std::string& tag, float chance) const {
    const auto wish = wishes_.tags.find(tag);
    const auto found = found_.find(tag);
    return wish != wishes_.tags.end() && wish->second > 0 && chance >= leastChanceFor(tag) &&
           (found == found_.end() || found->second < findsOfOneKindInGame);
}

} // namespace classmate::finding
