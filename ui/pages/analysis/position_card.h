#pragma once

#include "core/game/game.h"
#include "ui/pages/page_context.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace classmate {

/// The position on the board as an opening and as a FEN, and the ways to another one.
class PositionCard : public QFrame {
    Q_OBJECT

public:
    /// The editor opens over `page`.
    PositionCard(QWidget& page, const PageContext& context);

    void show(const Game& game, NodeId node);

signals:
    void exerciseWanted();

private:
    void takeTypedFen();
    void say(const QString& text, const char* role);

    Session& session_;
    Setup setup_ = Setup::initial();
    QString fen_;
    QLabel* opening_;
    QLabel* aims_;
    QLineEdit* field_ = new QLineEdit;
    QLabel* message_;
};

} // namespace classmate
