#pragma once

#include "core/activities/explorer/my_openings.h"
#include "ui/theme/controls.h"
#include "ui/theme/theme.h"

namespace classmate {

class OpeningRows;

/// How the learner's openings go, with the colour that the page has set. They are counted only while this is
/// on show.
class MyOpeningsCard : public QFrame {
    Q_OBJECT

public:
    MyOpeningsCard(MyOpenings& openings, const Theme& theme);

signals:
    /// The moves lead from the usual position to the opening.
    void lineChosen(classmate::Color color, const std::vector<classmate::Move>& moves);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void choose(std::size_t place);

    MyOpenings& openings_;
    QLabel* title_ = makeParagraph("name");
    QLabel* verdict_ = makeParagraph("");
    QPushButton* showWorst_ = makeWrappingButton("worstOpening", "link");
    OpeningRows* rows_;
};

} // namespace classmate
