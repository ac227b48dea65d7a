#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QWidget>

namespace classmate {
namespace {

QString styleSheetFor(const Colors& colors) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name comes before any other that it starts with.
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@background", colors.background}, {"@card", colors.card},
        {"@border", colors.border},         {"@track", colors.track},
        {"@plate", colors.plate},           {"@text", colors.text},
        {"@muted", colors.muted},           {"@faint", colors.faint},
        {"@accentSoft", colors.accentSoft}, {"@accent", colors.accent},
        {"@onAccent", colors.onAccent},     {"@dangerSoft", colors.dangerSoft},
        {"@danger", colors.danger},         {"@warningSoft", colors.warningSoft},
        {"@warning", colors.warning},
    };
    for (const auto& [name, color] : names) {
        sheet.replace(name, color.name());
    }
    return sheet.replace("@fonts", '"' + Theme::font(1).families().join(R"(", ")") + '"');
}

QPalette paletteFor(const Colors& colors) {
    QPalette palette(colors.card, colors.background);
    palette.setColor(QPalette::Base, colors.card);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    return palette;
}

} // namespace

QFont Theme::font(int pixels, QFont::Weight weight) {
    QFont font;
    font.setFamilies({"Inter", "Segoe UI", "Helvetica Neue", "Noto Sans"});
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(std::max(1, pixels));
    font.setWeight(weight);
    return font;
}

void Theme::apply(const Colors& colors, QWidget& window) {
    colors_ = colors;
    QApplication::setFont(font(14));
    QApplication::setPalette(paletteFor(colors));
    window.setFont(font(14));
    window.setStyleSheet(styleSheetFor(colors));
}

} // namespace classmate
