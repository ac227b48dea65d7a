#pragma once

#include "core/text/marks.h"
#include "core/text/words.h"

#include <QStringList>

namespace classmate {

/// Something to tell the learner, and to show on the board.
struct Explanation {
    /// A few words, with no full stop.
    QString title;
    QString sentence;
    Marks marks;
    /// A combination in up to three steps, which follow the sentence. Their arrows carry their numbers.
    QStringList steps;
    /// What follows the steps, and is no part of them.
    QString afterword;

    /// All but the title as one paragraph, for where the steps cannot be numbered.
    [[nodiscard]] QString body() const {
        return (QStringList(sentence) + steps + QStringList(afterword)).join(' ').trimmed();
    }

    void append(const QString& more) {
        QString& end = steps.empty() ? sentence : afterword;
        end = (end + ' ' + more).trimmed();
    }

    /// For where there is no room for a heading.
    [[nodiscard]] QString text() const {
        if (title.endsWith('?')) {
            return title + ' ' + body();
        }
        //: %1 is a heading with no full stop, and %2 is the whole sentence under it.
        return Words::tr("%1. %2").arg(title, body());
    }

    bool operator==(const Explanation&) const = default;
};

} // namespace classmate
