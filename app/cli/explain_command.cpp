#include "app/cli/commands.h"
#include "core/formats/causes.h"
#include "core/formats/plain_text.h"
#include "core/formats/read_error.h"
#include "core/wording/gains.h"
#include "core/wording/motifs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace classmate::cli {
namespace {

tl::expected<History, QString> readExplainedLine(std::string_view text) {
    const std::size_t tab = text.find('\t');
    if (tab == std::string_view::npos) {
        return tl::make_unexpected(
            Words::tr("unreadable line: a tab must stand between the FEN and the moves"));
    }
    const auto start = readStart(text.substr(0, tab));
    if (!start) {
        return tl::make_unexpected(start.error());
    }
    Game game(*start);
    NodeId end = NodeId::start;
    text.remove_prefix(tab);
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        const auto move = readMoveAfter(game, end, word);
        if (!move) {
            return tl::make_unexpected(move.error());
        }
        end = game.add(end, *move);
    }
    return game.historyAt(end);
}

QJsonObject explanationOf(const History& line) {
    const Tactic tactic = tacticBehind(line.start(), line.moves());
    QStringList motifs;
    for (const Finding& finding : tactic.findings) {
        motifs << QString::fromStdString(codeOf(finding.motif));
    }
    motifs.removeDuplicates();
    return {{"motifs", QJsonArray::fromStringList(motifs)},
            {"text", tactic.outcome.wins() ? explainTactic(tactic, Mark::Tone::help).text()
                                           : describeOutcome(tactic.outcome)}};
}

/// A bad line gets an answer too, so that answers and lines stay in step.
ExitCode explainEachLine() {
    ExitCode code = ExitCode::success;
    std::size_t number = 0;
    for (std::string text; std::getline(std::cin, text);) {
        ++number;
        std::string_view rest = text;
        dropSpaces(rest);
        if (rest.empty()) {
            continue;
        }
        const auto line = readExplainedLine(rest);
        if (!line) {
            code = refuse(ReadError{number, line.error()}.in("-"));
        }
        const QJsonObject answer =
            line ? explanationOf(*line)
                 : QJsonObject{{"motifs", QJsonArray()}, {"text", ""}, {"error", line.error()}};
        printLine(QJsonDocument(answer).toJson(QJsonDocument::Compact).toStdString());
    }
    return code;
}

} // namespace

Action setUpExplain(CLI::App& command) {
    command.footer(
        Words::tr("Each line of standard input is a FEN, a tab, and moves with spaces between them.")
            .toStdString());
    return explainEachLine;
}

} // namespace classmate::cli
