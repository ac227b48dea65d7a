#pragma once

#include "ui/pages/page_context.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPushButton;

namespace classmate {

class LearnerGrid;

/// The learners of the class, and what can be done with the chosen one.
class MembersCard : public QFrame {
    Q_OBJECT

public:
    explicit MembersCard(const PageContext& context);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Question : std::uint8_t { none, name, picture, removal };

    QWidget* makeActions();
    QWidget* makeQuestion();
    void refresh();
    void ask(Question question);
    void showPictures(int current);
    void confirm();
    void say(const QString& message, bool isError);

    Session& session_;
    Question question_ = Question::none;
    /// Whom the question is about.
    Profile subject_;
    QLabel* count_;
    QLabel* empty_;
    LearnerGrid* members_;
    LearnerGrid* pictures_;
    QLabel* prompt_;
    QLineEdit* name_;
    QPushButton* confirm_;
    QLabel* message_;
    QWidget* actions_;
    QWidget* questionBox_;
};

} // namespace classmate
