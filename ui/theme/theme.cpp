#include "ui/theme/theme.h"

namespace classmate {

QFont Theme::font(int pixels, QFont::Weight weight) {
    QFont font;
    font.setFamilies({"Inter", "Segoe UI", "Helvetica Neue", "Noto Sans"});
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(std::max(1, pixels));
    font.setWeight(weight);
    return font;
}

void Theme::setAppearance(const Appearance& appearance) {
    appearance_ = appearance;
    colors_ = Colors::of(appearance.look);
    boardColors_ = BoardColors::of(appearance.board);
    pieces_.use(appearance.pieces);
}

} // namespace classmate
