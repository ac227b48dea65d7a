#include "core/notation/move_lists.h"
#include "core/starters/starters.h"
#include "core/text/language.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>

namespace classmate::test {

class StartersTest : public QObject {
    Q_OBJECT

    static std::vector<NodeId> movesOf(const Game& game) {
        std::vector<NodeId> nodes{NodeId::start};
        for (std::size_t done = 0; done < nodes.size(); ++done) {
            for (auto child = game.next(nodes[done]); child; child = game.alternative(*child)) {
                nodes.push_back(*child);
            }
        }
        return {nodes.begin() + 1, nodes.end()};
    }

    static std::string lineTo(const Game& game, NodeId node) {
        return toUciList(game.historyAt(node).moves());
    }

    static Game inLanguage(Color side, const QString& language) {
        useLanguage(language);
        return starterRepertoire(side);
    }

private slots:
    void cleanup() { useLanguage("en_US"); }

    /// An illegal move would end the program as it is read.
    void everyMoveHasItsOwnReasonInEachLanguage() {
        for (const Color side : bothColors) {
            std::map<NodeId, QStringList> reasons;
            for (const Language& language : languages()) {
                const Game game = inLanguage(side, language.code);
                for (const NodeId node : movesOf(game)) {
                    const QString reason = QString::fromStdString(game.notes(node).comment);
                    const bool isOneShortSentence =
                        reason.endsWith('.') && reason.count('.') == 1 && reason.size() <= 100;
                    QVERIFY2(isOneShortSentence && !reasons[node].contains(reason),
                             qPrintable(language.code + ' ' + lineTo(game, node).c_str()));
                    reasons[node] << reason;
                }
            }
            QVERIFY(reasons.size() >= 100);
        }
    }

    void theLearnerHasOneMoveInEachPositionByAnyOrderOfMoves() {
        for (const Color side : bothColors) {
            const Game game = starterRepertoire(side);
            std::map<std::uint64_t, Move> answers;
            for (const NodeId node : movesOf(game)) {
                const Position& before = game.position(*game.parent(node));
                const bool isAsMeant =
                    before.sideToMove() == side
                        ? answers.emplace(before.hash(), game.move(node)).first->second == game.move(node)
                        : game.next(node).has_value();
                QVERIFY2(isAsMeant, lineTo(game, node).c_str());
            }
        }
    }
};

CLASSMATE_SUITE(StartersTest)

} // namespace classmate::test

#include "starters_test.moc"
