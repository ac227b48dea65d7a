#include "tests/window/faults/claims.h"

#include "core/activities/authoring/lesson_document.h"
#include "core/activities/openings/repertoire_editor.h"
#include "core/backup/backup.h"
#include "core/backup/backup_reader.h"
#include "core/course/own_lessons.h"
#include "core/files/whole_file.h"
#include "core/homework/homework_book.h"
#include "core/homework/homework_progress.h"
#include "core/homework/result_file.h"
#include "core/homework/satchel.h"
#include "core/library/folder_index.h"
#include "core/library/game_search.h"
#include "core/library/game_store.h"
#include "core/notation/move_reading.h"
#include "core/players/game_setup.h"
#include "core/progress/imported_puzzles.h"
#include "core/progress/own_names.h"
#include "core/progress/puzzle_training.h"
#include "core/progress/puzzle_tries.h"
#include "core/storage/collections.h"
#include "core/storage/game_file.h"

namespace classmate::test {
namespace {

/// Where the moves lead in the game, if it has them all.
std::optional<NodeId> endOfLine(const Game& game, const QStringList& moves) {
    std::optional node = NodeId::start;
    for (const QString& text : moves) {
        const auto move = readMove(game.position(*node), text.toStdString());
        node = move ? game.child(*node, *move) : std::optional<NodeId>();
        if (!node) {
            break;
        }
    }
    return node;
}

int gamesIn(Library& library, const QString& collection) {
    const auto id = collectionNamed(library, collection);
    return id ? static_cast<int>(
                    findGames(library, {.shelf = GameFilter::Shelf::collection, .collection = *id})->size())
              : 0;
}

/// A data folder that has been opened. Each question is given the words of a claim after the first.
class Evidence {
public:
    Evidence(Session& session, Library& library) : session_(session), library_(library) {}

    [[nodiscard]] bool bearsOut(const QStringList& claim) const {
        return isTrueOfGames(claim[0], claim.mid(1)) || isTrueOfLearner(claim[0], claim.mid(1)) ||
               isTrueOfClass(claim[0], claim.mid(1));
    }

private:
    [[nodiscard]] Profiles& profiles() const { return session_.profiles(); }
    [[nodiscard]] LearnerRecord learner() const { return profiles().recordOf(""); }
    [[nodiscard]] QString path(const QString& name) const { return library_.folder().path(name); }

    [[nodiscard]] bool isTrueOfGames(const QString& kind, const QStringList& words) const {
        return (kind == "moves" && hasMoves(words)) || (kind == "noted" && hasNote(words)) ||
               ((kind == "variation" || kind == "comment") && hasReviewed(kind, words)) ||
               (kind == "imported" && gamesIn(library_, words[0]) >= words[1].toInt()) ||
               (kind == "named" && ownNamesOf(learner()).contains(words[0])) ||
               (kind == "restored" && std::ssize(profiles().all()) > words[0].toInt()) ||
               (kind == "migrated" && isMigrated());
    }

    [[nodiscard]] bool isTrueOfLearner(const QString& kind, const QStringList& words) const {
        return (kind == "puzzles" && ImportedPuzzles(library_.folder().root()).count() >= words[0].toInt()) ||
               (kind == "stars" && learner().stars(words[0]) >= words[1].toInt()) ||
               (kind == "solved" && triedPuzzlesOf(learner()).contains(words[0])) ||
               (kind == "run" && bestRunOf(learner(), false) >= words[0].toInt()) ||
               (kind == "repeated" && hasRepeated(words)) || (kind == "repertoire" && hasLine(words)) ||
               (kind == "drilled" && drilledPositionsOf(session_) >= words[0].toInt());
    }

    [[nodiscard]] bool isTrueOfClass(const QString& kind, const QStringList& words) const {
        return (kind == "received" && hasReceived(words)) || (kind == "handed" && hasHandedIn(words[0])) ||
               (kind == "set" && hasSet(words)) || (kind == "collected" && hasCollected(words[0])) ||
               (kind == "enrolled" && hasEnrolled(words)) || (kind == "kept" && hasKept(words[0])) ||
               (kind == "written" && hasWritten(words));
    }

    [[nodiscard]] bool hasMoves(const QStringList& words) const {
        const LoadedGame game = readGame(path(words[0]));
        return game && endOfLine(*game, words.mid(1));
    }

    [[nodiscard]] bool hasNote(const QStringList& words) const {
        const LoadedGame game = readGame(path(words[0]));
        const auto isNoted = [&](NodeId node) {
            return QString::fromStdString(game->notes(node).comment).contains(words[1]);
        };
        return game && (isNoted(NodeId::start) || std::ranges::any_of(game->pathTo(game->last()), isNoted));
    }

    [[nodiscard]] bool hasReviewed(const QString& kind, const QStringList& words) const {
        const QStringList rest = words.mid(1);
        return std::ranges::any_of(
            library_.index().rows(
                "SELECT id FROM games WHERE plies IN (2, 4) AND white IN ('Person', 'Noted')"),
            [&](const auto& row) {
                const Game game = loadGame(library_, gameIdOf(row[0])).value().game;
                return (tagOf(game, "Round") == words[0]) &&
                       (kind == "variation"
                            ? endOfLine(game, rest).has_value()
                            : game.notes(NodeId::start).comment.starts_with(rest.join(' ').toStdString()));
            });
    }

    [[nodiscard]] bool isMigrated() const {
        return gamesIn(library_, pastedCollection) + gamesIn(library_, copiesCollection) ==
                   gamesToMigrate + 2 &&
               profiles().current().name == "Anna" && profiles().record().stars("rook/1") == 3 &&
               triedPuzzlesOf(profiles().record()).size() == 2;
    }

