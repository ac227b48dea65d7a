#pragma once

#include <QPushButton>

namespace classmate {

/// A button whose text may be a whole sentence, which goes on in the next line if it must.
class WrappingButton : public QPushButton {
public:
    WrappingButton();

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QStringList linesFor(int width) const;
};

} // namespace classmate
