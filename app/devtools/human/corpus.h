#pragma once

#include "core/rules/history.h"

#include <QString>

#include <functional>

namespace classmate::fitting {

struct RatedGame {
    History history;
    ByColor<int> ratings;
};

/// The games, split so that each stage is fitted on games that the one before never saw.
struct Corpus {
    std::vector<RatedGame> forIntuition;
    std::vector<RatedGame> forJudgement;
    /// No fit looks at these.
    std::vector<RatedGame> forTest;
};

/// Of every twenty games in the file, one is for judgement and one for the test.
tl::expected<Corpus, QString> readCorpus(const QString& path);

/// A person's move, with the game before it.
using DecisionVisitor = std::function<void(const History& before, Move played, int rating)>;

/// Leaves out forced moves, which teach nothing.
void forEachDecision(std::span<const RatedGame> games, const DecisionVisitor& visit);

} // namespace classmate::fitting
