#pragma once

#include "ui/pages/analysis/line_rows.h"
#include "ui/pages/page_context.h"

#include <QLabel>
#include <QPushButton>

namespace classmate {

/// The best moves of the position on the board. The engine runs only while this card can be seen.
class LinesCard : public QFrame {
    Q_OBJECT

public:
    LinesCard(AnalysisBoard& analysis, const PageContext& context);
    Q_DISABLE_COPY_MOVE(LinesCard)
    ~LinesCard() override;

    /// The first moves of the line that the mouse or the keyboard is on.
    [[nodiscard]] Marks pointedMarks() const;

    /// Gives the lines the height that the other cards of the column leave, so that none is pushed out.
    void fitInto(const QWidget& column, int height);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void pointerMoved();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeading();
    void refresh();
    [[nodiscard]] QString message() const;

    AnalysisBoard& analysis_;
    const Settings& settings_;
    QLabel* depth_;
    QPushButton* plan_;
    QPushButton* graph_;
    QWidget* options_;
    QLabel* message_;
    QPushButton* retry_;
    LineRows* rows_;
};

} // namespace classmate
