#pragma once

#include "core/activities/solving/solve_activity.h"
#include "ui/pages/page_context.h"
#include "ui/theme/card_stack.h"

namespace classmate {

class BoardWidget;
class SetUpView;

/// Goes between setting a problem up, its solution, and trying it.
class SolvePage : public CardStack {
    Q_OBJECT

public:
    SolvePage(SolveActivity& solve, const PageContext& context);
    ~SolvePage() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showMode();
    [[nodiscard]] BoardWidget& board() const;

    SolveActivity& solve_;
    SetUpView* setUp_;
};

} // namespace classmate
