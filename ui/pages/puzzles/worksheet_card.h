#pragma once

#include "core/activities/worker.h"
#include "core/puzzles/theme.h"
#include "core/rules/random.h"
#include "ui/pages/puzzles/side_card.h"

#include <QComboBox>
#include <QPushButton>

namespace classmate {

/// Asks what should be on a worksheet, and saves it.
class WorksheetCard : public SideCard {
    Q_OBJECT

public:
    WorksheetCard(QString dataFolder, std::uint64_t seed);

    /// Starts from what the learner is practising.
    void suggest(std::optional<PuzzleTheme> theme, int rating);

private:
    QComboBox* addChoice(const char* name, const QString& label);
    void saveAs(const QString& path);

    QString dataFolder_;
    Random dice_;
    QComboBox* theme_;
    QComboBox* level_;
    QComboBox* count_;
    QPushButton* open_;
    QString savedPath_;
    Worker worker_;
};

} // namespace classmate
