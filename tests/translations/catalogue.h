#pragma once

#include <QMap>
#include <QStringList>

namespace classmate::test {

/// One message of a .ts file.
struct Message {
    QString source;
    bool isPlural = false;
    /// One for each plural form. None while it is marked unfinished.
    QStringList translations;
};

/// By context, source and comment.
using Catalogue = QMap<QString, Message>;

Catalogue readCatalogue(const QString& path);

/// A line for each message that is missing, left over, or has other placeholders than its source.
QStringList faultsOf(const Catalogue& translated, const Catalogue& wanted);

/// A line for each text of a lesson file that is not translated into that language.
QStringList untranslatedTexts(const QString& lessons, const QString& language);

} // namespace classmate::test
