#include "core/progress/reviewed_game.h"

#include "core/coach/accuracy.h"
#include "core/coach/key_moments.h"
#include "core/openings/openings.h"
#include "core/players/game_setup.h"
#include "core/puzzles/theme.h"
#include "core/tactics/exchange.h"
#include "core/tactics/structure.h"

namespace classmate {

namespace {

using Proof = std::optional<LineOutcome>;

Circumstance phaseOf(const Position& position) {
    const Board& board = position.board();
    const int officers = (officersOf(board, Color::white) | officersOf(board, Color::black)).count();
    if (officers <= 6) {
        return Circumstance::endgame;
    }
    return officers > 10 && position.moveNumber() <= 10 ? Circumstance::opening : Circumstance::middlegame;
}

/// Short of time is the last tenth of it, and hasty is under four seconds in a game of ten minutes.
std::optional<Circumstance> paceOf(const Game& game, std::span<const NodeId> line, std::size_t ply) {
    const auto control = TimeControl::parse(game.tags().find("TimeControl").value_or("-"));
    const auto before = ply >= 2 ? game.notes(line[ply - 2]).clock : std::nullopt;
    const auto after = game.notes(line[ply]).clock;
    if (!control || !before || !after) {
        return std::nullopt;
    }
    const Clock::Duration whole = control->base;
    if (*before < whole / 10) {
        return Circumstance::shortOfTime;
    }
    return *before + control->increment - *after < whole / 150 ? Circumstance::hasty : Circumstance::calm;
}

std::vector<Circumstance> circumstancesOf(const Game& game, std::span<const NodeId> line, std::size_t ply) {
    const Circumstance phase = phaseOf(game.position(*game.parent(line[ply])));
    const auto pace = paceOf(game, line, ply);
    return pace ? std::vector{phase, *pace} : std::vector{phase};
}

/// Further on, a tactic is beyond what anyone looks for.
constexpr std::size_t lastPlyInSight = 4;
constexpr int leastPoints = 2;

void addNew(std::vector<Skill>& skills, const std::vector<Skill>& more,
            const std::vector<Skill>& except = {}) {
    for (const Skill skill : more) {
        if (std::ranges::count(skills, skill) + std::ranges::count(except, skill) == 0) {
            skills.push_back(skill);
        }
    }
}

/// Those that the tactic rests on, up to that ply.
std::vector<Skill> skillsIn(std::optional<Tactic> tactic, std::size_t lastPly) {
    std::vector<Skill> skills;
    if (!tactic) {
        return skills;
    }
    std::erase_if(tactic->findings, [lastPly](const Finding& finding) { return finding.ply > lastPly; });
    for (const std::string& code : decisiveMotifsOf(*tactic)) {
        if (const auto skill = parseSkill(code)) {
            addNew(skills, {*skill});
        }
    }
    return skills;
}

/// Those with which the side to move wins two pawns' worth in its first moves, however the line goes on.
std::vector<Skill> skillsWinningIn(const Position& start, std::span<const Move> line) {
    std::vector<Skill> skills;
    for (std::size_t plies = 1; plies <= std::min(line.size(), lastPlyInSight + 3); plies += 2) {
        const Tactic tactic = tacticOf(start, line.first(plies));
        const bool mates = tactic.outcome.end == LineOutcome::End::mates;
        if (!mates && tactic.outcome.points < leastPoints) {
            continue;
        }
        addNew(skills, skillsIn(tactic, lastPlyInSight));
        // A fork or a pin that starts the line has to be seen, even if something else falls in the end.
        for (const Finding& finding : tactic.findings) {
            if (const auto skill = parseSkill(codeOf(finding.motif)); skill && finding.ply == 0 && !mates) {
                addNew(skills, {*skill});
            }
        }
    }
    return skills;
}

/// The same for the side that answers the line's first move.
std::vector<Skill> skillsAnswering(const Position& before, std::span<const Move> line) {
    std::vector<Skill> skills = skillsWinningIn(before.after(line[0]), line.subspan(1));
    // To complete a trade is not to take a piece that was left unprotected.
    if (line.size() > 1 && line[1].to() == line[0].to() && pointsTakenBy(before, line[0]) > 0) {
        std::erase(skills, Skill::hangingPiece);
    }
    return skills;
}

/// The game from that move on, for as long as nobody makes another mistake.
std::vector<Move> sequelOf(std::span<const Assessment> moves) {
    std::vector<Move> line{moves.front().move()};
    for (const Assessment& move : moves.subspan(1)) {
        if (move.isPass() || move.grade >= Grade::mistake || line.size() > lastPlyInSight + 3) {
            break;
        }
        line.push_back(move.move());
    }
    return line;
}

/// In pawns, with a mate above all.
int worthOf(const Proof& proof) {
    constexpr int mate = 100;
    if (!proof || proof->end == LineOutcome::End::open) {
        return proof ? proof->points : 0;
    }
    return (proof->wins() ? mate : 0) - (proof->loses() ? mate : 0);
}

bool repeats(const Fault& fault, const Fault& last) {
    const bool missesTheSame =
        !fault.missed.empty() && fault.missed == last.missed && fault.best == last.best;
    const bool allowsTheSame =
        !fault.allowed.empty() && fault.allowed == last.allowed && fault.played.back() == last.played.back();
    return fault.ply == last.ply + 2 && (missesTheSame || allowsTheSame);
}

void addChances(ReviewedGame& review, const Game& game, std::span<const Assessment> moves) {
    const std::vector<NodeId> line = game.mainLine();
    Fault last;
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        const Assessment& move = moves[ply];
        if (move.before.sideToMove() != review.side || move.isPass() || move.isGiven) {
            continue;
        }
        const std::vector<Circumstance> circumstances = circumstancesOf(game, line, ply);
        for (const Circumstance circumstance : circumstances) {
            ++review.moves[circumstance];
        }
        std::ranges::copy(skillsShownBy(moves, ply), std::back_inserter(review.met));
        if (!move.reason) {
            continue;
        }
        Fault fault = faultIn(move, sequelOf(moves.subspan(ply)));
        fault.ply = static_cast<int>(ply);
        fault.circumstances = circumstances;
        const bool counts = move.grade >= Grade::mistake || !fault.missed.empty() || !fault.allowed.empty();
        if (counts && !repeats(fault, last)) {
            review.faults.push_back(fault);
        }
        last = std::move(fault);
    }
}

std::optional<LevelResult::Kind> resultFor(Color side, const Game& game, const History& history) {
    using enum LevelResult::Kind;
    const auto forced = automaticOutcome(history);
    const Result result = forced ? forced->result : game.result();
    if (result == Result::unfinished || result == Result::draw) {
        return result == Result::draw ? std::optional(drawn) : std::nullopt;
    }
    return result == winFor(side) ? won : lost;
}

} // namespace

