#pragma once

#include "ui/pages/page_context.h"

#include <QScrollArea>

class QLabel;

namespace classmate {

class MistakesCard;

/// The class's own mistakes in the skill that is to be taught next.
class MistakesView : public QScrollArea {
    Q_OBJECT

public:
    explicit MistakesView(const PageContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const ClassActivity& activity_;
    QLabel* title_;
    QLabel* who_;
    MistakesCard* card_;
};

} // namespace classmate
