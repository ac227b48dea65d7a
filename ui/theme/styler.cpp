#include "ui/theme/styler.h"

#include "ui/theme/focus_ring.h"

#include <QApplication>
#include <QFile>
#include <QLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace classmate {
namespace {

/// A length in `px` grows with the window. One in `tx` grows with the text too.
QString withScaledLengths(const QString& sheet, Scale scale) {
    static const QRegularExpression length(R"((\d+)([pt])x\b)");
    QString scaled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(sheet)) {
        const int value = match.captured(1).toInt();
        scaled += sheet.mid(done, match.capturedStart() - done) +
                  QString::number(match.captured(2) == "t" ? scale.text(value) : scale.space(value)) + "px";
        done = match.capturedEnd();
    }
    return scaled + sheet.mid(done);
}

QString styleSheetFor(const Theme& theme, Scale scale) {
    const Colors& colors = theme.colors();
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name comes before any other that it starts with.
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@background", colors.background},
        {"@card", colors.card},
        {"@border", colors.border},
        {"@track", colors.track},
        {"@plate", colors.plate},
        {"@text", colors.text},
        {"@muted", colors.muted},
        {"@faint", colors.faint},
        {"@accentLip", colors.accentLip},
        {"@lip", colors.lip},
        {"@gold", colors.gold},
        {"@sun", colors.sun},
        {"@peach", colors.peach},
        {"@accentSoft", colors.accentSoft},
        {"@accent", colors.accent},
        {"@onAccent", colors.onAccent},
        {"@dangerSoft", colors.dangerSoft},
        {"@danger", colors.danger},
        {"@warningSoft", colors.warningSoft},
        {"@warning", colors.warning},
        {"@chosenEdge", colors.chosenEdge},
    };
    for (const auto& [name, color] : names) {
        sheet.replace(name, color.name());
    }
    sheet.replace("@fonts", '"' + Theme::font(1).families().join(R"(", ")") + '"');
    // A widget fits itself when its sheet changes, so the sheet has to change with all that it may ask about.
    return withScaledLengths(sheet, scale) + (theme.isPlain() ? "/* plain */" : "") +
           (scale.isRoomy ? "" : "/* low */");
}

QPalette paletteFor(const Colors& colors) {
    QPalette palette(colors.card, colors.background);
    palette.setColor(QPalette::Base, colors.card);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

} // namespace

Styler::Styler(Theme& theme, QWidget& window) : theme_(theme), window_(window) {
    theme.assignTo(window);
    // The sheet scales it. Setting it reaches every widget of every page, even if it is the same.
    if (const QFont font = Theme::font(14); QApplication::font() != font) {
        QApplication::setFont(font);
    }
    new FocusRing(theme, window);
    // So that widgets that are made later are scaled too.
    QCoreApplication::instance()->installEventFilter(this);
}

void Styler::setAppearance(const Appearance& appearance) {
    if (appearance != theme_.appearance() || sheet_.isEmpty()) {
        theme_.setAppearance(appearance);
        restyle();
    }
}

void Styler::restyle() {
    const Scale scale = Scale::of(window_.size(), theme_.appearance().textSize);
    scale.assignTo(window_);
    // The sliding and fading of lists, menus and tips.
    static const bool systemHasEffects = QApplication::isEffectEnabled(Qt::UI_General);
    QApplication::setEffectEnabled(Qt::UI_General, systemHasEffects && !theme_.appearance().reducedMotion);

    if (const QString sheet = styleSheetFor(theme_, scale); sheet != sheet_) {
        sheet_ = sheet;
        QApplication::setPalette(paletteFor(theme_.colors()));
        for (QWidget* part : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (isBesideThePages(*part)) {
                dress(*part);
            }
        }
        if (page_) {
            dress(*page_);
        }
    }
    window_.update();
}

void Styler::turnTo(QWidget& page) {
    page_ = &page;
    dress(page);
}

void Styler::dress(QWidget& part) const {
    if (part.styleSheet() != sheet_) {
        part.setStyleSheet(sheet_);
    }
}

bool Styler::isBesideThePages(const QWidget& widget) const {
    return !page_.isNull() && widget.parentWidget() == &window_ && &widget != page_->parentWidget() &&
           dynamic_cast<const FocusRing*>(&widget) == nullptr;
}

/// A style sheet makes it half transparent, which is too faint, and can say otherwise only from Qt 6.5.
void Styler::setPlaceholderColor(QWidget& field) const {
    if (QPalette palette = field.palette();
        field.window() == &window_ && palette.placeholderText().color() != theme_.colors().muted) {
        palette.setColor(QPalette::PlaceholderText, theme_.colors().muted);
        field.setPalette(palette);
    }
}

bool Styler::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == &window_) {
        if (Scale::of(window_.size(), theme_.appearance().textSize) != Scale::of(window_)) {
            restyle();
        }
    } else if (event->type() == QEvent::Polish || event->type() == QEvent::StyleChange) {
        auto* widget = qobject_cast<QWidget*>(watched);
        if (widget && event->type() == QEvent::Polish && isBesideThePages(*widget)) {
            dress(*widget);
        }
        if (widget && widget->layout() && widget->window() == &window_) {
            scaleLayout(*widget->layout(), Scale::of(window_));
        }
    } else if (event->type() == QEvent::PaletteChange &&
               (qobject_cast<QLineEdit*>(watched) || qobject_cast<QPlainTextEdit*>(watched))) {
        setPlaceholderColor(*static_cast<QWidget*>(watched));
    }
    return false;
}

} // namespace classmate
