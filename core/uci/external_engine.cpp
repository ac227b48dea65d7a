#include "core/uci/external_engine.h"

#include "core/notation/move_reading.h"
#include "core/rules/legal_moves.h"
#include "core/uci/engine_process.h"
#include "core/uci/go_text.h"
#include "core/uci/info_text.h"
#include "core/uci/position_text.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace classmate {
namespace {

using FailureKind = OpponentFailure::Kind;

std::optional<std::chrono::milliseconds> timeAllowedBy(const SearchLimits& limits) {
    return limits.clock ? std::min(limits.clock->remaining, limits.time.value_or(limits.clock->remaining))
                        : limits.time;
}

bool listsOption(const std::vector<std::string>& names, std::string_view name) {
    return std::ranges::any_of(names, [&](const std::string& each) { return uci::isSameName(each, name); });
}

} // namespace

ExternalEngine::ExternalEngine(EngineProgram program) : program_(std::move(program)) {}
ExternalEngine::~ExternalEngine() = default;

Readiness ExternalEngine::prepare(const std::stop_token& stop) {
    if (process_ && owesMove_) {
        const Answer move = await("bestmove", program_.patience.stop, stop);
        if (!move && move.error().kind == FailureKind::stopped) {
            return tl::unexpected(move.error());
        }
        if (!move) {
            process_.reset();
        }
    }
    owesMove_ = false;
    Readiness readiness = process_ ? Readiness() : launch(stop);
    if (!readiness) {
        process_.reset();
    }
    return readiness;
}

Readiness ExternalEngine::launch(const std::stop_token& stop) {
    process_ = std::make_unique<uci::EngineProcess>(program_.path, program_.arguments);
    name_ = QFileInfo(program_.path).completeBaseName().toStdString();
    optionNames_.clear();
    lines_ = 1;
    process_->send("uci");
    const Answer greeting =
        await("uciok", program_.patience.start, stop, [this](const std::string& line) { learnFrom(line); });
    if (!greeting) {
        const FailureKind kind = greeting.error().kind;
        const bool ran = kind != FailureKind::stopped && kind != FailureKind::cannotStart;
        return failure(ran ? FailureKind::notAnEngine : kind, program_.path.toStdString());
    }
    return setOptions().and_then([&] {
        process_->send("ucinewgame");
        process_->send("isready");
        return await("readyok", program_.patience.ping, stop).map([](const std::string&) {});
    });
}

void ExternalEngine::learnFrom(const std::string& line) {
    constexpr qsizetype longestName = 60;
    uci::Tokens tokens(line);
    const std::string_view kind = tokens.take();
    if (tokens.take() != "name" || tokens.empty()) {
        return;
    }
    if (kind == "id") {
        name_ = QString::fromStdString(tokens.takeUntil()).left(longestName).toStdString();
    } else if (kind == "option") {
        optionNames_.push_back(tokens.takeUntil("type"));
    }
}

Readiness ExternalEngine::setOptions() {
    for (const auto& [name, value] : program_.options) {
        if (!listsOption(optionNames_, name)) {
            return failure(FailureKind::unknownOption, name);
        }
        process_->send("setoption name " + name + " value " + uci::Tokens(value).takeUntil());
    }
    return {};
}

ChoiceResult ExternalEngine::choose(const History& history, std::optional<ClockState> clock,
                                    std::stop_token stop) {
    SearchLimits limits = program_.limits;
    limits.clock = clock;
    if (uci::isEndless(limits)) {
        limits.time = std::chrono::seconds(1);
    }
    // A weakened engine lists several lines, and need not play the first.
    uci::InfoCollector info(history.current(), SearchLimits::allLines);
    const Answer answer =
        search(history, limits, stop, [&](const std::string& line) { info.read(uci::Tokens(line)); });
    if (!answer) {
        return tl::unexpected(answer.error());
    }
    const auto move = readMove(history.current(), *answer);
    if (!move) {
        process_.reset();
        return failure(FailureKind::illegalMove, *answer);
    }
    const std::vector<Line> lines = info.report().lines;
    const auto line = std::ranges::find(lines, *move, [](const Line& each) { return each.moves.front(); });
    return Choice{*move, line == lines.end() ? std::nullopt : std::optional(line->score)};
}

tl::expected<SearchReport, OpponentFailure> ExternalEngine::analyse(const History& history,
                                                                    const SearchLimits& limits,
                                                                    const std::stop_token& stop,
                                                                    const Listener& onProgress) {
    if (countLegalMoves(history.current()) == 0) {
        return SearchReport();
    }
    uci::InfoCollector info(history.current(), std::max(limits.lines, 1));
    const Answer answer = search(history, limits, stop, [&](const std::string& line) {
        if (info.read(uci::Tokens(line)) && onProgress) {
            onProgress(info.report());
        }
    });
    if (!answer && answer.error().kind != FailureKind::stopped) {
        return tl::unexpected(answer.error());
    }
    SearchReport report = info.report();
    report.currentMove.reset();
    return report;
}

ExternalEngine::Answer ExternalEngine::search(const History& history, const SearchLimits& limits,
                                              const std::stop_token& stop, const LineListener& onLine) {
    if (const Readiness readiness = prepare(stop); !readiness) {
        return tl::unexpected(readiness.error());
    }
    const int lines = std::max(1, std::min(limits.lines, countLegalMoves(history.current())));
    if (std::exchange(lines_, lines) != lines && listsOption(optionNames_, "MultiPV")) {
        process_->send("setoption name MultiPV value " + std::to_string(lines));
    }
    process_->send(uci::positionCommand(history));
    process_->send(uci::goCommand(limits));

    // It is not pinged meanwhile, because some engines then read nothing more until their search is over.
    const EnginePatience& patience = program_.patience;
    const auto allowed = timeAllowedBy(limits);
    QDeadlineTimer deadline(allowed ? *allowed + patience.stop : patience.ping);
    Answer answer = await("bestmove", deadline, stop, [&](const std::string& line) {
        deadline = allowed ? deadline : QDeadlineTimer(patience.silence);
        onLine(line);
    });
    if (!answer && (answer.error().kind == FailureKind::silent || stop.stop_requested())) {
        process_->send("stop");
        answer = await("bestmove", patience.stop, stop, onLine);
    }
    owesMove_ = !answer;
    if (!answer && answer.error().kind != FailureKind::stopped) {
        process_.reset();
    }
    return answer;
}

/// Reads up to a line that starts with `word`, and gives the word after that. `onLine` may move the deadline.
ExternalEngine::Answer ExternalEngine::await(std::string_view word, const QDeadlineTimer& deadline,
                                             const std::stop_token& stop, const LineListener& onLine) {
    while (true) {
        Answer line = process_->readLine(deadline, stop);
        if (!line) {
            return line;
        }
        if (uci::Tokens tokens(*line); tokens.take() == word) {
            return std::string(tokens.take());
        }
        if (onLine) {
            onLine(*line);
        }
    }
}

tl::expected<std::string, OpponentFailure> probeEngine(const QString& path, const std::stop_token& stop) {
    ExternalEngine engine(path);
    return engine.prepare(stop).map([&] { return engine.name(); });
}

QString locateEngine(const QString& nameOrPath) {
    for (const QStringList& folders : {QStringList(), QStringList("/usr/games")}) {
        QString path = QStandardPaths::findExecutable(nameOrPath, folders);
        if (!path.isEmpty() && !QFileInfo(nameOrPath).isFile()) {
            return path;
        }
    }
    return nameOrPath;
}

} // namespace classmate
