#pragma once

#include <QString>

namespace classmate {

/// Why a game, or the rest of a file, cannot be read.
struct ReadError {
    /// Counted from 1.
    std::size_t line;
    /// The kind of fault comes first, as in "illegal move: 3. Bc5: …".
    QString cause;

    /// "FILE:LINE: cause".
    [[nodiscard]] QString in(const QString& file) const {
        return QStringLiteral("%1:%2: %3").arg(file, QString::number(line), cause);
    }
};

} // namespace classmate
