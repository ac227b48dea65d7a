#include "core/activities/games/review_activity.h"

#include "core/activities/adviser.h"
#include "core/activities/games/review_backlog.h"
#include "core/activities/games/review_notices.h"
#include "core/coach/key_moments.h"
#include "core/library/folder_index.h"
#include "core/library/game_store.h"
#include "core/library/own_games.h"
#include "core/progress/mastery.h"
#include "core/progress/mistakes.h"
#include "core/progress/own_names.h"

#include <QDir>
#include <QFileInfo>

namespace classmate {
namespace {

/// The side that a study is written for, or else the first to move.
Color sideToReview(const Game& game) {
    const QString orientation = tagOf(game, "Orientation").trimmed().toLower();
    if (orientation == "white" || orientation == "black") {
        return orientation == "white" ? Color::white : Color::black;
    }
    return game.position(NodeId::start).sideToMove();
}

tl::expected<StoredGame, QString> loadOwnGame(Library& library, const QString& profile,
                                              const QStringList& names, const QString& key) {
    if (const QFileInfo played(QDir(library.folder().path(gamesFolder)), QFileInfo(key).fileName());
        played.isFile()) {
        return loadPlayedGame(played.filePath());
    }
    return indexFolder(library)
        .and_then([&] { return ownGamesIn(library, profile, names, mostGamesReviewed); })
        .and_then([&](const std::vector<OwnGame>& games) {
            const auto found = std::ranges::find(games, key, &OwnGame::key);
            return found == games.end()
                       ? tl::make_unexpected(Words::tr("That game is no longer among your games."))
                       : loadGame(library, found->id);
        });
}

} // namespace

ReviewActivity::ReviewActivity(OpenGames& games, const Profiles& profiles, Settings& settings,
                               const Environment& environment)
    : games_(games), profiles_(profiles), settings_(settings), sides_(settings), editor_(games, profiles),
      analysis_(games.folder()), demonstration_(environment) {
    connect(&profiles, &Profiles::switched, this, [this] { choseFigures_.reset(); });
    connect(&settings, &Settings::changed, this, &ReviewActivity::followSettings);
    // Queued, because a save comes in the middle of an edit.
    connect(
        &games, &OpenGames::saved, this, [this] { sides_.follow(*editor_.document()); },
        Qt::QueuedConnection);
    connect(&editor_, &GameEditor::moved, this, &ReviewActivity::arrive);
    connect(&editor_, &GameEditor::noted, this, &ReviewActivity::changed);
    // A late comment of the coach's is shown, but a game that goes on in Play is not analysed move after
    // move.
    connect(&editor_, &GameEditor::recorded, this,
            [this] { analysis_.isAbout(lineToAnalyse()) ? emit changed() : close(); });
    connect(&editor_, &GameEditor::copied, this, [this] { interject(copyNotice()); });
    connect(&input_, &MoveInput::moved, this, &ReviewActivity::play);
    connect(&input_, &MoveInput::wayWanted, this, &ReviewActivity::makeWay);
    connect(&input_, &MoveInput::remarked, this, [this] {
        interjection_ = input_.remark();
        emit changed();
    });
    connect(&correction_, &GameCorrection::faultChanged, this, &ReviewActivity::showBadMove);
    connect(&correction_, &GameCorrection::finished, this, &ReviewActivity::corrected);
    connect(&retries_, &Retries::changed, this, &ReviewActivity::changed);
    connect(&demonstration_, &Demonstration::changed, this, &ReviewActivity::changed);
    connect(&analysis_, &GameAnalysis::progressed, this, &ReviewActivity::summarize);
    connect(&analysis_, &GameAnalysis::finished, this, &ReviewActivity::summarize);
    connect(&analysis_, &GameAnalysis::finished, this, &ReviewActivity::announce);
    followSettings();
}

void ReviewActivity::followSettings() {
    const OutsideEngine engine = settings_.get().engines.value(settings_.get().reviewEngine);
    if (engine == analysis_.engine()) {
        return;
    }
    analysis_.setEngine(engine);
    if (isOpen_ && (analysis_.state() != GameAnalysis::State::cancelled || analysis_.failure())) {
        // A new try would be measured against the old verdicts.
        goTo(node());
        retries_.forgetSolved();
        analysis_.start();
    }
}

void ReviewActivity::openAt(GameId id, std::size_t plies) {
    loader_.start([this, id, plies, folder = games_.folder()](const Worker::Job& job) {
        Library library(folder);
        const auto stored = loadGame(library, id);
        library.replaceDamagedIndex();
        job.reply([this, stored, plies] {
            stored ? show(games_.open(stored->game, stored->source)) : emit failed(stored.error());
            if (stored && plies > 0 && plies <= mainLine_.size()) {
                goToPly(plies - 1);
            }
        });
    });
}

void ReviewActivity::openOwn(const QString& key, std::size_t ply, const std::optional<Profile>& visited) {
    const LearnerRecord learner = visited ? profiles_.recordOf(visited->id) : profiles_.record();
    loader_.start([this, key, ply, visited, folder = games_.folder(), profile = learner.profile(),
                   names = ownNamesOf(learner)](const Worker::Job& job) {
        Library library(folder);
        const auto stored = loadOwnGame(library, profile, names, key);
        library.replaceDamagedIndex();
        job.reply([this, stored, ply, visited] {
            if (!stored) {
                emit failed(stored.error());
                return;
            }
            correction_.end();
            begin(games_.open(stored->game, stored->source), Purpose::review, visited);
            if (ply < mainLine_.size()) {
                goToPly(ply);
            }
        });
    });
}

void ReviewActivity::show(const OpenGames::Document& document, Purpose purpose) {
    loader_.cancel();
    correction_.end();
    begin(document, purpose);
}

void ReviewActivity::correct(const ReadError& error) {
    loader_.cancel();
    correction_.begin(error);
    begin(games_.open(correction_.partial().game), Purpose::review);
    goTo(correction_.partial().at());
}

void ReviewActivity::showBadMove() {
    editor_.open(games_.open(correction_.partial().game));
    goTo(correction_.partial().at());
}

void ReviewActivity::begin(const OpenGames::Document& document, Purpose purpose,
                           const std::optional<Profile>& visited) {
    visited_ = visited;
    const LearnerRecord owner = visited ? profiles_.recordOf(visited->id) : profiles_.record();
    const auto setup = setupOf(document->game());
    const auto named =
        document->isPlayedHere() ? std::nullopt : sideNamed(document->game(), ownNamesOf(owner));
    ownSide_ = named || !setup ? named : setup->learner();
    ownSide_ = ownSide_ || !setup ? ownSide_ : setup->seatOf(owner.profile());
    side_ = sides_.recall(*document).value_or(ownSide_.value_or(sideToReview(document->game())));
    isBeginner_ = !visited && isBeginner(owner);
    sideMoves_.clear();
    retries_.forgetSolved();
    purpose_ = purpose;
    isOpen_ = true;
    editor_.open(document);
    turnAnalysisToGame();
    emit opened();
}

void ReviewActivity::close() {
    loader_.cancel();
    isOpen_ = false;
    correction_.end();
    const OpenGames::Document blank = games_.open(Game());
    sides_.recall(*blank);
    editor_.open(blank);
    analysis_.cancel();
    const bool wasVisit = std::exchange(visited_, std::nullopt).has_value();
    emit closed();
    if (wasVisit) {
        emit visitEnded();
    }
}

void ReviewActivity::askToPlayOn() {
    const auto played = setupOf(game());
    if (played && game().result() == Result::unfinished && node() == game().last()) {
        playOn(*played);
        return;
    }
    proposal_ = played && played->learner()
                    ? *played
                    : GameSetup{.players = {}, .start = game().position(NodeId::start)};
    if (!proposal_->learner()) {
        const Color person = ownSide_.value_or(game().position(node()).sideToMove());
        proposal_->players[opposite(person)] = OpponentSpec::level(adviseLevel(profiles_.record()).level);
    }
    emit changed();
}

void ReviewActivity::playOn(const GameSetup& setup) {
    const OpenGames::Document document = editor_.document();
    const NodeId from = node();
    // Closing drops the proposal, which `setup` may be.
    const GameSetup chosen = setup; // NOLINT(performance-unnecessary-copy-initialization)
    close();
    emit playWanted(document, from, chosen);
}

void ReviewActivity::arrive() {
    retries_.end();
    proposal_.reset();
    interjection_.reset();
    sides_.follow(*editor_.document());
    followMainLine();
    assessVariation();
    demonstration_.stop();
    emit changed();
}

void ReviewActivity::followMainLine() {
    mainLine_ = game().mainLine();
    plies_.clear();
    for (const NodeId each : mainLine_) {
        plies_.emplace(each, plies_.size());
    }
    if (!analysis_.isAbout(lineToAnalyse())) {
        retries_.forgetSolved();
        turnAnalysisToGame();
    }
}

void ReviewActivity::turnAnalysisToGame() {
    analysis_.turnTo(lineToAnalyse(), givenMovesOf(game()));
    if (!isFree()) {
        analysis_.start();
    }
}

/// The coach has no opinion of a game until it is whole.
History ReviewActivity::lineToAnalyse() const {
    return correction_.isActive() ? History() : game().historyAt(game().last());
}

void ReviewActivity::assessVariation() {
    analysis_.dropQuestion();
    const NodeId shown = node();
    if (correction_.isActive() || shown == NodeId::start || (plyOf(shown) && !isFree()) ||
        game().move(shown).isNull() || assessmentOf(shown) != nullptr) {
        return;
    }
    analysis_.assessMove(game().historyAt(*game().parent(shown)), game().move(shown), std::nullopt,
                         [this, shown](const Assessment& assessment) {
                             sideMoves_.insert_or_assign(shown, assessment);
                             emit changed();
                         });
}

void ReviewActivity::summarize() {
    keyMoments_ = keyMomentsOf(analysis_.moves(), side_, learner());
    bestMoment_ = bestMomentOf(analysis_.moves(), side_, learner());
    emit changed();
}

void ReviewActivity::announce() {
    const QStringList owners = ownersOf(game());
    const auto player =
        std::ranges::find_if(owners, [this](const QString& id) { return sidePlayedBy(id, game()) == side_; });
    // Progress is measured by one engine throughout.
    if (visited_ || !editor_.document()->isPlayedHere() || player == owners.end() ||
        !profiles_.find(*player) || !analysis_.engine().path.isEmpty()) {
        return;
    }
    const LearnerRecord owner = profiles_.recordOf(*player);
    if (auto found = reviewOf(game(), analysis_.moves(), side_, owner.strength())) {
        found->key = QFileInfo(editor_.document()->source().path).fileName();
        found->date = QDate::fromString(tagOf(game(), "Date"), "yyyy.MM.dd");
        found->time = QTime::fromString(tagOf(game(), "Time"), Qt::ISODate);
        recordReview(owner, *found);
    }
}

Learner ReviewActivity::learner() const {
    const auto stated = game().tags().find(side_ == Color::white ? "WhiteElo" : "BlackElo");
    if (const int rating = QByteArrayView(stated.value_or("")).toInt(); rating > 0) {
        return Learner::rated(rating);
    }
    return Learner::rated((visited_ ? profiles_.recordOf(visited_->id) : profiles_.record()).strength());
}

void ReviewActivity::setSide(Color side) {
    side_ = side;
    sides_.choose(*editor_.document(), side);
    summarize();
}

void ReviewActivity::setAnalysing(bool isAnalysing) {
    if (std::exchange(isAnalysing_, isAnalysing) != isAnalysing) {
        emit changed();
    }
}

void ReviewActivity::setShowsFigures(bool shows) {
    choseFigures_ = shows;
    emit changed();
}

void ReviewActivity::back() {
    goTo(game().parent(node()).value_or(node()));
}

void ReviewActivity::forward() {
    if (const auto next = game().next(node())) {
        if (!game().move(*next).isNull()) {
            input_.cue(cueFor(game().position(node()), game().move(*next)));
        }
        goTo(*next);
    }
}

void ReviewActivity::goToPly(std::size_t ply) {
    goTo(mainLine_.at(ply));
}

std::optional<std::size_t> ReviewActivity::plyOf(NodeId node) const {
    const auto found = plies_.find(node);
    return found == plies_.end() ? std::nullopt : std::optional(found->second);
}

const Assessment* ReviewActivity::assessmentOf(NodeId node) const {
    if (const auto ply = plyOf(node); ply && *ply < analysis_.moves().size()) {
        return &analysis_.moves()[*ply];
    }
    // After Undo, a node's number may have gone to another move.
    const auto found = sideMoves_.find(node);
    const bool fits = found != sideMoves_.end() && found->second.move() == game().move(node) &&
                      found->second.before == game().position(*game().parent(node));
    return fits ? &found->second : nullptr;
}

std::optional<std::size_t> ReviewActivity::nextMistake() const {
    const auto moves = analysis_.moves();
    const auto path = game().pathTo(node());
    const std::size_t passed = std::ranges::mismatch(path, mainLine_).in1 - path.begin();
    for (std::size_t ply = retry() ? retry()->ply + 1 : passed; ply < moves.size(); ++ply) {
        if ((moves[ply].before.sideToMove() == side_ && moves[ply].grade >= Grade::mistake) ||
            std::ranges::binary_search(keyMoments_, ply)) {
            return ply;
        }
    }
    return std::nullopt;
}

bool ReviewActivity::takesMoves() const {
    if (correction_.isActive()) {
        return node() == correction_.partial().at();
    }
    return !game().diagram() && demonstration_.frame() == nullptr &&
           (retry() ? retry()->step == Retry::Step::asking : !automaticOutcome(game().historyAt(node())));
}

Position ReviewActivity::shownPosition() const {
    if (const Frame* frame = demonstration_.frame()) {
        return frame->position;
    }
    return retry() && retry()->move ? game().position(node()).after(*retry()->move) : game().position(node());
}

std::optional<Move> ReviewActivity::shownMove() const {
    if (const Frame* frame = demonstration_.frame()) {
        return frame->lastMove;
    }
    return retry() && retry()->move ? *retry()->move : game().move(node());
}

std::optional<Score> ReviewActivity::shownScore() const {
    if (const Assessment* move = retry() && retry()->verdict ? &*retry()->verdict : assessmentOf(node())) {
        return move->forWhite(move->scoreAfter());
    }
    if (node() == NodeId::start && !analysis_.moves().empty()) {
        return analysis_.moves().front().forWhite(analysis_.moves().front().best.score);
    }
    return std::nullopt;
}

void ReviewActivity::makeWay() {
    demonstration_.stop();
    if (correction_.isActive()) {
        goTo(correction_.partial().at());
    } else {
        retries_.makeWay();
    }
}

void ReviewActivity::play(Move move) {
    input_.cue(cueFor(game().position(node()), move));
    if (correction_.isActive()) {
        if (const auto replaced = correction_.replaceWith(move); !replaced) {
            interject({Notice::Kind::problem,
                       {Words::tr("The rest of the game cannot be read"), replaced.error()}});
        }
        return;
    }
    if (retry()) {
        interjection_.reset();
        retries_.play(move);
    } else {
        editor_.play(move);
    }
}

bool ReviewActivity::stepOut() {
    if (proposal_) {
        proposal_.reset();
        emit changed();
    } else if (demonstration_.frame()) {
        demonstration_.stop();
    } else if (interjection_) {
        interjection_.reset();
        emit changed();
    } else if (retry()) {
        goToPly(retry()->ply);
    } else {
        return false;
    }
    return true;
}

void ReviewActivity::interject(Notice notice) {
    interjection_ = std::move(notice);
    proposal_.reset();
    demonstration_.stop();
    emit changed();
}

} // namespace classmate
