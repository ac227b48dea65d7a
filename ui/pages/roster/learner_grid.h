#pragma once

#include "core/progress/profiles.h"
#include "ui/theme/theme.h"

#include <QListWidget>

namespace classmate {

/// Learners' pictures over their names, in rows. The fewer there are, the larger they are drawn.
class LearnerGrid : public QListWidget {
    Q_OBJECT

public:
    /// The unscaled widths of a tile.
    struct Sizes {
        int smallest;
        int largest;
        bool isCentered = false;
    };

    LearnerGrid(const Theme& theme, Sizes sizes);

    /// It stays on the same learner, or else at the same place.
    void setLearners(const std::vector<Profile>& learners);
    void turnTo(const QString& id);
    [[nodiscard]] std::optional<Profile> chosen() const;

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    /// By a click, Enter or Space.
    void picked(const classmate::Profile& learner);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    [[nodiscard]] int linesForLongestName() const;
    [[nodiscard]] int heightOfTile(int width) const;
    void fit();
    void pick();
    void paintTile(QPainter& painter, const QRectF& area, int place, QStyle::State state) const;

    const Theme& theme_;
    Sizes sizes_;
    std::vector<Profile> learners_;
    int nameLines_ = 2;
};

} // namespace classmate
