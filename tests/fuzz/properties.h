#pragma once

#include "core/formats/read_error.h"
#include "core/rules/position.h"

#include <QBuffer>

// What holds for several parsers.
namespace classmate::fuzz {

/// Throws if it does not hold.
void require(bool holds, const char* property);

/// A cause is one line of readable length, whatever it quotes.
void checkCause(const QString& cause);

/// It has a cause, and names a line that the file has.
void checkRefusal(const ReadError& error, std::string_view file);

/// The rules can go on from it, and its FEN reads back as the same.
void checkPosition(const Position& position, Scrutiny scrutiny = Scrutiny::playable);

/// Each is legal in turn.
void checkMoves(Position position, std::span<const Move> moves);

/// The same text in UTF-16 with CRLF. Nothing if the bytes are no text.
std::optional<std::string> resavedOnWindows(std::string_view bytes);

/// Bytes as an open file.
class MemoryFile : public QBuffer {
public:
    explicit MemoryFile(std::string_view bytes) {
        setData(QByteArrayView(bytes).toByteArray());
        QBuffer::open(ReadOnly);
    }
};

} // namespace classmate::fuzz
