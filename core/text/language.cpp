#include "core/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace classmate {
namespace {

constexpr auto translatorName = "language";

const QStringList& translatedCodes() {
    // Every look at the course asks for the language.
    static const QStringList codes =
        QDir(":/i18n").entryList({"*.qm"}, QDir::Files, QDir::Name).replaceInStrings(".qm", "");
    return codes;
}

std::optional<QString> translationFor(const QLocale& locale) {
    const QStringList& codes = translatedCodes();
    for (const QString& code : {locale.name(), locale.name().section('_', 0, 0)}) {
        if (codes.contains(code)) {
            return code;
        }
    }
    return std::nullopt;
}

/// The first of the system's languages that there is a translation into, or else its first.
QLocale preferredLocale() {
    const QStringList wanted = QLocale::system().uiLanguages();
    const auto known = std::ranges::find_if(
        wanted, [](const QString& name) { return translationFor(QLocale(name)).has_value(); });
    return known == wanted.end() ? QLocale::system() : QLocale(*known);
}

QList<QTranslator*> installedTranslators() {
    return QCoreApplication::instance()->findChildren<QTranslator*>(translatorName);
}

bool installTranslator(const QString& file, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    return translator->load(file, folder) && QCoreApplication::installTranslator(translator.release());
}

} // namespace

std::vector<Language> languages() {
    constexpr struct {
        const char* text;
        const char* meaning;
    } ownName = QT_TRANSLATE_NOOP3("Language", "English", "The name of your language, in your language");
    std::vector<Language> all;
    for (const QString& code : translatedCodes()) {
        QTranslator translator;
        const QString name = translator.load(code, ":/i18n")
                                 ? translator.translate("Language", ownName.text, ownName.meaning)
                                 : QString();
        all.push_back({code, name.isEmpty() ? QString(ownName.text) : name});
    }
    return all;
}

bool useLanguage(const QString& code) {
    const QLocale asked = code.isEmpty() ? preferredLocale() : QLocale(code);
    // Numbers and dates follow the default locale, and lesson files are read in its language.
    const bool keepsRegion = asked.language() == QLocale::system().language() && !code.contains('_');
    QLocale::setDefault(keepsRegion ? QLocale::system() : asked);

    qDeleteAll(installedTranslators());
    // English needs a translation too, for its plurals, and fills any gap in another.
    installTranslator("en", ":/i18n");
    const auto translation = translationFor(asked);
    if (translation && *translation != "en") {
        // Qt's own words: its file dialog, and the names of keys. Its deployment tools rename the file.
        const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
        if (!installTranslator("qtbase_" + *translation, qtFolder)) {
            installTranslator("qt_" + *translation, qtFolder);
        }
        installTranslator(*translation, ":/i18n");
    }
    return code.isEmpty() || translation.has_value();
}

QString currentLanguage() {
    return translationFor(QLocale()).value_or("en");
}

} // namespace classmate
