#pragma once

#include "core/activities/puzzles/worksheet_writer.h"
#include "ui/pages/puzzles/side_card.h"

#include <QComboBox>
#include <QPushButton>

namespace classmate {

/// Asks what should be on a worksheet.
class WorksheetCard : public SideCard {
    Q_OBJECT

public:
    explicit WorksheetCard(WorksheetWriter& writer);

    /// Starts from what the learner is practising.
    void suggest(std::optional<PuzzleTheme> theme, int rating, ThemeSet offered);

private:
    void saveAs(const QString& path);
    void refresh();

    WorksheetWriter& writer_;
    QComboBox* theme_;
    QComboBox* level_;
    QComboBox* count_;
    QPushButton* open_;
};

} // namespace classmate
