#include "core/course/fields.h"

#include "core/formats/causes.h"
#include "core/formats/text_source.h"
#include "core/text/plain_text.h"
#include "core/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace classmate::course {
namespace {

constexpr std::size_t mostLines = 100'000;

/// Keys that came later are not among them, so that no older file changes its meaning.
bool endsIndentedText(const QString& word) {
    static const QStringList keys{"unit",  "lesson", "exercise",  "picture", "goal",     "fen",     "white",
                                  "black", "turn",   "after",     "marks",   "solution", "shows",   "shuffle",
                                  "skill", "demo",   "continues", "title",   "summary",  "heading", "say",
                                  "hint",  "done",   "mistake",   "right",   "wrong",    "note",    "given"};
    return keys.contains(word);
}

std::optional<QString> readJsonString(const QString& literal) {
    const QJsonArray parts = QJsonDocument::fromJson('[' + literal.toUtf8() + ']').array();
    return parts.size() == 1 && parts[0].isString() ? std::optional(parts[0].toString()) : std::nullopt;
}

class SectionReader {
public:
    Parsed<void> take(std::size_t number, const QString& line) {
        static const QRegularExpression shape(R"(^([A-Za-z]+)(?:\[(\w+)\])? ?: ?(.*)$)");
        // Control characters count as spaces, such as the one with which DOS ends a file.
        const QString text = QString::fromStdString(simplified(line.toStdString()));
        const auto match = shape.match(text);
        const Field field{number, match.captured(1).toLower(), match.captured(3)};
        const auto indent =
            std::ranges::find_if(line, [](QChar each) { return !each.isSpace(); }) - line.begin();
        if (open_ != nullptr && indent > openIndent_ && !text.isEmpty() && !endsIndentedText(field.key)) {
            *open_ = (*open_ + ' ' + text).trimmed();
            return {};
        }
        if (text.isEmpty() || text.startsWith('#')) {
            if (!text.isEmpty()) {
                comments_ << text;
            }
            open_ = nullptr;
            return {};
        }
        openIndent_ = indent;
        static const QRegularExpression exactShape(R"(^\s*([A-Za-z]+)(?:\[(\w+)\])? ?= ?(".*))");
        if (const auto exact = line.contains('=') ? exactShape.match(line) : QRegularExpressionMatch();
            exact.hasMatch()) {
            if (const auto value = readJsonString(exact.captured(3))) {
                return add({number, exact.captured(1).toLower(), *value}, exact.captured(2));
            }
        }
        if (!match.hasMatch()) {
            return faultAt(field, Words::tr("unreadable line: “%1” should look like “key: value”, or be "
                                            "indented to go on with the line above")
                                      .arg(quoted(text)));
        }
        return add(field, match.captured(2));
    }

    [[nodiscard]] bool isTooLong() const { return open_ != nullptr && open_->size() > longestValue; }

    Sections finish() {
        if (!sections_.empty() && !sections_.back().fields.empty()) {
            sections_.back().fields.back().comments << comments_;
        }
        return std::move(sections_);
    }

private:
    Parsed<void> add(Field field, const QString& language) {
        if (!language.isEmpty()) {
            return translate(field, language);
        }
        field.comments = std::exchange(comments_, {});
        if (field.key == "unit" || field.key == "lesson" || field.key == "exercise") {
            sections_.push_back({field});
            open_ = nullptr;
        } else if (field.key == "demo") {
            open_ = &sections_.emplace_back(Section{field}).head.value;
        } else if (sections_.empty()) {
            return faultAt(field, Words::tr("out of place: a lesson file starts with “unit:”"));
        } else {
            open_ = &sections_.back().fields.emplace_back(field).value;
        }
        return {};
    }

