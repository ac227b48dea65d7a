#include "core/wording/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace classmate {
namespace {

bool installTranslation(const QLocale& locale) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(locale, "classmate", "_", ":/i18n") &&
           QCoreApplication::installTranslator(translator.release());
}

} // namespace

bool useLanguage(const QString& code) {
    // English needs a translation too, for its plurals.
    installTranslation(QLocale(QLocale::English));
    if (code.isEmpty()) {
        installTranslation(QLocale::system());
        return true;
    }
    const QLocale locale(code);
    // Lesson files hold their own translations, and are read in the default locale's language.
    QLocale::setDefault(locale);
    return locale.language() == QLocale::English || (locale != QLocale::c() && installTranslation(locale));
}

} // namespace classmate
