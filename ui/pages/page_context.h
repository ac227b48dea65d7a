#pragma once

#include "core/storage/settings.h"
#include "ui/panels/sounds.h"
#include "ui/theme/theme.h"

namespace classmate {

/// What the window shares with its pages.
struct PageContext {
    Settings& settings;
    const Theme& theme;
    Sounds& sounds;
};

} // namespace classmate
