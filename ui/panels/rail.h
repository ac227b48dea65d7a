#pragma once

#include "core/activities/destination.h"
#include "core/progress/profiles.h"
#include "core/settings/settings.h"
#include "ui/theme/art.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFrame>
#include <QPushButton>

namespace classmate {

/// The column of pages on the left. A child sees five, and the rest are under More or at the foot.
class Rail : public QFrame {
    Q_OBJECT

public:
    Rail(Settings& settings, Profiles& profiles);

    [[nodiscard]] QString labelOf(Page page) const { return buttons_[page]->text(); }
    void setCurrent(Page page);

signals:
    void pageChosen(classmate::Page page);
    void otherLearnerWanted();

private:
    void addPage(QBoxLayout& place, Page page, const QString& label, Icon icon);
    QWidget* makeMore();
    void refreshMore();

    Settings& settings_;
    QButtonGroup group_;
    Table<Page, QPushButton*, pageNames.values.size()> buttons_{};
    QFrame* moreGroup_ = new QFrame;
    QPushButton* more_ = nullptr;
};

} // namespace classmate
