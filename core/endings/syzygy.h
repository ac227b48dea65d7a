#pragma once

#include "core/endings/tables.h"

namespace classmate {

/// From now on, in place of any others. They are separated as in the PATH, and none means no files.
void useSyzygyFolders(const std::string& folders);

/// The most men in any of the files, or 0.
int mostSyzygyMen();

struct SyzygyVerdict {
    /// For the side to move, with the fifty-move rule.
    TableResult result;
    /// Until the next capture, pawn move or mate, if the winner heads for it.
    int pliesToProgress;
};

/// Nothing if a file is missing, a side may castle, or there is no legal move.
std::optional<SyzygyVerdict> syzygyVerdict(const Position& position);

} // namespace classmate
