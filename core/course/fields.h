#pragma once

#include "core/formats/text_source.h"

#include <QIODevice>
#include <QLocale>

#include <tl/expected.hpp>

#include <vector>

namespace classmate::course {

/// One "key: value" of a lesson file.
struct Field {
    struct Translation {
        QString language;
        QString value;

        bool operator==(const Translation&) const = default;
    };

    std::size_t line;
    QString key;
    QString value;
    std::vector<Translation> translations;
    /// The lines above it that start with "#".
    QStringList comments;

    /// The translation that fits best, or else the value.
    [[nodiscard]] const QString& valueIn(const QLocale& locale) const;
    QString& valueIn(const QLocale& locale);
};

inline constexpr qsizetype longestValue = 1'000;
inline constexpr std::size_t mostExercises = 30;

/// The fields from one "unit", "lesson", "demo" or "exercise" up to the next.
struct Section {
    Field head;
    std::vector<Field> fields;
    /// How a fault names it, if it comes from a study.
    QString chapter;

    /// Null if it is not there.
    [[nodiscard]] const Field* find(const char* key) const;
    [[nodiscard]] bool has(const char* key) const { return find(key) != nullptr; }
    [[nodiscard]] QString text(const char* key) const;
    /// With each text in the locale's language, where it has that.
    [[nodiscard]] Section in(const QLocale& locale) const;
};

/// All of a lesson file.
using Sections = std::vector<Section>;

template <typename Value>
using Parsed = tl::expected<Value, ReadError>;

inline tl::unexpected<ReadError> faultAt(const Field& field, const QString& cause) {
    return tl::unexpected(ReadError{field.line, cause});
}

/// Whether the learner reads that key's value, which can then be translated.
bool isText(const QString& key);

Parsed<Sections> readSections(TextSource& source);

/// What follows the bar of a value such as "Qg6 | Why not.".
QString wordsAfterBar(const QString& value);

/// Refuses a key that is not among the `known` ones, a missing `needed` one, and one that is given twice.
Parsed<void> checkKeys(const Section& section, const QStringList& known, const QStringList& needed);

/// A value, as a message may quote it.
QString quoted(const QString& value);

} // namespace classmate::course
