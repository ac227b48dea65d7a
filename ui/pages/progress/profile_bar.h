#pragma once

#include "core/session/profile_keeper.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace classmate {

/// The page's heading: who is learning, and all that can be done with a profile.
class ProfileBar : public QWidget {
    Q_OBJECT

public:
    ProfileBar(Profiles& profiles, ProfileKeeper& keeper);

    /// In a line under the heading. An empty message takes it away.
    void say(const QString& message, bool isError);

signals:
    /// And it is the current one.
    void added();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Question : std::uint8_t { none, newName, otherName, removal, restoring };

    QLayout* makeLinks();
    QWidget* makeQuestion();
    void refresh();
    void ask(Question question);
    void askAboutBackups();
    void confirm();

    Profiles& profiles_;
    ProfileKeeper& keeper_;
    std::vector<Profile> listed_;
    Question question_ = Question::none;
    /// Those that the question is about.
    QStringList backups_;
    QComboBox* who_;
    QLabel* prompt_;
    QLineEdit* name_;
    QPushButton* confirm_;
    QPushButton* remove_;
    QLabel* message_;
    QWidget* questionCard_;
};

} // namespace classmate
