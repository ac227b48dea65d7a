#include "app/cli/stored_data.h"
#include "app/console/encoding_option.h"
#include "core/activities/classroom/class_activity.h"
#include "core/classroom/enrolment.h"
#include "core/classroom/roster_reader.h"
#include "core/standings/class_csv.h"

namespace classmate::cli {

namespace {

/// What is too long or is no text stays as it is, for the reader to refuse.
QByteArray decodedList(const QByteArray& bytes, const QByteArray& encoding) {
    const std::string raw = bytes.toStdString();
    std::string text;
    const bool isDecoded = !encoding.isEmpty() && bytes.size() <= largestRoster &&
                           TextDecoder(raw, encoding).append(text, raw, true);
    return isDecoded ? QByteArray::fromStdString(text) : bytes;
}

/// The error is a whole message.
tl::expected<QStringList, QString> namesInList(const QString& path, const QByteArray& encoding) {
    QFile file(path);
    return openInput(file).and_then([&] {
        return readRoster(decodedList(file.read(largestRoster + 1), encoding))
            .map_error([&path](const RosterProblem& problem) {
                return Words::tr("%1: %2").arg(path, problem.message);
            });
    });
}

ExitCode printClass(Session& session) {
    const QByteArray csv = csvForScripts(session.classroom().wholeTable());
    for (const QByteArray& line : csv.chopped(1).split('\n')) {
        printLine(line.toStdString());
    }
    return ExitCode::success;
}

ExitCode addAndPrint(Session& session, const QStringList& names) {
    const auto news = enrol(session.profiles(), applicantsFor(session.profiles(), names));
    if (!news) {
        return refuse(news.error());
    }
    if (!session.data().progress().saveError().isEmpty()) {
        return refuse(session.data().messages().join('\n'));
    }
    printMessage(*news);
    return printClass(session);
}

} // namespace

Action setUpClass(CLI::App& command) {
    const auto data = std::make_shared<StoredData>(command);
    const auto encoding = addEncodingOption(command);
    const auto list = std::make_shared<std::string>();
    const CLI::Option* adding =
        command
            .add_option(
                "--add", *list,
                Words::tr("First make a learner for each new name in this list or CSV file.").toStdString())
            ->type_name("FILE");
    return [=] {
        if (adding->empty()) {
            return data->openExisting([](Session& session, Library& /*library*/, const Profile& /*profile*/) {
                return printClass(session);
            });
        }
        // Before the folder is opened, so that a bad list makes none.
        const auto names = namesInList(QFile::decodeName(list->c_str()), *encoding);
        if (!names) {
            return refuse(names.error());
        }
        return data->open([&names](Session& session, Library& /*library*/, const Profile& /*profile*/) {
            return addAndPrint(session, *names);
        });
    };
}

} // namespace classmate::cli
