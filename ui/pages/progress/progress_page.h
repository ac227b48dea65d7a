#pragma once

#include "core/activities/environment.h"
#include "core/activities/profiles/next_steps.h"
#include "core/activities/profiles/profile_keeper.h"
#include "ui/theme/theme.h"

#include <QScrollArea>

class QVBoxLayout;

namespace classmate {

/// The one page for a parent or a teacher.
class ProgressPage : public QScrollArea {
    Q_OBJECT

public:
    ProgressPage(Progress& progress, const QString& dataFolder, const Environment& environment,
                 const Theme& theme);

    /// Reads the progress again, if the page is on show.
    void refresh();
    [[nodiscard]] bool isBusy() const { return keeper_.isBusy(); }

signals:
    void stepChosen(const classmate::NextStep& step);
    void profileAdded();
    void profileRestored();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Progress& progress_;
    const Environment& environment_;
    const Theme& theme_;
    ProfileKeeper keeper_;
    QVBoxLayout* content_;
    QWidget* report_ = nullptr;
};

} // namespace classmate
