#pragma once

#include "ui/theme/wrapping_row.h"

#include <QFrame>
#include <QLabel>
#include <QVBoxLayout>

namespace classmate {

/// A card that takes the place of the column for a while: a title, some controls, a message and buttons.
class SideCard : public QFrame {
    Q_OBJECT

signals:
    void closed();

protected:
    SideCard(const QString& title, const QString& introduction);

    [[nodiscard]] QVBoxLayout& controls() const { return *controls_; }
    /// Before the one that closes the card.
    void addButton(QWidget* button);
    /// Under the message.
    void addLink(QWidget* link);
    void say(const QString& message, bool isError = false);

private:
    QVBoxLayout* controls_ = new QVBoxLayout;
    QHBoxLayout* links_ = new QHBoxLayout;
    QHBoxLayout* buttons_ = new WrappingRow;
    QLabel* message_;
};

} // namespace classmate
