#pragma once

#include <QWidget>

namespace classmate {

/// Lays a page out: the board as large as fits, a bar above and below it, and a column of cards beside it.
class BoardFrame : public QWidget {
    Q_OBJECT

public:
    struct Parts {
        QWidget* top;
        QWidget* board;
        QWidget* bottom;
        QWidget* column;
        /// Under the column, and stays there while that scrolls. Its height must follow from its width.
        QWidget* foot = nullptr;
        /// Unscaled room that is left free before the board, beyond the usual gap.
        int gutter = 0;
    };

protected:
    void setParts(const Parts& parts);
    bool event(QEvent* event) override;
    /// Called when the parts have been given their places.
    virtual void arranged() {}

private:
    void arrange();
    void arrangeColumn(QRect area) const;

    Parts parts_{};
};

} // namespace classmate
