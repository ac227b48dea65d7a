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
    /// From elsewhere, and so many that intuition sees each only once, before all others.
    std::vector<RatedGame> forGrounding;
    std::vector<RatedGame> forIntuition;
    std::vector<RatedGame> forJudgement;
    /// No fit looks at these.
    std::vector<RatedGame> forTest;
};

/// Of every twenty games in the file, one is for judgement and one for the test.
tl::expected<Corpus, QString> readCorpus(const QString& path);

/// The first so many games of the file that are not bullet, and that the corpus has not set aside.
tl::expected<std::vector<RatedGame>, QString> readGrounding(const QString& path, std::size_t most,
                                                            const Corpus& corpus);

/// A person's move, with the game before it.
using DecisionVisitor = std::function<void(const History& before, Move played, int rating)>;

/// Leaves out forced moves, which teach nothing.
void forEachDecision(std::span<const RatedGame> games, const DecisionVisitor& visit);

} // namespace classmate::fitting
