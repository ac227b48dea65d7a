#pragma once

#include "core/settings/settings.h"

#include <QComboBox>

namespace classmate {

/// How many lines there are, and which engines find them and do the review.
class LineOptions : public QWidget {
    Q_OBJECT

public:
    explicit LineOptions(Settings& settings);

private:
    void refresh();
    void showEngines(QComboBox& box, const QString& chosen) const;

    Settings& settings_;
    QComboBox* count_;
    QComboBox* linesEngine_;
    QComboBox* reviewEngine_;
};

} // namespace classmate
