#pragma once

#include "app/solve/options.h"
#include "core/problems/chest_language.h"

// The parts of a report. Scripts read CHEST's, so they are in its words and are not translated.
namespace classmate::solve {

using ReportLines = std::vector<std::string>;

ReportLines boardLines(const Position& position, ChestLanguage language);
std::string analysingLine(const solver::Problem& problem);
ReportLines answerLines(const Position& position, const solver::Answer& answer, ChestLanguage language);
std::string timeLine(std::string_view label, double seconds);

/// The refutation table and the solution tree, as far as the options ask for them.
ReportLines detailLines(solver::Solver& prover, const Position& position, const solver::Answer& answer,
                        const Options& options, ChestLanguage language);

struct JsonJob {
    const Position& position;
    solver::Job job;
    const solver::Answer& answer;
    double seconds;
    /// With -x, the move that led to the position.
    std::optional<Move> after;
    /// The answer is about the side to move being mated.
    bool isLoss = false;
};

std::string jsonLine(const JsonJob& job, const Options& options);

} // namespace classmate::solve
