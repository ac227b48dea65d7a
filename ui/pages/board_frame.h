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
    };

    [[nodiscard]] QSize minimumSizeHint() const override { return {840, 560}; }

protected:
    void setParts(const Parts& parts);
    void resizeEvent(QResizeEvent* event) override;

private:
    Parts parts_{};
};

} // namespace classmate