    Parsed<void> translate(const Field& field, const QString& language) {
        if (sections_.empty() || sections_.back().fields.empty() ||
            sections_.back().fields.back().key != field.key || !isText(field.key)) {
            return faultAt(
                field, Words::tr("out of place: a translation goes right under the text that it translates"));
        }
        auto& translations = sections_.back().fields.back().translations;
        open_ = &translations.emplace_back(Field::Translation{language, field.value}).value;
        return {};
    }

    Sections sections_;
    QStringList comments_;
    /// The value that an indented line goes on with.
    QString* open_ = nullptr;
    qsizetype openIndent_ = 0;
};

template <typename AnyField>
auto& valueOf(AnyField& field, const QLocale& locale) {
    for (const QString& language : {locale.name(), locale.name().section('_', 0, 0)}) {
        const auto found = std::ranges::find(field.translations, language, &Field::Translation::language);
        if (found != field.translations.end()) {
            return found->value;
        }
    }
    return field.value;
}

} // namespace

bool isText(const QString& key) {
    static const QStringList keys{"title", "summary", "heading", "say",   "hint",   "done", "mistake",
                                  "right", "wrong",   "note",    "given", "accept", "clue"};
    return keys.contains(key);
}

const QString& Field::valueIn(const QLocale& locale) const {
    return translations.empty() ? value : valueOf(*this, locale);
}

QString& Field::valueIn(const QLocale& locale) {
    return valueOf(*this, locale);
}

const Field* Section::find(const char* key) const {
    const auto found = std::ranges::find(fields, QString(key), &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

QString Section::text(const char* key) const {
    const Field* field = find(key);
    return field ? field->value : QString();
}

Section Section::in(const QLocale& locale) const {
    Section translated{head, {}, chapter};
    for (const Field& field : fields) {
        translated.fields.push_back({field.line, field.key, field.valueIn(locale)});
    }
    return translated;
}

QString wordsAfterBar(const QString& value) {
    const QString words = value.section('|', 1);
    return words.startsWith(' ') ? words.mid(1) : words;
}

Parsed<Sections> readSections(TextSource& source) {
    constexpr std::size_t lineBytes = 8 * longestValue;
    SectionReader reader;
    for (; !source.atEnd(); source.skipLine()) {
        const Field here{source.line()};
        if (here.line > mostLines) {
            return faultAt(here, Words::tr("too long: a lesson file may have %L1 lines").arg(mostLines));
        }
        const std::string_view line = source.restOfLine(lineBytes + 1);
        if (line.size() > lineBytes) {
            return faultAt(here, lineTooLong(lineBytes));
        }
        if (const auto taken = reader.take(here.line, QString::fromUtf8(line)); !taken) {
            return tl::unexpected(taken.error());
        }
        if (reader.isTooLong()) {
            return faultAt(here, Words::tr("too long: a value may have %L1 characters").arg(longestValue));
        }
    }
    if (const auto fault = source.faultReached()) {
        return tl::unexpected(*fault);
    }
    return reader.finish();
}

Parsed<void> checkKeys(const Section& section, const QStringList& known, const QStringList& needed) {
    QStringList seen;
    for (const Field& field : section.fields) {
        if (!known.contains(field.key)) {
            return faultAt(
                field, Words::tr("unknown key: “%1” is none of %2").arg(quoted(field.key), known.join(", ")));
        }
        if (field.value.isEmpty()) {
            return faultAt(field, Words::tr("missing value: nothing follows “%1:”").arg(field.key));
        }
        if (!seen.contains(field.key)) {
            seen << field.key;
        } else if (!QStringList{"mistake", "wrong", "note", "given", "accept", "clue"}.contains(field.key)) {
            return faultAt(field, Words::tr("repeated key: “%1” is given twice").arg(field.key));
        }
    }
    for (const QString& key : needed) {
        if (!seen.contains(key)) {
            return faultAt(section.head, Words::tr("missing key: a line “%1:” is needed here").arg(key));
        }
    }
    return {};
}

QString quoted(const QString& value) {
    return excerptOf(value.toStdString());
}

} // namespace classmate::course
