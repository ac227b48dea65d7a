// How a game comes onto the board, is kept, and leaves it. What happens in it is in play_activity.cpp.

#include "core/activities/play_activity.h"
#include "core/activities/play_notices.h"
#include "core/storage/profile_tag.h"

namespace classmate {

void PlayActivity::resume() {
    const auto path = autosave_.lastFile();
    if (const QString name = settings_.get().currentGame.value_or(""); !path && !name.isEmpty()) {
        emit fileDisturbed(
            tr("The file of your last game, %1, is no longer there. This is a new game.").arg(name));
    }
    const LoadedGame game = path ? readGame(*path) : LoadedGame();
    const auto setup = game ? setupOf(*game) : std::nullopt;
    if (setup && game->result() == Result::unfinished && profileOf(*game) == profile_) {
        begin(PlayRecord(*setup, *game), *path);
    } else {
        beginAfresh();
    }
    setPaused(record_.setup().isSelfPlay());
    if (!game) {
        interject(unreadableGameNotice(game.error()));
    }
}

void PlayActivity::switchProfile(const QString& id, const QString& settingsFile) {
    leaveGame([this, id, settingsFile] {
        profile_ = id;
        settings_.useFile(settingsFile);
        resume();
    });
}

void PlayActivity::start(const GameSetup& setup) {
    leaveGame([this, setup] { begin(PlayRecord(setup, environment_.date()), {}); });
}

void PlayActivity::startAndRemember(const GameSetup& setup) {
    settings_.set(&Preferences::setup, {setup.players, setup.timeControl});
    start(setup);
}

void PlayActivity::continueFrom(const Game& game, NodeId node, const QString& path) {
    const auto own = setupOf(game);
    if (own && game.result() == Result::unfinished && node == game.last()) {
        !path.isEmpty() && path == autosave_.path()
            ? view(record_.present())
            : leaveGame([this, own, game, path] { begin(PlayRecord(*own, game), path); });
        return;
    }
    GameSetup setup = settings_.get().setup.forPersonToMoveIn(game.position(node));
    setup.start = game.position(NodeId::start);
    PlayRecord copy(own && own->learner() ? *own : setup, environment_.date());
    for (const NodeId step : game.pathTo(node)) {
        copy.play(game.move(step),
                  own ? Notes{.score = game.notes(step).score, .clock = game.notes(step).clock} : Notes());
    }
    leaveGame([this, copy] { begin(copy, {}); });
}

void PlayActivity::adoptEdit(const Game& game, const QString& path) {
    if (path != autosave_.path() || !saveError_.isEmpty()) {
        return;
    }
    const auto setup = game.result() == Result::unfinished ? setupOf(game) : std::nullopt;
    if (setup) {
        begin(PlayRecord(*setup, game), path);
        setPaused(setup->isSelfPlay());
    } else {
        beginAfresh();
    }
}

void PlayActivity::followFile() {
    fileMayMove_ = false;
    if (saveError_.isEmpty() && autosave_.isInBin()) {
        beginAfresh();
    } else if (commentWaits_) {
        std::ignore = ensureSaved();
    }
}

void PlayActivity::leaveGame(const std::function<void()>& goOn) {
    if (record_.redoTarget() || needsSaving()) {
        save(record_.withoutUndo());
    }
    saveError_.isEmpty() ? goOn() : interject(unsavedQuestion(*this, goOn));
}

void PlayActivity::begin(PlayRecord record, const QString& path) {
    autosave_.attach(path);
    record_ = std::move(record);
    viewed_.reset();
    interjection_.reset();
    lastChoice_.reset();
    seed_ = seeds_.next();
    paused_ = false;
    underWay_ = false;
    counted_ = record_.wasFinished();
    timer_.set(record_.clock());
    emit started();
    positionChanged();
}

void PlayActivity::beginAfresh() {
    begin(PlayRecord(settings_.get().setup, environment_.date()), {});
}

/// A finished game keeps its file, and so does one that loses more than a few moves to the change.
void PlayActivity::branchBefore(std::optional<Move> move) {
    constexpr std::size_t longestVariation = 6;
    if (record_.wasFinished()) {
        autosave_.detach();
    } else if (record_.pliesReplacedBy(move) > longestVariation) {
        save(record_.withoutUndo());
        autosave_.detach();
    }
}

bool PlayActivity::needsSaving() const {
    return !saveError_.isEmpty() ||
           ((commentWaits_ || autosave_.state() != Autosave::FileState::asLeft) && !autosave_.isInBin());
}

Game PlayActivity::gameToSave(const PlayRecord& record) const {
    Game game = record.toSave();
    assignToProfile(game, profile_);
    return game;
}

void PlayActivity::save(const PlayRecord& record) {
    commentWaits_ = false;
    if (record.isBlank()) {
        saveError_.clear();
        return;
    }
    const Autosave::FileState found = autosave_.state();
    const QString name = QFileInfo(autosave_.path()).fileName();
    const auto saved = autosave_.save(gameToSave(record), environment_.date());
    saveError_ = saved ? QString() : saved.error();
    if (found == Autosave::FileState::changed) {
        emit fileDisturbed(
            tr("Something else has changed %1. It is left as it is, and your game goes on in a new file.")
                .arg(name));
    } else if (found == Autosave::FileState::gone && saved) {
        emit fileDisturbed(
            tr("The file of your game, %1, had been removed. It has been saved again.").arg(name));
    }
}

bool PlayActivity::ensureSaved() {
    if (needsSaving()) {
        save(record_);
        emit changed();
    }
    return saveError_.isEmpty();
}

void PlayActivity::countResult() {
    if (const auto result = record_.levelResult(); result && !std::exchange(counted_, true)) {
        settings_.change([&result](Preferences& preferences) { preferences.addResult(*result); });
    }
}

std::optional<int> PlayActivity::suggestedLevel() const {
    // After Undo, the game on the board may have ended otherwise than the one that was counted.
    const std::vector<LevelResult>& results = settings_.get().recentResults;
    return !results.empty() && record_.levelResult() == results.back() ? suggestLevel(results) : std::nullopt;
}

} // namespace classmate
