#pragma once

#include "core/rules/piece.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFrame>

namespace classmate {

/// The column of pages on the left.
class Rail : public QFrame {
    Q_OBJECT

public:
    Rail();

    /// Pages are numbered as they are added. One without a piece goes to the foot of the rail.
    void addPage(const QString& name, const QString& label, std::optional<PieceType> piece);
    void setCurrent(int page);

signals:
    void pageChosen(int page);

private:
    QVBoxLayout* top_;
    QVBoxLayout* foot_;
    QButtonGroup group_;
};

} // namespace classmate
