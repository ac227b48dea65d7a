#include "core/progress/weaknesses.h"

#include "core/notation/fen.h"
#include "core/openings/openings.h"
#include "core/progress/usual_faults.h"
#include "core/storage/move_text.h"
#include "core/text/words.h"

#include <QSet>

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace classmate {

namespace {

/// Only recent games count, so that a weakness that has been cured drops out. Results say less than moves
/// do, so they take more games.
constexpr int gamesForTactics = 30;
constexpr int gamesForWeakSpots = 100;
/// It is claimed only if luck would bring its count about less often than this. There are more weak spots
/// to try, with each opening one.
constexpr double mostLuckForTactic = 0.004;
constexpr double mostLuckForWeakSpot = 0.002;

struct StoredFault {
    QStringList missed;
    QStringList allowed;
    QStringList circumstances;
    Database::Row row;
};

struct RecentGame {
    QString key;
    Color side;
    QString opening;
    int result;
    int rating;
    /// More than `faults` has, if the first release reviewed it.
    int faultCount;
    std::vector<StoredFault> faults;
    BySkill<int> missed{};
};

/// The latest first.
std::vector<RecentGame> recentGamesOf(const LearnerRecord& learner, int most) {
    std::vector<RecentGame> games;
    for (const auto& row : learner.select(
             "SELECT game, side, opening, ifnull(result, -1), ifnull(rating, 1200), iif(plies IS NULL, "
             "(SELECT total(times) FROM mistakes WHERE (profile, game) = (reviews.profile, reviews.game)), "
             "0) "
             "FROM reviews LEFT JOIN game_details USING (profile, game) WHERE profile = ? "
             "ORDER BY date DESC, time DESC, reviews.rowid DESC LIMIT ?",
             {most})) {
        RecentGame game{row[0].toString(), row[1].toBool() ? Color::black : Color::white,
                        row[2].toString(), row[3].toInt(),
                        row[4].toInt(),    row[5].toInt()};
        for (const auto& fault : learner.select(
                 "SELECT missed, allowed, circumstances, game, date, ply, fen, played, best FROM faults "
                 "JOIN reviews USING (profile, game) WHERE profile = ? AND game = ? ORDER BY number",
                 {game.key})) {
            const auto codesAt = [&fault](int column) { return fault[column].toString().split(' '); };
            game.faults.push_back({codesAt(0), codesAt(1), codesAt(2), fault.mid(3)});
            ++game.faultCount;
        }
        games.push_back(std::move(game));
    }
    return std::ssize(games) < fewestGamesForWeakness ? std::vector<RecentGame>() : games;
}

/// The chance of at least that many hits, in tries that have these chances.
double luckOf(int hits, const std::vector<double>& chances) {
    // Of each number of hits so far. The last stands for that many or more.
    std::vector<double> odds(hits + 1);
    odds[0] = 1;
    for (const double chance : chances) {
        for (int count = hits; count > 0; --count) {
            const double moved = odds[count - 1] * chance;
            odds[count] += moved;
            odds[count - 1] -= moved;
        }
    }
    return odds.back();
}

/// Collects what luck does not explain, and gives it with the least likely first.
template <typename Claim>
class Claims {
public:
    explicit Claims(double mostLuck) : mostLuck_(mostLuck) {}

    /// `usualChances` has the chance of a hit for each try. Gives the claim if it is kept, to be illustrated.
    Claim* weigh(Claim claim, int hits, const std::vector<double>& usualChances) {
        constexpr double leastExcess = 1.5;
        const double usual = std::accumulate(usualChances.begin(), usualChances.end(), 0.0);
        if (usual <= 0 || hits < leastExcess * usual) {
            return nullptr;
        }
        const double luck = luckOf(hits, usualChances);
        return luck < mostLuck_ ? &claims_.emplace(luck, std::move(claim))->second : nullptr;
    }

    [[nodiscard]] std::vector<Claim> worstFirst() const {
        std::vector<Claim> sorted;
        for (const auto& [luck, claim] : claims_) {
            sorted.push_back(claim);
        }
        return sorted;
    }

private:
    double mostLuck_;
    std::multimap<double, Claim> claims_;
};

/// From the columns game, date, ply, fen, played and best.
std::optional<FaultExample> exampleIn(const Database::Row& row, bool wasAllowed) {
    const auto before = parseFen(row[3].toString().toStdString(), Scrutiny::playable);
    const auto played = before ? movesIn(row[4].toString(), *before) : std::vector<Move>();
    const auto best = before ? movesIn(row[5].toString(), *before) : std::vector<Move>();
    if (played.empty() || best.empty()) {
        return std::nullopt;
    }
    return FaultExample{row[0].toString(),
                        dateIn(row[1]),
                        row[2].toInt(),
                        *before,
                        played[0],
                        best[0],
                        wasAllowed && played.size() > 1 ? std::optional(played[1]) : std::nullopt};
}

void addExample(std::vector<FaultExample>& examples, const StoredFault& fault, bool wasAllowed) {
    constexpr std::size_t most = 3;
    if (examples.size() == most || (!examples.empty() && examples.back().game == fault.row[0])) {
        return;
    }
    if (const auto example = exampleIn(fault.row, wasAllowed)) {
        examples.push_back(*example);
    }
}

/// Gives the spot its examples, and its skill, from those of the faults that `belongs` picks.
template <typename Belongs>
void illustrate(WeakSpot& spot, std::span<const RecentGame> games, Belongs belongs) {
    BySkill<int> times{};
    for (const RecentGame& game : games) {
        for (const StoredFault& fault : game.faults) {
            for (const QString& code : belongs(game, fault) ? fault.missed + fault.allowed : QStringList()) {
                if (const auto skill = parseSkill(code.toStdString())) {
                    ++times[*skill];
                    addExample(spot.examples, fault, fault.allowed.contains(code));
                }
            }
        }
    }
    const Skill commonest = std::ranges::max(allSkills, {}, [&times](Skill skill) { return times[skill]; });
    spot.skill = times[commonest] > 0 ? std::optional(commonest) : std::nullopt;
}

void illustrate(Weakness& weakness, std::span<const RecentGame> games) {
    const QString code = QString::fromUtf8(codeOf(weakness.skill));
    for (const RecentGame& game : games) {
        for (const StoredFault& fault : game.faults) {
            if (fault.missed.contains(code) || fault.allowed.contains(code)) {
                addExample(weakness.examples, fault, !fault.missed.contains(code));
            }
        }
    }
}

/// Whether one of three circumstances has more of the faults than its moves account for.
void weighCircumstances(Claims<WeakSpot>& claims, const LearnerRecord& learner,
                        std::span<const RecentGame> games, WeakSpot::Kind kind,
                        const std::array<Circumstance, 3>& rivals) {
    ByCircumstance<double> usual{};
    ByCircumstance<int> faults{};
    double usualInAll = 0;
    int faultsInAll = 0;
    QSet<QString> recent;
    for (const RecentGame& game : games) {
        recent << game.key;
    }
    for (const Circumstance rival : rivals) {
        for (const auto& row : learner.select(
                 "SELECT met + missed, missed, game FROM chances WHERE profile = ? AND subject = ?",
                 {circumstanceCodes[rival]})) {
            if (recent.contains(row[2].toString())) {
                usual[rival] += row[0].toInt() * usualFaultsPerMove[rival];
                usualInAll += row[0].toInt() * usualFaultsPerMove[rival];
                faults[rival] += row[1].toInt();
                faultsInAll += row[1].toInt();
            }
        }
    }
    for (const Circumstance rival : rivals) {
        const auto belongs = [rival](const RecentGame& /*game*/, const StoredFault& fault) {
            return fault.circumstances.contains(circumstanceCodes[rival]);
        };
        // One bad game must not make a habit.
        const auto gamesWithIt = std::ranges::count_if(games, [&](const RecentGame& game) {
            return std::ranges::any_of(game.faults, [&](const auto& fault) { return belongs(game, fault); });
        });
        if (rival != Circumstance::calm && 2 * gamesWithIt >= fewestGamesForWeakness && usualInAll > 0) {
            const WeakSpot spot{
                .kind = kind, .circumstance = rival, .count = faults[rival], .outOf = faultsInAll};
            if (WeakSpot* kept =
                    claims.weigh(spot, spot.count, std::vector(faultsInAll, usual[rival] / usualInAll))) {
                illustrate(*kept, games, belongs);
            }
        }
    }
}

/// Whether more of the games with that colour, or with that colour and opening, are lost than of the others.
void weighLosses(Claims<WeakSpot>& claims, std::span<const RecentGame> games, WeakSpot spot) {
    const auto isOfSpot = [&spot](const RecentGame& game) {
        return game.side == spot.side && (spot.opening.isEmpty() || game.opening == spot.opening);
    };
    const auto isLost = [](const RecentGame& game) {
        return game.result == indexOf(LevelResult::Kind::lost);
    };
    // As if ten more games had been played and half of them lost, so that a few wins prove nothing.
    double others = 10;
    double othersLost = 5;
    for (const RecentGame& game : games) {
        if (game.result >= 0 && isOfSpot(game)) {
            ++spot.outOf;
            spot.count += isLost(game) ? 1 : 0;
        } else if (game.result >= 0) {
            ++others;
            othersLost += isLost(game) ? 1 : 0;
        }
    }
    // Someone who has only this colour or opening has nothing to compare it with.
    if (others > 1.5 * fewestGamesForWeakness) {
        const auto belongs = [&](const RecentGame& game, const StoredFault& /*fault*/) {
            return isOfSpot(game) && isLost(game);
        };
        if (WeakSpot* kept = claims.weigh(spot, spot.count, std::vector(spot.outOf, othersLost / others))) {
            illustrate(*kept, games, belongs);
        }
    }
}

} // namespace

std::vector<Weakness> weaknessesOf(const LearnerRecord& learner) {
    std::vector<RecentGame> games = recentGamesOf(learner, gamesForTactics);
    for (const GameChances& chances : games.empty() ? std::vector<GameChances>() : chancesInGames(learner)) {
        if (const auto game = std::ranges::find(games, chances.game, &RecentGame::key); game != games.end()) {
            game->missed[chances.skill] += chances.missed;
        }
    }
    const auto flawed =
        std::ranges::count_if(games, [](const RecentGame& game) { return game.faultCount > 0; });
    // Even a rare kind of fault is no habit unless it keeps coming up.
    const auto fewest = std::max<std::ptrdiff_t>(
        {fewestGamesForWeakness / 2, ((3 * std::ssize(games)) + 9) / 10, ((4 * flawed) + 9) / 10});
    Claims<Weakness> claims(mostLuckForTactic);
    for (const Skill skill : allSkills) {
        Weakness weakness{.skill = skill, .gamesLookedAt = static_cast<int>(games.size())};
        for (const RecentGame& game : games) {
            weakness.count += game.missed[skill];
            weakness.games += game.missed[skill] > 0 ? 1 : 0;
        }
        if (weakness.games < fewest) {
            continue;
        }
        // That a game with so many faults has one of this kind. One bad game then counts only once.
        std::vector<double> usualChances;
        std::ranges::transform(games, std::back_inserter(usualChances), [skill](const RecentGame& game) {
            return 1 - std::pow(1 - usualShareOf(skill, game.rating).value_or(0), game.faultCount);
        });
        if (Weakness* kept = claims.weigh(weakness, weakness.games, usualChances)) {
            illustrate(*kept, games);
        }
    }
    return claims.worstFirst();
}

std::vector<WeakSpot> weakSpotsOf(const LearnerRecord& learner) {
    using enum Circumstance;
    const std::vector<RecentGame> games = recentGamesOf(learner, gamesForWeakSpots);
    Claims<WeakSpot> claims(mostLuckForWeakSpot);
    weighCircumstances(claims, learner, games, WeakSpot::Kind::phase, {opening, middlegame, endgame});
    weighCircumstances(claims, learner, games, WeakSpot::Kind::clock, {calm, hasty, shortOfTime});
    std::set<std::pair<Color, QString>> played;
    for (const RecentGame& game : games) {
        played.insert({{game.side, QString()}, {game.side, game.opening}});
    }
    for (const auto& [side, name] : played) {
        const auto kind = name.isEmpty() ? WeakSpot::Kind::colour : WeakSpot::Kind::opening;
        weighLosses(claims, games, {.kind = kind, .side = side, .opening = name});
    }
    return claims.worstFirst();
}

std::vector<FaultExample> recentFaultsOf(const LearnerRecord& learner, std::optional<Skill> skill,
                                         std::size_t most) {
    const QString code = skill ? ' ' + QString::fromUtf8(codeOf(*skill)) + ' ' : QString(" ");
    std::vector<FaultExample> examples;
    for (const auto& row :
         learner.select("WITH recent AS (SELECT profile, game, date, time FROM reviews LEFT JOIN "
                        "game_details USING (profile, game) "
                        "WHERE profile = ? ORDER BY date DESC, time DESC, reviews.rowid DESC LIMIT ?) "
                        "SELECT game, date, ply, fen, played, best, missed, allowed FROM recent CROSS JOIN "
                        "faults USING (profile, game) "
                        "WHERE instr(' ' || missed || ' ' || allowed || ' ', ?) ORDER BY date DESC, time "
                        "DESC, game, number LIMIT ?",
                        {gamesForTactics, code, static_cast<qint64>(most)})) {
        const QString missed = row[6].toString();
        const bool wasMissed = !missed.isEmpty() && QString(' ' + missed + ' ').contains(code);
        if (const auto example = exampleIn(row, !wasMissed && !row[7].toString().isEmpty())) {
            examples.push_back(*example);
        }
    }
    return examples;
}

std::string_view codeOf(WeakSpot::Kind kind) {
    return Table<WeakSpot::Kind, std::string_view, 4>{{"phase", "clock", "opening", "colour"}}[kind];
}

QString nameOf(const WeakSpot& spot) {
    if (spot.kind == WeakSpot::Kind::colour) {
        return forColor(spot.side, Words::tr("Games with White"), Words::tr("Games with Black"));
    }
    if (spot.kind == WeakSpot::Kind::opening) {
        //: %1 is the name of an opening.
        return forColor(spot.side, Words::tr("%1, with White"), Words::tr("%1, with Black"))
            .arg(nameOfOpening(spot.opening));
    }
    return ByCircumstance<QString>{{Words::tr("The opening"),
                                    Words::tr("The middlegame"),
                                    Words::tr("The endgame"),
                                    {},
                                    Words::tr("Moving too fast"),
                                    Words::tr("Little time left")}}[spot.circumstance];
}

QString describe(const Weakness& weakness) {
    return Words::tr("Overlooked %n time(s), in %1 of the last %2 games.", nullptr, weakness.count)
        .arg(weakness.games)
        .arg(weakness.gamesLookedAt);
}

QString describe(const WeakSpot& spot) {
    const QString losses = Words::tr("%1 of these %2 games were lost, far more than of the others.");
    const Table<WeakSpot::Kind, QString, 4> sentences{
        {Words::tr("%1 of the last %2 mistakes were made there."),
         Words::tr("In games with a clock, %1 of the last %2 mistakes were made that way."), losses, losses}};
    return sentences[spot.kind].arg(spot.count).arg(spot.outOf);
}

} // namespace classmate
