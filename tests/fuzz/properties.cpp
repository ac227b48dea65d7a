#include "tests/fuzz/properties.h"

#include "core/formats/text_source.h"
#include "core/notation/fen.h"
#include "core/rules/legal_moves.h"

#include <QStringEncoder>

#include <stdexcept>

namespace classmate::fuzz {

void require(bool holds, const char* property) {
    if (!holds) {
        throw std::logic_error(std::string("It is not true that ") + property);
    }
}

void checkCause(const QString& cause) {
    constexpr qsizetype longest = 600;
    require(!cause.isEmpty() && cause.size() <= longest, "a refusal has a short cause");
    require(std::ranges::none_of(cause, [](QChar each) { return each.category() == QChar::Other_Control; }),
            "a cause has no control characters");
}

void checkRefusal(const ReadError& error, std::string_view file) {
    checkCause(error.cause);
    const std::size_t lineEnds = std::ranges::count(file, '\n') + std::ranges::count(file, '\r');
    require(error.line >= 1 && error.line <= lineEnds + 1, "a refusal names a line of the file");
}

void checkPosition(const Position& position, Scrutiny scrutiny) {
    require(!findFault(position.setup(), scrutiny), "an accepted position has no fault");
    const auto again = parseFen(toFen(position), scrutiny);
    require(again && *again == position && again->hash() == position.hash(), "a position's FEN reads back");
}

void checkMoves(Position position, std::span<const Move> moves) {
    for (const Move move : moves) {
        require(isLegal(position, move), "an accepted move is legal");
        position.make(move);
    }
}

std::optional<std::string> resavedOnWindows(std::string_view bytes) {
    MemoryFile file(bytes);
    TextSource source(file);
    // One byte may stand for a character of three.
    const std::string_view decoded = source.ahead((3 * bytes.size()) + 1);
    const QString text = QString::fromUtf8(decoded).replace('\n', "\r\n");
    source.skip(decoded.size());
    if (!source.atEnd() || source.faultReached()) {
        return std::nullopt;
    }
    return QByteArray(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text))
        .toStdString();
}

} // namespace classmate::fuzz
