#include "app/cli/commands.h"
#include "core/annotation/review_output.h"
#include "core/coach/candidates.h"
#include "core/coach/coach.h"
#include "core/engine/table_search.h"
#include "core/notation/move_writing.h"
#include "core/rules/legal_moves.h"
#include "core/text/refusals.h"
#include "core/wording/comments.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace classmate::cli {
namespace {

struct AnalyseRequest {
    int lines = 3;
    int rating = usualRating;
    std::optional<std::string> move;
};

/// By nodes, so that every machine prints the same.
std::vector<Line> deepLines(Engine& engine, const History& history, int lines, std::vector<Move> only = {}) {
    constexpr std::uint64_t nodesPerLine = 400'000;
    const SearchLimits limits{
        .nodes = nodesPerLine * std::min(lines, 10), .lines = lines, .onlyMoves = std::move(only)};
    return searchWithTables(engine, history, limits).lines;
}

QJsonObject candidateObject(const Comment& comment, const Line& line, double chance) {
    constexpr int mateCentipawns = 10'000;
    const Assessment& move = comment.assessment;
    QJsonArray moves;
    for (const Move each : line.moves) {
        moves.append(QString::fromStdString(toUci(each)));
    }
    return {{"move", moves.first()},
            {"cp", std::clamp(move.forWhite(line.score).value(), -mateCentipawns, mateCentipawns)},
            {"grade", QString::fromUtf8(codeOf(move.grade))},
            {"line", moves},
            {"ideas", toJson(comment)},
            {"text", explainComment(comment, Voice::tried).text()},
            {"people", std::round(chance * 10'000) / 10'000}};
}

ExitCode printCandidates(const Position& position, const AnalyseRequest& request) {
    const History history(position);
    std::optional<Move> asked;
    if (request.move) {
        const auto move = readTypedMove(position, *request.move);
        if (!move) {
            return refuse(explainMoveError(history, *request.move, move.error(), Letters::english).text());
        }
        asked = *move;
    }
    if (countLegalMoves(position) == 0) {
        return ExitCode::success;
    }
    Engine engine;
    std::vector<Line> lines = deepLines(engine, history, request.lines);
    if (asked && std::ranges::none_of(lines, [&](const Line& line) { return line.moves.front() == asked; })) {
        Line line = deepLines(engine, history, 1, {*asked}).front();
        // The first search has found it no better than those.
        line.score = std::min(line.score, lines.back().score);
        lines.push_back(std::move(line));
    }
    const People people(history, request.rating);
    Engine coach(coachEngine);
    for (Line& line : lines) {
        line = checkedLine({coach, Coach::nodes}, history, line);
        const QJsonObject object = candidateObject(commentOnLine(history, lines.front(), line), line,
                                                   people.chanceOf(line.moves.front()));
        printLine(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString());
    }
    return ExitCode::success;
}

} // namespace

Action setUpAnalyse(CLI::App& command) {
    const auto request = std::make_shared<AnalyseRequest>();
    command
        .add_option("--lines", request->lines,
                    Words::tr("How many of the best moves. The default is 3.").toStdString())
        ->check(CLI::Range(1, 256));
    command
        .add_option("--rating", request->rating,
                    Words::tr("The rating of the players whose choices are estimated. The default is 1200.")
                        .toStdString())
        ->check(CLI::Range(1, 4000));
    command.add_option("--move", request->move,
                       Words::tr("One more move to judge, in SAN or UCI form.").toStdString());
    return withPosition(command,
                        [request](const Position& position) { return printCandidates(position, *request); });
}

} // namespace classmate::cli
