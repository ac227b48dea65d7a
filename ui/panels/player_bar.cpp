#include "ui/panels/player_bar.h"

#include "core/players/player_words.h"
#include "core/rules/material.h"
#include "core/text/words.h"
#include "ui/access/roles.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>
#include <QPainter>

namespace classmate {

CapturedPieces::CapturedPieces(const Theme& theme) : theme_(theme) {
    setAccessibleRole(*this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    whenScaled(*this, [this](Scale scale) { setMinimumWidth(scale.text(56)); });
}

void CapturedPieces::show(const History& history, Color captor) {
    pieces_.clear();
    for (std::size_t ply = 0; ply < history.moves().size(); ++ply) {
        const Position& before = history.positions()[ply];
        if (const auto taken = before.capturedBy(history.moves()[ply]);
            taken && before.sideToMove() == captor) {
            pieces_.push_back({opposite(captor), *taken});
        }
    }
    std::ranges::sort(pieces_, std::greater(), &Piece::type);
    lead_ = materialLead(history.current().board(), captor);

    QStringList names;
    for (const Piece piece : pieces_) {
        names << nameOf(piece.type);
    }
    setAccessibleName(names.isEmpty() ? QString() : tr("Captured pieces"));
    setAccessibleDescription(names.join(", "));
    update();
}

void CapturedPieces::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal size = 24;
    constexpr qreal leadWidth = 30;
    // In steps: a piece overlaps one of its own kind more than another.
    const auto stepAfter = [this](std::size_t index) {
        return index + 1 < pieces_.size() && pieces_[index + 1] == pieces_[index] ? 1.0 : 2.0;
    };
    qreal steps = 0;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        steps += stepAfter(index);
    }
    QPainter painter(this);
    const QRectF area = scalePainter(painter, *this);
    const qreal stepWidth =
        std::clamp((area.width() - leadWidth - (size / 2)) / std::max(steps, 1.0), 0.0, 9.0);

    if (!pieces_.empty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme_.colors().plate);
        painter.drawRoundedRect(QRectF(0, (area.height() - size) / 2, ((steps - 2) * stepWidth) + size, size),
                                6, 6);
    }
    qreal left = 0;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        theme_.pieces().draw(painter, pieces_[index], {left, (area.height() - size) / 2, size, size});
        left += stepWidth * stepAfter(index);
    }
    if (lead_ > 0) {
        painter.setFont(Theme::font(13, QFont::DemiBold));
        painter.setPen(theme_.colors().muted);
        painter.drawText(QRectF(left + size - (2 * stepWidth) + 2, 0, leadWidth, area.height()),
                         Qt::AlignVCenter, '+' + QString::number(lead_));
    }
}

namespace {

/// Rounded up, so that 0:00 means that the time is gone.
QString clockText(Clock::Duration remaining) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(remaining).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace

Portrait::Portrait(const Theme& theme) : theme_(theme) {
    whenScaled(*this, [this](Scale scale) { setFixedSize(scale.space(38), scale.space(38)); });
}

void Portrait::show(const std::optional<Art>& face, Piece piece) {
    face_ = face;
    piece_ = piece;
    update();
}

void Portrait::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (face_ && !theme_.isPlain()) {
        face_->draw(painter, rect());
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(piece_.color == Color::black ? theme_.colors().plate : theme_.colors().track);
    painter.drawEllipse(rect());
    const int rim = width() / 10;
    theme_.pieces().draw(painter, piece_, rect().adjusted(rim, rim, -rim, -rim));
}

PlayerBar::PlayerBar(const Theme& theme)
    : portrait_(new Portrait(theme)), name_(makeLabel("name")), level_(makeLabel("caption")),
      detail_(makeLabel("note")), captured_(new CapturedPieces(theme)), status_(makeLabel("status")),
      clock_(makeLabel("clock")) {
    clock_->setObjectName("clock");
    clock_->setAlignment(Qt::AlignCenter);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    auto* who = new WrappingRow;
    who->setSpacing(8);
    who->addWidget(name_);
    who->addWidget(level_);
    who->addWidget(detail_);
    who->addSpacing(0);
    layout->addWidget(portrait_);
    layout->addLayout(who);
    for (QWidget* part : std::initializer_list<QWidget*>{captured_, status_, clock_}) {
        layout->addWidget(part);
    }
}

void PlayerBar::showPlayer(const GameSetup& setup, Color color, const History& history,
                           const std::optional<Art>& learner) {
    const Player& computer = setup.players[color];
    const bool isLevel = computer && computer->kind() == OpponentSpec::Kind::level;
    std::optional<Art> face = learner;
    QString name = playerName(setup, color);
    if (isLevel) {
        const int level = computer->number();
        face = Art::opponent(level);
        name = opponentName(level);
        level_->setText(tr("Level %1").arg(level));
        detail_->setText(ratingTextOfLevel(level));
    }
    portrait_->show(face, {color, computer ? PieceType::knight : PieceType::pawn});
    name_->setText(name_->fontMetrics().elidedText(name, Qt::ElideRight, 11 * name_->font().pixelSize()));
    level_->setVisible(isLevel && level_->text() != name);
    detail_->setVisible(isLevel);
    captured_->show(history, color);
}

void PlayerBar::showStatus(const QString& status, bool isPaused) {
    setRole(*status_, isPaused ? "warningBadge" : "status");
    status_->setText(status);
    status_->setVisible(!status.isEmpty());
}

void PlayerBar::showClock(std::optional<Clock::Duration> remaining, bool running) {
    clock_->setVisible(remaining.has_value());
    clock_->setText(remaining ? clockText(*remaining) : QString());
    setRole(*clock_, running ? "runningClock" : "clock");
}

} // namespace classmate
