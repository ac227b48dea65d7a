#pragma once

#include "core/activities/openings/openings_activity.h"
#include "ui/pages/openings/finding_rows.h"
#include "ui/theme/controls.h"

namespace classmate {

/// A sentence over a list of findings.
class FindingCard : public QFrame {
    Q_OBJECT

signals:
    /// The keyboard can go back to the board.
    void done();

protected:
    FindingCard(const Theme& theme, const char* name, const QString& title);

    void show(const QString& remark, std::vector<FindingRows::Finding> findings);

private:
    QLabel* remark_ = makeParagraph("note");
    FindingRows* rows_;
};

/// The moves that the coach doubts, and then the gaps.
class ToDoCard : public FindingCard {
    Q_OBJECT

public:
    ToDoCard(OpeningsActivity& openings, const Theme& theme);

private:
    void refresh();
    [[nodiscard]] QString remark() const;

    OpeningsActivity& openings_;
};

/// Where the latest games left the repertoire.
class DeparturesCard : public FindingCard {
    Q_OBJECT

public:
    DeparturesCard(OpeningsActivity& openings, const Theme& theme);

private:
    void refresh();

    OpeningsActivity& openings_;
};

} // namespace classmate
