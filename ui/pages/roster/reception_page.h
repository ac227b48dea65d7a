#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace classmate {

class LearnerGrid;

/// Asks who is learning, in place of the rail and the pages. In a large class, typing narrows the choice.
class ReceptionPage : public QWidget {
    Q_OBJECT

public:
    explicit ReceptionPage(const PageContext& context);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    Reception& reception_;
    Profiles& profiles_;
    QLineEdit* search_;
    QLabel* nobody_;
    LearnerGrid* grid_;
};

} // namespace classmate
