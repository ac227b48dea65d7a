#include "core/notation/move_reading.h"
#include "core/notation/move_writing.h"
#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

namespace classmate::test {

class MoveNotationTest : public QObject {
    Q_OBJECT

    static Position crowded() {
        return diagram(R"(. . . r . . k .
                          . . P . . . . .
                          . . . . . . . .
                          R . . . P p . .
                          . . p . . . . .
                          . P . . . N . .
                          . . . . . . . .
                          R N . . K B . R)",
                       "w K f6");
    }

    template <typename Error>
    static std::optional<Error> errorOf(const Position& position, std::string_view text) {
        const auto reading = readMove(position, text);
        const Error* error = reading ? nullptr : std::get_if<Error>(&reading.error());
        return error ? std::optional(*error) : std::nullopt;
    }

private slots:
    void sanAndUciSurviveARoundTrip() {
        QVERIFY(holdsForPositions([](const Position& position) {
            for (const Move move : legalMoves(position)) {
                RC_ASSERT(readMove(position, toSan(position, move)) == move);
                RC_ASSERT(readMove(position, toUci(move)) == move);
                RC_ASSERT(readTypedMove(position, toSan(position, move)) == move);
            }
        }));
    }

    void readsEverySpelling_data() {
        QTest::addColumn<QString>("san");
        const auto rows = [](const char* san, std::initializer_list<const char*> spellings) {
            for (const char* spelling : spellings) {
                QTest::newRow(spelling) << san;
            }
        };
        rows("Nbd2", {"Nbd2", "N1d2", "Nb1-d2", "b1d2", "b1 d2", "Sbd2", "♘bd2", "nbd2", "Nbd2!?"});
        rows("R1a3", {"a1a3", "T1a3"});
        rows("exf6", {"ef6", "exf6 e.p.", "exf6ep", "e5×f6", "e:f6", "xf6"});
        rows("cxd8=N", {"cxd8N", "cd8(N)", "c7d8n", "cxd8=S", "cxd8/N"});
        rows("cxd8=Q+", {"c7d8q"});
        rows("c8=B", {"c7c8b"});
        rows("bxc4", {"bxc4", "bc4"});
        rows("Bxc4+", {"Bc4"});
    }

    void readsEverySpelling() {
        QFETCH(const QString, san);
        QCOMPARE(toSan(crowded(), moveOf(crowded(), QTest::currentDataTag())), san.toStdString());
    }

    void readsEverySpellingOfCastling() {
        const Position position = positionOf("4k3/8/8/8/8/8/8/R3K2R w KQ");
        for (const char* text : {"O-O", "0-0", "o-o", "OO", "O–O+", "e1g1", "e1h1"}) {
            QCOMPARE(toSan(position, moveOf(position, text)), "O-O");
        }
        QCOMPARE(toSan(position, moveOf(position, "0-0-0")), "O-O-O");
    }

    void aPinnedTwinNeedsNoFile() {
        const Position position = historyOf("e4 e6 d4 d5 Nc3 Bb4").current();
        QCOMPARE(toSan(position, moveOf(position, "Ne2")), "Ne2");
    }

    void saysWhyTextIsNoMove() {
        for (const char* text : {"", "hello", "e9", "1e4", "--", "O", "Nf3g", "é4"}) {
            QVERIFY2(errorOf<Unreadable>(crowded(), text), text);
        }
        QVERIFY(errorOf<NoSuchPiece>(crowded(), "Qd4"));
        QVERIFY(errorOf<PromotionMissing>(crowded(), "c8"));
        QVERIFY(errorOf<PromotionImpossible>(crowded(), "c8=K"));
        QVERIFY(errorOf<PromotionImpossible>(crowded(), "e6=Q"));
        QCOMPARE(namesOf(errorOf<Ambiguous>(crowded(), "Nd2").value().movers), "b1 f3");
    }

    void blamesThePieceThatComesClosest() {
        const Position position = historyOf("e4 b6 g3 Ba6 Bg2 e6 Nf3 Nf6 d4 Bb4 Nc3 h6").current();
        QCOMPARE(errorOf<Refusal>(position, "Nd5"),
                 (Refusal{Refusal::Reason::pinned, {"c3"_sq, "d5"_sq}, "b4"_sq}));
    }

    void forgivesCapitalsAtTheKeyboard() {
        const Position position = historyOf("e4 e5").current();
        for (const auto& [typed, uci] :
             {std::pair("D4", "d2d4"), std::pair("NF3", "g1f3"), std::pair("bc4", "f1c4"),
              std::pair("B2B4", "b2b4"), std::pair("b4", "b2b4")}) {
            QCOMPARE(toUci(readTypedMove(position, typed).value()), uci);
        }
        QVERIFY(!readTypedMove(positionOf("4k3/8/8/8/2p5/1P6/8/4K3 w"), "Bxc4"));
    }
};

CLASSMATE_SUITE(MoveNotationTest)

} // namespace classmate::test

#include "moves_test.moc"
