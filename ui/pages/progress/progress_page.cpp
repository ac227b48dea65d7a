#include "ui/pages/progress/progress_page.h"

#include "ui/pages/progress/profile_bar.h"
#include "ui/pages/progress/progress_report.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {

ProgressPage::ProgressPage(Progress& progress, const QString& dataFolder, const Environment& environment,
                           const Theme& theme)
    : progress_(progress), environment_(environment), theme_(theme), keeper_(progress, dataFolder),
      content_(new QVBoxLayout) {
    auto* profiles = new ProfileBar(progress, keeper_);
    content_->setSpacing(8);
    content_->addWidget(profiles);
    content_->addStretch();
    QWidget* page = makeCenteredPage(content_);
    setRole(*page, "plain");
    setWidget(page);
    setWidgetResizable(true);
    setAccessibleName(tr("Progress"));

    connect(&progress, &Progress::changed, this, &ProgressPage::refresh);
    connect(profiles, &ProfileBar::added, this, &ProgressPage::profileAdded);
    connect(&keeper_, &ProfileKeeper::restored, this, &ProgressPage::profileRestored);
}

void ProgressPage::refresh() {
    if (!isVisible()) {
        return;
    }
    // One of its buttons may be what has led here.
    if (report_) {
        report_->hide();
        report_->deleteLater();
    }
    auto* report = new ProgressReport(theme_, summaryOf(progress_, environment_.date().date()),
                                      lessonsDoneBy(progress_));
    connect(report, &ProgressReport::stepChosen, this, &ProgressPage::stepChosen);
    content_->insertWidget(1, report);
    report->show();
    report_ = report;
}

void ProgressPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        refresh();
    }
}

} // namespace classmate
