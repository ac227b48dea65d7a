#pragma once

#include "core/players/game_setup.h"
#include "core/players/outside_engine.h"

#include <QMap>
#include <QStringList>

#include <cstdint>

namespace classmate {

enum class Look : std::uint8_t { light, dark, highContrast };
enum class BoardStyle : std::uint8_t { green, brown, blue, purple, grey };
enum class PieceSet : std::uint8_t { classic, goldAndSilver };
enum class TextSize : std::uint8_t { normal, large, largest };

/// The choices that ui/theme turns into colours, pictures and sizes.
struct Appearance {
    Look look = Look::light;
    BoardStyle board = BoardStyle::green;
    PieceSet pieces = PieceSet::classic;
    TextSize textSize = TextSize::normal;
    bool reducedMotion = false;
    /// With no owl, animals or confetti.
    bool isPlain = false;

    bool operator==(const Appearance&) const = default;
};

enum class InfoMode : std::uint8_t { off, squares, scores };
enum class CoachMode : std::uint8_t { quiet, mistakes, everyMove };
/// Against which opponents the coach asks "Are you sure?" before the reply to a blunder.
enum class BlunderPause : std::uint8_t { lowLevels, always, never };
enum class PuzzleLevel : std::uint8_t { easier, usual, harder };
enum class PieceNames : std::uint8_t { letters, figurines };

inline constexpr int mostLiveLines = 5;

/// All that is remembered from one run to the next, other than the games.
struct Preferences {
    InfoMode info = InfoMode::squares;
    CoachMode coach = CoachMode::everyMove;
    BlunderPause blunderPause = BlunderPause::lowLevels;
    bool coachesTwoPeople = false;
    bool safety = false;
    bool sound = true;
    bool computerResigns = false;
    bool coordinates = true;
    bool readsAloud = false;
    /// In exercises and puzzles against the clock.
    bool extraTime = false;
    PuzzleLevel puzzleLevel = PuzzleLevel::usual;
    bool moreIsOpen = false;
    /// About how long a day's plan is.
    int planMinutes = 10;
    /// In days of practice.
    int weeklyGoal = 3;
    /// The plan that was last begun, as JSON.
    QString plan;
    Appearance appearance;
    /// A code such as "de". Empty for the system's language.
    QString language;
    PieceNames pieceNames = PieceNames::letters;
    /// For the next game. Its start position is not remembered.
    GameSetup setup;
    /// By name.
    QMap<QString, OutsideEngine> engines;
    /// The outside engine that scores the candidate moves and finds the best lines. Empty for our own.
    QString analysisEngine;
    /// The same for the review of a game that is opened.
    QString reviewEngine;
    /// How many of the best lines the analysis board shows. With 0, its engine is off.
    int lineCount = 3;
    /// Whether a review shows those lines in place of its graph.
    bool linesInReview = false;
    /// The last free analysis, named as from the data folder.
    QString analysisFile;
    /// The games in which a side has been chosen for the review, the latest first.
    QStringList reviewedSides;
    /// Empty if there is none.
    QString syzygyFolder;
    /// The name of the file in games/ that is on the board. Empty if there is none, and unset if not known.
    std::optional<QString> currentGame;
    QByteArray windowGeometry;
    /// As `--page` names it.
    QString lastPage;
    /// The id of the exercise that was open, or empty for the list of lessons.
    QString lastExercise;
    /// The teacher's file that is open. Empty for the built-in course.
    QString lessonFile;

    bool operator==(const Preferences&) const = default;
};

} // namespace classmate
