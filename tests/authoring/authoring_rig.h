#pragma once

#include "core/activities/authoring/editor_notices.h"
#include "core/activities/authoring/lesson_editor.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"

namespace classmate::test {

class AuthoringRig : public SessionRig {
public:
    [[nodiscard]] LessonEditor& editor() const { return session().lessonEditor(); }
    [[nodiscard]] LessonShelf& shelf() const { return editor().shelf(); }

    /// A new lesson with one exercise, whose solution is 1. Nc7+ Kd7 2. Nxa8.
    void makeFork() const {
        editor().startNew();
        editor().setPosition(positionOf("r3k3/5ppp/8/P2N4/8/8/5PPP/6K1 w - - 0 1"));
        editor().setTask("Win the rook.");
        enter("Nc7 Kd7 Nxa8");
        waitForChecks();
    }

    void enter(const QString& moves) const {
        for (const QString& move : moves.split(' ')) {
            editor().input().tryTyped(move);
        }
    }

    /// Plays the moves from the start, and says what the last one is.
    void branch(const QString& moves, LessonEditor::Verdict verdict, const QString& words = {}) const {
        editor().goTo({});
        enter(moves);
        editor().decide(verdict);
        editor().setWords(words);
    }

    void importText(const QString& name, const QByteArray& text) const {
        editor().close();
        require([&] { return writeAtomically(desk(name), text).has_value(); });
        shelf().import(desk(name));
        require([this] { return editor().isOpen() || shelf().message().isProblem; });
    }

    void waitForChecks() const {
        require([this] {
            return std::ranges::none_of(editor().document().content().exercises,
                                        [this](const ExerciseDraft& each) {
                                            return editor().checkupOf(each).kind == Checkup::Kind::checking;
                                        });
        });
    }

    [[nodiscard]] QString card() const {
        waitForChecks();
        return editorNotice(editor()).explanation.text();
    }

    [[nodiscard]] QString lines() const {
        QStringList all;
        for (const ExerciseDraft::Line& line : editor().exercise().lines()) {
            all << describeLine(line, editor().exercise().start()->current());
        }
        return all.join("; ");
    }

    [[nodiscard]] QByteArray file() const { return contentOfFile(editor().document().path()); }

    /// What a learner gets from the file.
    [[nodiscard]] std::vector<Exercise> published() const {
        waitForChecks();
        const auto course = readCourse({editor().document().path()});
        return course ? course->lessons().front()->exercises() : std::vector<Exercise>();
    }
};

} // namespace classmate::test
