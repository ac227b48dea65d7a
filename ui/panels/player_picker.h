#pragma once

#include "core/players/game_setup.h"
#include "core/progress/profiles.h"

#include <QComboBox>
#include <QLabel>

namespace classmate {

/// Chooses who plays one side, and says what to expect of them.
class PlayerPicker : public QWidget {
    Q_OBJECT

public:
    explicit PlayerPicker(Color color);

    void show(const Player& player, const QStringList& engineNames);
    [[nodiscard]] Player player() const;

    /// The learners that a person can be, beside a guest.
    void setLearners(const std::vector<Profile>& learners);
    /// Whether it asks who the person is.
    void setAsksWho(bool asks);
    void setSeat(const std::optional<Seat>& seat);
    /// Nothing for a guest, or if it does not ask.
    [[nodiscard]] std::optional<Seat> seat() const;

signals:
    void changed();
    void seatChosen();

private:
    [[nodiscard]] QString labelOf(const Player& player) const;

    QComboBox* box_;
    QComboBox* who_;
    QLabel* expectation_;
};

} // namespace classmate
