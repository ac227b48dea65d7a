#pragma once

#include "core/rules/position.h"
#include "ui/panels/choice_row.h"

#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace classmate {

/// The card for all of a position but its pieces. It holds the setup, and names what is wrong with it.
class PositionForm : public QFrame {
    Q_OBJECT

public:
    explicit PositionForm(Scrutiny scrutiny);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    /// Nothing while a fault is on show.
    [[nodiscard]] std::optional<Position> position() const;
    [[nodiscard]] Bitboard faultySquares() const;

    /// These drop the rights that the board no longer allows.
    void setSetup(const Setup& setup);
    void setBoard(const Board& board);
    /// As if it were typed over the FEN.
    void paste(const QString& text);
    /// For those who need not know what a FEN is. One can still be pasted.
    void hideFen();

signals:
    void changed();

private:
    QLayout* makeHeading();
    QLayout* makeCastlingRow();
    void readFen(const QString& text);
    void adopt(const Setup& setup);
    void showRights();

    Scrutiny scrutiny_;
    Setup setup_;
    QString fenFault_;
    ChoiceRow* side_;
    std::array<QPushButton*, allCastlings.size()> castlings_{};
    QComboBox* enPassant_;
    QLineEdit* fen_ = new QLineEdit;
    QLabel* fenNote_;
    QLabel* fault_;
    QLabel* tip_;
};

} // namespace classmate
