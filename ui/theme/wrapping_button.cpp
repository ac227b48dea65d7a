#include "ui/theme/wrapping_button.h"

#include "ui/theme/wrapped_lines.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace classmate {

WrappingButton::WrappingButton() {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int WrappingButton::heightForWidth(int width) const {
    return sizeHint().height() + (static_cast<int>(linesFor(width).size() - 1) * fontMetrics().lineSpacing());
}

QStringList WrappingButton::linesFor(int width) const {
    if (width >= sizeHint().width() || text().isEmpty()) {
        return {text()};
    }
    const int padding = sizeHint().width() - fontMetrics().horizontalAdvance(text());
    return wrappedLines(text(), font(), width - padding);
}

void WrappingButton::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text = linesFor(width()).join('\n');
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

} // namespace classmate
