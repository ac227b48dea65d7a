#include "core/activities/explorer/explorer_activity.h"
#include "core/notation/fen.h"
#include "core/rules/legal_moves.h"
#include "core/rules/random.h"
#include "core/storage/collections.h"
#include "core/storage/game_file.h"
#include "tests/bench/benchmarks.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QEventLoop>

#include <ctime>

namespace classmate::bench {
namespace {

/// The tags, result, length and first 8 to 24 half-moves are a real game's. The rest is chance, with about as
/// many captures as people make, so that games share openings and then part for good.
Game gameAfterModel(const Game& model, Random& dice) {
    const std::vector<NodeId> line = model.mainLine();
    const std::size_t opening = 8 + dice.below(17);
    Game game(model.position(NodeId::start));
    game.reserve(line.size());
    game.tags() = model.tags();
    game.tags().set("Round", std::to_string(dice.below(1'000'000)));
    game.setResult(model.result());
    NodeId last = NodeId::start;
    for (std::size_t ply = 0; ply < line.size() && countLegalMoves(game.position(last)) > 0; ++ply) {
        if (ply < opening) {
            last = game.add(last, model.move(line[ply]));
        } else {
            const MoveList captures = dice.below(4) == 0 ? noisyMoves(game.position(last)) : MoveList();
            last = game.add(last, dice.pick(captures.empty() ? legalMoves(game.position(last)) : captures));
        }
    }
    return game;
}

double processorSecondsOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double megabytesUnder(const QString& folder) {
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        bytes += files.nextFileInfo().size();
    }
    return static_cast<double>(bytes) / 1e6;
}

class ExploredLibrary {
public:
    explicit ExploredLibrary(std::vector<Game> models) : models_(std::move(models)) {
        explorer_.setScope({GameScope::Kind::library});
    }

    /// As files that the index has not seen.
    [[nodiscard]] bool growTo(int games) {
        explorer_.watch().setActive(false);
        while (games_ < games) {
            QByteArray pgn;
            for (std::size_t count = 0; games_ < games && !fillsCollectionFile(count, pgn.size()); ++count) {
                const Game game = gameAfterModel(models_[games_++ % models_.size()], dice_);
                pgn += pgnOf(game);
                if (samples_.size() < 40 && game.mainLine().size() > 100) {
                    samples_.push_back(game.historyAt(game.last()));
                }
            }
            if (!writeAtomically(newCollectionFile(folder(), "many.pgn"), pgn)) {
                return false;
            }
        }
        return true;
    }

    /// Reports what the index costs. Gives whether it at most doubles the library, and holds up no move.
    bool index() {
        rig_.startGame();
        explorer_.watch().setActive(true);
        double slowestMove = 0;
        const double seconds = processorSecondsOf([&] {
            for (const char* move : {"a3", "a6", "b3", "b6"}) {
                waitUntil([] { return true; });
                QElapsedTimer timer;
                timer.start();
                rig_.type(move);
                slowestMove = std::max(slowestMove, static_cast<double>(timer.nsecsElapsed()) / 1e6);
            }
            waitForAnswer();
        });
        const double files = megabytesUnder(folder().path(collectionsFolder));
        const double whole = megabytesUnder(folder().root());
        const double moves =
            Library(folder()).index().value("SELECT sum(length(games)) / 1e6 FROM lines").toDouble();
        report(QString::asprintf("  %d games: %.0f MB of PGN and %.0f MB of index, of which %.0f MB are the "
                                 "explorer's, made in %.0f s. Meanwhile a move was saved in %.0f ms.",
                                 games_, files, whole - files, moves, seconds, slowestMove));
        return whole <= 2 * files && rig_.shows("a3 a6 b3 b6");
    }

    /// The most processor time, in milliseconds, that an answer takes at those depths of the samples.
    double slowestAnswer(std::initializer_list<std::size_t> depths) {
        double slowest = 0;
        for (const std::size_t ply : depths) {
            for (const History& sample : samples_) {
                slowest =
                    std::max(slowest, 1e3 * processorSecondsOf([&] { gamesWith(sample.positions()[ply]); }));
            }
        }
        return slowest;
    }

