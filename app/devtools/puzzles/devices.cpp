#include "app/devtools/puzzles/scout.h"
#include "app/devtools/puzzles/themes.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"

#include <algorithm>

namespace classmate::finding {

namespace {

// Each of these asks whether the solver's move at `ply` is the device.

bool paysOff(const WinningLine& line, std::size_t ply) {
    return line.has(ply) && (line.matesAt(ply) || line.move(ply).promotion() ||
                             line.captured(ply).value_or(PieceType::pawn) != PieceType::pawn);
}

/// It is taken, and the next move does not win it back.
bool isSacrifice(const WinningLine& line, std::size_t ply) {
    return line.has(ply + 2) && line.captured(ply + 1) && !line.move(ply + 1).promotion() &&
           materialLead(line.after(ply + 2).board(), line.us()) <=
               materialLead(line.before(0).board(), line.us()) - 2;
}

/// A piece's move that gives no check, captures nothing and threatens no piece.
bool isQuiet(const WinningLine& line, std::size_t ply) {
    const Board& board = line.after(ply).board();
    const Bitboard targets = board.pieces(line.them()) & ~board.pieces(PieceType::pawn);
    return line.has(ply + 2) && !line.captured(ply) && !line.before(ply).inCheck() &&
           !line.after(ply).inCheck() && line.mover(ply) != PieceType::pawn &&
           (line.mover(ply) != PieceType::king || line.mates()) &&
           !board.attacksFrom(line.move(ply).to()).intersects(targets) &&
           pointsOnOffer(line.after(ply).after(Move::null())) < 2;
}

bool isFarPawn(const WinningLine& line, std::size_t ply) {
    return line.has(2) && line.mover(ply) == PieceType::pawn &&
           relativeRank(line.us(), line.move(ply).to().rank()) >= Rank::seventh;
}

bool isUnderPromotion(const WinningLine& line, std::size_t ply) {
    const PieceType type = line.move(ply).promotion().value_or(PieceType::queen);
    // Where a rook or a bishop mates, so does a queen.
    return line.matesAt(ply) ? type == PieceType::knight : type != PieceType::queen;
}

/// It gets out of the way of another piece, and that is all that it does for the next move.
bool isClearance(const WinningLine& line, std::size_t ply) {
    if (!line.has(ply + 2) || line.mover(ply) == PieceType::king || line.move(ply).promotion()) {
        return false;
    }
    const Move clearing = line.move(ply);
    const Move next = line.move(ply + 2);
    const bool usesRoom = (between(next.from(), next.to()) | next.to()).contains(clearing.from());
    const bool helps = line.after(ply + 2).board().attackers(next.to(), line.us()).contains(clearing.to());
    // To capture along the opened line is a discovered attack.
    const bool uncovers = line.captured(ply + 2) && !line.matesAt(ply + 2);
    // Two pieces that go to one square in turn are a battery.
    return usesRoom && next.from() != clearing.to() && next.to() != clearing.to() && !helps && !uncovers &&
           line.mover(ply + 1) != PieceType::king && line.mover(ply + 2) != PieceType::king &&
           !line.before(ply + 2).inCheck() &&
           (line.after(ply + 2).inCheck() || line.mover(ply + 2) != PieceType::pawn);
}

/// It, or the reply that it forces, comes between a guard and the square where the next move pays off.
bool isInterference(const WinningLine& line, std::size_t ply) {
    if (!paysOff(line, ply + 2) || (line.mover(ply + 1) == PieceType::king && line.mates())) {
        return false;
    }
    const Square target = line.move(ply + 2).to();
    const Bitboard blocks =
        (line.move(ply).to() | line.move(ply + 1).to()) & ~Bitboard(line.move(ply + 2).from());
    const Board& board = line.after(ply + 2).board();
    const Board& before = line.before(ply).board();
    if (blocks.contains(target) || (!line.matesAt(ply + 2) && board.attackers(target, line.them()).any())) {
        return false;
    }
    return std::ranges::any_of(before.attackers(target, line.them()), [&](Square guard) {
        return board.at(guard) == before.at(guard) && between(guard, target).intersects(blocks);
    });
}

/// It lands on a square that a piece of ours protects through the enemy piece that then captures there.
bool isXRay(const WinningLine& line, std::size_t ply) {
    const Square square = line.move(ply).to();
    return line.has(ply + 2) && line.move(ply + 1).to() == square && line.move(ply + 2).to() == square &&
           line.mover(ply + 1) != PieceType::king &&
           between(line.move(ply + 2).from(), square).contains(line.move(ply + 1).from());
}

/// It captures one of two things that a piece guards. The guard takes back, and so gives up the other.
bool isOverloading(const WinningLine& line, std::size_t ply) {
    if (!line.captured(ply) || !paysOff(line, ply + 2) || line.mover(ply + 1) == PieceType::king) {
        return false;
    }
    const Move reply = line.move(ply + 1);
    const Square other = line.move(ply + 2).to();
    const Bitboard duties = line.before(ply).board().attacksFrom(reply.from());
    const bool neededGuard = line.matesAt(ply + 2) || line.move(ply + 2).promotion() ||
                             pointsOf(*line.captured(ply + 2)) <= importanceOf(line.mover(ply + 2));
    return reply.to() == line.move(ply).to() && other != reply.to() && duties.contains(reply.to()) &&
           duties.contains(other) && neededGuard &&
           (line.matesAt(ply + 2) || line.after(ply + 2).board().attackers(other, line.them()).empty());
}

bool isDiscoveredCheck(const WinningLine& line, std::size_t ply) {
    const Bitboard checkers = line.after(ply).checkers();
    return checkers.count() == 1 && !checkers.contains(line.move(ply).to()) && !line.move(ply).castling();
}

/// The solver could take back at once, but first makes another move, and takes back then.
bool startsInBetween(const WinningLine& line, const Position& leadIn) {
    if (!line.has(2) || !line.captured(2) || line.mates()) {
        return false;
    }
    const Move recapture = line.move(2);
    return leadIn.board().pieces(line.us()).contains(recapture.to()) && line.move(0).to() != recapture.to() &&
           line.move(1).to() != recapture.to() && line.before(0).capturedBy(recapture) &&
           isLegal(line.before(0), recapture);
}

/// With most pieces still on the board, the first move breaks in near a castled king, which is then checked.
std::optional<std::string> wingAttackOf(const WinningLine& line) {
    const Board& board = line.before(0).board();
    const Square king = board.king(line.them());
    const bool isKingside = king.file() >= File::g;
    if (!line.has(2) || board.occupied().count() < 20 || (!isKingside && king.file() > File::c) ||
        king.relativeTo(line.them()).rank() != Rank::first) {
        return std::nullopt;
    }
    int blows = 0;
    for (std::size_t ply = 0; line.has(ply); ply += 2) {
        const bool isForcing = line.captured(ply) || line.after(ply).inCheck();
        blows += isForcing && distance(line.move(ply).to(), king) <= 2 ? 1 : 0;
    }
    if (blows < (line.mates() ? 1 : 3)) {
        return std::nullopt;
    }
    return isKingside ? "kingsideAttack" : "queensideAttack";
}

} // namespace

std::vector<std::string> devicesOf(const WinningLine& line, const Position& leadIn) {
    constexpr std::array devices{std::pair{"sacrifice", &isSacrifice},
                                 std::pair{"quietMove", &isQuiet},
                                 std::pair{"advancedPawn", &isFarPawn},
                                 std::pair{"underPromotion", &isUnderPromotion},
                                 std::pair{"clearance", &isClearance},
                                 std::pair{"interference", &isInterference},
                                 std::pair{"xRayAttack", &isXRay},
                                 std::pair{"overloading", &isOverloading},
                                 std::pair{"discoveredCheck", &isDiscoveredCheck}};
    std::vector<std::string> names;
    for (const auto& [name, holds] : devices) {
        for (std::size_t ply = 0; line.has(ply); ply += 2) {
            if (holds(line, ply)) {
                names.emplace_back(name);
                break;
            }
        }
    }
    if (startsInBetween(line, leadIn)) {
        names.emplace_back("intermezzo");
    }
    if (const auto attack = wingAttackOf(line)) {
        names.push_back(*attack);
    }
    return names;
}

} // namespace classmate::finding
