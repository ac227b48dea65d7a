#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace classmate {

/// Shows one of its widgets. Unlike a QStackedWidget, it asks only for the room that this one needs.
class CardStack : public QWidget {
public:
    CardStack() { layout_->setContentsMargins(0, 0, 0, 0); }

    void addWidget(QWidget* card) {
        layout_->addWidget(card);
        if (layout_->count() > 1) {
            card->hide();
        }
    }

    void setCurrentIndex(int index) {
        if (index != current_) {
            widget(std::exchange(current_, index))->hide();
            widget(index)->show();
        }
    }

    void setCurrentWidget(QWidget* card) { setCurrentIndex(layout_->indexOf(card)); }

    [[nodiscard]] QWidget* widget(int index) const { return layout_->itemAt(index)->widget(); }
    [[nodiscard]] QWidget* currentWidget() const { return widget(current_); }

private:
    QVBoxLayout* layout_ = new QVBoxLayout(this);
    int current_ = 0;
};

} // namespace classmate
