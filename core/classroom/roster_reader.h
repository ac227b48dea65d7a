#pragma once

#include <QStringList>

#include <tl/expected.hpp>

#include <vector>

namespace classmate {

inline constexpr qsizetype largestRoster = 1'000'000;
inline constexpr int mostLearners = 1'000;

struct RosterProblem {
    /// In whole sentences.
    QString message;
    /// If the list can be read in several ways, the names by each of them.
    std::vector<QStringList> readings;
};

/// One name for each learner, in the order of the list. Each is fit for a profile.
using RosterNames = tl::expected<QStringList, RosterProblem>;

/// Reads a list of names that was typed, or that a spreadsheet has copied or saved as text.
RosterNames readRoster(const QByteArray& bytes);
RosterNames readRosterFile(const QString& path);

/// Without its number in a list or its e-mail address, and "Smith, Anna" as "Anna Smith".
QString spokenName(const QString& cell);

} // namespace classmate
