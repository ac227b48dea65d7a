#pragma once

#include "core/openings/openings.h"

#include <QComboBox>
#include <QLineEdit>

namespace classmate {

/// Chooses a named opening, from a list that a search narrows.
class OpeningPicker : public QWidget {
    Q_OBJECT

public:
    OpeningPicker();

    /// Lists all openings, and chooses the one with these moves. False if there is none.
    bool show(std::span<const Move> moves);
    /// Nothing while the search finds none.
    [[nodiscard]] std::optional<Opening> opening() const;

signals:
    void changed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list(const QString& query);

    QLineEdit* search_ = new QLineEdit;
    QComboBox* box_;
    std::vector<Opening> found_;
};

} // namespace classmate
