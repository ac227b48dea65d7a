#pragma once

#include "core/progress/profiles.h"

#include <QWidget>

namespace classmate {

/// Learners' pictures in a row, and the number of those that do not fit. Their names are its tip.
class Faces : public QWidget {
public:
    /// The side is unscaled.
    explicit Faces(int side);

    void setLearners(std::vector<Profile> learners);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QSize sizeFor(std::size_t places) const;

    int side_;
    std::vector<Profile> learners_;
};

/// "Anna, Ben and Cem"
QString namesOf(std::span<const Profile> learners);

} // namespace classmate
