#include "core/activities/games/game_editor.h"

#include "core/activities/games/move_replacement.h"
#include "core/formats/comments.h"
#include "core/formats/glyphs.h"
#include "core/players/game_setup.h"
#include "core/text/move_names.h"
#include "core/text/words.h"

namespace classmate {

GameEditor::GameEditor(OpenGames& games, const Profiles& profiles)
    : games_(games), profiles_(profiles), document_(games.open(Game())) {
    use(document_);
}

void GameEditor::open(OpenGames::Document document) {
    isTranscribing_ = false;
    use(std::move(document));
    goTo(NodeId::start);
}

void GameEditor::use(OpenGames::Document document) {
    document_->flush();
    document_->disconnect(this);
    document_ = std::move(document);
    ++revision_;
    for (const auto change : {&GameDocument::edited, &GameDocument::recorded}) {
        connect(document_.get(), change, this, [this] { ++revision_; });
    }
    connect(document_.get(), &GameDocument::recorded, this, &GameEditor::recorded);
    // Queued, because a new place would wipe the news off the card.
    connect(document_.get(), &GameDocument::copied, this, &GameEditor::copied, Qt::QueuedConnection);
}

void GameEditor::goTo(NodeId node) {
    node_ = node;
    endTyping();
    emit moved();
}

void GameEditor::endTyping() {
    isTypingComment_ = false;
    typedDetail_.reset();
    document_->flush();
}

void GameEditor::goToAlternative(int step) {
    std::vector<NodeId> moves;
    for (auto each = game().next(game().parent(node_).value_or(node_)); each;
         each = game().alternative(*each)) {
        moves.push_back(*each);
    }
    if (const auto place = std::ranges::find(moves, node_) - moves.begin() + step;
        node_ != NodeId::start && place >= 0 && place < std::ssize(moves)) {
        goTo(moves[place]);
    }
}

void GameEditor::play(Move move) {
    // A result with no moves yet is the head of a scoresheet.
    if (!game().next(NodeId::start) && game().result() != Result::unfinished && canTranscribe()) {
        isTranscribing_ = true;
    }
    const auto known = game().child(node_, move);
    if (isTranscribing_ && !variationStart() && (!known || known != game().next(node_))) {
        transcribe(move);
    } else if (known) {
        goTo(*known);
    } else {
        add(move);
    }
}

void GameEditor::add(Move move) {
    Game game = document_->game();
    NodeId from = node_;
    // PGN has no variation after the last move, and the game must not grow: so that move is given again.
    if (from == game.last() && from != NodeId::start && !isStudy()) {
        std::optional repeat = game.alternative(from);
        while (repeat && game.move(*repeat) != game.move(from)) {
            repeat = game.alternative(*repeat);
        }
        from = repeat ? *repeat : game.add(*game.parent(from), game.move(from));
    }
    const auto known = game.child(from, move);
    const NodeId played = known ? *known : game.add(from, move);
    commit(std::move(game), played);
}

void GameEditor::transcribe(Move move) {
    const Position here = game().position(node_);
    const auto next = game().next(node_);
    const QString before = next ? numberedNameOfMove(here, game().move(*next)) : firstWaitingMoveOf(game());
    Game corrected = game();
    replaceMove(corrected, node_, move);
    const NodeId end = corrected.last();
    commit(std::move(corrected), end);
    if (!before.isEmpty()) {
        emit replaced(before, numberedNameOfMove(here, move));
    }
}

bool GameEditor::canTranscribe() const {
    return !setupOf(game()) && !game().diagram();
}

void GameEditor::setTranscribing(bool isOn) {
    isTranscribing_ = isOn && canTranscribe();
    // From the start, the first move typed would replace the game's.
    isTranscribing_&& node_ == NodeId::start ? goTo(game().last()) : emit noted();
}

void GameEditor::dropWaitingMoves() {
    Game shorter = game();
    classmate::dropWaitingMoves(shorter);
    commit(std::move(shorter), node_);
}

void GameEditor::toggleGlyph(std::uint8_t glyph) {
    if (node_ != NodeId::start) {
        Game marked = game();
        classmate::toggleGlyph(marked.notes(node_).glyphs, glyph);
        note(std::move(marked));
    }
}

Marks GameEditor::drawing() const {
    return marksIn(game().notes(node_).comment);
}

void GameEditor::setDrawing(const Marks& marks) {
    if (marks != drawing()) {
        Game drawn = game();
        drawn.notes(node_).comment = withMarks(drawn.notes(node_).comment, marks);
        note(std::move(drawn));
    }
}

tl::expected<void, QString> GameEditor::setDetail(Detail detail, const QString& text) {
    const bool goesOn = typedDetail_ == detail;
    Game before = game();
    if (goesOn) {
        before.tags() = tagsBeforeTyping_;
    }
    const auto changed = withDetail(before, detail, text);
    if (goesOn) {
        document_->amend(changed.value_or(before));
        emit noted();
    } else if (changed && changed->tags() != before.tags()) {
        note(*changed);
        typedDetail_ = detail;
        tagsBeforeTyping_ = before.tags();
    }
    return changed.map([](const Game& /*game*/) {});
}

tl::expected<void, QString> GameEditor::setResult(Result result) {
    if (setupOf(game())) {
        return tl::make_unexpected(
            Words::tr("This game was played here, so its players and its result stay."));
    }
    return withResult(game(), result).map([this](const Game& decided) {
        if (decided.result() != game().result()) {
            note(decided);
        }
    });
}

void GameEditor::note(Game edited) {
    endTyping();
    document_->edit(std::move(edited), node_);
    emit noted();
}

QString GameEditor::comment() const {
    return QString::fromStdString(partsOf(game().notes(node_).comment).words);
}

void GameEditor::setComment(const QString& words) {
    std::string edited = withWords(game().notes(node_).comment, words.toStdString());
    if (partsOf(edited).words == partsOf(game().notes(node_).comment).words) {
        return;
    }
    Game commented = game();
    commented.notes(node_).comment = std::move(edited);
    if (isTypingComment_) {
        document_->amend(std::move(commented));
        emit noted();
    } else {
        note(std::move(commented));
        isTypingComment_ = true;
    }
}

std::optional<NodeId> GameEditor::variationStart() const {
    for (NodeId node = node_; node != NodeId::start; node = *game().parent(node)) {
        if (game().next(*game().parent(node)) != node) {
            return node;
        }
    }
    return std::nullopt;
}

bool GameEditor::canPromote() const {
    std::optional node = variationStart();
    if (!node) {
        return false;
    }
    // A side cannot pass in a real game.
    while (node && !game().move(*node).isNull()) {
        node = game().next(*node);
    }
    return !node;
}

bool GameEditor::canDelete() const {
    return variationStart() || ((isStudy() || isTranscribing_) && node_ != NodeId::start);
}

bool GameEditor::canPlayOn() const {
    const History history = game().historyAt(node_);
    return !automaticOutcome(history) && std::ranges::none_of(history.moves(), &Move::isNull);
}

void GameEditor::promoteVariation() {
    if (!canPromote()) {
        return;
    }
    const NodeId start = *variationStart();
    const auto mainLine = game().mainLine();
    Game promoted = game();
    // The record of a real game stays true, so another main line makes another game.
    const bool isCopy = !isStudy() && !isTranscribing_ &&
                        std::ranges::count(mainLine, *game().next(*game().parent(start))) > 0;
    if (isCopy) {
        setOutcome(promoted, std::nullopt);
        for (const char* tag : {"WhitePlayedBy", "BlackPlayedBy"}) {
            promoted.tags().remove(tag);
        }
        assignToProfile(promoted, profiles_.current().id);
        use(games_.open(promoted));
    }
    promoted.promote(start);
    commit(std::move(promoted), node_);
    if (isCopy) {
        emit copied();
    }
}

void GameEditor::deleteFromHere() {
    if (canDelete()) {
        Game shorter = game();
        shorter.remove(node_);
        commit(std::move(shorter), *game().parent(node_));
    }
}

void GameEditor::undo() {
    if (canUndo()) {
        goTo(document_->undo());
    }
}

bool GameEditor::isStudy() const {
    // Only Classmate writes that tag, so the result of such a game comes from its last move.
    return !setupOf(game()) && (game().result() == Result::unfinished || game().tags().find("Ending"));
}

void GameEditor::commit(Game edited, NodeId next) {
    const bool endsElsewhere = edited.last() != game().last();
    if (endsElsewhere && isStudy()) {
        const auto outcome = automaticOutcome(edited.historyAt(edited.last()));
        if (outcome || edited.result() != Result::unfinished) {
            setOutcome(edited, outcome);
        }
    } else if (const auto outcome = endsElsewhere ? forcedOutcomeOf(edited) : std::nullopt) {
        edited = *withResult(edited, outcome->result);
    }
    document_->edit(std::move(edited), node_);
    goTo(next);
}

} // namespace classmate
