#pragma once

#include <array>
#include <string_view>

namespace classmate::fuzz {

/// Each takes any bytes, and throws if a property of its parser does not hold for them.
void checkFen(std::string_view bytes);
void checkEpd(std::string_view bytes);
/// A FEN on the first line, and a move on each of the others.
void checkSan(std::string_view bytes);
void checkPgn(std::string_view bytes);
void checkMoveLog(std::string_view bytes);
void checkFacts(std::string_view bytes);
void checkChest(std::string_view bytes);
void checkLessons(std::string_view bytes);
/// PGN that is opened as a lesson.
void checkStudy(std::string_view bytes);
void checkHomework(std::string_view bytes);
void checkResult(std::string_view bytes);
void checkPuzzles(std::string_view bytes);
void checkRoster(std::string_view bytes);
void checkRepertoire(std::string_view bytes);
void checkBackup(std::string_view bytes);
void checkSettings(std::string_view bytes);
/// Commands for our engine and the answers of another, mixed.
void checkUci(std::string_view bytes);

struct Target {
    /// Also that of its folder in tests/data/fuzz.
    std::string_view name;
    void (*check)(std::string_view bytes);
};

inline constexpr std::array targets{
    Target{"fen", checkFen},       Target{"epd", checkEpd},           Target{"san", checkSan},
    Target{"pgn", checkPgn},       Target{"log", checkMoveLog},       Target{"prolog", checkFacts},
    Target{"chest", checkChest},   Target{"lessons", checkLessons},   Target{"puzzles", checkPuzzles},
    Target{"uci", checkUci},       Target{"roster", checkRoster},     Target{"homework", checkHomework},
    Target{"result", checkResult}, Target{"study", checkStudy},       Target{"repertoire", checkRepertoire},
    Target{"backup", checkBackup}, Target{"settings", checkSettings},
};

} // namespace classmate::fuzz
