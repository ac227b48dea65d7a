#include "core/progress/chances.h"

#include "core/notation/fen.h"
#include "core/storage/move_text.h"

#include <map>

namespace classmate {

namespace {

/// The first release stored each mistake under one of these numbers, and nothing of the chances that were
/// met. Its 0 is a weak move with no tactic in it.
std::optional<Skill> skillOfFirstRelease(int kind) {
    using enum Skill;
    constexpr std::array skills{hangingPiece, hangingPiece,     fork,         pin,
                                skewer,       discoveredAttack, trappedPiece, capturingDefender,
                                trades,       hangingPiece,     backRankMate, defensiveMove,
                                mateIn1,      stalemate};
    return kind >= 1 && kind <= std::ssize(skills) ? std::optional(skills[kind - 1]) : std::nullopt;
}

QString storedCodeOf(Skill skill) {
    return QString::fromUtf8(codeOf(skill));
}

QString storedCodeOf(Circumstance circumstance) {
    return circumstanceCodes[circumstance];
}

template <typename Subject>
QStringList storedCodesOf(const std::vector<Subject>& subjects) {
    QStringList codes;
    for (const Subject subject : subjects) {
        codes << storedCodeOf(subject);
    }
    return codes;
}

struct MetAndMissed {
    int met = 0;
    int missed = 0;
};

/// For a circumstance, each move is a chance, and a fault misses it.
std::map<QString, MetAndMissed> chancesIn(const ReviewedGame& game) {
    std::map<QString, MetAndMissed> chances;
    for (const Skill skill : game.met) {
        ++chances[storedCodeOf(skill)].met;
    }
    for (std::size_t index = 0; index < game.moves.values.size(); ++index) {
        if (const int moves = game.moves.values[index]; moves > 0) {
            chances[circumstanceCodes.values[index]].met = moves;
        }
    }
    for (const Fault& fault : game.faults) {
        QStringList codes = storedCodesOf(fault.missed) + storedCodesOf(fault.allowed);
        codes.removeDuplicates();
        for (const QString& code : codes) {
            ++chances[code].missed;
        }
        for (const QString& code : storedCodesOf(fault.circumstances)) {
            --chances[code].met;
            ++chances[code].missed;
        }
    }
    return chances;
}

} // namespace

ProgressRows rowsOfReview(const LearnerRecord& learner, const ReviewedGame& game) {
    ProgressRows rows{
        learner.row(ProgressTable::reviews, {game.key, storedDate(game.date), game.accuracy}),
        learner.row(ProgressTable::gameDetails,
                    {game.key, game.name, game.time.toString(Qt::ISODate), indexOf(game.side), game.opening,
                     game.result ? indexOf(*game.result) : -1, game.rating, game.plies})};
    for (const auto& [subject, chances] : chancesIn(game)) {
        rows.push_back(learner.row(ProgressTable::chances, {game.key, subject, chances.met, chances.missed}));
    }
    for (int number = 0; const Fault& fault : game.faults) {
        rows.push_back(
            learner.row(ProgressTable::faults,
                        {game.key, number++, fault.ply, storedCodesOf(fault.missed).join(' '),
                         storedCodesOf(fault.allowed).join(' '), storedCodesOf(fault.circumstances).join(' '),
                         QString::fromStdString(toFen(fault.before)), storedMoves(fault.played),
                         storedMoves({&fault.best, 1})}));
    }
    return rows;
}

std::vector<GameChances> chancesInGames(const LearnerRecord& learner) {
    // They are half of the rows, and no skills.
    static const QString circumstances =
        '\'' + QStringList(circumstanceCodes.values.begin(), circumstanceCodes.values.end()).join("', '") +
        '\'';
    std::vector<GameChances> all;
    for (const auto& row : learner.select(
             "SELECT game, date, subject, kind, met, missed FROM reviews LEFT JOIN game_details "
             "USING (profile, game) JOIN (SELECT *, 0 AS kind FROM chances WHERE subject NOT IN (" +
             circumstances +
             ") UNION ALL "
             "SELECT profile, game, '', 0, times, kind FROM mistakes WHERE times > 0) USING (profile, game) "
             "WHERE profile = ? AND (kind = 0 OR plies IS NULL) ORDER BY date, time, reviews.rowid")) {
        const int kind = row[3].toInt();
        if (const auto skill =
                kind > 0 ? skillOfFirstRelease(kind) : parseSkill(row[2].toString().toStdString())) {
            all.push_back({row[0].toString(), dateIn(row[1]), *skill, row[4].toInt(), row[5].toInt()});
        }
    }
    return all;
}

std::vector<FirstInGame> firstsOf(const LearnerRecord& learner) {
    std::vector<FirstInGame> firsts;
    for (const GameChances& chances : chancesInGames(learner)) {
        if (chances.met > 0 && std::ranges::count(firsts, chances.skill, &FirstInGame::skill) == 0) {
            const auto imported = learner.select(
                "SELECT 1 FROM game_details WHERE profile = ? AND game = ? AND name != ''", {chances.game});
            firsts.push_back({chances.skill, chances.game, chances.date, imported.empty()});
        }
    }
    return firsts;
}

QHash<QString, int> reviewedGamesOf(const LearnerRecord& learner) {
    QHash<QString, int> plies;
    for (const auto& row : learner.select("SELECT game, plies FROM game_details WHERE profile = ?")) {
        plies.insert(row[0].toString(), row[1].toInt());
    }
    return plies;
}

} // namespace classmate
