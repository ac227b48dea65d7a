#pragma once

#include "core/players/game_setup.h"
#include "core/rules/history.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <QLabel>
#include <QWidget>

namespace classmate {

/// The pieces that one side has captured, and by how many points it leads.
class CapturedPieces : public QWidget {
    Q_OBJECT

public:
    explicit CapturedPieces(const Theme& theme);

    void show(const History& history, Color captor);

    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    std::vector<Piece> pieces_;
    int lead_ = 0;
};

/// A player's animal. With none, or with the plain look, a piece of their colour stands in.
class Portrait : public QWidget {
public:
    explicit Portrait(const Theme& theme);
    void show(const std::optional<Art>& face, Piece piece);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    std::optional<Art> face_;
    Piece piece_{Color::white, PieceType::pawn};
};

/// The line above or below the board: who plays that side, their captures, their turn and their clock.
class PlayerBar : public QWidget {
    Q_OBJECT

public:
    explicit PlayerBar(const Theme& theme);

    /// `learner` is the picture of the one who plays this side, if one does.
    void showPlayer(const GameSetup& setup, Color color, const History& history,
                    const std::optional<Art>& learner);
    void showStatus(const QString& status, bool isPaused);
    void showClock(std::optional<Clock::Duration> remaining, bool running);

private:
    Portrait* portrait_;
    QLabel* name_;
    QLabel* level_;
    QLabel* detail_;
    CapturedPieces* captured_;
    QLabel* status_;
    QLabel* clock_;
};

} // namespace classmate
