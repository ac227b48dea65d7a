#include "app/cli/commands.h"
#include "app/console/encoding_option.h"
#include "core/endings/tables.h"
#include "core/formats/causes.h"
#include "core/formats/input_lines.h"
#include "core/text/plain_text.h"

#include <iostream>

namespace classmate::cli {

namespace {

std::string verdictOn(const Position& position) {
    const auto score = tableScore(position);
    if (!score) {
        return "unknown";
    }
    if (!score->isMate()) {
        return "draw";
    }
    return (score->isMating() ? "win " : "loss ") + std::to_string(std::abs(*score->mateMoves()));
}

/// A bad line gets an answer too, so that answers and lines stay in step.
ExitCode judgeEachEnding(const QByteArray& encoding) {
    QFile input("-");
    if (const auto opened = openInput(input); !opened) {
        return refuse(opened.error());
    }
    ExitCode code = ExitCode::success;
    const auto [fault, assumed] = readLines(input, encoding, [&code](const InputLine& line) {
        if (trimmed(line.text).empty()) {
            return true;
        }
        const auto position =
            line.isCut ? tl::make_unexpected(lineTooLong(maxInputLineBytes)) : readStart(line.text);
        if (!position) {
            code = refuse(ReadError{line.number, position.error()}.in("-"));
        }
        printLine(position ? verdictOn(*position) : "invalid");
        // The program that asks may wait for the answer before it writes the next line.
        return std::cout.flush().good();
    });
    mentionAssumedEncoding("-", assumed);
    return fault ? refuse(fault->in("-")) : code;
}

} // namespace

Action setUpEnding(CLI::App& command) {
    command.footer(Words::tr("Each line of standard input is a FEN.").toStdString());
    return [encoding = addEncodingOption(command)] { return judgeEachEnding(*encoding); };
}

} // namespace classmate::cli