std::vector<Skill> skillsShownBy(std::span<const Assessment> moves, std::size_t ply) {
    const auto wins = [](const Assessment& move) { return !move.reason && move.tactic && !move.takesBack; };
    const Assessment& move = moves[ply];
    if (!wins(move)) {
        return {};
    }
    std::vector<Skill> skills = skillsIn(move.tactic, 0);
    if (const auto mate = parseSkill("mateIn" + std::to_string(move.played.score.mateMoves().value_or(0)));
        mate && mate != Skill::mateIn1) {
        skills.push_back(*mate);
    }
    // To collect what the move before has won is no second chance.
    if (ply >= 2 && wins(moves[ply - 2]) && moves[ply - 2].proof->line.moves().size() > 2) {
        std::erase_if(skills, [earlier = skillsIn(moves[ply - 2].tactic, 0)](Skill skill) {
            return skill == Skill::hangingPiece || std::ranges::count(earlier, skill) > 0;
        });
    }
    return skills;
}

/// The coach tells of the miss or of the loss, whichever is worse. Here both count.
Fault faultIn(const Assessment& move, std::span<const Move> sequel) {
    const bool isToldAsMiss = move.proof && move.reason && isMiss(*move.reason);
    const bool isToldAsLoss = move.proof && move.reason && !isToldAsMiss;
    const Proof gain = isToldAsMiss ? move.proof : proofOf(move.before, move.best);
    const Proof loss = isToldAsLoss ? move.proof : proofOf(move.before, move.played);
    const bool isGrave = move.grade >= Grade::mistake;
    Fault fault{.before = move.before, .played = move.played.moves, .best = move.bestMove()};
    fault.played.resize(std::min<std::size_t>(fault.played.size(), 2));
    if (isToldAsMiss || (isGrave && worthOf(gain) >= std::max(0, worthOf(loss)) + leastPoints)) {
        fault.missed = skillsIn(tacticIn(*gain), lastPlyInSight);
    }
    if (loss && loss->end == LineOutcome::End::stalemate) {
        fault.allowed = {Skill::stalemate};
    } else if (isToldAsLoss || (isGrave && worthOf(loss) <= std::min(0, worthOf(gain)) - leastPoints)) {
        fault.allowed = skillsIn(tacticIn(*loss), lastPlyInSight);
    }
    // A proof must account for the whole line, so a plain tactic in a messy line has none.
    if (isGrave) {
        addNew(fault.missed, skillsWinningIn(move.before, move.best.moves),
               skillsWinningIn(move.before, move.played.moves));
        const std::vector<Skill> anyway = skillsAnswering(move.before, move.best.moves);
        addNew(fault.allowed, skillsAnswering(move.before, move.played.moves), anyway);
        if (!sequel.empty()) {
            addNew(fault.allowed, skillsAnswering(move.before, sequel), anyway);
        }
    }
    return fault;
}

std::optional<ReviewedGame> reviewOf(const Game& game, std::span<const Assessment> moves, Color side,
                                     int strength) {
    const auto accuracy = accuracyOf(moves, side);
    if (!accuracy) {
        return std::nullopt;
    }
    const History history = game.historyAt(game.last());
    ReviewedGame review{.accuracy = *accuracy,
                        .side = side,
                        .opening = QString::fromUtf8(openingKeyOf(history)).section(':', 0, 0),
                        .result = resultFor(side, game, history),
                        .plies = static_cast<int>(moves.size())};
    if (const int stated = tagOf(game, side == Color::white ? "WhiteElo" : "BlackElo").toInt(); stated > 0) {
        review.rating = std::clamp(stated, lowestRating, highestRating);
    } else if (setupOf(game)) {
        review.rating = strength;
    }
    addChances(review, game, moves);
    for (const std::size_t ply : keyMomentsOf(moves, side, Learner::rated(review.rating))) {
        review.keyMoments.push_back(moves[ply]);
    }
    return review;
}

} // namespace classmate
