#pragma once

#include <QFrame>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace classmate {

class RosterActivity;

/// Takes a list of names, typed, pasted or from a file, and shows who would be added.
class NewcomersCard : public QFrame {
    Q_OBJECT

public:
    explicit NewcomersCard(RosterActivity& roster);

private:
    QLayout* makeReadings();
    void openFile(const QString& path);
    void clearText();
    void refresh();
    void refreshPreview();

    RosterActivity& roster_;
    QPlainTextEdit* text_;
    QLabel* message_;
    QListWidget* preview_;
    std::vector<QPushButton*> readings_;
    QPushButton* add_;
};

} // namespace classmate
