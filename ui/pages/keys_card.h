#pragma once

#include <QWidget>

namespace classmate {

/// The card on the Settings page that tells of the keys.
[[nodiscard]] QWidget* makeKeysCard();

} // namespace classmate
