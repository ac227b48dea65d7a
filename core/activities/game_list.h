#pragma once

#include "core/activities/worker.h"
#include "core/rules/outcome.h"

#include <QDate>

namespace classmate {

/// Where a game is stored.
struct GameSource {
    QString path;
    /// Its place in the file, from 0.
    int index = 0;
};

struct GameSummary {
    GameSource source;
    ByColor<QString> names;
    QDate date;
    QTime time;
    int moves = 0;
    Result result = Result::unfinished;
    /// The side that the person played against the computer.
    std::optional<Color> learner;
    /// Why the game cannot be read. Nothing else but the source is known then.
    QString error;
};

/// Reads the games of some files in the background.
class GameList : public QObject {
    Q_OBJECT

public:
    /// The newest first.
    void loadFolder(const QString& folder);
    void loadFile(const QString& path);

signals:
    void loaded(const std::vector<classmate::GameSummary>& games);

private:
    void load(std::function<QStringList()> findFiles);

    Worker worker_;
};

} // namespace classmate
