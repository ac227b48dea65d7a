#pragma once

#include "core/homework/homework.h"
#include "ui/pages/menu_rows.h"

#include <QSet>

namespace classmate {

/// Learners with their pictures, to pick one or to tick several.
class PupilRows : public MenuRows {
    Q_OBJECT

public:
    PupilRows(const Theme& theme, const QString& name);

    /// With `ticked` ids, each row has a box.
    void show(std::vector<Pupil> pupils, std::optional<QSet<QString>> ticked = std::nullopt);
    [[nodiscard]] const Pupil& pupilAt(int row) const { return pupils_.at(row); }
    [[nodiscard]] QString describeRow(int row) const override;

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    [[nodiscard]] int heightOfRow(int row, int width) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int leftOfName() const;

    std::vector<Pupil> pupils_;
    std::optional<QSet<QString>> ticked_;
};

} // namespace classmate
