#pragma once

#include "core/formats/input_lines.h"
#include "core/problems/chest_language.h"
#include "core/solver/job.h"

#include <string>
#include <vector>

namespace classmate {

struct ChestJob {
    /// Where it starts.
    std::size_t line = 0;
    /// Its title and comment lines, as a report shows them.
    std::vector<std::string> copiedLines;
    /// The first of its titles.
    std::string title;
    /// Nothing if there were only such lines.
    std::optional<Position> position;
    solver::Job job;
    std::optional<int> depth;
    ChestLanguage outputLanguage = ChestLanguage::german;
};

/// Reads CHEST's own input language. A FEN on a line of its own is a job too.
class ChestReader {
public:
    using Result = tl::expected<ChestJob, ReadError>;

    /// Without empty lines and those that start with "#".
    static constexpr std::size_t maxJobLines = 10'000;

    /// Gives a job once its end has been read. A bad job gives its first fault then.
    std::optional<Result> take(const InputLine& line);
    /// Ends the job at hand, if there is one.
    std::optional<Result> finish();

    /// Whether the rest is not input, after ".." or a job that is too long.
    [[nodiscard]] bool isAtEnd() const { return isAtEnd_; }

private:
    using Fault = std::optional<QString>;

    struct Draft {
        ChestJob job;
        Setup setup;
        std::optional<Color> sideToMove;
        std::optional<ReadError> fault;
        /// The first line that put a man on the board.
        std::size_t boardLine = 0;
        std::size_t lines = 0;
        /// Which of "j" and "z" it has had, and which of them before a bare FEN.
        std::string given;
        std::string givenFirst;
        bool isBareFen = false;
        bool hasCommands = false;
    };

    [[nodiscard]] bool endsJobWithoutDot(std::string_view text) const;
    ReadError giveUp();
    Fault obey(std::string_view text, std::size_t line);
    Fault readLanguage(char command, std::string_view text);
    Fault readForsyth(std::string_view text);
    Fault readFen(std::string_view text);
    Fault readDepth(std::string_view text);
    Fault readCastling(std::string_view text);
    Fault readFenCastling(std::string_view text);
    Fault readEnPassant(std::string_view text, bool namesPawn);
    Fault readJob(std::string_view text);
    Fault readPiece(std::string_view text);
    Fault put(Square square, Piece piece);

    Draft draft_;
    ChestLanguage input_ = ChestLanguage::unspecified;
    ChestLanguage output_ = ChestLanguage::unspecified;
    bool isAtEnd_ = false;
};

} // namespace classmate
