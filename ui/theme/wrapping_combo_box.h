#pragma once

#include <QComboBox>

namespace classmate {

/// Asks for the width of its entries, within reason. With less, a long entry takes a second line.
class WrappingComboBox : public QComboBox {
public:
    WrappingComboBox();

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;
    void showPopup() override;

    /// How the box shows that entry at that width. What two lines cannot hold is cut short.
    [[nodiscard]] QStringList linesOf(const QString& entry, int width) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace classmate
