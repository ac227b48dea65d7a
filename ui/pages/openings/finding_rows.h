#pragma once

#include "ui/pages/menu_rows.h"

namespace classmate {

/// Places in a repertoire that need a look. A click goes there.
class FindingRows : public MenuRows {
    Q_OBJECT

public:
    struct Finding {
        QString title;
        QString summary;
        std::function<void()> go;
        /// Its row bears a sign that says so.
        bool isFault = false;
    };

    FindingRows(const Theme& theme, const char* name, const QString& label);

    void show(std::vector<Finding> findings);

    [[nodiscard]] QString describeRow(int row) const override { return findings_[row].title; }
    [[nodiscard]] QString explainRow(int row) const override { return findings_[row].summary; }
    [[nodiscard]] QSize minimumSizeHint() const override { return MenuRows::minimumSizeHint() * 1.5; }

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    [[nodiscard]] int heightOfRow(int row, int width) const override;

private:
    std::vector<Finding> findings_;
};

} // namespace classmate
