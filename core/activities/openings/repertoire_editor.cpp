#include "core/activities/openings/repertoire_editor.h"

#include "core/formats/comments.h"

namespace classmate {

namespace {

/// From the last position of the line that the repertoire has.
Game newPartOf(const History& line, const Repertoire& repertoire) {
    std::size_t known = line.moves().size();
    while (known > 0 && !repertoire.homeOf(line.positions()[known])) {
        --known;
    }
    History part(line.positions()[known]);
    for (const Move move : line.moves().subspan(known)) {
        part.play(move);
    }
    return Game(part);
}

} // namespace

void RepertoireEditor::open(Color side, History line) {
    repertoire_ = repertoires_.of(side);
    goTo(std::move(line));
}

void RepertoireEditor::goTo(History line) {
    line_ = std::move(line);
    if (std::exchange(isTyping_, false)) {
        repertoires_.flush();
    }
    emit moved();
}

void RepertoireEditor::back() {
    if (History shorter = line_; shorter.lastMove()) {
        shorter.takeBack();
        goTo(std::move(shorter));
    }
}

std::optional<Move> RepertoireEditor::nextMove() const {
    const std::vector<Move> moves = repertoire_->movesFrom(line_.current());
    return moves.empty() ? std::nullopt : std::optional(moves.front());
}

void RepertoireEditor::forward() {
    if (const auto move = nextMove()) {
        line_.play(*move);
        goTo(line_);
    }
}

void RepertoireEditor::goToEnd() {
    // A line that comes back to one of its positions has no end.
    while (nextMove() && line_.occurrences() == 1) {
        line_.play(*nextMove());
    }
    goTo(line_);
}

void RepertoireEditor::goToAlternative(int step) {
    if (const auto last = line_.lastMove()) {
        History other = line_;
        other.takeBack();
        const std::vector<Move> moves = repertoire_->movesFrom(other.current());
        if (const auto place = std::ranges::find(moves, *last) - moves.begin() + step;
            place >= 0 && place < std::ssize(moves)) {
            other.play(moves[place]);
            goTo(std::move(other));
        }
    }
}

void RepertoireEditor::play(Move move) {
    History longer = line_;
    longer.play(move);
    Repertoire edited = copyToEdit();
    // The move itself is kept also if it leads to a position that is known already.
    Game part = newPartOf(line_, edited);
    part.add(part.last(), move);
    const Repertoire::Merge merge = edited.merge({&part, 1});
    if (merge.isCut || edited.size() > Repertoire::mostMoves) {
        emit overflowed();
        return;
    }
    if (merge.added > 0) {
        commit(std::move(edited));
    }
    goTo(std::move(longer));
}

void RepertoireEditor::keepLine() {
    if (const auto last = line_.lastMove()) {
        line_.takeBack();
        play(*last);
    }
}

std::optional<std::size_t> RepertoireEditor::add(Color side, const Game& lines) {
    if (side != this->side()) {
        open(side);
    }
    Repertoire edited = copyToEdit();
    const std::size_t added = edited.merge({&lines, 1}).added;
    if (edited.size() > Repertoire::mostMoves) {
        emit overflowed();
        return std::nullopt;
    }
    commit(std::move(edited));
    goTo(line_);
    return added;
}

QString RepertoireEditor::note() const {
    return node() ? noteAt(*repertoire_, *node()) : QString();
}

void RepertoireEditor::setNote(const QString& words) {
    Repertoire edited = copyToEdit();
    if (!node() || words == note()) {
        return;
    }
    edited.setComment(*node(), withWords(edited.tree().notes(*node()).comment, words.toStdString()));
    if (std::exchange(isTyping_, true) && canUndo()) {
        repertoire_ = edits_[side()].back().after = std::make_shared<const Repertoire>(std::move(edited));
        repertoires_.amend(repertoire_);
    } else {
        commit(std::move(edited));
    }
    emit noted();
}

std::optional<Marks> RepertoireEditor::drawing() const {
    return node() ? std::optional(marksIn(repertoire_->tree().notes(*node()).comment)) : std::nullopt;
}

void RepertoireEditor::setDrawing(const Marks& marks) {
    Repertoire edited = copyToEdit();
    if (!node() || marks == drawing()) {
        return;
    }
    edited.setComment(*node(), withMarks(edited.tree().notes(*node()).comment, marks));
    isTyping_ = false;
    commit(std::move(edited));
    emit noted();
}

void RepertoireEditor::removeMove() {
    Repertoire edited = copyToEdit();
    if (canRemove()) {
        edited.remove(*node());
        commit(std::move(edited));
        back();
    }
}

bool RepertoireEditor::canUndo() const {
    return !edits_[side()].empty() && edits_[side()].back().after == repertoire_;
}

void RepertoireEditor::undo() {
    repertoire_ = repertoires_.of(side());
    if (canUndo()) {
        const Edit edit = std::move(edits_[side()].back());
        edits_[side()].pop_back();
        repertoires_.replace(repertoire_ = edit.before);
        line_ = edit.line;
    }
    goTo(line_);
}

Repertoire RepertoireEditor::copyToEdit() {
    repertoire_ = repertoires_.of(side());
    return *repertoire_;
}

void RepertoireEditor::commit(Repertoire edited) {
    constexpr std::size_t kept = 30;
    std::deque<Edit>& edits = edits_[side()];
    edits.push_back({repertoire_, std::make_shared<const Repertoire>(std::move(edited)), line_});
    if (edits.size() > kept) {
        edits.pop_front();
    }
    repertoires_.replace(repertoire_ = edits.back().after);
}

QString noteAt(const Repertoire& repertoire, NodeId node) {
    return QString::fromStdString(partsOf(repertoire.tree().notes(node).comment).words);
}

} // namespace classmate
