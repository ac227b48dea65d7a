#include "tests/annotating/editing_rig.h"
#include "tests/support/chess.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace classmate::test {

class StudyTest : public QObject {
    Q_OBJECT

    static QString study() { return QString::fromUtf8(contentOfFile(samplePath("pgn/lichess-study.pgn"))); }

    /// All that each chapter says, found without our reader. It leaves out only what PGN lets a writer
    /// choose: the order of tags, unknown ones, move numbers, the spelling of glyphs, and spaces outside
    /// comments.
    static QStringList chaptersOf(const QString& pgn) {
        static const QRegularExpression token(R"((?m)^\[\w+ ".*"\]$|\{[^}]*\}|[()]|[!?]+|[^\s(){!?]+)");
        static const QRegularExpression ignored(R"(\A(?:\d+\.+|\[\w+ "[?.]+"\])\z)");
        const QStringList glyphs{"", "!", "?", "!!", "??", "!?", "?!"};
        QStringList chapters;
        for (const QString& chapter : pgn.split(QRegularExpression(R"(\n(?=\[Event ))"))) {
            QStringList tags;
            QStringList moves;
            for (const auto& match : token.globalMatch(chapter)) {
                const QString text = match.captured();
                if (!text.contains(ignored)) {
                    (text.startsWith('[') ? tags : moves)
                        << (glyphs.contains(text) ? '$' + QString::number(glyphs.indexOf(text)) : text);
                }
            }
            tags.sort();
            chapters << (tags + moves).join(' ');
        }
        return chapters;
    }

    static std::vector<GameId> listCollection(const SessionRig& rig) {
        LibraryActivity& library = rig.session().library();
        library.reindex();
        require([&] { return library.isUpToDate(); });
        library.setFilter({.shelf = GameFilter::Shelf::collection,
                           .collection = library.choices().collections.at(0).first});
        require([&] { return library.isUpToDate(); });
        return library.games();
    }

    static QString exportCollection(const SessionRig& rig) {
        listCollection(rig);
        rig.session().library().exportListed(rig.desk("out.pgn"));
        require([&] { return !rig.session().library().isBusy(); });
        return QString::fromUtf8(contentOfFile(rig.desk("out.pgn")));
    }

private slots:
    void aStudyComesOutAsItWentIn() {
        const SessionRig rig;
        rig.import(study());
        QCOMPARE(chaptersOf(study()).size(), 7);
        const QString exported = exportCollection(rig);
        QCOMPARE(chaptersOf(exported), chaptersOf(study()));

        rig.import(study());
        rig.import(exported);
        QCOMPARE(exportCollection(rig), exported);
    }

    void editingOneChapterChangesNothingElse() {
        EditingRig rig;
        rig.import(study());
        rig.review().open(listCollection(rig).at(1));
        require([&] { return rig.review().isOpen(); });
        GameEditor& editor = rig.editor();
        QCOMPARE(editor.comment(), "Watch f7.\nAnd f2!");
        editor.setComment("Watch f7 closely.\nAnd f2!");
        editor.setDrawing(editor.drawing().addArrows("e2"_sq, "e4"_sq, Mark::Tone::highlight));
        editor.goTo(editor.game().last());
        editor.toggleGlyph(3);
        rig.review().input().tryTyped("Nxf7");
        rig.restart();

        QString expected = study();
        expected.replace("Watch f7.", "Watch f7 closely.")
            .replace("{ [%csl Rf7] }", "{ [%csl Rf7][%cal Ye2e4] }")
            .replace("Qg5 *", "Qg5!! 5. Nxf7 *");
        QCOMPARE(chaptersOf(exportCollection(rig)), chaptersOf(expected));
    }

    void aChapterIsNoCopyOfThePlainGame() {
        const SessionRig rig;
        rig.import("1. e4 e5 2. Nf3 Nc6 *");
        rig.import(study());
        QCOMPARE(rig.listed().size(), 8U);
    }

    void olderExportsNameTheChapterInTheSite() {
        const QString chapter =
            "[Event \"Old: Chapter 1\"]\n[Site \"https://lichess.org/study/AbCd1234/%1\"]\n"
            "[Result \"*\"]\n[UTCDate \"%2\"]\n\n1. d4 { This line is as long as one that "
            "another program has wrapped\nbut its break is meant } *\n\n";
        const QString old = chapter.arg("first", "2019.01.01") + chapter.arg("second", "2020.01.01");
        const SessionRig rig;
        rig.import(old);
        QCOMPARE(chaptersOf(exportCollection(rig)), chaptersOf(old));
    }
};

CLASSMATE_SUITE(StudyTest)

} // namespace classmate::test

#include "study_test.moc"
