#include "ui/theme/colors.h"

namespace classmate {

Colors Colors::light() {
    return {.background = 0xf4f2ec,
            .card = 0xffffff,
            .border = 0xe2dfd4,
            .track = 0xdfdcd0,
            .plate = 0xf4f2ec,
            .text = 0x22252a,
            .muted = 0x656a74,
            .faint = 0xa9acb2,
            .accent = 0x2f6f57,
            .accentSoft = 0xe3efe9,
            .onAccent = 0xffffff,
            .danger = 0xba3527,
            .dangerSoft = 0xfbe9e5,
            .warning = 0x8a5a00,
            .warningSoft = 0xfcf0d4};
}

Colors Colors::dark() {
    return {.background = 0x1c1e22,
            .card = 0x272a30,
            .border = 0x363a42,
            .track = 0x41464f,
            .plate = 0x8d939d,
            .text = 0xeceef1,
            .muted = 0xa3a8b2,
            .faint = 0x666c77,
            .accent = 0x5fb894,
            .accentSoft = 0x264036,
            .onAccent = 0x14231d,
            .danger = 0xf28574,
            .dangerSoft = 0x472b28,
            .warning = 0xeab04c,
            .warningSoft = 0x433721};
}

QColor withOpacity(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

} // namespace classmate
