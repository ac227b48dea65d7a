#include "core/coach/coach.h"
#include "core/notation/fen.h"
#include "core/notation/move_writing.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/exchange.h"
#include "core/uci/external_engine.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/judged_games.h"
#include "tests/support/programs.h"

#include <algorithm>

namespace classmate::bench {

namespace {

/// Whether the reply captures a piece, and leaves the mover two pawns' worth or more the poorer.
bool winsPiece(const Position& before, Move move, Move reply) {
    const Position after = before.after(move);
    return after.capturedBy(reply) > PieceType::pawn &&
           exchangeValue(after, reply) - pointsTakenBy(before, move) >= 2;
}

bool leavesPiece(const Position& before, Move move) {
    return std::ranges::any_of(noisyMoves(before.after(move)),
                               [&](Move reply) { return winsPiece(before, move, reply); });
}

/// Stockfish's view of single moves.
class Arbiter {
public:
    explicit Arbiter(const QString& path) : engine_(path) {}

    /// For the side to move, with that move first if one is given.
    Line lineOf(const History& history, std::optional<Move> first, std::uint64_t nodes) {
        History searched = history;
        if (first) {
            searched.play(*first);
            if (endsGame(statusOf(searched))) {
                return lineOfLastMove(searched, std::nullopt);
            }
        }
        const Line line = engine_.analyse(searched, {.nodes = nodes}).value().lines.at(0);
        return first ? lineOfLastMove(searched, line) : line;
    }

    /// A mate stands if Stockfish finds one for the same side, or for one too long to find, a won game.
    /// Material stands if its own line wins some for that side, or its score moves by 0.4 pawns for each
    /// pawn's worth.
    bool contradicts(const LineOutcome& proof) {
        constexpr std::uint64_t nodes = 150'000;
        const History start(proof.line.start());
        const int sign = proof.wins() ? 1 : -1;
        const Line line = lineOf(start, proof.line.moves().front(), nodes);
        const Score score = sign > 0 ? line.score : -line.score;
        if (proof.end != LineOutcome::End::open) {
            return proof.line.moves().size() <= 6 ? !score.isMating() : score < Score::centipawns(500);
        }
        const auto moves = std::span(line.moves)
                               .first(std::min<std::size_t>(
                                   line.moves.size(), std::max<std::size_t>(proof.line.moves().size(), 6)));
        const int lead = sign * materialLead(start.current().board(), start.current().sideToMove());
        return sign * outcomeOf(start.current(), moves).points <= 0 &&
               score.value() - (100 * lead) < 40 * std::abs(proof.points);
    }

    /// Its reply takes a piece at a profit, and its best move is 1.5 pawns better and leaves none to be
    /// taken.
    bool callsGiveaway(const History& before, Move move) {
        constexpr std::uint64_t nodes = 50'000;
        const Position& position = before.current();
        if (!leavesPiece(position, move)) {
            return false;
        }
        const Line played = lineOf(before, move, nodes);
        const Line best = lineOf(before, std::nullopt, nodes);
        return played.moves.size() > 1 && winsPiece(position, move, played.moves[1]) &&
               !leavesPiece(position, best.moves.front()) && !played.score.isMating() &&
               !best.score.isMated() && best.score - played.score >= 150;
    }

private:
    ExternalEngine engine_;
};

bool isByBeginners(const Game& game) {
    return std::ranges::all_of(std::array{"WhiteElo", "BlackElo"}, [&game](const char* tag) {
        const int rating = QByteArrayView(game.tags().find(tag).value_or("")).toInt();
        return rating > 0 && rating < 1200;
    });
}

bool allowsNeedlessMate(const Position& before, Move move) {
    return mateInOne(before.after(move)) && std::ranges::any_of(legalMoves(before), [&before](Move other) {
               return !mateInOne(before.after(other));
           });
}

} // namespace

Verdict benchBeginners(const Options& options) {
    const QString stockfish = test::peerProgram("stockfish");
    std::vector<Game> games = heldOutGames("games.pgn");
    std::erase_if(games, std::not_fn(isByBeginners));
    if (stockfish.isEmpty() || games.empty()) {
        return skip("it needs stockfish and ../shared/data/lichess/games.pgn");
    }
    Arbiter arbiter(stockfish);
    Engine engine(coachEngine);
    Share missed;
    Share allowed;
    Share given;
    for (const Game& game :
         std::span(games).first(std::min<std::size_t>(games.size(), options.games.value_or(100)))) {
        History history;
        for (const NodeId node : game.mainLine()) {
            const Position before = history.current();
            const Move move = game.move(node);
            Share* share = nullptr;
            if (mateInOne(before)) {
                share = isCheckmate(before.after(move)) ? nullptr : &missed;
            } else if (allowsNeedlessMate(before, move)) {
                share = &allowed;
            } else if (arbiter.callsGiveaway(history, move)) {
                share = &given;
            }
            if (share != nullptr) {
                const bool isBlamed = isFault(assess({engine, Coach::nodes}, history, move).grade);
                share->count(isBlamed);
                if (!isBlamed) {
                    report(QString::fromStdString("  not blamed: " + toUci(move) + " in " + toFen(before)));
                }
            }
            history.play(move);
        }
    }
    report("  missed mates in one called a fault: " + missed.text());
    report("  allowed ones: " + allowed.text());
    report("  pieces given away: " + given.text());
    return check(missed.hits == missed.all && allowed.hits == allowed.all && given.percent() >= 97,
                 "every mate, and at least 97% of the pieces");
}

Verdict benchClaims(const Options& options) {
    const QString stockfish = test::peerProgram("stockfish");
    const std::vector<Game> games = heldOutGames("games.pgn", 300);
    if (stockfish.isEmpty() || games.empty()) {
        return skip("it needs stockfish and ../shared/data/lichess/games.pgn");
    }
    Arbiter arbiter(stockfish);
    const int wanted = options.sample.value_or(1'000);
    Share contradicted;
    for (auto game = games.begin(); game != games.end() && contradicted.all < wanted; ++game) {
        for (const Assessment& move : reviewOf(*game)) {
            if (!move.tactic || move.takesBack || contradicted.all == wanted) {
                continue;
            }
            const bool isFalse = arbiter.contradicts(*move.proof);
            contradicted.count(isFalse);
            if (isFalse) {
                report(QString::fromStdString("  contradicted: " + toUci(move.move()) + " in " +
                                              toFen(move.before)));
            }
        }
    }
    report("  claims of material or mate that stockfish contradicts: " + contradicted.text());
    return check(contradicted.hits == 0, "none");
}

} // namespace classmate::bench
