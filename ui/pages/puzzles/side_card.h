#pragma once

#include "core/puzzles/theme.h"
#include "ui/theme/wrapping_row.h"

#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QVBoxLayout>

namespace classmate {

/// A card that takes the place of the column for a while: a title, some controls, a message and buttons.
class SideCard : public QFrame {
    Q_OBJECT

signals:
    void closed();

protected:
    SideCard(const QString& title, const QString& introduction);

    [[nodiscard]] QVBoxLayout& controls() const { return *controls_; }
    /// A list to choose from, under its label.
    static QComboBox* addChoice(QVBoxLayout& layout, const char* name, const QString& label);
    /// Offers a mix and those themes, and starts at `chosen`.
    static void offerThemes(QComboBox& box, ThemeSet themes, std::optional<PuzzleTheme> chosen);
    static std::optional<PuzzleTheme> themeIn(const QComboBox& box);
    /// Before the one that closes the card.
    void addButton(QWidget* button);
    /// Under the message.
    void addLink(QWidget* link);
    void say(const QString& message, bool isError = false);

private:
    QVBoxLayout* controls_ = new QVBoxLayout;
    QHBoxLayout* links_ = new QHBoxLayout;
    QHBoxLayout* buttons_ = new WrappingRow;
    QLabel* message_;
};

} // namespace classmate
