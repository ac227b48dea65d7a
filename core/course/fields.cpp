#include "core/course/fields.h"

#include "core/formats/causes.h"
#include "core/formats/text_source.h"
#include "core/text/plain_text.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace classmate::course {
namespace {

constexpr std::size_t mostLines = 100'000;
constexpr qsizetype longestValue = 1'000;

bool isKey(const QString& word) {
    static const QStringList keys{"unit",  "lesson",  "exercise", "picture", "goal",     "fen",
                                  "white", "black",   "turn",     "after",   "marks",    "solution",
                                  "shows", "shuffle", "skill",    "demo",    "continues"};
    return isText(word) || keys.contains(word);
}

class SectionReader {
public:
    explicit SectionReader(const QLocale& locale)
        : languages_{locale.name().section('_', 0, 0), locale.name()} {}

    Parsed<void> take(std::size_t number, const QString& line) {
        static const QRegularExpression shape(R"(^([A-Za-z]+)(?:\[(\w+)\])? ?: ?(.*)$)");
        // Control characters count as spaces, such as the one with which DOS ends a file.
        const QString text = QString::fromStdString(simplified(line.toStdString()));
        const auto match = shape.match(text);
        const Field field{number, match.captured(1).toLower(), match.captured(3)};
        const auto indent =
            std::ranges::find_if(line, [](QChar each) { return !each.isSpace(); }) - line.begin();
        if (open_ != nullptr && indent > openIndent_ && !text.isEmpty() && !isKey(field.key)) {
            *open_ = (*open_ + ' ' + text).trimmed();
            return {};
        }
        if (text.isEmpty() || text.startsWith('#')) {
            open_ = nullptr;
            return {};
        }
        if (!match.hasMatch()) {
            return faultAt(field, Words::tr("unreadable line: “%1” should look like “key: value”, or be "
                                            "indented to go on with the line above")
                                      .arg(quoted(text)));
        }
        openIndent_ = indent;
        return match.captured(2).isEmpty() ? add(field) : translate(field, match.captured(2));
    }

    [[nodiscard]] bool isTooLong() const { return open_ != nullptr && open_->size() > longestValue; }
    std::vector<Section> finish() { return std::move(sections_); }

private:
    Parsed<void> add(const Field& field) {
        if (field.key == "unit" || field.key == "lesson" || field.key == "exercise") {
            sections_.push_back({field});
            open_ = nullptr;
        } else if (field.key == "demo") {
            open_ = &sections_.emplace_back(Section{field}).head.value;
        } else if (sections_.empty()) {
            return faultAt(field, Words::tr("out of place: a lesson file starts with “unit:”"));
        } else {
            open_ = &sections_.back().fields.emplace_back(field).value;
            bestFit_ = -1;
        }
        return {};
    }

    Parsed<void> translate(const Field& field, const QString& language) {
        if (sections_.empty() || sections_.back().fields.empty() ||
            sections_.back().fields.back().key != field.key || !isText(field.key)) {
            return faultAt(
                field, Words::tr("out of place: a translation goes right under the text that it translates"));
        }
        const qsizetype fit = languages_.indexOf(language);
        open_ = fit > std::exchange(bestFit_, std::max(bestFit_, fit)) ? &sections_.back().fields.back().value
                                                                       : &otherLanguage_;
        *open_ = field.value;
        return {};
    }

    /// Such as "pt" and "pt_BR": the later one fits better.
    QStringList languages_;
    qsizetype bestFit_ = -1;
    std::vector<Section> sections_;
    /// The value that an indented line goes on with.
    QString* open_ = nullptr;
    qsizetype openIndent_ = 0;
    QString otherLanguage_;
};

} // namespace

bool isText(const QString& key) {
    static const QStringList keys{"title",   "summary", "heading", "say",  "hint", "done",
                                  "mistake", "right",   "wrong",   "note", "given"};
    return keys.contains(key);
}

const Field* Section::find(const char* key) const {
    const auto found = std::ranges::find(fields, QString(key), &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

QString Section::text(const char* key) const {
    const Field* field = find(key);
    return field ? field->value : QString();
}

Parsed<std::vector<Section>> readSections(TextSource& source, const QLocale& locale) {
    constexpr std::size_t lineBytes = 8 * longestValue;
    SectionReader reader(locale);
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
        } else if (!QStringList{"mistake", "wrong", "note", "given"}.contains(field.key)) {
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
