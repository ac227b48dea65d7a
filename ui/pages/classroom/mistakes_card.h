#pragma once

#include "core/standings/class_mistakes.h"
#include "ui/pages/page_context.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace classmate {

/// Boards with learners' mistakes. Each opens its game, and all can be presented.
class MistakesCard : public QFrame {
    Q_OBJECT

public:
    /// What stands over each board.
    enum class Caption : std::uint8_t { learner, date };

    MistakesCard(const PageContext& context, const QString& title, Caption caption);

    void setMistakes(const std::vector<ClassMistake>& mistakes);

private:
    [[nodiscard]] QWidget* makeBoard(std::size_t index);
    void present(std::size_t first);

    Session& session_;
    Caption caption_;
    QPushButton* present_;
    QLabel* note_;
    QWidget* boards_ = nullptr;
    std::vector<ClassMistake> mistakes_;
};

} // namespace classmate
