#pragma once

#include "core/rules/position.h"
#include "core/solver/travel.h"

namespace classmate::solver {

/// Where a man stands, and as what.
struct Station {
    Square square;
    PieceType type;

    bool operator==(const Station&) const = default;
};

/// What one kind of mate asks of the men, each of whom is named by the square that it starts on.
struct MatePlan {
    /// Those that must end at their stations.
    Bitboard placed;
    /// Those that must not end as they start. They move off, or are taken.
    Bitboard ousted;
    /// The kings and rooks that castle on the way.
    Bitboard castlers;
    BySquare<Station> stations;
    ByColor<Captures> captures;

    /// Where a man's own moves begin, which for a castler is after castling.
    [[nodiscard]] Square departureOf(Square man) const {
        if (!castlers.contains(man)) {
            return man;
        }
        const Color color = man.rank() == Rank::first ? Color::white : Color::black;
        const bool isShort = castlers.contains(Castling{color, Wing::kingside}.rookFrom());
        const Castling castling{color, isShort ? Wing::kingside : Wing::queenside};
        return man == castling.kingFrom() ? castling.kingTo() : castling.rookTo();
    }
};

/// Follows each man through a line of play, to tell how far it still is from a plan.
class Crew {
public:
    explicit Crew(const Position& start);

    /// Returns the names of the men that it moves or takes.
    Bitboard make(const Position& position, Move move);

    [[nodiscard]] Bitboard men(Color color) const { return men_[color]; }
    [[nodiscard]] Bitboard unmoved() const { return unmoved_; }
    [[nodiscard]] Square squareOf(Square man) const { return stations_[man].square; }
    [[nodiscard]] Color colorOf(Square man) const {
        return white_.contains(man) ? Color::white : Color::black;
    }

    /// The fewest moves that bring a placed man to its station.
    [[nodiscard]] int movesLeftFor(Square man, const MatePlan& plan) const {
        const Color color = colorOf(man);
        return men_[color].contains(man)
                   ? movesBetween(color, stationOf(man, plan), plan.stations[man], plan.captures[color])
                   : unreachable;
    }

    /// False only if the ousted men cannot all go, with the moves that the placed ones leave.
    [[nodiscard]] bool mayOust(const MatePlan& plan, ByColor<int> spare) const {
        return std::ranges::all_of(bothColors, [&](Color color) {
            const Bitboard waiting = plan.ousted & unmoved_ & men_[color];
            const int excess = waiting.count() - spare[color];
            return excess <= 0 || mayTake(plan, waiting, excess, opposite(color), spare[opposite(color)]);
        });
    }

private:
    [[nodiscard]] Station stationOf(Square man, const MatePlan& plan) const {
        const Station station = stations_[man];
        return (plan.castlers & unmoved_).contains(man) ? Station{plan.departureOf(man), station.type}
                                                        : station;
    }

    [[nodiscard]] int movesBetween(Color color, Station from, Station to, Captures captures) const {
        return from.type == to.type || from.type == PieceType::pawn
                   ? travel_->toArrive({color, from.type}, from.square, captures, to.type).to(to.square)
                   : unreachable;
    }

    /// Whether that many of the squares are each within a detour of `spare` moves for some man of `color`.
    [[nodiscard]] bool mayTake(const MatePlan& plan, Bitboard squares, int count, Color color,
                               int spare) const;
    [[nodiscard]] int detour(const MatePlan& plan, Square man, Square victim) const;
    Square shift(Square from, Station to);

    const Travel* travel_ = &Travel::tables();
    Bitboard white_;
    /// Without those that have been taken.
    ByColor<Bitboard> men_;
    Bitboard unmoved_;
    /// A pawn that can be taken at once without a visit to its square.
    Bitboard exposed_;
    BySquare<Station> stations_{};
    BySquare<Square> names_{};
};

} // namespace classmate::solver
