#include "core/activities/authoring/lesson_editor.h"

#include "core/course/lesson_writer.h"
#include "core/course/study_reader.h"

namespace classmate {

namespace {

std::vector<Move> withMove(std::vector<Move> moves, Move move) {
    moves.push_back(move);
    return moves;
}

ExerciseDraft exerciseFrom(const ToNewExercise& wanted) {
    History game(wanted.start);
    for (const Move move : wanted.moves) {
        game.play(move);
    }
    // The last move is kept, so that the learner sees it marked.
    const bool showsLast = !wanted.moves.empty() && !wanted.moves.back().isNull();
    History start(game.positions()[wanted.moves.size() - (showsLast ? 1 : 0)]);
    if (showsLast) {
        start.play(wanted.moves.back());
    }
    ExerciseDraft draft = ExerciseDraft::blank();
    draft.setTask(course::plainTaskFor(game.current().sideToMove()));
    draft.setStart(start);
    if (!wanted.onward.empty() && !wanted.onward.front().isNull()) {
        draft.continueLine({wanted.onward.front()});
    }
    return draft;
}

bool isUntouched(const ExerciseDraft& draft) {
    return draft.section().fields.size() == ExerciseDraft::blank().section().fields.size() &&
           draft.isExact() && draft.isMarkedUnfinished();
}

} // namespace

LessonEditor::LessonEditor(const QString& dataFolder, Settings& settings, Profiles& profiles,
                           const Environment& environment)
    : settings_(settings), profiles_(profiles), environment_(environment), shelf_(dataFolder), input_([this] {
          return isOpen_ && !undecided_ && exercise().takesMoves() ? shownGame() : std::nullopt;
      }) {
    connect(&input_, &MoveInput::moved, this, &LessonEditor::play);
    connect(&input_, &MoveInput::remarked, this, &LessonEditor::changed);
    connect(&input_, &MoveInput::wayWanted, this, [this] {
        if (undecided_) {
            back();
        }
    });
    connect(&checks_, &ExerciseChecks::checked, this, &LessonEditor::followChecks);
    connect(&shelf_, &LessonShelf::imported, this, &LessonEditor::open);
    connect(&shelf_, &LessonShelf::rewriting, this, [this](const QString& path) {
        if (document_ && document_->path() == path) {
            isOpen_ = false;
            document_.reset();
            saveError_.clear();
            emit changed();
        }
    });
}

void LessonEditor::open(const OwnLesson& lesson) {
    // What could not be saved stays on show, with the reason.
    if (save()) {
        auto document = LessonDocument::open(lesson.path, lesson.id);
        if (!document) {
            shelf_.tell({document.error(), true});
            return;
        }
        document_ = std::move(*document);
        path_.clear();
    }
    shelf_.tell({});
    isOpen_ = true;
    origin_.reset();
    settle();
}

void LessonEditor::startNew() {
    if (const auto lesson = shelf_.create()) {
        open(*lesson);
    }
}

void LessonEditor::addFromGame(const ToNewExercise& wanted, Page origin) {
    endPreview();
    if (!isOpen_ || !hasRoom()) {
        close();
        startNew();
    }
    if (!isOpen_ || !hasRoom()) {
        return;
    }
    origin_ = origin;
    path_.clear();
    change([&](LessonDocument::Content& content) {
        std::erase_if(content.exercises, isUntouched);
        content.current = content.exercises.size();
        content.exercises.push_back(exerciseFrom(wanted));
    });
}

void LessonEditor::close() {
    endPreview();
    isOpen_ = false;
    if (!save()) {
        shelf_.tell({tr("“%1” could not be saved: %2.").arg(document_->title(), saveError_), true});
    }
    shelf_.refresh();
    emit changed();
}

bool LessonEditor::save() {
    const Stored saved = document_ ? document_->save() : Stored();
    saveError_ = saved ? QString() : saved.error();
    return saved.has_value();
}

void LessonEditor::retranslate() {
    endPreview();
    checks_.forget();
    shelf_.tell({});
    if (document_) {
        settle();
    }
}

void LessonEditor::change(const std::function<void(LessonDocument::Content&)>& edit, const QString& burst) {
    LessonDocument::Content content = document_->content();
    edit(content);
    if (document_->change(std::move(content), burst)) {
        settle();
    } else {
        refusal_ = tr("A text may have about %L1 characters, and a line of moves no more.")
                       .arg(course::longestValue);
        emit changed();
    }
}

void LessonEditor::changeExercise(const std::function<void(ExerciseDraft&)>& edit, const QString& burst) {
    change(
        [&](LessonDocument::Content& content) {
            edit(content.exercise());
            if (ExerciseChecks::chessOf(content.exercise()) != ExerciseChecks::chessOf(exercise())) {
                content.exercise().markUnfinished(true);
            }
        },
        burst.isEmpty() ? burst : exercise().section().head.value + ' ' + burst);
}

void LessonEditor::settle() {
    refusal_.clear();
    undecided_.reset();
    input_.dropRemark();
    while (!path_.empty() && !exercise().lineThrough(path_)) {
        path_.pop_back();
    }
    std::vector<ExerciseDraft> exercises = document_->content().exercises;
    std::swap(exercises.front(), exercises[document_->content().current]);
    checks_.check(exercises);
    followChecks();
}

void LessonEditor::followChecks() {
    if (!document_) {
        return;
    }
    for (ExerciseDraft& draft : document_->content().exercises) {
        if (const Checkup checkup = checkupOf(draft); checkup.kind != Checkup::Kind::checking) {
            draft.markUnfinished(!checkup.isFinished());
        }
    }
    save();
    if (!isOpen_) {
        shelf_.refresh();
    }
    emit changed();
}

void LessonEditor::undo() {
    const std::size_t before = document_->content().current;
    document_->undo();
    goTo(document_->content().current == before ? path_ : std::vector<Move>());
}

void LessonEditor::redo() {
    const std::size_t before = document_->content().current;
    document_->redo();
    goTo(document_->content().current == before ? path_ : std::vector<Move>());
}

void LessonEditor::setTitle(const QString& title) {
    if (title.trimmed().isEmpty()) {
        return;
    }
    change(
        [&](LessonDocument::Content& content) {
            auto& fields = content.lesson.fields;
            const auto field = std::ranges::find(fields, QString("title"), &course::Field::key);
            (field == fields.end() ? fields.emplace_back(course::Field{0, "title"}) : *field).valueIn({}) =
                title;
        },
        "title");
}

void LessonEditor::select(std::size_t index) {
    if (index < document_->content().exercises.size()) {
        document_->content().current = index;
        goTo({});
    }
}

void LessonEditor::insert(const ExerciseDraft& draft) {
    if (hasRoom()) {
        path_.clear();
        change([&](LessonDocument::Content& content) {
            content.exercises.insert(
                content.exercises.begin() + static_cast<std::ptrdiff_t>(++content.current), draft);
        });
    }
}

void LessonEditor::moveExercise(std::size_t place) {
    if (place < document_->content().exercises.size()) {
        change([place](LessonDocument::Content& content) {
            const ExerciseDraft moved = content.exercise();
            content.exercises.erase(content.exercises.begin() + static_cast<std::ptrdiff_t>(content.current));
            content.exercises.insert(content.exercises.begin() + static_cast<std::ptrdiff_t>(place), moved);
            content.current = place;
        });
    }
}

void LessonEditor::removeExercise() {
    path_.clear();
    change([](LessonDocument::Content& content) {
        content.exercises.erase(content.exercises.begin() + static_cast<std::ptrdiff_t>(content.current));
        if (content.exercises.empty()) {
            content.exercises.push_back(ExerciseDraft::blank());
        }
        content.current = std::min(content.current, content.exercises.size() - 1);
    });
}

void LessonEditor::setPosition(const Position& position) {
    path_.clear();
    changeExercise([&](ExerciseDraft& draft) { draft.setStart(History(position)); });
}

void LessonEditor::setHeading(const QString& heading) {
    changeExercise([&](ExerciseDraft& draft) { draft.setHeading(heading); }, "heading");
}

void LessonEditor::setTask(const QString& task) {
    changeExercise([&](ExerciseDraft& draft) { draft.setTask(task); }, "task");
}

void LessonEditor::setGoal(const QString& code) {
    changeExercise([&](ExerciseDraft& draft) { draft.setGoal(code); });
}

void LessonEditor::setMarks(const Marks& marks) {
    changeExercise([&](ExerciseDraft& draft) { draft.setMarks(marks); });
}

void LessonEditor::setWords(const QString& words) {
    changeExercise(
        [&](ExerciseDraft& draft) { draft.setWordsAt(path_, words); },
        "after " + (path_.empty() ? QString() : course::writeMoves(exercise().start()->current(), path_)));
}

std::optional<History> LessonEditor::shownGame() const {
    auto game = exercise().start();
    for (const Move move : undecided_ ? withMove(path_, *undecided_) : path_) {
        game->play(move);
    }
    return game;
}

void LessonEditor::goTo(std::vector<Move> path) {
    path_ = std::move(path);
    settle();
}

void LessonEditor::back() {
    goTo({path_.begin(), path_.end() - (undecided_ || path_.empty() ? 0 : 1)});
}

std::optional<Move> LessonEditor::nextMove() const {
    const auto line = undecided_ ? std::nullopt : exercise().lineThrough(path_);
    const std::vector<Move> moves = line ? line->allMoves() : std::vector<Move>();
    return moves.size() > path_.size() ? std::optional(moves[path_.size()]) : std::nullopt;
}

void LessonEditor::forward() {
    if (const auto move = nextMove()) {
        goTo(withMove(path_, *move));
    }
}

void LessonEditor::play(Move move) {
    input_.cue(cueFor(shownGame()->current(), move));
    const bool isAtEnd =
        path_.empty() ? exercise().isExact() && !exercise().section().has("solution") : !nextMove();
    if (exercise().lineThrough(withMove(path_, move))) {
        goTo(withMove(path_, move));
        return;
    }
    undecided_ = move;
    if (isAtEnd) {
        decide(Verdict::instead);
    } else {
        emit changed();
    }
}

void LessonEditor::decide(Verdict verdict) {
    if (!undecided_) {
        return;
    }
    const std::vector<Move> moves = withMove(path_, *std::exchange(undecided_, std::nullopt));
    changeExercise([&](ExerciseDraft& draft) {
        switch (verdict) {
        case Verdict::wrong: draft.addMistake(moves); break;
        case Verdict::rightToo: draft.addAccepted(moves); break;
        case Verdict::instead: draft.continueLine(moves); break;
        }
    });
    if (refusal_.isEmpty()) {
        goTo(moves);
    }
    if (verdict == Verdict::wrong) {
        emit wordsWanted();
    }
}

void LessonEditor::removeMove() {
    if (undecided_) {
        back();
    } else if (!path_.empty()) {
        changeExercise([this](ExerciseDraft& draft) { draft.removeMove(path_); });
    }
}

void LessonEditor::startPreview() {
    auto course = finishedCourse();
    if (!course) {
        refusal_ = course.error().front();
        emit changed();
        return;
    }
    if (!preview_) {
        preview_ = std::make_unique<LearnActivity>(settings_, profiles_, environment_);
        connect(preview_.get(), &LearnActivity::changed, this, &LessonEditor::changed);
    }
    preview_->tryOut(std::move(*course), document_->id() + '/' + exercise().section().head.value);
}

void LessonEditor::endPreview() {
    if (preview()) {
        preview_->showPath();
    }
}

} // namespace classmate
