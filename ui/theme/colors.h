#pragma once

#include "core/settings/preferences.h"

#include <QColor>

namespace classmate {

struct Colors {
    QColor background, card, border, track;
    /// Behind a black piece that would not show on the background.
    QColor plate;
    QColor text, muted;
    /// For lines, and for a control that is switched off. Too weak for any other text.
    QColor faint;
    QColor accent, accentSoft, onAccent;
    /// Round a chosen thing that stands on `accentSoft`.
    QColor chosenEdge;
    QColor danger, dangerSoft;
    QColor warning, warningSoft;
    /// Under a button, so that it stands out from the card.
    QColor lip, accentLip;
    /// For stars and days that are done, and for the bars of skills that need work or are on their way. Not
    /// for text.
    QColor gold, orange, midGreen;
    /// Soft grounds, on which `text`, `muted` and `accent` can be read.
    QColor cream, sun, leaf, sky, peach, lilac;

    static Colors light();
    static Colors dark();
    static Colors highContrast();
    static Colors of(Look look);
};

/// The board looks the same in every theme. The inks stay apart for colour-blind people, which a test checks.
struct BoardColors {
    QColor lightSquare{0xebe6d6};
    QColor darkSquare{0x7d9b8a};
    QColor squareName{0x121714};
    QColor lastMove{255, 208, 40, 120};
    QColor selected{26, 94, 69, 72};
    QColor help{0x1a5e45};
    QColor danger{0xdb461c};
    QColor caution{0xb87400};
    QColor own{0x3f7bf5};
    QColor highlight{0xf0a800};
    /// Round each mark, so that it shows on any square and on any piece.
    QColor halo{255, 255, 255, 215};
    QColor star{0xf3c13a};
    QColor starEdge{0x8a6508};
    QColor label{34, 37, 42, 225};

    static BoardColors of(BoardStyle style);
};

QColor withOpacity(QColor color, double opacity);

} // namespace classmate
