#include "core/activities/games/library_activity.h"

#include "core/activities/games/game_exports.h"
#include "core/activities/games/import_notices.h"
#include "core/library/folder_index.h"
#include "core/library/game_bin.h"
#include "core/storage/collection_names.h"

namespace classmate {
namespace {

using Message = LibraryActivity::Message;

Message messageOr(const Stored& outcome, Message success) {
    return outcome ? std::move(success)
                   : Message{Words::tr("That could not be done: %1").arg(outcome.error()), true};
}

} // namespace

LibraryActivity::LibraryActivity(Library& library)
    : library_(library), place_(library.place()), imports_(place_) {
    connect(&imports_, &ImportQueue::imported, this, &LibraryActivity::receive);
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
    lister_.start([this, filter = filter_, indexes = needsIndex_](const Worker::Job& job) {
        Library library(place_);
        const Stored indexed = indexes ? indexFolder(library, job.stop()) : Stored();
        const auto choices = indexes ? std::optional(filterChoicesOf(library)) : std::nullopt;
        job.reply([this, indexed, choices, found = findGames(library, filter)] {
            needsIndex_ = false;
            isUpToDate_ = true;
            choices_ = choices.value_or(choices_);
            games_ = found.value_or(std::vector<GameId>());
            entries_.clear();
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
    if (!entries_.contains(row)) {
        entries_.insert(row, new GameEntry(entryOf(library_, games_.at(row))));
    }
    return *entries_[row];
}

void LibraryActivity::openFile(const QString& path) {
    const QFileInfo file(path);
    if (file.suffix() != "pgn" || !file.isFile() || file.dir() != library_.folder) {
        imports_.add({file.fileName(), file.absoluteFilePath()});
        return;
    }
    opener_.start([this, name = file.fileName()](const Worker::Job& job) {
        Library library(place_);
        const auto rows = indexFile(library, name).and_then([&] {
            return library.database.select("SELECT id FROM games WHERE file = ? AND place = 0", {name});
        });
        job.reply([this, rows] {
            if (!rows) {
                tell(messageOr(tl::make_unexpected(rows.error()), {}));
            } else if (!rows->empty()) {
                emit openWanted(gameIdOf(rows->front().front()));
            }
        });
    });
}

void LibraryActivity::importText(const QString& text) {
    imports_.add({pastedCollection, {}, text.toUtf8()});
}

void LibraryActivity::receive(const QString& name, const ImportReport& report, bool isLast) {
    const QString title = titleOfCollection(name);
    const bool isAlone = !importsSoFar_ && isLast;
    Message message = importsSoFar_.value_or(Message());
    message.isProblem = message.isProblem || report.refused > 0 || !report.failure.isEmpty();
    if (isAlone) {
        message.text = describeImport(title, report);
    } else {
        message.text = tr("Here is what came of each file.");
        message.details << describeImport(title, report);
    }
    message.details << describeFaults(title, report);
    importsSoFar_ = isLast ? std::nullopt : std::optional(message);
    tell(message);

    const bool isOneGame =
        isAlone && report.added + report.duplicates == 1 && !message.isProblem && !report.wasStopped;
    filter_ = {.profile = filter_.profile, .order = filter_.order};
    const auto known = std::ranges::find(choices_.collections, name, &std::pair<qint64, QString>::second);
    if (isAlone && !isOneGame &&
        (report.collection || (report.first && known != choices_.collections.end()))) {
        filter_.shelf = GameFilter::Shelf::collection;
        filter_.collection = report.collection ? *report.collection : known->first;
    }
    reindex();
    if (isOneGame) {
        emit openWanted(*report.first);
    }
}

void LibraryActivity::remove(const std::vector<GameId>& games) {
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
        const auto count = exportGames(library, games, path, stop);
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

void LibraryActivity::addChore(Chore chore) {
    chores_.push_back(std::move(chore));
    tell({tr("One moment…")});
    if (chores_.size() == 1) {
        startChore();
    }
}

void LibraryActivity::startChore() {
    emit rearranging();
    choreWorker_.start([this, chore = chores_.front()](const Worker::Job& job) {
        Library library(place_);
        job.reply([this, message = chore(library, job.stop())] {
            chores_.pop_front();
            tell(message);
            emit rearranged();
            reindex();
            if (!chores_.empty()) {
                startChore();
            }
        });
    });
}

} // namespace classmate
