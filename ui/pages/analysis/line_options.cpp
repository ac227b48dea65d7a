#include "ui/pages/analysis/line_options.h"

#include "ui/theme/controls.h"

#include <QGridLayout>

namespace classmate {

LineOptions::LineOptions(Settings& settings)
    : settings_(settings), count_(makeComboBox("lineCount")), linesEngine_(makeComboBox("linesEngine")),
      reviewEngine_(makeComboBox("reviewEngine")) {
    count_->addItem(tr("None"));
    for (int count = 1; count <= mostLiveLines; ++count) {
        count_->addItem(QString::number(count));
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 8);
    grid->setColumnStretch(1, 1);
    for (int row = 0; const auto& [box, label] : {std::pair(count_, tr("Lines")),
                                                  {linesEngine_, tr("Lines come from")},
                                                  {reviewEngine_, tr("Reviews come from")}}) {
        box->setAccessibleName(label);
        grid->addWidget(makeParagraph("caption", label), row, 0, Qt::AlignVCenter);
        grid->addWidget(box, row++, 1);
    }
    grid->addWidget(makeParagraph("note", tr("Other engines can be added in Settings.")), 3, 0, 1, 2);

    connect(count_, &QComboBox::activated, this,
            [this](int count) { settings_.set(&Preferences::lineCount, count); });
    connect(linesEngine_, &QComboBox::activated, this,
            [this] { settings_.set(&Preferences::analysisEngine, linesEngine_->currentData().toString()); });
    connect(reviewEngine_, &QComboBox::activated, this,
            [this] { settings_.set(&Preferences::reviewEngine, reviewEngine_->currentData().toString()); });
    connect(&settings, &Settings::changed, this, &LineOptions::refresh);
    refresh();
}

void LineOptions::refresh() {
    count_->setCurrentIndex(settings_.get().lineCount);
    showEngines(*linesEngine_, settings_.get().analysisEngine);
    showEngines(*reviewEngine_, settings_.get().reviewEngine);
}

void LineOptions::showEngines(QComboBox& box, const QString& chosen) const {
    box.clear();
    box.addItem("Classmate", QString());
    for (const QString& name : settings_.get().engines.keys()) {
        box.addItem(name, name);
    }
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

} // namespace classmate
