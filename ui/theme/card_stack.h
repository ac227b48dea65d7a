#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace classmate {

/// Shows one of its widgets. Unlike a QStackedWidget, it asks only for the room that this one needs.
/// A card has no parent until its first turn, because Qt styles even the hidden parts of a page.
class CardStack : public QWidget {
public:
    CardStack();
    Q_DISABLE_COPY_MOVE(CardStack)
    ~CardStack() override;

    /// It takes the card over. The first is on show.
    void addWidget(QWidget* card);
    void setCurrentWidget(QWidget* card);
    void setCurrentIndex(int index) { setCurrentWidget(widget(index)); }

    [[nodiscard]] QWidget* widget(int index) const { return cards_[index]; }
    [[nodiscard]] QWidget* currentWidget() const { return current_; }

private:
    QVBoxLayout* layout_ = new QVBoxLayout(this);
    QList<QWidget*> cards_;
    QWidget* current_ = nullptr;
};

} // namespace classmate
