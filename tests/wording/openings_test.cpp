#include "core/openings/openings.h"
#include "core/text/language.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class OpeningsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLineIsLegalAndEndsInItsOwnName() {
        for (const Opening& opening : allOpenings()) {
            QCOMPARE(openingOf(historyOf(opening.moves)), opening.name);
        }
    }

    void theCommonOpeningsHaveAimsForBothSides() {
        QSet<QString> families;
        for (const Opening& opening : allOpenings()) {
            if (const QString aims = aimsOfOpening(opening.name); !aims.isEmpty()) {
                QVERIFY2(aims.startsWith("White") && aims.contains(". Black"), opening.name);
                families << QString(opening.name).section(':', 0, 0);
            }
        }
        QCOMPARE(families.size(), 52);
    }

    void theOrderOfMovesDoesNotMatter() {
        QCOMPARE(openingOf(historyOf("c4 e6 Nc3 Bb4 d4 Nf6")), "Nimzo-Indian Defence");
    }

    void theNameStaysWhenTheGameGoesOn() { QCOMPARE(openingOf(historyOf("e4 e6 h4 h5")), "French Defence"); }

    void theSearchMindsNeitherAccentsNorTheOrderOfWords() {
        const auto firstFor = [](const QString& query) { return QString(findOpenings(query).at(0).name); };
        QCOMPARE(firstFor("kings gambit"), "King’s Gambit");
        QCOMPARE(firstFor("GAMBIT king's accepted"), "King’s Gambit Accepted");
        QCOMPARE(firstFor("caro kann"), "Caro-Kann Defence");
        QCOMPARE(firstFor("najdorf"), "Sicilian Defence: Najdorf Variation");
        QVERIFY(findOpenings("no such thing").empty());
        QCOMPARE(std::ranges::count(findOpenings(""), QString("London System"), &Opening::name), 1);
        useLanguage("de");
        const auto backToEnglish = qScopeGuard([] { useLanguage("en_US"); });
        QCOMPARE(firstFor("franzosisch"), "French Defence");
        QCOMPARE(firstFor("french"), "French Defence");
    }

    void aComposedPositionHasNone() {
        QCOMPARE(openingOf(historyOf("e4", positionOf("4k3/8/8/8/8/8/4P3/4K3 w"))), "");
    }
};

CLASSMATE_SUITE(OpeningsTest)

} // namespace classmate::test

#include "openings_test.moc"
