#include "ui/panels/player_bar.h"

#include "core/activities/player_names.h"
#include "core/wording/opponents.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {
namespace {

/// Rounded up, so that 0:00 means that the time is gone.
QString clockText(Clock::Duration remaining) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(remaining).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace

PlayerBar::PlayerBar(const Theme& theme)
    : icon_(makeLabel("portrait")), name_(makeLabel("name")), detail_(makeLabel("note")),
      captured_(new CapturedPieces(theme)), status_(makeLabel("status")), clock_(makeLabel("clock")) {
    clock_->setObjectName("clock");
    clock_->setAlignment(Qt::AlignCenter);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{icon_, name_, detail_, captured_, status_, clock_}) {
        layout->addWidget(part);
    }
}

void PlayerBar::showPlayer(const GameSetup& setup, Color color, const History& history) {
    const Player& computer = setup.players[color];
    const bool isLevel = computer && computer->kind() == OpponentSpec::Kind::level;
    icon_->setPixmap(PieceArt::icon({color, computer ? PieceType::knight : PieceType::pawn})
                         .pixmap(QSize(32, 32), devicePixelRatio()));
    name_->setText(name_->fontMetrics().elidedText(playerName(setup, color), Qt::ElideRight, 170));
    detail_->setText(isLevel ? ratingTextOfLevel(computer->number()) : QString());
    detail_->setVisible(isLevel);
    captured_->show(history, color);
}

void PlayerBar::showStatus(const QString& status) {
    status_->setText(status);
    status_->setVisible(!status.isEmpty());
}

void PlayerBar::showClock(std::optional<Clock::Duration> remaining, bool running) {
    clock_->setVisible(remaining.has_value());
    clock_->setText(remaining ? clockText(*remaining) : QString());
    setRole(*clock_, running ? "runningClock" : "clock");
}

} // namespace classmate
