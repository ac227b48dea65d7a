#pragma once

namespace classmate {

/// A game's row in the index. A number is never used twice, not even by an index that is made again.
/// Qt takes no other type for 64 bits.
enum class GameId : long long {};

} // namespace classmate
