#include "tests/translations/catalogue.h"

#include "core/course/fields.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace classmate::test {
namespace {

QStringList readTranslations(QXmlStreamReader& xml, bool isPlural) {
    const bool isFinished = !xml.attributes().hasAttribute("type");
    QStringList forms;
    if (!isPlural) {
        forms << xml.readElementText();
    }
    while (isPlural && xml.readNextStartElement()) {
        forms << xml.readElementText();
    }
    return isFinished ? forms : QStringList();
}

void readMessage(QXmlStreamReader& xml, const QString& context, Catalogue& catalogue) {
    Message message{.isPlural = xml.attributes().value("numerus") == u"yes"};
    QString comment;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source") {
            message.source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            message.translations = readTranslations(xml, message.isPlural);
        } else {
            xml.skipCurrentElement();
        }
    }
    catalogue.insert(QStringList{context, message.source, comment}.join(" | "), message);
}

/// A plural form may spell its number out.
QSet<QString> placeholdersOf(const QString& text, bool isPlural) {
    static const QRegularExpression placeholder(R"(%L?(\d+|n))");
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured(1);
    }
    return isPlural ? found - QSet<QString>{"n"} : found;
}

} // namespace

Catalogue readCatalogue(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    Catalogue catalogue;
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            readMessage(xml, context, catalogue);
        }
    }
    return catalogue;
}

QStringList faultsOf(const Catalogue& translated, const Catalogue& wanted) {
    QStringList faults;
    for (const auto& [key, message] : wanted.asKeyValueRange()) {
        const QStringList forms = translated.value(key).translations;
        const auto differs = [&original = message](const QString& form) {
            return placeholdersOf(form, original.isPlural) !=
                   placeholdersOf(original.source, original.isPlural);
        };
        const bool losesCount = !forms.isEmpty() && message.source.contains("%n") &&
                                !forms.last().contains("%n") && !forms.last().contains("%Ln");
        if (forms.isEmpty() || forms.contains("")) {
            faults << "missing: " + key;
        } else if (losesCount || std::ranges::any_of(forms, differs)) {
            faults << "other placeholders: " + key;
        }
    }
    for (const QString& key : translated.keys()) {
        if (!wanted.contains(key)) {
            faults << "no longer used: " + key;
        }
    }
    return faults;
}

QStringList untranslatedTexts(const QString& lessons, const QString& language) {
    static const QRegularExpression field(R"(^([a-z]+)(?:\[(\w+)\])?:.*)",
                                          QRegularExpression::MultilineOption);
    QStringList untranslated;
    for (const QRegularExpressionMatch& match : field.globalMatch(lessons)) {
        if (match.captured(2).isEmpty() && course::isText(match.captured(1))) {
            untranslated << match.captured();
        } else if (match.captured(2) == language && !untranslated.isEmpty()) {
            untranslated.removeLast();
        }
    }
    return untranslated;
}

} // namespace classmate::test
