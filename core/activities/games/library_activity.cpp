#include "core/activities/games/library_activity.h"

#include "core/library/chapter_order.h"
#include "core/library/folder_index.h"
#include "core/library/game_store.h"
#include "core/storage/collections.h"

#include <QSaveFile>

namespace classmate {
namespace {

using Message = LibraryActivity::Message;

Message messageOr(const Stored& outcome, Message success) {
    return outcome ? std::move(success)
                   : Message{Words::tr("That could not be done: %1").arg(outcome.error()), true};
}

QString describeImport(const QString& name, const ImportReport& report) {
    QStringList sentences;
    if (report.wasStopped) {
        sentences << Words::tr("The import was stopped.");
    }
    sentences << (report.added > 0 ? Words::tr("%n game(s) came in from “%1”.", nullptr, report.added)
                                   : Words::tr("No new game came in from “%1”."))
                     .arg(name);
    if (report.duplicates > 0) {
        sentences << Words::tr("The library already had %n game(s).", nullptr, report.duplicates);
    }
    if (report.refused > 0) {
        sentences << Words::tr("%n game(s) could not be read.", nullptr, report.refused);
    }
    if (!report.assumedEncoding.isEmpty()) {
        sentences << Words::tr("The file is not Unicode, so %1 was assumed. If letters look wrong, choose "
                               "another encoding.")
                         .arg(report.assumedEncoding);
    }
    if (!report.failure.isEmpty()) {
        sentences << Words::tr("The import failed: %1").arg(report.failure);
    }
    return sentences.join(' ');
}

/// A line for each game that was refused, with its place and cause.
QStringList describeFaults(const QString& name, const ImportReport& report) {
    QStringList lines;
    for (const ReadError& fault : report.faults) {
        lines << Words::tr("%1, line %2: %3").arg(name, QString::number(fault.line), fault.cause);
    }
    if (const int more = report.refused - static_cast<int>(report.faults.size()); more > 0) {
        lines << Words::tr("“classmate-cli replay” lists the other %n fault(s).", nullptr, more);
    }
    return lines;
}

tl::expected<int, QString> exportToFile(Library& library, std::span<const GameId> games, const QString& path,
                                        const std::stop_token& stop) {
    QSaveFile file(path);
    const auto checked = [&file](bool isDone) {
        return isDone ? Stored() : tl::make_unexpected(file.errorString());
    };
    return checked(file.open(QIODevice::WriteOnly))
        .and_then([&] { return exportGames(library, games, file, stop); })
        .and_then(
            [&](int count) { return checked(file.flush() && file.commit()).map([count] { return count; }); });
}

} // namespace

LibraryActivity::LibraryActivity(DataFolder folder, const Profiles& profiles)
    : folder_(std::move(folder)), filter_{.profile = profiles.current().id}, names_(profiles),
      imports_(folder_) {
    connect(&imports_, &ImportQueue::imported, this, &LibraryActivity::receive);
    connect(&names_, &PlayerNames::namesChanged, this, &LibraryActivity::list);
}

void LibraryActivity::reindex() {
    needsIndex_ = true;
    list();
}

void LibraryActivity::setFilter(const GameFilter& filter) {
    filter_ = filter;
    list();
}

void LibraryActivity::list() {
    isUpToDate_ = false;
    lister_.start(
        [this, filter = filter_, names = names_.all(), indexes = needsIndex_](const Worker::Job& job) {
            Library library(folder_);
            const Stored indexed = indexes ? indexFolder(library, job.stop()) : Stored();
            FilterChoices choices;
            const auto found = withSoundIndex(library, [&] {
                choices = indexes ? filterChoicesOf(library) : choices;
                return findGames(library, filter, names).map([&](std::vector<GameId> games) {
                    return withChaptersInOrder(library, filter, std::move(games));
                });
            });
            job.reply([this, indexes, indexed, choices, found] {
                needsIndex_ = false;
                isUpToDate_ = true;
                choices_ = indexes ? choices : choices_;
                games_ = found.value_or(std::vector<GameId>());
                entries_.forget();
                if (!found || !indexed) {
                    tell({tr("The list of games could not be made: %1")
                              .arg(found ? indexed.error() : found.error()),
                          true});
                }
                emit listed();
            });
        });
}

const GameEntry& LibraryActivity::entryAt(int row) const {
    return entries_.of(games_.at(row), names_.all(), filter_.profile);
}

std::size_t LibraryActivity::pliesToSought(GameId id) const {
    const auto sought = positionSought(filter_.search);
    if (!sought || !sought->has_value()) {
        return 0;
    }
    return loadGame(entries_.library(), id)
        .map([&sought](const StoredGame& stored) {
            const History line = stored.game.historyAt(stored.game.last());
            const auto first = std::ranges::find_if(
                line.positions(), [&sought](const Position& each) { return each.repeats(sought->value()); });
            return first == line.positions().end()
                       ? 0
                       : static_cast<std::size_t>(first - line.positions().begin());
        })
        .value_or(0);
}

void LibraryActivity::openFile(const QString& path) {
    const QFileInfo file(path);
    const ImportQueue::Source source{
        .name = file.fileName(), .path = file.absoluteFilePath(), .profile = filter_.profile};
    if (file.suffix() != "pgn" || !file.isFile() || file.dir() != QDir(folder_.path(gamesFolder))) {
        imports_.add(source);
        return;
    }
    opener_.start([this, source](const Worker::Job& job) {
        Library library(folder_);
        const QString name = gamesFolder + ('/' + source.name);
        const QVariant id = withSoundIndex(library, [&] {
            indexFile(library, name);
            return library.index().value("SELECT min(games.id) FROM games JOIN files ON files.id = file "
                                         "WHERE name = ? AND ? IN (profile, white_profile, black_profile)",
                                         {name, source.profile});
        });
        // Another learner's game comes as a copy, so that theirs stays as it is.
        job.reply([this, source, id] { id.isNull() ? imports_.add(source) : emit openWanted(gameIdOf(id)); });
    });
}

void LibraryActivity::importText(const QString& text) {
    const QString line = text.trimmed();
    if (line.isEmpty()) {
        tell({tr("There is nothing to paste. Copy a game (PGN) or a position (FEN) first."), true});
    } else if (line.startsWith("http") && !line.contains('\n')) {
        tell({tr("That is a web address, and Classmate works offline. Download the game as PGN, and import "
                 "that."),
              true});
    } else {
        imports_.add({.name = pastedCollection, .text = text.toUtf8(), .profile = filter_.profile});
    }
}

void LibraryActivity::importCorrected(const Game& game) {
    imports_.add({.name = mendedCollection_, .text = pgnOf(game), .profile = filter_.profile});
}

void LibraryActivity::reimport(const QByteArray& encoding) {
    ImportQueue::Source source = lastSource_;
    source.encoding = encoding;
    addChore(
        [report = std::exchange(lastReport_, {})](Library& library, const std::stop_token& /*stop*/) {
            return messageOr(undoImport(library, report), {});
        },
        [this, source] { imports_.add(source); });
}

void LibraryActivity::offerCorrection() {
    message_.offers.clear();
    if (!mendable_.empty()) {
        message_.offers.push_back(
            {"correctGame", tr("Correct the game at line %1").arg(mendable_.front().second.line), [this] {
                 const auto [collection, fault] = mendable_.front();
                 mendable_.pop_front();
                 mendedCollection_ = collection;
                 offerCorrection();
                 emit correctionWanted(fault);
             }});
    }
    emit messageChanged();
}

void LibraryActivity::receive(const ImportQueue::Source& source, const ImportReport& report, bool isLast) {
    const QString& name = source.name;
    const QString title = titleOfCollection(name);
    // A corrected game leaves the others of its file on offer.
    if (!importsSoFar_ && (!source.path.isEmpty() || name != mendedCollection_)) {
        mendable_.clear();
    }
    for (const ReadError& fault : report.faults) {
        if (fault.partial) {
            mendable_.emplace_back(name, fault);
        }
    }
    const bool isAlone = !importsSoFar_ && isLast;
    Message message = importsSoFar_.value_or(Message());
    message.isProblem = message.isProblem || report.refused > 0 || !report.failure.isEmpty();
    if (isAlone) {
        message.text = describeImport(title, report);
    } else {
        message.text = tr("Here is what came of each file.");
        message.details << describeImport(title, report);
    }
    if (!source.encoding.isEmpty()) {
        message.text +=
            ' ' + tr("The earlier reading is in the bin, except any game in which you have written notes.");
    }
    message.details << describeFaults(title, report);
    if (const QByteArray encoding = source.encoding + report.assumedEncoding; !encoding.isEmpty()) {
        message.encoding = encoding;
        lastSource_ = source;
        lastReport_ = report;
    }
    importsSoFar_ = isLast ? std::nullopt : std::optional(message);
    message_ = message;
    offerCorrection();

    const bool isOneGame = isAlone && report.first && report.added + report.duplicates == 1 &&
                           !message.isProblem && !report.wasStopped && report.assumedEncoding.isEmpty();
    filter_ = {.profile = filter_.profile, .order = filter_.order};
    if (const auto collection = collectionNamed(entries_.library(), name);
        collection && isAlone && !isOneGame && report.first) {
        filter_.shelf = GameFilter::Shelf::collection;
        filter_.collection = *collection;
    }
    if (!report.commonNames.isEmpty() && source.profile == filter_.profile) {
        names_.askAbout(report.commonNames);
    }
    reindex();
    emit gamesChanged();
    if (isOneGame) {
        emit openWanted(*report.first);
    }
}

void LibraryActivity::remove(const std::vector<GameId>& games) {
    for (const QString& path : playedFilesAmong(entries_.library(), games)) {
        emit removing(path);
    }
    addChore([this, games](Library& library, const std::stop_token& /*stop*/) {
        return messageOr(deleteGames(library, games),
                         {.text = tr("%n game(s) went to the bin.", nullptr, static_cast<int>(games.size())),
                          .offers = {{"undoDelete", tr("Undo"), [this, games] { restore(games); }}}});
    });
}

void LibraryActivity::restore(const std::vector<GameId>& games) {
    addChore([games](Library& library, const std::stop_token& /*stop*/) {
        return messageOr(restoreGames(library, games),
                         {tr("%n game(s) came back.", nullptr, static_cast<int>(games.size()))});
    });
}

void LibraryActivity::eraseListed() {
    const auto count = static_cast<int>(games_.size());
    const auto erase = [this, games = games_, count] {
        addChore([games, count](Library& library, const std::stop_token& /*stop*/) {
            return messageOr(eraseGames(library, games), {tr("You erased %n game(s).", nullptr, count)});
        });
    };
    tell({.text = tr("Erase %n game(s) for good? This cannot be undone.", nullptr, count),
          .isProblem = true,
          .offers = {{"confirmErase", tr("Erase"), erase}}});
}

void LibraryActivity::exportListed(const QString& path) {
    addChore([games = games_, path](Library& library, const std::stop_token& stop) {
        const QString name = QFileInfo(path).fileName();
        const auto count = exportToFile(library, games, path, stop);
        if (!count) {
            return Message{tr("%1 could not be written: %2").arg(name, count.error()), true};
        }
        Message done{tr("%1 now holds %n game(s).", nullptr, *count).arg(name)};
        if (const int leftOut = static_cast<int>(games.size()) - *count; leftOut > 0) {
            done = {done.text + ' ' + Words::tr("%n game(s) could not be read.", nullptr, leftOut), true};
        }
        return done;
    });
}

void LibraryActivity::tell(Message message) {
    message_ = std::move(message);
    emit messageChanged();
}

void LibraryActivity::addChore(Chore chore, std::function<void()> then) {
    chores_.emplace_back(std::move(chore), std::move(then));
    tell({tr("One moment…")});
    if (chores_.size() == 1) {
        startChore();
    }
}

void LibraryActivity::startChore() {
    choreWorker_.start([this, chore = chores_.front().first](const Worker::Job& job) {
        Library library(folder_);
        const Message message = chore(library, job.stop());
        library.replaceDamagedIndex();
        job.reply([this, message] {
            const auto then = chores_.front().second;
            chores_.pop_front();
            tell(message);
            reindex();
            emit gamesChanged();
            if (!chores_.empty()) {
                startChore();
            }
            if (then && !message.isProblem) {
                then();
            }
        });
    });
}

} // namespace classmate
