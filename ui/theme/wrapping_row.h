#pragma once

#include <QBoxLayout>

#include <vector>

namespace classmate {

/// A row that goes on in the next line when its parts do not fit, as with large text or a wordy language.
class WrappingRow : public QHBoxLayout {
public:
    using QHBoxLayout::QHBoxLayout;

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize maximumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    /// The indices of its items.
    using Line = std::vector<int>;

    [[nodiscard]] std::vector<Line> linesNoWiderThan(int width) const;
    [[nodiscard]] std::vector<Line> evenLines(int width) const;
    [[nodiscard]] int shareOf(int index) const;
    /// Where each item goes. The others of the layout's items have an empty place.
    [[nodiscard]] std::vector<QRect> placesIn(const QRect& area) const;
};

} // namespace classmate
