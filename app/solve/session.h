#pragma once

#include "app/solve/report.h"
#include "app/solve/watch.h"
#include "core/problems/chest_reader.h"
#include "core/problems/epd.h"

namespace classmate::solve {

/// Does the jobs of one file, and prints what comes of them.
class Session {
public:
    Session(const Options& options, QString fileName) : options_(options), fileName_(std::move(fileName)) {}

    ExitCode run(QIODevice& input);

private:
    /// A solver that stops when its watch says so.
    struct Work {
        Work(solver::Job job, const Options& options);
        solver::Answer solve(const Position& position, int depth);

        Watch watch;
        solver::Solver prover;
    };

    void takeNative(const std::optional<ChestReader::Result>& result);
    void doNative(const solver::Problem& problem, ChestLanguage language, std::optional<Move> after);

    void takeEpd(const InputLine& line);
    void doEpd(const EpdRecord& record, EpdClaim claim, std::size_t line, std::optional<Move> after);

    void printCheck(const Position& position, std::string_view prefix) const;
    void printJson(const JsonJob& job) const;
    /// With --json, nothing else goes to standard output.
    void print(const ReportLines& lines, std::string_view prefix = {}) const;
    void refuse(const ReadError& error);
    [[nodiscard]] bool goesOn() const;

    const Options& options_;
    QString fileName_;
    bool sawBadInput_ = false;
};

} // namespace classmate::solve
