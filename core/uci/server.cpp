#include "core/uci/server.h"

#include "core/engine/table_search.h"
#include "core/notation/move_writing.h"
#include "core/opponents/classic.h"
#include "core/opponents/full_strength.h"
#include "core/opponents/greedy.h"
#include "core/opponents/rated_player.h"
#include "core/players/player_words.h"
#include "core/rules/legal_moves.h"
#include "core/text/words.h"
#include "core/uci/info_text.h"
#include "core/uci/mate_search.h"

#include <condition_variable>

namespace classmate::uci {
namespace {

void waitFor(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
}

} // namespace

Server::Server(std::string name, std::uint64_t seed, Output output)
    : name_(std::move(name)), output_(std::move(output)), seeds_(seed) {}

Server::~Server() {
    finishSearch();
}

bool Server::handle(std::string_view line) {
    if (line.size() > maxLineBytes) {
        if (Tokens(line).peek() == "position") {
            finishSearch();
            isPositionRefused_ = true;
        }
        remark(Words::tr("The line is longer than %1 bytes.").arg(maxLineBytes));
        return true;
    }
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    Tokens tokens(line.substr(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
    const bool isBlank = tokens.empty();
    // The protocol asks an engine to skip words that it does not know, and to read on.
    while (!tokens.empty()) {
        const std::string_view word = tokens.take();
        if (obey(word, tokens)) {
            return word != "quit";
        }
    }
    if (!isBlank) {
        remark(Words::tr("“%1” is not a UCI command.").arg(excerptOf(Tokens(line).takeUntil())));
    }
    return true;
}

bool Server::obey(std::string_view command, Tokens rest) {
    if (command == "uci") {
        introduce();
    } else if (command == "isready") {
        say("readyok");
    } else if (command == "setoption") {
        setOption(rest);
    } else if (command == "ucinewgame") {
        startGame();
    } else if (command == "position") {
        setPosition(rest);
    } else if (command == "go") {
        startSearch(rest);
    } else if (command == "stop" || command == "ponderhit" || command == "quit") {
        searcher_ = {};
    } else {
        return command == "debug" || command == "register";
    }
    return true;
}

void Server::introduce() {
    say("id name " + name_);
    say("id author the Classmate project");
    for (const std::string& line : ServerOptions::declarations()) {
        say(line);
    }
    say("uciok");
}

void Server::setOption(Tokens tokens) {
    finishSearch();
    ServerOptions wanted = options_;
    if (const auto result = wanted.set(tokens); !result) {
        remark(result.error());
        return;
    }
    try {
        if (wanted.hash != options_.hash || wanted.threads != options_.threads) {
            engine_ = Engine({wanted.hash, wanted.threads});
        }
        options_ = wanted;
    } catch (const std::bad_alloc&) {
        remark(Words::tr("There is not enough memory for that, so the option stays as it was."));
    }
}

void Server::setPosition(Tokens tokens) {
    finishSearch();
    auto history = readPosition(tokens);
    isPositionRefused_ = !history;
    if (history) {
        history_ = std::move(*history);
    } else {
        remark(Words::tr("The position is refused. %1").arg(history.error()));
    }
}

void Server::startGame() {
    finishSearch();
    engine_.clear();
    gameSeed_ = seeds_.next();
}

void Server::startSearch(Tokens tokens) {
    finishSearch();
    const Go go = readGo(tokens, history_.current());
    const bool isFullStrength = options_.style == ServerOptions::byLevel && !options_.ratingAim();
    isSearchEndless_ = go.awaitsStop || (isFullStrength && !go.mateMoves && isEndless(go.limits));
    searcher_ = std::jthread([this, go](const std::stop_token& stop) {
        const std::optional<Move> move = think(go, stop);
        if (go.awaitsStop) {
            waitFor(stop);
        }
        say("bestmove " + toUci(move.value_or(Move::null())));
    });
}

void Server::finishSearch() {
    if (isSearchEndless_) {
        searcher_.request_stop();
    }
    if (searcher_.joinable()) {
        searcher_.join();
    }
}

std::optional<Move> Server::think(const Go& go, const std::stop_token& stop) {
    if (isPositionRefused_) {
        remark(Words::tr("There is no move, because the last position was refused."));
        return std::nullopt;
    }
    const SearchLimits& limits = go.limits;
    const Position& position = history_.current();
    if (countLegalMoves(position) == 0) {
        say(position.inCheck() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
        return std::nullopt;
    }
    if (go.mateMoves) {
        return seekMate(*go.mateMoves, limits, stop);
    }
    // Only the full search can be held to some of the moves. Greedy and the levels are too quick to stop.
    if (limits.onlyMoves.empty()) {
        if (options_.style == ServerOptions::greedy) {
            return announce(*Greedy(seed()).choose(history_, limits.clock, {}));
        }
        if (options_.style == ServerOptions::classic) {
            return announce(Classic(options_.classicDepth, seed()).search(history_, limits, stop));
        }
        if (const std::optional<int> rating = options_.ratingAim()) {
            return announce(*RatedPlayer(*rating, seed()).choose(history_, limits.clock, {}));
        }
    }
    return searchFully(limits, stop);
}

std::optional<Move> Server::seekMate(int moves, SearchLimits limits, const std::stop_token& stop) {
    limits.lines = options_.lines;
    const MateSearch found =
        searchForMate(history_.current(), moves, limits, {options_.hash, options_.threads}, stop);
    if (found.report.bestMove()) {
        print(found.report);
        return found.report.bestMove();
    }
    if (found.provesNone) {
        remark(Words::tr("There is no forced mate within that many moves."));
    }
    // The protocol still wants a move, and a short search gives a sensible one.
    limits.depth = limits.depth.value_or(8);
    if (limits.time) {
        *limits.time -= std::min(*limits.time, found.report.elapsed);
    }
    if (limits.nodes) {
        *limits.nodes -= std::min(*limits.nodes - 1, found.report.nodes);
    }
    return searchFully(std::move(limits), stop);
}

std::optional<Move> Server::searchFully(SearchLimits limits, const std::stop_token& stop) {
    // A search against time is for a game. Any other is for analysis, which wants the best move.
    if (seed() && (limits.clock || limits.time) && options_.lines == 1 && isEarlyOpening(history_)) {
        return announce(chooseOpeningMove(engine_, history_, std::move(limits), *seed(), stop));
    }
    limits.lines = options_.lines;
    int printedDepth = 0;
    const SearchReport report =
        searchWithTables(engine_, history_, limits, stop, [&](const SearchReport& progress) {
            if (std::exchange(printedDepth, progress.depth) < progress.depth) {
                print(progress);
            }
        });
    print(report);
    return report.bestMove();
}

void Server::print(const SearchReport& report) {
    for (const std::string& line : infoLines(report)) {
        say(line);
    }
}

Move Server::announce(const Choice& choice) {
    if (choice.rule) {
        remark(describe(*choice.rule));
    }
    if (choice.score) {
        say("info depth 1 score " + scoreWords(*choice.score) + " pv " + toUci(choice.move));
    }
    return choice.move;
}

std::optional<std::uint64_t> Server::seed() const {
    if (options_.variety == 0) {
        return std::nullopt;
    }
    return options_.seed == ServerOptions::freshSeed ? gameSeed_ : options_.seed;
}

void Server::say(const std::string& line) {
    const std::scoped_lock lock(outputMutex_);
    output_(line);
}

void Server::remark(const QString& sentence) {
    say("info string " + sentence.toStdString());
}

} // namespace classmate::uci
