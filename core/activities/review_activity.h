#pragma once

#include "core/activities/cue.h"
#include "core/activities/game_list.h"
#include "core/activities/notice.h"
#include "core/game/game.h"

namespace classmate {

/// A stored game, and the place in it that is on show.
class ReviewActivity : public QObject {
    Q_OBJECT

public:
    /// In the background. The game opens at its start.
    void open(const GameSource& source);

    void goTo(NodeId node);
    void back();
    void forward();

    /// As Prolog facts, with the tactics that were played and the coach's grades. The card says how it went.
    void exportFacts(const QString& path);

    [[nodiscard]] const GameSource& source() const { return source_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] NodeId node() const { return node_; }
    [[nodiscard]] bool canContinue() const;
    [[nodiscard]] Notice notice() const;

signals:
    void opened();
    void failed(const QString& cause);
    void changed();
    void cued(classmate::Cue cue);

private:
    GameSource source_;
    Game game_;
    NodeId node_ = NodeId::start;
    std::optional<Notice> interjection_;
    Worker worker_;
};

} // namespace classmate
