#include "app/devtools/puzzles/hunts.h"

namespace classmate::finding {

namespace {

/// A hunt takes these whenever it comes across one.
std::vector<Wish> withRarities(std::vector<Wish> wishes) {
    for (const char* tag :
         {"xRayAttack", "overloading", "intermezzo", "underPromotion", "quietMove", "clearance",
          "interference", "anastasiaMate", "arabianMate", "bodenMate", "hookMate"}) {
        wishes.push_back({{tag}, 60});
    }
    return wishes;
}

} // namespace

std::span<const Hunt> builtInHunts() {
    const Armies heavy{{"QRB", "QRN", "QRBN", "QRRB", "QRRN", "QRBB", "QRNN", "QRRBN", "QBN"}, 4, 6};
    const Armies light{{"RN", "RB", "Q", "RR", "QN", "QB", "QR", "RBN", "RRN", "RRB"}, 3, 6};
    const Armies few{{"R", "N", "B", "Q", "RN", "RB", "BN"}, 1, 3, "2234566"};
    const Wish hiddenMate{{"hidden", "mate", "short"}};
    const Wish hiddenLongMate{{"hidden", "mate", "long"}};
    const Wish veryLongMate{{"mate", "veryLong"}};
    const Wish longGain{{"advantage", "long"}};
    static const std::vector<Hunt> hunts{
        {.name = "attacks",
         .seed = 1'000'000,
         .wishes = withRarities({hiddenMate, hiddenLongMate, veryLongMate}),
         .armies = heavy,
         .games = 16'000,
         .plies = 40,
         .scoutedMoves = 30,
         .longestGain = 0},
        {.name = "open-boards",
         .seed = 2'000'000,
         .wishes = withRarities({hiddenMate,
                                 hiddenLongMate,
                                 veryLongMate,
                                 longGain,
                                 {{"hidden", "advantage", "short"}},
                                 {{"advantage", "short"}, 1'000}}),
         .armies = light,
         .games = 12'000,
         .plies = 30,
         .scoutedMoves = 16},
        {.name = "games",
         .seed = 3'000'000,
         .wishes =
             withRarities({hiddenMate, {{"mate", "long"}}, veryLongMate, longGain, {{"advantage", "short"}}}),
         .games = 6'000,
         .plies = 70,
         .scoutedMoves = 12},
        {.name = "combinations",
         .seed = 7'000'000,
         .wishes = withRarities({longGain, {{"hidden", "advantage"}}, {{"advantage", "veryLong"}}}),
         .armies = heavy,
         .games = 10'000,
         .plies = 40,
         .scoutedMoves = 14,
         .longestMate = 2},
        {.name = "full-attacks",
         .seed = 15'000'000,
         .wishes = withRarities({hiddenMate, hiddenLongMate, {{"mate", "kingsideAttack"}}}),
         .armies = {{"QRRBN", "QRRBB", "QRRNN", "QRBN", "QRBBN"}, 5, 7},
         .games = 5'000,
         .plies = 50,
         .scoutedMoves = 30,
         .longestMate = 3,
         .longestGain = 0},
        {.name = "first-steps",
         .seed = 4'000'000,
         .wishes = {{{"obvious", "mate", "oneMove"}, 400}, {{"obvious", "short"}, 450}},
         .armies = few,
         .games = 10'000,
         .plies = 16,
         .scoutedMoves = 12,
         .longestMate = 2,
         .longestGain = 2},
        {.name = "first-pins",
         .seed = 5'000'000,
         .wishes = {{{"obvious", "pin", "short"}, 60}, {{"obvious", "promotion"}, 80}},
         .armies = {{"R", "B", "RB", "Q", "BB", "QB"}, 1, 3, "2234566"},
         .games = 8'000,
         .plies = 16,
         .scoutedMoves = 14,
         .longestMate = 1,
         .longestGain = 2,
         .leastPrize = 3},
        {.name = "named-mates",
         .seed = 8'000'000,
         .wishes = {{{"anastasiaMate"}, 40}, {{"arabianMate"}, 20}, {{"hookMate"}, 30}},
         .armies = {{"RN", "RRN", "RNN", "RBN", "QRN"}, 3, 6},
         .games = 8'000,
         .plies = 40,
         .scoutedMoves = 30,
         .longestMate = 2,
         .longestGain = 0},
        {.name = "two-bishops",
         .seed = 9'000'000,
         .wishes = {{{"bodenMate"}, 50}},
         .armies = {{"QRBB", "RRBB", "RBBN"}, 4, 6},
         .games = 16'000,
         .plies = 30,
         .scoutedMoves = 30,
         .longestMate = 2,
         .longestGain = 0},
        {.name = "back-ranks",
         .seed = 10'000'000,
         .wishes = {{{"xRayAttack"}, 25}, {{"overloading"}}, {{"clearance"}}, {{"interference"}}},
         .armies = {{"QR", "QRR", "QRB", "QRN", "RRB"}, 3, 5},
         .games = 16'000,
         .plies = 40,
         .scoutedMoves = 30,
         .longestMate = 2,
         .longestGain = 0},
        {.name = "defences",
         .seed = 6'000'000,
         .wishes = {{{"defensiveMove"}, 120}},
         .armies = heavy,
         .games = 10'000,
         .plies = 30,
         .scoutedMoves = 8,
         .longestMate = 2,
         .longestGain = 0},
        {.name = "opposition",
         .seed = 11'000'000,
         .wishes = {{{"zugzwang"}, 60}, {{"defensiveMove"}, 70}},
         .armies = {{""}, 0, 2},
         .games = 6'000,
         .plies = 8,
         .scoutedMoves = 1,
         .searchesEndings = true},
        {.name = "pawn-endings",
         .seed = 12'000'000,
         .wishes = {{{"pawnEndgame", "hidden"}, 80}, {{"zugzwang"}}},
         .armies = {{""}, 1, 4},
         .games = 4'000,
         .plies = 12,
         .scoutedMoves = 1,
         .searchesEndings = true},
        {.name = "bishop-endings",
         .seed = 13'000'000,
         .wishes = {{{"bishopEndgame"}, 55}},
         .armies = {{"B"}, 2, 5},
         .games = 6'000,
         .plies = 20,
         .scoutedMoves = 6,
         .leastPrize = 3,
         .searchesEndings = true},
        {.name = "knight-endings",
         .seed = 14'000'000,
         .wishes = {{{"knightEndgame"}, 55}},
         .armies = {{"N"}, 2, 5},
         .games = 12'000,
         .plies = 20,
         .scoutedMoves = 6,
         .leastPrize = 3},
    };
    return hunts;
}

} // namespace classmate::finding