    /// Gives whether the two find the same number of games.
    bool agreesWithPgnExtract(const QString& program) {
        const Position position = test::historyOf("e4 e5 Nf3 Nc6 Bc4 Nf6").current();
        const QString wanted = rig_.desk("wanted.txt");
        const QString list = rig_.desk("files.txt");
        QStringList paths = collectionFilesIn(folder());
        std::ranges::transform(paths, paths.begin(),
                               [this](const QString& name) { return folder().path(name); });
        if (!writeAtomically(wanted, "FEN \"" + QByteArray::fromStdString(toFen(position)) + "\"\n") ||
            !writeAtomically(list, paths.join('\n').toUtf8())) {
            return false;
        }
        const test::ProgramRun run =
            test::runProgram(test::peerProgram("time"),
                             {"-f", "\n%U", program, "--quiet", "-t", wanted, "-f", list}, {}, 600'000);
        const qsizetype theirs = run.output.count("[Event ");
        qsizetype ours = 0;
        const double seconds = processorSecondsOf([&] { ours = gamesWith(position); });
        report(QString("  a position after three moves: %1 games in %2 ms, and pgn-extract -t %3 in %4 s")
                   .arg(ours)
                   .arg(qRound(1e3 * seconds))
                   .arg(theirs)
                   .arg(run.errors.trimmed().section('\n', -1)));
        return ours == theirs;
    }

    /// Of an explorer that has nothing in memory yet.
    double firstAnswer() {
        return 1e3 * processorSecondsOf([this] {
                   Library library(folder());
                   std::ignore = PositionIndex().explore(library, Position::initial(), {}, {});
               });
    }

private:
    [[nodiscard]] const DataFolder& folder() const { return rig_.session().data().folder(); }

    void waitUntil(const std::function<bool()>& isDone) {
        QEventLoop loop;
        QObject::connect(&explorer_, &ExplorerActivity::changed, &loop, [&] {
            if (isDone()) {
                loop.quit();
            }
        });
        if (!explorer_.isUpToDate()) {
            loop.exec();
        }
    }

    void waitForAnswer() {
        waitUntil([this] { return explorer_.isUpToDate(); });
    }

    qsizetype gamesWith(const Position& position) {
        explorer_.setPosition(History(position));
        waitForAnswer();
        return std::ssize(explorer_.answer().found.visits);
    }

    std::vector<Game> models_;
    Random dice_{1};
    int games_ = 0;
    std::vector<History> samples_;
    test::SessionRig rig_;
    ExplorerActivity& explorer_ = rig_.session().explorer(Page::analyse);
};

} // namespace

Verdict benchExplorer(const Options& options) {
    std::vector<Game> models;
    const QString pgnExtract = test::peerProgram("pgn-extract");
    const QByteArray sample = contentOfFile(test::sharedPath("lichess/games.pgn"));
    if (sample.isEmpty() || pgnExtract.isEmpty() || test::peerProgram("time").isEmpty()) {
        return skip("it needs pgn-extract, GNU time and ../shared/data/lichess/games.pgn");
    }
    readGames(sample, {}, 1, [&models](LoadedGame game) {
        models.push_back(std::move(game.value()));
        return true;
    });
    ExploredLibrary library(std::move(models));
    const int games = options.games.value_or(100'000);
    bool isMet = true;
    for (const int size : {games, 10 * games}) {
        if (!library.growTo(size)) {
            return skip("there is no room for the games");
        }
        isMet = library.index() && isMet;
        const double opening = library.slowestAnswer({0, 1, 2, 4, 8, 16});
        const double later = library.slowestAnswer({30, 60, 100});
        report(QString::asprintf(
            "  the slowest answer takes %.0f ms up to move 8, %.0f ms at moves 15 to 50, and "
            "%.0f ms when nothing is in memory yet",
            opening, later, library.firstAnswer()));
        if (size == games) {
            isMet = library.agreesWithPgnExtract(pgnExtract) && isMet && opening <= 50 && later <= 1'000;
        }
    }
    return check(isMet,
                 "at the first size, 50 ms in the opening and a second at any depth; an index no larger "
                 "than the games");
}

} // namespace classmate::bench
