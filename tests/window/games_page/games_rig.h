#pragma once

#include "tests/window/rig/window_rig.h"
#include "ui/pages/games/comment_box.h"
#include "ui/pages/games/games_page.h"
#include "ui/panels/move_tree.h"

#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>
#include <QTest>

namespace classmate::test {

/// Black allows mate with 3... Nf6.
inline constexpr const char* scholarsMate =
    "[White \"Ann\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";

/// The window, with short ways to work its Games page.
class GamesRig : public WindowRig {
public:
    [[nodiscard]] ReviewActivity& review() const { return session().review(); }
    [[nodiscard]] LibraryActivity& library() const { return session().library(); }

    void paste(const QString& text) {
        press("gamesPage");
        QApplication::clipboard()->setText(text);
        key(Qt::Key_V, Qt::ControlModifier);
    }

    [[nodiscard]] bool waitForReview() const {
        return QTest::qWaitFor(
            [this] {
                return search<MoveTree>() && search<GamesPage>() &&
                       review().analysis().state() == GameAnalysis::State::done;
            },
            60'000);
    }

    [[nodiscard]] bool waitForBadge(const QString& badge) const {
        return QTest::qWaitFor([&] { return card().badge() == badge; }, 30'000);
    }

    [[nodiscard]] bool waitForList(std::size_t games) const {
        return QTest::qWaitFor([&] { return library().isUpToDate() && library().games().size() == games; });
    }

    void writeComment(const QString& text) {
        settle();
        clickAt(find<CommentBox>(), {20, 12});
        typeText(text);
    }

    /// With " | " between the rows, and without what the coach adds.
    [[nodiscard]] QString moveList() const {
        const auto& rows = find<MoveTree>();
        QStringList texts;
        for (int row = 0; row < rows.rowCount(); ++row) {
            texts << rows.describeRow(row).remove(QRegularExpression(R"([?!]| [+−]?(\d+\.\d|#\d+))"));
        }
        return texts.join(" | ");
    }
};

} // namespace classmate::test
