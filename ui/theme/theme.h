#pragma once

#include "ui/theme/colors.h"
#include "ui/theme/piece_art.h"

#include <QFont>

namespace classmate {

/// How the window looks. Widgets that paint themselves keep a reference, and read it at each paint.
class Theme {
public:
    [[nodiscard]] const Colors& colors() const { return colors_; }
    [[nodiscard]] const BoardColors& boardColors() const { return boardColors_; }
    [[nodiscard]] const PieceArt& pieces() const { return pieces_; }

    static QFont font(int pixels, QFont::Weight weight = QFont::Normal);

    /// Restyles and repaints the window and all that is in it.
    void apply(const Colors& colors, QWidget& window);

private:
    Colors colors_ = Colors::light();
    BoardColors boardColors_;
    PieceArt pieces_;
};

} // namespace classmate
