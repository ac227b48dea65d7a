#pragma once

#include "core/rules/random.h"
#include "tests/window/rig/link_catcher.h"
#include "ui/board/board_widget.h"
#include "ui/window/window_keeper.h"

#include <QFileDialog>
#include <QTimer>

namespace classmate::test {

/// Works the real window at random, with mouse and key events. It stays on a page for a while, and often
/// picks a move that the board offers, or it would never get beyond the first screen of each.
class Monkey {
public:
    /// The files that it opens and saves are all in `desk`.
    Monkey(QString dataFolder, const QString& desk, std::uint64_t seed);
    Q_DISABLE_COPY_MOVE(Monkey)
    ~Monkey();

    /// One click, drag, key or other gesture.
    void act();
    /// As a logout does, so that nothing can ask a question. False if something could not be saved.
    [[nodiscard]] bool leave();

    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] MainWindow& window() const { return keeper_->window(); }

private:
    void start();
    void useWindow();
    void usePopup(QWidget& popup);
    void useFileDialog(QFileDialog& dialog);

    void clickControl();
    void clickAnywhere();
    void dragAnywhere();
    void turnWheel();
    void movePiece();
    void pressCommand();
    void pressAnyKey();
    void typePhrase();
    void turnPage();
    void bringText();
    void dropFile();
    void resize();
    void wait();
    void restart();

    void drag(QPoint from, QPoint to, Qt::MouseButton button);
    void press(QKeyCombination key) const;
    [[nodiscard]] bool oneIn(std::size_t times) { return dice_.below(times) == 0; }
    [[nodiscard]] int below(int limit) { return static_cast<int>(dice_.below(std::max(1, limit))); }
    /// In the coordinates of its window.
    [[nodiscard]] QPoint anyPointOn(const QWidget& widget);
    [[nodiscard]] Square anyOf(Bitboard squares);

    QString dataFolder_;
    QDir desk_;
    QStringList samples_;
    QByteArray searchPath_ = qgetenv("PATH");
    Random dice_;
    Clock::Instant now_;
    std::unique_ptr<Session> session_;
    std::optional<WindowKeeper> keeper_;
    QTimer nestedLoopWatch_;
    LinkCatcher links_;
};

} // namespace classmate::test
