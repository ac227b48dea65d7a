#include "ui/pages/presenting/large_words.h"

#include "ui/access/announcer.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"
#include "ui/theme/theme.h"

#include <QRegularExpression>
#include <QScrollBar>

namespace classmate {
namespace {

constexpr int gapBetweenParts = 10;

/// Letters such as "j" reach out beyond the start of their line.
int overhangAt(int textSize) {
    return 1 + (textSize / 12);
}

/// A label breaks its lines only between words, and a web address has none.
QString withBreaksInLongWords(QString text) {
    static const QRegularExpression longWord(R"((?=\S{26})(\S{12}))");
    return text.replace(longWord, "\\1\u200b");
}

} // namespace

LargeWords::LargeWords()
    : parts_{{{makeParagraph("caption"), 0.6, QFont::DemiBold},
              {makeParagraph("title"), 1.2, QFont::Bold},
              {makeParagraph("speech"), 1, QFont::Medium}}} {
    const auto& [caption, title, text] = parts_;
    caption.label->setObjectName("slideCaption");
    title.label->setObjectName("slideTitle");
    text.label->setObjectName("slideText");
    for (const Part& part : parts_) {
        part.label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        part.label->setWordWrap(true);
    }
    setWidget(widgetOf(
        lineUp<QVBoxLayout>({{caption.label}, {title.label}, {text.label}, {nullptr, 1}}, gapBetweenParts)));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    whenScaled(*this, [this](Scale /*scale*/) { fit(); });
}

void LargeWords::show(const QString& caption, const QString& title, const QString& text) {
    const QStringList words{caption, title, text};
    if (const QString spoken = joinSentences(words); std::exchange(spoken_, spoken) == spoken) {
        return;
    }
    for (qsizetype index = 0; const Part& part : parts_) {
        part.label->setText(withBreaksInLongWords(words[index++]));
        part.label->setHidden(part.label->text().isEmpty());
    }
    fit();
    verticalScrollBar()->setValue(0);
    live_->set(words);
}

bool LargeWords::canTurn(Way way) const {
    const QScrollBar& bar = *verticalScrollBar();
    return bar.value() != (way == Way::forward ? bar.maximum() : 0);
}

void LargeWords::turn(Way way) {
    // The line that the edge has cut comes again whole.
    const int page = viewport()->height() - (2 * parts_.back().label->fontMetrics().lineSpacing());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + (static_cast<int>(way) * std::max(page, 1)));
}

void LargeWords::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fit();
}

void LargeWords::fit() {
    // The smallest is still read from the back of a room, and the largest keeps a few words on a line.
    const int smallest = std::max(18, width() / 28);
    const int largest = std::max(smallest, width() / 11);
    int size = largest;
    while (size > smallest && !fitsAt(size)) {
        size = std::max(smallest, size - 1 - (size / 20));
    }
    for (const Part& part : parts_) {
        // The window's style sheet outranks a font.
        if (const QString sheet =
                QString("font-size: %1px; padding: 0 %2px").arg(part.sizeBeside(size)).arg(overhangAt(size));
            part.label->styleSheet() != sheet) {
            part.label->setStyleSheet(sheet);
        }
    }
}

bool LargeWords::fitsAt(int textSize) const {
    // A scroll bar that the last text needed stays unless this one fits beside it.
    const int room = width() - verticalScrollBar()->sizeHint().width() - (2 * overhangAt(textSize));
    int needed = 0;
    for (const Part& part : parts_) {
        if (!part.label->text().isEmpty()) {
            const QRect place =
                QFontMetrics(Theme::font(part.sizeBeside(textSize), part.weight))
                    .boundingRect({0, 0, room, height()}, Qt::TextWordWrap, part.label->text());
            if (place.width() > room) {
                return false;
            }
            needed += place.height() + Scale::of(*this).space(gapBetweenParts);
        }
    }
    return needed <= height();
}

} // namespace classmate
