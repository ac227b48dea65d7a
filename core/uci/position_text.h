#pragma once

#include "core/rules/history.h"
#include "core/uci/tokens.h"

#include <QString>

namespace classmate::uci {

/// The whole "position" command.
std::string positionCommand(const History& history);

/// Reads what follows "position". The error is a sentence.
tl::expected<History, QString> readPosition(Tokens tokens);

} // namespace classmate::uci
