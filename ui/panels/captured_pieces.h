#pragma once

#include "core/rules/history.h"
#include "ui/theme/theme.h"

#include <QWidget>

namespace classmate {

/// The pieces that one side has captured, and by how many points it leads.
class CapturedPieces : public QWidget {
    Q_OBJECT

public:
    explicit CapturedPieces(const Theme& theme);

    void show(const History& history, Color captor);

    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    std::vector<Piece> pieces_;
    int lead_ = 0;
};

} // namespace classmate
