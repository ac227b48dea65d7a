#pragma once

#include "core/activities/notice.h"
#include "core/activities/openings/repertoire_editor.h"
#include "core/activities/worker.h"

namespace classmate {

struct RepertoireReading;

/// Brings lines into the repertoire that the editor has open, each lot as one edit, and writes it out.
class RepertoireExchange : public QObject {
    Q_OBJECT

public:
    RepertoireExchange(DataFolder folder, const Profiles& profiles, RepertoireEditor& editor);

    /// PGN with variations, or a study.
    void importFile(const QString& path);
    void importText(const QString& text);
    /// What the learner usually plays.
    void importOwnGames();
    void importStarter();
    void exportTo(const QString& path);

signals:
    void told(const classmate::Notice& notice);

private:
    void read(const QString& name, const std::function<std::unique_ptr<QIODevice>()>& makeSource);
    void take(const RepertoireReading& reading);
    /// `remarks` are whole sentences about what has been left out.
    void add(Color side, const Game& lines, const QStringList& remarks = {});
    void start(Worker::Work work);

    DataFolder folder_;
    const Profiles& profiles_;
    RepertoireEditor& editor_;
    Worker worker_;
};

Notice overflowNotice();

} // namespace classmate
