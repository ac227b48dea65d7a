#pragma once

#include "core/activities/worker.h"
#include "core/progress/imported_puzzles.h"

namespace classmate {

/// Brings Lichess's puzzle file in, in the background, and says how it is going.
class PuzzleImporter : public QObject {
    Q_OBJECT

public:
    explicit PuzzleImporter(QString dataFolder) : dataFolder_(std::move(dataFolder)) {}

    /// After any files that are still being read.
    void add(const QString& path);
    /// What has been read stays.
    void stop();
    void removeAll();

    /// From 0 to 1, while it runs.
    [[nodiscard]] std::optional<double> fraction() const { return fraction_; }
    [[nodiscard]] qint64 count() const { return ImportedPuzzles(dataFolder_).count(); }
    /// In whole sentences.
    [[nodiscard]] const QString& message() const { return message_; }
    [[nodiscard]] bool hasFailed() const { return hasFailed_; }

signals:
    void changed();

private:
    void start(const QString& path);
    void finish(const QString& name, const tl::expected<PuzzleImport, QString>& outcome);
    static QString summaryOf(const QString& name, const PuzzleImport& result);
    void report(std::optional<double> fraction, const QString& message, bool hasFailed = false);

    QString dataFolder_;
    std::optional<double> fraction_;
    QStringList waiting_;
    /// Of the files before this one.
    QStringList summaries_;
    QString message_;
    bool hasFailed_ = false;
    Worker worker_;
};

} // namespace classmate