    [[nodiscard]] bool hasRepeated(const QStringList& words) const {
        const auto set = puzzleSetOf(learner());
        const qint64 made = words[0].toLongLong();
        return set && (set->made > made || (set->made == made && set->nextPlace() >= words[1].toUInt()));
    }

    [[nodiscard]] bool hasLine(const QStringList& words) const {
        const SharedRepertoire repertoire = session_.data().repertoires().of("", Color::white);
        const auto end = endOfLine(repertoire->tree(), words.mid(1));
        return end && (words[0] == "-" || noteAt(*repertoire, *end).contains(words[0]));
    }

    [[nodiscard]] bool hasReceived(const QStringList& words) const {
        const Satchel satchel(learner());
        return std::ranges::any_of(satchel.received(), [&](const Homework& homework) {
            return homework.id == words[0] && satchel.placeIn(homework.classId) &&
                   progressIn(homework, learner()).done >= words[1].toInt();
        });
    }

    [[nodiscard]] bool hasHandedIn(const QString& classId) const {
        const auto place = Satchel(learner()).placeIn(classId);
        return place && unsealed(resultFormat, place->handedIn).and_then(resultFrom);
    }

    [[nodiscard]] bool hasSet(const QStringList& words) const {
        const HomeworkBook book(session_.data().progress());
        const Homework* homework = book.find(words[0]);
        return homework != nullptr && homework->revision >= words[1].toInt();
    }

    [[nodiscard]] bool hasCollected(const QString& id) const {
        const HomeworkBook book(session_.data().progress());
        const Homework* homework = book.find(id);
        if (homework == nullptr) {
            return false;
        }
        const QString pupil = homework->pupils.at(0).id;
        return progressIn(*homework, profiles().recordOf(pupil)).isDone() &&
               ownFilesOf(library_.folder(), pupil).size() == 1;
    }

    [[nodiscard]] bool hasEnrolled(const QStringList& words) const {
        return std::ranges::any_of(profiles().all(), [&words](const Profile& profile) {
            return profile.name == words[0] && (words.size() == 1 || profile.picture == words[1].toInt());
        });
    }

    [[nodiscard]] bool hasKept(const QString& id) const {
        if (profiles().find(id)) {
            return profiles().recordOf(id).stars("pin/1") == 3;
        }
        const auto backup = BackupReader::open(path("removed/" + id + ".classmate"));
        return backup && backup->index()["tables"]["stars"][0]["stars"] == 3;
    }

    [[nodiscard]] bool hasWritten(const QStringList& words) const {
        const auto lesson = LessonDocument::open(path(words[0]), words[1]);
        return lesson &&
               std::ranges::any_of(lesson->content().exercises, [&words](const ExerciseDraft& draft) {
                   const auto move = readMove(Position::initial(), words.value(3).toStdString());
                   return draft.task() == words[2] && (!move || draft.lineThrough({&*move, 1}));
               });
    }

    Session& session_;
    Library& library_;
};

/// A restore is all or nothing, whether or not it was shown as done.
QStringList halfRestoredIn(Library& library, Profiles& profiles) {
    QStringList faults;
    int restored = 0;
    for (const Profile& profile : profiles.all()) {
        if (profile.name.startsWith("Restored")) {
            ++restored;
            const auto games = findGames(library, {.profile = profile.id, .shelf = GameFilter::Shelf::own});
            faults << (games->size() == gamesInBackup && profiles.recordOf(profile.id).stars("backed/up") == 3
                           ? QString()
                           : profile.name);
        }
    }
    const int played =
        library.index()
            .value("SELECT count(*) FROM games WHERE white = 'Backed up' AND collection IS NULL")
            .toInt();
    const bool isWhole = played == restored * gamesInBackup &&
                         gamesIn(library, "backed up") == std::min(restored, 1) * gamesInBackup;
    return faults << (isWhole ? QString() : "games of no profile");
}

QStringList brokenFilesIn(const QDir& folder) {
    QStringList broken;
    for (const QFileInfo& file : QDir(folder.filePath("games")).entryInfoList({"*.pgn", "*.txt"})) {
        if (const LoadedGame game = readGame(file.filePath());
            !game || !contentOfFile(file.filePath()).endsWith('\n')) {
            broken << file.fileName();
        }
    }
    for (const QString& name : folder.entryList({"*.sqlite"})) {
        if (Database(folder.filePath(name)).value("PRAGMA integrity_check") != "ok") {
            broken << name;
        }
    }
    if (folder.exists("settings.ini") &&
        !contentOfFile(folder.filePath("settings.ini")).trimmed().endsWith("format=1")) {
        broken << "settings.ini";
    }
    return broken + folder.entryList({"*.damaged*", "*.suspect"});
}

} // namespace

QStringList lossesIn(const QString& dataFolder, const QStringList& claims) {
    QStringList losses = brokenFilesIn(dataFolder);
    Session session(dataFolder);
    session.data().attend();
    // A restore that the next start finishes is news, and no loss.
    losses << session.data().messages().filter(QRegularExpression("^(?!A backup that was being restored)"));
    Library library(session.data().folder());
    indexFolder(library).or_else([&losses](const QString& cause) { losses << cause; });
    for (const QString& claim : claims) {
        if (!Evidence(session, library).bearsOut(claim.split(' ', Qt::SkipEmptyParts))) {
            losses << claim;
        }
    }
    for (const OwnLesson& lesson : ownLessonsIn(dataFolder)) {
        losses << (lesson.path.contains(madeLessonPrefix) ? lesson.fault : QString());
    }
    losses << halfRestoredIn(library, session.profiles());
    losses.removeAll(QString());
    return losses;
}

} // namespace classmate::test
