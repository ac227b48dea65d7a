#include "core/activities/openings/repertoire_exchange.h"

#include "core/activities/openings/own_openings.h"
#include "core/repertoire/repertoire_file.h"
#include "core/repertoire/usual_lines.h"
#include "core/starters/starters.h"
#include "core/storage/game_file.h"

#include <QBuffer>

namespace classmate {

namespace {

Notice nothingAddedNotice(const QString& cause) {
    return {Notice::Kind::problem, {Words::tr("Nothing was added"), cause}};
}

QStringList remarksOn(const RepertoireReading& reading) {
    QStringList remarks;
    if (reading.refused > 0) {
        remarks << Words::tr("%n game(s) could not be read.", nullptr, reading.refused) << reading.cause;
    }
    if (reading.merge.unconnected > 0) {
        remarks << Words::tr("%n chapter(s) start from a position that none of your lines reaches. Play the "
                             "moves that lead there, and import the file again.",
                             nullptr, reading.merge.unconnected);
    }
    if (reading.merge.isCut) {
        remarks << Words::tr("Lines were cut short at a pass, or after move %1.")
                       .arg(Repertoire::longestLine / 2);
    }
    if (!reading.assumedEncoding.isEmpty()) {
        remarks << Words::tr("The file is not Unicode, so %1 was assumed.").arg(reading.assumedEncoding);
    }
    return remarks;
}

} // namespace

RepertoireExchange::RepertoireExchange(DataFolder folder, const Profiles& profiles, RepertoireEditor& editor)
    : folder_(std::move(folder)), profiles_(profiles), editor_(editor) {
    connect(&profiles, &Profiles::switched, &worker_, &Worker::cancel);
}

void RepertoireExchange::importFile(const QString& path) {
    read(QFileInfo(path).fileName(), [path] { return std::make_unique<QFile>(path); });
}

void RepertoireExchange::importText(const QString& text) {
    if (const QString line = text.trimmed(); line.startsWith("http") && !line.contains('\n')) {
        emit told(nothingAddedNotice(tr("That is a web address, and Classmate works offline. Download the "
                                        "study as PGN, and import that.")));
        return;
    }
    read(tr("The pasted text"), [bytes = text.toUtf8()] {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(bytes);
        return buffer;
    });
}

void RepertoireExchange::read(const QString& name,
                              const std::function<std::unique_ptr<QIODevice>()>& makeSource) {
    start([this, name, makeSource, repertoire = editor_.repertoire()](const Worker::Job& job) {
        const auto source = makeSource();
        if (!source->open(QIODevice::ReadOnly)) {
            job.reply([this, name, cause = source->errorString()] {
                emit told(nothingAddedNotice(Words::tr("%1 cannot be opened: %2").arg(name, cause)));
            });
            return;
        }
        RepertoireReading reading = readIntoRepertoire(*repertoire, *source, name, job.stop());
        // Its notes together may be more than a file can hold.
        reading.isTooLarge = reading.isTooLarge || !parseGame(pgnOf(reading.repertoire.tree()));
        job.reply([this, reading = std::move(reading)] { take(reading); });
    });
}

void RepertoireExchange::take(const RepertoireReading& reading) {
    if (reading.isTooLarge) {
        emit told(overflowNotice());
    } else {
        add(reading.repertoire.side(), reading.repertoire.tree(), remarksOn(reading));
    }
}

void RepertoireExchange::importOwnGames() {
    start([this, repertoire = editor_.repertoire(),
           order = OwnGamesOrder(profiles_.record())](const Worker::Job& job) {
        // Older ones show what the learner used to play.
        constexpr std::size_t newest = 200;
        const Color side = repertoire->side();
        std::vector<History> games;
        forEachOwnGame(
            folder_, order, job.stop(), [side](const OwnGame& own) { return own.side == side; },
            [&games](const OwnGame& /*own*/, const Game& game) {
                games.push_back(game.historyAt(game.last()));
                return games.size() < newest;
            });
        job.reply([this, side, hasGames = !games.empty(), lines = usualLinesIn(games, *repertoire)] {
            if (hasGames) {
                add(side, lines);
            } else {
                emit told(
                    nothingAddedNotice(tr("You have no finished game with this colour yet. Play one, or "
                                          "import yours on the Games page.")));
            }
        });
    });
}

void RepertoireExchange::importStarter() {
    add(editor_.side(), starterRepertoire(editor_.side()));
}

void RepertoireExchange::add(Color side, const Game& lines, const QStringList& remarks) {
    const auto added = editor_.add(side, lines);
    if (!added) {
        return;
    }
    if (*added > 0) {
        emit told({Notice::Kind::coach,
                   {tr("Your repertoire has grown"),
                    tr("It has %n new move(s).", nullptr, static_cast<int>(*added))},
                   remarks.join(' ')});
    } else if (remarks.isEmpty()) {
        emit told(
            {Notice::Kind::coach, {tr("No new moves"), tr("Your repertoire has all of these already.")}});
    } else {
        emit told({Notice::Kind::problem, {tr("No new moves"), remarks.join(' ')}});
    }
}

void RepertoireExchange::exportTo(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const Stored written = writeAtomically(path, pgnOf(editor_.repertoire()->tree()));
    emit told(written ? Notice{Notice::Kind::coach, {tr("Exported"), tr("%1 is ready.").arg(name)}}
                      : Notice{Notice::Kind::problem,
                               {tr("The export failed"),
                                tr("%1 could not be written: %2").arg(name, written.error())}});
}

void RepertoireExchange::start(Worker::Work work) {
    emit told({Notice::Kind::coach, {tr("One moment…")}});
    worker_.start(std::move(work));
}

Notice overflowNotice() {
    return nothingAddedNotice(
        Words::tr("A repertoire has room for %L1 moves with their notes, and a line ends at move %2.")
            .arg(Repertoire::mostMoves)
            .arg(Repertoire::longestLine / 2));
}

} // namespace classmate
