#include "core/activities/puzzles/puzzle_importer.h"

#include <QFileInfo>

namespace classmate {

void PuzzleImporter::add(const QString& path) {
    if (fraction_) {
        waiting_ << path;
    } else {
        summaries_.clear();
        start(path);
    }
}

void PuzzleImporter::start(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    report(0, tr("Reading %1…").arg(name));
    worker_.start([this, path, name, folder = dataFolder_](const Worker::Job& job) {
        const auto outcome =
            ImportedPuzzles(folder).importFile(path, job.stop(), [&](const PuzzleImport& soFar) {
                job.reply([this, soFar] {
                    report(soFar.fraction,
                           tr("%Ln puzzle(s) so far. You can go on using Classmate meanwhile.", nullptr,
                              static_cast<int>(soFar.added + soFar.known)));
                });
            });
        job.reply([this, name, outcome] { finish(name, outcome); });
    });
}

void PuzzleImporter::finish(const QString& name, const tl::expected<PuzzleImport, QString>& outcome) {
    summaries_ << (outcome ? summaryOf(name, *outcome)
                           : tr("%1 could not be imported: %2.").arg(name, outcome.error()));
    if (waiting_.isEmpty()) {
        report(std::nullopt, summaries_.join('\n'), !outcome || outcome->added + outcome->known == 0);
    } else {
        start(waiting_.takeFirst());
    }
}

QString PuzzleImporter::summaryOf(const QString& name, const PuzzleImport& result) {
    const bool foundNone = result.added + result.known == 0;
    QStringList sentences{foundNone ? tr("No puzzle was found in %1.").arg(name)
                                    : tr("Added %Ln puzzle(s).", nullptr, static_cast<int>(result.added))};
    if (result.known > 0) {
        sentences << tr("Skipped %Ln puzzle(s) that you have already.", nullptr,
                        static_cast<int>(result.known));
    }
    if (!foundNone && result.refused > 0) {
        sentences << tr("Left out %Ln row(s) with a fault. The first is here:", nullptr,
                        static_cast<int>(result.refused));
    }
    if (result.firstFault) {
        sentences << result.firstFault->in(name);
    }
    return sentences.join(' ');
}

void PuzzleImporter::stop() {
    worker_.cancel();
    waiting_.clear();
    report(std::nullopt, tr("Stopped. The puzzles so far stay. Import the file again to get the rest."));
}

void PuzzleImporter::removeAll() {
    worker_.start([this, folder = dataFolder_](const Worker::Job& job) {
        job.reply([this, removed = ImportedPuzzles(folder).removeAll()] {
            report(std::nullopt,
                   removed ? tr("The imported puzzles have been removed.")
                           : tr("The imported puzzles could not be removed: %1.").arg(removed.error()),
                   !removed);
        });
    });
}

void PuzzleImporter::report(std::optional<double> fraction, const QString& message, bool hasFailed) {
    fraction_ = fraction;
    message_ = message;
    hasFailed_ = hasFailed;
    emit changed();
}

} // namespace classmate
