// Jobs in EPD, each of which gives a line of EPD if it is solved.

#include "app/solve/session.h"
#include "core/notation/move_writing.h"
#include "core/problems/stated_position.h"

namespace classmate::solve {
namespace {

std::string joined(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
        text += (text.empty() ? "" : " ") + word;
    }
    return text;
}

/// The record with what has been proved in place of what was claimed.
EpdRecord withProof(EpdRecord record, solver::Solver& prover, solver::Answer answer, bool isLoss) {
    constexpr std::array<std::string_view, 8> ours{"acn", "acs", "am", "bm", "ce", "dm", "pm", "pv"};
    auto& operations = record.operations;
    std::erase_if(operations,
                  [&](const auto& operation) { return std::ranges::count(ours, operation.opcode) > 0; });
    operations.push_back({"ce", std::to_string(isLoss ? (2 * answer.depth) - epdMateScore
                                                      : epdMateScore + 1 - (2 * answer.depth))});
    if (!isLoss) {
        operations.push_back({"dm", std::to_string(answer.depth)});
    }
    if (answer.keys.empty()) {
        return record;
    }
    Position position = record.position;
    const auto sanOf = [&](Move move) { return toSan(position, move); };
    std::ranges::sort(answer.keys, {}, sanOf);
    std::vector<std::string> words;
    std::ranges::transform(answer.keys, std::back_inserter(words), sanOf);
    operations.push_back({"bm", joined(words)});
    operations.push_back({"pm", words.front()});

    const std::vector<Move> line =
        (isLoss ? solver::lineOfLoss : solver::mainLine)(prover, position, answer.keys.front(), answer.depth);
    words.clear();
    for (const Move move : line) {
        words.push_back(sanOf(move));
        position.make(move);
    }
    operations.push_back({"pv", prover.isStopped() ? words.front() : joined(words)});
    return record;
}

std::string stoppedLossText(const solver::Answer& answer, EpdClaim claim, int mateDepth) {
    const std::string noMate =
        claim.kind == EpdClaim::Kind::either ? "has no mate in " + std::to_string(mateDepth) + ", and " : "";
    return "Stopped. Proved so far: the side to move " + noMate + "is not mated in " +
           std::to_string(answer.depth) + '.';
}

EpdRecord afterMove(EpdRecord record, Move move) {
    const std::string id = record.id();
    std::erase_if(record.operations, [](const auto& operation) { return operation.opcode == "id"; });
    record.operations.push_back(
        {"id", '"' + id + (id.empty() ? "" : " ") + toSan(record.position, move) + '"'});
    record.position.make(move);
    return record;
}

} // namespace

void Session::takeEpd(const InputLine& line) {
    if (line.text.empty() || line.text.front() == '#') {
        return;
    }
    if (line.text.front() == '%' || line.text.front() == ';') {
        print({std::string(line.text)});
        return;
    }
    const auto record = readEpd(line);
    if (!record) {
        refuse(record.error());
        return;
    }
    EpdClaim claim = claimOf(*record);
    if (options_.onlyChecks) {
        printCheck(record->position, "% " + toEpdFields(record->position) + ": ");
    } else if (!options_.triesEachMove) {
        doEpd(*record, claim, line.number, std::nullopt);
    } else {
        // One move on, the side that was lost is the one to be mated.
        claim.kind = claim.kind == EpdClaim::Kind::isMated ? EpdClaim::Kind::mates : claim.kind;
        for (const Move move : legalMoves(record->position)) {
            if (goesOn()) {
                doEpd(afterMove(*record, move), claim, line.number, move);
            }
        }
    }
}

void Session::doEpd(const EpdRecord& record, EpdClaim claim, std::size_t line, std::optional<Move> after) {
    using Outcome = solver::Answer::Outcome;
    const Position& position = record.position;
    const int depth =
        options_.forcedDepth.value_or(claim.depth.value_or(options_.defaultDepth.value_or(defaultEpdDepth)));
    Work work({}, options_);
    bool isLoss = claim.kind == EpdClaim::Kind::isMated;
    solver::Answer answer = isLoss ? proveLoss(work.prover, position, depth) : work.solve(position, depth);
    if (claim.kind == EpdClaim::Kind::either && answer.outcome == Outcome::none) {
        if (const solver::Answer loss = proveLoss(work.prover, position, depth - 1);
            loss.outcome != Outcome::none) {
            answer = loss;
            isLoss = true;
        }
    }
    answer.nodes = work.prover.nodes();
    const double seconds = work.watch.seconds();
    work.watch.endProgress();
    if (options_.isJson) {
        printJson({position, {}, answer, seconds, after, isLoss});
    } else if (answer.isSolved()) {
        EpdRecord proved = withProof(record, work.prover, answer, isLoss);
        if (!options_.omitsStats) {
            proved.operations.push_back({"acn", std::to_string(answer.nodes)});
            proved.operations.push_back({"acs", std::to_string(std::lround(seconds))});
        }
        print({toEpd(proved)});
    } else if (answer.outcome == Outcome::stopped) {
        const std::string proved = isLoss ? stoppedLossText(answer, claim, depth)
                                          : joined(answerLines(position, answer, ChestLanguage::english));
        printMessage(ReadError{line, QString::fromStdString(proved).simplified()}.in(fileName_));
    }
    if (!options_.isJson && !isLoss) {
        print(detailLines(work.prover, position, answer, options_, ChestLanguage::english), "% ");
    }
}

} // namespace classmate::solve
