#pragma once

#include "core/progress/profiles.h"
#include "ui/theme/art.h"

#include <QPushButton>

namespace classmate {

/// Shows who is learning, and opens the list of all learners.
class LearnerButton : public QPushButton {
    Q_OBJECT

public:
    explicit LearnerButton(Profiles& profiles);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint() * 0.7; }

signals:
    /// To add, rename or remove one.
    void learnersWanted();
    /// There are too many for a menu.
    void otherWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void openMenu();

    Profiles& profiles_;
    Profile learner_;
};

} // namespace classmate
