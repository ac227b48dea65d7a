#pragma once

#include "core/coach/remark.h"

#include <QString>

namespace classmate {

/// A few words to stand beside a move, such as "attacks the bishop". Empty if there is nothing to say.
QString labelOf(const Remark& remark);

} // namespace classmate
