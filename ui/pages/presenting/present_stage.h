#pragma once

#include "core/activities/presenting/presenter.h"
#include "ui/pages/page_context.h"
#include "ui/pages/page_keys.h"
#include "ui/pages/presenting/large_words.h"

namespace classmate {

class SpeakButton;

/// What the class sees: the board, the words beside it, and the teacher's few buttons.
class PresentStage : public QWidget {
    Q_OBJECT

public:
    PresentStage(Presenter& presenter, const PageContext& context);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeColumn();
    void bindKeys(Sounds& sounds);
    /// Words that are longer than the screen are read to their end first.
    void step(Way way);
    void refresh();
    void refreshButtons();
    [[nodiscard]] QString labelOfRequest() const;

    Presenter& presenter_;
    QPushButton* pen_;
    BoardWidget* board_;
    LargeWords* words_ = new LargeWords;
    MoveEntry* entry_ = new MoveEntry;
    SpeakButton* speak_;
    QPushButton* ask_;
    QPushButton* back_;
    QPushButton* next_;
    QPushButton* variation_;
    QPushButton* rubOut_;
    QWidget* column_;
};

} // namespace classmate
