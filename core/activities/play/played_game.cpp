#include "core/activities/play/played_game.h"

#include "core/activities/adviser.h"
#include "core/library/game_store.h"

namespace classmate {
namespace {

/// A new game with the moves that lead to that node. Its opening is as much as those keep to.
PlayRecord replayed(const Game& game, NodeId node, GameSetup setup, const QDateTime& now) {
    const History history = game.historyAt(node);
    setup.opening.erase(std::ranges::mismatch(setup.opening, history.moves()).in1, setup.opening.end());
    PlayRecord record(setup, now);
    const bool isOurs = setupOf(game).has_value();
    const std::vector<NodeId> path = game.pathTo(node);
    for (const NodeId step : std::span(path).subspan(setup.opening.size())) {
        const Notes& notes = game.notes(step);
        record.play(game.move(step), isOurs ? Notes{.score = notes.score, .clock = notes.clock} : Notes());
    }
    return record;
}

} // namespace

PlayedGame::PlayedGame(OpenGames& games, Profiles& profiles, Settings& settings,
                       const Environment& environment)
    : games_(games), profiles_(profiles), settings_(settings), environment_(environment),
      profile_(profiles.current().id), record_(settings.get().setup, environment.date()) {}

void PlayedGame::resume(std::span<const OpenGames::Document> recovered) {
    profile_ = profiles_.current().id;
    for (std::size_t left = recovered.size(); left > 0; --left) {
        if (canGoOn(*recovered[left - 1])) {
            takeUp(recovered[left - 1]);
            return;
        }
    }
    // The names start with the date, so without the settings the last one is the best guess.
    const QDir folder(games_.folder().path(gamesFolder));
    const auto& remembered = settings_.get().currentGame;
    const QString name = remembered
                             ? *remembered
                             : folder.entryList({"*.pgn"}, QDir::Files, QDir::Name | QDir::Reversed).value(0);
    if (!QFileInfo(folder, name).isFile()) {
        beginAfresh();
        if (!name.isEmpty()) {
            emit missed(
                tr("The file of your last game, %1, is no longer there. This is a new game.").arg(name));
        }
    } else if (auto stored = loadPlayedGame(folder.filePath(name))) {
        takeUp(games_.open(std::move(stored->game), stored->source));
    } else {
        beginAfresh();
        emit unreadable(stored.error());
    }
}

bool PlayedGame::canGoOn(const GameDocument& document) const {
    const Game& game = document.game();
    return document.isPlayedHere() && game.result() == Result::unfinished &&
           ownersOf(game).contains(profile_) &&
           !document.source().path.startsWith(games_.folder().path(binFolder) + '/');
}

void PlayedGame::takeUp(const OpenGames::Document& document) {
    if (canGoOn(*document)) {
        begin(PlayRecord(*setupOf(document->game()), document->game()), document);
        emit resumed();
    } else {
        beginAfresh();
    }
}

void PlayedGame::start(const GameSetup& setup) {
    leave();
    begin(PlayRecord(setup, environment_.date()), nullptr, document_ && !record_.outcome());
}

void PlayedGame::startAndRemember(const GameSetup& setup) {
    GameSetup remembered = setup;
    remembered.start = Position::initial();
    remembered.seats = {};
    settings_.set(&Preferences::setup, remembered);
    start(setup);
}

void PlayedGame::continueFrom(const OpenGames::Document& document, NodeId node, const GameSetup& setup) {
    const Game& game = document->game();
    const auto own = setupOf(game);
    const bool goesOn = own && game.result() == Result::unfinished && node == game.last();
    if (goesOn && document == document_) {
        goTo(record_.present());
        return;
    }
    PlayRecord next = goesOn ? PlayRecord(*own, game) : replayed(game, node, setup, environment_.date());
    leave();
    begin(std::move(next), goesOn && canGoOn(*document) ? document : nullptr);
}

void PlayedGame::leave() {
    record_.redoTarget() ? save(record_.withoutUndo()) : keep();
}

void PlayedGame::release(const QString& path) {
    if (document_ && document_->source().path == path) {
        beginAfresh();
    }
}

void PlayedGame::keep() {
    if (document_ && document_->isOutdated()) {
        save(record_);
    }
}

void PlayedGame::begin(PlayRecord record, const OpenGames::Document& document, bool setsGameAside) {
    hasSetGameAside_ = setsGameAside;
    record_ = std::move(record);
    counted_.reset();
    use(document);
    if (!document_) {
        save(record_);
    }
    emit started();
    emit advanced(false);
}

void PlayedGame::use(const OpenGames::Document& document) {
    if (document_ != document) {
        if (document_) {
            document_->disconnect(this);
        }
        document_ = document;
        if (document_) {
            connect(document_.get(), &GameDocument::saved, this, &PlayedGame::rememberFile);
            connect(document_.get(), &GameDocument::edited, this,
                    [this] { takeUp(OpenGames::Document(document_)); });
        }
    }
    rememberFile();
}

void PlayedGame::rememberFile() {
    settings_.set(&Preferences::currentGame, document_ ? QFileInfo(document_->source().path).fileName() : "");
}

/// A finished game keeps its file, and so does one that loses more than a few moves to the change.
void PlayedGame::branchBefore(std::optional<Move> move) {
    constexpr std::size_t longestVariation = 6;
    if (record_.wasFinished()) {
        use(nullptr);
    } else if (record_.pliesReplacedBy(move) > longestVariation) {
        save(record_.withoutUndo());
        use(nullptr);
    }
}

void PlayedGame::save(const PlayRecord& record) {
    if (record.isBlank()) {
        return;
    }
    Game game = record.toSave();
    // Whichever of two learners goes on with their game, it stays with the profile that it was begun in.
    assignToProfile(game, document_ ? profileOf(document_->game()) : profile_);
    if (!document_) {
        use(games_.open(game));
    }
    document_->record(std::move(game));
}

void PlayedGame::play(Move move, const Notes& notes) {
    branchBefore(move);
    hasSetGameAside_ = hasSetGameAside_ && record_.setup().learner() == opposite(record_.sideToMove());
    // The board may have stood ready since yesterday.
    if (record_.isBlank()) {
        record_.setDate(environment_.date());
    }
    record_.play(move, notes);
    advance(true);
}

void PlayedGame::finish(Outcome outcome) {
    branchBefore(std::nullopt);
    record_.finish(outcome);
    advance(false);
}

void PlayedGame::goTo(NodeId node) {
    record_.goTo(node);
    advance(false);
}

void PlayedGame::annotate(NodeId node, const QString& text, std::optional<std::uint8_t> glyph) {
    record_.annotate(node, text.toStdString(), glyph);
    save(record_);
    emit annotated();
}

void PlayedGame::advance(bool byMove) {
    save(record_);
    if (record_.outcome() && !counted_) {
        if (const ProgressRows log =
                logOfGame(document_->game(), QFileInfo(document_->source().path).fileName());
            !log.empty()) {
            counted_ = record_.outcome()->result;
            learner().add(log);
            emit counted();
        }
    }
    emit advanced(byMove);
}

std::optional<int> PlayedGame::suggestedLevel() const {
    // After Undo, the game on the board may have ended otherwise than the one that was counted.
    const bool isCounted =
        record_.outcome() && record_.outcome()->result == counted_ && record_.setup().isWholeGame();
    const LevelAdvice advice = isCounted ? adviseLevel(learner()) : LevelAdvice{};
    return advice.endsRun ? std::optional(advice.level) : std::nullopt;
}

} // namespace classmate
