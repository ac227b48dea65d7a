#include "app/desktop/arguments.h"

#include "core/formats/text_source.h"
#include "core/text/position_errors.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <QCommandLineParser>
#include <QDir>
#include <QStandardPaths>

#include <iostream>

namespace classmate::desktop {
namespace {

constexpr int badInput = 1;
constexpr int wrongCommandLine = 2;

tl::unexpected<int> leaveWith(int exitCode, const QString& text) {
    (exitCode == 0 ? std::cout : std::cerr) << forTerminal(text.trimmed().toStdString()) << '\n';
    return tl::unexpected(exitCode);
}

/// It is held in memory, and may have to go to another copy, so it is limited where a file is not.
tl::expected<QString, int> readStandardInput() {
    QFile input;
    TextSource source(input);
    const std::string_view bytes =
        input.open(stdin, QIODevice::ReadOnly) ? source.ahead(limits::recordBytes + 1) : "";
    if (bytes.size() > limits::recordBytes) {
        return leaveWith(
            badInput, Words::tr("Standard input holds more than %L1 bytes. Save it as a file, and open that.")
                          .arg(limits::recordBytes));
    }
    QString text = QString::fromUtf8(bytes);
    if (text.trimmed().isEmpty() || source.isCutShort()) {
        return leaveWith(badInput, Words::tr("Standard input must hold a game or a position, as text."));
    }
    return text;
}

/// QApplication acts on these, but the command line is checked before there is one.
void admitQtOptions(QCommandLineParser& parser) {
    const auto admit = [&parser](const char* name, const QString& valueName) {
        QCommandLineOption option(name, {}, valueName);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    };
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const char* name : {"session", "platform", "platformpluginpath", "platformtheme", "plugin", "style",
                             "stylesheet", "qwindowgeometry", "qwindowicon", "qwindowtitle", "display",
                             "geometry", "icon", "title", "name", "visual"}) {
        admit(name, "VALUE");
    }
    for (const char* name : {"reverse", "widgetcount", "testability", "nograb", "dograb"}) {
        admit(name, {});
    }
}

} // namespace

tl::expected<Arguments, int> parseArguments(const QStringList& words) {
    const QStringList pages{"today",    "learn",   "play",  "puzzles", "games",
                            "openings", "analyse", "solve", "class",   "progress"};
    QCommandLineParser parser;
    parser.setApplicationDescription(Words::tr("A chess teacher that says why."));
    parser.addPositionalArgument(
        "FILE", Words::tr("A game file to open for review, a lesson file, homework, a result or a backup."),
        "[FILE]");
    parser.addOptions({
        {"fen", Words::tr("Start a game from this position."), "FEN"},
        {"page", Words::tr("Open this page: %1.").arg(pages.join(", ")), "PAGE"},
        {"language", Words::tr("Use this language, such as en."), "CODE"},
        {"data-dir", Words::tr("Keep the games and settings in this folder."), "DIR"},
        {{"h", "help"}, Words::tr("Show this help.")},
        {"version", Words::tr("Show the version.")},
    });
    admitQtOptions(parser);
    if (!parser.parse(words)) {
        return leaveWith(wrongCommandLine, parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return leaveWith(0, parser.isSet("help") ? parser.helpText() : "classmate " CLASSMATE_VERSION);
    }
    if (parser.positionalArguments().size() > 1) {
        return leaveWith(wrongCommandLine, Words::tr("Only one file can be opened at a time."));
    }
    if (parser.isSet("page") && !pages.contains(parser.value("page"))) {
        return leaveWith(wrongCommandLine,
                         Words::tr("There is no page named “%1”.").arg(parser.value("page")));
    }

    const QString usualFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    Arguments arguments{.file = parser.positionalArguments().value(0),
                        .page = parser.value("page"),
                        .language = parser.value("language"),
                        .dataFolder = parser.isSet("data-dir") ? QDir(parser.value("data-dir")).absolutePath()
                                                               : usualFolder,
                        .namesStyle = parser.isSet("style")};
    if (parser.isSet("fen")) {
        const auto position = parseFen(parser.value("fen").toStdString());
        if (!position) {
            return leaveWith(badInput, Words::tr("Invalid position: %1").arg(describe(position.error())));
        }
        arguments.position = *position;
    }
    if (arguments.file == "-") {
        return readStandardInput().map([&arguments](const QString& text) {
            arguments.file.clear();
            arguments.text = text;
            return arguments;
        });
    }
    return arguments;
}

} // namespace classmate::desktop
