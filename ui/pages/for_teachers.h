#pragma once

#include "core/classroom/school_class.h"

namespace classmate {

/// Hides a button or a menu's action while a learner of the class is at the computer.
template <typename Control>
void keepFromPupils(Control& control, Profiles& profiles) {
    const auto follow = [&control, &profiles] {
        control.setVisible(!SchoolClass(profiles).hasCurrentLearner());
    };
    follow();
    QObject::connect(&profiles, &Profiles::changed, &control, follow);
}

} // namespace classmate
