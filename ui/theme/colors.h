#pragma once

#include <QColor>

namespace classmate {

struct Colors {
    QColor background, card, border, track;
    /// Behind a black piece that would not show on the background.
    QColor plate;
    QColor text, muted, faint;
    QColor accent, accentSoft, onAccent;
    QColor danger, dangerSoft;
    QColor warning, warningSoft;

    static Colors light();
    static Colors dark();
};

/// The board looks the same in the light and the dark theme.
struct BoardColors {
    QColor lightSquare{0xebe6d6};
    QColor darkSquare{0x7d9b8a};
    QColor onLightSquare{0x4a6858};
    QColor onDarkSquare{0xfbf9f2};
    QColor lastMove{255, 214, 64, 104};
    QColor help{0x2f6f57};
    QColor danger{0xc8382b};
    QColor caution{0xb87400};
    QColor own{0x2d62b8};
    QColor star{0xf3c13a};
    QColor starEdge{0x8a6508};
    QColor label{34, 37, 42, 225};
};

QColor withOpacity(QColor color, double opacity);

} // namespace classmate
