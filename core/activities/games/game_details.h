#pragma once

#include "core/game/game.h"

#include <QString>

#include <tl/expected.hpp>

// What stands at the head of a scoresheet, as a person reads and types it. Each error is in whole sentences.
namespace classmate {

enum class Detail : std::uint8_t { white, black, date, event, title };

inline constexpr std::array allDetails{Detail::white, Detail::black, Detail::date, Detail::event,
                                       Detail::title};

/// Empty if it is not known. A date is such as "2026-03-14", "2026-03" or "2026".
QString detailOf(const Game& game, Detail detail);

/// An empty text makes it unknown.
tl::expected<Game, QString> withDetail(Game game, Detail detail, const QString& text);

/// Refuses one that the last position contradicts.
tl::expected<Game, QString> withResult(Game game, Result result);

/// How the main line ends, if no players could have agreed otherwise: in mate or stalemate.
std::optional<Outcome> forcedOutcomeOf(const Game& game);

} // namespace classmate
