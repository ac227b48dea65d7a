#include "core/activities/authoring/exercise_draft.h"

#include "core/course/exercise_reader.h"
#include "core/course/lesson_writer.h"
#include "core/notation/fen.h"

#include <QUuid>

namespace classmate {

namespace {

using course::Field;
using LineKind = ExerciseDraft::Line::Kind;

bool startsWith(std::span<const Move> line, std::span<const Move> moves) {
    return std::ranges::mismatch(moves, line).in1 == moves.end();
}

std::span<const Move> leadOf(std::span<const Move> moves) {
    return moves.first(moves.size() - 1);
}

/// In each language.
void setSubject(Field& field, const QString& subject) {
    field.value = course::joinWithBar(subject, course::wordsAfterBar(field.value));
    for (Field::Translation& translation : field.translations) {
        translation.value = course::joinWithBar(subject, course::wordsAfterBar(translation.value));
    }
}

std::vector<Exercise::Branch> branchesOf(const Field& field, const History& start) {
    return course::readBranches(field, start).value_or(std::vector<Exercise::Branch>());
}

} // namespace

ExerciseDraft::Moves ExerciseDraft::Line::allMoves() const {
    Moves all = branch.moves;
    all.insert(all.end(), branch.sequel.begin(), branch.sequel.end());
    return all;
}

ExerciseDraft ExerciseDraft::blank() {
    return ExerciseDraft({{0, "exercise"}, {{0, "goal", "exact"}, {0, "draft", "yes"}}}).copyWithNewName();
}

ExerciseDraft ExerciseDraft::copyWithNewName() const {
    return ExerciseDraft(
        {{0, "exercise", QUuid::createUuid().toString(QUuid::Id128).left(8)}, section_.fields});
}

QString ExerciseDraft::text(const char* key) const {
    const Field* field = section_.find(key);
    return field ? field->valueIn({}) : QString();
}

void ExerciseDraft::set(const char* key, const QString& value) {
    const auto field = std::ranges::find(section_.fields, QString(key), &Field::key);
    if (value.isEmpty()) {
        removeKeys({key});
    } else if (field == section_.fields.end()) {
        section_.fields.push_back({0, key, value});
    } else {
        field->valueIn({}) = value;
    }
}

void ExerciseDraft::removeKeys(const QStringList& keys) {
    std::erase_if(section_.fields, [&keys](const Field& field) { return keys.contains(field.key); });
}

std::optional<course::Goal> ExerciseDraft::goal() const {
    const auto goal = course::readGoal({0, "goal", goalCode()});
    return goal ? std::optional(*goal) : std::nullopt;
}

bool ExerciseDraft::isExact() const {
    return goal() && course::isOneOf<course::Exact>(*goal());
}

void ExerciseDraft::setGoal(const QString& code) {
    if (code != goalCode()) {
        set("goal", code);
        removeKeys({"given", "right", "wrong", "shuffle"});
        removeKeys(isExact() ? QStringList() : QStringList{"accept", "note"});
    }
}

Marks ExerciseDraft::marks() const {
    return course::readMarks({0, "marks", section_.text("marks")}).value_or(Marks());
}

void ExerciseDraft::setMarks(const Marks& marks) {
    set("marks", course::writeMarks(marks));
}

std::optional<History> ExerciseDraft::start() const {
    const auto position = Position::from(course::readBoard(section_).value_or(Setup()), Scrutiny::playable);
    if (!position || section_.has("continues")) {
        return std::nullopt;
    }
    History history(*position);
    const Field* after = section_.find("after");
    return !after || course::playMoves(*after, after->value, history) ? std::optional(history) : std::nullopt;
}

Setup ExerciseDraft::setup() const {
    const auto history = start();
    return history ? history->current().setup() : course::readBoard(section_).value_or(Setup());
}

bool ExerciseDraft::takesMoves() const {
    return start() && goal() && needsKings(*goal()) && !section_.has("shuffle");
}

void ExerciseDraft::setStart(const History& start) {
    removeKeys({"white", "black", "turn", "continues"});
    set("fen", QString::fromStdString(toFen(start.start())));
    set("after", course::writeMoves(start.start(), start.moves()));
    if (solution().empty() && section_.has("solution")) {
        removeKeys({"solution", "shows"});
    }
    dropStrays();
}

ExerciseDraft::Moves ExerciseDraft::solution() const {
    const auto history = start();
    const Field* field = section_.find("solution");
    return history && field ? course::readMoves(*field, field->value, *history).value_or(Moves()) : Moves();
}

std::vector<ExerciseDraft::Line> ExerciseDraft::lines() const {
    const auto history = start();
    std::vector<Line> lines;
    for (const auto& [key, kind] :
         {std::pair("solution", LineKind::solution), std::pair("accept", LineKind::accepted),
          std::pair("mistake", LineKind::mistake)}) {
        for (std::size_t index = 0; history && index < section_.fields.size(); ++index) {
            const Field& field = section_.fields[index];
            if (field.key != key) {
                continue;
            }
            for (Exercise::Branch& branch : branchesOf({0, key, field.valueIn({})}, *history)) {
                lines.push_back({kind, std::move(branch), index});
            }
        }
    }
    return lines;
}

std::optional<ExerciseDraft::Line> ExerciseDraft::lineThrough(std::span<const Move> moves) const {
    const auto all = lines();
    const auto line =
        std::ranges::find_if(all, [moves](const Line& each) { return startsWith(each.allMoves(), moves); });
    return line == all.end() ? std::nullopt : std::optional(*line);
}

void ExerciseDraft::setMoves(const Line& line, const Moves& moves) {
    const Position position = start()->current();
    QString subject = course::writeMoves(position, moves);
    if (line.kind == LineKind::mistake) {
        const Moves& wrong = line.branch.moves;
        subject = moves.size() < wrong.size()
                      ? QString()
                      : course::writeMistake(position,
                                             {wrong, {}, {moves.begin() + std::ssize(wrong), moves.end()}});
    }
    setSubject(section_.fields[line.field], subject);
}

void ExerciseDraft::continueLine(const Moves& moves) {
    const auto line = lineThrough(leadOf(moves));
    if (line && line->kind != LineKind::solution && moves.size() > 1) {
        setMoves(*line, moves);
    } else {
        set("solution", course::writeMoves(start()->current(), moves));
        removeKeys({"shows"});
    }
    dropStrays();
}

void ExerciseDraft::addAccepted(const Moves& moves) {
    section_.fields.push_back({0, "accept", course::writeMoves(start()->current(), moves)});
}

void ExerciseDraft::addMistake(const Moves& moves) {
    section_.fields.push_back({0, "mistake", course::writeMistake(start()->current(), {moves})});
}

void ExerciseDraft::removeMove(const Moves& moves) {
    const bool isOfSolution = startsWith(solution(), moves);
    for (const Line& line : lines()) {
        if (startsWith(line.allMoves(), moves)) {
            setMoves(line, {moves.begin(), moves.end() - 1});
        }
    }
    if (isOfSolution) {
        removeKeys(moves.size() == 1 ? QStringList{"shows", "solution"} : QStringList{"shows"});
    }
    dropStrays();
}

bool ExerciseDraft::isStray(std::size_t field, const std::vector<Line>& lines) const {
    const Field& written = section_.fields[field];
    const History history = *start();
    if (written.key == "note" || written.key == "given") {
        return !course::plyOfNote(written, history.current(), solution());
    }
    if (!QStringList{"accept", "mistake", "clue"}.contains(written.key)) {
        return false;
    }
    const auto branches = branchesOf(written, history);
    if (branches.empty()) {
        return true;
    }
    const Moves& moves = branches.front().moves;
    // The most moves that it has in common with a right line, and whether that line goes on from there.
    std::pair<std::size_t, bool> shared;
    for (const Line& line : lines) {
        const bool counts =
            line.kind == LineKind::solution ||
            (line.kind == LineKind::accepted && (written.key != "accept" || line.field < field));
        const auto [own, other] = std::ranges::mismatch(moves, line.branch.moves);
        if (counts) {
            shared = std::max(shared, {own - moves.begin(), other != line.branch.moves.end()});
        }
    }
    const auto [common, goesOn] = shared;
    if (written.key == "clue") {
        return common < moves.size() || !goesOn;
    }
    if (written.key == "mistake") {
        return common + 1 != moves.size() || (common > 0 && !goesOn);
    }
    return common == moves.size() || common % 2 == 1;
}

void ExerciseDraft::dropStrays() {
    auto all = lines();
    for (std::size_t field = 0; field < section_.fields.size();) {
        if (isStray(field, all)) {
            section_.fields.erase(section_.fields.begin() + static_cast<std::ptrdiff_t>(field));
            // What hangs on it may stand above it.
            all = lines();
            field = 0;
        } else {
            ++field;
        }
    }
}

ExerciseDraft::Remark ExerciseDraft::remarkAt(const Moves& moves) const {
    const auto line = lineThrough(moves);
    if (moves.empty() || !line) {
        return moves.empty() ? Remark::hint : Remark::none;
    }
    const std::size_t length = line->branch.moves.size();
    if (line->kind == LineKind::mistake) {
        return moves.size() >= length ? Remark::objection : Remark::none;
    }
    if (moves.size() % 2 == 0 && moves.size() < length) {
        return Remark::clue;
    }
    const bool isAtEnd = moves.size() + 1 >= length;
    if (line->kind == LineKind::accepted) {
        return isAtEnd ? Remark::acceptance : Remark::none;
    }
    if (isAtEnd) {
        return Remark::praise;
    }
    return isExact() ? Remark::note : Remark::none;
}

std::optional<std::size_t> ExerciseDraft::fieldOfWordsAt(const Moves& moves) const {
    const Remark remark = remarkAt(moves);
    if (remark == Remark::acceptance || remark == Remark::objection) {
        return lineThrough(moves)->field;
    }
    const auto isAbout = [&](const Field& field) {
        if (remark == Remark::clue && field.key == "clue") {
            return branchAt(branchesOf(field, *start()), moves) != nullptr;
        }
        return remark == Remark::note && field.key == "note" &&
               course::plyOfNote(field, start()->current(), solution()) == moves.size() - 1;
    };
    const auto field = std::ranges::find_if(section_.fields, isAbout);
    return field == section_.fields.end() ? std::nullopt
                                          : std::optional<std::size_t>(field - section_.fields.begin());
}

QString ExerciseDraft::wordsAt(const Moves& moves) const {
    if (const Remark remark = remarkAt(moves); remark == Remark::hint || remark == Remark::praise) {
        return text(remark == Remark::hint ? "hint" : "done");
    }
    const auto field = fieldOfWordsAt(moves);
    return field ? course::wordsAfterBar(section_.fields[*field].valueIn({})) : QString();
}

void ExerciseDraft::setWordsAt(const Moves& moves, const QString& words) {
    const Remark remark = remarkAt(moves);
    const bool isOnlyWords = remark == Remark::clue || remark == Remark::note;
    const auto index = fieldOfWordsAt(moves);
    if (remark == Remark::hint || remark == Remark::praise) {
        set(remark == Remark::hint ? "hint" : "done", words);
    } else if (index && isOnlyWords && words.isEmpty()) {
        section_.fields.erase(section_.fields.begin() + static_cast<std::ptrdiff_t>(*index));
    } else if (index) {
        Field& field = section_.fields[*index];
        if (words.isEmpty()) {
            field.translations.clear();
        }
        QString& value = field.valueIn({});
        value = course::joinWithBar(value.section('|', 0, 0).trimmed(), words);
    } else if (isOnlyWords && !words.isEmpty()) {
        const auto write = remark == Remark::clue ? course::writeMoves : course::writeNotedMove;
        section_.fields.push_back({0, remark == Remark::clue ? "clue" : "note",
                                   course::joinWithBar(write(start()->current(), moves), words)});
    }
}

void ExerciseDraft::splitMistakes() {
    const auto history = start();
    std::vector<Field> fields;
    for (const Field& field : section_.fields) {
        const auto mistakes =
            history && field.key == "mistake" ? branchesOf(field, *history) : std::vector<Exercise::Branch>();
        if (mistakes.size() < 2) {
            fields.push_back(field);
            continue;
        }
        for (const Exercise::Branch& mistake : mistakes) {
            setSubject(fields.emplace_back(field), course::writeMistake(history->current(), mistake));
        }
    }
    section_.fields = std::move(fields);
}

} // namespace classmate
