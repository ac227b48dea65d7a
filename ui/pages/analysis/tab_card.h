#pragma once

#include "ui/theme/card_stack.h"

#include <QButtonGroup>
#include <QFrame>

namespace classmate {

/// Several cards in the place of one, with a tab for each.
class TabCard : public QFrame {
    Q_OBJECT

public:
    TabCard();

    /// The card gives up its own frame. Tests find the tab by its name.
    void add(const char* name, const QString& label, QWidget* card);
    void setLabel(QWidget& card, const QString& label);
    void turnTo(QWidget& card);
    /// Without them, only the first card shows.
    void setShowsTabs(bool shows);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// Whether the tabs can be seen. It comes after each turn too.
    void sightChanged(bool areSeen);

private:
    QButtonGroup tabs_;
    QList<QWidget*> cards_;
    QWidget* strip_;
    QBoxLayout* row_;
    CardStack* stack_ = new CardStack;
};

} // namespace classmate
