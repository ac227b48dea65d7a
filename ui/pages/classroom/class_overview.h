#pragma once

#include "ui/pages/page_context.h"

#include <QScrollArea>

class QLabel;

namespace classmate {

/// The class at a glance, with the teacher's next steps.
class ClassOverview : public QScrollArea {
    Q_OBJECT

public:
    explicit ClassOverview(const PageContext& context);

signals:
    void collectWanted();
    void presentWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QLayout* makeHead();
    [[nodiscard]] QWidget* makeWelcome();
    void refresh();

    Session& session_;
    QLabel* name_;
    QLabel* size_;
    QWidget* welcome_;
    QWidget* table_;
    /// They are of no use without learners.
    QList<QWidget*> forLearners_;
};

} // namespace classmate
