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
    MistakesCard(const PageContext& context, const QString& title);

    void setMistakes(const std::vector<ClassMistake>& mistakes);

private:
    [[nodiscard]] QWidget* makeBoard(std::size_t index);
    void present(std::size_t first);

    Session& session_;
    QPushButton* present_;
    QLabel* note_;
    QWidget* boards_ = nullptr;
    std::vector<ClassMistake> mistakes_;
};

} // namespace classmate
